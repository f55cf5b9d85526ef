import type { GameEvent } from "../../client/protocol";
import { t } from "../../ui/text/language";
import { describe } from "../../ui/text/sentences";
import { Wording } from "../../ui/text/wording";
import { escaped, MODULE } from "../documents";
import { session } from "../session";

/** Foundry has said these already. */
const KNOWN = ["clock", "combat", "given", "removed", "rested", "strike"];
const MOST_LINES = 30;
const MOST_DICE = 20;

function diceOf(event: GameEvent): { result: number; type: string }[] {
  if (event.kind !== "save" && event.kind !== "roll") return [];
  const kinds = event.kind === "save" ? ["d20"] : [...new Set(event.formula.match(/d\d+/g))];
  const [type = ""] = kinds;
  // Which face came from which die is known only when they are all alike.
  const shown = kinds.length === 1 && /^d(4|6|8|10|12|20)$/.test(type);
  return shown ? event.faces.map((result) => ({ result, type })) : [];
}

function rollDice(events: GameEvent[]): void {
  const dice = events
    .flatMap(diceOf)
    .slice(0, MOST_DICE)
    .map((die) => ({ ...die, resultLabel: die.result, vectors: [], options: {} }));
  if (dice.length > 0) (game as Untyped).dice3d?.show({ throws: [{ dice }] }, game.user, false);
}

/**
 * A card that is drawn in this browser and never saved. Foundry sends even a whisper to every
 * player, and this way each sees the sums that the server lets them see.
 */
export function postCard(lines: { text: string; detail?: string }[]): Promise<unknown> {
  const paragraphs = lines.map(
    ({ text, detail }) =>
      `<p>${escaped(text)}${detail ? `<small>${escaped(detail)}</small>` : ""}</p>`,
  );
  const message = new ChatMessage.implementation({
    _id: foundry.utils.randomID(),
    author: game.user.id,
    speaker: { alias: t("foundry.title") },
    content: `<div class="${MODULE}-card">${paragraphs.join("")}</div>`,
  });
  return (ui.chat as Untyped).postOne(message, { notify: true });
}

export function showInChat(): void {
  const { client } = session;
  client.happenings.subscribe((all) => {
    const events = all.filter(({ kind }) => !KNOWN.includes(kind));
    if (events.length === 0 || !game.settings.get(MODULE, "chatCards")) return;
    const words = Wording.of(client);
    const lines = events.slice(0, MOST_LINES).map((event) => describe(event, words));
    rollDice(events);
    void postCard(
      events.length > MOST_LINES ? [...lines, { text: t("foundry.more-in-log") }] : lines,
    );
  });
}
