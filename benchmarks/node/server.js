// The textbook baseline again, in Node: socket.io, ajv and better-sqlite3. It commits after each
// command or, with --group, once for all the commands that arrived together.
import { readdirSync, readFileSync } from "node:fs";
import { createServer } from "node:http";
import { parseArgs } from "node:util";
import Ajv from "ajv/dist/2020.js";
import Database from "better-sqlite3";
import { Server } from "socket.io";

const options = { port: { type: "string" }, data: { type: "string" }, group: { type: "boolean" } };
const { port, data, group } = parseArgs({ options }).values;

const schemas = new URL("../../schemas/", import.meta.url);
const ajv = new Ajv({ strict: false, validateFormats: false });
for (const name of readdirSync(schemas, { recursive: true })) {
  const path = name.replaceAll("\\", "/");
  if (path.endsWith(".json")) {
    ajv.addSchema(
      JSON.parse(readFileSync(new URL(path, schemas))),
      `https://bench.invalid/${path}`,
    );
  }
}

const db = new Database(`${data}/baseline.sqlite3`);
db.exec(`PRAGMA journal_mode = WAL; PRAGMA synchronous = FULL;
  CREATE TABLE tokens (table_id TEXT, id TEXT, token TEXT, PRIMARY KEY (table_id, id));
  CREATE TABLE log (table_id TEXT, events TEXT);`);
const saveToken = db.prepare("REPLACE INTO tokens VALUES (?, ?, ?)");
const saveEvents = db.prepare("INSERT INTO log VALUES (?, ?)");
const commit = db.transaction((jobs) => {
  for (const { table, changed, events } of jobs) {
    for (const token of changed) saveToken.run(table.id, token.id, JSON.stringify(token));
    saveEvents.run(table.id, JSON.stringify(events));
  }
});

const tables = new Map();
const POISONED = [{ id: "poisoned", grade: "grave" }];

function play(table, event, payload) {
  if (event === "token.sync") {
    for (const sheet of payload.tokens) {
      table.tokens[sheet.id] = { conditions: [], ...table.tokens[sheet.id], ...sheet };
    }
    return { changed: payload.tokens.map(({ id }) => table.tokens[id]), events: [] };
  }
  const token = table.tokens[payload.target ?? payload.token ?? "token-0"];
  if (event === "token.move" || event === "weapon.coat") {
    token.position = payload.position;
    return { changed: [token], events: [] };
  }
  if (event === "clock.advance") table.time += 6;
  const face = 1 + Math.floor(Math.random() * 20);
  const about = { time: table.time, token: token.id };
  const events = [{ kind: "save", ...about, faces: [face], modifiers: token.stats, target: 14 }];
  if (face + token.stats.stamina + token.stats.resolve < 14) {
    token.health.value -= 4;
    token.conditions = POISONED;
    events.push({ kind: "damage", ...about, amount: 4 });
  }
  return { changed: [token], events };
}

let waiting = [];
function flush() {
  const jobs = waiting;
  waiting = [];
  commit(jobs);
  for (const { table, changed, events, reply } of jobs) {
    const seq = ++table.seq;
    for (const [socket, user] of table.viewers) {
      const sees = (id) => user === "gm" || table.tokens[id].owners.includes(user);
      socket.emit("update", {
        seq,
        time: table.time,
        tokens: changed.map((token) => {
          const { id, name, conditions, position } = token;
          return sees(id) ? token : { id, name, conditions, position };
        }),
        events: events.filter((event) => event.kind === "damage" || sees(event.token)),
      });
    }
    reply({ ok: true, seq });
  }
}

const http = createServer((_, response) => response.end());
new Server(http).on("connection", (socket) => {
  const [id, user = "gm"] = socket.handshake.auth.key.split(":");
  if (!tables.has(id)) tables.set(id, { id, seq: 0, time: 0, tokens: {}, viewers: new Map() });
  const table = tables.get(id);
  table.viewers.set(socket, user);
  socket.onAny((event, payload, reply) => {
    if (!ajv.validate(`https://bench.invalid/commands/${event}.json`, payload)) {
      return reply({ ok: false });
    }
    if (event === "player.invite") return reply({ ok: true, key: `${id}:${payload.user}` });
    waiting.push({ table, reply, ...play(table, event, payload) });
    if (!group) flush();
    else if (waiting.length === 1) setImmediate(flush);
  });
});
http.listen(Number(port), "127.0.0.1");
