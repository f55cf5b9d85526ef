import { html, nothing } from "lit";
import type { Client } from "../../client/client";
import type { Fields } from "../../client/commands";
import type { GameEvent, RollEvent, SaveEvent } from "../../client/protocol";
import { openDialog } from "../forms/dialog";
import { numberField } from "../forms/fields";
import { menu } from "../menu";
import { report } from "../notices";
import { t } from "../text/language";
import { describe } from "../text/sentences";
import { Wording } from "../text/wording";
import { lineView } from "./line";

type Roll = SaveEvent | RollEvent;
type Amendment = Fields<"history.amend">;

const OUTCOMES = ["critical-success", "success", "failure", "critical-failure"] as const;

const isRoll = (event: GameEvent): event is Roll => event.kind === "save" || event.kind === "roll";

function openDice(client: Client, event: Roll, which: Amendment): void {
  const dice: { face?: number }[] = event.faces.map(() => ({}));
  const field = (die: { face?: number }, index: number) => {
    const name = dice.length > 1 ? t("amend.nth-die", { number: index + 1 }) : t("amend.die");
    return numberField(name, die, "face", { min: 1, max: 1000, required: true });
  };
  openDialog(client, {
    title: t("amend.dice-title"),
    action: t("amend.dice-action"),
    submit: () =>
      client.send("history.amend", { ...which, dice: dice.map(({ face = 0 }) => face) }),
    body: () => html`
      ${lineView(describe(event, Wording.of(client)))}
      <div class="columns">${dice.map(field)}</div>
    `,
  });
}

/** The GM's ways to change one of the `events` that update `seq` told of, if it is a roll. */
export function amendMenu(client: Client, seq: number, events: GameEvent[], event: GameEvent) {
  if (!isRoll(event)) return nothing;
  const { token } = event;
  const which = () => {
    const own = events.filter((other) => isRoll(other) && other.token === token);
    return { seq, token, roll: own.indexOf(event) + 1 };
  };
  const amend = (outcome?: Amendment["outcome"]) => () =>
    report(client.send("history.amend", { ...which(), outcome }));
  const others = event.kind === "save" ? OUTCOMES.filter((one) => one !== event.outcome) : [];
  return menu(t("amend.open", { name: event.name }), [
    { text: t("amend.reroll"), icon: "rotate-cw", run: amend() },
    { text: t("amend.dice"), icon: "dices", run: () => openDice(client, event, which()) },
    ...others.map((outcome) => ({
      text: t(`override.${outcome}`),
      icon: outcome.endsWith("success") ? "check" : "x",
      run: amend(outcome),
    })),
  ]);
}
