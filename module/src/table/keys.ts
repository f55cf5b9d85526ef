/**
 * Where the page keeps its key. Each tab has its own, so that a GM can try an invite link beside
 * their own. The browser also keeps one for each table, for tabs that are opened without a link.
 */

import { keep, recall } from "./storage";

export interface Pass {
  table: string;
  key: string;
  gm?: boolean;
}

const LAST = "vtt-bridge.last";
const slot = (table: string) => `vtt-bridge.table.${table}`;

const find = <Value>(name: string) =>
  recall<Value>("sessionStorage", name) ?? recall<Value>("localStorage", name);

export const keyInAddress = () => new URLSearchParams(location.hash.slice(1)).get("key");

export function linkTo(table: string, key?: string): string {
  const fragment = key ? `#${new URLSearchParams({ key })}` : "";
  return `${location.origin}${location.pathname}?${new URLSearchParams({ table })}${fragment}`;
}

/** Finds this tab's key, and takes it out of the address bar, which a GM may be showing. */
export function takePass(): Pass | undefined {
  const table = new URLSearchParams(location.search).get("table") ?? find<string>(LAST) ?? "";
  const key = keyInAddress();
  const pass = key ? { table, key } : find<Pass>(slot(table));
  if (!pass) return undefined;
  keep("sessionStorage", slot(table), pass);
  keep("sessionStorage", LAST, table);
  history.replaceState(null, "", linkTo(table));
  return pass;
}

/** Keeps a key that the server has accepted. A player's never replaces a GM's. */
export function rememberPass(pass: Pass): void {
  keep("localStorage", LAST, pass.table);
  if (pass.gm || !recall<Pass>("localStorage", slot(pass.table))?.gm) {
    keep("localStorage", slot(pass.table), pass);
  }
}

/** Lets any key replace a refused one. It is kept till then, as the fault may be the server's. */
export function demotePass({ table, key }: Pass): void {
  if (recall<Pass>("localStorage", slot(table))?.key === key) {
    keep("localStorage", slot(table), { table, key });
  }
}
