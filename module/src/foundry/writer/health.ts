import type { HealthChange, Sheet, TokenView } from "../../client/protocol";
import { adapter } from "../adapters";
import { hooks, MODULE } from "../documents";
import { applied, stamp } from "../stamp";
import { trackTemporary } from "./temporary";
import type { Writer } from "./writer";

type Actor = Actor.Implementation;
export type Taken = NonNullable<Sheet["taken"]>;

const STAMP = `flags.${MODULE}.applied`;

const setStamp = (actor: Actor, number: number) =>
  actor.update({ [STAMP]: stamp(actor, number) } as Untyped);

/** The number rides on the system's own update, so that a reload can't come between the two. */
export async function applyOnce(actor: Actor, change: HealthChange): Promise<void> {
  const { number } = change;
  const hook = Hooks.on("preUpdateActor", (updated, update) => {
    if (updated.uuid !== actor.uuid || applied(actor) === number) return;
    foundry.utils.setProperty(update, STAMP, stamp(actor, number));
    trackTemporary(actor, change, update);
  });
  try {
    await apply(actor, change);
    if (applied(actor) !== number) await setStamp(actor, number);
  } finally {
    Hooks.off("preUpdateActor", hook);
  }
}

async function apply(actor: Actor, change: HealthChange): Promise<void> {
  if (!hooks.call(`${MODULE}.preChangeHealth`, actor, change)) return;
  const { amount, max = 0 } = change;
  if (max > 0) await adapter().changeMaximum(actor, max);
  if (amount) await adapter().changeHealth(actor, change);
  if (max < 0) await adapter().changeMaximum(actor, max);
  hooks.callAll(`${MODULE}.changeHealth`, actor, change);
}

/** Applies each waiting change once, and adds to `taken` what it really did. */
export async function applyChanges(writer: Writer, actor: Actor, view: TokenView, taken: Taken) {
  // A stamp ahead of the server would swallow the changes to come.
  const last = writer.client.token(view.id)?.last_change;
  if (last !== undefined && applied(actor) > last) await setStamp(actor, last);

  const health = () => Math.max(0, adapter().health(actor)?.value ?? 0);
  const isCorpse = () => health() === 0 && adapter().traits(actor).includes("dead");
  let passedOver = 0;
  for (const change of view.changes ?? []) {
    if (change.number <= applied(actor)) continue;
    // The server must first hear what was really taken, to know what to give back.
    if (change.reverses && taken.length > 0) break;
    writer.check();
    // The server learns of a death only now, and a skip may have dealt hundreds of blows since.
    if (change.amount < 0 && !change.max && isCorpse()) {
      passedOver = change.number;
      taken.push({ change: change.number, amount: 0 });
      continue;
    }
    const before = health();
    await applyOnce(actor, change);
    taken.push({ change: change.number, amount: health() - before });
  }
  if (passedOver > applied(actor)) await setStamp(actor, passedOver);
}
