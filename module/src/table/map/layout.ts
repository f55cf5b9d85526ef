import type { Position, TokenView } from "../../client/protocol";
import { t } from "../../ui/text/language";

const MIN_COLUMNS = 14;
const MIN_ROWS = 9;

export interface Grid {
  columns: number;
  rows: number;
}

export const ARROWS: Record<string, Position> = {
  ArrowLeft: { x: -1, y: 0 },
  ArrowRight: { x: 1, y: 0 },
  ArrowUp: { x: 0, y: -1 },
  ArrowDown: { x: 0, y: 1 },
};

/** The nearest square that a grid has. */
export const onGrid = ({ x, y }: Position, { columns, rows }: Grid): Position => ({
  x: Math.max(0, Math.min(columns - 1, x)),
  y: Math.max(0, Math.min(rows - 1, y)),
});

/** For an event on an element that covers the whole board. */
export function squareUnder({ currentTarget, clientX, clientY }: MouseEvent, grid: Grid): Position {
  const { left, top, width } = (currentTarget as Element).getBoundingClientRect();
  const squares = (pixels: number) => Math.floor((pixels * grid.columns) / width);
  return onGrid({ x: squares(clientX - left), y: squares(clientY - top) }, grid);
}

export const squareInWords = ({ x, y }: Position) => t("map.square", { column: x + 1, row: y + 1 });

const squareName = ({ x, y }: Position) => `${x},${y}`;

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
export function layOut(tokens: TokenView[], clouds: Position[]): Grid & { places: Place[] } {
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
  const used = [...places, ...clouds];
  return {
    places,
    columns: Math.max(MIN_COLUMNS, ...used.map(({ x }) => x + 1)),
    rows: Math.max(MIN_ROWS, ...used.map(({ y }) => y + 1)),
  };
}
