import { html } from "lit";
import type { Client } from "../../client/client";
import { tokenChoices } from "../../ui/dialogs/choices";
import { openDialog } from "../../ui/forms/dialog";
import { checkField, numberField } from "../../ui/forms/fields";
import { refused } from "../../ui/forms/replies";
import { t } from "../../ui/text/language";

interface Row {
  id: string;
  name: string;
  fights: boolean;
  initiative?: number;
}

/** What was last typed on this page. The server keeps only the order. */
let typed: Row[] = [];

const byInitiative = (rows: Row[]) =>
  rows.toSorted((a, b) => (b.initiative ?? -1e9) - (a.initiative ?? -1e9));

/** The initiatives that gave this order or, if they are not known here, a count down to 1. */
function initiatives(order: string[]): Map<string, number | undefined> {
  const known = typed.map(({ id }) => id).join() === order.join();
  return new Map(order.map((id, at) => [id, known ? typed[at]?.initiative : order.length - at]));
}

/** Says who fights and in what order, for a new fight or the one under way. */
export function openFight(client: Client): void {
  const order = client.table?.view.combat?.order;
  const before = initiatives(order ?? []);
  const rows = byInitiative(
    tokenChoices(client.tokens).map(({ id, name }) => ({
      id,
      name,
      fights: !order || before.has(id),
      initiative: before.get(id),
    })),
  );
  const options = { bare: true, fractions: true, placeholder: t("fight.initiative") };
  const draw = (row: Row) => html`<li class="row">
    ${checkField(row.name, row, "fights")}
    ${numberField(t("fight.initiative-of", { name: row.name }), row, "initiative", options)}
  </li>`;
  openDialog(client, {
    title: t(order ? "fight.change-title" : "fight.title"),
    action: t(order ? "common.save" : "fight.start"),
    async submit() {
      typed = byInitiative(rows.filter(({ id, fights }) => fights && client.token(id)));
      const tokens = typed.map(({ id }) => id);
      if (tokens.length > 0) return client.send("combat.start", { tokens });
      return order ? client.send("combat.end", {}) : refused(t("fight.nobody"));
    },
    body: () => html`<p class="muted">${t("fight.help")}</p>
      <ul class="stack">${rows.map(draw)}</ul>`,
  });
}
