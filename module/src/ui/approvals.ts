import { html } from "lit";
import { customElement } from "lit/decorators.js";
import { repeat } from "lit/directives/repeat.js";
import type { ApprovalView } from "../client/protocol";
import { button } from "./buttons";
import { ClientElement } from "./client-element";
import { host } from "./host";
import { icon } from "./icon";
import { report } from "./notices";
import { bannerStyles, baseStyles } from "./styles";
import { known, t } from "./text/language";

/** Uses of restricted poisons that wait: the GM's to answer, and the player's to withdraw. */
@customElement("vb-approvals")
export class Approvals extends ClientElement {
  static override styles = [baseStyles, bannerStyles];

  override render() {
    const waiting = this.client.table?.view.approvals ?? [];
    const rows = repeat(
      waiting,
      ({ id }) => id,
      (approval) => this.#row(approval),
    );
    return html`<div aria-live="polite">
      <ul aria-label=${t("approvals.title")} ?hidden=${waiting.length === 0}>${rows}</ul>
    </div>`;
  }

  #row({ id, user, event, entry_name, token, target = "" }: ApprovalView) {
    const { client } = this;
    const values = { token, target, entry: entry_name };
    const wish = known("wish", event.replace(".", "-"), values) ?? t("wish.other", values);
    const answer = (text: string, allow: boolean) =>
      button(text, () => report(client.send("approval.answer", { approval: id, allow })), {
        look: allow ? "small primary" : "small",
      });
    const answers = client.isGm
      ? [answer(t("approvals.allow"), true), answer(t("approvals.deny"), false)]
      : answer(t("approvals.withdraw"), false);
    return html`<li class="banner row">
      ${icon(client.isGm ? "lock-keyhole" : "hourglass", "warn")}
      <p class="grow">
        ${wish}<small>${t(client.isGm ? "approvals.asked" : "approvals.waiting", { user: host.playerName(user) })}</small>
      </p>
      ${answers}
    </li>`;
  }
}
