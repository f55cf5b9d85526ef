import { flag, hooks, MODULE, read } from "../documents";
import { pause } from "../waiting";
import type { Adapter, Attack, Outcome } from "./adapter";
import { addTo, generic, isDefeated } from "./generic";
import { showAsEffects, statusesByHand, statusFor } from "./marks";

type Actor = Actor.Implementation;

const HP = "system.attributes.hp";
const EXHAUSTION = "system.attributes.exhaustion";
/** These give advantage against poison in their text alone, with no effect to read. */
const HARDY = ["dwarven-resilience", "stout-resilience"];

const lists = (actor: Actor, trait: string, id: string): boolean =>
  read(actor, `system.traits.${trait}.value`)?.has(id) ?? false;

const ammunition = (item: object) => read(item, "system.type.value") === "ammo";

/** The sheet has one level of exhaustion, so a flag remembers what it would be without us. */
function exhaustionByHand(actor: Actor): number {
  const level = read(actor, EXHAUSTION) ?? 0;
  const [byHand, shown] = flag(actor, "exhaustion") ?? [0, 0];
  return level > shown ? level : Math.max(0, byHand - (shown - level));
}

async function showExhaustion(actor: Actor, grade: number): Promise<void> {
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

/** Version 6 moved all of these from flags to the message's own data. */
function attackFacts(message: Untyped) {
  const roll = message.rolls[0];
  if (message.type === "attack") {
    const { evaluatedTargets, ammunition } = message.system;
    const targets = evaluatedTargets.map(({ actor, isMiss }: Untyped) => [actor, isMiss]);
    return { roll, ammunition, targets };
  }
  const flags = message.flags.dnd5e;
  if (flags?.roll?.type !== "attack") return undefined;
  // An armour class of null is total cover.
  const misses = (ac: number | null) =>
    ac === null || (!roll.isCritical && (roll.isFumble || roll.total < ac));
  const targets = (flags.targets ?? []).map(({ uuid, ac }: Untyped) => [uuid, misses(ac)]);
  return { roll, ammunition: flags.roll.ammunition, targets };
}

const hasMidi = () => game.modules.get("midi-qol")?.active;

/** Midi-QOL rolls on the item's own card, and keeps who was hit in its workflow. */
function midiFacts(message: Untyped) {
  const activity = hasMidi() && message.getAssociatedActivity();
  if (activity?.type !== "attack") return undefined;
  const ammunition = read(activity.item, `flags.dnd5e.last.${activity.id}.ammunition`);
  return { roll: undefined, ammunition, targets: [] };
}

const cuts = (actor: Actor, rolls: Untyped[] = []) =>
  rolls.some(
    ({ options: { type } }) => ["piercing", "slashing"].includes(type) && !lists(actor, "di", type),
  );

function attack(message: Untyped): Attack | undefined {
  const facts = attackFacts(message) ?? midiFacts(message);
  const item = facts && message.getAssociatedItem();
  if (!facts || !item?.actor) return undefined;
  const outcome = (missed: boolean): Outcome =>
    missed ? "miss" : facts.roll.isCritical ? "critical-hit" : "hit";
  return {
    attacker: item.actor,
    item: item.id,
    weapons: [facts.ammunition, item.id].filter(Boolean),
    outcomes: Object.fromEntries(
      facts.targets.map(([uuid, missed]: [string, boolean]) => [uuid, outcome(missed)]),
    ),
  };
}

/** Before 5.3, the system does not say which card's damage it applies. The last click does. */
function watchCards(): (options: object) => Untyped {
  if (!foundry.utils.isNewerVersion("5.3.0", game.system.version) || hasMidi()) return () => {};
  let id = "";
  const note = ({ target }: Event) => {
    id = (target as Element).closest<HTMLElement>("[data-message-id]")?.dataset.messageId ?? id;
  };
  for (const type of ["click", "contextmenu"]) document.addEventListener(type, note, true);
  // A card passes a multiplier. A token's bar does not, and nor do we.
  return (options) => ("multiplier" in options ? game.messages.get(id) : undefined);
}

export const dnd5e: Adapter = {
  ...generic,
  id: "dnd5e",
  ruleSet: "srd5",
  notCreatures: ["group", "encounter"],
  temporary: `${HP}.temp`,
  stats: (actor) => ({ con_save: read(actor, "system.abilities.con.save.value") }),

  traits(actor) {
    const type = read(actor, "system.details.type.value");
    const race = actor.items.find((item) => (item.type as string) === "race");
    const dead =
      isDefeated(actor) ||
      read(actor, "system.attributes.death.failure") >= 3 ||
      ((actor.type as string) === "npc" &&
        !actor.hasPlayerOwner &&
        read(actor, `${HP}.value`) === 0);
    return Object.entries({
      // With only one of the two, the system blocks just that part when we apply it.
      "immune:poison": lists(actor, "di", "poison") && lists(actor, "ci", "poisoned"),
      "immune:disease": lists(actor, "ci", "diseased"),
      "resistant:poison": lists(actor, "dr", "poison"),
      "advantage:poison": actor.items.some((item) => HARDY.includes(read(item, "identifier"))),
      undead: type === "undead",
      construct: type === "construct",
      beast: type === "beast",
      "not-humanoid": !!type && type !== "humanoid",
      gnome: /gnome/i.test(`${race?.name} ${read(actor, "system.details.type.subtype")}`),
      dead,
    }).flatMap(([trait, has]) => (has ? [trait] : []));
  },

  health(actor) {
    const hp = read(actor, HP);
    return hp?.max ? { value: hp.value, max: hp.effectiveMax ?? hp.max } : undefined;
  },

  changeHealth(actor: Untyped, { amount, type }) {
    if (type === "undo")
      return addTo(actor, `${HP}.value`, Math.max(amount, -read(actor, `${HP}.value`)));
    // A bare number skips resistances, which is right only for healing and for types unknown here.
    const typed = amount < 0 && type in (CONFIG as Untyped).DND5E.damageTypes;
    return actor.applyDamage(typed ? [{ value: -amount, type }] : -amount);
  },

  changeMaximum: (actor, by) => addTo(actor, `${HP}.tempmax`, by),

  conditions(actor) {
    const grade = exhaustionByHand(actor);
    const plain = statusesByHand(actor).flatMap((id) => (id === "exhaustion" ? [] : [{ id }]));
    return grade > 0 ? [...plain, { id: "exhaustion", grade }] : plain;
  },

  async show(actor, marks) {
    const allowed = marks.filter(
      ({ condition }) => !condition || !lists(actor, "ci", statusFor(condition.id)?.id ?? ""),
    );
    const tired = allowed.find(({ condition }) => condition?.id === "exhaustion");
    await showAsEffects(
      actor,
      allowed.filter((mark) => mark !== tired),
    );
    await showExhaustion(actor, tired ? Number(tired.condition?.grade ?? 1) : 0);
  },

  weapon: (item: Untyped) => (item.type === "weapon" || ammunition(item) ? item.id : undefined),
  ammunition,

  doses: (item: Untyped) =>
    item.type === "consumable" && read(item, "system.type.value") === "poison"
      ? { path: "system.quantity", edition: read(item, "system.source.rules") }
      : undefined,

  attack,

  listen({ damaged, rested, used }) {
    const clickedCard = watchCards();
    hooks.on("dnd5e.applyDamage", (actor, amount, options) => {
      // The card's menu passes the first, and its tray the second.
      const message = options.originatingMessage ?? options.origin ?? clickedCard(options);
      const item = message?.getAssociatedItem?.();
      if (!item || amount < 0) return;
      damaged(actor, item, amount > 0 && cuts(actor, message.rolls));
    });
    hooks.on("midi-qol.RollComplete", ({ activity, item, hitTargets, damageList, damageRolls }) => {
      if (activity?.type !== "attack") return;
      for (const { actor } of hitTargets) {
        const dealt = damageList?.find(({ actorUuid }: Untyped) => actorUuid === actor?.uuid);
        if (!dealt) continue;
        const hurt = dealt.newHP < dealt.oldHP || dealt.newTempHP < dealt.oldTempHP;
        damaged(actor, item, hurt && cuts(actor, damageRolls));
      }
    });
    hooks.on("dnd5e.postUseActivity", ({ item }) => {
      if (item.type === "consumable") used(item, read(item, "system.source.rules"));
    });
    hooks.on("dnd5e.restCompleted", (actor, result) => result.longRest && rested(actor));
  },
};
