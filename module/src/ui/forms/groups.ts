import { html, nothing } from "lit";
import type { Option } from "./fields";

const group = (
  text: string,
  controls: unknown[],
  help?: string,
  layout = "columns",
) => html`<fieldset>
  <legend>${text}</legend>
  <div class=${layout}>${controls}</div>
  ${help ? html`<small>${help}</small>` : nothing}
</fieldset>`;

/** One of a few, all in sight. */
export function radioField<Name extends string>(
  text: string,
  draft: Record<Name, string>,
  name: Name,
  choices: Option[],
  layout?: "stack",
) {
  const radio = ({ id, name: words }: Option) => html`<label class="row">
    <input type="radio" name=${name} .checked=${draft[name] === id} @input=${() => (draft[name] = id)} />
    ${words}
  </label>`;
  return group(text, choices.map(radio), undefined, layout);
}

/** Any number of the choices. It edits `chosen` in place. */
export function checkList(text: string, chosen: Set<string>, choices: Option[], help?: string) {
  const box = ({ id, name }: Option) => html`<label class="row">
    <input type="checkbox" .checked=${chosen.has(id)} @input=${() => chosen.delete(id) || chosen.add(id)} />
    ${name}
  </label>`;
  return group(text, choices.map(box), help);
}
