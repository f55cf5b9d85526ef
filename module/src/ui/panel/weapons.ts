import { html, nothing } from "lit";
import type { WeaponView } from "../../client/protocol";
import { button, iconButton } from "../buttons";
import { openCoat } from "../dialogs/coat";
import { dropOnWeapon, dropZone } from "../drag";
import { gestures } from "../gestures";
import { icon } from "../icon";
import { report } from "../notices";
import { counted, remarks, t } from "../text/language";
import { type Section, type Subject, section } from "./section";
import { strikeForm } from "./strike";

function coatingRow({ client, token, words }: Subject, { id, name, coating }: WeaponView) {
  if (!coating) return nothing;
  const { hits, dries, natural, secret } = coating;
  const wipeable = client.isGm || !natural;
  const wipe = () => report(client.send("weapon.wipe", { token: token.id, weapon: id }));
  const state = remarks(
    natural && t("weapon.natural"),
    hits !== undefined && counted("weapon.hits", hits),
    dries !== undefined && t("weapon.dries", { wait: words.until(dries) }),
    secret && t("common.secret"),
  );
  return html`<div class="row top">
    ${icon("droplet", "poison")}
    <div class="grow"><span class="poison">${coating.name}</span><small>${state}</small></div>
    ${wipeable ? iconButton("droplet-off", t("weapon.wipe", { weapon: name }), wipe) : nothing}
  </div>`;
}

function card(subject: Subject, weapon: WeaponView) {
  const { client, token } = subject;
  const which = { token: token.id, weapon: weapon.id };
  const { aim } = gestures;
  const aiming = aim?.token === token.id && aim.weapon === weapon.id;
  const coat = button(t("coat.open"), () => openCoat(client, which), {
    look: "small",
    name: t("weapon.coat", { weapon: weapon.name }),
  });
  const strike = button(t("aim.open"), () => gestures.takeAim(aiming ? undefined : which), {
    look: "small",
    name: t("weapon.strike", { weapon: weapon.name }),
    pressed: aiming,
  });
  return html`<li class="card stack" ${dropZone(dropOnWeapon(client, token, weapon))}>
    <div class="row">
      ${icon("sword", "muted")}<strong class="grow">${weapon.name}</strong>
      ${client.isGm || token.doses?.some((dose) => dose.coats) ? coat : nothing} ${strike}
    </div>
    ${coatingRow(subject, weapon)} ${aiming ? strikeForm(subject, aim) : nothing}
  </li>`;
}

export const weapons: Section = (subject) =>
  section(
    t("panel.weapons"),
    (subject.token.weapons ?? []).map((weapon) => card(subject, weapon)),
  );
