// biome-ignore-all lint/complexity/noThisInStatic: `this` is the subclass, as in Foundry
import { Hooks, strict, unmodelled } from "./basics.js";
import { classes, fromUuidSync } from "./documents.js";

const VALUED = ["clumsy", "enfeebled", "sickened", "drained", "frightened", "stupefied", "slowed"];
const PLAIN = ["fatigued", "blinded", "paralyzed", "unconscious"];
/** The saves that each condition penalises. */
const PENALISES = {
  sickened: /./,
  frightened: /./,
  fatigued: /./,
  drained: /fortitude/,
  clumsy: /reflex/,
};

CONFIG.time.roundTime = 6;
CONFIG.PF2E = strict("CONFIG.PF2E", { damageTypes: { poison: "", mental: "", piercing: "" } });

// PF system/damage/roll.ts
class DamageRoll {
  constructor(formula) {
    [, this.amount, this.type] = formula.match(/^(\d+)\[(\w+)\]$/);
  }
  async evaluate() {
    return Object.assign(this, { total: Number(this.amount) });
  }
}
CONFIG.Dice.rolls.push(DamageRoll);

// PF actor/base.ts and active-effect.ts
classes.ActiveEffect.refuses = ({ statuses }) => !statuses?.includes("dead");

classes.Item = class extends classes.Item {
  get slug() {
    return this.system.slug;
  }
  get value() {
    return this.system.value.value;
  }
  // PF rules/rule-element/lose-hit-points.ts: all of it when made, and the rise when changed.
  static async create(data, options) {
    const item = await super.create(data, options);
    await item.drain(0);
    return item;
  }
  async update(data, options) {
    const before = this.slug === "drained" && this.value;
    await super.update(data, options);
    await this.drain(before);
  }
  async drain(before) {
    if (this.slug !== "drained" || this.value <= before) return;
    const { attributes, details } = this.actor.system;
    const lost = details.level.value * (this.value - before);
    await this.actor.update({ "system.attributes.hp.value": attributes.hp.value - lost });
  }
};

// MOD (foundry-helpers): the conditions' compendium items, by slug.
const template = (slug) => ({
  _id: slug,
  type: "condition",
  name: slug,
  system: {
    slug,
    value: { isValued: VALUED.includes(slug), value: VALUED.includes(slug) ? 1 : null },
  },
});
game.pf2e = strict("game.pf2e", {
  ConditionManager: strict("ConditionManager", {
    conditions: new Map(
      [...VALUED, ...PLAIN].map((slug) => [slug, new classes.Item(template(slug))]),
    ),
  }),
  // PF apps/world-clock: its time 0 is when the world was made, here at 09:00.
  worldClock: {
    get worldTime() {
      const date = new Date(1000 * (game.time.worldTime + 9 * 3600));
      return {
        hour: date.getUTCHours(),
        minute: date.getUTCMinutes(),
        second: date.getUTCSeconds(),
      };
    },
  },
});

// PF system/statistic/statistic.ts and actor/modifiers.ts: every modifier is listed. Of those whose
// predicate holds, the best bonus and the worst penalty of each type are enabled.
function statistic(base, all, options = []) {
  const taken = new Set();
  const modifiers = all
    .toSorted((a, b) => Math.abs(b.modifier) - Math.abs(a.modifier))
    .map(({ predicate = [], ...one }) => {
      const slot = `${one.type} ${one.modifier < 0}`;
      const enabled = predicate.every((term) => options.includes(term)) && !taken.has(slot);
      if (enabled) taken.add(slot);
      return { ...one, predicate, enabled };
    });
  return {
    mod: modifiers.reduce((sum, { enabled, modifier }) => sum + (enabled ? modifier : 0), base),
    check: { modifiers },
    withRollOptions: ({ extraRollOptions }) => statistic(base, all, extraRollOptions),
  };
}

