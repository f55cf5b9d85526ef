import { css, html, nothing } from "lit";
import { customElement } from "lit/decorators.js";
import type { Client } from "../client/client";
import { button, iconButton } from "../ui/buttons";
import { ClientElement } from "../ui/client-element";
import { openSettings } from "../ui/dialogs/settings";
import { icon } from "../ui/icon";
import { report } from "../ui/notices";
import { bannerStyles, baseStyles } from "../ui/styles";
import { t } from "../ui/text/language";
import { keep, recall } from "./storage";
import { tourStep, VENOM } from "./tour";

/** For a browser that keeps nothing. */
const dismissed = new Set<string>();

const nameOf = ({ table, isGm }: Client) =>
  `vtt-bridge.hint.${table?.id}.${isGm ? "gm" : "player"}`;

const wanted = (client: Client) =>
  !dismissed.has(nameOf(client)) && !recall("localStorage", nameOf(client));

const touring = (client: Client) => client.isGm && client.table?.view.sample && wanted(client);

/** The entry that the hint speaks of, which the catalog should have in sight. */
export const featuredEntry = (client: Client): string | undefined =>
  touring(client) && ["coat", "resisted"].includes(tourStep(client).id) ? VENOM : undefined;

/** What to try next, until it is dismissed. Fires `dismiss` then. */
@customElement("vb-hint")
export class Hint extends ClientElement {
  // The height is steady from step to step, so that the map does not jump under the pointer.
  static override styles = [baseStyles, bannerStyles, css`.touring { min-height: 54px; }`];

  override render() {
    const { client } = this;
    if (!wanted(client)) return nothing;
    const dismiss = () => {
      dismissed.add(nameOf(client));
      keep("localStorage", nameOf(client), true);
      this.requestUpdate();
      this.dispatchEvent(new Event("dismiss"));
    };
    const [text, action] = this.#advice();
    return html`<div class="banner row ${touring(client) ? "touring" : ""}" role="note">
      ${icon("lightbulb", "warn")}
      <p class="grow" aria-live="polite">${text}</p>
      ${action} ${iconButton("x", t("hint.dismiss"), dismiss)}
    </div>`;
  }

  #advice(): [text: string, action?: unknown] {
    const { client } = this;
    const look = "small";
    if (!client.isGm) {
      return [t(client.tokens.some(({ owned }) => owned) ? "hint.player" : "hint.watcher")];
    }
    const choose = button(t("hint.rule-sets"), () => openSettings(client), { look });
    if (!touring(client)) return [t("hint.gm"), choose];
    const { id, name = "", resisted } = tourStep(client);
    const text = t(`tour.${id}`, { name });
    if (!resisted) return id === "poisoned" || id === "done" ? [text, choose] : [text];
    const overrule = () =>
      report(client.send("history.amend", { ...resisted, roll: 1, outcome: "failure" }));
    return [text, button(t("override.failure"), overrule, { look })];
  }
}
