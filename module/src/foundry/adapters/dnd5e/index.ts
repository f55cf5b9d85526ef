import { hooks, read } from "../../documents";
import type { Adapter } from "../adapter";
import { addTo, generic, isDefeated } from "../generic";
import { HP, hitPoints, undoHitPoints } from "../hit-points";
import { showAsEffects, statusesByHand, statusFor } from "../marks";
import { attack, watchDamage } from "./attacks";
import { lists } from "./defences";
import { exhaustionByHand, showExhaustion } from "./exhaustion";
import { constitutionSave, diceTraits, rollMode } from "./save";

/** These give advantage against poison in their text alone, with no effect to read. */
const HARDY = ["dwarven-resilience", "stout-resilience"];

const ammunition = (item: object) => read(item, "system.type.value") === "ammo";

export const dnd5e: Adapter = {
  ...generic,
  id: "dnd5e",
  ruleSet: "srd5",
  notCreatures: ["group", "encounter"],
  temporary: `${HP}.temp`,
  stats: (actor) => ({ con_save: constitutionSave(actor) }),

  traits(actor) {
    const type = read(actor, "system.details.type.value");
    const race = actor.items.find((item) => (item.type as string) === "race");
    const hardy = actor.items.some((item) => HARDY.includes(read(item, "identifier")));
    const { advantage, disadvantage } = rollMode(actor);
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
      "resistant:poison": lists(actor, "dr", "poison") || lists(actor, "dr", "ALL"),
      "advantage:poison": advantage || hardy,
      "advantage:disease": advantage,
      "disadvantage:poison": disadvantage,
      "disadvantage:disease": disadvantage,
      undead: type === "undead",
      construct: type === "construct",
      beast: type === "beast",
      "not-humanoid": !!type && type !== "humanoid",
      gnome: /gnome/i.test(`${race?.name} ${read(actor, "system.details.type.subtype")}`),
      dead,
    })
      .flatMap(([trait, has]) => (has ? [trait] : []))
      .concat(diceTraits(actor));
  },

  health: hitPoints,

  changeHealth(actor: Untyped, { amount, type }) {
    if (type === "undo") return undoHitPoints(actor, amount);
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
    watchDamage(damaged);
    hooks.on("dnd5e.postUseActivity", ({ item }) => {
      if (item.type === "consumable") used(item, read(item, "system.source.rules"));
    });
    hooks.on("dnd5e.restCompleted", (actor, result) => result.longRest && rested(actor));
  },
};
