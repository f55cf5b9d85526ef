import { hooks, read } from "../../documents";
import type { Attack, Happenings, Outcome } from "../adapter";
import { lists } from "./defences";

type Actor = Actor.Implementation;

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

export function attack(message: Untyped): Attack | undefined {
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

export function watchDamage(damaged: Happenings["damaged"]): void {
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
}
