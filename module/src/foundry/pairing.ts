import type { Address } from "../client/connection";
import { MODULE } from "./documents";

/** A client setting is shared by every world and login in the browser, so each has its own. */
export type Pairings = Record<string, Address>;

export const seat = (): string => `${game.world.id}/${game.user.id}`;

export function readLink(text: string): Address | undefined {
  const link = URL.canParse(text.trim()) ? new URL(text.trim()) : undefined;
  const table = link?.searchParams.get("table");
  const key = new URLSearchParams(link?.hash.slice(1)).get("key");
  if (link && /^https?:$/.test(link.protocol) && table && key) {
    return { url: link.origin, table, key };
  }
}

/** The world names its table, or two GMs with different links would both write to it. */
export function pairing(): Address | undefined {
  const address = game.settings.get(MODULE, "pairings")[seat()];
  const agreed = address?.table === game.settings.get(MODULE, "table");
  return game.user.isGM && agreed ? address : undefined;
}

let reloading = false;

/** Once, since a second call would abort the first. */
export function reload(): void {
  if (!reloading) location.reload();
  reloading = true;
}

export async function pair(address: Address): Promise<void> {
  const others = game.settings.get(MODULE, "pairings");
  await game.settings.set(MODULE, "pairings", { ...others, [seat()]: address });
  await game.settings.set(MODULE, "table", address.table);
  reload();
}
