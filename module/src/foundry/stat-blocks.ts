import type { Fields } from "../client/commands";
import { read } from "./documents";

type Item = Item.Implementation;

/** A creature's ability, as against an item that anyone could carry. */
export const isNatural = (item: Untyped): boolean => item.type === "action" && !!item.actor;

/** What the server needs to read an item's description. */
export function statBlockOf(item: Item): Fields<"catalog.import"> {
  const description: string = read(item, "system.description.value") ?? "";
  const level = read(item, "system.level.value");
  const ownersLevel = item.actor ? read(item.actor, "system.details.level.value") : undefined;
  return {
    // pf2e keeps text that many creatures share in its language file.
    text: description.replace(/@Localize\[([\w.]+)\]/g, (_, key) => game.i18n.localize(key)),
    name: item.name,
    traits: read(item, "system.traits.value")?.slice(0, 20),
    level: level ?? ownersLevel,
    natural: isNatural(item),
  };
}

export const hasStages = (item: Item): boolean => /\bstage\s1\b/i.test(statBlockOf(item).text);
