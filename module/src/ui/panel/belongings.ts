import { html } from "lit";
import type { Fields } from "../../client/commands";
import type { TokenView } from "../../client/protocol";
import { button, iconButton } from "../buttons";
import { openBait, openServe } from "../dialogs/bait";
import { openExpose } from "../dialogs/expose";
import { openTreat } from "../dialogs/treat";
import { startDrag } from "../drag";
import { host } from "../host";
import { icon } from "../icon";
import { menu } from "../menu";
import { report } from "../notices";
import { counted, label, remarks, t } from "../text/language";
import { type Section, type Subject, section } from "./section";

type Held<Field extends "doses" | "remedies" | "baits"> = NonNullable<TokenView[Field]>[number];

const useButton = (name: string, use: () => void) =>
  button(t("panel.use"), use, { look: "small", name: t("panel.use-name", { name }) });

function dose({ client, token }: Subject, held: Held<"doses">) {
  const { entry, name, count, coats, cloud, baits, restricted } = held;
  const given = { by: token.id, affliction: entry };
  // Whoever carries a drug most likely means to take it. A poison must never default to that.
  const taker = held.kind === "drug" ? token.id : undefined;
  const drag = (event: DragEvent) => startDrag(event, { entry, coats, cloud, holder: token.id });
  const bait = { token: token.id, affliction: entry, held: true };
  const uses = [
    ...baits.map((vector) => ({
      text: label("bait-open", vector),
      icon: vector === "contact" ? "gift" : "wine",
      run: () => openBait(client, { ...bait, vector: vector as Fields<"bait.prepare">["vector"] }),
    })),
    cloud &&
      host.placeCloud && {
        text: t("cloud.throw"),
        icon: "cloud",
        run: () => host.placeCloud?.(client, given),
      },
  ];
  return html`<li class="row" draggable="true" @dragstart=${drag}>
    ${icon("flask-conical", "poison")}
    <span class="grow">
      ${t("common.held", { name, count })}<small>${restricted ? t("panel.restricted") : ""}</small>
    </span>
    ${menu(t("panel.other-uses", { name }), uses)} ${useButton(name, () => openExpose(client, { ...given, token: taker }))}
  </li>`;
}

function remedy({ client, token: { id }, words }: Subject, { treatment, count }: Held<"remedies">) {
  const name = words.treatment(treatment);
  return html`<li class="row">
    ${icon("briefcase-medical", "good")}
    <span class="grow">${t("common.held", { name, count })}</span>
    ${useButton(name, () => openTreat(client, { by: id, token: id, treatment }))}
  </li>`;
}

function bait({ client, token }: Subject, { name, entry_name, vector, doses }: Held<"baits">) {
  const which = { token: token.id, bait: name };
  const about = remarks(entry_name, doses > 1 && counted("common.doses", doses));
  return html`<li class="row">
    ${icon(vector === "contact" ? "gift" : "wine", "poison")}
    <span class="grow">${name}<small>${about}</small></span>
    ${iconButton("trash-2", t("bait.discard", which), () => report(client.send("bait.serve", which)))}
    ${button(t("bait.serve"), () => openServe(client, token.id, name), {
      look: "small",
      name: t("bait.serve-name", which),
    })}
  </li>`;
}

export const belongings: Section = (subject) => {
  const { doses = [], remedies = [], baits = [] } = subject.token;
  return section(t("panel.belongings"), [
    ...doses.map((held) => dose(subject, held)),
    ...baits.map((held) => bait(subject, held)),
    ...remedies.map((held) => remedy(subject, held)),
  ]);
};
