import type { Client } from "../../client/client";
import type { Condition, TokenView } from "../../client/protocol";
import { label, listOf, signed, t } from "../../ui/text/language";
import { Wording } from "../../ui/text/wording";
import type { Mark } from "../adapters/adapter";
import { paths } from "../adapters/paths";
import { escaped, flag, MODULE } from "../documents";

/** The module carries the icons that its server's catalog named when it was installed. */
function picture(icon: string): string {
  const icons: string[] = flag(game.modules.get(MODULE), "icons");
  return `modules/${MODULE}/icons/${icons.includes(icon) ? icon : "circle-alert"}.svg`;
}

/** What afflictions give, even if the sheet has it too. The system shows being at 0 health. */
function ourConditions(view: TokenView): Condition[] {
  const cases = [...(view.afflictions ?? []), ...(view.aftereffects ?? [])];
  const given = cases.flatMap(({ conditions }) => conditions);
  return view.conditions.flatMap((condition) => {
    if (condition.id === "down" && view.health?.value === 0) return [];
    if (!view.sheet?.conditions?.some(({ id }) => id === condition.id)) return [condition];
    const own = given.filter(({ id }) => id === condition.id);
    return own.sort((a, b) => Number(b.grade) - Number(a.grade)).slice(0, 1);
  });
}

function penalties(actor: Actor.Implementation, { stats = {}, sheet }: TokenView): Mark[] {
  const moved = Object.entries(stats)
    .map(([stat, value]) => [stat, value - (sheet?.stats[stat] ?? value)] as const)
    .filter(([, by]) => by !== 0);
  if (moved.length === 0) return [];
  // The system works a derived field out after effects, so a change to it would be lost.
  const changes = moved.flatMap(([stat, by]) => {
    const path = paths().stats[stat];
    return typeof (path && foundry.utils.getProperty(actor._source, path)) === "number"
      ? [[path, by]]
      : [];
  });
  const sums = listOf(moved.map(([stat, by]) => `${label("stat", stat)} ${signed(by)}`));
  const text = changes.length < moved.length ? t("foundry.by-hand", { sums }) : sums;
  const mark = { name: text, img: picture("trending-down"), description: escaped(text) };
  return [{ ...mark, changes: Object.fromEntries(changes) }];
}

/** Symptoms alone, never their cause, since every player can read an actor's effects. */
export function marksFor(actor: Actor.Implementation, view: TokenView, client: Client): Mark[] {
  const words = Wording.of(client);
  const conditions = ourConditions(view).map((condition) => ({
    condition,
    name: words.condition(condition),
    img: picture(words.conditionIcon(condition)),
    description: escaped(client.catalog.conditions.get(condition.id)?.meaning ?? ""),
  }));
  return [...conditions, ...penalties(actor, view)];
}
