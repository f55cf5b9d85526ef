import { html, nothing } from "lit";
import { keyed } from "lit/directives/keyed.js";
import type { Client } from "../../client/client";
import type { TokenView } from "../../client/protocol";
import { iconButton } from "../../ui/buttons";
import { openDialog } from "../../ui/forms/dialog";
import { t } from "../../ui/text/language";
import "./health-steps";
import { openEditor } from "./token-editor";

function openRemove(client: Client, { id, name }: TokenView): void {
  openDialog(client, {
    title: t("editor.remove", { name }),
    action: t("editor.remove-action"),
    body: () => html`<p>${t("editor.remove-help")}</p>`,
    submit: () => client.send("token.remove", { token: id }),
  });
}

/** The GM's ways to change a sheet, for the slots of the token panel. */
export function sheetControls(client: Client, token: TokenView) {
  const { name } = token;
  const steps = html`<vb-health-steps slot="health" .client=${client} .token=${token.id}></vb-health-steps>`;
  return html`
    <div slot="tools" class="steps">
      ${iconButton("pencil", t("editor.edit", { name }), () => openEditor(client, token))}
      ${iconButton("trash-2", t("editor.remove", { name }), () => openRemove(client, token))}
    </div>
    ${token.health ? keyed(token.id, steps) : nothing}
  `;
}
