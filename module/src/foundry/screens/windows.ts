import { html, render } from "lit";
import "../../ui/catalog";
import { gestures } from "../../ui/gestures";
import { t } from "../../ui/text/language";
import { adapter } from "../adapters";
import { MODULE } from "../documents";
import { session } from "../session";
import { importDropped } from "./import";
import "./panel";
import "./table";

type Window = foundry.applications.api.ApplicationV2 & { view: () => unknown };

const windows = new Map<string, Window>();

/** One window of each name. Foundry draws the frame, and our web components the rest. */
function open(name: string, title: string, size: [number, number], view: () => unknown) {
  class Frame extends foundry.applications.api.ApplicationV2 {
    view = view;

    /** v14 can move a window to a page of its own, where our styles and dialogs can't follow. */
    _canDetach() {
      return false;
    }

    protected override async _renderHTML() {
      return this.view();
    }

    protected override _replaceHTML(drawn: unknown, content: HTMLElement) {
      render(drawn, content);
    }
  }
  const frame =
    windows.get(name) ??
    new Frame({
      id: `${MODULE}-${name}`,
      classes: [MODULE],
      window: { title, resizable: true },
      position: { width: size[0], height: Math.min(size[1], innerHeight - 80) },
    });
  windows.set(name, Object.assign(frame, { view }));
  return frame.render({ force: true });
}

export const openCatalog = () =>
  open(
    "catalog",
    t("foundry.catalog"),
    [340, 640],
    () => html`<vb-catalog
      .client=${session.client}
      .ruleSet=${adapter().ruleSet}
      @dragover=${(event: DragEvent) => gestures.cargo || event.preventDefault()}
      @drop=${importDropped}
    ></vb-catalog>`,
  );

export function openPanel(actor: Actor.Implementation) {
  void session.introduce(actor);
  const view = () =>
    html`<vb-foundry-panel .client=${session.client} .actor=${actor}></vb-foundry-panel>`;
  return open("panel", t("foundry.panel"), [380, 600], view);
}

export const openTable = () =>
  open(
    "table",
    t("foundry.table"),
    [760, 560],
    () => html`<vb-foundry-table .client=${session.client}></vb-foundry-table>`,
  );

/** Foundry can't see that a field in a shadow root has the focus, and Delete would delete tokens. */
export function keepKeys(): void {
  document.addEventListener("keydown", (event) => {
    const path = event.composedPath() as Partial<Element>[];
    const typing = path[0]?.matches?.("input, select, textarea, [contenteditable]");
    const ours = (name = "") => name === "vb-dialog" || (typing && name.startsWith("vb-"));
    if (path.some(({ localName }) => ours(localName))) event.stopPropagation();
  });
}
