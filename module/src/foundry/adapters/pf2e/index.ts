import { find, hooks, read } from "../../documents";
import type { Adapter } from "../adapter";
import { generic, isDefeated } from "../generic";
import { HP, hitPoints, undoHitPoints } from "../hit-points";
import { abilities, ammunition, attack, watchDamage, weapon } from "./attacks";
import { degreeTraits } from "./degrees";
import { changeMaximum, conditions, show, watchTakeovers } from "./effects";
import { stats } from "./stats";

export const pf2e: Adapter = {
  ...generic,
  id: "pf2e",
  ruleSet: "staged",
  notCreatures: ["party", "loot"],
  temporary: `${HP}.temp`,
  rerolls: "system.resources.heroPoints.value",
  stats,
  health: hitPoints,
  changeMaximum,
  conditions,
  show,
  weapon,
  ammunition,
  attack,
  abilities,

  traits(actor) {
    const own: string[] = read(actor, "system.traits.value") ?? [];
    const immunities: Untyped[] = read(actor, "system.attributes.immunities") ?? [];
    return [
      ...own.filter((trait) => ["undead", "construct", "gnome"].includes(trait)),
      ...immunities.flatMap(({ type }) =>
        /^(poison|disease|curse)$/.test(type) ? `immune:${type}` : [],
      ),
      ...degreeTraits(actor),
      ...(isDefeated(actor) || (read(actor, "isDead") && !actor.hasPlayerOwner) ? ["dead"] : []),
    ];
  },

  async changeHealth(actor: Untyped, { amount, type }) {
    if (type === "undo") return undoHitPoints(actor, amount);
    const token =
      actor.token ?? actor.getActiveTokens(true, true)[0] ?? (await actor.getTokenDocument());
    if (amount > 0 || !(type in (CONFIG as Untyped).PF2E.damageTypes)) {
      return actor.applyDamage({ damage: -amount, token, final: true });
    }
    // Only a roll carries a type. A bare number would skip resistances and weaknesses.
    const DamageRoll: Untyped = CONFIG.Dice.rolls.find(({ name }) => name === "DamageRoll");
    return actor.applyDamage({
      damage: await new DamageRoll(`${-amount}[${type}]`).evaluate(),
      token,
    });
  },

  doses: (item: Untyped) =>
    item.type === "consumable" && ["poison", "drug"].includes(item.system.category)
      ? { path: "system.quantity" }
      : undefined,

  listen({ damaged, rested, used }) {
    watchDamage(damaged);
    watchTakeovers();
    // Before the message is saved, as the last of an item is deleted straight after.
    hooks.on("preCreateChatMessage", (message) => {
      const origin = message.flags.pf2e?.origin;
      // An item that is only shown in the chat has no `sourceId` here.
      const consumed = origin?.type === "consumable" && "sourceId" in origin;
      const item = consumed && find<Item.Implementation>(origin.uuid);
      if (item) used(item);
    });
    hooks.on("pf2e.restForTheNight", rested);
  },

  timeOfDay() {
    const { hour, minute, second } = (game as Untyped).pf2e.worldClock.worldTime;
    return 3600 * hour + 60 * minute + second;
  },
};
