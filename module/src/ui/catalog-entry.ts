import { html, nothing } from "lit";
import type { Client } from "../client/client";
import type { EntryView } from "../client/protocol";
import { button } from "./buttons";
import { openCoat } from "./dialogs/coat";
import { openExpose } from "./dialogs/expose";
import { canBeHeld, openGive } from "./dialogs/give";
import { host } from "./host";
import { label, listOf, t } from "./text/language";
import { Wording } from "./text/wording";

function facts(client: Client, entry: EntryView): [name: string, value?: string][] {
  return [
    ...entry.facts.map((fact): [string, string] => [label("fact", fact.label), fact.value]),
    [t("panel.conditions"), Wording.of(client).conditions(entry.conditions)],
    [t("catalog.access"), entry.access && label("access", entry.access)],
    [t("catalog.aliases"), listOf(entry.aliases)],
    [t("catalog.rule-set"), client.catalog.ruleSetOf(entry.id)?.name],
  ];
}

/** An entry's stat block, and a button for each thing that dragging it can do. */
export function entryDetails(client: Client, entry: EntryView, token?: string) {
  const given = { token, affliction: entry.id };
  const small = { look: "small" };
  const cloud = () => host.placeCloud?.(client, { affliction: entry.id });
  const give = () => openGive(client, { token, item: entry.id });
  return html`<div class="details stack">
    <div class="wrap">
      ${button(t("expose.open"), () => openExpose(client, given), small)}
      ${entry.coats ? button(t("coat.open"), () => openCoat(client, given), small) : nothing}
      ${entry.cloud && host.placeCloud ? button(t("cloud.open"), cloud, small) : nothing}
      ${canBeHeld(entry) ? button(t("give.open"), give, small) : nothing}
    </div>
    ${entry.flavour ? html`<p><em>${entry.flavour}</em></p>` : nothing}
    <dl>
      ${facts(client, entry).map(([name, value]) =>
        value ? html`<dt class="muted">${name}</dt><dd>${value}</dd>` : nothing,
      )}
    </dl>
    ${entry.original ? html`<small>${t("catalog.original")}</small>` : nothing}
  </div>`;
}
