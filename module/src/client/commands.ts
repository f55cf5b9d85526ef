import type { Accepted, Commands, Refused } from "./protocol";

export type CommandName = keyof Commands;

type WithoutId<Payload> = Payload extends unknown ? Omit<Payload, "id"> : never;

/** What a caller gives. The connection adds the command's id. */
export type Fields<Name extends CommandName> = WithoutId<Commands[Name]["payload"]>;

export type Success<Name extends CommandName> = Accepted & Commands[Name]["reply"];

export type Answer<Name extends CommandName> = Success<Name> | Refused;
