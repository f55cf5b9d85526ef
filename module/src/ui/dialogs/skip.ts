import { html, nothing } from "lit";
import type { Client } from "../../client/client";
import { button } from "../buttons";
import "../forecast/skip-preview";
import { openDialog } from "../forms/dialog";
import { checkField, textField } from "../forms/fields";
import { t } from "../text/language";

/** Moves the clock by any length. The server reads the text. */
export function openSkip(client: Client): void {
  const draft = { by: "", rests: false, stop: false };
  const length = { required: true, maxLength: 100, help: t("skip.length-help") };
  let previewing = false;
  const offer = button(t("forecast.preview-open"), () => (previewing = true), {
    icon: "telescope",
  });
  const preview = ({ by, rests } = draft) =>
    html`<vb-skip-preview .client=${client} .skip=${{ by, rests }}></vb-skip-preview>`;
  openDialog(client, {
    title: t("skip.title"),
    action: t("skip.action"),
    submit: () => client.send("clock.advance", { ...draft, stop: draft.stop ? "down" : undefined }),
    body: () => html`
      ${textField(t("skip.length"), draft, "by", length)}
      ${checkField(t("skip.stop"), draft, "stop")} ${checkField(t("skip.rests"), draft, "rests")}
      <div>${offer}</div> ${previewing && draft.by ? preview() : nothing}
    `,
  });
}
