import type { SaveEvent } from "../../client/protocol";
import { counted, label, remarks, signed, t } from "./language";
import type { Line } from "./sentences";
import type { Wording } from "./wording";

function sum({ reading, faces, modifiers, total, target }: SaveEvent): string {
  if (reading === "pool") return t("save.pool", { faces: faces.join(", "), target });
  if (reading === "under") return t("save.under", { total, target });
  const bonus = Object.values(modifiers).reduce((all, one) => all + one, 0);
  // Not `faces[0]`: with advantage, only one of the faces counts.
  const die = total - bonus;
  const key = bonus < 0 ? "save.minus" : "save.plus";
  return t(key, { die, bonus: Math.abs(bonus), total, target });
}

/** Says so where the GM had a hand in a roll. */
export const gmsHand = ({ amended, supplied }: Pick<SaveEvent, "amended" | "supplied">) =>
  amended ? t(`amended.${amended}`) : supplied && t("amended.supplied");

/** "Guard: 8 + 5 = 13 against 14, failed", and where the numbers came from. */
export function saveLine(event: SaveEvent, words: Wording): Line {
  const { name, by, outcome, faces, successes } = event;
  const passed = outcome.endsWith("success");
  const result = event.reading === "under" ? label("degree", outcome) : t(`outcome.${outcome}`);
  const modifiers = Object.entries(event.modifiers)
    .filter(([, amount]) => amount !== 0)
    .map(([source, amount]) =>
      t("save.modifier", { name: words.modifier(source), amount: signed(amount) }),
    );
  return {
    icon: "dices",
    tone: passed ? "good" : "bad",
    text: t("save.line", { name: by ?? name, sum: sum(event), outcome: result }),
    detail: remarks(
      words.purpose(event.purpose),
      by && by !== name && t("save.for", { name }),
      event.entry_name,
      event.reading !== "pool" && faces.length > 1 && t("save.faces", { faces: faces.join(", ") }),
      modifiers.join(", "),
      !!successes && counted("save.successes", successes),
      gmsHand(event),
    ),
  };
}
