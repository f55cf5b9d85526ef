import { html, render } from "lit";
import { Client } from "../client/client";
import { Connection } from "../client/connection";
import { host } from "../ui/host";
import "./app";
import { placeCloud } from "./clouds/cloud-form";
import "./gate";
import { demotePass, keyInAddress, type Pass, rememberPass, takePass } from "./keys";

host.placeCloud = placeCloud;

const show = (page: unknown) => render(page, document.body);

function join(pass: Pass): void {
  const connection = new Connection({ url: location.origin, ...pass });
  const client = new Client(connection);
  const stopWaiting = client.subscribe(() => {
    if (!client.table) return;
    stopWaiting();
    rememberPass({ table: client.table.id, key: pass.key, gm: client.isGm });
  });
  client.subscribe(() => {
    if (client.status !== "refused") return;
    demotePass(pass);
    for (const dialog of document.querySelectorAll("vb-dialog")) dialog.remove();
    show(html`<vb-gate .refusal=${connection.refusal}></vb-gate>`);
  });
  // Commands that are waiting for the server would be lost with the page.
  addEventListener("beforeunload", (event) => {
    if (client.status === "offline" && client.waiting > 0) event.preventDefault();
  });
  show(html`<vb-app .client=${client}></vb-app>`);
}

// A new link to the same table differs only after the #, which loads no page by itself.
addEventListener("hashchange", () => keyInAddress() && location.reload());

const pass = takePass();
if (pass) join(pass);
else show(html`<vb-gate></vb-gate>`);
