import { ruleSetId } from "../../client/catalog";
import { openEntryEditor } from "../../ui/homebrew/editor";
import { notices, report } from "../../ui/notices";
import { t } from "../../ui/text/language";
import { entryFor } from "../poisons";
import { session } from "../session";
import { hasStages, isNatural, statBlockOf } from "../stat-blocks";
import { until } from "../waiting";

/** A Pathfinder poison that the GM has yet to import. Another rule set's Arsenic won't do. */
export function isNew(item: Item.Implementation): boolean {
  const { catalog, isGm } = session.client;
  return isGm && hasStages(item) && ruleSetId(entryFor(item, catalog)?.id ?? "") !== "staged";
}

/** True once the GM has saved it, and this browser's catalog has it. */
export async function importItem(item: Item.Implementation): Promise<boolean> {
  const { client } = session;
  const id = await review(item);
  if (id) await until(client, () => client.catalog.entry(id));
  return !!id;
}

/** Shows the GM how an item reads. Resolves with the entry's id, if they save it. */
async function review(item: Item.Implementation): Promise<string | undefined> {
  const { client } = session;
  const answer = await report(client.send("catalog.import", statBlockOf(item)));
  if (!answer.ok) return undefined;
  const { entry, unread, remarks, saved } = answer;
  if (!entry) {
    notices.notify(t("common.pair", { name: item.name, value: remarks.join(" ") }));
    return undefined;
  }
  if (saved) {
    const replaces = String(entry.id);
    const held = await report(client.send("entry.read", { affliction: replaces }));
    return held.ok ? openEntryEditor(client, { text: held.text, replaces }) : undefined;
  }
  // A vial finds its entry by name, and the block may have had a name of its own.
  const aliases = entry.name === item.name || isNatural(item) ? {} : { aliases: [item.name] };
  return openEntryEditor(client, { entry: { ...entry, ...aliases }, unread, remarks });
}

/** For the catalog's window: an item from a sheet, the sidebar or a compendium. */
export async function importDropped(event: DragEvent): Promise<void> {
  const data: Untyped = foundry.applications.ux.TextEditor.implementation.getDragEventData(event);
  if (data.type !== "Item") return;
  event.preventDefault();
  const item: Untyped = await foundry.utils.fromUuid(data.uuid);
  if (item) await importItem(item);
}
