import { html } from "lit";
import { substances } from "../../ui/dialogs/choices";
import { openDialog } from "../../ui/forms/dialog";
import { checkField, choiceField, textField } from "../../ui/forms/fields";
import { t } from "../../ui/text/language";
import { OURS } from "../documents";
import { session } from "../session";
import { CLOUD, regionStands } from "../watch/regions";

type Region = RegionDocument.Implementation;

export const gasIn = (region: Region) =>
  session.client.table?.view.regions?.find(({ id }) => id === region.uuid);

/** Fills a region with a gas, and gives it our behaviour if it has none. */
export function openRegion(region: Region, affliction?: string): void {
  const { client } = session;
  const old = gasIn(region);
  const draft = {
    affliction: affliction ?? old?.entry,
    lasts: "",
    armed: old?.armed ?? true,
    secret: old?.secret ?? false,
  };
  const gases = substances(client).filter(({ id }) => client.catalog.entry(id)?.cloud);
  openDialog(client, {
    title: t("region.title", { name: region.name }),
    action: t("region.action"),
    async submit() {
      const cloud = region.uuid as string;
      if (!regionStands(cloud)) {
        await region.createEmbeddedDocuments("RegionBehavior", [{ type: CLOUD } as Untyped], {
          ...OURS,
        });
      }
      const { affliction = "", lasts } = draft;
      return client.send("cloud.place", { ...draft, cloud, affliction, lasts: lasts || null });
    },
    body: () => html`
      ${choiceField(t("region.gas"), draft, "affliction", gases)}
      ${textField(t("region.lasts"), draft, "lasts", { placeholder: t("region.for-good") })}
      ${checkField(t("region.armed"), draft, "armed", t("region.armed-help"))}
      ${checkField(t("common.secret"), draft, "secret", t("expose.secret"))}
    `,
  });
}
