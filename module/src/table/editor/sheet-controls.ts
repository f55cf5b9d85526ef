import { html, nothing } from "lit";
import type { Client } from "../../client/client";
import type { Health, TokenView } from "../../client/protocol";
import { iconButton } from "../../ui/buttons";
import { openDialog } from "../../ui/forms/dialog";
import { report } from "../../ui/notices";
import { t } from "../../ui/text/language";
import { openEditor } from "./token-editor";

function openRemove(client: Client, { id, name }: TokenView): void {
  openDialog(client, {
    title: t("editor.remove", { name }),
    action: t("editor.remove-action"),
    body: () => html`<p>${t("editor.remove-help")}</p>`,
    submit: () => client.send("token.remove", { token: id }),
  });
}

function healthSteps(client: Client, id: string, { value, max }: Health) {
  const set = (next: number) => () =>
    report(client.send("token.sync", { tokens: [{ id, health: { value: next, max } }] }));
  return html`<div slot="health" class="steps">
    ${iconButton("minus", t("editor.harm"), set(Math.max(0, value - 1)))}
    ${iconButton("plus", t("editor.heal"), set(Math.max(value, Math.min(max, value + 1))))}
  </div>`;
}

/** The GM's ways to change a sheet, for the slots of the token panel. */
export function sheetControls(client: Client, token: TokenView) {
  const { name } = token;
  return html`
    <div slot="tools" class="steps">
      ${iconButton("pencil", t("editor.edit", { name }), () => openEditor(client, token))}
      ${iconButton("trash-2", t("editor.remove", { name }), () => openRemove(client, token))}
    </div>
    ${token.health ? healthSteps(client, token.id, token.health) : nothing}
  `;
}
