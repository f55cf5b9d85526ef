import type { Position, TokenView } from "../../client/protocol";

const MIN_COLUMNS = 14;
const MIN_ROWS = 9;

export const squareName = ({ x, y }: Position) => `${x},${y}`;

/** Squares from the top left, row by row, that no token stands on. */
export function* freeSquares(tokens: TokenView[]): Generator<Position, never> {
  const taken = new Set(tokens.flatMap(({ position }) => (position ? squareName(position) : [])));
  // Every second square, which leaves room for names.
  for (let y = 1; ; y += 2) {
    for (let x = 1; x < MIN_COLUMNS; x += 2) {
      if (!taken.has(squareName({ x, y }))) yield { x, y };
    }
  }
}

export interface Place extends Position {
  token: TokenView;
  /** How many tokens are under this one, on the same square. */
  depth: number;
  /** Where other tokens leave no room for this one's labels. */
  neighbours: Record<"beside" | "above" | "below" | "two-below", boolean>;
}

/** Where each token is drawn. One that an outside client made may have no position. */
export function layOut(tokens: TokenView[]): { places: Place[]; columns: number; rows: number } {
  const free = freeSquares(tokens);
  const piles = new Map<string, number>();
  const squares = tokens.map((token) => {
    const square = token.position ?? free.next().value;
    const depth = piles.get(squareName(square)) ?? 0;
    piles.set(squareName(square), depth + 1);
    return { ...square, token, depth };
  });
  const places = squares.map((square) => {
    const taken = (dx: number, dy: number) =>
      piles.has(squareName({ x: square.x + dx, y: square.y + dy }));
    const beside = taken(-1, 0) || taken(1, 0);
    const upright = { above: taken(0, -1), below: taken(0, 1), "two-below": taken(0, 2) };
    return { ...square, neighbours: { beside, ...upright } };
  });
  return {
    places,
    columns: Math.max(MIN_COLUMNS, ...places.map(({ x }) => x + 1)),
    rows: Math.max(MIN_ROWS, ...places.map(({ y }) => y + 1)),
  };
}
