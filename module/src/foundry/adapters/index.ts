import type { Adapter } from "./adapter";
import { dnd5e } from "./dnd5e";
import { generic } from "./generic";
import { pf2e } from "./pf2e";

const adapters = new Map([dnd5e, pf2e].map((one) => [one.id, one]));

/** What it leaves out is done by the adapter that it replaces. */
export function registerAdapter(parts: Partial<Adapter> & { id: string }): void {
  if (typeof parts?.id !== "string") throw new TypeError("An adapter needs its system's `id`.");
  adapters.set(parts.id, { ...(adapters.get(parts.id) ?? generic), ...parts });
}

export const adapter = (): Adapter => adapters.get(game.system.id) ?? generic;
