import { adapter } from "./adapters";
import { tokenId } from "./documents";

type Actor = Actor.Implementation;

const tokensOn = (wanted: (user: User.Implementation) => boolean) => {
  const viewed = game.users.filter((user) => user.active && wanted(user)).map((u) => u.viewedScene);
  return game.scenes
    .filter((scene) => scene.active || viewed.includes(scene.id))
    .flatMap((scene) => scene.tokens.contents);
};

/** The actors that someone may be about to use. Others are synced when they are first used. */
export const inPlay = (): Actor[] =>
  [
    ...game.actors.filter((actor) => actor.hasPlayerOwner),
    ...tokensOn(() => true).flatMap((token) => token.actor ?? []),
  ].filter(({ type }) => !adapter().notCreatures?.includes(type));

/** By token id: the name on a token that players can see. */
export const onShow = (): Map<string, string> =>
  new Map(
    tokensOn((user) => !user.isGM).flatMap(({ actor, hidden, name }) =>
      actor && !hidden ? [[tokenId(actor), name] as const] : [],
    ),
  );
