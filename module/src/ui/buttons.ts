import { html, nothing } from "lit";
import { icon } from "./icon";

interface Options {
  icon?: string;
  /** Classes of `baseStyles`, such as `primary` or `small quiet`. */
  look?: string;
  /** A fuller name, where the text alone would not say what it acts on. */
  name?: string;
  tip?: string;
  disabled?: boolean;
  pressed?: boolean;
}

export function button(text: string, click: (event: Event) => unknown, options: Options = {}) {
  return html`<button
    type="button"
    class=${options.look ?? ""}
    aria-label=${options.name ?? nothing}
    aria-pressed=${options.pressed ?? nothing}
    title=${options.tip ?? options.name ?? nothing}
    ?disabled=${options.disabled}
    @click=${click}
  >${options.icon ? icon(options.icon) : nothing}${text}</button>`;
}

export const iconButton = (glyph: string, name: string, click: (event: Event) => unknown) =>
  button("", click, { icon: glyph, name, look: "square quiet" });
