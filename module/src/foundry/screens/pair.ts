import { html } from "lit";
import { openDialog } from "../../ui/forms/dialog";
import { textField } from "../../ui/forms/fields";
import { done, refused } from "../../ui/forms/replies";
import { t } from "../../ui/text/language";
import { MODULE } from "../documents";
import { pair, readLink } from "../pairing";
import { session } from "../session";

export function openPairing(): void {
  const draft = { link: "" };
  const table = game.settings.get(MODULE, "table");
  // Under another name than the first GM chose, the command would make a second table.
  const known = session.writer?.refusal || session.client.status === "refused" ? "" : table;
  let warnedOf = "";
  openDialog(session.client, {
    title: t("pair.title"),
    action: t("pair.action"),
    async submit() {
      const address = readLink(draft.link);
      if (!address) return refused(t("pair.bad-link"));
      // It is harmless if the last link never worked, as when it was the sample scene's.
      if (
        table &&
        table !== address.table &&
        !session.writer?.refusal &&
        warnedOf !== address.table
      ) {
        warnedOf = address.table;
        return refused(t("pair.other-table"));
      }
      await pair(address);
      return done;
    },
    body: () => html`
      <p>${t(known ? "pair.how-again" : "pair.how")}</p>
      <code>vtt-bridge module pair ${known || game.world.id}</code>
      ${textField(t("pair.link"), draft, "link", { required: true, maxLength: 500, help: t("pair.help") })}
    `,
  });
}
