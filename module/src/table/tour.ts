import type { Client } from "../client/client";
import type { TokenView } from "../client/protocol";

/** The entry that the sample scene's first steps use. */
export const VENOM = "recovery/rattlesnake";

export interface Step {
  id: "coat" | "strike" | "resisted" | "recovered" | "wait" | "poisoned" | "done";
  /** The token that the step speaks of. */
  name?: string;
  /** The save that beat the venom, by its command and its token. */
  resisted?: { seq: number; token: string };
}

const bite = (token: TokenView) => token.afflictions?.find(({ entry }) => entry === VENOM);

/** How far the GM has got. It is read from the table, so it follows an undo or a reload too. */
export function tourStep({ tokens, history, time }: Client): Step {
  const victim = tokens.find(bite);
  if (victim) return { id: bite(victim)?.shown ? "poisoned" : "wait", name: victim.name };
  const armed = tokens.find(({ weapons }) => weapons?.some((one) => one.coating?.entry === VENOM));
  if (armed) return { id: "strike", name: armed.name };
  const last = history.lastCommand;
  const [save, another] = last?.events.filter((event) => event.kind === "save") ?? [];
  if (last && !another && save?.entry === VENOM && save.outcome.endsWith("success")) {
    const id = save.purpose === "exposure" ? "resisted" : "recovered";
    return { id, name: save.name, resisted: { seq: last.seq, token: save.token } };
  }
  return { id: time > 0 ? "done" : "coat" };
}
