import { expect, test } from "vitest";
import { catalogOf, entry } from "./fixtures";

const catalog = catalogOf(
  entry("Swamp fever", { kind: "disease" }),
  entry("Belladonna", { aliases: ["deadly nightshade"] }),
  entry("Adder", { kind: "venom", conditions: [{ id: "fever" }] }),
);

test.each([
  ["", ["Adder", "Belladonna", "Swamp fever"]],
  ["NIGHT déadly", ["Belladonna"]],
  ["fever", ["Swamp fever", "Adder"]],
  ["fever venom", ["Adder"]],
  ["(", []],
])("searching for %j", (query, names) => {
  expect(catalog.search(query).map(({ name }) => name)).toEqual(names);
});
