import type {
  CatalogFault,
  CatalogListReply,
  ConditionEntry,
  EntryView,
  PackView,
  RuleSetView,
  SettingView,
  TreatmentEntry,
} from "./protocol";

const byId = <Item extends { id: string }>(items: Item[]) =>
  new Map(items.map((item) => [item.id, item]));

/** Lower case and without accents, so that "Curaré" finds "curare". */
const fold = (text: string) => text.normalize("NFD").replace(/\p{M}/gu, "").toLowerCase();

/** The pack of the entries that the GM has written. */
export const HOMEBREW = "homebrew";

export const ruleSetId = (entry: string): string => entry.split("/")[0] ?? "";

export class Catalog {
  /** By name. A player has none. */
  readonly entries: EntryView[];
  readonly conditions: Map<string, ConditionEntry>;
  readonly treatments: Map<string, TreatmentEntry>;
  readonly ruleSets: Map<string, RuleSetView>;
  readonly settings: SettingView[];
  /** The table's own. */
  readonly packs: PackView[];
  /** Why something in a pack is not in use. */
  readonly faults: CatalogFault[];
  /** The texts that rule sets from other packages bring. */
  readonly words: Record<string, string>;
  readonly #byId: Map<string, EntryView>;
  readonly #packIds: Map<string, string>;
  readonly #index: { entry: EntryView; name: string; text: string }[];

  constructor(pages: CatalogListReply[]) {
    this.entries = pages.flatMap((page) => page.entries);
    const { compare } = new Intl.Collator();
    this.entries.sort((a, b) => compare(a.name, b.name));
    this.#byId = byId(this.entries);
    this.conditions = byId(pages.flatMap((page) => page.conditions));
    this.treatments = byId(pages.flatMap((page) => page.treatments));
    this.ruleSets = byId(pages.flatMap((page) => page.rule_sets));
    this.settings = pages[0]?.settings ?? [];
    this.packs = pages[0]?.packs ?? [];
    this.#packIds = new Map(
      this.packs.flatMap(({ id, entries }) => entries.map((one) => [one, id])),
    );
    this.faults = pages[0]?.faults ?? [];
    this.words = Object.assign({}, ...[...this.ruleSets.values()].map(({ words }) => words));
    this.#index = this.entries.map((entry) => {
      const conditions = entry.conditions.map(({ id }) => this.conditions.get(id)?.name ?? id);
      const words = [entry.name, entry.kind, ...entry.aliases, ...entry.vectors, ...conditions];
      words.push(this.packOf(entry.id) ?? "");
      return { entry, name: fold(entry.name), text: fold(words.join(" ")) };
    });
  }

  entry(id: string): EntryView | undefined {
    return this.#byId.get(id);
  }

  /** The table's own pack that holds this entry, if any does. */
  packOf(entry: string): string | undefined {
    return this.#packIds.get(entry);
  }

  ruleSetOf(entry: string): RuleSetView | undefined {
    return this.ruleSets.get(ruleSetId(entry));
  }

  /** Entries that hold every word of the query, those with it in their name first. */
  search(query: string): EntryView[] {
    const phrase = fold(query.trim());
    const words = phrase.split(/\s+/);
    return this.#index
      .filter(({ text }) => words.every((word) => text.includes(word)))
      .sort((a, b) => Number(b.name.includes(phrase)) - Number(a.name.includes(phrase)))
      .map(({ entry }) => entry);
  }
}
