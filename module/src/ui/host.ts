import type { Client } from "../client/client";

/** What only a host's map can do. The panels offer each action once the host has set it here. */
export const host: {
  /** Lets the user say where a gas goes. With `by`, that token throws a dose that it holds. */
  placeCloud?(client: Client, gas: { affliction: string; by?: string }): void;
  /** The tokens within so many squares of one, where the server does not know positions. */
  near?(token: string, squares: number): Promise<string[]>;
  /** How to give tokens a stat that they lack. */
  missingStat?: string;
  /** What to call a player, where the host knows them by an id. */
  playerName(user: string): string;
} = { playerName: (user) => user };
