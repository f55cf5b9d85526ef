import type { Catalog } from "../../client/catalog";
import type { RuleSetView, Sheet, TokenView } from "../../client/protocol";
import { randomId } from "../../client/random-id";
import { DEFAULT_COLOR } from "../map/token-face";

const COLORS = ["#c0694f", "#4f8fc0", "#5fa777", "#a877c9", "#c9a24f", "#4fb3b0", "#c9679b"];
/** An ordinary person, on the scale of each rule set. */
const STARTING_STATS: Record<string, number> = { symptom: 10, virulence: 5 };
const STARTING_STAT = 2;
/** Having it at all puts spells among a token's treatments. */
const RARE_STAT = "spellcasting";
const STARTING_HEALTH = 10;

/** A token's sheet in the shape of the editor's rows. */
export interface Draft {
  name: string;
  color: string;
  hidden: boolean;
  value: number;
  max: number;
  owners: { name: string }[];
  /** Those of the rule sets, which have a field each. One that is left empty is undefined. */
  usual: Record<string, number | undefined>;
  /** Any others. */
  stats: { name: string; value?: number }[];
  traits: { name: string }[];
  weapons: { id: string; name: string }[];
  conditions: { id?: string; grade?: string }[];
}

export function draftOf(token: TokenView, { ruleSets }: Catalog): Draft {
  const known = new Set([...ruleSets.values()].flatMap(({ stats }) => stats));
  const stats = Object.entries(token.sheet?.stats ?? {});
  const named = (names: string[] = []) => names.map((name) => ({ name }));
  return {
    name: token.name,
    color: token.color ?? DEFAULT_COLOR,
    hidden: token.hidden ?? false,
    ...(token.health ?? { value: STARTING_HEALTH, max: STARTING_HEALTH }),
    owners: named(token.owners),
    usual: Object.fromEntries(stats.filter(([name]) => known.has(name))),
    stats: stats.filter(([name]) => !known.has(name)).map(([name, value]) => ({ name, value })),
    traits: named(token.traits),
    weapons: (token.weapons ?? []).map(({ id, name }) => ({ id, name })),
    conditions: (token.sheet?.conditions ?? []).map(({ id, grade }) => ({
      id,
      grade: grade?.toString(),
    })),
  };
}

/** A token that any entry in play can be tried on at once. */
export function newToken(ruleSets: RuleSetView[], tokenCount: number): TokenView {
  const stats = Object.fromEntries(
    ruleSets.flatMap(({ id, stats }) =>
      stats
        .filter((stat) => stat !== RARE_STAT)
        .map((stat) => [stat, STARTING_STATS[id] ?? STARTING_STAT]),
    ),
  );
  const color = COLORS[tokenCount % COLORS.length];
  return { id: randomId(), name: "", color, conditions: [], sheet: { stats, conditions: [] } };
}

/** Rows that were left blank are dropped. */
export function sheetOf(draft: Draft, catalog: Catalog): Partial<Sheet> {
  const filled = <Row extends { name: string }>(rows: Row[]) => rows.filter(({ name }) => name);
  const names = (rows: { name: string }[]) => [...new Set(filled(rows).map(({ name }) => name))];
  // A form's values are text, but a grade may be a number.
  const gradeOf = (id: string, text?: string) =>
    catalog.conditions.get(id)?.grades?.find((grade) => String(grade) === text);
  return {
    name: draft.name,
    color: draft.color,
    hidden: draft.hidden,
    health: { value: draft.value, max: draft.max },
    owners: names(draft.owners),
    stats: Object.fromEntries(
      [
        ...Object.entries(draft.usual),
        ...filled(draft.stats).map(({ name, value }) => [name, value]),
      ].filter(([, value]) => value !== undefined),
    ),
    traits: names(draft.traits),
    weapons: filled(draft.weapons).map((weapon) => ({ ...weapon })),
    conditions: draft.conditions.flatMap(({ id, grade }) =>
      id ? { id, grade: gradeOf(id, grade) } : [],
    ),
  };
}
