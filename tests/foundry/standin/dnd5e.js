import { Hooks, strict, unmodelled } from "./basics.js";
import { classes, fromUuidSync } from "./documents.js";
import { element } from "./screen.js";
import { unfinished } from "./wire.js";

const six = game.system.version >= "6";

// D5 dnd5e.mjs: the system replaces the statuses, and gives each a fixed id.
CONFIG.time.roundTime = 6;
CONFIG.statusEffects = [
  "dead",
  "poisoned",
  "diseased",
  "blinded",
  "paralyzed",
  "incapacitated",
  "unconscious",
  "exhaustion",
].map((id) => ({
  id,
  name: id,
  _id: `dnd5e${id}`.padEnd(16, "0").slice(0, 16),
}));
CONFIG.DND5E = strict("CONFIG.DND5E", {
  damageTypes: { poison: {}, psychic: {}, piercing: {}, slashing: {} },
});

// D5 utils.mjs, `simplifyBonus`: a formula with a die in it counts for nothing.
const simplified = (bonus, data) => {
  const formula = Roll.replaceFormulaData(bonus || "0", data);
  return /d\d/.test(formula) ? 0 : new Roll(formula).evaluateSync().total;
};

classes.Actor = class extends classes.Actor {
  getRollData() {
    return super.system;
  }

  // D5 documents/actor/actor.mjs and config.mjs, under the 2014 rules.
  hasConditionEffect(key) {
    if (key !== "abilitySaveDisadvantage") throw unmodelled(`the condition effect ${key}`);
    return !!this.flags.dnd5e?.legacy && this.flags.dnd5e.exhaustionLevel >= 3;
  }

  // D5 data/actor/templates/common.mjs and traits.mjs. D6 moved the bonuses.
  get system() {
    const system = super.system;
    const { abilities, attributes, traits } = system;
    const { con } = abilities;
    con.save = { roll: { mode: 0, ...con.save?.roll } };
    let bonuses = [con.bonuses.save, system.bonuses?.abilities?.save];
    if (six) {
      bonuses = [con.save.roll.bonus ?? bonuses[0], system.rolls?.ability.save.bonus ?? bonuses[1]];
      con.save.roll.bonus = bonuses[0];
      system.rolls = { ability: { save: { ...system.rolls?.ability.save, bonus: bonuses[1] } } };
      [con.bonuses, system.bonuses] = [{}, {}];
    }
    const [own, all] = bonuses.map((bonus) => simplified(bonus, system));
    con.save.value = Math.floor((con.value - 10) / 2) + own + all;
    if (this.hasConditionEffect("abilitySaveDisadvantage"))
      con.save.roll.mode = con.save.roll.mode === 1 ? 0 : -1;
    attributes.hp.effectiveMax = attributes.hp.max + attributes.hp.tempmax;
    for (const trait of Object.values(traits))
      if (trait?.value?.map) trait.value = new Set(trait.value);
    attributes.exhaustion = this.flags.dnd5e?.exhaustionLevel ?? 0;
    return system;
  }

  // D5 documents/actor/actor.mjs, `_onUpdateExhaustion`: the level on show is an effect's, which is
  // written after the update has resolved. A flag stands for that effect here.
  async update(data, options) {
    const updated = await super.update(data, options);
    const level = data["system.attributes.exhaustion"];
    if (level === undefined) return updated;
    const timer = setTimeout(() => {
      unfinished.delete(timer);
      super.update({ "flags.dnd5e.exhaustionLevel": level });
    }, 60);
    unfinished.add(timer);
    return updated;
  }

  // D5 documents/actor/actor.mjs
  async applyDamage(damages, options = {}) {
    const { traits, attributes } = this.system;
    const share = (type) => (traits.di.value.has(type) ? 0 : traits.dr.value.has(type) ? 0.5 : 1);
    const amount = Array.isArray(damages)
      ? damages.reduce((all, { value, type }) => all + Math.trunc(value * share(type)), 0)
      : damages;
    const { value, temp, effectiveMax } = attributes.hp;
    const absorbed = Math.max(0, Math.min(temp ?? 0, amount));
    await this.update({
      "system.attributes.hp.temp": temp - absorbed,
      "system.attributes.hp.value": Math.max(0, Math.min(effectiveMax, value - amount + absorbed)),
    });
    Hooks.callAll("dnd5e.applyDamage", this, amount, options);
  }
};

