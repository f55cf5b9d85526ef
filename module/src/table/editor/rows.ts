import { html } from "lit";
import { repeat } from "lit/directives/repeat.js";
import { button, iconButton } from "../../ui/buttons";
import { t } from "../../ui/text/language";

type List = "owners" | "stats" | "traits" | "weapons" | "conditions";

/** A list that the user adds rows to and takes rows from. It edits `items` in place. */
export function rows<Row>(
  list: List,
  items: Row[],
  blank: () => Row,
  fields: (row: Row) => unknown,
) {
  const draw = (row: Row) => html`<div class="row">
    ${fields(row)}
    ${iconButton("x", t(`editor.${list}.remove`), () => items.splice(items.indexOf(row), 1))}
  </div>`;
  const add = ({ currentTarget }: Event) => {
    const group = (currentTarget as Element).closest("fieldset");
    items.push(blank());
    requestAnimationFrame(() =>
      group?.querySelector<HTMLElement>(".row:last-of-type :is(input, select)")?.focus(),
    );
  };
  return html`<fieldset class="stack">
    <legend class="caption">${t(`editor.${list}.title`)}</legend>
    <div class=${list === "stats" ? "pairs" : "stack"} ?hidden=${items.length === 0}>
      ${repeat(items, (row) => row, draw)}
    </div>
    ${button(t(`editor.${list}.add`), add, { icon: "plus", look: "small quiet" })}
  </fieldset>`;
}
