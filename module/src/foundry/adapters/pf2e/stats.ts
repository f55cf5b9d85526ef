import type { Catalog } from "../../../client/catalog";
import { read } from "../../documents";

export const SAVES = ["fortitude", "reflex", "will"];
export const KINDS = ["poison", "disease"];

/** What a save against a kind of affliction is rolled with. Older rules name it bare. */
export const rollOptions = (kind: string) => [kind, `item:trait:${kind}`];

/** The server adds the conditions' penalties itself, on the day that each save is made. */
function beforeConditions(statistic: Untyped, catalog: Catalog): number | undefined {
  return statistic?.check.modifiers
    .filter(({ enabled, slug }: Untyped) => enabled && catalog.conditions.has(slug))
    .reduce((total: number, { modifier }: Untyped) => total - modifier, statistic.mod);
}

/** The save as the system would roll it against a kind of affliction. */
function against(save: Untyped, kind: string): Untyped {
  // Working it out is slow, and few creatures need it.
  const differs = save?.check.modifiers.some(({ predicate = [] }: Untyped) =>
    JSON.stringify(predicate).includes(kind),
  );
  return differs ? save.withRollOptions({ extraRollOptions: rollOptions(kind) }) : save;
}

/** The types of modifier that the server gives too, and that must not count twice. */
const SHARED = ["item_bonus", "circumstance_bonus", "circumstance_penalty", "status_penalty"];

const parts = (statistic: Untyped, catalog: Catalog): [string, number][] =>
  (statistic?.check.modifiers ?? []).flatMap(({ enabled, slug, type, modifier }: Untyped) => {
    const name = `${type}_${modifier < 0 ? "penalty" : "bonus"}`;
    const counts = enabled && modifier && !catalog.conditions.has(slug);
    return counts && SHARED.includes(name) ? [[name, modifier]] : [];
  });

/** docs/rules/staged.md says what each is for. */
export function stats(actor: Actor.Implementation, catalog: Catalog) {
  const found: Record<string, number | undefined> = {};
  const addParts = (name: string, statistic: Untyped, ending = "") => {
    for (const [part, amount] of parts(statistic, catalog))
      found[`${name}_${part}${ending}`] = amount;
  };
  for (const name of SAVES) {
    const save = read(actor, `saves.${name}`);
    const usual = beforeConditions(save, catalog);
    found[name] = usual;
    addParts(name, save);
    for (const kind of KINDS) {
      const special = against(save, kind);
      if (special === save) continue;
      const more = Number(beforeConditions(special, catalog)) - Number(usual);
      found[`${name}_vs_${kind}`] = more || undefined;
      addParts(name, special, `_vs_${kind}`);
    }
  }
  const medicine = read(actor, "skills.medicine");
  found.medicine = beforeConditions(medicine, catalog);
  addParts("medicine", medicine);
  found.level = read(actor, "system.details.level.value");
  return found;
}
