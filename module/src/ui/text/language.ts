import english from "../../../lang/en.json";

const PREFIX = "VTTBRIDGE.";
const LOCALE = "en";
const texts: Record<string, string> = english;
const plurals = new Intl.PluralRules(LOCALE);
const numbers = new Intl.NumberFormat(LOCALE, { signDisplay: "negative" });
const lists = new Intl.ListFormat(LOCALE);

type Bare<Full> = Full extends `${typeof PREFIX}${infer Rest}` ? Rest : never;
type Counted<Full> = Full extends `${infer Stem}.other` ? Stem : never;
type Values = Record<string, string | number | boolean>;

/** A key of the language file, so that `tsc` finds one that is missing. */
export type Key = Bare<keyof typeof english>;

const show = (value: unknown) =>
  typeof value === "number" ? numbers.format(value).replace("-", "−") : String(value);

let borrowed: Record<string, string> = {};

/** A rule set from another package brings the texts that the language file can't have. */
export function borrow(words: Record<string, string>): void {
  borrowed = words;
}

function lookUp(key: string, values: Values): string | undefined {
  return (texts[PREFIX + key] ?? borrowed[key])?.replace(/\{([\w-]+)\}/g, (whole, name: string) =>
    Object.hasOwn(values, name) ? show(values[name]) : whole,
  );
}

export function t(key: Key, values: Values = {}): string {
  return lookUp(key, values) ?? key;
}

/** The text for `count` things, from the keys `<key>.one` and `<key>.other`. */
export function counted(key: Counted<Key>, count: number, values: Values = {}): string {
  const all = { ...values, count };
  return lookUp(`${key}.${plurals.select(count)}`, all) ?? lookUp(`${key}.other`, all) ?? key;
}

/** The text for an id that the server chose, if the language file knows it. */
export function known(group: string, id: string, values: Values = {}): string | undefined {
  return lookUp(`${group}.${id}`, values);
}

/** Rule sets and packs bring ids of their own, so an unknown one is spelled out as words. */
export function label(group: string, id: string): string {
  return known(group, id) ?? spellOut(id);
}

export function spellOut(id: string): string {
  const words = id.replace(/[-_]+/g, " ");
  return words.charAt(0).toUpperCase() + words.slice(1);
}

export const listOf = (items: string[]): string => lists.format(items);

/** Short remarks in a row. Those that don't apply are left out. */
export const remarks = (...parts: (string | false | undefined)[]): string =>
  parts.filter(Boolean).join(" · ");

export const signed = (amount: number): string => `${amount < 0 ? "−" : "+"}${Math.abs(amount)}`;
