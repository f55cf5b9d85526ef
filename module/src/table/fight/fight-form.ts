import { html } from "lit";
import { repeat } from "lit/directives/repeat.js";
import type { Client } from "../../client/client";
import { iconButton } from "../../ui/buttons";
import { tokenChoices } from "../../ui/dialogs/choices";
import { openDialog } from "../../ui/forms/dialog";
import { checkField } from "../../ui/forms/fields";
import { t } from "../../ui/text/language";

/** Says who fights and in what order, for a new fight or the one under way. */
export function openFight(client: Client): void {
  const order = client.table?.view.combat?.order;
  const rank = (id: string) => (order?.includes(id) ? order.indexOf(id) : client.tokens.length);
  const rows = tokenChoices(client.tokens)
    .map((token) => ({ ...token, fights: order?.includes(token.id) ?? true }))
    .sort((a, b) => rank(a.id) - rank(b.id));
  type Row = (typeof rows)[number];
  const move = (row: Row, step: number) => (event: Event) => {
    const from = rows.indexOf(row);
    rows.splice(Math.max(0, from + step), 0, ...rows.splice(from, 1));
    // A row loses the keyboard when it is moved in the page.
    const pressed = event.currentTarget as HTMLElement;
    requestAnimationFrame(() => pressed.focus());
  };
  const draw = (row: Row) => html`<li class="row">
    ${checkField(row.name, row, "fights")}
    ${iconButton("arrow-up", t("fight.earlier", { name: row.name }), move(row, -1))}
    ${iconButton("arrow-down", t("fight.later", { name: row.name }), move(row, 1))}
  </li>`;
  openDialog(client, {
    title: t(order ? "fight.change-title" : "fight.title"),
    action: t(order ? "common.save" : "fight.start"),
    submit() {
      const tokens = rows
        .filter(({ id, fights }) => fights && client.token(id))
        .map(({ id }) => id);
      if (tokens.length > 0) return client.send("combat.start", { tokens });
      return order && client.send("combat.end", {});
    },
    body: () => html`<p class="muted">${t("fight.help")}</p>
      <ol>${repeat(rows, ({ id }) => id, draw)}</ol>`,
  });
}
