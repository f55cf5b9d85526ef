import { html } from "lit";
import { HOMEBREW } from "../../client/catalog";
import type { Client } from "../../client/client";
import type { PackView, Reply } from "../../client/protocol";
import { button, iconButton } from "../buttons";
import { type Dialog, openDialog } from "../forms/dialog";
import { refused } from "../forms/replies";
import { counted, t } from "../text/language";

/** The server drops the connection over a larger message, which would then be sent again. */
const MAX_BYTES = 900_000;

export const packName = (pack: string): string => (pack === HOMEBREW ? t("homebrew.tag") : pack);

async function download(client: Client, pack: string): Promise<Reply> {
  const answer = await client.send("pack.export", { pack });
  if (answer.ok) {
    const href = URL.createObjectURL(new Blob([answer.text], { type: "application/yaml" }));
    const name = `${pack.replace(/\.(ya?ml|json)$/i, "")}.yaml`;
    Object.assign(document.createElement("a"), { href, download: name }).click();
    URL.revokeObjectURL(href);
  }
  return answer;
}

/** `file` is a catalog file, as text or as data. */
export async function sendPack(
  client: Client,
  pack: string,
  file: string | Record<string, unknown>,
): Promise<Reply> {
  const given = typeof file === "string" ? { text: file } : { content: file };
  if (new Blob([JSON.stringify(given)]).size > MAX_BYTES)
    return refused(t("packs.too-large", { name: pack }));
  return client.send("pack.register", { pack, ...given });
}

async function upload(client: Client, file: File): Promise<Reply> {
  let text: string;
  try {
    text = new TextDecoder("utf-8", { fatal: true }).decode(await file.arrayBuffer());
  } catch {
    return refused(t("packs.not-utf-8", { name: file.name }));
  }
  return sendPack(client, file.name, text);
}

function openRemove(client: Client, pack: string): void {
  openDialog(client, {
    title: t("packs.remove", { name: packName(pack) }),
    action: t("editor.remove-action"),
    body: () => html`<p>${t("homebrew.delete-help")}</p>`,
    submit: () => client.send("pack.remove", { pack }),
  });
}

/** The table's own packs: to export, to remove, and to add from a file. */
export function openPacks(client: Client): void {
  const row = ({ id, entries }: PackView) => {
    const name = packName(id);
    const save = () => dialog.run(() => download(client, id));
    return html`<li class="row">
      <span class="grow">${name} <small>${counted("catalog.count", entries.length)}</small></span>
      ${button(t("packs.export"), save, { icon: "download", name: t("packs.export-one", { name }) })}
      ${iconButton("trash", t("packs.remove", { name }), () => openRemove(client, id))}
    </li>`;
  };
  const choose = () => {
    const input = Object.assign(document.createElement("input"), { type: "file" });
    input.accept = ".yaml,.yml,.json";
    input.onchange = () => dialog.run(() => input.files?.[0] && upload(client, input.files[0]));
    input.click();
    return undefined;
  };
  const dialog: Dialog = openDialog(client, {
    title: t("packs.title"),
    action: t("packs.add"),
    staysOpen: true,
    submit: choose,
    body: () => html`
      <p class="muted">${t(client.catalog.packs.length > 0 ? "packs.help" : "packs.none")}</p>
      <ul class="stack">${client.catalog.packs.map(row)}</ul>
    `,
  });
}
