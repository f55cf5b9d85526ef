import type { Reply } from "../../client/protocol";

/** For forms that act in the host, and so have no reply from the server to give. */
export const done: Reply = { ok: true, seq: 0, time: 0 };

export const refused = (message: string): Reply => ({
  ok: false,
  error: { code: "invalid", message },
});
