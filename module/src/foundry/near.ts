import { tokenId } from "./documents";
import { session } from "./session";

type Token = TokenDocument.Implementation;

/** The tokens on this scene within so many squares of one, where those that touch are 1 apart. */
export async function near(id: string, squares: number): Promise<string[]> {
  const scene = canvas?.scene;
  const centre = scene?.tokens.find(({ actor }) => actor?.uuid === id);
  if (!scene || !centre) return [];
  const gap = (token: Token, at: "x" | "y", length: "width" | "height") => {
    const apart = (token[at] - centre[at]) / scene.grid.size;
    return Math.max(apart - centre[length], -apart - token[length]) + 1;
  };
  const actors = scene.tokens
    .filter(
      (one) => Math.round(Math.max(gap(one, "x", "width"), gap(one, "y", "height"))) <= squares,
    )
    .flatMap(({ actor }) => (actor && actor.uuid !== id ? actor : []));
  await session.introduce(...actors);
  return [...new Set(actors.map(tokenId))];
}
