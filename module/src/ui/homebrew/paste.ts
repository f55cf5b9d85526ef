import { html } from "lit";
import type { Client } from "../../client/client";
import { openDialog } from "../forms/dialog";
import { textField } from "../forms/fields";
import { refused } from "../forms/replies";
import { t } from "../text/language";
import type { Saved } from "./actions";
import { openEntryEditor } from "./editor";

/** The server reads the block, and the editor shows the GM what it made of it. */
export function openPaste(client: Client, saved: Saved): void {
  const draft: { text: string; name?: string } = { text: "" };
  const typed = (event: Event) => {
    draft.text = (event.target as HTMLTextAreaElement).value;
  };
  openDialog(client, {
    title: t("import.title"),
    action: t("import.read"),
    width: 620,
    body: () => html`
      <div class="field">
        <label for="block">${t("import.text")}</label>
        <textarea id="block" required spellcheck="false" @input=${typed}></textarea>
        <small>${t("import.help")}</small>
      </div>
      ${textField(t("import.name"), draft, "name")}
    `,
    async submit() {
      const answer = await client.send("catalog.import", {
        ...draft,
        name: draft.name || undefined,
      });
      if (!answer.ok) return answer;
      const { entry, unread, remarks } = answer;
      if (!entry) return refused(remarks.join("\n"));
      void openEntryEditor(client, { entry, unread, remarks }).then((id) => id && saved(id));
      return answer;
    },
  });
}
