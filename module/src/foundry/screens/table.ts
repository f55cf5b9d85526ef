import { css, html, nothing } from "lit";
import { customElement } from "lit/decorators.js";
import "../../ui/approvals";
import { button } from "../../ui/buttons";
import { ClientElement } from "../../ui/client-element";
import "../../ui/clock";
import { openSettings } from "../../ui/dialogs/settings";
import "../../ui/log/log";
import { baseStyles } from "../../ui/styles";
import { t } from "../../ui/text/language";
import { cloudRegions } from "../watch/regions";
import { gasIn, openRegion } from "./region";
import "./status";

/** The connection, the clock, the clouds and the log. */
@customElement("vb-foundry-table")
export class TableWindow extends ClientElement {
  static override styles = [
    baseStyles,
    css`
      :host { display: flex; flex-direction: column; }
      .tools { padding: 10px 16px 0; }
      vb-log { flex: 1; }
    `,
  ];

  override render() {
    const { client } = this;
    const status = html`<vb-foundry-status .client=${client}></vb-foundry-status>`;
    if (!client.table) return status;
    const cloud = (region: RegionDocument.Implementation) =>
      button(
        t("common.pair", { name: region.name, value: gasIn(region)?.name ?? t("region.empty") }),
        () => openRegion(region),
        { look: "small", icon: "cloud" },
      );
    const forGm = html`<div class="wrap">
      ${button(t("settings.title"), () => openSettings(client), { look: "small", icon: "settings" })}
      ${cloudRegions().map(cloud)}
    </div>`;
    return html`
      ${status}
      <vb-approvals .client=${client}></vb-approvals>
      <div class="tools stack"><vb-clock .client=${client}></vb-clock>${client.isGm ? forGm : nothing}</div>
      <vb-log .client=${client}></vb-log>
    `;
  }
}
