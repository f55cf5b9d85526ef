import { type Key, t } from "../../ui/text/language";

/** An assumption can't be tested in this world as it stands. */
export class Skip extends Error {}

export function need<Value>(value: Value, advice: Key): NonNullable<Value> {
  if (!value) throw new Skip(t(advice));
  return value;
}

export function same(found: unknown, wanted: unknown): void {
  const [a, b] = [found, wanted].map((value) => JSON.stringify(value) ?? "undefined");
  if (a !== b) throw new Error(t("check.differs", { found: a as string, wanted: b as string }));
}
