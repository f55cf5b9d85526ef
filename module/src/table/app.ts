import { html, nothing } from "lit";
import { customElement, query, state } from "lit/decorators.js";
import "../ui/approvals";
import { button } from "../ui/buttons";
import "../ui/catalog";
import { ClientElement } from "../ui/client-element";
import "../ui/clock";
import { openSettings } from "../ui/dialogs/settings";
import { Dialog } from "../ui/forms/dialog";
import { gestures } from "../ui/gestures";
import { icon } from "../ui/icon";
import "../ui/log/log";
import "../ui/panel/token-panel";
import "../ui/status";
import { baseStyles } from "../ui/styles";
import { t } from "../ui/text/language";
import { appStyles } from "./app-styles";
import { sheetControls } from "./editor/sheet-controls";
import { openNewToken } from "./editor/token-editor";
import { openFight } from "./fight/fight-form";
import "./fight/turn-strip";
import { featuredEntry } from "./hint";
import "./map/map";
import { picking } from "./map/picking";
import type { PickEvent } from "./pick-event";
import { openPlayers } from "./players";
import "./toasts";

type Pane = "token" | "log" | "catalog";

/** The page: it lays out the map and the panels, and knows which token is selected. */
@customElement("vb-app")
export class App extends ClientElement {
  static override styles = [baseStyles, appStyles];

  @state() private selected?: string;
  /** The pane that shows on a narrow screen. */
  @state() private pane: Pane = "token";
  @query("vb-map") private map!: HTMLElement;
  @query("vb-token-panel") private panel!: ClientElement;

  /** On the document, since a click on the floor leaves the keyboard with no element. */
  protected override listen() {
    const keydown = (event: KeyboardEvent) => this.#escape(event);
    document.addEventListener("keydown", keydown);
    return [...super.listen(), () => document.removeEventListener("keydown", keydown)];
  }

  override render() {
    const { client } = this;
    // A player starts on their own token.
    const own = client.isGm ? undefined : client.tokens.find(({ owned }) => owned);
    const selected = client.token(this.selected)?.id ?? own?.id;
    const status = html`<vb-status .client=${client}></vb-status>`;
    if (!client.table) return html`<div class="waiting">${status}</div>`;
    const { view, viewer } = client.table;
    const token = client.token(selected);
    const catalog = html`<vb-catalog .client=${client} .token=${selected} .featured=${featuredEntry(client)}></vb-catalog>`;
    document.title = t("page.title", { name: view.name });
    return html`<div class="page" data-pane=${this.pane}>
      <header>
        <h1 class="row">${icon("flask-conical", "poison")}<span>${view.name}</span></h1>
        <vb-clock .client=${client}></vb-clock>
        <div class="tools wrap">
          ${status}
          ${client.isGm ? this.#tools() : html`<span class="tag">${icon("user")}${viewer.user}</span>`}
        </div>
      </header>
      <main>
        ${client.isGm ? catalog : nothing}
        <div class="stage">
          <vb-turn-strip .client=${client} @pick=${this.#pick}></vb-turn-strip>
          <vb-hint .client=${client} @dismiss=${() => this.requestUpdate()}></vb-hint>
          <vb-approvals .client=${client}></vb-approvals>
          <vb-map .client=${client} .selected=${selected} @pick=${this.#pick}></vb-map>
        </div>
        ${this.#tabs()}
        <vb-token-panel .client=${client} .token=${selected}>
          ${token && client.isGm ? sheetControls(client, token) : nothing}
        </vb-token-panel>
        <vb-log .client=${client}></vb-log>
      </main>
      <vb-toasts></vb-toasts>
    </div>`;
  }

  #tools() {
    const { client } = this;
    const add = () => openNewToken(client, (id) => this.#select(id));
    return [
      button(t("editor.add"), add, { icon: "user-plus" }),
      button(t("fight.open"), () => openFight(client), {
        icon: "swords",
        disabled: client.tokens.length === 0,
      }),
      button(t("players.title"), () => openPlayers(client), { icon: "users" }),
      button("", () => openSettings(client), { icon: "settings", name: t("settings.title") }),
    ];
  }

  #tabs() {
    const panes: Pane[] = this.client.isGm ? ["token", "log", "catalog"] : ["token", "log"];
    const tab = (pane: Pane) =>
      button(t(`page.${pane}`), () => (this.pane = pane), { pressed: pane === this.pane });
    return html`<nav aria-label=${t("page.panes")}>${panes.map(tab)}</nav>`;
  }

  #select(token: string) {
    this.selected = token;
    this.pane = "token";
  }

  async #pick({ detail }: PickEvent) {
    this.#select(detail.token);
    await this.updateComplete;
    await this.panel.updateComplete;
    // On a narrow screen the panel is under the map, and may be out of sight.
    this.panel.scrollIntoView({ block: "nearest" });
    this.panel.scrollTop = 0;
    if (detail.byKeyboard) this.panel.focus();
  }

  /** Escape calls off a cloud or a strike, or else goes from the panel back to its token. */
  #escape(event: KeyboardEvent) {
    if (event.key !== "Escape" || event.target instanceof Dialog) return;
    if (picking.pick) picking.stop();
    else if (gestures.aim) gestures.takeAim();
    else if (event.composedPath().includes(this.panel)) this.map.focus();
  }
}
