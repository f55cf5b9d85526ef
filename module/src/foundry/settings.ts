import { t } from "../ui/text/language";
import { MODULE } from "./documents";
import { reload } from "./pairing";
import { session } from "./session";

export function registerSettings(): void {
  const hidden = { config: false, type: Object as Untyped };
  game.settings.register(MODULE, "pairings", { ...hidden, scope: "client", default: {} });
  game.settings.register(MODULE, "paths", {
    ...hidden,
    scope: "world",
    default: { stats: {} },
    onChange: () => session.writer?.wake(),
  });
  game.settings.register(MODULE, "table", {
    scope: "world",
    config: false,
    type: String,
    default: "",
    // Another GM has paired the world with another table, so this browser must stop writing.
    onChange: (table) => session.address && session.address.table !== table && reload(),
  });
  game.settings.register(MODULE, "askFirst", {
    name: t("foundry-setting.ask-first"),
    hint: t("foundry-setting.ask-first-hint"),
    scope: "world",
    config: true,
    type: Boolean,
    default: false,
  });
  game.settings.register(MODULE, "chatCards", {
    name: t("foundry-setting.chat-cards"),
    hint: t("foundry-setting.chat-cards-hint"),
    scope: "client",
    config: true,
    type: Boolean,
    default: true,
  });
}
