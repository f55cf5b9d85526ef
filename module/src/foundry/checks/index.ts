import { type Key, t } from "../../ui/text/language";
import { adapter } from "../adapters";
import { paths } from "../adapters/paths";
import { find, hooks, MODULE, tokenId } from "../documents";
import { inPlay } from "../in-play";
import { othersPresent, rollCall } from "../roll-call";
import { postCard } from "../screens/chat";
import { session } from "../session";
import { sheetOf } from "../sheets";
import { CLOUD } from "../watch/regions";
import { need, Skip, same } from "./assertions";
import { ON_A_COPY } from "./on-a-copy";

export interface Finding {
  name: string;
  result: "pass" | "fail" | "skip";
  detail?: string;
}

const seen = new Set<string>();

/** Some assumptions show only in play. */
export function prepareChecks(): void {
  for (const name of ["combatTurnChange", "updateWorldTime"])
    hooks.on(name, () => void seen.add(name));
  session.outbox.subscribe(() => {
    for (const { report } of session.outbox.all) seen.add(report.kind);
  });
}

const inUse = (what: string, advice: Key) => () => need(seen.has(what), advice);

const CHECKS: Record<string, () => unknown> = {
  version: () => same([13, 14].includes(game.release.generation), true),
  async server() {
    same(need(session.connection, "check-need.pairing").status, "online");
    same(session.writer?.refusal, undefined);
  },
  "private-key"() {
    const { key } = need(session.address, "check-need.pairing");
    same(
      Object.values(localStorage).some((value) => value.includes(key)),
      true,
    );
    same(
      JSON.stringify((game.settings.storage as Untyped).get("world").contents).includes(key),
      false,
    );
  },
  async sender() {
    const answers = await rollCall([need(othersPresent()[0], "check-need.user")]);
    same(answers.length > 0 && answers.every(({ from, sender }) => from === sender), true);
  },
  async recipients() {
    const only = need(othersPresent()[1], "check-need.users");
    // Anyone who overheard the first call has answered it before they answer the second.
    const answers = await rollCall([only], rollCall);
    same([...new Set(answers.map(({ sender }) => sender))], [only]);
  },
  unlinked() {
    const actor = need(
      inPlay().find(({ isToken }) => isToken),
      "check-need.unlinked",
    );
    same([tokenId(actor).startsWith("Scene."), find(tokenId(actor)) === actor], [true, true]);
  },
  sheets() {
    const sheets = inPlay().map((actor) => sheetOf(actor, session.client.catalog));
    need(sheets.length, "check-need.actor");
    if (adapter().id === "generic") need(paths().health, "advice.map");
    same(
      sheets.some(({ health, stats = {} }) => health && Object.keys(stats).length > 0),
      true,
    );
  },
  ...ON_A_COPY,
  async card() {
    const saved = game.messages.size;
    await postCard([{ text: t("check.card") }]);
    same([!!document.querySelector(`.${MODULE}-card`), game.messages.size], [true, saved]);
  },
  async icons() {
    same((await fetch(`modules/${MODULE}/icons/circle-alert.svg`)).status, 200);
  },
  controls() {
    same(`${MODULE}-catalog` in (ui.controls as Untyped).controls.tokens.tools, true);
    same(!!document.querySelector("vb-foundry-light"), true);
  },
  clock() {
    same([typeof game.time.set, Number.isFinite(adapter().timeOfDay?.() ?? 0)], ["function", true]);
    need(seen.has("updateWorldTime"), "check-need.clock");
  },
  turns() {
    need(seen.has("combatTurnChange"), "check-need.turn");
    same(seen.has("turn"), true);
  },
  regions() {
    same((game.documentTypes.RegionBehavior as string[]).includes(CLOUD), true);
    need(seen.has("region"), "check-need.region");
  },
  attacks() {
    const attacks = game.messages.contents.flatMap((message) => adapter().attack(message) ?? []);
    need(
      // Midi-QOL's cards name no outcome.
      seen.has("hit") || attacks.some(({ outcomes }) => Object.keys(outcomes).length > 0),
      "check-need.attack",
    );
  },
  hits: inUse("hit", "check-need.hit"),
  remedies: inUse("remedy", "check-need.remedy"),
  rests: inUse("rest", "check-need.rest"),
};

/** Tests what the module assumes of Foundry and of the game system, in the GM's own world. */
export async function runChecks(): Promise<Finding[]> {
  const findings: Finding[] = [];
  for (const [id, check] of Object.entries(CHECKS)) {
    const name = t(`check-name.${id}` as Key);
    try {
      await check();
      findings.push({ name, result: "pass" });
    } catch (fault) {
      findings.push({
        name,
        result: fault instanceof Skip ? "skip" : "fail",
        detail: (fault as Error).message,
      });
    }
  }
  return findings;
}
