import { css, html, nothing } from "lit";
import { customElement, query, state } from "lit/decorators.js";
import type { Client } from "../../client/client";
import type { Reply } from "../../client/protocol";
import { button } from "../buttons";
import { ClientElement } from "../client-element";
import { notices, refusalText } from "../notices";
import { baseStyles } from "../styles";
import { t } from "../text/language";

export interface Form {
  title: string;
  /** The text of the button that submits it. */
  action: string;
  /** Drawn again after each edit, and each change to the table. */
  body(): unknown;
  /** A refusal is shown in the form. Anything else closes it, unless it `staysOpen`. */
  submit(): Promise<Reply> | undefined;
  staysOpen?: boolean;
}

/** The browser can't point at a wrong value that is folded out of sight. */
const unfold = {
  capture: true,
  handleEvent: ({ target }: Event) =>
    (target as Element).closest("details")?.setAttribute("open", ""),
};

@customElement("vb-dialog")
export class Dialog extends ClientElement {
  static override styles = [
    baseStyles,
    css`
      dialog {
        width: min(var(--vb-dialog-width, 460px), 100vw - 20px);
        max-width: none; max-height: none; padding: 0;
        border: 1px solid var(--vb-line); border-radius: 12px; box-shadow: 0 20px 60px #0009;
        background: var(--vb-surface); color: inherit;
      }
      dialog::backdrop { background: #0008; }
      form { display: flex; flex-direction: column; max-height: calc(100dvh - 32px); }
      h2 { padding: 16px 20px 8px; }
      .body { gap: 14px; padding: 8px 20px 18px; overflow-y: auto; }
      fieldset { min-width: 0; margin: 0; padding: 0; border: 0; }
      legend { margin-bottom: 6px; padding: 0; }
      legend:not(.caption) { font-size: 0.9em; color: var(--vb-muted); }
      fieldset > small { display: block; margin-top: 6px; }
      .body > .row:not(:has(*)) { display: none; }
      .columns { display: grid; gap: 8px; grid-template-columns: repeat(auto-fill, minmax(125px, 1fr)); }
      .pairs { display: grid; gap: 8px; grid-template-columns: repeat(auto-fill, minmax(200px, 1fr)); }
      .numbers { display: grid; gap: 8px; grid-template-columns: repeat(auto-fill, minmax(92px, 1fr)); }
      fieldset > details { padding: 0; border: 0; }
      fieldset > details > summary { padding: 3px 0; font-weight: 400; }
      fieldset > details > div { margin-top: 4px; }
      .pairs .row { gap: 4px; }
      .pairs .field:has([type="number"]) { flex: 0 0 56px; }
      .pairs input { padding: 0 4px 0 6px; }
      .pairs input::-webkit-calendar-picker-indicator { display: none !important; }
      details { padding-top: 12px; border-top: 1px solid var(--vb-line); }
      summary { font-weight: 600; cursor: pointer; }
      details > div { margin-top: 12px; }
      .settings { gap: 8px; }
      .settings > .field {
        grid-template-columns: 1fr auto; gap: 0 16px;
        & > label { align-self: center; font-size: 1em; color: inherit; }
        & > small { grid-column: 1; }
        & > input { grid-area: 1 / 2 / 3; align-self: start; }
        &:not(:has(small)) > input { grid-row: 1; }
        & > [type="number"] { width: 76px; }
      }
      fieldset > button { justify-self: start; }
      .foot { padding: 12px 20px; border-top: 1px solid var(--vb-line); }
      .foot [role="alert"] { max-height: 30dvh; overflow-y: auto; white-space: pre-line; }
      .foot .row { justify-content: flex-end; }
    `,
  ];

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
    const { title, action, staysOpen } = this.form;
    const redraw = () => this.requestUpdate();
    const queued = this.busy && this.client.status !== "online";
    const leave = t(staysOpen || queued ? "common.close" : "common.cancel");
    return html`<dialog aria-labelledby="title" @close=${() => this.remove()}>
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
