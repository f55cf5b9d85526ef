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

const itemBonus = (save: Untyped): number | undefined =>
  save?.check.modifiers.find(
    ({ enabled, type, modifier }: Untyped) => enabled && type === "item" && modifier > 0,
  )?.modifier;

/** docs/rules/staged.md says what each is for. */
export function stats(actor: Actor.Implementation, catalog: Catalog) {
  const found: Record<string, number | undefined> = {};
  for (const name of SAVES) {
    const save = read(actor, `saves.${name}`);
    const usual = beforeConditions(save, catalog);
    found[name] = usual;
    for (const kind of KINDS) {
      const special = against(save, kind);
      const more = Number(beforeConditions(special, catalog)) - Number(usual);
      found[`${name}_vs_${kind}`] = more || undefined;
      if (name === "fortitude") found[`item_bonus_vs_${kind}`] = itemBonus(special);
    }
  }
  found.medicine = beforeConditions(read(actor, "skills.medicine"), catalog);
  found.level = read(actor, "system.details.level.value");
  return found;
}
