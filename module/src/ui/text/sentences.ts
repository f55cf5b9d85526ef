import type { Condition, GameEvent, SummaryEvent } from "../../client/protocol";
import { host } from "../host";
import { counted, known, label, listOf, remarks, spellOut, t } from "./language";
import { gmsHand, saveLine } from "./save-line";
import type { Wording } from "./wording";

/** One line of the log. */
export interface Line {
  icon: string;
  text: string;
  detail?: string;
  tone?: "good" | "bad" | "poison";
}

type Writers = {
  [Event in GameEvent as Event["kind"]]: (event: Event, words: Wording) => Line;
};

/** A viewer who may not know the cause gets no `entry_name`. */
const subject = (event: { name: string; entry_name?: string }) => ({
  name: event.name,
  entry: event.entry_name ?? t("event.something"),
});

function changes(event: { gained: Condition[]; lost: Condition[] }, words: Wording): string[] {
  return (["gained", "lost"] as const)
    .filter((change) => event[change].length > 0)
    .map((change) => t(`change.${change}`, { conditions: words.conditions(event[change]) }));
}

function summary(event: SummaryEvent, words: Wording): string {
  const { saves, failed, damage, wounds = 0, down, ended, paused } = event;
  const stats = paused.map((stat) => label("stat", stat));
  const parts = [
    saves > 0 && counted("summary.saves", saves, { failed }),
    damage > 0 && t("summary.damage", { damage }),
    wounds > 0 && counted("summary.wounds", wounds),
    down !== undefined && t("summary.down", { moment: words.moment(down) }),
    ...changes(event, words),
    ended.length > 0 && t("summary.ended", { entries: listOf(ended) }),
    paused.length > 0 && t("summary.paused", { stats: listOf(stats) }),
    event.cut_short && t("summary.cut-short", { reason: event.cut_short }),
  ];
  return parts.filter(Boolean).join("; ") || t("summary.nothing");
}

