import { type Catalog, ruleSetId } from "../client/catalog";
import type { EntryView, TreatmentEntry } from "../client/protocol";
import { adapter } from "./adapters";
import { numberAt } from "./adapters/paths";

type Item = Item.Implementation;

/** A creature's venom may share a vial's name, and have other numbers. */
const CREATURES_OWN = /-own-[0-9a-f]{6}$/;

/** Its words in any order, since a system may list "Poison, Basic (vial)". */
const words = (name: string) =>
  String(
    name
      .replace(/\(.*?\)|['’]/g, "")
      .toLowerCase()
      .match(/[\p{L}\p{N}]+/gu)
      ?.sort(),
  );

const isCalled = (entry: EntryView, item: Item) =>
  [entry.name, ...entry.aliases].some((name) => words(name) === words(item.name));

const editionRank = (id: string, edition?: string) =>
  /-\d{4}$/.test(id) ? (id.endsWith(`-${edition}`) ? 0.5 : -0.5) : 0;

/** The catalog's entry for one of the system's own poison items. */
export function entryFor(item: Item, catalog: Catalog): EntryView | undefined {
  const { ruleSet, doses } = adapter();
  const edition = doses(item)?.edition;
  const rank = ({ id }: EntryView) =>
    2 * Number(ruleSetId(id) === ruleSet) + editionRank(id, edition);
  return catalog.entries
    .filter((entry) => isCalled(entry, item) && !CREATURES_OWN.test(entry.id))
    .sort((a, b) => rank(b) - rank(a))[0];
}

/** The remedy that one of the system's items is. Its strength counts: "Antidote (Lesser)". */
export function remedyFor(
  item: string,
  edition: string | undefined,
  catalog: Catalog,
): TreatmentEntry | undefined {
  const whole = (name: string) => words(name.replace(/\((vial|\d{4})\)|[()]/gi, " "));
  return [...catalog.treatments.values()]
    .filter(({ remedy, name }) => remedy && whole(name) === whole(item))
    .sort((a, b) => editionRank(b.id, edition) - editionRank(a.id, edition))[0];
}

/** A vial of this entry in the actor's inventory. */
export const vialOf = (actor: Actor.Implementation, entry: EntryView): Item | undefined =>
  actor.items.find(
    (item) => !!numberAt(item, adapter().doses(item)?.path) && isCalled(entry, item),
  );
