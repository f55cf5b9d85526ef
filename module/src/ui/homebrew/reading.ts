import { css, html, nothing } from "lit";
import type { Client } from "../../client/client";
import type { EntryView } from "../../client/protocol";
import { icon, kindIcon } from "../icon";
import { note } from "../note";
import { statBlock } from "../stat-block";
import { label, remarks, t } from "../text/language";

export interface Doubts {
  /** Phrases of a pasted stat block that were not understood, for the GM to see before saving. */
  unread?: string[];
  /** What was assumed in reading it. */
  remarks?: string[];
}

export const readingStyles = css`
  .preview { padding: 12px; border-radius: 8px; background: var(--vb-raised); }
  .preview h3 { font-size: 1.05em; }
  .stale { --vb-text: var(--vb-muted); color: var(--vb-muted); filter: grayscale(1); }
`;

export function doubts({ unread = [], remarks: assumed = [] }: Doubts) {
  const phrase = (text: string) =>
    html`<li class="row top">${icon("circle-help", "warn")}<q>${text}</q></li>`;
  const phrases = html`<section class="stack" aria-labelledby="unread">
    <p id="unread" class="warn">${t("homebrew.unread")}</p>
    <ul class="stack">${unread.map(phrase)}</ul>
  </section>`;
  const assumptions = html`<section class="stack" aria-label=${t("import.remarks")}>
    ${assumed.map((remark) => note("info", remark))}
  </section>`;
  return [unread.length > 0 ? phrases : nothing, assumed.length > 0 ? assumptions : nothing];
}

/** How the server read an entry. It is `stale` while the text has faults. */
export function preview(client: Client, entry: EntryView, stale: boolean) {
  return html`<section class="preview stack ${stale ? "stale" : ""}" aria-label=${t("homebrew.preview")}>
    <div class="row top">
      ${kindIcon(entry.kind)}
      <div class="grow">
        <h3>${entry.name}</h3>
        <small>${remarks(label("kind", entry.kind), stale && t("homebrew.stale"))}</small>
      </div>
    </div>
    ${statBlock(client, entry)}
  </section>`;
}
