import { html, nothing } from "lit";
import type { Client } from "../client/client";
import type { EntryView } from "../client/protocol";
import { label, listOf, t } from "./text/language";
import { Wording } from "./text/wording";

function facts(client: Client, entry: EntryView): [name: string, value?: string][] {
  return [
    [t("expose.vector"), listOf(entry.vectors.map((id) => label("vector", id).toLowerCase()))],
    ...entry.facts.map((fact): [string, string] => [
      label("fact", fact.label),
      fact.value.replace(/(?<= )-(?=\d)/g, "−"),
    ]),
    [t("panel.conditions"), Wording.of(client).conditions(entry.conditions)],
    [t("catalog.access"), entry.access && label("access", entry.access)],
    [t("catalog.aliases"), listOf(entry.aliases)],
    [t("catalog.rule-set"), client.catalog.ruleSetOf(entry.id)?.name],
  ];
}

export function statBlock(client: Client, entry: EntryView) {
  return html`
    ${entry.flavour ? html`<p><em>${entry.flavour}</em></p>` : nothing}
    <dl>
      ${facts(client, entry).map(([name, value]) =>
        value ? html`<dt class="muted">${name}</dt><dd>${value}</dd>` : nothing,
      )}
    </dl>
    ${entry.original ? html`<small>${t("catalog.original")}</small>` : nothing}
  `;
}
