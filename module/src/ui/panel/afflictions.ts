import { html, nothing } from "lit";
import type { AfflictionView } from "../../client/protocol";
import "../forecast/forecast";
import { kindIcon } from "../icon";
import { meter } from "../meter";
import { note } from "../note";
import { known, label, listOf, t } from "../text/language";
import type { Wording } from "../text/wording";
import { afflictionActions } from "./affliction-actions";
import { type Section, type Subject, section } from "./section";

function tally({ progress: { successes, target } }: AfflictionView) {
  if (typeof successes !== "number" || typeof target !== "number") return nothing;
  return html`${meter(successes / target, "good")}
    <small>${t("affliction.tally", { successes, target })}</small>`;
}

function timers({ next_save, ends, paused, aftereffect = "" }: AfflictionView, words: Wording) {
  const stat = label("stat", paused?.stat ?? "");
  const next = (wait: string) =>
    known("next-save", aftereffect, { wait }) ?? t("affliction.next-save", { wait });
  const last = (wait: string) =>
    known("last-step", aftereffect, { wait }) ?? t("affliction.ends", { wait });
  return [
    paused ? note("pause", t(`paused.${paused.reason}`, { stat })) : nothing,
    next_save === undefined || paused ? nothing : note("dices", next(words.until(next_save))),
    ends === undefined || aftereffect === "lingering"
      ? nothing
      : note("hourglass", last(words.until(ends))),
  ];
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
      <strong class="grow">${title}</strong>
      <small>${aftereffect ? name : label("kind", kind)}</small>
    </div>
    ${effects(affliction, words)} ${tally(affliction)} ${timers(affliction, words)}
    ${affliction.notes?.map((text) => note("scroll-text", t("affliction.by-hand", { text })))}
    <div class="wrap">${tags(affliction, words)}</div>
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
