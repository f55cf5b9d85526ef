import type { HealthChange } from "../../client/protocol";
import { adapter } from "../adapters";
import { numberAt } from "../adapters/paths";
import { flag, MODULE } from "../documents";
import { stamp } from "../stamp";

/** Temporary hit points that one change took, and how many there were before it. */
interface Loss {
  number: number;
  before: number;
  lost: number;
}

const REMEMBERED = 50;

/**
 * The server knows nothing of temporary hit points, so the actor keeps what each change took of
 * them. This adds to the actor's `update`: a note of the loss or, for an undo, the points.
 */
export function trackTemporary(actor: Actor.Implementation, change: HealthChange, update: object) {
  const path = adapter().temporary;
  if (!path) return;
  const [owner, held] = [stamp(actor, ""), flag(actor, "temporary")];
  const losses: Loss[] = held?.owner === owner && Array.isArray(held.losses) ? held.losses : [];
  const before = numberAt(actor, path) ?? 0;
  const set = (at: string, value: unknown) => foundry.utils.setProperty(update, at, value);

  if (change.reverses) {
    const [first = 0, last = 0] = change.reverses;
    const undone = losses.filter(({ number }) => first <= number && number <= last);
    // They don't stack, so a larger grant since then stays as it is.
    const most = Math.max(before, ...undone.map((loss) => loss.before));
    const restored = undone.reduce((sum, { lost }) => sum + lost, before);
    if (undone.length > 0) set(path, Math.min(most, restored));
    return;
  }
  const lost = before - (numberAt(update, path) ?? before);
  if (lost <= 0) return;
  const kept = [...losses, { number: change.number, before, lost }].slice(-REMEMBERED);
  set(`flags.${MODULE}.temporary`, { owner, losses: kept });
}
