import { html, nothing } from "lit";
import type { AfflictionView } from "../../client/protocol";
import { button } from "../buttons";
import { openReveal, untold } from "../dialogs/reveal";
import { openSpread } from "../dialogs/spread";
import { atHand, openTreat } from "../dialogs/treat";
import { icon } from "../icon";
import { menu } from "../menu";
import { report } from "../notices";
import { t } from "../text/language";
import type { Subject } from "./section";

const caseOf = ({ token }: Subject, affliction: AfflictionView) => ({
  token: token.id,
  affliction: affliction.entry,
  case: affliction.case,
});

function treatments(subject: Subject, affliction: AfflictionView) {
  const { client, token, words } = subject;
  return affliction.treatments.map((treatment) => {
    const about = client.catalog.treatments.get(treatment);
    const fields = { ...caseOf(subject, affliction), treatment };
    // Where the helper rolls, it matters who that is.
    const give = () =>
      about?.needs?.length
        ? openTreat(client, { ...fields, by: client.isGm ? undefined : token.id })
        : report(client.send("affliction.treat", fields));
    return token.owned && atHand(client, about, token)
      ? button(words.treatment(treatment), give, { look: "small", tip: about?.meaning })
      : nothing;
  });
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
  return html`${affliction.contagious ? contagion : nothing}
    <div class="actions wrap">
      ${treatments(subject, affliction)}
      ${client.isGm ? gmActions(subject, affliction, title) : nothing}
    </div>`;
}
