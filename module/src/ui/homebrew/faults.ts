import { html, nothing } from "lit";
import { HOMEBREW } from "../../client/catalog";
import type { Client } from "../../client/client";
import type { CatalogFault } from "../../client/protocol";
import { icon } from "../icon";
import { remarks, t } from "../text/language";
import { entryButtons, type Saved } from "./actions";
import { packName } from "./packs";

/** What is wrong in the packs, for as long as it is. */
export function packFaults(client: Client, saved: Saved) {
  const { faults } = client.catalog;
  if (faults.length === 0) return nothing;
  const draw = ({ pack, item, message }: CatalogFault) => html`<li class="stack">
    <small>${remarks(pack && packName(pack), item, message)}</small>
    ${item && pack === HOMEBREW ? html`<div class="wrap">${entryButtons(client, item, saved)}</div>` : nothing}
  </li>`;
  const heading = faults.some(({ pack }) => !pack) ? "event.catalog-broken" : "packs.left-out";
  return html`<div class="faults stack" role="alert">
    <p class="row top">${icon("file-warning", "bad")}<span>${t(heading)}</span></p>
    <ul class="stack">${faults.map(draw)}</ul>
  </div>`;
}
