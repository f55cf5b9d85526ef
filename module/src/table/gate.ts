import { css, html, LitElement } from "lit";
import { customElement, property } from "lit/decorators.js";
import { icon } from "../ui/icon";
import { baseStyles } from "../ui/styles";
import { t } from "../ui/text/language";

/** The page for someone who has no key that works. */
@customElement("vb-gate")
export class Gate extends LitElement {
  static override styles = [
    baseStyles,
    css`
      :host { display: grid; place-items: center; min-height: 100dvh; padding: 16px; }
      main.stack {
        gap: 14px; max-width: 460px; padding: 28px; border: 1px solid var(--vb-line);
        border-radius: 12px; background: var(--vb-surface);
      }
      vb-icon { font-size: 2em; }
      h1 { font-size: 1.5em; }
      code { padding: 10px 12px; border-radius: 6px; background: var(--vb-sunken); }
    `,
  ];

  /** The server's reason, if there was a key to refuse. */
  @property() refusal?: string;

  override render() {
    return html`<main class="stack">
      ${icon("key-round", "warn")}
      <h1>${this.refusal ? t("gate.refused") : t("gate.no-key")}</h1>
      <p class="muted" ?hidden=${!this.refusal}>${this.refusal}</p>
      <p>${t("gate.player")}</p>
      <p>${t("gate.gm")}</p>
      <code>vtt-bridge table link</code>
    </main>`;
  }
}
