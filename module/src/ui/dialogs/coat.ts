import { html, nothing } from "lit";
import type { Client } from "../../client/client";
import type { Fields } from "../../client/commands";
import { openDialog } from "../forms/dialog";
import { checkField, choiceField, numberField } from "../forms/fields";
import { t } from "../text/language";
import { supply, tokenChoices } from "./choices";

type Coating = Fields<"weapon.coat">;

function gmFields(draft: Partial<Coating>) {
  const hits = { min: 1, max: 1000, placeholder: t("coat.usual-hits") };
  return html`
    ${draft.natural ? nothing : numberField(t("coat.hits"), draft, "hits", hits)}
    ${checkField(t("coat.natural"), draft, "natural", t("coat.natural-help"))}
    ${checkField(t("common.secret"), draft, "secret", t("coat.secret"))}
  `;
}

export function openCoat(client: Client, given: Partial<Coating>): void {
  const draft = { ...given };
  openDialog(client, {
    title: t("coat.title"),
    action: t("coat.action"),
    submit: () =>
      client.send("weapon.coat", {
        ...(draft as Coating),
        hits: draft.natural ? undefined : draft.hits,
      }),
    body() {
      const armed = client.tokens.filter((token) => token.weapons?.length);
      const wielder = choiceField(t("coat.token"), draft, "token", tokenChoices(armed));
      const weapons = client.token(draft.token)?.weapons ?? [];
      const { choices, field } = supply(client, draft, ({ coats }) => coats);
      return html`
        <div class="row top">
          ${wielder} ${choiceField(t("coat.weapon"), draft, "weapon", weapons)}
        </div>
        ${field} ${choiceField(t("coat.entry"), draft, "affliction", choices)}
        ${draft.natural ? nothing : checkField(t("coat.ammunition"), draft, "ammunition")}
        ${client.isGm ? gmFields(draft) : nothing}
      `;
    },
  });
}
