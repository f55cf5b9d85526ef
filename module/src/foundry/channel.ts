import type { Reply, Update } from "../client/protocol";
import type { Queued } from "../client/queue";
import { randomId } from "../client/random-id";
import { MODULE } from "./documents";
import type { Filed } from "./reports";

/** What browsers tell each other over Foundry's socket. */
interface Messages {
  /** Asks the writer to say `here`, which it does once the table is in step. */
  who: object;
  here: object;
  gone: object;
  /** A new writer asks for the reports that were kept while there was none. */
  handover: object;
  /** Another GM asks the writer to catch up, and to sync these actors. */
  "catch-up": { ticket: string; tokens: string[] };
  "caught-up": { ticket: string };
  request: Queued;
  reply: { id: string; reply: Reply };
  update: { update: Update };
  report: Omit<Filed, "at"> & { age: number };
  landed: { id: string; refusal?: string };
  ping: { call: string };
  pong: { call: string; from: string };
}

const FROM_ANYONE: (keyof Messages)[] = ["who", "request", "report", "pong"];
const EVENT = `module.${MODULE}`;
/** One user may have two tabs open. */
const TAB = randomId();

export function tell<Type extends keyof Messages>(type: Type, body: Messages[Type], to?: string[]) {
  if (to?.length === 0) return;
  const message = { type, body, tab: TAB };
  if (to) game.socket?.emit(EVENT, message, { recipients: to });
  else game.socket?.emit(EVENT, message);
}

/** Foundry's server adds the sender's id, so that alone can be believed. */
export function hear<Type extends keyof Messages>(
  type: Type,
  listener: (body: Messages[Type], sender: User.Implementation, tab: string) => unknown,
): void {
  game.socket?.on(EVENT, (message: Untyped, senderId: string) => {
    if (message?.type !== type || !message.body || message.tab === TAB) return;
    const sender = game.users.get(senderId);
    if (sender && (sender.isGM || FROM_ANYONE.includes(type))) {
      listener(message.body, sender, message.tab);
    }
  });
}
