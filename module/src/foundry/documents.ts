export const MODULE = "vtt-bridge";

/** Passed with our own writes, so that no browser takes them for a person's. */
export const OURS = { vttBridge: true } as Untyped;

export const read = (object: object, path: string): Untyped =>
  foundry.utils.getProperty(object, path);

/** Every player can read flags, so nothing secret goes in one. */
export const flag = (document: object, name: string): Untyped =>
  read(document, `flags.${MODULE}.${name}`);

/** An unlinked token's actor has its base actor's `id`. Only its UUID is its own. */
export const tokenId = (actor: Actor.Implementation): string => actor.uuid as string;

export function find<Found = Actor.Implementation>(uuid: string): Found | undefined {
  try {
    return (foundry.utils.fromUuidSync(uuid) as Untyped) ?? undefined;
  } catch {
    return undefined; // It throws for a token that has since been linked.
  }
}

/** The actor whose token id this is, if it is still there. */
export function actorOf(token: string): Actor.Implementation | undefined {
  const found = find(token);
  return found?.documentName === "Actor" && found.uuid === token ? found : undefined;
}

export const owns = (user: User.Implementation, actor: Actor.Implementation): boolean =>
  actor.testUserPermission(user, "OWNER");

/** For a command's `as`, which gives it a player's permissions and view. */
export const actingAs = (user: User.Implementation): string | undefined =>
  user.isGM ? undefined : (user.id as string);

export const userIds = (isGM: boolean): string[] =>
  game.users.filter((user) => user.isGM === isGM).map((user) => user.id as string);

/** For hooks that the types don't list: the game systems', and our own. */
export const hooks = Hooks as unknown as {
  on(name: string, listener: (...values: Untyped[]) => unknown): number;
  call(name: string, ...values: unknown[]): boolean;
  callAll(name: string, ...values: unknown[]): void;
};

export const escaped = (text: string): string => foundry.utils.escapeHTML(text);
