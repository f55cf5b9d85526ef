import { css, html } from "lit";
import { customElement, property, query } from "lit/decorators.js";
import { iconButton } from "../../ui/buttons";
import { ClientElement } from "../../ui/client-element";
import { report } from "../../ui/notices";
import { baseStyles } from "../../ui/styles";
import { t } from "../../ui/text/language";

/** Takes or restores health, for all that the server does not roll, such as a sword's damage. */
@customElement("vb-health-steps")
export class HealthSteps extends ClientElement {
  static override styles = [
    baseStyles,
    css`
      :host { display: flex; align-items: center; }
      input { width: 2.6em; min-height: 26px; padding: 0; text-align: center; appearance: textfield; }
      input::-webkit-inner-spin-button { display: none; }
    `,
  ];

  @property() token = "";
  @query("input") private amount!: HTMLInputElement;
  /** A sync gives the new value, so each press must wait for the last one's to come back. */
  #last: Promise<unknown> = Promise.resolve();

  override render() {
    return html`${iconButton("minus", t("editor.harm"), () => this.#press(-1))}
      <input type="number" value="1" min="0" step="any" required aria-label=${t("editor.health-step")} />
      ${iconButton("plus", t("editor.heal"), () => this.#press(1))}`;
  }

  #press(sign: number) {
    if (!this.amount.reportValidity()) return;
    const by = sign * this.amount.valueAsNumber;
    this.#last = this.#last.then(() => this.#change(by));
  }

  #change(by: number) {
    const health = this.client.token(this.token)?.health;
    if (!health) return;
    const value = Math.max(0, Math.min(Math.max(health.value, health.max), health.value + by));
    const tokens = [{ id: this.token, health: { value, max: health.max } }];
    return report(this.client.send("token.sync", { tokens }));
  }
}
