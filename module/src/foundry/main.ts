import { host } from "../ui/host";
import { notices } from "../ui/notices";
import { t } from "../ui/text/language";
import { api } from "./api";
import { prepareChecks } from "./checks";
import { escaped, hooks, MODULE } from "./documents";
import { near } from "./near";
import { showInChat } from "./screens/chat";
import { addControls, showLight } from "./screens/controls";
import { acceptDrops } from "./screens/drops";
import { openPairing } from "./screens/pair";
import { session } from "./session";
import { registerSettings } from "./settings";
import { watchActors } from "./watch/actors";
import { registerBehavior, watchRegions } from "./watch/regions";
import { watchStrikes } from "./watch/strikes";
import { watchTime } from "./watch/time";

Hooks.once("init", () => {
  registerSettings();
  registerBehavior();
  addControls();
  Object.assign(game.modules.get(MODULE), { api });
});

// After every module's `init`, so that an adapter's author can listen from theirs.
Hooks.once("setup", () => hooks.callAll(`${MODULE}.setup`, api));

Hooks.once("ready", () => {
  host.near = near;
  if (game.user.isGM) host.missingStat = t("advice.missing-stat");
  host.playerName = (user) => game.users.get(user)?.name ?? user;
  notices.subscribe((text) => ui.notifications?.warn(escaped(text)));
  session.start();
  session.client.happenings.subscribe((events) => hooks.callAll(`${MODULE}.events`, events));
  watchStrikes();
  if (game.user.isGM) for (const begin of [watchActors, watchRegions, watchTime]) begin();
  for (const begin of [acceptDrops, prepareChecks, showInChat, showLight]) begin();
  if (game.user.isGM && !game.settings.get(MODULE, "table")) openPairing();
  hooks.callAll(`${MODULE}.ready`, api);
});
