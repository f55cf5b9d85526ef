import { css } from "lit";

export const mapStyles = css`
  :host { position: relative; container-type: size; isolation: isolate; }
  .scroller { display: grid; height: 100%; padding: 16px 12px; overflow: auto; }
  .board {
    --fit: min((100cqw - 26px) / var(--columns), (100cqh - 34px) / var(--rows));
    --square: round(down, clamp(40px, var(--fit), 92px), 1px);
    position: relative; margin: auto; border-radius: 8px;
    width: calc(var(--columns) * var(--square)); height: calc(var(--rows) * var(--square));
    background:
      linear-gradient(90deg, var(--map-grid) 1px, transparent 0) 0 0 / var(--square) var(--square),
      linear-gradient(var(--map-grid) 1px, transparent 0) 0 0 / var(--square) var(--square),
      radial-gradient(at 50% 45%, #ffffff0d, transparent 75%), var(--map-floor);
    box-shadow: 0 0 0 1px var(--vb-line);
    user-select: none;
  }
  .crowded .meter { transition: none; }
  .vacant { pointer-events: none; position: absolute; inset: 0; display: grid; place-items: center; }

  .place {
    position: absolute; width: var(--square); height: var(--square);
    left: calc((var(--x) + var(--depth) * 0.2) * var(--square));
    top: calc((var(--y) + var(--depth) * 0.1) * var(--square));
  }
  .place.selected { z-index: 1; }
  .place:hover, .place:focus-within, .place.hovered { z-index: 2; }
  button.token {
    position: relative; display: block; width: 100%; height: 100%; padding: 0; border: 0;
    border-radius: 50%; background: none; scroll-margin: 40px;
  }
  .token > * { position: absolute; pointer-events: none; }
  .movable .token { touch-action: none; }
  .disc {
    inset: 8%; display: grid; place-items: center; border: 2px solid var(--color);
    border-radius: 50%; background: color-mix(in srgb, var(--color) 45%, #11151a);
    box-shadow: 0 2px 8px #000a; color: #fff; overflow-wrap: normal;
    font-size: calc(var(--square) * 0.34); font-weight: 650; line-height: 1;
  }
  .disc::before { content: attr(data-initials); }
  .token:hover .disc { filter: brightness(1.2); }
  [aria-current="true"] .disc { outline: 2px solid var(--vb-accent); outline-offset: 2px; }
  .token:focus-visible { outline-color: var(--vb-text); outline-offset: 3px; }
  .unseen-by-players .disc { border-style: dashed; opacity: 0.6; }
  .down .disc { filter: grayscale(1) brightness(0.7); }
  .turn .disc { box-shadow: 0 0 0 3px var(--vb-text), 0 0 18px 6px var(--vb-accent); }
  .aiming .token { cursor: crosshair; }
  .target .disc { outline: 3px dashed var(--vb-bad); outline-offset: 2px; }

  .token > .meter { right: 10%; bottom: 0; left: 10%; height: 5px; box-shadow: 0 0 0 1px #000; }
  .name {
    top: calc(100% + 2px); left: 50%; translate: -50%; max-width: 190%; padding: 0 5px;
    overflow: hidden; border-radius: 4px; background: #0c0f12d0; font-size: 12px; line-height: 16px;
    text-overflow: ellipsis; white-space: nowrap;
  }
  /* Black icons as backgrounds: a tinted one needs a mask, and a crowd's masks are slow to paint. */
  .badge {
    --icon: 18px; width: calc(var(--icon) * var(--count, 1)); height: var(--icon); border-radius: 9px;
    background: 50% / calc(var(--icon) - 4px) no-repeat var(--vb-warn); forced-color-adjust: none;
    outline: 1px solid var(--vb-sunken);
  }
  .badge.conditions {
    top: -13px; right: -50%; left: -50%; margin: auto;
    background-position-x: 2px, calc(var(--icon) + 2px), calc(2 * var(--icon) + 2px), calc(3 * var(--icon) + 2px);
  }
  .badge[data-more]::after {
    content: "+" attr(data-more); float: right; width: var(--icon); color: #000; white-space: nowrap;
    font-size: calc(var(--icon) * 0.6); font-weight: 700; line-height: var(--icon);
  }
  .badge.left { bottom: 14%; left: -6px; }
  .badge.right { right: -6px; bottom: 14%; }
  .badge.poison { background-color: var(--vb-poison); }

  /* In a melee, labels keep to their own square until the token is pointed at. */
  .place:not(:hover, :focus-within) {
    &.beside .name { max-width: 100%; padding: 0 1px; font-size: 11px; }
    &.beside .badge { --icon: 12px; }
    &.beside .badge.left { left: 0; }
    &.beside .badge.right { right: 0; }
    &.above .conditions { top: 0; }
    &.below .name { display: none; }
  }

  /* The padding bridges the gap to the token, so that the list stays open on the way to it. */
  .weapons {
    position: absolute; top: 100%; left: 50%; translate: -50%; display: grid; gap: 7px;
    width: max-content; max-width: 200%; padding-top: 22px;
  }
  :is(.beside, .below, .two-below):not(.hovered) .weapons { display: none; }
  .low .weapons { top: auto; bottom: 100%; padding: 0 0 14px; }
  .weapon {
    padding: 2px 6px; overflow: hidden; border-radius: 5px; background: var(--vb-raised);
    font-size: 12px; text-overflow: ellipsis; white-space: nowrap;
  }
  .weapon > * { margin-right: 3px; pointer-events: none; }
  .accepts { outline-width: 1px; }
  .accepts[data-over] { outline-width: 2px; }

  .floater {
    position: absolute; z-index: 3; top: -42px; left: 50%; translate: -50%; pointer-events: none;
    font-size: 24px; font-weight: 800; text-shadow: 0 0 4px #000, 0 1px 2px #000;
    white-space: nowrap; animation: rise 2.6s ease-out forwards;
  }
  .floater.good { margin-left: 40px; }
  @keyframes rise { 70% { opacity: 1; } to { opacity: 0; transform: translateY(var(--rise, 0)); } }
  @media (prefers-reduced-motion: no-preference) { .floater { --rise: -28px; } }
`;
