/** Things kept in `localStorage`, one to a key, so that two tabs never overwrite each other's. */
export class Shelf<Item> {
  constructor(private readonly prefix: string) {}

  /** Oldest first. */
  all(): Item[] {
    return Object.keys(localStorage)
      .filter((key) => key.startsWith(this.prefix))
      .map((key): [number, Item] => JSON.parse(localStorage.getItem(key) ?? ""))
      .sort(([a], [b]) => a - b)
      .map(([, item]) => item);
  }

  put(id: string, item: Item, at = now()): void {
    localStorage.setItem(this.prefix + id, JSON.stringify([at, item]));
  }

  remove(id: string): void {
    localStorage.removeItem(this.prefix + id);
  }
}

let latest = 0;

/** The time, but never the same twice, so that it can put things in order. */
export function now(): number {
  latest = Math.max(Date.now(), latest + 0.01);
  return latest;
}
