import { html } from "lit";
import type { Client } from "../../client/client";
import { openDialog } from "../forms/dialog";
import { textField } from "../forms/fields";
import { t } from "../text/language";
import type { Saved } from "./actions";
import { openEntryEditor } from "./editor";

const BOX = `width: 100%; height: min(260px, 40dvh); padding: 8px; resize: vertical; font: inherit;
  border: 1px solid var(--vb-line); border-radius: 6px; background: var(--vb-sunken); color: inherit`;

/** The server reads the block, and the editor shows the GM what it made of it. */
export function openPaste(client: Client, saved: Saved): void {
  const draft: { text: string; name?: string } = { text: "" };
  const typed = (event: Event) => {
    draft.text = (event.target as HTMLTextAreaElement).value;
  };
  const dialog = openDialog(client, {
    title: t("import.title"),
    action: t("import.read"),
    body: () => html`
      <div class="field">
        <label for="block">${t("import.text")}</label>
        <textarea id="block" required spellcheck="false" style=${BOX} @input=${typed}></textarea>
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
      if (!entry) return { ok: false, error: { code: "invalid", message: remarks.join("\n") } };
      void openEntryEditor(client, { entry, unread, remarks }).then((id) => id && saved(id));
      return answer;
    },
  });
  dialog.style.setProperty("--vb-dialog-width", "620px");
}
