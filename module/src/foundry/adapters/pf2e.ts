import type { Catalog } from "../../client/catalog";
import { t } from "../../ui/text/language";
import { find, flag, hooks, MODULE, OURS, read } from "../documents";
import type { Adapter, Mark, Outcome } from "./adapter";
import { addTo, generic, isDefeated } from "./generic";
import { isMark, namesFor, reconcile, signature } from "./marks";

type Actor = Actor.Implementation;

const HP = "system.attributes.hp";
const OUTCOMES: Record<string, Outcome> = {
  criticalSuccess: "critical-hit",
  success: "hit",
  failure: "miss",
  criticalFailure: "critical-miss",
};

const system = () => (game as Untyped).pf2e;

/** The server adds the conditions' penalties itself, on the day that each save is made. */
function beforeConditions(statistic: Untyped, catalog: Catalog): number | undefined {
  return statistic?.check.modifiers
    .filter(({ enabled, slug }: Untyped) => enabled && catalog.conditions.has(slug))
    .reduce((total: number, { modifier }: Untyped) => total - modifier, statistic.mod);
}

/** The system refuses ActiveEffects, so what is not one of its conditions is an effect item. */
const effect = (name: string, img: string, description: string, rules: object[]) => ({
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
  const { conditions } = system().ConditionManager;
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

function cuts(item: Untyped, options: string[]): boolean {
  const rolled = options.flatMap((option) => option.match(/^item:damage:type:(.+)/)?.[1] ?? []);
  const listed = Object.values<Untyped>(item.system.damageRolls ?? [item.system.damage]);
  const types = rolled.length > 0 ? rolled : listed.map((damage) => damage?.damageType);
  return types.some((type) => type === "piercing" || type === "slashing");
}

export const pf2e: Adapter = {
  ...generic,
  id: "pf2e",
  ruleSet: "staged",
  notCreatures: ["party", "loot"],
  temporary: `${HP}.temp`,
  rerolls: "system.resources.heroPoints.value",

  stats: (actor, catalog) => ({
    fortitude: beforeConditions(read(actor, "saves.fortitude"), catalog),
    reflex: beforeConditions(read(actor, "saves.reflex"), catalog),
    will: beforeConditions(read(actor, "saves.will"), catalog),
    medicine: beforeConditions(read(actor, "skills.medicine"), catalog),
    level: read(actor, "system.details.level.value"),
  }),

  traits(actor) {
    const own: string[] = read(actor, "system.traits.value") ?? [];
    const immunities: Untyped[] = read(actor, "system.attributes.immunities") ?? [];
    return [
      ...own.filter((trait) => ["undead", "construct", "gnome"].includes(trait)),
      ...immunities.flatMap(({ type }) =>
        /^(poison|disease|curse)$/.test(type) ? `immune:${type}` : [],
      ),
      ...(isDefeated(actor) || (read(actor, "isDead") && !actor.hasPlayerOwner) ? ["dead"] : []),
    ];
  },

  health(actor) {
    const hp = read(actor, HP);
    return hp?.max ? { value: hp.value, max: hp.max } : undefined;
  },

  async changeHealth(actor: Untyped, { amount, type }) {
    if (type === "undo")
      return addTo(actor, `${HP}.value`, Math.max(amount, -read(actor, `${HP}.value`)));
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

  async changeMaximum(actor, by) {
    const old = actor.items.find((item) => flag(item, "maximum"));
    const value = by + (old ? flag(old, "maximum") : 0);
    if (old) await actor.deleteEmbeddedDocuments("Item", [old.id as string], { ...OURS });
    const rules = [{ key: "FlatModifier", selector: "hp", value }];
    const data = effect(t("foundry.lost-health"), "icons/svg/degen.svg", "", rules);
    const flags = { [MODULE]: { maximum: value } };
    if (value) await actor.createEmbeddedDocuments("Item", [{ ...data, flags } as Untyped]);
  },

  conditions(actor) {
    const theirs = read(actor, "conditions").filter((item: Untyped) => !comesFromUs(actor, item));
    return theirs.map(({ slug, value }: Untyped) => ({ id: slug, grade: value ?? undefined }));
  },

  async show(actor, marks) {
    const immune = (id: string) =>
      read(actor, "system.attributes.immunities")?.some(
        ({ type }: Untyped) =>
          namesFor(id).includes(type) && type !== "poison" && type !== "disease",
      );
    const allowed = marks.filter(({ condition }) => !condition || !immune(condition.id));
    await regrade(actor, allowed);
    await reconcile(actor, "Item", allowed, itemFor);
  },

  weapon(item: Untyped) {
    // A creature's Strike is an item of its own, which may stand for a weapon that it carries.
    const linked = read(item, "flags.pf2e.linkedWeapon");
    if (item.type === "melee") return item.actor?.items.has(linked) ? linked : item.id;
    return item.type === "weapon" || this.ammunition(item) ? item.id : undefined;
  },

  ammunition: (item: Untyped) => item.type === "ammo" || read(item, "system.category") === "ammo",

  doses: (item: Untyped) =>
    item.type === "consumable" && ["poison", "drug"].includes(item.system.category)
      ? { path: "system.quantity" }
      : undefined,

  attack(message: Untyped) {
    const context = message.flags.pf2e?.context;
    const item = context?.type === "attack-roll" && message.item;
    if (!item?.actor) return undefined;
    const target = find<TokenDocument.Implementation>(context.target?.token)?.actor;
    const outcome = OUTCOMES[context.outcome];
    return {
      attacker: item.actor,
      item: item.id,
      weapons: [read(item, "ammo.id"), this.weapon(item) ?? item.id].filter(Boolean),
      outcomes: target && outcome ? { [target.uuid as string]: outcome } : {},
      reroll: !!context.isReroll,
    };
  },

  abilities(strike) {
    // A Strike lists each by its slug or, if it has none, by one made from its name.
    const letters = (text: string) => text.toLowerCase().replace(/[^\p{L}\p{N}]/gu, "");
    const listed: string[] = (read(strike, "system.attackEffects.value") ?? []).map(letters);
    const isListed = (item: Untyped) =>
      item.type === "action" && listed.includes(letters(item.slug ?? item.name));
    return strike.actor?.items.filter(isListed) ?? [];
  },

  listen({ damaged, rested, used }) {
    hooks.on("createChatMessage", (message, _options, userId) => {
      const { context, origin, appliedDamage } = message.flags.pf2e ?? {};
      if (userId !== game.user.id || context?.type !== "damage-taken") return;
      const item = message.item ?? find(origin?.uuid);
      if (!item || !message.actor || appliedDamage?.isHealing) return;
      const hurt = appliedDamage?.updates.length > 0;
      damaged(message.actor, item, hurt && cuts(item, context.options ?? []));
    });
    // Before the message is saved, as the last of an item is deleted straight after.
    hooks.on("preCreateChatMessage", (message) => {
      const origin = message.flags.pf2e?.origin;
      // An item that is only shown in the chat has no `sourceId` here.
      const consumed = origin?.type === "consumable" && "sourceId" in origin;
      const item = consumed && find<Item.Implementation>(origin.uuid);
      if (item) used(item);
    });
    hooks.on("pf2e.restForTheNight", rested);
    // A GM who changes the value of one of our conditions takes it over.
    hooks.on("preUpdateItem", (item, changes, options) => {
      const byHand = game.user.isGM && !options.vttBridge;
      if (byHand && isMark(item) && read(changes, "system.value.value") !== undefined) {
        foundry.utils.setProperty(changes, `flags.${MODULE}.mark`, null);
      }
    });
  },

  timeOfDay() {
    const { hour, minute, second } = system().worldClock.worldTime;
    return 3600 * hour + 60 * minute + second;
  },
};
