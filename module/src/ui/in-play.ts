import { ruleSetId } from "../client/catalog";
import type { Client } from "../client/client";
import type { EntryView, RuleSetView } from "../client/protocol";

/** A table hides the rule sets that it does not play. What is already running goes on. */
export const inPlaySetting = (ruleSet: string): string => `${ruleSet}.in_play`;

const plays = (client: Client, ruleSet: string): boolean =>
  client.table?.view.settings[inPlaySetting(ruleSet)] !== false;

export const ruleSetsInPlay = (client: Client): RuleSetView[] =>
  [...client.catalog.ruleSets.values()].filter(({ id }) => plays(client, id));

/** The table's own entries were made for it, whatever their rule set. */
export const entryInPlay = (client: Client, { id }: EntryView): boolean =>
  plays(client, ruleSetId(id)) || client.catalog.packOf(id) !== undefined;

/** Whether one of `ruleSets` has this stat or treatment. A pack's own belongs to every table. */
export function belongs(
  client: Client,
  list: "stats" | "treatments",
  id: string,
  ruleSets = ruleSetsInPlay(client),
): boolean {
  const has = (ruleSet: RuleSetView) => ruleSet[list].includes(id);
  return ruleSets.some(has) || ![...client.catalog.ruleSets.values()].some(has);
}
