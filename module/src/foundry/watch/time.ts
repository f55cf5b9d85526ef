import { randomId } from "../../client/random-id";
import { hooks, tokenId } from "../documents";
import type { Report } from "../reports";
import { offerUndo } from "../screens/rewind";
import { session } from "../session";

/** A new round moves the clock too. The turn must be heard of first, as the last one ends then. */
const AFTER_THE_TURN_MS = 250;

export function presentTurn(combat: Combat.Implementation): Report & { kind: "turn" } {
  const actors = combat.turns.flatMap(({ actor }) => actor ?? []);
  const actor = combat.combatant?.actor;
  return {
    kind: "turn",
    event: `${combat.id}/${combat.round}/${combat.turn}/${combat._stats.modifiedTime}`,
    fight: combat.id as string,
    tokens: [...new Set(actors.map(tokenId))],
    round: combat.round,
    token: actor ? tokenId(actor) : undefined,
  };
}

export function watchTime(): void {
  const { outbox } = session;
  const turn = (combat: Combat.Implementation) => {
    if (combat.started) outbox.file(presentTurn(combat));
  };
  Hooks.on("combatTurnChange", turn);
  // That hook is part of the turn's events, which are awaited one by one and can be switched off.
  Hooks.on("updateCombat", (combat, changes) => {
    if ("round" in changes || "turn" in changes) turn(combat);
  });
  Hooks.on("deleteCombat", (combat) => {
    if (combat.started) outbox.file({ kind: "fight-over", event: combat.id as string });
  });
  hooks.on("updateWorldTime", (time: number, delta: number, _options, userId: string) => {
    const mover = game.users.get(userId);
    if ((mover?.isGM ? mover : game.users.activeGM)?.id !== game.user.id) return;
    const clock = session.writer?.clock;
    if (clock?.setting === time) {
      clock.setting = undefined;
      return;
    }
    const fighting = game.combats.some((combat) => combat.started);
    const file = () => outbox.file({ kind: "clock", event: randomId(), time });
    if (delta > 0) fighting ? setTimeout(file, AFTER_THE_TURN_MS) : file();
    else if (!fighting || -delta > CONFIG.time.roundTime) offerUndo();
  });
}
