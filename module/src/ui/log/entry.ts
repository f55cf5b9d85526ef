import { html, nothing } from "lit";
import type { Client } from "../../client/client";
import type { GameEvent, LogEntry } from "../../client/protocol";
import { button } from "../buttons";
import { counted, t } from "../text/language";
import { describe } from "../text/sentences";
import { Wording } from "../text/wording";
import { amendMenu } from "./amend";
import { lineView } from "./line";
import { beforeDownButton, rewindButton } from "./rewind";
import "./rolls";

/** A skip in a crowd has a line for each token. Past this many, the rest wait to be asked for. */
const MOST_LINES = 45;
const FIRST_LINES = 12;
/** An entry with only these tells of nothing that can be undone. */
const LASTING = new Set(["undo", "conditions", "catalog"]);

interface Looks {
  undone: boolean;
  amendable: boolean;
  unfolded: boolean;
}

/** One row for each moment that a command touched. A move of the clock is filed at its start. */
export function entryView(client: Client, entry: LogEntry, looks: Looks, unfold: () => void) {
  const { undone, amendable, unfolded } = looks;
  const words = Wording.of(client);
  const { seq, events } = entry;
  const folded = events.length > MOST_LINES && !unfolded;
  // To change a roll, its command is undone and done again in one update.
  const [first] = events;
  const redone = first?.kind === "undo" && events.length > 1;
  const why = t(redone && first.rewound ? "log.rewound" : "log.redone");
  const canRewind = client.isGm && !undone && events.some(({ kind }) => !LASTING.has(kind));
  const told = redone ? events.slice(1) : events;
  const isSkip = told[0]?.kind === "clock";
  const shown = folded ? told.slice(0, FIRST_LINES) : told;
  const rest = counted("log.more-lines", told.length - shown.length);
  const line = (event: GameEvent) => [
    lineView(describe(event, words), amendable ? amendMenu(client, seq, events, event) : nothing),
    canRewind && (isSkip || event.kind === "summary")
      ? beforeDownButton(client, seq, event)
      : nothing,
    event.kind === "summary" && !undone
      ? html`<vb-rolls .client=${client} .seq=${seq} .token=${event.token} .amendable=${amendable}></vb-rolls>`
      : nothing,
  ];
  const start = (event: GameEvent) => event.time - (event.kind === "clock" ? event.by : 0);
  // Only a skip can be entered, and a summary has no one moment.
  const rewind = (time: number, happened: GameEvent[], inside: boolean) =>
    canRewind && (!inside || (isSkip && happened[0]?.kind !== "summary"))
      ? rewindButton(client, { seq, time, inside })
      : nothing;
  const row = ([time, happened]: [number, GameEvent[]], at: number) => html`<div class="moment">
    <small>${words.moment(time)}</small>
    <div class="grow">${happened.map(line)}</div>
    ${rewind(time, happened, at > 0)}
  </div>`;
  return html`<li class=${undone ? "undone" : ""}>
    ${undone ? html`<span class="unseen">${t("log.undone")}</span>` : nothing}
    ${redone ? html`<small>${why}</small>` : nothing}
    ${[...Map.groupBy(shown, start)].map(row)}
    ${folded ? button(rest, unfold, { look: "small" }) : nothing}
  </li>`;
}
