import { read } from "../../documents";

type Actor = Actor.Implementation;

/** `di` lists damage immunities, `dr` resistances and `ci` condition immunities. */
export const lists = (actor: Actor, trait: string, id: string): boolean =>
  read(actor, `system.traits.${trait}.value`)?.has(id) ?? false;
