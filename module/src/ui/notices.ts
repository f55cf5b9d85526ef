import { Observable } from "../client/observable";
import type { Refused, Reply } from "../client/protocol";
import { host } from "./host";

/** Refusals that have no form to appear in. The host shows them in its own way. */
export const notices = new Observable<string>();

/** Without the protocol's name for the field at fault, which the user has never seen. */
export function refusalText({ error: { code, message, path = "" } }: Refused): string {
  const prefix = `${path.slice(1)}: `;
  const text = message.startsWith(prefix) ? message.slice(prefix.length) : message;
  return code === "missing-stat" && host.missingStat ? `${text} ${host.missingStat}` : text;
}

/** Waits for a command's answer, and tells the user if it was refused. */
export async function report<Answer extends Reply>(sent: Promise<Answer>): Promise<Answer> {
  const answer = await sent;
  if (!answer.ok) notices.notify(refusalText(answer));
  return answer;
}
