import { expect, test } from "vitest";
import { percent } from "../src/ui/forecast/figures";

test("two shares that make a whole are shown to make one", () => {
  expect([0.685, 1 - 0.685].map(percent)).toEqual(["68%", "32%"]);
});

test("only what is certain or impossible is shown as such", () => {
  expect([0, 0.001, 0.999, 1].map(percent)).toEqual(["0%", "<1%", ">99%", "100%"]);
});
