import { expect, test } from "vitest";
import { Queue } from "../src/client/queue";

test("a command too large for the server is refused at once, and never sent", async () => {
  const sent: unknown[] = [];
  const queue = new Queue((command) => sent.push(command));
  const answer = await queue.add("entry.save", { text: "é".repeat(600_000) });
  queue.sendAgain();
  expect([answer.ok, sent]).toEqual([false, []]);
});
