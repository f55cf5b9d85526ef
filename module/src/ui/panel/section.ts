import { html, nothing } from "lit";
import type { Client } from "../../client/client";
import type { TokenView } from "../../client/protocol";
import type { Wording } from "../text/wording";

export interface Subject {
  client: Client;
  token: TokenView;
  words: Wording;
}

/** One part of the token panel. The server leaves out of `token` what the viewer may not see. */
export type Section = (subject: Subject) => unknown;

/** A titled list. With no items it shows `empty`, or nothing at all. */
export function section(title: string, items: unknown[], empty?: string) {
  if (items.length === 0 && !empty) return nothing;
  return html`<section class="stack" aria-label=${title}>
    <h3 class="caption">${title}</h3>
    ${items.length > 0 ? html`<ul class="stack">${items}</ul>` : html`<p class="muted">${empty}</p>`}
  </section>`;
}
