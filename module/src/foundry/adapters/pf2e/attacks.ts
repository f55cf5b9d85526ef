import { find, hooks, read } from "../../documents";
import type { Attack, Happenings, Outcome } from "../adapter";

const OUTCOMES: Record<string, Outcome> = {
  criticalSuccess: "critical-hit",
  success: "hit",
  failure: "miss",
  criticalFailure: "critical-miss",
};

export function weapon(item: Untyped): string | undefined {
  // A creature's Strike is an item of its own, which may stand for a weapon that it carries.
  const linked = read(item, "flags.pf2e.linkedWeapon");
  if (item.type === "melee") return item.actor?.items.has(linked) ? linked : item.id;
  return item.type === "weapon" || ammunition(item) ? item.id : undefined;
}

export const ammunition = (item: Untyped) =>
  item.type === "ammo" || read(item, "system.category") === "ammo";

export function attack(message: Untyped): Attack | undefined {
  const context = message.flags.pf2e?.context;
  const item = context?.type === "attack-roll" && message.item;
  if (!item?.actor) return undefined;
  const target = find<TokenDocument.Implementation>(context.target?.token)?.actor;
  const outcome = OUTCOMES[context.outcome];
  return {
    attacker: item.actor,
    item: item.id,
    weapons: [read(item, "ammo.id"), weapon(item) ?? item.id].filter(Boolean),
    outcomes: target && outcome ? { [target.uuid as string]: outcome } : {},
    reroll: !!context.isReroll,
  };
}

export function abilities(strike: Item.Implementation): Item.Implementation[] {
  // A Strike lists each by its slug or, if it has none, by one made from its name.
  const letters = (text: string) => text.toLowerCase().replace(/[^\p{L}\p{N}]/gu, "");
  const listed: string[] = (read(strike, "system.attackEffects.value") ?? []).map(letters);
  const isListed = (item: Untyped) =>
    item.type === "action" && listed.includes(letters(item.slug ?? item.name));
  return strike.actor?.items.filter(isListed) ?? [];
}

function cuts(item: Untyped, options: string[]): boolean {
  const rolled = options.flatMap((option) => option.match(/^item:damage:type:(.+)/)?.[1] ?? []);
  const listed = Object.values<Untyped>(item.system.damageRolls ?? [item.system.damage]);
  const types = rolled.length > 0 ? rolled : listed.map((damage) => damage?.damageType);
  return types.some((type) => type === "piercing" || type === "slashing");
}

export function watchDamage(damaged: Happenings["damaged"]): void {
  hooks.on("createChatMessage", (message, _options, userId) => {
    const { context, origin, appliedDamage } = message.flags.pf2e ?? {};
    if (userId !== game.user.id || context?.type !== "damage-taken") return;
    const item = message.item ?? find(origin?.uuid);
    if (!item || !message.actor || appliedDamage?.isHealing) return;
    const hurt = appliedDamage?.updates.length > 0;
    damaged(message.actor, item, hurt && cuts(item, context.options ?? []));
  });
}
