import { expect, test } from "vitest";
import { formatLength, formatMoment, formatWait } from "../src/ui/text/time";
import { SETTINGS } from "./fixtures";

test.each([
  [6, "1 round"],
  [18, "3 rounds"],
  [7, "7 seconds"],
  [60, "1 minute"],
  [3594, "59 minutes 54 seconds"],
  [30 * 3600, "1 day 6 hours"],
  [366 * 86_400, "1 year 1 day"],
])("%i seconds are %s", (seconds, text) => {
  expect(formatLength(seconds, SETTINGS)).toBe(text);
});

test("rounds follow the table's setting", () => {
  expect(formatLength(6, { round: 3 })).toBe("2 rounds");
});

test("what is due is now", () => {
  expect(formatWait(0, SETTINGS)).toBe("now");
  expect(formatWait(3600, SETTINGS)).toBe("in 1 hour");
});

test.each([
  [66, "in 1 minute 6 seconds"],
  [3594, "in about 1 hour"],
  [7 * 86400 - 600, "in about 7 days"],
])("a wait of %i seconds is %s", (seconds, text) => {
  expect(formatWait(seconds, SETTINGS)).toBe(text);
});

test.each([
  [0, 0, "Day 1, 00:00"],
  [6, 0, "Day 1, 00:00:06"],
  [5 * 3600 + 60, 20, "Day 2, 01:01"],
])("time %i from hour %i is %s", (time, start_hour, text) => {
  expect(formatMoment(time, { start_hour })).toBe(text);
});
