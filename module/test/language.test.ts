import { readdirSync, readFileSync } from "node:fs";
import { expect, test } from "vitest";
import english from "../lang/en.json";

const keys = Object.keys(english).map((key) => key.replace(/^VTTBRIDGE\./, ""));
const folder = `${import.meta.dirname}/../src`;
const source = readdirSync(folder, { recursive: true, encoding: "utf8" })
  .filter((file) => file.endsWith(".ts"))
  .map((file) => readFileSync(`${folder}/${file}`, "utf8"))
  .join("\n");
const captured = (pattern: RegExp) => [...source.matchAll(pattern)].map((match) => match[1] ?? "");

test("every key that the code names is in the language file", () => {
  const used = [
    ...captured(/\bt\(\s*"([^"]+)"/g),
    ...captured(/\bcounted\(\s*"([^"]+)"/g).flatMap((key) => [`${key}.one`, `${key}.other`]),
  ];
  expect(used.length).toBeGreaterThan(100);
  expect(used.filter((key) => !keys.includes(key))).toEqual([]);
});

test("every key in the language file is used", () => {
  const groups = [
    ...captured(/\b(?:label|labelled|known)\(\s*"([^"]+)"/g),
    ...captured(/`([\w-]+)\.\$\{/g),
  ];
  const used = (key: string) =>
    source.includes(`"${key.replace(/\.(one|other)$/, "")}"`) ||
    groups.some((group) => key.startsWith(`${group}.`));
  expect(keys.filter((key) => !used(key))).toEqual([]);
});

test("Foundry can nest the keys: each has the prefix, and none is the start of another", () => {
  expect(Object.keys(english).filter((key) => !key.startsWith("VTTBRIDGE."))).toEqual([]);
  expect(keys.filter((key) => keys.some((other) => other.startsWith(`${key}.`)))).toEqual([]);
});
