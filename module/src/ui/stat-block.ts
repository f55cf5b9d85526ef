import { css, html, nothing } from "lit";
import type { Client } from "../client/client";
import type { EntryView } from "../client/protocol";
import { label, listOf, t } from "./text/language";
import { Wording } from "./text/wording";

export const statBlockStyles = css`
  dl { display: grid; grid-template-columns: fit-content(40%) 1fr; gap: 2px 10px; }
  dt { overflow-wrap: normal; }
  dd { white-space: pre-line; }
`;

type Fact = [name: string, value?: string];

function fact({ label: id, value }: EntryView["facts"][number]): Fact {
  const text = value.replace(/(?<= )-(?=\d)/g, "−").replaceAll("; ", ";\n");
  // A stage's number belongs with its heading.
  const [, number, rest] = text.match(/^(\d+): (.*)/s) ?? [];
  return number ? [`${label("fact", id)} ${number}`, rest] : [label("fact", id), text];
}

function facts(client: Client, entry: EntryView): Fact[] {
  const staged = entry.facts.some(({ label }) => label === "stage");
  return [
    [t("expose.vector"), listOf(entry.vectors.map((id) => label("vector", id).toLowerCase()))],
    ...entry.facts.map(fact),
    [t("panel.conditions"), staged ? "" : Wording.of(client).conditions(entry.conditions)],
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
