import { html, nothing } from "lit";
import type { Client } from "../../client/client";
import type { Fields } from "../../client/commands";
import type { AfflictionView, TokenView } from "../../client/protocol";
import { openDialog } from "../forms/dialog";
import { choiceField, numberField } from "../forms/fields";
import { refused } from "../forms/replies";
import { host } from "../host";
import { t } from "../text/language";
import { labelled } from "./choices";

/** Exposes everyone near a carrier. */
export function openSpread(
  client: Client,
  token: TokenView,
  { entry, name }: AfflictionView,
): void {
  const draft: Fields<"affliction.spread"> = { token: token.id, affliction: entry, within: 1 };
  const routes = labelled("vector", client.catalog.entry(entry)?.vectors ?? []);
  const reach = { min: 0, max: 1000, required: true };
  const none = t("expose.any-vector");
  openDialog(client, {
    title: t("spread.title", { entry: name, name: token.name }),
    action: t("expose.action"),
    async submit() {
      const targets = await host.near?.(token.id, draft.within ?? 1);
      if (targets?.length === 0) return refused(t("spread.nobody"));
      return client.send(
        "affliction.spread",
        targets ? { ...draft, within: undefined, targets } : draft,
      );
    },
    body: () => html`<div class="row top">
      ${numberField(t("spread.within"), draft, "within", reach)}
      ${routes.length > 0 ? choiceField(t("expose.vector"), draft, "vector", routes, { none }) : nothing}
    </div>`,
  });
}
