import { html, nothing } from "lit";
import { customElement, property } from "lit/decorators.js";
import { randomId } from "../../client/random-id";
import { button } from "../../ui/buttons";
import { ClientElement } from "../../ui/client-element";
import { icon } from "../../ui/icon";
import "../../ui/menu";
import "../../ui/panel/token-panel";
import { t } from "../../ui/text/language";
import { adapter } from "../adapters";
import { numberAt } from "../adapters/paths";
import { tokenId } from "../documents";
import { session } from "../session";
import { unmapped } from "./diagnosis";
import { openFields, openTraits } from "./fields";
import "./status";

/** The token panel, with what only Foundry has in its corner. */
@customElement("vb-foundry-panel")
export class Panel extends ClientElement {
  @property({ attribute: false }) actor!: Actor.Implementation;

  protected override listen() {
    return [session.subscribe(() => this.requestUpdate())];
  }

  override render() {
    const { actor, client } = this;
    const token = tokenId(actor);
    const view = client.token(token);
    const status = html`<vb-foundry-status .client=${client}></vb-foundry-status>`;
    if (!view) return status;
    const reroll = button(
      t("foundry.reroll"),
      () => session.outbox.file({ kind: "reroll", event: randomId(), token }),
      { look: "small", icon: "rotate-cw", tip: t("foundry.reroll-tip") },
    );
    const setUp = [
      { text: t("foundry.traits"), icon: "tags", run: () => openTraits(actor) },
      { text: t("foundry.fields"), icon: "list-checks", run: () => openFields(actor) },
    ];
    const name = t("foundry.set-up", { name: view.name });
    return html`
      ${session.ready && !(client.isGm && unmapped()) ? nothing : status}
      <vb-token-panel .client=${client} .token=${token}>
        <span slot="tools" class="row">
          ${view.owned && numberAt(actor, adapter().rerolls) ? reroll : nothing}
          ${client.isGm ? html`<vb-menu .name=${name} .items=${setUp}>${icon("settings")}</vb-menu>` : nothing}
        </span>
      </vb-token-panel>
    `;
  }
}
