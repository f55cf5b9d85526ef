import { css, html, LitElement } from "lit";
import { customElement, state } from "lit/decorators.js";
import { repeat } from "lit/directives/repeat.js";
import { iconButton } from "../ui/buttons";
import { icon } from "../ui/icon";
import { notices } from "../ui/notices";
import { baseStyles } from "../ui/styles";
import { t } from "../ui/text/language";

const SHOWN_MS = 10_000;

@customElement("vb-toasts")
export class Toasts extends LitElement {
  static override styles = [
    baseStyles,
    css`
      :host {
        position: fixed; z-index: 20; bottom: 20px; left: 50%; translate: -50%;
        width: max-content; max-width: min(520px, 100vw - 24px);
      }
      .toast {
        padding: 8px 8px 8px 14px; border: 1px solid var(--vb-bad); border-radius: 8px;
        background: var(--vb-raised); box-shadow: 0 8px 30px #0009;
      }
    `,
  ];

  @state() private toasts: { text: string }[] = [];
  #unsubscribe?: () => void;

  override connectedCallback() {
    super.connectedCallback();
    this.#unsubscribe = notices.subscribe((text) => {
      const toast = { text };
      this.toasts = [...this.toasts.filter((other) => other.text !== text), toast];
      setTimeout(() => this.#dismiss(toast), SHOWN_MS);
    });
  }

  override disconnectedCallback() {
    super.disconnectedCallback();
    this.#unsubscribe?.();
  }

  override render() {
    const draw = (toast: { text: string }) => html`<div class="toast row" role="alert">
      ${icon("circle-alert", "bad")}<span class="grow">${toast.text}</span>
      ${iconButton("x", t("common.close"), () => this.#dismiss(toast))}
    </div>`;
    return html`<div class="stack">${repeat(this.toasts, (toast) => toast, draw)}</div>`;
  }

  #dismiss(toast: object) {
    this.toasts = this.toasts.filter((other) => other !== toast);
  }
}
