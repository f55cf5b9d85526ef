import { html, nothing } from "lit";
import type { Client } from "../../client/client";
import type { Fields } from "../../client/commands";
import type { CloudView } from "../../client/protocol";
import { attackNote, attackText } from "../../ui/dialogs/attack";
import { substances } from "../../ui/dialogs/choices";
import { openDialog } from "../../ui/forms/dialog";
import { checkField, choiceField, numberField, textField } from "../../ui/forms/fields";
import { t } from "../../ui/text/language";
import { Wording } from "../../ui/text/wording";
import { picking } from "../map/picking";

type Cloud = Fields<"cloud.place">;

const USUAL_RADIUS = 2;
const USUAL_SECONDS = 60;

/** The command that would put a cloud back just as it is. */
export function asItIs(client: Client, cloud: CloudView): Cloud {
  const { id, entry = "", position, radius, ends, armed, secret } = cloud;
  const lasts = ends === undefined ? null : Math.max(1, ends - client.time);
  return { cloud: id, affliction: entry, position, radius, lasts, armed, secret };
}

/** Asks about a cloud whose centre is known: a new one or, given `cloud`, one to change. */
export function openCloud(client: Client, given: Partial<Cloud> & Pick<Cloud, "position">): void {
  const draft = { radius: USUAL_RADIUS, ...given };
  const seconds = given.lasts === undefined ? USUAL_SECONDS : given.lasts;
  const shown = seconds === null ? "" : Wording.of(client).length(Number(seconds));
  const form = { lasts: shown, unarmed: given.armed === false };
  const radius = { min: 0, max: 100, fractions: true, required: true };
  const time = { maxLength: 100, placeholder: t("cloud.for-good"), required: !client.isGm };
  const gmFields = () => [
    checkField(t("cloud.unarmed"), form, "unarmed", t("cloud.unarmed-help")),
    checkField(t("common.secret"), draft, "secret", t("cloud.secret-help")),
  ];
  openDialog(client, {
    title: t("cloud.title"),
    action: t(given.cloud ? "common.save" : given.by ? "cloud.throw-action" : "cloud.action"),
    submit: () =>
      client.send("cloud.place", {
        ...(draft as Cloud),
        lasts: form.lasts === shown ? seconds : form.lasts || null,
        armed: client.isGm ? !form.unarmed : undefined,
      }),
    body() {
      const gases = substances(client, draft.by).filter(({ cloud }) => cloud);
      return html`
        ${choiceField(t("cloud.gas"), draft, "affliction", gases)}
        <div class="row top">
          ${numberField(t("cloud.radius"), draft, "radius", radius)}
          ${textField(t("cloud.lasts"), form, "lasts", time)}
        </div>
        ${draft.by ? attackNote(attackText(draft.affliction, "cloud")) : nothing}
        ${client.isGm ? gmFields() : nothing}
      `;
    },
  });
}

/** Asks for the square first, and then for the rest. */
export function placeCloud(client: Client, gas: Pick<Cloud, "affliction" | "by">): void {
  picking.start({
    square: client.token(gas.by)?.position ?? { x: 2, y: 2 },
    radius: USUAL_RADIUS,
    picked: (position) => openCloud(client, { ...gas, position }),
  });
}
