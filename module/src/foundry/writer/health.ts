import type { HealthChange, Sheet, TokenView } from "../../client/protocol";
import { adapter } from "../adapters";
import { hooks, MODULE } from "../documents";
import { applied, stamp } from "../sheets";
import type { Writer } from "./writer";

type Actor = Actor.Implementation;
export type Taken = NonNullable<Sheet["taken"]>;

const STAMP = `flags.${MODULE}.applied`;

/** The number rides on the system's own update, so that a reload can't come between the two. */
export async function stamped(actor: Actor, number: number, work?: () => Promise<unknown>) {
  const hook = Hooks.on("preUpdateActor", (updated, changes) => {
    if (updated.uuid === actor.uuid)
      foundry.utils.setProperty(changes, STAMP, stamp(actor, number));
  });
  try {
    await work?.();
  } finally {
    Hooks.off("preUpdateActor", hook);
  }
  if (applied(actor) !== number) await actor.update({ [STAMP]: stamp(actor, number) } as Untyped);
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
  if (last !== undefined && applied(actor) > last) await stamped(actor, last);

  const health = () => Math.max(0, adapter().health(actor)?.value ?? 0);
  for (const change of view.changes ?? []) {
    if (change.number <= applied(actor)) continue;
    // The server must first hear what was really taken, to know what to give back.
    if (change.reverses && taken.length > 0) return;
    writer.check();
    const before = health();
    await stamped(actor, change.number, () => apply(actor, change));
    taken.push({ change: change.number, amount: health() - before });
  }
}
