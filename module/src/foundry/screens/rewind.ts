import { html } from "lit";
import type { Reply } from "../../client/protocol";
import { openDialog } from "../../ui/forms/dialog";
import { radioField } from "../../ui/forms/groups";
import { done } from "../../ui/forms/replies";
import { t } from "../../ui/text/language";
import { Wording } from "../../ui/text/wording";
import { session } from "../session";
import { attachment, tableTime } from "../writer/clock";
import { behind } from "./diagnosis";

/** Going back to the middle of a skip is an undo and a shorter advance. */
async function undoTo(time: number): Promise<Reply> {
  const { client } = session;
  while (client.time > time) {
    const answer = await client.send("history.undo", {});
    if (!answer.ok) return answer;
  }
  return client.time < time ? client.send("clock.advance", { to: time }) : done;
}

export function openRewind(): void {
  const { client } = session;
  const [time, length] = [tableTime(client), Wording.of(client).length(behind())];
  const draft = { way: "undo" };
  const ways = [
    { id: "undo", name: t("set-back.undo") },
    { id: "keep", name: t("set-back.keep") },
  ];
  openDialog(client, {
    title: t("set-back.title"),
    action: t("set-back.action"),
    submit: () =>
      draft.way === "undo"
        ? undoTo(time)
        : client.send("host.attach", { ...attachment(), rebase: true }),
    body: () => html`
      <p>${t("set-back.how-far", { length })}</p>
      ${radioField(t("set-back.way"), draft, "way", ways, "stack")}
      <small>${t("set-back.or-wait")}</small>
    `,
  });
}

export function offerUndo(): void {
  if (behind() > 0 && !document.querySelector("vb-dialog")) openRewind();
}
