import type { Condition } from "../../../client/protocol";
import { t } from "../../../ui/text/language";
import { flag, hooks, MODULE, OURS, read } from "../../documents";
import type { Mark } from "../adapter";
import { isMark, namesFor, reconcile, signature } from "../marks";

type Actor = Actor.Implementation;

/** The system refuses ActiveEffects, so what is not one of its conditions is an effect item. */
export const effect = (name: string, img: string, description: string, rules: object[]) => ({
  type: "effect",
  name,
  img,
  system: {
    description: { value: description },
    duration: { value: -1, unit: "unlimited" },
    tokenIcon: { show: true },
    rules,
  },
});

function itemFor({ name, img, description, condition, changes = {} }: Mark) {
  const { conditions } = (game as Untyped).pf2e.ConditionManager;
  const slug = condition && namesFor(condition.id).find((name) => conditions.has(name));
  if (!slug) {
    const add = ([path, value]: [string, number]) => ({
      key: "ActiveEffectLike",
      mode: "add",
      path,
      value,
    });
    return effect(name, img, description, Object.entries(changes).map(add));
  }
  // An item of our own, beside any from a spell. The system counts the higher of the two.
  const data = { ...conditions.get(slug).toObject(), _id: null };
  if (data.system.value.isValued) data.system.value.value = Number(condition.grade) || 1;
  return data;
}

/** A condition's value changes in place, since each new Drained item costs hit points afresh. */
async function regrade(actor: Actor, marks: Mark[]): Promise<void> {
  for (const mark of marks) {
    const { id, grade } = mark.condition ?? {};
    const held = actor.items.find((item) => isMark(item) && flag(item, "condition") === id);
    if (!held || !read(held, "system.value.isValued") || flag(held, "mark") === signature(mark))
      continue;
    const value = Number(grade) || 1;
    const changes = { "system.value.value": value, [`flags.${MODULE}.mark`]: signature(mark) };
    await held.update(changes as Untyped, { ...OURS });
  }
}

/** Ours, or brought along by one of ours, as unconscious brings blinded. */
function comesFromUs(actor: Actor, item: Untyped): boolean {
  const granter = actor.items.get(read(item, "flags.pf2e.grantedBy.id"));
  return isMark(item) || (!!granter && comesFromUs(actor, granter));
}

export async function changeMaximum(actor: Actor, by: number): Promise<void> {
  const old = actor.items.find((item) => flag(item, "maximum"));
  const value = by + (old ? flag(old, "maximum") : 0);
  if (old) await actor.deleteEmbeddedDocuments("Item", [old.id as string], { ...OURS });
  const rules = [{ key: "FlatModifier", selector: "hp", value }];
  const data = effect(t("foundry.lost-health"), "icons/svg/degen.svg", "", rules);
  const flags = { [MODULE]: { maximum: value } };
  if (value) await actor.createEmbeddedDocuments("Item", [{ ...data, flags } as Untyped]);
}

export function conditions(actor: Actor): Condition[] {
  const theirs = read(actor, "conditions").filter((item: Untyped) => !comesFromUs(actor, item));
  return theirs.map(({ slug, value }: Untyped) => ({ id: slug, grade: value ?? undefined }));
}

export async function show(actor: Actor, marks: Mark[]): Promise<void> {
  const immune = (id: string) =>
    read(actor, "system.attributes.immunities")?.some(
      ({ type }: Untyped) => namesFor(id).includes(type) && type !== "poison" && type !== "disease",
    );
  const allowed = marks.filter(({ condition }) => !condition || !immune(condition.id));
  await regrade(actor, allowed);
  await reconcile(actor, "Item", allowed, itemFor);
}

/** A GM who changes the value of one of our conditions takes it over. */
export function watchTakeovers(): void {
  hooks.on("preUpdateItem", (item, changes, options) => {
    const byHand = game.user.isGM && !options.vttBridge;
    if (byHand && isMark(item) && read(changes, "system.value.value") !== undefined) {
      foundry.utils.setProperty(changes, `flags.${MODULE}.mark`, null);
    }
  });
}
