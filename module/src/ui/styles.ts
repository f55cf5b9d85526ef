import { css } from "lit";

/**
 * What every component shares. A host themes them by setting these custom properties:
 * `--vb-surface`, `--vb-raised`, `--vb-sunken`, `--vb-line`, `--vb-text`, `--vb-muted`,
 * `--vb-accent`, `--vb-on-accent`, `--vb-good`, `--vb-bad`, `--vb-warn` and `--vb-poison`.
 */
export const baseStyles = css`
  *, *::before, *::after { box-sizing: border-box; }
  :host { display: block; color: var(--vb-text); overflow-wrap: anywhere; }
  :host([hidden]), [hidden] { display: none !important; }
  :focus-visible { outline: 2px solid var(--vb-accent); outline-offset: 1px; }
  h1, h2, h3, h4, p, ul, ol, dl, dd { margin: 0; padding: 0; }
  ul, ol { list-style: none; }
  h2 { font-size: 1.2em; font-weight: 650; }
  strong { font-weight: 600; }
  small { font-size: 0.87em; color: var(--vb-muted); }

  button, input, select, textarea { font: inherit; color: inherit; border-radius: 6px; min-height: 32px; }
  button {
    display: inline-flex; flex: none; align-items: center; justify-content: center; gap: 6px;
    max-width: 100%; padding: 0 10px; border: 1px solid var(--vb-line);
    background: var(--vb-raised); cursor: pointer;
  }
  button:hover:enabled { border-color: var(--vb-muted); }
  button:disabled { opacity: 0.45; cursor: default; }
  button.primary, button[aria-pressed="true"] {
    background: var(--vb-accent); border-color: transparent; color: var(--vb-on-accent);
  }
  button.primary { font-weight: 600; }
  button.quiet { background: none; border-color: transparent; color: var(--vb-muted); }
  button.quiet:hover:enabled { color: var(--vb-text); }
  button.small { min-height: 26px; padding: 0 8px; font-size: 0.9em; }
  button.square { width: 28px; min-height: 28px; padding: 0; }
  input, select, textarea {
    width: 100%; min-width: 0; padding: 0 8px;
    border: 1px solid var(--vb-line); background: var(--vb-sunken);
  }
  input::placeholder { color: var(--vb-muted); }
  input:is([type="checkbox"], [type="radio"]) {
    flex: none; width: 16px; min-height: 16px; margin: 2px 0; accent-color: var(--vb-accent);
  }
  input[type="color"] { height: 32px; padding: 2px; }
  .field { position: relative; display: grid; flex: 1; gap: 3px; min-width: 0; align-content: start; }
  .field > label { font-size: 0.9em; color: var(--vb-muted); }
  .field:has([type="checkbox"]) {
    grid-template-columns: auto 1fr; column-gap: 8px;
    & > input { order: -1; }
    & > label { font-size: 1em; color: inherit; }
    & > small { grid-column: 2; }
  }
  @media (forced-colors: active) { button[aria-pressed="true"] { border: 3px double; } }
  @media (pointer: coarse) {
    button, input, select, button.small, button.square { min-height: 38px; }
    button.square { width: 38px; }
    input, select { font-size: 16px; }
  }

  .row { display: flex; align-items: center; gap: 8px; }
  .row.top { align-items: flex-start; }
  .top > vb-icon { margin-top: 0.15em; }
  .wrap { display: flex; flex-wrap: wrap; align-items: center; gap: 6px; }
  .stack { display: grid; gap: 8px; grid-template-columns: minmax(0, 1fr); }
  .grow { flex: 1; min-width: 0; }
  .grow > small { display: block; }
  .caption {
    font-size: 0.78em; font-weight: 650; letter-spacing: 0.07em; text-transform: uppercase;
    color: var(--vb-muted);
  }
  .tag {
    display: inline-flex; align-items: center; gap: 4px; padding: 1px 8px; font-size: 0.85em;
    border: 1px solid var(--vb-line); border-radius: 10px;
  }
  .meter {
    display: block; height: 6px; border-radius: 4px; forced-color-adjust: none;
    background: linear-gradient(currentColor 0 0) no-repeat var(--vb-sunken);
  }
  @media (forced-colors: active) { .meter { outline: 1px solid CanvasText; } }
  @media (prefers-reduced-motion: no-preference) { .meter { transition: background-size 0.4s; } }
  .muted { color: var(--vb-muted); }
  .good { color: var(--vb-good); }
  .bad { color: var(--vb-bad); }
  .warn { color: var(--vb-warn); }
  .poison { color: var(--vb-poison); }
  .accepts { outline: 2px dashed var(--vb-poison); outline-offset: 1px; }
  .accepts[data-over] { outline-style: solid; box-shadow: 0 0 16px var(--vb-poison); }
  [draggable="true"] { cursor: grab; }
  .unseen {
    position: absolute; width: 1px; height: 1px; overflow: hidden; clip-path: inset(50%);
    white-space: nowrap;
  }
`;

/** A message across the top of a host's map. */
export const bannerStyles = css`
  .banner {
    margin: 10px 12px 0; padding: 6px 8px 6px 12px; border-radius: 8px;
    border: 1px solid color-mix(in srgb, var(--vb-accent) 35%, transparent);
    background: color-mix(in srgb, var(--vb-accent) 9%, transparent);
  }
`;
