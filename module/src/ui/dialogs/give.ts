import { html } from "lit";
import type { Client } from "../../client/client";
import { openDialog } from "../forms/dialog";
import { choiceField, numberField } from "../forms/fields";
import { belongs } from "../in-play";
import { t } from "../text/language";
import { substances, tokenChoices } from "./choices";

export const canBeHeld = ({ kind }: { kind?: string }): boolean => kind !== "hazard";

/** `item` is the id of a catalog entry, or of a treatment that is a remedy. */
export function openGive(client: Client, given: { token?: string; item?: string }): void {
  const { treatments } = client.catalog;
  const remedies = [...treatments.values()].filter(
    ({ id, remedy }) => remedy && belongs(client, "treatments", id),
  );
  // Some entries are only the effect of a remedy, which is the thing to carry.
  const carried = (entry?: string) => remedies.find(({ grants }) => grants && grants === entry);
  const draft = { count: 1, ...given, item: carried(given.item)?.id ?? given.item };
  const items = [
    ...remedies.map((remedy) => ({ ...remedy, group: t("give.remedies") })),
    ...substances(client).filter((one) => canBeHeld(one) && !carried(one.id)),
  ];
  const count = { min: -1000, max: 1000, required: true, help: t("give.count-help") };
  openDialog(client, {
    title: t("give.title"),
    action: t("give.action"),
    submit() {
      const { token = "", item = "", count } = draft;
      const what = treatments.has(item) ? { treatment: item } : { affliction: item };
      return client.send("dose.give", { token, count, ...what });
    },
    body: () => html`
      ${choiceField(t("give.token"), draft, "token", tokenChoices(client.tokens))}
      ${choiceField(t("give.item"), draft, "item", items)}
      ${numberField(t("give.count"), draft, "count", count)}
    `,
  });
}
