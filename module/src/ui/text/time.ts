import type { TableView } from "../../client/protocol";
import { counted, t } from "./language";

type Settings = TableView["settings"];

const MINUTE = 60;
const HOUR = 60 * MINUTE;
const DAY = 24 * HOUR;
const UNITS = [
  ["time.years", 365 * DAY],
  ["time.days", DAY],
  ["time.hours", HOUR],
  ["time.minutes", MINUTE],
  ["time.seconds", 1],
] as const;

/** Such as "3 rounds" or "1 day 6 hours". */
export function formatLength(seconds: number, settings: Settings): string {
  const rounds = seconds / Number(settings.round);
  if (seconds < MINUTE && Number.isInteger(rounds)) return counted("time.rounds", rounds);
  let left = seconds;
  const parts = UNITS.flatMap(([key, size]) => {
    const count = Math.floor(left / size);
    left %= size;
    return count > 0 ? counted(key, count) : [];
  });
  return parts.join(" ") || counted("time.seconds", 0);
}

/** Such as "in 1 hour". Nobody needs the minutes of a wait that is days long. */
export function formatWait(seconds: number, settings: Settings): string {
  if (seconds <= 0) return t("time.now");
  const grain = seconds > DAY ? HOUR : seconds > 10 * MINUTE ? MINUTE : 1;
  const rounded = Math.round(seconds / grain) * grain;
  const length = formatLength(rounded, settings);
  return t(rounded === seconds ? "time.in" : "time.in-about", { length });
}

/** Such as "Day 2, 08:30", with seconds only when there are any. */
export function formatMoment(time: number, settings: Settings): string {
  const shifted = time + Math.round(Number(settings.start_hour ?? 0) * HOUR);
  const parts = [(shifted % DAY) / HOUR, (shifted % HOUR) / MINUTE];
  if (shifted % MINUTE) parts.push(shifted % MINUTE);
  const clock = parts.map((part) => String(Math.floor(part)).padStart(2, "0")).join(":");
  return t("time.moment", { day: Math.floor(shifted / DAY) + 1, clock });
}
