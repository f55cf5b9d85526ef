import { flag, MODULE, OURS } from "../documents";
import type { Mark } from "./adapter";

type Actor = Actor.Implementation;

export const isMark = (document: object): boolean => !!flag(document, "mark");

export const signature = ({ condition, description }: Mark) =>
  condition ? `${condition.id}:${condition.grade ?? ""}` : description;

/** Makes our own documents on the actor match `marks`, and touches no others. */
export async function reconcile(
  actor: Actor,
  type: "ActiveEffect" | "Item",
  marks: Mark[],
  source: (mark: Mark) => Untyped,
): Promise<void> {
  const missing = new Map(marks.map((mark) => [signature(mark), mark]));
  const held: { id: string | null }[] = (type === "Item" ? actor.items : actor.effects).contents;
  const stale = held.filter((one) => isMark(one) && !missing.delete(flag(one, "mark")));
  const ids = stale.map(({ id }) => id as string);
  if (ids.length > 0) await actor.deleteEmbeddedDocuments(type, ids, { ...OURS });
  for (const [name, mark] of missing) {
    const data = await source(mark);
    const changes = Object.entries(mark.changes ?? {});
    const flags = {
      ...data.flags,
      [MODULE]: { mark: name, condition: mark.condition?.id, changes },
    };
    // A status keeps its fixed id. pf2e gives an item its id, unless it is told to keep one.
    const keepId = type === "ActiveEffect";
    await actor.createEmbeddedDocuments(type, [{ ...data, flags }], { ...OURS, keepId });
  }
}

/** Our ids for conditions, and the names that Foundry or a system may have for them. */
const OTHER_NAMES: Record<string, string[]> = {
  blinded: ["blind"],
  deafened: ["deaf"],
  frightened: ["fear"],
  paralysis: ["paralyzed"],
  paralyzed: ["paralysis"],
  poisoned: ["poison"],
  sick: ["diseased", "disease"],
  stunned: ["stun"],
};

export const namesFor = (condition: string) => [condition, ...(OTHER_NAMES[condition] ?? [])];

/** `Object.values`, because the list is an array in v13 and a record in v14. */
export const statusFor = (condition: string) =>
  namesFor(condition)
    .map((name) => Object.values(CONFIG.statusEffects).find(({ id }) => id === name))
    .find(Boolean);

async function effectFor(mark: Mark) {
  const { name, img, description, condition } = mark;
  const status = condition && statusFor(condition.id);
  // An effect with a status shows on the token in v13. It has no duration, as the server times it.
  let data: Untyped = {
    name,
    img,
    description,
    statuses: [`${MODULE}-${condition?.id ?? "stats"}`],
  };
  if (status) {
    data = (await ActiveEffect.implementation.fromStatusEffect(status.id)).toObject();
    if (condition.grade !== undefined) data.name = name;
  }
  const changes = Object.entries(mark.changes ?? {});
  if (game.release.generation < 14) {
    const mode = CONST.ACTIVE_EFFECT_MODES.ADD;
    if (!status) data.changes = changes.map(([key, value]) => ({ key, mode, value: `${value}` }));
    return data;
  }
  if (!status)
    data.system = { changes: changes.map(([key, value]) => ({ key, type: "add", value })) };
  return { ...data, showIcon: 2 };
}

export function showAsEffects(actor: Actor, marks: Mark[]): Promise<void> {
  // A system may keep each status under a fixed id, which one set by hand has taken.
  const shownByHand = ({ condition }: Mark) => {
    const fixedId = condition && (statusFor(condition.id)?._id as string | undefined);
    const effect = fixedId ? actor.effects.get(fixedId) : undefined;
    return effect && !isMark(effect);
  };
  const wanted = marks.filter((mark) => !shownByHand(mark));
  return reconcile(actor, "ActiveEffect", wanted, effectFor);
}

/** The statuses that something other than us has set, by our names for them. */
export function statusesByHand(actor: Actor): string[] {
  const theirs = actor.appliedEffects.filter((effect) => !isMark(effect));
  const ours = (status: string) =>
    status in OTHER_NAMES
      ? status
      : (Object.keys(OTHER_NAMES).find((id) => namesFor(id).includes(status)) ?? status);
  return [...new Set(theirs.flatMap((effect) => [...effect.statuses].map(ours)))];
}
