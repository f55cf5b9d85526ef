import { html, nothing } from "lit";
import type { AfflictionView } from "../../client/protocol";
import { button } from "../buttons";
import { openReveal, untold } from "../dialogs/reveal";
import { icon, kindIcon } from "../icon";
import { meter } from "../meter";
import { report } from "../notices";
import { label, listOf, t } from "../text/language";
import type { Wording } from "../text/wording";
import { type Section, type Subject, section } from "./section";

const note = (glyph: string, text: string) =>
  html`<p class="row top">${icon(glyph, "muted")}<span>${text}</span></p>`;

function tally({ progress: { successes, target } }: AfflictionView) {
  if (typeof successes !== "number" || typeof target !== "number") return nothing;
  return html`${meter(successes / target, "good")}
    <small>${t("affliction.tally", { successes, target })}</small>`;
}

function timers({ next_save, ends, paused }: AfflictionView, words: Wording) {
  const stat = label("stat", paused?.stat ?? "");
  return [
    paused ? note("pause", t(`paused.${paused.reason}`, { stat })) : nothing,
    next_save === undefined || paused
      ? nothing
      : note("dices", t("affliction.next-save", { wait: words.until(next_save) })),
    ends === undefined
      ? nothing
      : note("hourglass", t("affliction.ends", { wait: words.until(ends) })),
  ];
}

function tags(affliction: AfflictionView, words: Wording) {
  const { progress, secret, shown, contagious, revealed } = affliction;
  const tallied = "successes" in progress && "target" in progress ? ["successes", "target"] : [];
  const texts = new Set([
    ...Object.entries(progress).map(
      ([field, value]) => !tallied.includes(field) && words.progress(field, value),
    ),
    contagious && t("progress.contagious"),
    secret && t("common.secret"),
    shown === false && t("affliction.unshown"),
    !!revealed?.length && t("affliction.revealed", { players: listOf(revealed) }),
  ]);
  return [...texts].filter(Boolean).map((text) => html`<span class="tag">${text}</span>`);
}

function buttons({ client, token, words }: Subject, affliction: AfflictionView) {
  const which = { token: token.id, affliction: affliction.entry, case: affliction.case };
  const entry = affliction.name;
  const treatments = affliction.treatments.map((treatment) =>
    button(
      words.treatment(treatment),
      () => report(client.send("affliction.treat", { ...which, treatment })),
      { look: "small", tip: client.catalog.treatments.get(treatment)?.meaning },
    ),
  );
  if (!client.isGm) return token.owned ? treatments : [];
  const cure = button(t("affliction.cure"), () => report(client.send("affliction.cure", which)), {
    look: "small",
    name: t("affliction.cure-name", { entry }),
  });
  const reveal = button(t("reveal.open"), () => openReveal(client, token, affliction), {
    look: "small",
    name: t("reveal.title", { entry }),
  });
  return [...treatments, cure, untold(client, token, affliction).length > 0 ? reveal : nothing];
}

function card(subject: Subject, affliction: AfflictionView, over: boolean) {
  const left = over && subject.words.conditions(affliction.conditions);
  return html`<li class="card stack">
    <div class="row">
      ${kindIcon(affliction.kind)}
      <strong class="grow">${affliction.name}</strong>
      <small>${label("kind", affliction.kind)}</small>
    </div>
    ${left ? note("tags", left) : nothing} ${tally(affliction)} ${timers(affliction, subject.words)}
    <div class="wrap">${tags(affliction, subject.words)}</div>
    <div class="wrap">${buttons(subject, affliction)}</div>
  </li>`;
}

const cards =
  (field: "afflictions" | "aftereffects"): Section =>
  (subject) =>
    section(
      t(`panel.${field}`),
      (subject.token[field] ?? []).map((affliction) =>
        card(subject, affliction, field === "aftereffects"),
      ),
    );

export const afflictions = cards("afflictions");
export const aftereffects = cards("aftereffects");
