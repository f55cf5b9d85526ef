import { html, nothing } from "lit";
import { customElement } from "lit/decorators.js";
import { iconButton } from "../ui/buttons";
import { ClientElement } from "../ui/client-element";
import { icon } from "../ui/icon";
import { bannerStyles, baseStyles } from "../ui/styles";
import { t } from "../ui/text/language";
import { keep, recall } from "./storage";

/** What to try first, until it is dismissed. */
@customElement("vb-hint")
export class Hint extends ClientElement {
  static override styles = [baseStyles, bannerStyles];

  #dismissed = false;

  override render() {
    const { table, isGm } = this.client;
    const topic = !isGm ? "player" : table?.view.sample ? "sample" : "gm";
    const name = `vtt-bridge.hint.${table?.id}.${topic}`;
    if (this.#dismissed || recall("localStorage", name)) return nothing;
    const dismiss = () => {
      this.#dismissed = true;
      keep("localStorage", name, true);
      this.requestUpdate();
    };
    return html`<div class="banner row" role="note">
      ${icon("lightbulb", "warn")}
      <p class="grow">${t(`hint.${topic}`)}</p>
      ${iconButton("x", t("hint.dismiss"), dismiss)}
    </div>`;
  }
}
