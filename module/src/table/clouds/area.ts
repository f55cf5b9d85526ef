import { svg } from "lit";
import type { Position } from "../../client/protocol";

/** The outline of the squares whose centres are within `radius` of one square's, in squares. */
export function outline({ x, y }: Position, radius: number): string {
  const reach = Math.floor(radius);
  const rows = Array.from({ length: 2 * reach + 1 }, (_, row) => ({
    top: y + row - reach,
    half: Math.floor(Math.sqrt(radius ** 2 - (row - reach) ** 2)),
  }));
  const down = rows.map(({ top, half }) => `${x + half + 1},${top} ${x + half + 1},${top + 1}`);
  const up = rows.map(({ top, half }) => `${x - half},${top + 1} ${x - half},${top}`);
  return [...down, ...up.reverse()].join(" ");
}

export const area = (centre: Position, radius: number, look: string) =>
  svg`<polygon class="area ${look}" points=${outline(centre, radius)} />`;
