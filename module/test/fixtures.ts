import { Catalog } from "../src/client/catalog";
import type { EntryView } from "../src/client/protocol";

export const SETTINGS = { round: 6, start_hour: 0 };

export const entry = (name: string, rest: Partial<EntryView> = {}): EntryView => ({
  id: `recovery/${name.toLowerCase()}`,
  name,
  kind: "poison",
  aliases: [],
  vectors: [],
  coats: false,
  cloud: false,
  baits: [],
  dosed: true,
  amounts: [],
  conditions: [],
  facts: [],
  ...rest,
});

export const catalogPage = (entries: EntryView[] = []) => ({
  entries,
  conditions: [
    { id: "fever", name: "Fever", icon: "thermometer", meaning: "Hot." },
    { id: "poisoned", name: "Poisoned", icon: "skull", meaning: "Ill." },
  ],
  treatments: [],
  rule_sets: [],
  settings: [],
  packs: [],
  faults: [],
});

export const catalogOf = (...entries: EntryView[]) => new Catalog([catalogPage(entries)]);
