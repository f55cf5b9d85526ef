import { html, nothing, type TemplateResult } from "lit";
import { Directive, directive } from "lit/directive.js";
import { live } from "lit/directives/live.js";
import { randomId } from "../../client/random-id";
import { t } from "../text/language";

/** Each field edits one property of a draft, which the form sends when it is submitted. */
type Draft<Name extends string, Value> = { [Property in Name]?: Value };

export interface Option {
  id: string;
  name: string;
  /** The heading that it is listed under. */
  group?: string;
}

interface Options {
  /** The label is for screen readers only, as in a row of a list. */
  bare?: boolean;
  help?: string;
  placeholder?: string;
  required?: boolean;
}

const typed = (event: Event) => event.target as HTMLInputElement;

class WithId extends Directive {
  readonly #id = randomId();

  render(draw: (id: string) => TemplateResult) {
    return draw(this.#id);
  }
}

/** Draws with an id that is unique, and the same from one render to the next. */
const withId = directive(WithId);

function field(text: string, options: Options, control: (id: string) => TemplateResult) {
  return withId(
    (id) => html`<div class="field">
      <label for=${id} class=${options.bare ? "unseen" : ""}>${text}</label>
      ${control(id)}
      ${options.help ? html`<small id="${id}-help">${options.help}</small>` : nothing}
    </div>`,
  );
}

const helpFor = (id: string, { help }: Options) => (help ? `${id}-help` : nothing);

export function textField<Name extends string>(
  text: string,
  draft: Draft<Name, string>,
  name: Name,
  options: Options & { type?: "color"; suggestions?: string[]; maxLength?: number } = {},
) {
  return field(
    text,
    options,
    (id) => html`<input
        id=${id}
        type=${options.type ?? "text"}
        value=${draft[name] ?? ""}
        list=${options.suggestions ? `${id}-list` : nothing}
        maxlength=${options.maxLength ?? 200}
        autocomplete="off"
        placeholder=${options.placeholder ?? nothing}
        aria-describedby=${helpFor(id, options)}
        pattern=${options.required ? ".*\\S.*" : nothing}
        ?required=${options.required}
        @input=${(event: Event) => Object.assign(draft, { [name]: typed(event).value.trim() })}
      />
      <datalist id="${id}-list">
        ${options.suggestions?.map((value) => html`<option value=${value}></option>`)}
      </datalist>`,
  );
}

export function numberField<Name extends string>(
  text: string,
  draft: Draft<Name, unknown>,
  name: Name,
  options: Options & { min?: number; max?: number; fractions?: boolean } = {},
) {
  const store = (event: Event) => {
    const { value, valueAsNumber } = typed(event);
    draft[name] = value === "" ? undefined : valueAsNumber;
  };
  return field(
    text,
    options,
    (id) => html`<input
      id=${id}
      type="number"
      value=${draft[name] ?? ""}
      min=${options.min ?? nothing}
      max=${options.max ?? nothing}
      step=${options.fractions ? "any" : 1}
      placeholder=${options.placeholder ?? nothing}
      aria-describedby=${helpFor(id, options)}
      ?required=${options.required}
      @input=${store}
    />`,
  );
}

export const dosesField = (draft: { doses?: number }) =>
  numberField(t("expose.doses"), draft, "doses", { min: 1, max: 100, required: true });

/** A choice is required unless `none` names the empty one. */
export function choiceField<Name extends string>(
  text: string,
  draft: Draft<Name, string>,
  name: Name,
  choices: Option[],
  options: Options & { none?: string; changed?(): void } = {},
) {
  // A choice may vanish with a change to another field, or to the table.
  if (!choices.some(({ id }) => id === draft[name])) {
    draft[name] = choices.length === 1 && !options.none ? choices[0]?.id : undefined;
  }
  const store = (event: Event) => {
    draft[name] = typed(event).value || undefined;
    options.changed?.();
  };
  const all: Option[] = [{ id: "", name: options.none ?? t("common.choose") }, ...choices];
  const option = (choice: Option) =>
    html`<option value=${choice.id} .selected=${live(choice.id === (draft[name] ?? ""))}>${choice.name}</option>`;
  const groups = [...Map.groupBy(all, ({ group }) => group)].map(([group, members]) =>
    group ? html`<optgroup label=${group}>${members.map(option)}</optgroup>` : members.map(option),
  );
  return field(
    text,
    options,
    (id) => html`<select
      id=${id}
      aria-describedby=${helpFor(id, options)}
      ?required=${!options.none}
      @input=${store}
    >${groups}</select>`,
  );
}

export function checkField<Name extends string>(
  text: string,
  draft: Draft<Name, unknown>,
  name: Name,
  help?: string,
) {
  return field(
    text,
    { help },
    (id) => html`<input
      id=${id}
      type="checkbox"
      aria-describedby=${helpFor(id, { help })}
      .checked=${Boolean(draft[name])}
      @input=${(event: Event) => Object.assign(draft, { [name]: typed(event).checked })}
    />`,
  );
}
