import { html, nothing } from "lit";
import type { AfflictionView } from "../../client/protocol";
import { button } from "../buttons";
import { openReveal, untold } from "../dialogs/reveal";
import { openSpread } from "../dialogs/spread";
import { canGive, openTreat } from "../dialogs/treat";
import { icon } from "../icon";
import { menu } from "../menu";
import { report } from "../notices";
import { listOf, t } from "../text/language";
import type { Subject } from "./section";

const caseOf = ({ token }: Subject, affliction: AfflictionView) => ({
  token: token.id,
  affliction: affliction.entry,
  case: affliction.case,
});

/** More treatments than this go in a menu. */
const MOST_BUTTONS = 2;

function treatments(subject: Subject, affliction: AfflictionView, title: string) {
  const { client, token, words } = subject;
  const offered = affliction.treatments.flatMap((treatment) => {
    const about = client.catalog.treatments.get(treatment);
    const fields = { ...caseOf(subject, affliction), treatment };
    // Where the helper rolls, it matters who that is.
    const run = () =>
      about?.needs?.length
        ? openTreat(client, { ...fields, by: client.isGm ? undefined : token.id })
        : report(client.send("affliction.treat", fields));
    const icon = about?.restricted && !client.isGm ? "lock-keyhole" : "briefcase-medical";
    const item = { text: words.treatment(treatment), icon, run, tip: about?.meaning };
    return token.owned && canGive(client, about, token) ? item : [];
  });
  if (offered.length <= MOST_BUTTONS) {
    return offered.map(({ text, run, tip }) => button(text, run, { look: "small", tip }));
  }
  return html`<vb-menu class="worded" .name=${t("affliction.treatments-for", { entry: title })} .items=${offered}>
    ${t("affliction.treatments")}${icon("chevron-down")}
  </vb-menu>`;
}

function gmActions(subject: Subject, affliction: AfflictionView, title: string) {
  const { client, token } = subject;
  const which = caseOf(subject, affliction);
  // A hazard that recurs is switched off. One that struck once has left an injury to cure.
  const recurs = client.catalog
    .entry(affliction.entry)
    ?.facts.some(({ label }) => label === "every");
  const end =
    affliction.kind === "hazard" && recurs && !affliction.aftereffect ? "switch-off" : "cure";
  const cure = button(t(`affliction.${end}`), () => report(client.send("affliction.cure", which)), {
    look: "small",
    name: t(`affliction.${end}-name`, { entry: title }),
  });
  const playOut = button(
    t("affliction.play-out"),
    () => report(client.send("clock.advance", { until: "played-out", token: token.id })),
    { look: "small", icon: "fast-forward", tip: t("affliction.play-out-tip") },
  );
  const calls = (affliction.calls ?? []).map((call) => ({
    text: t("affliction.call", { call }),
    icon: "dices",
    run: () => report(client.send("affliction.call", { ...which, call })),
  }));
  const reveal = untold(client, token, affliction).length > 0 && {
    text: t("reveal.open"),
    icon: "eye",
    run: () => openReveal(client, token, affliction),
  };
  return [
    affliction.fast && !client.table?.view.combat ? playOut : nothing,
    cure,
    menu(t("common.more", { name: title }), [...calls, reveal]),
  ];
}

/** What the viewer can do about one affliction, which its card calls `title`. */
export function afflictionActions(subject: Subject, affliction: AfflictionView, title: string) {
  const { client, token } = subject;
  const contagion = html`<div class="row warn">
    ${icon("radio")}<span class="grow">${t("progress.contagious")}</span>
    ${button(t("spread.open"), () => openSpread(client, token, affliction), { look: "small" })}
  </div>`;
  // What a player can't give themselves, they can still look for.
  const elsewhere = affliction.treatments
    .filter((id) => !canGive(client, client.catalog.treatments.get(id), token))
    .map((id) => subject.words.treatment(id));
  const seek = html`<small>${t("affliction.seek", { treatments: listOf(elsewhere) })}</small>`;
  const untreatable =
    !client.isGm &&
    !affliction.aftereffect &&
    affliction.kind !== "hazard" &&
    affliction.treatments.length === 0;
  return html`${affliction.contagious ? contagion : nothing}
    ${elsewhere.length > 0 ? seek : nothing}
    ${untreatable ? html`<small>${t("affliction.untreatable")}</small>` : nothing}
    <div class="actions wrap">
      ${treatments(subject, affliction, title)}
      ${client.isGm ? gmActions(subject, affliction, title) : nothing}
    </div>`;
}
