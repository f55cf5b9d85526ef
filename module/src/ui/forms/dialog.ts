import { html, nothing } from "lit";
import { customElement, query, state } from "lit/decorators.js";
import type { Client } from "../../client/client";
import type { Reply } from "../../client/protocol";
import { button } from "../buttons";
import { ClientElement } from "../client-element";
import { notices, refusalText } from "../notices";
import { baseStyles } from "../styles";
import { t } from "../text/language";
import { dialogStyles } from "./dialog-styles";

export interface Form {
  title: string;
  /** The text of the button that submits it. */
  action: string;
  /** Drawn again after each edit, and each change to the table. */
  body(): unknown;
  /** A refusal is shown in the form. Anything else closes it, unless it `staysOpen`. */
  submit(): Promise<Reply> | undefined;
  staysOpen?: boolean;
  /** In pixels, for a form that needs more than the usual room. */
  width?: number;
}

/** The browser can't point at a wrong value that is folded out of sight. */
const unfold = {
  capture: true,
  handleEvent: ({ target }: Event) =>
    (target as Element).closest("details")?.setAttribute("open", ""),
};

@customElement("vb-dialog")
export class Dialog extends ClientElement {
  static override styles = [baseStyles, dialogStyles];

  form!: Form;
  @state() private refusal = "";
  @state() private busy = false;
  @query("dialog") private dialog!: HTMLDialogElement;

  override firstUpdated() {
    this.dialog.showModal();
    // Start at the first thing still to fill in.
    const find = (selector: string) => this.dialog.querySelector<HTMLElement>(selector);
    (find(".body :is(input, select, textarea):invalid") ?? find("input, select"))?.focus();
  }

  override render() {
    const { title, action, staysOpen, width = 460 } = this.form;
    const redraw = () => this.requestUpdate();
    const queued = this.busy && this.client.status !== "online";
    const leave = t(staysOpen || queued ? "common.close" : "common.cancel");
    return html`<dialog aria-labelledby="title" style="--width: ${width}px" @close=${() => this.remove()}>
      <form @submit=${this.#submit} @change=${redraw} @click=${redraw} @invalid=${unfold}>
        <h2 id="title">${title}</h2>
        <div class="body stack">${this.form.body()}</div>
        <div class="foot stack">
          ${this.refusal ? html`<p role="alert" class="bad">${this.refusal}</p>` : nothing}
          ${queued ? html`<p role="status" class="warn">${t("status.queued")}</p>` : nothing}
          <div class="row">
            ${button(leave, () => this.close())}
            <button class="primary" aria-disabled=${this.busy}>${action}</button>
          </div>
        </div>
      </form>
    </dialog>`;
  }

  /** Runs a command for the form, one at a time, and shows its refusal. True if all went well. */
  async run(command: Form["submit"]): Promise<boolean> {
    if (this.busy) return false;
    this.busy = true;
    const reply = await command();
    this.busy = false;
    this.refusal = reply?.ok === false ? refusalText(reply) : "";
    if (this.refusal && !this.isConnected) notices.notify(this.refusal);
    return !this.refusal;
  }

  close(): void {
    this.dialog.close();
  }

  async #submit(event: SubmitEvent) {
    event.preventDefault();
    if ((await this.run(this.form.submit)) && !this.form.staysOpen) this.close();
  }
}

export function openDialog(client: Client, form: Form): Dialog {
  return document.body.appendChild(Object.assign(new Dialog(), { client, form }));
}
