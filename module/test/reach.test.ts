import { expect, test } from "vitest";
import { likelyCause } from "../src/foundry/screens/reach";

test.each([
  ["http://localhost:30000", "http://127.0.0.1:8765", false, "start"],
  ["http://192.168.1.20:30000", "http://192.168.1.20:8765", false, "start"],
  ["http://192.168.1.20:30000", "http://127.0.0.1:8765", false, "insecure"],
  ["https://vtt.example", "http://192.168.1.20:8765", false, "mixed"],
  ["https://vtt.example", "http://127.0.0.1:8765", false, "allow"],
  ["https://vtt.example", "http://127.0.0.1:8765", true, "denied"],
  ["https://vtt.example", "https://bridge.example", true, "start"],
])("a page at %s that can't reach %s", (page, server, denied, cause) => {
  expect(likelyCause(new URL(page), new URL(server), denied)).toBe(cause);
});
