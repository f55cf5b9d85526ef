import { html, nothing } from "lit";
import type { Client } from "../../client/client";
import type { Fields } from "../../client/commands";
import { openDialog } from "../forms/dialog";
import { checkField, choiceField, numberField } from "../forms/fields";
import { label, t } from "../text/language";
import { substances, tokenChoices } from "./choices";

type Exposure = Fields<"affliction.expose">;

/** Exposes a token to a catalog entry or, given `by`, to a dose which that token holds. */
export function openExpose(client: Client, given: Partial<Exposure>): void {
  const draft = { doses: 1, ...given };
  openDialog(client, {
    title: t(draft.by ? "expose.use-title" : "expose.title"),
    action: t(draft.by ? "expose.use" : "expose.action"),
    submit: () => client.send("affliction.expose", draft as Exposure),
    body() {
      const choices = substances(client, draft.by);
      const vectors = choices.find(({ id }) => id === draft.affliction)?.vectors ?? [];
      const ways = vectors.map((id) => ({ id, name: label("vector", id) }));
      return html`
        ${choiceField(t("expose.token"), draft, "token", tokenChoices(client.tokens))}
        ${choiceField(t("expose.entry"), draft, "affliction", choices)}
        <div class="row top">
          ${choiceField(t("expose.vector"), draft, "vector", ways, { none: t("expose.any-vector") })}
          ${numberField(t("expose.doses"), draft, "doses", { min: 1, max: 100, required: true })}
        </div>
        ${client.isGm ? checkField(t("common.secret"), draft, "secret", t("expose.secret")) : nothing}
      `;
    },
  });
}
