import { css, html, nothing } from "lit";
import { customElement } from "lit/decorators.js";
import { button } from "../../ui/buttons";
import { ClientElement } from "../../ui/client-element";
import { icon } from "../../ui/icon";
import { menu } from "../../ui/menu";
import { report } from "../../ui/notices";
import { baseStyles } from "../../ui/styles";
import { t } from "../../ui/text/language";
import { pickEvent } from "../pick-event";
import { openFight } from "./fight-form";

/** The order of turns, during a fight. Fires `pick` as the map does. */
@customElement("vb-turn-strip")
export class TurnStrip extends ClientElement {
  static override styles = [
    baseStyles,
    css`
      section { padding: 4px 12px; border-bottom: 1px solid var(--vb-line); background: var(--vb-surface); }
      strong { white-space: nowrap; }
      ol { position: relative; display: flex; gap: 4px; padding: 4px; overflow-x: auto; scrollbar-width: thin; }
      li { flex: none; }
      button[aria-current="true"] { border-color: var(--vb-accent); color: var(--vb-accent); }
    `,
  ];

  #scrolledTo?: string;

  override render() {
    const { client } = this;
    const combat = client.table?.view.combat;
    if (!combat) return nothing;
    const combatant = (id: string) => {
      const token = client.token(id);
      const pick = (click: MouseEvent) => this.dispatchEvent(pickEvent(id, click));
      return token
        ? html`<li><button class="small quiet" aria-current=${id === combat.turn} @click=${pick}>${token.name}</button></li>`
        : nothing;
    };
    return html`<section class="row" aria-label=${t("fight.strip")}>
      ${icon("swords", "warn")}<strong>${t("fight.round", { round: combat.round })}</strong>
      <ol class="grow">${combat.order.map(combatant)}</ol>
      ${client.isGm ? this.#controls() : nothing}
    </section>`;
  }

  /** In a long order, follows the turn. */
  override updated() {
    const turn = this.client.table?.view.combat?.turn;
    if (turn === this.#scrolledTo) return;
    this.#scrolledTo = turn;
    const current = this.renderRoot.querySelector<HTMLElement>('[aria-current="true"]');
    const list = current?.closest("ol");
    list?.scrollTo({ left: (current?.offsetLeft ?? 0) - list.clientWidth / 3 });
  }

  #controls() {
    const { client } = this;
    const next = () => report(client.send("combat.turn", {}));
    return [
      button(t("fight.next"), next, { look: "small primary" }),
      menu(t("fight.more"), [
        { text: t("fight.change"), icon: "list-ordered", run: () => openFight(client) },
        { text: t("fight.end"), icon: "flag", run: () => report(client.send("combat.end", {})) },
      ]),
    ];
  }
}
