import { html, nothing } from "lit";
import type { AfflictionView } from "../../client/protocol";
import "../forecast/forecast";
import { kindIcon } from "../icon";
import { meter } from "../meter";
import { note } from "../note";
import { known, label, listOf, t } from "../text/language";
import type { Wording } from "../text/wording";
import { afflictionActions } from "./affliction-actions";
import { outlook } from "./outlook";
import { type Section, type Subject, section } from "./section";

function tally({ progress: { successes, target } }: AfflictionView) {
  if (typeof successes !== "number" || typeof target !== "number") return nothing;
  return html`${meter(successes / target, "good")}
    <small>${t("affliction.tally", { successes, target })}</small>`;
}

/** What it is doing to the token. A lingering condition also says how it ends. */
function effects({ conditions, aftereffect, ends }: AfflictionView, words: Wording) {
  if (aftereffect === "lingering") {
    const timed =
      ends === undefined ? t("lingers.timed") : t("lingers.ends", { wait: words.until(ends) });
    return conditions.map((one) =>
      note(
        "hourglass",
        t("common.pair", { name: words.condition(one), value: known("lingers", one.id) ?? timed }),
      ),
    );
  }
  // An aftereffect may be named after its one condition.
  const others = conditions.filter(({ id }) => id !== aftereffect);
  return others.length > 0 ? note("activity", words.conditions(others)) : nothing;
}

function tags(affliction: AfflictionView, words: Wording) {
  const { progress, secret, shown, revealed } = affliction;
  const tallied = "successes" in progress && "target" in progress ? ["successes", "target"] : [];
  const { stage, stages } = progress;
  const staged = stage && stages ? ["stage"] : [];
  const elsewhere = [...tallied, ...staged, "stages", "contagious"];
  // Where there are stakes, they say these in words.
  if (affliction.stakes) elsewhere.push("damage", "dc");
  if (progress.run === progress.doses) elsewhere.push("run");
  const texts = new Set([
    stage && stages && t("progress.stages", { stage, stages }),
    ...Object.entries(progress).map(
      ([field, value]) => !elsewhere.includes(field) && words.progress(field, value),
    ),
    secret && t("common.secret"),
    shown === false && t("affliction.unshown"),
    !!revealed?.length && t("affliction.revealed", { players: listOf(revealed) }),
  ]);
  return [...texts].filter(Boolean).map((text) => html`<span class="tag">${text}</span>`);
}

function forecast({ client, token }: Subject, { entry, aftereffect }: AfflictionView) {
  if (!client.isGm || aftereffect) return nothing;
  return html`<vb-forecast .client=${client} .token=${token.id} .running=${entry}></vb-forecast>`;
}

function card(subject: Subject, affliction: AfflictionView) {
  const { name, kind, aftereffect } = affliction;
  const { words } = subject;
  const title = aftereffect ? words.aftereffect(aftereffect) : name;
  return html`<li class="card stack">
    <div class="row">
      ${kindIcon(kind)}
      <h4 class="grow"><strong>${title}</strong></h4>
      <small>${aftereffect ? name : label("kind", kind)}</small>
    </div>
    <div class="wrap">${tags(affliction, words)}</div>
    ${effects(affliction, words)} ${outlook(subject, affliction)} ${tally(affliction)}
    ${affliction.notes?.map((text) => note("scroll-text", t("affliction.by-hand", { text })))}
    ${afflictionActions(subject, affliction, title)} ${forecast(subject, affliction)}
  </li>`;
}

const cards =
  (field: "afflictions" | "aftereffects"): Section =>
  (subject) =>
    section(
      t(`panel.${field}`),
      (subject.token[field] ?? []).map((affliction) => card(subject, affliction)),
    );

export const afflictions = cards("afflictions");
export const aftereffects = cards("aftereffects");
