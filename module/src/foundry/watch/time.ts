import { randomId } from "../../client/random-id";
import { hooks, tokenId } from "../documents";
import type { Report } from "../reports";
import { offerUndo } from "../screens/rewind";
import { session } from "../session";
import { Postponed } from "./postponed";

/** A new round moves the clock too. The turn must be heard of first, as the last one ends then. */
export const newRound = new Postponed(2000);

/** The most that one step of the tracker can move the clock, if there is a fight. */
function longestStep(): number {
  const { roundTime, turnTime } = CONFIG.time;
  const fights = game.combats.filter((combat) => combat.started);
  return Math.max(0, ...fights.map(({ turns }) => roundTime + turns.length * turnTime));
}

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
    newRound.file();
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
    if (delta < 0) newRound.drop();
    const mover = game.users.get(userId);
    if ((mover?.isGM ? mover : game.users.activeGM)?.id !== game.user.id) return;
    const clock = session.writer?.clock;
    if (clock?.setting === time) {
      clock.setting = undefined;
      return;
    }
    if (delta > 0) newRound.add({ kind: "clock", event: randomId(), time });
    if (Math.abs(delta) <= longestStep()) return;
    if (delta > 0) newRound.file();
    else offerUndo();
  });
}
