import { t } from "../../ui/text/language";
import { adapter } from "../adapters";
import { bonusPaths } from "../adapters/dnd5e/save";
import { effect } from "../adapters/pf2e/effects";
import { session } from "../session";
import { same } from "./assertions";

type Actor = Actor.Implementation;

const stat = (actor: Actor, name: string) =>
  adapter().stats(actor, session.client.catalog)[name] ?? 0;
const has = (actor: Actor, trait: string) => adapter().traits(actor).includes(trait);

/** By game system: change a save as a spell or a feature would, and read it back. */
export const SAVES: Record<string, (copy: Actor) => Promise<void>> = {
  async dnd5e(copy) {
    for (const path of bonusPaths(copy)) {
      await copy.update({ [path]: "0" });
      const before = stat(copy, "con_save");
      await copy.update({ [path]: "1 + 1d7" }); // No real effect adds a d7.
      same([stat(copy, "con_save") - before, has(copy, "save-bonus:1d7")], [1, true]);
      await copy.update({ [path]: "0" });
    }
    await copy.update({ "system.abilities.con.save.roll.mode": -1 } as Untyped);
    same(has(copy, "disadvantage:poison"), true);
  },
  async pf2e(copy) {
    const before = stat(copy, "fortitude_vs_poison");
    const selector = "fortitude";
    const rules = [
      {
        key: "FlatModifier",
        selector,
        type: "untyped",
        value: 1,
        predicate: ["item:trait:poison"],
      },
      { key: "FlatModifier", selector, type: "circumstance", value: 9 },
      { key: "AdjustDegreeOfSuccess", selector, adjustment: { failure: "one-degree-better" } },
    ];
    const data = effect(t("check.actor"), "icons/svg/poison.svg", "", rules);
    await copy.createEmbeddedDocuments("Item", [data as Untyped]);
    same(stat(copy, "fortitude_vs_poison") - before, 1);
    same(stat(copy, "fortitude_circumstance_bonus"), 9);
    same(has(copy, "better-failure:fortitude"), true);
  },
};
