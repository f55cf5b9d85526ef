import { html, nothing } from "lit";
import { keyed } from "lit/directives/keyed.js";
import type { Client } from "../client/client";
import { button } from "../ui/buttons";
import { tokenChoices } from "../ui/dialogs/choices";
import { openDialog } from "../ui/forms/dialog";
import { choiceField, textField } from "../ui/forms/fields";
import { listOf, remarks, t } from "../ui/text/language";
import { linkTo } from "./keys";

const LOOPBACK = /^(localhost|.+\.localhost|127(\.\d+){3}|\[::1\])$/;

/** Those who hold a key, and those who are named as a token's owner. */
export function knownPlayers(client: Client): string[] {
  const owners = client.tokens.flatMap((token) => token.owners ?? []);
  return [...new Set([...(client.table?.view.players ?? []), ...owners])].sort();
}

async function copy(input: HTMLInputElement): Promise<boolean> {
  input.select();
  try {
    await navigator.clipboard.writeText(input.value);
    return true;
  } catch {
    // Pages served over plain HTTP have no clipboard API.
    return document.execCommand("copy");
  }
}

export function openPlayers(client: Client): void {
  let draft: { user: string; token?: string } = { user: "" };
  /** The server keeps only a key's hash, so a link can be shown only when it is new. */
  const links = new Map<string, string>();
  const nameField = { required: true };
  let copied: string | undefined;

  async function invite(user: string) {
    const reply = await client.send("player.invite", { user });
    if (reply.ok) links.set(user, linkTo(client.table?.id ?? "", reply.key));
    return reply;
  }

  function revoke(user: string) {
    links.delete(user);
    return client.send("player.revoke", { user });
  }

  function linkRow(user: string, link: string) {
    const id = `link-${[...links.keys()].indexOf(user)}`;
    const copyLink = async () => {
      const input = dialog.renderRoot.querySelector<HTMLInputElement>(`#${id}`);
      copied = input && (await copy(input)) ? link : undefined;
      dialog.requestUpdate();
    };
    const done = copied === link;
    return html`<div class="row">
      <input id=${id} readonly aria-label=${t("players.link", { user })} .value=${link} />
      ${button(t(done ? "players.copied" : "players.copy"), copyLink, { icon: done ? "check" : "copy" })}
    </div>`;
  }

  function playerRow(user: string) {
    const invited = client.table?.view.players?.includes(user);
    const names = client.tokens
      .filter(({ owners }) => owners?.includes(user))
      .map(({ name }) => name);
    const about = remarks(
      names.length > 0 ? t("players.plays", { tokens: listOf(names) }) : t("players.no-token"),
      !invited && t("players.uninvited"),
    );
    const newLink = button(t("players.new-link"), () => dialog.run(() => invite(user)), {
      name: t("players.new-link-name", { user }),
    });
    const revokeKeys = button(t("players.revoke"), () => dialog.run(() => revoke(user)), {
      name: t("players.revoke-name", { user }),
    });
    const link = links.get(user);
    return html`<div class="row">
        <div class="grow"><strong>${user}</strong><small>${about}</small></div>
        ${newLink} ${invited ? revokeKeys : nothing}
      </div>
      ${link ? linkRow(user, link) : nothing}`;
  }

  const dialog = openDialog(client, {
    title: t("players.title"),
    action: t("players.invite"),
    staysOpen: true,
    async submit() {
      const { user, token } = draft;
      const reply = await invite(user);
      if (!reply.ok) return reply;
      draft = { user: "" };
      const played = client.token(token);
      if (!played) return reply;
      const owners = [...new Set([...(played.owners ?? []), user])];
      return client.send("token.sync", { tokens: [{ id: played.id, owners }] });
    },
    body: () => html`
      ${knownPlayers(client).map(playerRow)}
      ${links.size > 0 && LOOPBACK.test(location.hostname) ? html`<p class="warn">${t("players.loopback")}</p>` : nothing}
      <div class="row top">
        ${keyed(draft, textField(t("players.name"), draft, "user", nameField))}
        ${choiceField(t("players.token"), draft, "token", tokenChoices(client.tokens), { none: t("players.later") })}
      </div>
    `,
  });
}
