// Plays a scenario against a running server with the JavaScript client. It checks the
// expectations itself, from the `update` events alone, and shares no code with the product.
import assert from "node:assert/strict";
import { createRequire } from "node:module";

const { io } = createRequire(new URL("../../module/", import.meta.url))("socket.io-client");
const { url, key, scenario } = JSON.parse(process.argv[2]);

const socket = io(url, { auth: { key }, reconnection: false, timeout: 10_000 });
const views = new Map();
socket.on("update", (update) => {
  for (const view of update.tokens) views.set(view.id, view);
});
let count = 0;
const send = (event, fields) =>
  socket.timeout(10_000).emitWithAck(event, { id: `c${count++}`, ...fields });
const pick = (from, like) => Object.fromEntries(Object.keys(like).map((k) => [k, from[k]]));

function check(view, expected) {
  const held = view.conditions.map((c) => (c.grade === undefined ? c.id : `${c.id}:${c.grade}`));
  const present = (name) => held.some((c) => c === name || c.startsWith(`${name}:`));
  const checks = {
    health: (want) => assert.equal(view.health.value, want),
    stats: (want) => assert.deepEqual(pick(view.stats, want), want),
    conditions: (want) => assert.deepEqual(held.toSorted(), want.toSorted()),
    has: (want) => assert.deepEqual(want.filter(present), want),
    lacks: (want) => assert.deepEqual(want.filter(present), []),
    wounds: (want) => assert.deepEqual(view.wounds, want),
    afflictions: (want) => {
      const got = view.afflictions.map((a) => [a.entry, pick(a.progress, want[a.entry] ?? {})]);
      assert.deepEqual(Object.fromEntries(got), want);
    },
  };
  for (const [field, want] of Object.entries(expected)) checks[field](want);
}

assert.ok((await send("token.sync", { tokens: scenario.tokens })).ok);
for (const { do: event, refused = false, expect = {}, ...fields } of scenario.steps) {
  const reply = await send(event, fields);
  assert.equal(reply.ok, !refused, JSON.stringify(reply));
  for (const [token, expected] of Object.entries(expect)) check(views.get(token), expected);
}
socket.close();
console.log(`${scenario.steps.length} steps`);
