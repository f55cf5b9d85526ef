import type { Client } from "../../client/client";
import type { TokenView } from "../../client/protocol";
import { openDialog } from "../forms/dialog";
import { choiceField } from "../forms/fields";
import { t } from "../text/language";
import { othersThan } from "./choices";

export function openFeed(client: Client, { id, name }: TokenView): void {
  const draft = { token: id, target: "" };
  const help = t("feed.help");
  openDialog(client, {
    title: t("feed.title", { name }),
    action: t("feed.action"),
    submit: () => client.send("token.feed", draft),
    body: () => choiceField(t("feed.target"), draft, "target", othersThan(client, id), { help }),
  });
}
