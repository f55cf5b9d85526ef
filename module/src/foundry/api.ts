import type { CommandName, Fields } from "../client/commands";
import { registerAdapter } from "./adapters";
import { tokenId } from "./documents";
import { registerPack } from "./packs";
import { openCatalog, openPanel, openTable } from "./screens/windows";
import { session } from "./session";
import { newRound } from "./watch/time";

type Actor = Actor.Implementation;

/** `game.modules.get("vtt-bridge").api`. docs/foundry-api.md describes each member. */
export const api = {
  registerAdapter,
  registerPack,
  tokenId,
  view: (actor: Actor) => session.client.token(tokenId(actor)),
  send: <Name extends CommandName>(name: Name, fields: Fields<Name>) =>
    session.client.send(name, fields),
  hit: (weapon: Item.Implementation, target: Actor) =>
    session.client.send("weapon.hit", {
      token: tokenId(weapon.actor as Actor),
      weapon: weapon.id as string,
      target: tokenId(target),
    }),
  openCatalog,
  openPanel,
  openTable,
  get client() {
    return session.client;
  },
  get busy() {
    return session.busy || newRound.waiting;
  },
};
