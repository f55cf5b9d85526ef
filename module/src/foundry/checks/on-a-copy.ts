import { t } from "../../ui/text/language";
import { adapter } from "../adapters";
import { isMark } from "../adapters/marks";
import { numberAt } from "../adapters/paths";
import { inPlay } from "../in-play";
import { session } from "../session";
import { sheetOf } from "../sheets";
import { applied } from "../stamp";
import { applyOnce } from "../writer/health";
import { need, same } from "./assertions";
import { SAVES } from "./saves";

type Actor = Actor.Implementation;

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

/** The checks that have to change an actor. */
export const ON_A_COPY = {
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
  saves: () => onCopy((copy) => need(SAVES[adapter().id], "check-need.system")(copy)),
};
