import { html, nothing } from "lit";
import type { Client } from "../../client/client";
import type { GameEvent } from "../../client/protocol";
import { button } from "../buttons";
import { openDialog } from "../forms/dialog";
import { t } from "../text/language";
import { Wording } from "../text/wording";

/** A point in the log: the start of the command that update `seq` told of, or a time `inside` it. */
interface Point {
  seq: number;
  time: number;
  inside: boolean;
}

/** It asks first, since it can take back a whole evening and there is no redo. */
function openRewind(client: Client, { seq, time, inside }: Point): void {
  const moment = Wording.of(client).moment(time);
  openDialog(client, {
    title: t("rewind.title"),
    action: t("rewind.action"),
    submit: () => client.send("history.rewind", { seq, before: inside ? time : undefined }),
    body: () => html`
      <p>${t(inside ? "rewind.to-moment" : "rewind.to-line", { moment })}</p>
      <p class="muted">${t("rewind.help")}</p>
    `,
  });
}

export function rewindButton(client: Client, point: Point) {
  const name = t("rewind.here", { moment: Wording.of(client).moment(point.time) });
  const look = "rewind square quiet";
  return button("", () => openRewind(client, point), { icon: "history", name, look });
}

function fall(event: GameEvent): { name: string; time: number } | undefined {
  if (event.kind === "summary" && event.down !== undefined) return { ...event, time: event.down };
  if (event.kind === "conditions" && event.gained.some(({ id }) => id === "down")) return event;
}

/** For an event of a skip that says that a token went down. */
export function beforeDownButton(client: Client, seq: number, event: GameEvent) {
  const fallen = fall(event);
  if (!fallen) return nothing;
  const open = () => openRewind(client, { seq, time: fallen.time, inside: true });
  const text = t("rewind.down", { name: fallen.name });
  return button(text, open, { icon: "history", look: "before-down small" });
}
