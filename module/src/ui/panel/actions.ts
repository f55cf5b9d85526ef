import { html, nothing } from "lit";
import { button } from "../buttons";
import { openBait } from "../dialogs/bait";
import { openExpose } from "../dialogs/expose";
import { openFeed } from "../dialogs/feed";
import { openGive } from "../dialogs/give";
import { helpful, openTreat } from "../dialogs/treat";
import { menu } from "../menu";
import { report } from "../notices";
import { t } from "../text/language";
import type { Section } from "./section";

export const actions: Section = ({ client, token }) => {
  const { isGm } = client;
  const which = { token: token.id };
  const by = token.owned && !isGm ? token.id : undefined;
  // A player may try their luck against something that only the GM knows of.
  const canTreat = isGm ? helpful(token).length > 0 : client.tokens.some((one) => one.owned);
  const gmActions = [
    button(t("expose.open"), () => openExpose(client, which), { icon: "flask-conical" }),
    button(t("give.open"), () => openGive(client, which), { icon: "backpack" }),
  ];
  const treat = button(t("treat.open"), () => openTreat(client, { ...which, by }), {
    icon: "briefcase-medical",
  });
  const feed = button(t("feed.open"), () => openFeed(client, token), { icon: "droplets" });
  const rest = (tokens: string[]) => () => report(client.send("token.rest", { tokens }));
  const rare = [
    !canTreat && {
      text: t("treat.open"),
      icon: "briefcase-medical",
      run: () => openTreat(client, which),
    },
    { text: t("rest.token"), icon: "bed", run: rest([token.id]) },
    { text: t("rest.all"), icon: "tent", run: () => rest(client.tokens.map(({ id }) => id))() },
    { text: t("bait.open"), icon: "wine", run: () => openBait(client, which) },
  ];
  return html`<div class="actions wrap">
    ${isGm ? gmActions : nothing} ${canTreat ? treat : nothing}
    ${token.owned && token.traits?.includes("vampire") ? feed : nothing}
    ${isGm ? menu(t("common.more", { name: token.name }), rare) : nothing}
  </div>`;
};
