import { Observable } from "../client/observable";
import type { Reply } from "../client/protocol";

/** Refusals that have no form to appear in. The host shows them in its own way. */
export const notices = new Observable<string>();

/** Waits for a command's answer, and tells the user if it was refused. */
export async function report<Answer extends Reply>(sent: Promise<Answer>): Promise<Answer> {
  const answer = await sent;
  if (!answer.ok) notices.notify(answer.error.message);
  return answer;
}
