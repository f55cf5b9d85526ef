import { css, html } from "lit";
import { customElement } from "lit/decorators.js";
import { ClientElement } from "./client-element";
import { icon } from "./icon";
import { baseStyles } from "./styles";
import { counted, remarks, t } from "./text/language";

/** Whether the server is there, and how much is waiting for it. */
@customElement("vb-status")
export class StatusLight extends ClientElement {
  static override styles = [
    baseStyles,
    css`p { position: relative; font-size: 0.9em; } progress { width: 6em; accent-color: currentColor; }`,
  ];

  override render() {
    const { status, waiting, fault, progress } = this.client;
    if (progress !== undefined) {
      return html`<label role="status" class="row warn">
        ${t("status.working")}<progress value=${progress}></progress>
      </label>`;
    }
    const online = status === "online";
    const text = remarks(
      (online && fault) || t(`status.${status}`),
      status === "offline" && waiting > 0 && counted("status.waiting", waiting),
    );
    const well = online && !fault;
    return html`<p role="status" class="row ${well ? "muted" : "warn"}" title=${text}>
      ${well ? icon("wifi", "good") : icon("wifi-off")}<span class=${well ? "unseen" : ""}>${text}</span>
    </p>`;
  }
}
