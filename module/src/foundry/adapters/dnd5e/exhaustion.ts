import { flag, MODULE, read } from "../../documents";
import { pause } from "../../waiting";

type Actor = Actor.Implementation;

const EXHAUSTION = "system.attributes.exhaustion";

/** The sheet has one level of exhaustion, so a flag remembers what it would be without us. */
export function exhaustionByHand(actor: Actor): number {
  const level = read(actor, EXHAUSTION) ?? 0;
  const [byHand, shown] = flag(actor, "exhaustion") ?? [0, 0];
  return level > shown ? level : Math.max(0, byHand - (shown - level));
}

export async function showExhaustion(actor: Actor, grade: number): Promise<void> {
  const [level, byHand] = [read(actor, EXHAUSTION), exhaustionByHand(actor)];
  const wanted = Math.max(grade, byHand);
  const note = grade > byHand ? [byHand, wanted] : [0, 0];
  const asItIs = level === wanted && String(note) === String(flag(actor, "exhaustion") ?? [0, 0]);
  if (level === undefined || asItIs) return;
  await actor.update({ [EXHAUSTION]: wanted, [`flags.${MODULE}.exhaustion`]: note } as Untyped);
  // The level on show comes from an effect, which the system writes later. Read before that, it
  // would look as if someone had changed it by hand.
  for (let tries = 0; tries < 60 && read(actor, EXHAUSTION) !== wanted; tries++) await pause(50);
}
