import { flag } from "../documents";
import type { Adapter } from "./adapter";
import { showAsEffects, statusesByHand } from "./marks";
import { numberAt, paths } from "./paths";

const WEAPON = /weapon|ammo|ammunition/i;

export const isDefeated = (actor: Actor.Implementation): boolean =>
  actor.statuses.has(CONFIG.specialStatusEffects.DEFEATED);

/** The stored number, since the one on show may include other modules' effects. */
export const addTo = (actor: Actor.Implementation, path: string, amount: number) =>
  actor.update({ [path]: (numberAt(actor._source, path) ?? numberAt(actor, path) ?? 0) + amount });

/** For any system. The GM picks its fields. */
export const generic: Adapter = {
  id: "generic",
  stats: () => ({}),
  traits: (actor) => (isDefeated(actor) ? ["dead"] : []),

  health(actor) {
    const { health, max, countsUp, also } = paths();
    const [value, top] = [numberAt(actor, health), numberAt(actor, max)];
    if (value === undefined || top === undefined) return undefined;
    return { value: countsUp ? top - value - (numberAt(actor, also) ?? 0) : value, max: top };
  },

  async changeHealth(actor, { amount, type }) {
    const { health: path, countsUp } = paths();
    const health = this.health(actor);
    if (!path || !health) return;
    const traits: string[] = flag(actor, "traits") ?? [];
    // With no system to count resistance, we do.
    const resisted = amount < 0 && traits.includes(`resistant:${type}`);
    const wanted = resisted ? Math.ceil(amount / 2) : amount;
    const room = countsUp ? (numberAt(actor, path) ?? 0) : health.max - health.value;
    const moved = Math.max(-Math.max(0, health.value), Math.min(wanted, Math.max(0, room)));
    await addTo(actor, path, countsUp ? -moved : moved);
  },

  async changeMaximum(actor, by) {
    const { max, countsUp, health } = paths();
    if (max) await addTo(actor, max, by);
    // A box that is gone is no longer a box of damage.
    if (max && countsUp && health)
      await addTo(actor, health, Math.max(by, -(numberAt(actor, health) ?? 0)));
  },

  conditions: (actor) => statusesByHand(actor).map((id) => ({ id })),
  show: showAsEffects,

  weapon(item) {
    const anyItem = !game.documentTypes.Item.some((type) => WEAPON.test(type));
    return anyItem || WEAPON.test(item.type) ? (item.id as string) : undefined;
  },
  ammunition: (item) => /ammo|ammunition/i.test(item.type),
  doses: () => undefined,
  attack: () => undefined,
  listen() {},
};
