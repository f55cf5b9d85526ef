import { gestures } from "../../ui/gestures";
import { t } from "../../ui/text/language";
import { MODULE, tokenId } from "../documents";
import { session } from "../session";
import { watchPermission } from "./diagnosis";
import { openPairing } from "./pair";
import { Light } from "./status";
import { keepKeys, openCatalog, openPanel, openTable } from "./windows";

export function addControls(): void {
  Hooks.on("getSceneControlButtons", ({ tokens }) => {
    if (!tokens) return;
    const add = (id: string, title: string, icon: string, open: () => unknown, visible = true) => {
      const [name, order] = [`${MODULE}-${id}`, Object.keys(tokens.tools).length];
      tokens.tools[name] = {
        name,
        order,
        title,
        icon,
        visible,
        button: true,
        onChange: () => void open(),
      };
    };
    add("catalog", t("foundry.catalog"), "fa-solid fa-flask", openCatalog, game.user.isGM);
    add("table", t("foundry.table"), "fa-solid fa-hourglass-half", openTable);
  });

  Hooks.on("renderTokenHUD", (hud, element) => {
    const actor = hud.object?.actor;
    if (!actor) return;
    const button = document.createElement("button");
    Object.assign(button, {
      type: "button",
      className: "control-icon",
      ariaLabel: t("foundry.panel"),
    });
    button.dataset.tooltip = t("foundry.panel");
    button.innerHTML = '<i class="fa-solid fa-flask" inert></i>';
    button.addEventListener("click", () => openPanel(actor));
    element.querySelector(".col.left")?.append(button);
  });

  // While a strike is being lined up in the panel, targeting a token picks it.
  Hooks.on("targetToken", (user, { actor }, targeted) => {
    if (!gestures.aim || !actor || !targeted || user.id !== game.user.id) return;
    gestures.takeAim({ ...gestures.aim, target: tokenId(actor) });
  });
}

export function showLight(): void {
  const light = Object.assign(new Light(), { client: session.client });
  light.addEventListener("click", game.user.isGM && !session.address ? openPairing : openTable);
  const place = () => (ui.players as Untyped).element?.prepend(light);
  Hooks.on("renderPlayers", place);
  Hooks.on("updateWorldTime", () => session.notify());
  place();
  watchPermission();
  keepKeys();
}
