import { html } from "lit";
import { button } from "../buttons";
import { openExpose } from "../dialogs/expose";
import { openTreat } from "../dialogs/treat";
import { startDrag } from "../drag";
import { icon } from "../icon";
import { t } from "../text/language";
import { type Section, section } from "./section";

const stock = (name: string, count: number, use: () => void) => html`
  <span class="grow">${t("common.held", { name, count })}</span>
  ${button(t("panel.use"), use, { look: "small", name: t("panel.use-name", { name }) })}
`;

export const belongings: Section = ({ client, token, words }) => {
  const by = token.id;
  const doses = (token.doses ?? []).map(({ entry, name, count, coats }) => {
    // A GM's coating spends no dose, so the GM coats from the catalog instead.
    const cargo = { entry, coats: coats && !client.isGm, holder: by };
    const drag = (event: DragEvent) => startDrag(event, cargo);
    return html`<li class="row" draggable="true" @dragstart=${drag}>
      ${icon("flask-conical", "poison")}
      ${stock(name, count, () => openExpose(client, { by, affliction: entry }))}
    </li>`;
  });
  const remedies = (token.remedies ?? []).map(
    ({ treatment, count }) => html`<li class="row">
      ${icon("briefcase-medical", "good")}
      ${stock(words.treatment(treatment), count, () => openTreat(client, { by, token: by, treatment }))}
    </li>`,
  );
  return section(t("panel.belongings"), [...doses, ...remedies]);
};