classes.Actor = class extends classes.Actor {
  get conditions() {
    return this.items.filter(({ type }) => type === "condition");
  }
  // PF rules/rule-element/flat-modifier.ts
  get system() {
    const system = super.system;
    for (const { key, selector, value } of this.items.contents.flatMap(
      (item) => item.system.rules ?? [],
    )) {
      if (key === "FlatModifier" && selector === "hp") system.attributes.hp.max += value;
    }
    return system;
  }
  get isDead() {
    return this.system.attributes.hp.value === 0;
  }
  get saves() {
    const rules = this.items.contents.flatMap((item) => item.system.rules ?? []);
    const save = ([name, { value }]) => {
      const penalties = this.conditions
        .filter(({ slug }) => PENALISES[slug]?.test(name))
        .map(({ slug, value }) => ({ slug, type: "status", modifier: -(value ?? 1) }));
      const flat = rules
        .filter(
          ({ key, selector }) =>
            key === "FlatModifier" && [name, "saving-throw"].includes(selector),
        )
        .map(({ value, ...rule }) => ({ slug: "rule", ...rule, modifier: value }));
      const made = statistic(value, [...penalties, ...flat]);
      made.check.domains = [name, "saving-throw", "all"];
      return [name, made];
    };
    return Object.fromEntries(Object.entries(this.system.saves).map(save));
  }
  // PF rules/rule-element/adjust-degree-of-success.ts
  get synthetics() {
    const amounts = { "one-degree-better": 1, "to-critical-success": "criticalSuccess" };
    const degreeOfSuccessAdjustments = {};
    for (const rule of this.items.contents.flatMap((item) => item.system.rules ?? [])) {
      if (rule.key !== "AdjustDegreeOfSuccess") continue;
      const degrees = Object.entries(rule.adjustment);
      degreeOfSuccessAdjustments[rule.selector] ??= [];
      degreeOfSuccessAdjustments[rule.selector].push({
        adjustments: Object.fromEntries(degrees.map(([of, to]) => [of, { amount: amounts[to] }])),
        predicate: { test: (options) => (rule.predicate ?? []).every((term) => options.has(term)) },
      });
    }
    return { degreeOfSuccessAdjustments };
  }
  getRollOptions() {
    return [`self:level:${this.system.details.level.value}`];
  }
  async getTokenDocument() {
    return new classes.Token({ actorId: this.id, actorLink: true });
  }

  // PF actor/base.ts
  async applyDamage({ damage, token, item }) {
    if (token?.documentName !== "Token") throw unmodelled("applyDamage without a TokenDocument");
    const { hp, immunities = [], resistances = [] } = this.system.attributes;
    const matches = ({ type }) => type === damage.type;
    const typed = () =>
      immunities.some(matches)
        ? 0
        : Math.max(0, damage.total - (resistances.find(matches)?.value ?? 0));
    const amount = typeof damage === "number" ? damage : typed();
    const absorbed = Math.max(0, Math.min(hp.temp, amount));
    const value = Math.max(0, Math.min(hp.max, hp.value - amount + absorbed));
    if (amount) await this.update({ "system.attributes.hp": { value, temp: hp.temp - absorbed } });
    const updates = [{ path: "system.attributes.hp.value", value: hp.value - value }];
    const appliedDamage = amount ? { uuid: this.uuid, isHealing: amount < 0, updates } : null;
    const pf2e = {
      appliedDamage,
      context: { type: "damage-taken", options: [] },
      origin: item && { uuid: item.uuid },
    };
    await classes.ChatMessage.create({
      author: game.user.id,
      speaker: { uuid: this.uuid },
      flags: { pf2e },
    });
  }
};

// PF chat-message/document.ts
classes.ChatMessage = class extends classes.ChatMessage {
  get item() {
    return fromUuidSync(this.flags.pf2e?.origin?.uuid);
  }
  get actor() {
    return fromUuidSync(this.speaker?.uuid);
  }
};

// MOD (pf2e-toolbelt, xdy-pf2e-workbench): an attack's context.
export function attack(item, target, { outcome, reroll }) {
  const degree = { hit: "success", miss: "failure", "critical-miss": "criticalFailure" }[outcome];
  const token = target.getActiveTokens()[0].uuid;
  const context = { type: "attack-roll", outcome: degree, isReroll: !!reroll, target: { token } };
  return classes.ChatMessage.create({
    author: game.user.id,
    flags: { pf2e: { context, origin: { uuid: item.uuid } } },
  });
}

export async function damage(item, target, value, type) {
  const roll = await new DamageRoll(`${value}[${type}]`).evaluate();
  await target.applyDamage({ damage: roll, token: target.getActiveTokens()[0], item });
}

// PF item/consumable/document.ts
export function use(item) {
  const origin = { sourceId: null, uuid: item.uuid, type: item.type };
  classes.ChatMessage.create({ author: game.user.id, flags: { pf2e: { origin } } });
  return item.delete();
}

// PF scripts/macros/rest-for-the-night.ts
export const rest = (actor) => Hooks.callAll("pf2e.restForTheNight", actor);
