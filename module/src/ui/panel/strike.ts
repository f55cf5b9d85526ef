import { html } from "lit";
import { button } from "../buttons";
import { othersThan } from "../dialogs/choices";
import { choiceField } from "../forms/fields";
import { type Aim, gestures } from "../gestures";
import { report } from "../notices";
import { t } from "../text/language";
import type { Subject } from "./section";

/** Part of the panel and not a dialog, so that the target can be picked on the host's map. */
export function strikeForm({ client, token }: Subject, aim: Aim) {
  const targets = othersThan(client, token.id);
  const picker = choiceField(t("aim.target"), aim, "target", targets, {
    help: t("aim.help"),
    changed: () => gestures.takeAim(aim),
  });
  const outcome = (result: "hit" | "miss", look: string) => {
    const strike = () => {
      gestures.takeAim();
      return report(client.send("weapon.hit", { ...(aim as Required<Aim>), outcome: result }));
    };
    return button(t(`aim.${result}`), strike, { look, disabled: !aim.target });
  };
  return html`<div class="strike stack">
    ${picker}
    <div class="wrap">
      ${outcome("hit", "primary")} ${outcome("miss", "")}
      ${button(t("common.cancel"), () => gestures.takeAim(), { look: "quiet" })}
    </div>
  </div>`;
}
