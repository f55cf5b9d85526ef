import { randomId } from "../../client/random-id";
import { adapter } from "../adapters";
import type { Attack } from "../adapters/adapter";
import { tokenId } from "../documents";
import type { Report } from "../reports";
import { session } from "../session";

const RECENT_MESSAGES = 100;
/** How long a critical miss waits for a reroll, if play does not move on first. */
const REROLL_MS = 60_000;

/** The latest attack with this item, so that a reroll counts and the roll before it does not. */
function attackBehind(item: Item.Implementation, target: string): string | undefined {
  const fits = (attack?: Attack) =>
    attack?.item === item.id &&
    attack.attacker.uuid === item.actor?.uuid &&
    (target in attack.outcomes || Object.keys(attack.outcomes).length === 0);
  const recent = game.messages.contents.slice(-RECENT_MESSAGES);
  return recent.findLast((message) => fits(adapter().attack(message)))?.id ?? undefined;
}

/** Each browser reports what its own user does, since the systems tell no other. */
export function watchStrikes(): void {
  const { outbox } = session;
  let fumbles: Report[] = [];
  let timer: number | undefined;
  const settle = () => {
    clearTimeout(timer);
    for (const report of fumbles.splice(0)) outbox.file(report);
  };

  Hooks.on("createChatMessage", (message, _options, userId) => {
    const attack = userId === game.user.id && adapter().attack(message);
    if (!attack) return;
    if (attack.reroll) fumbles = [];
    settle();
    for (const [target, outcome] of Object.entries(attack.outcomes)) {
      const report = { kind: "miss", event: message.id as string, target } as const;
      if (outcome === "miss") outbox.file(report);
      // It may cost the coating, which a reroll would have saved.
      if (outcome === "critical-miss") fumbles.push(report);
    }
    timer = window.setTimeout(settle, REROLL_MS);
  });
  Hooks.on("combatTurnChange", settle);
  Hooks.on("updateWorldTime", settle);
  addEventListener("pagehide", settle);

  adapter().listen({
    damaged(actor, item, wounded) {
      const target = tokenId(actor);
      const event = attackBehind(item, target);
      if (event) outbox.file({ kind: "hit", event, target, wounded });
    },
    rested: (actor) => outbox.file({ kind: "rest", event: randomId(), token: tokenId(actor) }),
  });
}
