import { html, nothing } from "lit";
import type { Client } from "../../client/client";
import type { Fields } from "../../client/commands";
import { openDialog } from "../forms/dialog";
import { checkField, choiceField, dosesField, textField } from "../forms/fields";
import { checkList } from "../forms/groups";
import { t } from "../text/language";
import { labelled, othersThan, supply } from "./choices";

type Bait = Fields<"bait.prepare">;

/** Doses food or drink, or coats a gift, for the poisoner to serve later. */
export function openBait(client: Client, given: Partial<Bait> & { token: string }): void {
  const draft = { doses: 1, ...given };
  const witnesses = new Set<string>();
  const isGift = () => draft.vector === "contact";
  openDialog(client, {
    title: t("bait.title"),
    action: t("bait.action"),
    submit: () =>
      client.send("bait.prepare", {
        ...(draft as Bait),
        witnesses: [...witnesses].filter((id) => client.token(id)),
        clean_grip: isGift() ? draft.clean_grip : undefined,
      }),
    body() {
      const { choices, field } = supply(client, draft, ({ baits }) => baits.length > 0);
      const what = choiceField(t("bait.entry"), draft, "affliction", choices);
      const ways = labelled(
        "bait-way",
        choices.find(({ id }) => id === draft.affliction)?.baits ?? [],
      );
      const how = choiceField(t("bait.way"), draft, "vector", ways);
      const name = {
        required: true,
        placeholder: t(isGift() ? "bait.gift-hint" : "bait.food-hint"),
      };
      const watchers = othersThan(client, draft.token);
      return html`
        ${field} ${what}
        <div class="row top">${how} ${dosesField(draft)}</div>
        ${textField(t("bait.name"), draft, "bait", name)}
        ${isGift() ? checkField(t("bait.grip"), draft, "clean_grip", t("bait.grip-help")) : nothing}
        ${checkList(t("bait.witnesses"), witnesses, watchers, t("bait.witnesses-help"))}
      `;
    },
  });
}

export function openServe(client: Client, token: string, bait: string): void {
  const draft: Fields<"bait.serve"> = { token, bait, secret: true };
  openDialog(client, {
    title: t("bait.serve-name", { bait }),
    action: t("bait.serve-action"),
    submit: () => client.send("bait.serve", client.isGm ? draft : { ...draft, secret: undefined }),
    body: () => html`
      ${choiceField(t("bait.target"), draft, "target", othersThan(client))}
      ${client.isGm ? checkField(t("common.secret"), draft, "secret", t("expose.secret")) : nothing}
    `,
  });
}
