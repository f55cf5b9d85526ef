import { Hooks, strict } from "./basics.js";
import { compendium } from "./documents.js";
import { unfinished } from "./wire.js";

const $ = (id) => document.getElementById(id);

export function element(tag, properties, parent) {
  return parent.appendChild(Object.assign(document.createElement(tag), properties));
}

let nextLeft = 10;

export function frame({ id, classes = [], window, position }) {
  const root = element(
    "div",
    { id, className: ["application", ...classes].join(" ") },
    document.body,
  );
  const { width, height } = position;
  root.style.cssText = `top: 260px; left: ${nextLeft}px; width: ${width}px; height: ${height}px`;
  nextLeft += width + 10;
  element("header", { textContent: window.title }, root);
  return element("section", { className: "window-content" }, root);
}

// T13 client/applications/api/application.d.mts
class ApplicationV2 {
  constructor(options) {
    this.options = options;
  }
  async render({ force }) {
    if (!force && !this.content) return this;
    this.content ??= frame(this.options);
    this._replaceHTML(await this._renderHTML({}, {}), this.content, {});
    return this;
  }
}

// T13 client/applications/api/dialog.d.mts
const confirm = ({ content }) =>
  new Promise((resolve) => {
    const dialog = element("dialog", { innerHTML: content, open: true }, document.body);
    for (const textContent of ["Yes", "No"]) {
      element("button", { textContent }, dialog).onclick = () => {
        dialog.remove();
        resolve(textContent === "Yes");
      };
    }
  });

// T13 client/applications/ux/text-editor.d.mts
function getDragEventData(event) {
  try {
    return JSON.parse(event.dataTransfer.getData("text/plain"));
  } catch {
    return {};
  }
}

export const applications = strict("foundry.applications", {
  api: strict("foundry.applications.api", {
    ApplicationV2,
    DialogV2: strict("DialogV2", { confirm }),
  }),
  ux: strict("foundry.applications.ux", { TextEditor: { implementation: { getDragEventData } } }),
});

export const ui = strict("ui", {
  // T13 client/applications/ui/notifications.d.mts: the text is HTML.
  notifications: strict("ui.notifications", {
    warn: (innerHTML) => element("p", { innerHTML }, $("notifications")),
  }),
  // MOD: it draws a message whether or not that is saved.
  chat: strict("ui.chat", {
    postOne: async ({ content }) => element("article", { innerHTML: content }, $("chat")),
  }),
  players: strict("ui.players", { element: $("players") }),
  // T13 client/applications/ui/scene-controls.d.mts: records, and not arrays.
  controls: strict("ui.controls", { controls: { tokens: { tools: {} } } }),
});

// T13 client/canvas/board.d.mts and client/canvas/placeables/token.d.mts
export const canvas = strict("canvas", {
  get scene() {
    return game.scenes.find((scene) => scene.active);
  },
  tokens: strict("canvas.tokens", {
    get placeables() {
      return canvas.scene.tokens.map(placeable);
    },
  }),
});

export const placeable = (token) =>
  strict("Token", {
    actor: token.actor,
    visible: !token.hidden || game.user.isGM,
    bounds: {
      contains: (x, y) => x >= token.x && x < token.x + 60 && y >= token.y && y < token.y + 60,
    },
  });

function drawTokens() {
  $("board").replaceChildren();
  for (const token of canvas.scene.tokens) {
    const shape = element(
      "div",
      { className: "token", id: token.id, textContent: token.name },
      $("board"),
    );
    shape.style.cssText = `left: ${token.x}px; top: ${token.y}px`;
    shape.oncontextmenu = (event) => {
      event.preventDefault();
      $("hud").innerHTML = '<div class="col left"></div>';
      Hooks.callAll(
        "renderTokenHUD",
        strict("TokenHUD", { object: placeable(token) }),
        $("hud"),
        {},
        {},
      );
    };
  }
}

export function draw() {
  addEventListener("dragstart", () => unfinished.add("drag"), true);
  for (const end of ["drop", "dragend"])
    addEventListener(end, () => unfinished.delete("drag"), true);
  drawTokens();
  for (const action of ["create", "update", "delete"]) Hooks.on(`${action}Token`, drawTokens);
  // T13 client/hooks.d.mts
  $("board").ondragover = (event) => event.preventDefault();
  $("board").ondrop = (event) => {
    const data = getDragEventData(event);
    if (data.type) Hooks.call("dropCanvasData", canvas, { ...data, x: event.x, y: event.y }, event);
  };
  Hooks.callAll("getSceneControlButtons", ui.controls.controls);
  for (const { title, visible, onChange } of Object.values(ui.controls.controls.tokens.tools)) {
    if (visible) element("button", { textContent: title, onclick: onChange }, $("controls"));
  }
  Hooks.callAll("renderPlayers", ui.players, $("players"));
}

function itemRow({ id, name, uuid }, parent) {
  const row = element("div", { textContent: name, draggable: true }, parent);
  row.dataset.itemId = id;
  row.ondragstart = ({ dataTransfer }) =>
    dataTransfer.setData("text/plain", JSON.stringify({ type: "Item", uuid }));
}

export function openCompendium(items) {
  const position = { width: 200, height: 260 };
  const content = frame({ id: "compendium", window: { title: "Compendium" }, position });
  for (const item of items) {
    const uuid = `Compendium.world.gear.Item.${item._id}`;
    compendium.set(uuid, item);
    itemRow({ id: item._id, name: item.name, uuid }, content);
  }
}

/** D5 templates/inventory/inventory.hbs has the rows. A legacy sheet's element is a jQuery. */
export function openSheet(sheetOf, legacy) {
  const position = { width: 200, height: 260 };
  const content = frame({ id: `sheet-${sheetOf.id}`, window: { title: sheetOf.name }, position });
  for (const item of "items" in sheetOf ? sheetOf.items : []) itemRow(item, content);
  const root = content.parentElement;
  root.ondragover = (event) => event.preventDefault();
  // D5 applications/api/drag-drop-mixin.mjs: a drop whose effect is "none" does nothing.
  root.ondrop = async (event) => {
    const { type, uuid } = getDragEventData(event);
    if (type !== "Item" || !("items" in sheetOf) || event.dataTransfer.dropEffect === "none")
      return;
    const item = await foundry.utils.fromUuid(uuid);
    if (item.actor !== sheetOf) await sheetOf.createEmbeddedDocuments("Item", [item.toObject()]);
  };
  const sheet = strict("Sheet", {
    document: sheetOf,
    element: legacy ? { 0: root, jquery: "3" } : root,
  });
  Hooks.callAll(
    `render${sheetOf.documentName}Sheet${legacy ? "" : "V2"}`,
    sheet,
    sheet.element,
    {},
  );
}
