import { read } from "../../documents";
import { KINDS, rollOptions, SAVES } from "./stats";

type Actor = Actor.Implementation;

/** The system's name for each degree that can improve, then ours, and what it improves to. */
const DEGREES = [
  ["criticalFailure", "critical-failure", "failure"],
  ["failure", "failure", "success"],
  ["success", "success", "criticalSuccess"],
] as const;

/** Of two rules for one degree the later counts, and one for all degrees goes before the rest. */
function improved(rules: Untyped[], options: string[]): string[] {
  const holding = rules.filter(({ predicate }) => predicate?.test(new Set(options)) ?? true);
  const by = Object.assign({}, ...holding.map(({ adjustments }) => adjustments));
  return DEGREES.flatMap(([theirs, ours, next]) =>
    [1, next].includes((by.all ?? by[theirs])?.amount) ? ours : [],
  );
}

/** Features such as Juggernaut, as the traits of docs/rules/staged.md. */
export const degreeTraits = (actor: Actor): string[] =>
  SAVES.flatMap((save) => {
    const domains: string[] = read(actor, `saves.${save}.check.domains`) ?? [];
    const rules = domains.flatMap(
      (domain) => read(actor, `synthetics.degreeOfSuccessAdjustments.${domain}`) ?? [],
    );
    if (rules.length === 0) return [];
    const options: string[] = (actor as Untyped).getRollOptions(domains);
    const always = improved(rules, options);
    const against = (kind: string) =>
      improved(rules, [...options, ...rollOptions(kind)])
        .filter((degree) => !always.includes(degree))
        .map((degree) => `better-${degree}:${save}-vs-${kind}`);
    return [...always.map((degree) => `better-${degree}:${save}`), ...KINDS.flatMap(against)];
  });
