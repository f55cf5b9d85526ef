import type { Catalog } from "../client/catalog";
import type { Condition, Sheet } from "../client/protocol";
import { adapter } from "./adapters";
import { mappedStats } from "./adapters/paths";
import { flag, hooks, MODULE, owns, tokenId } from "./documents";
import { onShow } from "./in-play";
import { applied } from "./stamp";

type Actor = Actor.Implementation;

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
