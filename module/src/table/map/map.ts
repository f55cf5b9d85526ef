import { html, nothing } from "lit";
import { customElement, property, state } from "lit/decorators.js";
import { classMap } from "lit/directives/class-map.js";
import { guard } from "lit/directives/guard.js";
import { repeat } from "lit/directives/repeat.js";
import { styleMap } from "lit/directives/style-map.js";
import type { TokenView } from "../../client/protocol";
import { ClientElement } from "../../ui/client-element";
import { dropOnToken, dropOnWeapon, dropZone } from "../../ui/drag";
import { gestures } from "../../ui/gestures";
import { icon } from "../../ui/icon";
import { bannerStyles, baseStyles } from "../../ui/styles";
import { remarks, signed, t } from "../../ui/text/language";
import { cloudLayer, cloudStyles } from "../clouds/cloud-layer";
import { pickEvent } from "../pick-event";
import { type Floater, floatersFor } from "./floaters";
import { layOut, type Place, squareInWords } from "./layout";
import { mapStyles } from "./map-styles";
import { Mover } from "./mover";
import { picker, pickerPrompt, pickerStyles, picking } from "./picking";
import { tokenFace, tokenLabel } from "./token-face";

/** More tokens than this, all animated at once, would be slow to draw and impossible to read. */
const CROWD = 50;

/** The grid and its tokens. Fires `pick` when one is chosen. */
@customElement("vb-map")
export class GridMap extends ClientElement {
  static override styles = [baseStyles, bannerStyles, mapStyles, cloudStyles, pickerStyles];

  @property() selected?: string;
  /** By update. Each lot ends as one, since a crowd's would otherwise redraw the map for each. */
  @state() private floaters: Floater[][] = [];
  /** The token that a drag last passed over, since `:hover` stands still during one. */
  @state() private hovered?: string;
  readonly #mover = new Mover(this);

  protected override listen() {
    const floats = this.client.happenings.subscribe((events) => {
      // A tab in the background runs no animations, and would save them all for later.
      const lot = document.hidden ? [] : floatersFor(events);
      if (lot.length === 0 || lot.length > CROWD) return;
      // Two numbers over one head could not be read, so the newer one takes the place.
      const clear = ({ token }: Floater) => !lot.some((newer) => newer.token === token);
      const older = this.floaters.map((one) => one.filter(clear)).filter((one) => one.length > 0);
      this.floaters = [...older, lot];
    });
    return [...super.listen(), floats, picking.subscribe(() => this.requestUpdate())];
  }

  override render() {
    const tokens = this.client.tokens.map((token) => this.#mover.placed(token));
    const clouds = this.client.table?.view.clouds ?? [];
    const { places, ...grid } = layOut(
      tokens,
      clouds.map(({ position }) => position),
    );
    const { columns, rows } = grid;
    const floaters = Map.groupBy(this.floaters.flat(), ({ token }) => token);
    const vacant = t(this.client.isGm ? "map.vacant" : "map.vacant-player");
    return html`<div class="scroller">
      <div
        class="board ${classMap({ aiming: !!gestures.aim, crowded: places.length > CROWD })}"
        role="group"
        aria-label=${t("map.title")}
        style=${styleMap({ "--columns": columns, "--rows": rows })}
      >
        ${cloudLayer(this.client, grid)}
        ${places.length === 0 ? html`<p class="vacant muted">${vacant}</p>` : nothing}
        ${repeat(
          places,
          ({ token }) => token.id,
          (place) => this.#place(place, rows, floaters.get(place.token.id) ?? []),
        )}
        ${picker(grid)}
      </div>
      <span class="unseen" aria-live="polite">${this.#mover.said}</span>
    </div>
    ${pickerPrompt()}`;
  }

  protected override firstUpdated() {
    // On a small screen only part of the map shows: start where the viewer's token is.
    const own = this.renderRoot.querySelector<HTMLElement>(".movable");
    this.renderRoot.querySelector(".scroller")?.scrollTo({
      left: (own?.offsetLeft ?? 0) - this.clientWidth / 2.5,
      top: (own?.offsetTop ?? 0) - this.clientHeight / 2.5,
    });
  }

  /** Brings the keyboard to the selected token. */
  override focus() {
    this.renderRoot.querySelector<HTMLElement>('[aria-current="true"]')?.focus();
  }

  /** Draws a token again only if something about it has changed. */
  #place(place: Place, rows: number, floaters: Floater[]) {
    const { token, x, y, depth, neighbours } = place;
    const { id, owned } = token;
    const classes = {
      ...neighbours,
      low: y >= rows - 2,
      hovered: id === this.hovered,
      movable: !!owned,
      selected: id === this.selected,
      turn: id === this.client.table?.view.combat?.turn,
      target: id === gestures.aim?.target,
      down: token.conditions.some((condition) => condition.id === "down"),
      "unseen-by-players": !!token.hidden,
    };
    const state = [token, x, y, depth, this.client.catalog, gestures.cargo];
    return guard([...state, ...Object.values(classes), ...floaters], () =>
      this.#token(place, classes, floaters),
    );
  }

  #token({ token, x, y, depth }: Place, classes: Record<string, boolean>, floaters: Floater[]) {
    const { client, words } = this;
    const { id, owned } = token;
    const label = tokenLabel(token, words, classes.turn);
    const about = remarks(
      owned && !client.isGm && t("panel.yours"),
      squareInWords({ x, y }),
      owned && t("map.keys"),
    );
    return html`<div
      class="place ${classMap(classes)}"
      style=${styleMap({ "--x": x, "--y": y, "--depth": Math.min(depth, 3) })}
      @dragenter=${() => (this.hovered = id)}
    >
      <button
        class="token"
        aria-label=${label}
        title=${label}
        aria-current=${id === this.selected}
        aria-description=${about}
        @click=${(event: MouseEvent) => this.#pick(id, event)}
        @keydown=${(event: KeyboardEvent) => owned && this.#mover.step(event, id, { x, y })}
        @pointerdown=${(event: PointerEvent) => this.#mover.grab(event, token, { x, y })}
        ${dropZone(dropOnToken(client, token))}
      >${guard([token, client.catalog], () => tokenFace(token, words))}</button>
      ${gestures.cargo ? this.#weapons(token) : nothing}
      ${this.#floaters(floaters)}
    </div>`;
  }

  /** Targets for the drag in progress. The panel's buttons do the same without one. */
  #weapons(token: TokenView) {
    const targets = (token.weapons ?? []).flatMap((weapon) => {
      const drop = dropOnWeapon(this.client, token, weapon);
      const glyph = weapon.coating ? icon("droplet", "poison") : icon("sword", "muted");
      return drop ? html`<div class="weapon" ${dropZone(drop)}>${glyph}${weapon.name}</div>` : [];
    });
    return targets.length > 0 ? html`<div class="weapons">${targets}</div>` : nothing;
  }

  #floaters(own: Floater[]) {
    const draw = (floater: Floater) => html`<span
      class="floater ${floater.amount < 0 ? "bad" : "good"}"
      aria-hidden="true"
      @animationend=${() => (this.floaters = this.floaters.filter((lot) => !lot.includes(floater)))}
    >${signed(floater.amount)}</span>`;
    return repeat(own, (floater) => floater, draw);
  }

  #pick(token: string, click: MouseEvent) {
    const { aim } = gestures;
    if (this.#mover.endedDrag(click)) return;
    if (aim && aim.token !== token) gestures.takeAim({ ...aim, target: token });
    else this.dispatchEvent(pickEvent(token, click));
  }
}
