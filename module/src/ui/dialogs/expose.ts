import { html, nothing } from "lit";
import type { Client } from "../../client/client";
import type { Fields } from "../../client/commands";
import { openDialog } from "../forms/dialog";
import { checkField, choiceField, dosesField } from "../forms/fields";
import { radioField } from "../forms/groups";
import { t } from "../text/language";
import { amountFields, amountOf, type Typed } from "./amount";
import { attackNote, attackText } from "./attack";
import { labelled, substances, tokenChoices } from "./choices";

type Exposure = Fields<"affliction.expose">;

/** Exposes a token to a catalog entry or, given `by`, to a dose which that token holds. */
export function openExpose(client: Client, given: Partial<Exposure>): void {
  const draft = { doses: 1, ...given };
  const typed: Typed = {};
  const result = { outcome: "hit" };
  const chosen = () => substances(client, draft.by).find(({ id }) => id === draft.affliction);
  const attack = () =>
    draft.by && draft.token && draft.by !== draft.token
      ? attackText(draft.affliction, draft.vector)
      : undefined;
  openDialog(client, {
    title: t(draft.by ? "expose.use-title" : "expose.title"),
    action: t(draft.by ? "expose.use" : "expose.action"),
    submit: () =>
      client.send("affliction.expose", {
        ...(draft as Exposure),
        doses: chosen()?.dosed ? draft.doses : undefined,
        amount: amountOf(chosen()?.amounts ?? [], typed),
        missed: attack() ? result.outcome === "miss" : undefined,
      }),
    body() {
      const who = choiceField(t("expose.token"), draft, "token", tokenChoices(client.tokens));
      const what = choiceField(
        t("expose.entry"),
        draft,
        "affliction",
        substances(client, draft.by),
      );
      const { vectors = [], amounts = [], dosed } = chosen() ?? {};
      // A dose in the hand has to get there somehow. The GM need not say how.
      const none = draft.by ? undefined : t("expose.any-vector");
      const how = choiceField(t("expose.vector"), draft, "vector", labelled("vector", vectors), {
        none,
      });
      const outcomes = labelled("aim", ["hit", "miss"]);
      return html`
        ${who} ${what}
        <div class="row top">
          ${vectors.length > 0 ? how : nothing} ${dosed ? dosesField(draft) : nothing}
        </div>
        ${amountFields(amounts, typed)} ${attackNote(attack())}
        ${attack() ? radioField(t("expose.outcome"), result, "outcome", outcomes) : nothing}
        ${client.isGm ? checkField(t("common.secret"), draft, "secret", t("expose.secret")) : nothing}
      `;
    },
  });
}
