import { type Key, t } from "../ui/text/language";
import { adapter } from "./adapters";
import { isMark } from "./adapters/marks";
import { numberAt, paths } from "./adapters/paths";
import { find, hooks, MODULE, tokenId } from "./documents";
import { inPlay } from "./in-play";
import { othersPresent, rollCall } from "./roll-call";
import { postCard } from "./screens/chat";
import { session } from "./session";
import { sheetOf } from "./sheets";
import { applied } from "./stamp";
import { CLOUD } from "./watch/regions";
import { applyOnce } from "./writer/health";

type Actor = Actor.Implementation;

export interface Finding {
  name: string;
  result: "pass" | "fail" | "skip";
  detail?: string;
}

/** An assumption can't be tested in this world as it stands. */
class Skip extends Error {}

function need<Value>(value: Value, advice: Key): NonNullable<Value> {
  if (!value) throw new Skip(t(advice));
  return value;
}

function same(found: unknown, wanted: unknown): void {
  const [a, b] = [found, wanted].map((value) => JSON.stringify(value) ?? "undefined");
  if (a !== b) throw new Error(t("check.differs", { found: a as string, wanted: b as string }));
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

/** A copy that no player owns and no scene shows, so that the server never hears of it. */
async function onCopy(work: (copy: Actor) => Promise<unknown>): Promise<void> {
  const usable = (actor: Actor) =>
    (adapter().health(actor)?.value ?? 0) > 4 &&
    !adapter()
      .traits(actor)
      .some((trait) => trait.includes(":poison"));
  const model = need([...inPlay(), ...game.actors].find(usable), "check-need.actor");
  const data = {
    ...model.toObject(),
    _id: null,
    name: t("check.actor"),
    ownership: { default: 0 },
  };
  const copy = (await Actor.implementation.create(data as Untyped)) as Actor;
  try {
    await work(copy);
  } finally {
    await copy.delete();
  }
}

/** Temporary hit points count, since they take damage first. */
const life = (actor: Actor) =>
  (adapter().health(actor)?.value ?? 0) + (numberAt(actor, adapter().temporary) ?? 0);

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
  damage: () =>
    onCopy(async (copy) => {
      const { temporary } = adapter();
      if (temporary) await copy.update({ [temporary]: 1 });
      const before = life(copy);
      const stamps: number[] = [];
      const hook = Hooks.on(
        "updateActor",
        (actor) => void (actor === copy && stamps.push(applied(copy))),
      );
      await applyOnce(copy, { number: 1, amount: -2, type: "poison" });
      Hooks.off("updateActor", hook);
      same([before - life(copy), stamps[0]], [2, 1]);
      const amount = temporary ? 1 : 2;
      await applyOnce(copy, { number: 2, amount, type: "undo", reverses: [1, 1] });
      same(life(copy), before);
      const most = adapter().health(copy)?.max ?? 0;
      await adapter().changeMaximum(copy, -1);
      same(adapter().health(copy)?.max, most - 1);
    }),
  conditions: () =>
    onCopy(async (copy) => {
      await adapter().show(copy, []);
      const { catalog } = session.client;
      const sheet = () => {
        const { stats, conditions } = sheetOf(copy, catalog);
        return { stats, conditions };
      };
      const count = () => [...copy.effects, ...copy.items].filter(isMark).length;
      const before = sheet();
      const mark = (id: string) => ({
        condition: { id },
        name: id,
        img: "icons/svg/poison.svg",
        description: "",
      });
      need(catalog.conditions.size, "check-need.pairing");
      await adapter().show(copy, ["blinded", "fever", "sickened"].map(mark));
      same([count() >= 2, sheet()], [true, before]);
      await adapter().show(copy, []);
      same([count(), sheet()], [0, before]);
    }),
  grades: () =>
    onCopy(async (copy) => {
      const id = need({ dnd5e: "exhaustion", pf2e: "clumsy" }[adapter().id], "check-need.system");
      const ours = () => copy.items.find(isMark) ?? {};
      const level = () =>
        numberAt(copy, "system.attributes.exhaustion") ?? numberAt(ours(), "value") ?? 0;
      await adapter().show(copy, []);
      const [byHand, least] = [adapter().conditions(copy), level()];
      for (const grade of [1, 3, 2, 0]) {
        const mark = { condition: { id, grade }, name: id, img: "", description: "" };
        await adapter().show(copy, grade ? [mark] : []);
        same([level(), adapter().conditions(copy)], [Math.max(grade, least), byHand]);
      }
    }),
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
