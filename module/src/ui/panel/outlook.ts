import { nothing } from "lit";
import type { AfflictionView } from "../../client/protocol";
import { note } from "../note";
import { known, label, t } from "../text/language";
import type { Subject } from "./section";

const STAKE_ICONS: Record<string, string> = { success: "check", failure: "x", hindrance: "plus" };

const stake = (id: string, value: string) => t("common.pair", { name: label("fact", id), value });

/** In a fight, what has fallen due waits for its token's turn. */
function waitFor({ client, token, words }: Subject, due: number): { wait: string } {
  const held = due <= client.time && client.table?.view.combat?.order.includes(token.id);
  return { wait: held ? t("time.on-turn", { name: token.name }) : words.until(due) };
}

/** The next save, with what hangs on it. */
function save(subject: Subject, { next_save, stakes = {}, aftereffect = "" }: AfflictionView) {
  const { save: against, ...rest } = stakes;
  const outcomes = Object.entries(rest).map(([id, value]) =>
    note(STAKE_ICONS[id] ?? "heart-crack", stake(id, value)),
  );
  if (next_save === undefined) return [against && note("dices", stake("save", against)), outcomes];
  const wait = waitFor(subject, next_save);
  const text = known("next-save", aftereffect, wait) ?? t("affliction.next-save", wait);
  return [note("dices", text, against), outcomes];
}

/** When an affliction next matters, and how. */
export function outlook(subject: Subject, affliction: AfflictionView) {
  const { next_save = Infinity, ends, paused, steps = {}, aftereffect = "" } = affliction;
  const timed = (due: number, text?: string) => ({ due, view: text && note("hourglass", text) });
  const parts: { due: number; view: unknown }[] = Object.entries(steps)
    .filter(([, due]) => due !== ends)
    .map(([step, due]) => timed(due, known("step", step, waitFor(subject, due))));
  if (ends !== undefined && aftereffect !== "lingering") {
    const wait = waitFor(subject, ends);
    parts.push(timed(ends, known("last-step", aftereffect, wait) ?? t("affliction.ends", wait)));
  }
  if (!paused) parts.push({ due: next_save, view: save(subject, affliction) });
  const stat = label("stat", paused?.stat ?? "");
  return [
    paused ? note("pause", t(`paused.${paused.reason}`, { stat })) : nothing,
    parts.sort((a, b) => a.due - b.due).map(({ view }) => view),
  ];
}
