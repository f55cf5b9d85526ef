import { html } from "lit";
import type { Client } from "../../client/client";
import type { AfflictionView, TokenView } from "../../client/protocol";
import { openDialog } from "../forms/dialog";
import { checkField } from "../forms/fields";
import { host } from "../host";
import { t } from "../text/language";

/** The players who could still be told of an affliction. */
export function untold(client: Client, token: TokenView, affliction: AfflictionView): string[] {
  const owners = token.owners ?? [];
  const told = [
    ...(affliction.revealed ?? []),
    ...(affliction.shown && !affliction.secret ? owners : []),
  ];
  const everyone = new Set([...owners, ...(client.table?.view.players ?? [])]);
  return [...everyone].filter((user) => !told.includes(user));
}

export function openReveal(client: Client, token: TokenView, affliction: AfflictionView): void {
  const players = untold(client, token, affliction).map((user) => ({
    user,
    tell: token.owners?.includes(user),
  }));
  openDialog(client, {
    title: t("reveal.title", { entry: affliction.name }),
    action: t("reveal.action"),
    submit() {
      const users = players.filter(({ tell }) => tell).map(({ user }) => user);
      if (users.length === 0) return undefined;
      const fields = { token: token.id, affliction: affliction.entry, case: affliction.case };
      return client.send("affliction.reveal", { ...fields, users });
    },
    body: () => html`
      <p class="muted">${t("reveal.help", { name: token.name })}</p>
      ${players.map((player) => checkField(host.playerName(player.user), player, "tell"))}
    `,
  });
}
