import { html, nothing } from "lit";
import { label, t } from "../text/language";
import { type Section, section } from "./section";

/** The wound track: a row of boxes for each level, as many as the table's settings give it. */
export const wounds: Section = ({ client, token }) => {
  const taken = token.wounds ?? {};
  if (!Object.values(taken).some(Boolean)) return nothing;
  const sizes = new Map(
    client.catalog.settings.flatMap(({ id }) => {
      const level = id.match(/\.(\w+)_boxes$/)?.[1];
      return level ? [[level, Number(client.table?.view.settings[id])] as const] : [];
    }),
  );
  const levels = [...new Set([...sizes.keys(), ...Object.keys(taken)])].map((level) => {
    const name = label("wound", level);
    const count = taken[level] ?? 0;
    const length = Math.max(count, sizes.get(level) ?? 0);
    const boxes = Array.from(
      { length },
      (_, box) => html`<i class=${box < count ? "full" : ""}></i>`,
    );
    return html`<div role="img" aria-label=${t("panel.wound-boxes", { name, count, length })}>
      <small>${name}</small><span class="boxes">${boxes}</span>
    </div>`;
  });
  return section(t("panel.wounds"), [html`<li class="track">${levels}</li>`]);
};
