import { isMark } from "../adapters/marks";
import { flag, hooks, MODULE, read, tokenId } from "../documents";
import { session } from "../session";

/** Notices an icon of ours that a GM clicks off, and tokens that are deleted. */
export function watchActors(): void {
  const { outbox, client } = session;
  const dismiss = (mark: Untyped, options: Untyped, userId: string) => {
    const condition = flag(mark, "condition");
    if (!condition || options.vttBridge || !game.users.get(userId)?.isGM) return;
    const event = `${mark.id}/${mark._stats.createdTime}`;
    outbox.file({ kind: "dismiss", event, token: tokenId(mark.parent), condition });
  };
  for (const name of ["deleteActiveEffect", "deleteItem"]) {
    hooks.on(name, (mark, options, userId) => isMark(mark) && dismiss(mark, options, userId));
  }
  hooks.on("updateItem", (mark, changes, options, userId) => {
    if (read(changes, `flags.${MODULE}.mark`) === null) dismiss(mark, options, userId);
  });

  for (const name of ["deleteActor", "deleteToken", "deleteScene"]) {
    hooks.on(name, ({ uuid }) => {
      for (const { id: token } of client.tokens) {
        // Not by its id alone, since Foundry's own undo can bring a token back.
        const event = `${client.table?.seq}`;
        if (`${token}.`.startsWith(`${uuid}.`)) outbox.file({ kind: "removed", event, token });
      }
    });
  }
}
