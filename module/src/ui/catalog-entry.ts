import { html, nothing } from "lit";
import type { Client } from "../client/client";
import type { EntryView } from "../client/protocol";
import { button } from "./buttons";
import { openCoat } from "./dialogs/coat";
import { openExpose } from "./dialogs/expose";
import { canBeHeld, openGive } from "./dialogs/give";
import { openForecast } from "./forecast/party";
import { entryButtons, type Saved } from "./homebrew/actions";
import { host } from "./host";
import { statBlock } from "./stat-block";
import { t } from "./text/language";

/** An entry's stat block, and a button for each thing that dragging it can do. */
export function entryDetails(
  client: Client,
  entry: EntryView,
  token: string | undefined,
  saved: Saved,
) {
  const given = { token, affliction: entry.id };
  const small = { look: "small" };
  const cloud = () => host.placeCloud?.(client, { affliction: entry.id });
  const give = () => openGive(client, { token, item: entry.id });
  return html`<div class="details stack">
    <div class="wrap">
      ${button(t("expose.open"), () => openExpose(client, given), small)}
      ${entry.coats ? button(t("coat.open"), () => openCoat(client, given), small) : nothing}
      ${entry.cloud && host.placeCloud ? button(t("cloud.open"), cloud, small) : nothing}
      ${canBeHeld(entry) ? button(t("give.open"), give, small) : nothing}
      ${entry.kind === "remedy" ? nothing : button(t("forecast.open"), () => openForecast(client, entry), small)}
    </div>
    ${statBlock(client, entry)}
    <div class="wrap">${entryButtons(client, entry.id, saved)}</div>
  </div>`;
}
