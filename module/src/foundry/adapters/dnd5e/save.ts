import { read } from "../../documents";

type Actor = Actor.Implementation;

// Constitution's own field, and that of every save. Version 6 moved the bonuses.
const ROLLS = ["system.abilities.con.save.roll", "system.rolls.ability.save"] as const;
const OLD_BONUSES = ["system.abilities.con.bonuses.save", "system.bonuses.abilities.save"];

export const bonusPaths = (actor: Actor): string[] =>
  read(actor, ROLLS[1]) ? ROLLS.map((roll) => `${roll}.bonus`) : OLD_BONUSES;

/** A plain term such as `- 1d4[bane]`. One inside brackets, or with a modifier, does not match. */
const DICE = /(?:^|([+-]))\s*(\d*)d(\d+)(?:\[[^\]]*\])?\s*(?=$|[+-])(?![^(]*\))/g;

/** The sheet's modifier leaves out the whole of a bonus that holds a die, such as "1 + 1d4". */
function bonusesWithDice(actor: Actor): string[] {
  return bonusPaths(actor)
    .map((path): string => read(actor, path) ?? "")
    .map((text) => (text.includes("@") ? Roll.replaceFormulaData(text, actor.getRollData()) : text))
    .filter((formula) => formula.search(DICE) >= 0);
}

function withoutDice(formula: string): number {
  try {
    return new Roll(formula.replace(DICE, "$1 0")).evaluateSync().total;
  } catch {
    return 0; // The system makes the same of a formula that it can't add up.
  }
}

export const constitutionSave = (actor: Actor): number =>
  bonusesWithDice(actor).reduce(
    (total, formula) => total + withoutDice(formula),
    read(actor, "system.abilities.con.save.value"),
  );

/** A sheet has each trait once, so dice of one size are counted together. */
export function diceTraits(actor: Actor): string[] {
  const counts = new Map<string, number>();
  for (const formula of bonusesWithDice(actor)) {
    for (const [, sign, count, sides] of formula.matchAll(DICE)) {
      const trait = `save-${sign === "-" ? "penalty" : "bonus"}:#d${sides}`;
      counts.set(trait, (counts.get(trait) ?? 0) + Number(count || 1));
    }
  }
  return [...counts].map(([trait, count]) => trait.replace("#", String(count)));
}

/** Without what exhaustion does, which the server adds itself on the day of each save. */
export function rollMode(actor: Untyped): { advantage: boolean; disadvantage: boolean } {
  const [own = 0, all = 0] = ROLLS.map((roll) => read(actor, `${roll}.mode`));
  const exhausted = actor.hasConditionEffect?.("abilitySaveDisadvantage");
  const modes = [exhausted ? own + 1 : own, all];
  return { advantage: modes.some((mode) => mode > 0), disadvantage: modes.includes(-1) };
}