classes.Item = class extends classes.Item {
  get identifier() {
    return this.system.identifier ?? this.name.toLowerCase().replaceAll(" ", "-");
  }
};

classes.ChatMessage = class extends classes.ChatMessage {
  // D5 documents/chat-message.mjs
  getAssociatedItem() {
    return fromUuidSync(six ? this._source.system.item?.uuid : this.flags.dnd5e?.item?.uuid);
  }
  getAssociatedActivity() {
    const activity = this.flags.dnd5e?.activity;
    return activity && { ...activity, item: this.getAssociatedItem() };
  }
  // D6: worked out when it is read, and never stored.
  get system() {
    const { system, rolls } = this._source;
    const verdict = (target) => ({ ...target, isMiss: rolls[0].total < target.ac });
    return six ? { ...system, evaluatedTargets: system.targets.map(verdict) } : system;
  }
};

// D5 documents/activity/attack.mjs, and D6.
function message(type, item, target, rolls, ammunition) {
  const shape = six
    ? {
        type,
        system: {
          item: { uuid: item.uuid },
          ammunition,
          targets: [{ actor: target.uuid, ac: 12 }],
        },
      }
    : {
        type: "base",
        flags: {
          dnd5e: {
            roll: { type, ammunition },
            item: { uuid: item.uuid },
            targets: [{ uuid: target.uuid, ac: 12 }],
          },
        },
      };
  return classes.ChatMessage.create({ author: game.user.id, rolls, ...shape });
}

export const attack = (item, target, { outcome, ammunition }) =>
  message(
    "attack",
    item,
    target,
    [{ total: outcome === "hit" ? 15 : 5, isCritical: false, isFumble: false }],
    ammunition,
  );

// D5 applications/components/damage-application.mjs
export async function damage(item, target, value, type) {
  const origin = await message("damage", item, target, [{ total: value, options: { type } }]);
  const card = element("li", {}, document.getElementById("chat"));
  card.dataset.messageId = origin.id;
  card.click();
  card.remove();
  // The same file in release 5.2.5, and those before it, passes no message.
  const from = game.system.version < "5.3" ? {} : { origin };
  await target.applyDamage([{ value, type }], { multiplier: 1, isDelta: true, ...from });
}

// MIDI: there is only the item's card, and the damage need not pass through the system.
export async function midi(item, target, { hit, ammunition }) {
  const activity = { type: "attack", id: "strike" };
  const dnd5e = { activity, item: { uuid: item.uuid } };
  await classes.ChatMessage.create({ author: game.user.id, rolls: [], flags: { dnd5e } });
  // D5 documents/activity/attack.mjs
  await item.update({ "flags.dnd5e.last.strike": { ammunition } });
  const oldHP = target.system.attributes.hp.value;
  const dealt = { actorUuid: target.uuid, oldHP, newHP: oldHP - 4, oldTempHP: 0, newTempHP: 0 };
  if (hit) await target.update({ "system.attributes.hp.value": dealt.newHP });
  Hooks.callAll("midi-qol.RollComplete", {
    activity,
    item,
    hitTargets: new Set(hit ? [{ actor: target }] : []),
    damageList: [dealt],
    damageRolls: [{ options: { type: "piercing" } }],
  });
}

// D5 documents/activity/mixin.mjs
export async function use(item) {
  await item.update({ "system.quantity": item.system.quantity - 1 });
  Hooks.call("dnd5e.postUseActivity", { item }, {}, {});
}

export const rest = (actor) => Hooks.callAll("dnd5e.restCompleted", actor, { longRest: true }, {});
