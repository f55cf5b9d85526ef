import { randomId } from "../../client/random-id";
import { adapter } from "../adapters";
import { tokenId } from "../documents";
import { session } from "../session";
import { Postponed } from "./postponed";

const RECENT_MESSAGES = 100;
const JUST_BEFORE = 10;
/** How long a critical miss waits for a reroll, if play does not move on first. */
const REROLL_MS = 60_000;

/** Attacks whose damage this browser has applied, each with its target. */
const settled = new Set<string>();

/**
 * The latest attack with this item, so that a reroll counts and the roll before it does not. If
 * that has had its damage, then a hit just before it, as when two bites are rolled together.
 */
function attackBehind(item: Item.Implementation, target: string): string | undefined {
  const recent = game.messages.contents.slice(-RECENT_MESSAGES).reverse();
  const [latest, ...earlier] = recent.flatMap((message, age) => {
    const attack = adapter().attack(message);
    if (!attack || attack.item !== item.id || attack.attacker.uuid !== item.actor?.uuid) return [];
    const outcome = attack.outcomes[target];
    const aimed = outcome || Object.keys(attack.outcomes).length === 0;
    return aimed ? { id: message.id as string, age, hit: outcome?.endsWith("hit") } : [];
  });
  const open = ({ id }: { id: string }) => !settled.has(id + target);
  const together = earlier.filter(({ age, hit }) => hit && age < JUST_BEFORE);
  const found = latest && [latest, ...together].find(open);
  if (found) settled.add(found.id + target);
  return found?.id;
}

/** Each browser reports what its own user does, since the systems tell no other. */
export function watchStrikes(): void {
  const { outbox } = session;
  const fumbles = new Postponed(REROLL_MS);

  Hooks.on("createChatMessage", (message, _options, userId) => {
    const attack = userId === game.user.id && adapter().attack(message);
    if (!attack) return;
    if (attack.reroll) fumbles.drop();
    fumbles.file();
    for (const [target, outcome] of Object.entries(attack.outcomes)) {
      const report = { kind: "miss", event: message.id as string, target } as const;
      if (outcome === "miss") outbox.file(report);
      // It may cost the coating, which a reroll would have saved.
      if (outcome === "critical-miss") fumbles.add(report);
    }
  });
  Hooks.on("combatTurnChange", () => fumbles.file());
  Hooks.on("updateWorldTime", () => fumbles.file());

  adapter().listen({
    damaged(actor, item, wounded) {
      const target = tokenId(actor);
      const event = attackBehind(item, target);
      if (event) outbox.file({ kind: "hit", event, target, wounded });
    },
    rested: (actor) => outbox.file({ kind: "rest", event: randomId(), token: tokenId(actor) }),
    used({ actor, name }, edition) {
      if (!actor) return;
      outbox.file({ kind: "remedy", event: randomId(), token: tokenId(actor), name, edition });
    },
  });
}
