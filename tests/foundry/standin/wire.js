// The browser's line to ../hub.py.
const socket = new WebSocket(`${location.origin.replace("http", "ws")}/hub${location.search}`);
const waiting = new Map();
export const handlers = { echo() {} };

export const post = (message) => socket.send(JSON.stringify(message));

/** Resolves once this browser has applied the change, as Foundry's own requests do. */
export const request = (change) =>
  new Promise((resolve) => {
    const ticket = Math.random();
    waiting.set(ticket, resolve);
    post({ kind: "change", ticket, ...change });
  });

/** Resolves once the hub has all that this browser sent, and this browser all that the hub sent. */
export const echo = () => request({ kind: "echo" });

/** What the stand-in has begun and not finished, for the tests to wait on. */
export const unfinished = new Set();
export const idle = () => waiting.size + unfinished.size === 0;

const early = [];
let hear = (message) => early.push(message);

export const welcome = new Promise((resolve) => {
  socket.onmessage = ({ data }) => {
    const message = JSON.parse(data);
    message.kind === "welcome" ? resolve(message) : hear(message);
  };
});

export function listen() {
  hear = (message) => {
    const result = handlers[message.kind](message);
    waiting.get(message.ticket)?.(result);
    waiting.delete(message.ticket);
  };
  early.forEach(hear);
}
