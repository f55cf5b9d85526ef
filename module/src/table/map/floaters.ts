import type { GameEvent } from "../../client/protocol";

/** A number that rises from a token. */
export interface Floater {
  token: string;
  amount: number;
}

function healthChange(event: GameEvent): number {
  if (event.kind === "damage") return -event.amount;
  if (event.kind === "summary") return -event.damage;
  return event.kind === "healed" ? (event.amount ?? 0) : 0;
}

/** One for each token's damage in an update, and one for its healing. */
export function floatersFor(events: GameEvent[]): Floater[] {
  const floaters = new Map<string, Floater>();
  for (const event of events) {
    const amount = healthChange(event);
    if (!amount || !("token" in event)) continue;
    const key = `${Math.sign(amount)} ${event.token}`;
    floaters.set(key, { token: event.token, amount: amount + (floaters.get(key)?.amount ?? 0) });
  }
  return [...floaters.values()];
}
