import { flag, MODULE } from "./documents";

type Actor = Actor.Implementation;

/** A copied actor and an unlinked token inherit flags, so the stamp says whose count it is. */
export const stamp = (actor: Actor, change: number | "") =>
  `${game.settings.get(MODULE, "table")}/${actor.uuid}#${change}`;

/** The number of the last health change that this actor has had. */
export function applied(actor: Actor): number {
  const [held, prefix] = [String(flag(actor, "applied")), stamp(actor, "")];
  return held.startsWith(prefix)
    ? Math.max(0, Number.parseInt(held.slice(prefix.length), 10) || 0)
    : 0;
}