const WRITERS: Writers = {
  save: saveLine,
  exposed: (event) => ({
    icon: "flask-conical",
    tone: "poison",
    text: t("event.exposed", subject(event)),
    detail: remarks(
      event.vector && label("vector", event.vector),
      event.doses > 1 && counted("common.doses", event.doses),
      ...Object.entries(event.amount ?? {}).map(
        ([id, value]) => value !== 0 && t("common.pair", { name: label("amount", id), value }),
      ),
    ),
  }),
  unaffected: ({ reason, detail = "", ...event }) => ({
    icon: "shield-check",
    text: t(`unaffected.${reason}`, {
      ...subject(event),
      trait: detail,
      stat: label("stat", detail),
    }),
  }),
  roll: ({ name, formula, total, faces, ...event }, words) => ({
    icon: "dices",
    text: t("event.roll", { name, formula, total }),
    detail: remarks(
      words.purpose(event.purpose),
      event.entry_name,
      faces.some((face) => face !== total) && t("save.faces", { faces: faces.join(", ") }),
      gmsHand(event),
    ),
  }),
  contracted: (event) => ({
    icon: "biohazard",
    tone: "poison",
    text: t("event.contracted", subject(event)),
  }),
  onset: (event) => ({ icon: "activity", tone: "poison", text: t("event.onset", subject(event)) }),
  damage: ({ name, amount, type, entry_name }) => ({
    icon: "heart-crack",
    tone: "bad",
    text: type
      ? t("event.typed-damage", { name, amount, type: label("damage", type).toLowerCase() })
      : t("event.damage", { name, amount }),
    detail: entry_name,
  }),
  healed: ({ name, amount, entry_name }) => ({
    icon: "heart-plus",
    tone: "good",
    text:
      amount === undefined ? t("event.healed", { name }) : t("event.healed-by", { name, amount }),
    detail: entry_name,
  }),
  conditions: (event, words) => ({
    icon: "tags",
    tone: event.gained.length > 0 ? "bad" : "good",
    text: t("common.pair", { name: event.name, value: changes(event, words).join("; ") }),
  }),
  ended: (event) => ({
    icon: "circle-check",
    tone: "good",
    text:
      known("ended", event.reason, subject(event)) ??
      t("event.ended", { ...subject(event), reason: spellOut(event.reason).toLowerCase() }),
  }),
  paused: (event) => ({
    icon: "pause",
    tone: "bad",
    text: t("event.paused", { ...subject(event), stat: label("stat", event.stat) }),
  }),
  treated: ({ name, by, ...event }, words) => {
    const treatment = words.treatment(event.treatment);
    const text = by
      ? t("event.treated-by", { name, by, treatment })
      : t("event.treated", { name, treatment });
    return { icon: "briefcase-medical", tone: "good", text };
  },
  revealed: (event) => ({ icon: "eye", text: t("event.revealed", subject(event)) }),
  note: (event, words) => {
    const text = known("note", event.note, { ...event.values, ...subject(event) });
    if (text) return { icon: "info", text };
    const values = Object.entries(event.values).map(([key, value]) => words.progress(key, value));
    return {
      icon: "info",
      text: t("common.pair", { name: event.name, value: spellOut(event.note).toLowerCase() }),
      detail: remarks(event.entry_name, ...values),
    };
  },
  coated: (event) => ({
    icon: "droplet",
    tone: "poison",
    text: t("event.coated", { ...subject(event), weapon: event.weapon }),
  }),
  "coating-gone": (event) => ({
    icon: "droplet-off",
    text: t(`coating-gone.${event.reason}`, { ...subject(event), weapon: event.weapon }),
  }),
  strike: ({ name, weapon, target_name, outcome }) => ({
    icon: "sword",
    text: t(`strike.${outcome}`, { name, weapon, target: target_name }),
  }),
  given: ({ name, item, count }) => ({
    icon: "backpack",
    text: t(count < 0 ? "event.taken" : "event.given", { name, item, count: Math.abs(count) }),
  }),
  removed: ({ name }) => ({ icon: "user-minus", text: t("event.removed", { name }) }),
  clock: ({ by, stopped }, words) => ({
    icon: "clock",
    text: t("event.clock", { length: words.length(by) }),
    detail: stopped && t("event.stopped", { name: stopped }),
  }),
  summary: (event, words) => ({
    icon: "fast-forward",
    tone: event.damage > 0 || event.wounds ? "bad" : undefined,
    text: t("common.pair", { name: event.name, value: summary(event, words) }),
  }),
  undo: ({ rewound }) =>
    rewound
      ? { icon: "history", text: t("event.rewound") }
      : { icon: "undo-2", text: t("event.undo") },
  "cut-short": ({ name, reason }) => ({
    icon: "pause",
    tone: "bad",
    text: t("event.cut-short", { name }),
    detail: reason,
  }),
  wound: ({ name, wound, healed, entry_name }) => ({
    icon: "bandage",
    tone: healed ? "good" : "bad",
    text: t(healed ? "event.wound-healed" : "event.wound", {
      name,
      wound: label("a-wound", wound),
    }),
    detail: entry_name,
  }),
  bait: (event) => ({
    icon: "wine",
    tone: event.step === "discarded" ? undefined : "poison",
    text: t(`bait-step.${event.step}`, { ...subject(event), bait: event.bait }),
  }),
  noticed: ({ name, poisoner, bait }) => ({
    icon: "eye",
    tone: "bad",
    text: t("event.noticed", { name, poisoner, bait }),
  }),
  fed: ({ name, target_name }) => ({
    icon: "droplets",
    text: t("event.fed", { name, target: target_name }),
  }),
  rested: ({ name }) => ({ icon: "bed", tone: "good", text: t("event.rested", { name }) }),
  cloud: ({ gone, entry_name: entry = t("event.some-gas") }) =>
    gone
      ? { icon: "wind", text: t("event.cloud-gone", { entry }) }
      : { icon: "cloud", tone: "poison", text: t("event.cloud", { entry }) },
  catalog: ({ fault }) =>
    fault
      ? { icon: "file-warning", tone: "bad", text: t("event.catalog-broken"), detail: fault }
      : { icon: "library", text: t("event.catalog-reloaded") },
  combat: ({ round }) => ({
    icon: "swords",
    text: round === undefined ? t("event.fight-over") : t("event.round", { round }),
  }),
  approval: ({ user, entry_name, step }) => ({
    icon: "lock-keyhole",
    text: t(`approval-step.${step}`, { user: host.playerName(user), entry: entry_name }),
  }),
};

export function describe(event: GameEvent, words: Wording): Line {
  const write = WRITERS[event.kind] as ((event: GameEvent, words: Wording) => Line) | undefined;
  // A newer server may send a kind that this page has never heard of.
  const line = write?.(event, words) ?? { icon: "info", text: spellOut(event.kind) };
  if (!("withheld" in event && event.withheld)) return line;
  return { ...line, detail: remarks(t(`withheld.${event.withheld}`), line.detail) };
}
