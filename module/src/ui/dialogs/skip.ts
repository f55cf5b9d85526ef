import { html } from "lit";
import type { Client } from "../../client/client";
import { openDialog } from "../forms/dialog";
import { checkField, textField } from "../forms/fields";
import { t } from "../text/language";

/** Moves the clock by any length. The server reads the text. */
export function openSkip(client: Client): void {
  const draft = { by: "", rests: false, stop: false };
  const length = { required: true, maxLength: 100, help: t("skip.length-help") };
  openDialog(client, {
    title: t("skip.title"),
    action: t("skip.action"),
    submit: () => client.send("clock.advance", { ...draft, stop: draft.stop ? "down" : undefined }),
    body: () => html`
      ${textField(t("skip.length"), draft, "by", length)}
      ${checkField(t("skip.stop"), draft, "stop")} ${checkField(t("skip.rests"), draft, "rests")}
    `,
  });
}
