import { html } from "lit";
import type { Client } from "../../client/client";
import type { Fields } from "../../client/commands";
import { openDialog } from "../forms/dialog";
import { choiceField } from "../forms/fields";
import { t } from "../text/language";
import { tokenChoices } from "./choices";

type Treatment = Fields<"affliction.treat">;

/** Names no affliction, so that the treatment goes to whatever it can help, known or not. */
export function openTreat(client: Client, given: Partial<Treatment>): void {
  const draft = { ...given };
  openDialog(client, {
    title: t("treat.title"),
    action: t("treat.action"),
    submit: () => client.send("affliction.treat", draft as Treatment),
    body() {
      const { treatments } = client.catalog;
      const helpers = tokenChoices(client.tokens.filter((token) => token.owned));
      const none = client.isGm ? t("treat.no-helper") : undefined;
      const helper = choiceField(t("treat.helper"), draft, "by", helpers, { none });
      const held = client.token(draft.by)?.remedies?.map(({ treatment }) => treatment);
      const choices = [...treatments.values()].filter(
        ({ id, remedy }) => client.isGm || !remedy || held?.includes(id),
      );
      const help = (choices.length === 1 ? choices[0] : treatments.get(draft.treatment ?? ""))
        ?.meaning;
      return html`
        <div class="row top">
          ${choiceField(t("treat.patient"), draft, "token", tokenChoices(client.tokens))} ${helper}
        </div>
        ${choiceField(t("treat.treatment"), draft, "treatment", choices, { help })}
      `;
    },
  });
}
