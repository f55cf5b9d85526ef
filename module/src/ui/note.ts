import { html, nothing } from "lit";
import { icon } from "./icon";

/** A line of text, with an icon in its margin. */
export const note = (glyph: string, text: string, detail?: string) =>
  html`<p class="row top">
    ${icon(glyph, "muted")}
    <span class="grow">${text} ${detail ? html`<small>${detail}</small>` : nothing}</span>
  </p>`;
