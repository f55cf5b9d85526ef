import { html } from "lit";
import { icon } from "./icon";

/** A line of text, with an icon in its margin. */
export const note = (glyph: string, text: string) =>
  html`<p class="row top">${icon(glyph, "muted")}<span>${text}</span></p>`;
