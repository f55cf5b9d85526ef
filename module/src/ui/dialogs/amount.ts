import { html, nothing } from "lit";
import { repeat } from "lit/directives/repeat.js";
import type { EntryView } from "../../client/protocol";
import { numberField, textField } from "../forms/fields";
import { known, label, t } from "../text/language";

type Amounts = EntryView["amounts"];
export type Typed = Record<string, number | string | undefined>;

/** The small form for how much of a hazard there is. */
export function amountFields(amounts: Amounts, typed: Typed) {
  const field = ({ id, default: usual, dice }: Amounts[number]) => {
    const options = {
      required: usual === undefined,
      placeholder: usual?.toString(),
      help: known("amount-help", id),
    };
    return dice
      ? textField(label("amount", id), typed as Record<string, string>, id, options)
      : numberField(label("amount", id), typed, id, { ...options, min: 0, fractions: true });
  };
  if (amounts.length === 0) return nothing;
  return html`<div class="stack">
    <div class="columns">${repeat(amounts, ({ id }) => id, field)}</div>
    ${amounts.some(({ dice }) => dice) ? html`<small>${t("expose.dice-help")}</small>` : nothing}
  </div>`;
}

/** What was filled in of this hazard's form. The server supplies the defaults. */
export function amountOf(amounts: Amounts, typed: Typed) {
  const given = amounts.flatMap(({ id }) => {
    const value = typed[id] ?? "";
    return value === "" ? [] : [[id, Number.isNaN(Number(value)) ? value : Number(value)] as const];
  });
  return given.length > 0 ? Object.fromEntries(given) : undefined;
}
