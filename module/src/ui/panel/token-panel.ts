import { css, html, nothing } from "lit";
import { customElement, property } from "lit/decorators.js";
import { ClientElement } from "../client-element";
import { gestures } from "../gestures";
import { host } from "../host";
import { icon } from "../icon";
import { baseStyles } from "../styles";
import { listOf, remarks, t } from "../text/language";
import { actions } from "./actions";
import { afflictions, aftereffects } from "./afflictions";
import { belongings } from "./belongings";
import { conditions } from "./conditions";
import { changedStats, health, reserves, stats, traits } from "./numbers";
import type { Section } from "./section";
import { weapons } from "./weapons";
import { wounds } from "./wounds";

const SECTIONS: Section[] = [
  health,
  reserves,
  actions,
  wounds,
  afflictions,
  conditions,
  changedStats,
  aftereffects,
  weapons,
  belongings,
  stats,
  traits,
];

/**
 * All that a viewer may know of one token, and do with it. The sheet is the host's to edit, so
 * the host puts its own controls in the slots `tools` (by the name) and `health` (by the bar).
 */
@customElement("vb-token-panel")
export class TokenPanel extends ClientElement {
  static override styles = [
    baseStyles,
    css`
      article.stack { gap: 10px; padding: 14px 16px; }
      h2:focus-visible { outline: none; text-decoration: underline var(--vb-accent); }
      section { margin-top: 8px; }
      .card.stack { gap: 6px; padding: 8px 10px; border-radius: 8px; background: var(--vb-raised); }
      .card button:not(.quiet, .primary, [aria-pressed="true"]) { background: var(--vb-surface); }
      .wrap:not(:has(*)) { display: none; }
      .actions { column-gap: 4px; }
      .actions > button:not(.small) { gap: 4px; padding: 0 6px; font-size: 0.93em; }
      .actions > vb-menu:not(.worded) { margin-left: auto; }
      .tag.changed { border-color: currentColor; }
      summary { width: fit-content; padding: 3px 0; color: var(--vb-muted); cursor: pointer; }
      .track { display: flex; flex-wrap: wrap; gap: 4px 18px; }
      .boxes { display: flex; flex-wrap: wrap; gap: 3px; margin-top: 2px; }
      .boxes > i { width: 14px; height: 14px; border: 1px solid var(--vb-muted); border-radius: 3px; }
      .boxes > .full { border-color: var(--vb-bad); background: var(--vb-bad); forced-color-adjust: none; }
      .health > span { white-space: nowrap; }
      .health > .meter { flex: 1; height: 8px; }
      .strike { padding-top: 8px; border-top: 1px solid var(--vb-line); }
      .empty { justify-items: center; padding: 48px 32px; text-align: center; }
      .empty > vb-icon { font-size: 2em; }
    `,
  ];

  /** The token's id. */
  @property() token?: string;

  #hadFocus = false;

  override willUpdate() {
    this.#hadFocus = !!this.shadowRoot?.activeElement;
    const { aim } = gestures;
    const weapons = this.client.token(this.token)?.weapons;
    const holds = aim?.token === this.token && weapons?.some(({ id }) => id === aim?.weapon);
    if (aim && !holds) gestures.takeAim();
  }

  /** An action often removes its own button. Keep the keyboard in the panel when it does. */
  override updated() {
    if (this.#hadFocus && !this.shadowRoot?.activeElement) this.focus({ preventScroll: true });
  }

  override render() {
    const token = this.client.token(this.token);
    if (!token) {
      return html`<p class="empty stack muted">${icon("mouse-pointer-click")}${t("panel.empty")}</p>`;
    }
    const subject = { client: this.client, token, words: this.words };
    const about = remarks(
      token.owned && !this.client.isGm
        ? t("panel.yours")
        : !!token.owners?.length &&
            t("panel.owners", { players: listOf(token.owners.map(host.playerName)) }),
      token.hidden && t("panel.hidden"),
    );
    return html`<article class="stack" aria-labelledby="name">
      <div class="row top">
        <div class="grow">
          <h2 id="name" tabindex="-1">${token.name}</h2>
          ${about ? html`<small>${about}</small>` : nothing}
        </div>
        <slot name="tools"></slot>
      </div>
      ${SECTIONS.map((section) => section(subject))}
    </article>`;
  }

  /** Brings the keyboard and the screen reader to the top of the panel. */
  override focus(options?: FocusOptions) {
    this.renderRoot.querySelector("h2")?.focus(options);
  }
}
