import { html } from "lit";
import { openDialog } from "../../ui/forms/dialog";
import { done, refused } from "../../ui/forms/replies";
import { note } from "../../ui/note";
import { t } from "../../ui/text/language";
import { type Finding, runChecks } from "../checks";
import { session } from "../session";

const GLYPHS = { pass: "circle-check", fail: "circle-x", skip: "circle-dashed" };

const line = ({ result, name, detail }: Finding) =>
  `${t(`check-result.${result}`)}: ${name}${detail ? ` (${detail})` : ""}`;

export function openCheck(): void {
  let findings: Finding[] | undefined;
  const versions = `Foundry ${game.version}, ${game.system.id} ${game.system.version}, vtt-bridge ${game.modules.get("vtt-bridge").version}`;
  const text = () => [versions, navigator.userAgent, "", ...(findings ?? []).map(line)].join("\n");
  const dialog = openDialog(session.client, {
    title: t("check.open"),
    get action() {
      return t(findings ? "check.copy" : "check.run");
    },
    staysOpen: true,
    async submit() {
      if (!findings) {
        findings = await runChecks();
        return done;
      }
      dialog.renderRoot.querySelector("textarea")?.select();
      // The clipboard's own API is missing from pages served over plain HTTP.
      return document.execCommand("copy") ? done : refused(t("check.copy-by-hand"));
    },
    body() {
      if (!findings) return html`<p>${t("check.about")}</p>`;
      const count = (result: string) =>
        findings?.filter((one) => one.result === result).length ?? 0;
      const totals = { pass: count("pass"), fail: count("fail"), skip: count("skip") };
      return html`
        <p role="status"><strong>${t("check.totals", totals)}</strong></p>
        ${findings.filter(({ result }) => result !== "pass").map((one) => note(GLYPHS[one.result], line(one)))}
        <textarea readonly rows="8" aria-label=${t("check.report")} .value=${text()}></textarea>
      `;
    },
  });
}
