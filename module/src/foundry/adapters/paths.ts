import { flag, MODULE, read } from "../documents";

/** The fields that the GM has picked, each as a path from the actor. */
export interface Paths {
  stats: Record<string, string | undefined>;
  health?: string;
  max?: string;
  /** The field holds damage taken, and not health left. */
  countsUp?: boolean;
  /** A second track of damage, which counts but which we never write. */
  also?: string;
}

export const paths = (): Paths => game.settings.get(MODULE, "paths");

export function numberAt(object: object, path?: string): number | undefined {
  const value = path ? read(object, path) : undefined;
  // Some sheets store their numbers as text.
  const number = typeof value === "string" && value.trim() ? Number(value) : value;
  return Number.isFinite(number) ? number : undefined;
}

/** The mapped stats, as they would be without our penalties. */
export function mappedStats(actor: Actor.Implementation): Record<string, number> {
  const changes = [...actor.appliedEffects, ...actor.items].flatMap(
    (document): [string, number][] => flag(document, "changes") ?? [],
  );
  const stats = Object.entries(paths().stats).flatMap(([stat, path]) => {
    const value = numberAt(actor, path);
    const ours = changes.find(([changed]) => changed === path)?.[1] ?? 0;
    return value === undefined ? [] : [[stat, value - ours]];
  });
  return Object.fromEntries(stats);
}

/** Every number under `system`, by path, for the GM to pick from. */
export function numericFields(actor: Actor.Implementation): Map<string, number> {
  const found = new Map<string, number>();
  const walk = (object: object, path: string, depth: number) => {
    for (const [key, value] of Object.entries(object)) {
      if (key.startsWith("_") || key.includes(".")) continue;
      const number = numberAt(object, key);
      if (number !== undefined) found.set(`${path}.${key}`, number);
      else if (value && typeof value === "object" && !("documentName" in value) && depth < 5) {
        if (!Array.isArray(value)) walk(value, `${path}.${key}`, depth + 1);
      }
    }
  };
  walk(actor.system, "system", 1);
  return found;
}

/** The GM's choices so far, with the fields whose names say what they are. */
export function guess(fields: string[], stats: string[]): Paths {
  const named = (...endings: string[]) =>
    endings
      .map((end) => fields.find((path) => path.toLowerCase().endsWith(`.${end}`)))
      .find(Boolean);
  const draft = structuredClone(paths());
  // Where a system counts damage, `value` is worked out from that and can't be written.
  const countsUp = fields.some((path) => /\.health\.(damage|aggravated)/.test(path));
  if (!countsUp) draft.health ??= named("health.value", "hp.value");
  draft.max ??= named("health.max", "hp.max");
  draft.countsUp ??= countsUp;
  for (const stat of stats) draft.stats[stat] ??= named(`${stat}.total`, `${stat}.value`, stat);
  return draft;
}
