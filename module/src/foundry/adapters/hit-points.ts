import type { Health } from "../../client/protocol";
import { read } from "../documents";

type Actor = Actor.Implementation;

/** Where both dnd5e and pf2e keep them. */
export const HP = "system.attributes.hp";

export function hitPoints(actor: Actor): Health | undefined {
  const hp = read(actor, HP);
  return hp?.max ? { value: hp.value, max: hp.effectiveMax ?? hp.max } : undefined;
}

/** An undo goes round the system's damage, as it must meet no resistance and no temporary points. */
export function undoHitPoints(actor: Actor, amount: number) {
  const { value = 0, max = 0 } = hitPoints(actor) ?? {};
  return actor.update({ [`${HP}.value`]: Math.max(0, Math.min(max, value + amount)) } as Untyped);
}
