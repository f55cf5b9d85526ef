import { html } from "lit";
import { HOMEBREW, ruleSetId } from "../../client/catalog";
import type { Client } from "../../client/client";
import { button } from "../buttons";
import { kindChoices } from "../dialogs/choices";
import { openDialog } from "../forms/dialog";
import { choiceField, textField } from "../forms/fields";
import { report } from "../notices";
import { t } from "../text/language";
import { openEntryEditor } from "./editor";

/** Called with the id of an entry that the GM has just saved. */
export type Saved = (entry: string) => void;

async function edit(
  client: Client,
  affliction: string,
  copy: boolean,
  saved: Saved,
  name?: string,
) {
  const answer = await report(client.send("entry.read", { affliction, copy, name }));
  if (!answer.ok) return;
  const replaces = copy ? undefined : affliction;
  const id = await openEntryEditor(client, { text: answer.text, replaces });
  if (id) saved(id);
}

/** A new entry starts as a working one of its kind, since a blank page says nothing of the fields. */
export function openNewEntry(client: Client, ruleSet: string | undefined, saved: Saved): void {
  const draft: { name?: string; ruleSet?: string; kind?: string } = { ruleSet, kind: "poison" };
  const models = () => client.catalog.entries.filter(({ id }) => ruleSetId(id) === draft.ruleSet);
  const kinds = () => kindChoices(models());
  const ruleSets = [...client.catalog.ruleSets.values()];
  openDialog(client, {
    title: t("homebrew.new"),
    action: t("homebrew.begin"),
    body: () => html`
      ${textField(t("editor.name"), draft, "name", { required: true })}
      ${choiceField(t("catalog.rule-set"), draft, "ruleSet", ruleSets)}
      ${kinds().length > 0 ? choiceField(t("homebrew.kind"), draft, "kind", kinds()) : ""}
    `,
    submit() {
      const model = models().find(({ kind }) => kind === draft.kind);
      const blank = `id: ${draft.ruleSet}/new\nname: ${JSON.stringify(draft.name)}\n`;
      if (model) void edit(client, model.id, true, saved, draft.name);
      else void openEntryEditor(client, { text: blank }).then((id) => id && saved(id));
      return undefined;
    },
  });
}

function openDelete(client: Client, affliction: string): void {
  const name = client.catalog.entry(affliction)?.name ?? affliction;
  openDialog(client, {
    title: t("homebrew.delete-title", { name }),
    action: t("homebrew.delete"),
    body: () => html`<p>${t("homebrew.delete-help")}</p>`,
    submit: () => client.send("entry.delete", { affliction }),
  });
}

/** Any entry in use can be copied. Only the GM's own can be changed, in use or not. */
export function entryButtons(client: Client, id: string, saved: Saved) {
  const look = "small";
  const copy = () => edit(client, id, true, saved);
  const change = () => edit(client, id, false, saved);
  const own = client.catalog.packOf(id) === HOMEBREW;
  return [
    own && button(t("homebrew.edit"), change, { look, icon: "pencil" }),
    client.catalog.entry(id) && button(t("homebrew.copy"), copy, { look, icon: "copy" }),
    own && button(t("homebrew.delete"), () => openDelete(client, id), { look, icon: "trash" }),
  ].filter(Boolean);
}
