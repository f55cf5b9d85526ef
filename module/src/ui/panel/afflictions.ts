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

/** When it next matters, soonest first. */
function timers(affliction: AfflictionView, words: Wording) {
  const { next_save, ends, paused, steps = {}, stakes, aftereffect = "" } = affliction;
  const lines: { due: number; glyph: string; text?: string; detail?: string }[] = [];
  if (next_save !== undefined) {
    const wait = { wait: words.until(next_save) };
    const text = known("next-save", aftereffect, wait) ?? t("affliction.next-save", wait);
    lines.push({ due: next_save, glyph: "dices", text, detail: stakes?.save });
  } else if (stakes?.save && !paused) {
    lines.push({ due: 0, glyph: "dices", text: stake("save", stakes.save) });
  }
  if (ends !== undefined && aftereffect !== "lingering") {
    const wait = { wait: words.until(ends) };
    const text = known("last-step", aftereffect, wait) ?? t("affliction.ends", wait);
    lines.push({ due: ends, glyph: "hourglass", text });
  }
  for (const [step, due] of Object.entries(steps)) {
    const text = due === ends ? undefined : known("step", step, { wait: words.until(due) });
    lines.push({ due, glyph: "hourglass", text });
  }
  return [
    paused &&
      note("pause", t(`paused.${paused.reason}`, { stat: label("stat", paused.stat ?? "") })),
    lines
      .sort((a, b) => a.due - b.due)
      .map(({ glyph, text, detail }) => text && note(glyph, text, detail)),
  ];
}

const STAKE_ICONS: Record<string, string> = { success: "check", failure: "x" };

const stake = (id: string, value: string) => t("common.pair", { name: label("fact", id), value });

/** What hangs on its next step. The save itself goes with its timer. */
const stakes = ({ stakes = {} }: AfflictionView) =>
  Object.entries(stakes).map(([id, value]) =>
    id === "save" ? nothing : note(STAKE_ICONS[id] ?? "heart-crack", stake(id, value)),
  );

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
  // The stakes say what a roll will cost, and nothing once the poison has run its course.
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
      <strong class="grow">${title}</strong>
      <small>${aftereffect ? name : label("kind", kind)}</small>
    </div>
    ${effects(affliction, words)} ${timers(affliction, words)} ${stakes(affliction)}
    ${tally(affliction)}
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
