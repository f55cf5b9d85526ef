import { html, nothing } from "lit";
import { button } from "../buttons";
import { openExpose } from "../dialogs/expose";
import { openGive } from "../dialogs/give";
import { openTreat } from "../dialogs/treat";
import { t } from "../text/language";
import type { Section } from "./section";

export const actions: Section = ({ client, token: { id, owned } }) => {
  const token = { token: id };
  const by = owned && !client.isGm ? id : undefined;
  const canTreat = client.catalog.treatments.size > 0 && client.tokens.some((one) => one.owned);
  const gmActions = [
    button(t("expose.open"), () => openExpose(client, token), { icon: "flask-conical" }),
    button(t("give.open"), () => openGive(client, token), { icon: "backpack" }),
  ];
  const treat = button(t("treat.open"), () => openTreat(client, { ...token, by }), {
    icon: "briefcase-medical",
  });
  return html`<div class="wrap">${client.isGm ? gmActions : nothing}${canTreat ? treat : nothing}</div>`;
};
