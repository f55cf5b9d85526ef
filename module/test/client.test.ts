import { expect, test } from "vitest";
import { Client, type Link } from "../src/client/client";
import { Observable } from "../src/client/observable";
import type { LogEntry, Update } from "../src/client/protocol";
import { catalogPage, SETTINGS } from "./fixtures";

const token = (id: string, name = id) => ({ id, name, conditions: [] });
const tick = (seq: number): LogEntry => ({
  seq,
  time: 0,
  events: [{ kind: "clock", time: 0, by: 6 }],
});
const settle = () => new Promise((resolve) => setTimeout(resolve));

/** A server's side of the link, which serves one token to a page. */
class FakeLink extends Observable {
  status = "online";
  waiting = 0;
  updates = new Observable<Update>();
  seq = 1;
  tokens = [token("guard"), token("rogue")];
  log = { entries: [tick(1)], more: false };
  betweenPages = () => {};

  async send(name: string, { after }: { after?: string }) {
    const reply = { ok: true, seq: this.seq, time: 0 };
    if (name === "catalog.list") return { ...reply, ...catalogPage() };
    if (name === "history.list") return { ...reply, ...this.log };
    if (after) this.betweenPages();
    const index = Number(after ?? 0);
    return {
      ...reply,
      viewer: { role: "gm" },
      table: { name: "Test", settings: SETTINGS },
      tokens: this.tokens.slice(index, index + 1),
      next: index + 1 < this.tokens.length ? String(index + 1) : undefined,
    };
  }

  push(update: Partial<Update>) {
    this.updates.notify({ seq: ++this.seq, time: 0, tokens: [], events: [], ...update });
  }

  connect() {
    this.notify();
    return settle();
  }
}

async function connected(link = new FakeLink()) {
  const client = new Client(link as unknown as Link);
  await link.connect();
  return { link, client, names: () => client.tokens.map(({ name }) => name) };
}

const logged = (client: Client) => client.history.entries.map(({ seq }) => seq);

test("updates replace and remove tokens", async () => {
  const { link, client, names } = await connected();
  link.push({ time: 60, tokens: [token("guard", "Sentry")], removed: ["rogue"] });
  expect(names()).toEqual(["Sentry"]);
  expect(client.time).toBe(60);
});

test("an update between two pages of a snapshot is not lost", async () => {
  const link = new FakeLink();
  link.betweenPages = () => link.push({ tokens: [token("guard", "Sentry")] });
  expect((await connected(link)).names()).toEqual(["Sentry", "rogue"]);
});

test("an old update changes nothing", async () => {
  const { link, names } = await connected();
  link.push({ seq: 1, removed: ["guard"] });
  expect(names()).toContain("guard");
});

test("an update's events are announced once, also after a backup is restored", async () => {
  const { link, client } = await connected();
  const heard: unknown[] = [];
  client.happenings.subscribe((events) => heard.push(...events));
  for (const seq of [2, 2]) link.push(tick(seq));
  expect(heard).toHaveLength(1);

  link.seq = 1;
  await link.connect();
  link.push(tick(2));
  expect(heard).toHaveLength(2);
});

test("a gap in the updates reads the table again", async () => {
  const { link, names } = await connected();
  link.seq += 1;
  link.tokens = [token("ghoul")];
  link.push({});
  await settle();
  expect(names()).toEqual(["ghoul"]);
});

test("a reconnect adds what was missed to the log, once", async () => {
  const { link, client } = await connected();
  Object.assign(link, { seq: 3, log: { entries: [tick(3), tick(2), tick(1)], more: false } });
  await link.connect();
  expect(logged(client)).toEqual([1, 2, 3]);
});

test("a long absence leaves no hole in the log", async () => {
  const { link, client } = await connected();
  Object.assign(link, { seq: 90, log: { entries: [tick(90)], more: true } });
  await link.connect();
  expect(logged(client)).toEqual([90]);
  expect(client.history.hasOlder).toBe(true);
});

test("an open page forgets its oldest lines, but not those that were asked for", async () => {
  const { link, client } = await connected();
  for (let seq = 2; seq <= 600; seq++) link.push({ events: tick(seq).events });
  expect(logged(client)).toHaveLength(500);
  expect(client.history.hasOlder).toBe(true);

  link.log = { entries: [tick(100), tick(99)], more: true };
  await client.loadOlder();
  expect(logged(client).slice(0, 3)).toEqual([99, 100, 101]);
});

test("an undo marks the lines that it took back", async () => {
  const { link, client } = await connected();
  link.push({ events: [{ kind: "undo", time: 0, seqs: [1] }] });
  expect([...client.history.undone]).toEqual([1]);
});
