import type { Catalog } from "../client/catalog";
import type { Condition, Sheet } from "../client/protocol";
import { adapter } from "./adapters";
import { mappedStats } from "./adapters/paths";
import { flag, hooks, MODULE, owns, tokenId } from "./documents";

type Actor = Actor.Implementation;

const tokensOn = (wanted: (user: User.Implementation) => boolean) => {
  const viewed = game.users.filter((user) => user.active && wanted(user)).map((u) => u.viewedScene);
  return game.scenes
    .filter((scene) => scene.active || viewed.includes(scene.id))
    .flatMap((scene) => scene.tokens.contents);
};

/** The actors that someone may be about to use. Others are synced when they are first used. */
export const inPlay = (): Actor[] =>
  [
    ...game.actors.filter((actor) => actor.hasPlayerOwner),
    ...tokensOn(() => true).flatMap((token) => token.actor ?? []),
  ].filter(({ type }) => !adapter().notCreatures?.includes(type));

/** By token id: the name on a token that players can see. */
export const onShow = (): Map<string, string> =>
  new Map(
    tokensOn((user) => !user.isGM).flatMap(({ actor, hidden, name }) =>
      actor && !hidden ? [[tokenId(actor), name] as const] : [],
    ),
  );

/** A copied actor and an unlinked token inherit flags, so the stamp says whose count it is. */
export const stamp = (actor: Actor, change: number | "") =>
  `${game.settings.get(MODULE, "table")}/${actor.uuid}#${change}`;

export function applied(actor: Actor): number {
  const [held, prefix] = [String(flag(actor, "applied")), stamp(actor, "")];
  return held.startsWith(prefix)
    ? Math.max(0, Number.parseInt(held.slice(prefix.length), 10) || 0)
    : 0;
}

function knownTo(catalog: Catalog, { id, grade }: Condition): Condition[] {
  const entry = catalog.conditions.get(id);
  if (!entry) return [];
  if (grade === undefined || !entry.grades) return [{ id }];
  return [{ id, grade: entry.grades.includes(grade) ? grade : entry.grades.at(-1) }];
}

const short = (name: string) => name.trim().slice(0, 100) || "?";

/** What the server is told of an actor: its own numbers, without anything that we added. */
export function sheetOf(actor: Actor, catalog: Catalog, shown = onShow()): Sheet {
  const system = adapter();
  const id = tokenId(actor);
  const health = system.health(actor);
  const stats = { ...system.stats(actor, catalog), ...mappedStats(actor) };
  const sheet: Sheet = {
    id,
    name: short(actor.token?.name ?? shown.get(id) ?? actor.name),
    owners: game.users.filter((user) => !user.isGM && owns(user, actor)).map((u) => u.id as string),
    hidden: !actor.hasPlayerOwner && !shown.has(id),
    traits: [...new Set([...system.traits(actor), ...(flag(actor, "traits") ?? [])])],
    stats: Object.fromEntries(
      Object.entries(stats).flatMap(([name, value]) =>
        Number.isFinite(value) ? [[name, Math.trunc(value as number)]] : [],
      ),
    ),
    conditions: system.conditions(actor).flatMap((condition) => knownTo(catalog, condition)),
    weapons: actor.items
      .filter((item) => system.weapon(item) === item.id)
      .slice(0, 50)
      .map((item) => ({
        id: item.id as string,
        name: short(item.name),
        ammunition: system.ammunition(item),
      })),
  };
  if (health && Number.isFinite(health.value + health.max)) {
    const [value, max] = [Math.max(0, health.value), Math.max(0, health.max)];
    Object.assign(sheet, { health: { value, max }, applied: applied(actor) });
  }
  hooks.callAll(`${MODULE}.sheet`, actor, sheet);
  return sheet;
}
