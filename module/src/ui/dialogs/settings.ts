import type { Client } from "../../client/client";
import type { Settings } from "../../client/protocol";
import { changedFields } from "../forms/changed-fields";
import { openDialog } from "../forms/dialog";
import { checkField, numberField } from "../forms/fields";
import { t } from "../text/language";

/** A form built from the server's own description of its settings. */
export function openSettings(client: Client): void {
  const before = client.table?.view.settings ?? {};
  const draft = { ...before };
  openDialog(client, {
    title: t("settings.title"),
    action: t("common.save"),
    submit() {
      const settings = changedFields(before, draft) as Settings;
      if (Object.keys(settings).length === 0) return undefined;
      return client.send("table.configure", { settings });
    },
    body: () =>
      client.catalog.settings.map(({ id, title, description, type, minimum, maximum }) =>
        type === "boolean"
          ? checkField(title, draft, id, description)
          : numberField(title, draft, id, {
              min: minimum,
              max: maximum,
              fractions: type === "number",
              required: true,
              help: description,
            }),
      ),
  });
}
