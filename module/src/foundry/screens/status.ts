import { css, html, nothing } from "lit";
import { customElement } from "lit/decorators.js";
import { button } from "../../ui/buttons";
import { ClientElement } from "../../ui/client-element";
import { icon } from "../../ui/icon";
import { baseStyles } from "../../ui/styles";
import { counted, remarks, t } from "../../ui/text/language";
import { session } from "../session";
import { openCheck } from "./check";
import { behind, diagnose, unmapped } from "./diagnosis";
import { openFields } from "./fields";
import { openPairing } from "./pair";
import { openRewind } from "./rewind";

const GLYPHS = { good: "flask-conical", warn: "triangle-alert", bad: "wifi-off" };

abstract class SessionElement extends ClientElement {
  protected override listen() {
    return [session.subscribe(() => this.requestUpdate())];
  }

  protected get news() {
    const { tone, text, advice } = diagnose();
    const count = session.ready ? 0 : session.waiting;
    const asked = this.client.isGm ? (this.client.table?.view.approvals.length ?? 0) : 0;
    const headline = remarks(
      text,
      count > 0 && counted("status.waiting", count),
      asked > 0 && counted("light.approvals", asked),
    );
    return { glyph: icon(GLYPHS[tone], tone), headline, advice };
  }
}

/** Always in sight. A click opens the window that says more. */
@customElement("vb-foundry-light")
export class Light extends SessionElement {
  static override styles = [
    baseStyles,
    css`
      :host { pointer-events: auto; }
      button { justify-content: start; width: 100%; min-height: 26px; font-size: 0.87em; text-align: start; }
    `,
  ];

  override render() {
    const { glyph, headline, advice } = this.news;
    return html`<button title=${remarks(t("foundry.title"), advice)}>
      ${glyph}<span role="status">${headline}</span>
    </button>`;
  }
}

/** What is wrong, what to do about it, and the buttons to do it with. */
@customElement("vb-foundry-status")
export class Status extends SessionElement {
  static override styles = [
    baseStyles,
    css`:host { padding: 12px 16px; border-bottom: 1px solid var(--vb-line); }`,
  ];

  override render() {
    const { glyph, headline, advice } = this.news;
    const look = "small";
    const tools = html`<div class="wrap">
      ${behind() > 0 ? button(t("set-back.open"), openRewind, { look: "small primary" }) : nothing}
      ${session.ready ? button(t("foundry.fields"), () => openFields(), { look: unmapped() ? "small primary" : look, icon: "list-checks" }) : nothing}
      ${button(t("pair.open"), openPairing, { look, icon: "link" })}
      ${button(t("check.open"), openCheck, { look, icon: "stethoscope" })}
    </div>`;
    return html`<div class="stack">
      <p class="row top">${glyph}<span class="grow"><strong>${headline}</strong><small>${advice}</small></span></p>
      ${game.user.isGM ? tools : nothing}
    </div>`;
  }
}
