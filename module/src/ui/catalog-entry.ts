import { html, nothing } from "lit";
import type { Client } from "../client/client";
import type { EntryView } from "../client/protocol";
import { button } from "./buttons";
import { openCoat } from "./dialogs/coat";
import { openExpose } from "./dialogs/expose";
import { canBeHeld, openGive } from "./dialogs/give";
import { startDrag } from "./drag";
import { openForecast } from "./forecast/party";
import { entryButtons, type Saved } from "./homebrew/actions";
import { packName } from "./homebrew/packs";
import { host } from "./host";
import { icon, kindIcon } from "./icon";
import { statBlock } from "./stat-block";
import { label, remarks, t } from "./text/language";

interface RowState {
  /** The list holds several rule sets, so each row names its own. */
  mixed: boolean;
  open: boolean;
  toggle(): void;
}

/** An entry's line in the list. It is no `<button>`, because Firefox will not drag one. */
export function entryRow({ catalog }: Client, entry: EntryView, { mixed, open, toggle }: RowState) {
  const { id, name, kind, vectors, coats, cloud, access } = entry;
  const press = (event: KeyboardEvent) => {
    if (event.key !== "Enter" && event.key !== " ") return;
    event.preventDefault();
    toggle();
  };
  const pack = catalog.packOf(id);
  const about = remarks(
    pack && packName(pack),
    mixed && catalog.ruleSetOf(id)?.name,
    label("kind", kind),
    !mixed && vectors.map((vector) => label("vector", vector).toLowerCase()).join(", "),
  );
  const lock = html`<span role="img" aria-label=${t("access.restricted")} title=${t("catalog.restricted")}>
    ${icon("lock-keyhole", "warn")}
  </span>`;
  return html`<div
    class="entry row"
    role="button"
    tabindex="0"
    draggable="true"
    aria-expanded=${open}
    @click=${toggle}
    @keydown=${press}
    @dragstart=${(event: DragEvent) => startDrag(event, { entry: id, coats, cloud })}
  >
    ${kindIcon(kind)}<span class="grow">${name} <small>${about}</small></span>
    ${access === "restricted" ? lock : nothing} ${icon("grip-vertical", "muted")}
  </div>`;
}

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
