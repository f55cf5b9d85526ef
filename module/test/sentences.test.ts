import { expect, test } from "vitest";
import schema from "../../schemas/event.json";
import { Catalog } from "../src/client/catalog";
import type { GameEvent } from "../src/client/protocol";
import { describe } from "../src/ui/text/sentences";
import { Wording } from "../src/ui/text/wording";
import { catalogOf, catalogPage, SETTINGS } from "./fixtures";

const words = new Wording(catalogOf(), SETTINGS, 0);
const line = (event: object) =>
  describe({ time: 0, token: "guard", name: "Guard", ...event } as GameEvent, words);

const save = {
  kind: "save",
  entry_name: "Rattlesnake",
  purpose: "exposure",
  reading: "meet",
  faces: [8],
  modifiers: { stamina: 3, resolve: 2 },
  total: 13,
  target: 14,
  outcome: "failure",
};

test.each([
  [{}, "Guard: 8 + 5 = 13 against 14, failed"],
  [{ modifiers: { stamina: -2 }, total: 6 }, "Guard: 8 − 2 = 6 against 14, failed"],
  [{ faces: [3, 17], total: 22, outcome: "success" }, "Guard: 17 + 5 = 22 against 14, succeeded"],
  [{ reading: "pool", faces: [1, 9], outcome: "botch" }, "Guard: 1, 9, each against 14, botched"],
  [{ reading: "under", total: 8, outcome: "success" }, "Guard: 8 against mastery 14, success"],
])("a save shows its sum: %j", (change, text) => {
  expect(line({ ...save, ...change }).text).toBe(text);
});

test("a save says where its numbers came from", () => {
  expect(line({ ...save, successes: 1, supplied: true }).detail).toBe(
    "Exposure roll · Rattlesnake · Stamina +3, Resolve +2 · 1 success · Dice entered by the GM",
  );
});

test("ids that the language file lacks become words", () => {
  expect(line({ ...save, purpose: "second-wind" }).detail).toContain("Second wind");
  expect(line({ kind: "note", note: "stage-rose", values: { new_stage: 2 } })).toMatchObject({
    text: "Guard: stage rose",
    detail: "New stage: 2",
  });
  expect(line({ kind: "ended", entry_name: "Gas", reason: "blown-away" }).text).toContain(
    "blown away",
  );
});

test("a cause that the viewer may not know is not named", () => {
  expect(line({ kind: "onset" }).text).toBe("Guard shows symptoms of something unknown");
});

test("a name is never read as a placeholder", () => {
  expect(line({ kind: "damage", name: "{amount} $&", amount: 4 }).text).toBe(
    "{amount} $& takes 4 damage",
  );
});

test("a summary lists only what happened", () => {
  const gained = [{ id: "poisoned", grade: "grave" }, { id: "fever" }];
  const summary = { saves: 3, failed: 2, damage: 12, gained, lost: [], ended: [], paused: [] };
  expect(line({ kind: "summary", ...summary, down: 10_800 }).text).toBe(
    "Guard: 3 saves, 2 failed; took 12 damage; went down on Day 1, 03:00; " +
      "now Poisoned (grave) and Fever",
  );
});

interface Field {
  const?: string;
  enum?: string[];
  type?: string;
  $ref?: string;
}

const SAMPLES: Record<string, unknown> = { string: "word", array: [], object: {} };

/** The smallest event of each kind in the schema, once for each value of each enum. */
const everyEvent = schema.oneOf.flatMap(({ required, properties }) => {
  const fields = required.map((name) => [name, (properties as never)[name]] as [string, Field]);
  const event = Object.fromEntries(
    fields.map(([name, field]) => [
      name,
      field.const ?? field.enum?.[0] ?? SAMPLES[field.type ?? ""] ?? 1,
    ]),
  );
  const variants = fields.flatMap(([name, field]) =>
    (field.enum ?? []).map((value) => ({ ...event, [name]: value })),
  );
  return [event, ...variants];
});

test.each(everyEvent)("the log has a whole sentence for $kind", (event) => {
  const { text, detail = "" } = line({ ...event, gained: [{ id: "fever" }] });
  expect(text).toMatch(/\w.* .*\w/);
  expect(`${text} ${detail}`).not.toMatch(/undefined|NaN|[{}]|\w\.\w/);
});

test("a rule set's own words fill gaps in the language file, and replace nothing", () => {
  const words = { "note.strike": "{name} takes strike {count}", "event.undo": "Oops" };
  const rule_sets = [{ id: "strikes", name: "Strikes", stats: [], words }];
  const wording = new Wording(new Catalog([{ ...catalogPage(), rule_sets }]), SETTINGS, 0);
  const say = (event: object) => describe({ name: "Ana", ...event } as GameEvent, wording).text;
  expect(say({ kind: "note", note: "strike", values: { count: 2 } })).toBe("Ana takes strike 2");
  expect(say({ kind: "undo" })).not.toBe("Oops");
});
