import { Observable } from "../client/observable";
import { randomId } from "../client/random-id";
import { hear, tell } from "./channel";
import { pause, until } from "./waiting";

/** A user whose page is still loading counts as present, and never hears the call. */
const PATIENCE_MS = 5000;

interface Answer {
  /** Who it says it is from, and who Foundry says. */
  from: string;
  sender: string;
}

const calls = new Map<string, Answer[]>();
const news = new Observable();

export const othersPresent = (): string[] =>
  game.users.filter((user) => user.active && !user.isSelf).map(({ id }) => id as string);

export function answerRollCalls(): void {
  hear("ping", ({ call }, sender) =>
    tell("pong", { call, from: game.user.id as string }, [sender.id as string]),
  );
  hear("pong", ({ call, from }, sender) => {
    calls.get(call)?.push({ from, sender: sender.id as string });
    news.notify();
  });
  Hooks.on("userConnected", () => news.notify());
}

/**
 * Messages keep their order, so whoever answers has dealt with all that we sent before, and we have
 * all that they sent. An answer from someone who was not called counts until `linger` is over.
 */
export async function rollCall(to = othersPresent(), linger?: () => Promise<unknown>) {
  const [call, answers] = [randomId(), [] as Answer[]];
  calls.set(call, answers);
  tell("ping", { call }, to);
  const done = (user: string) =>
    !calls.has(call) ||
    !game.users.get(user)?.active ||
    answers.some(({ sender }) => sender === user);
  await Promise.race([until(news, () => to.every(done)), pause(PATIENCE_MS)]);
  await linger?.();
  calls.delete(call);
  return answers;
}
