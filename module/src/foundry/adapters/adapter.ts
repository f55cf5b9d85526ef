import type { Catalog } from "../../client/catalog";
import type { Condition, Health, HealthChange } from "../../client/protocol";

type Actor = Actor.Implementation;
type Item = Item.Implementation;

/** Something to show on an actor: one condition, or all the penalties to its stats. */
export interface Mark {
  name: string;
  img: string;
  description: string;
  condition?: Condition;
  /** What to add to the actor's fields, by path. */
  changes?: Record<string, number>;
}

export type Outcome = "hit" | "critical-hit" | "miss" | "critical-miss";

export interface Attack {
  attacker: Actor;
  /** The id of the item that attacks. */
  item: string;
  /** The ids that may hold a coating. The first that has one delivers it. */
  weapons: string[];
  /** By the UUID of each target's actor. */
  outcomes: Record<string, Outcome>;
  /** It replaces the attacker's last roll. */
  reroll?: boolean;
}

/** What an adapter calls, on the one browser where it happened. */
export interface Happenings {
  /** The damage of `item` has been applied to `target`. */
  damaged(target: Actor, item: Item, wounded: boolean): void;
  rested(actor: Actor): void;
  /** An actor has used up a consumable, which may be a remedy. */
  used(item: Item, edition?: string): void;
}

/** All that the module knows of one game system. docs/foundry-api.md describes each part. */
export interface Adapter {
  id: string;
  ruleSet?: string;
  /** The types of actor that are not creatures, such as a party. */
  notCreatures?: string[];
  /** The path of temporary hit points. */
  temporary?: string;
  stats(actor: Actor, catalog: Catalog): Record<string, number | undefined>;
  traits(actor: Actor): string[];
  health(actor: Actor): Health | undefined;
  changeHealth(actor: Actor, change: HealthChange): Promise<unknown>;
  changeMaximum(actor: Actor, by: number): Promise<unknown>;
  conditions(actor: Actor): Condition[];
  show(actor: Actor, marks: Mark[]): Promise<unknown>;
  weapon(item: Item): string | undefined;
  ammunition(item: Item): boolean;
  doses(item: Item): { path: string; edition?: string } | undefined;
  attack(message: ChatMessage.Implementation): Attack | undefined;
  /** The creature's own abilities that an attack brings with it. One may be a venom. */
  abilities?(attack: Item): Item[];
  listen(happenings: Happenings): void;
  rerolls?: string;
  timeOfDay?(): number;
}
