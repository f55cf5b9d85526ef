import { css, html, nothing } from "lit";
import { icon } from "../icon";
import type { Line } from "../text/sentences";

export const lineStyles = css`
  .line { padding: 1px 0; }
  /* A stop for a screen reader, which would run the two parts together. */
  .line small::before { content: "" / ". "; }
  .line > vb-menu::part(opener) { min-height: 20px; color: var(--vb-accent); }
`;

/** `actions` go at the end of the line. */
export const lineView = ({ icon: glyph, tone, text, detail }: Line, actions: unknown = nothing) =>
  html`<p class="line row top">
    ${icon(glyph, tone ?? "muted")}
    <span><span>${text}</span>&ensp;${detail ? html`<small>${detail}</small>` : nothing}</span>
    ${actions}
  </p>`;
