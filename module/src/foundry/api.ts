import type { CommandName, Fields } from "../client/commands";
import { registerAdapter } from "./adapters";
import { tokenId } from "./documents";
import { registerPack } from "./packs";
import { openCatalog, openPanel, openTable } from "./screens/windows";
import { session } from "./session";
import { introduce } from "./sheets";

type Actor = Actor.Implementation;

function idOf(actor: Actor): string {
  void introduce(actor);
  return tokenId(actor);
}

/** `game.modules.get("vtt-bridge").api`. docs/foundry-api.md describes each member. */
export const api = {
  registerAdapter,
  registerPack,
  tokenId: idOf,
  view: (actor: Actor) => session.client.token(tokenId(actor)),
  send: <Name extends CommandName>(name: Name, fields: Fields<Name>) =>
    session.client.send(name, fields),
  hit: (weapon: Item.Implementation, target: Actor) =>
    session.client.send("weapon.hit", {
      token: idOf(weapon.actor as Actor),
      weapon: weapon.id as string,
      target: idOf(target),
    }),
  openCatalog,
  openPanel,
  openTable,
  get client() {
    return session.client;
  },
  /** Something of this browser's has not landed yet. */
  get busy() {
    return session.waiting > 0 || !!session.writer?.busy;
  },
};
