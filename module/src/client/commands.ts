import type { Accepted, Commands, Refused } from "./protocol";

export type CommandName = keyof Commands;

/** `Omit`, for each member of a union. */
export type Without<Union, Key extends string> = Union extends unknown ? Omit<Union, Key> : never;

/** What a caller gives. The connection adds the command's id. */
export type Fields<Name extends CommandName> = Without<Commands[Name]["payload"], "id">;

export type Success<Name extends CommandName> = Accepted & Commands[Name]["reply"];

export type Answer<Name extends CommandName> = Success<Name> | Refused;
