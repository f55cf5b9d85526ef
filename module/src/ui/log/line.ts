import { css, html, nothing } from "lit";
import { icon } from "../icon";
import type { Line } from "../text/sentences";

export const lineStyles = css`
  .line { padding: 1px 0; }
  .line > vb-icon { margin-top: 0.15em; }
  .line span:has(+ small) { margin-right: 6px; }
`;

export const lineView = ({ icon: glyph, tone, text, detail }: Line) =>
  html`<p class="line row top">
    ${icon(glyph, tone ?? "muted")}
    <span><span>${text}</span> ${detail ? html`<small>${detail}</small>` : nothing}</span>
  </p>`;
