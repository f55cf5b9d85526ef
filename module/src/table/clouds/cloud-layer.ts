import { css, html, nothing } from "lit";
import { repeat } from "lit/directives/repeat.js";
import { styleMap } from "lit/directives/style-map.js";
import type { Client } from "../../client/client";
import type { Fields } from "../../client/commands";
import type { CloudView } from "../../client/protocol";
import { dropZone } from "../../ui/drag";
import { gestures } from "../../ui/gestures";
import { icon } from "../../ui/icon";
import type { MenuItem } from "../../ui/menu";
import "../../ui/menu";
import { report } from "../../ui/notices";
import { remarks, t } from "../../ui/text/language";
import { Wording } from "../../ui/text/wording";
import { type Grid, squareUnder } from "../map/layout";
import { picking } from "../map/picking";
import { area } from "./area";
import { asItIs, openCloud } from "./cloud-form";

export const cloudStyles = css`
  .floor, .floor > svg { position: absolute; inset: 0; width: 100%; height: 100%; border-radius: inherit; }
  .area {
    fill: var(--vb-poison); fill-opacity: 0.17; stroke: var(--vb-poison); stroke-opacity: 0.6;
    stroke-width: 1.5px; vector-effect: non-scaling-stroke;
  }
  .area.secret { stroke-dasharray: 7 5; }
  .area.unarmed { fill: var(--vb-muted); fill-opacity: 0.08; stroke: var(--vb-muted); stroke-dasharray: 3 5; }
  .area.planned { stroke: var(--vb-accent); stroke-opacity: 1; }
  .cloud {
    position: absolute; z-index: 3; translate: -50% -50%; font-size: 12px; white-space: nowrap;
    left: calc((var(--x) + 0.5) * var(--square)); top: calc(var(--y) * var(--square));
  }
  .cloud::part(opener), span.cloud {
    width: auto; min-height: 22px; padding: 2px 8px; border: 1px solid var(--vb-line);
    border-radius: 12px; background: var(--vb-sunken); color: var(--vb-text);
  }
`;

function menuItems(client: Client, cloud: CloudView): MenuItem[] {
  const change = (fields: Partial<Fields<"cloud.place">>) =>
    report(client.send("cloud.place", { ...asItIs(client, cloud), ...fields }));
  const { id, position: square, radius, armed } = cloud;
  const move = () => picking.start({ square, radius, picked: (position) => change({ position }) });
  const clear = () => report(client.send("cloud.remove", { cloud: id }));
  return [
    armed === false
      ? { text: t("cloud.arm"), icon: "play", run: () => change({ armed: true }) }
      : { text: t("cloud.disarm"), icon: "pause", run: () => change({ armed: false }) },
    { text: t("cloud.move"), icon: "move", run: move },
    { text: t("cloud.edit"), icon: "pencil", run: () => openCloud(client, asItIs(client, cloud)) },
    { text: t("cloud.clear"), icon: "wind", run: clear },
  ];
}

/** On the cloud's top edge, clear of the tokens that it was aimed at. */
function tag(client: Client, cloud: CloudView) {
  const { name = t("cloud.title"), position, radius, armed, secret, ends } = cloud;
  const place = styleMap({
    "--x": position.x,
    "--y": Math.max(0, position.y - Math.floor(radius)),
  });
  const state = remarks(
    armed === false && t("cloud.unarmed"),
    secret && t("common.secret"),
    ends !== undefined && t("cloud.ends", { wait: Wording.of(client).until(ends) }),
  );
  const glyph = icon(armed === false ? "cloud-off" : "cloud", armed === false ? "muted" : "poison");
  if (!client.isGm) return html`<span class="cloud" style=${place}>${glyph} ${name}</span>`;
  return html`<vb-menu
    class="cloud"
    style=${place}
    .name=${remarks(t("cloud.name", { name }), state)}
    .items=${menuItems(client, cloud)}
  >${glyph}${name}</vb-menu>`;
}

/** What lies under the tokens: the clouds, and the floor that a gas can be dropped on. */
export function cloudLayer(client: Client, grid: Grid) {
  const clouds = client.table?.view.clouds ?? [];
  const { cargo } = gestures;
  const { pick } = picking;
  const drop = (event: DragEvent) =>
    openCloud(client, {
      affliction: cargo?.entry,
      by: cargo?.holder,
      position: squareUnder(event, grid),
    });
  const look = ({ armed, secret }: CloudView) =>
    armed === false ? "unarmed" : secret ? "secret" : "";
  return html`<div class="floor" ${dropZone(cargo?.cloud ? drop : undefined)}>
      <svg viewBox="0 0 ${grid.columns} ${grid.rows}" aria-hidden="true">
        ${clouds.map((cloud) => area(cloud.position, cloud.radius, look(cloud)))}
        ${pick ? area(pick.square, pick.radius, "planned") : nothing}
      </svg>
    </div>
    ${repeat(
      clouds,
      ({ id }) => id,
      (cloud) => tag(client, cloud),
    )}`;
}
