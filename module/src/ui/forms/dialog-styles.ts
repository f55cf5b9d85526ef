import { css } from "lit";

/** The frame, and the layouts that forms use inside it. */
export const dialogStyles = css`
  dialog {
    width: min(var(--width), 100vw - 20px);
    max-width: none; max-height: none; padding: 0;
    border: 1px solid var(--vb-line); border-radius: 12px; box-shadow: 0 20px 60px #0009;
    background: var(--vb-surface); color: inherit;
  }
  dialog::backdrop { background: #0008; }
  form { display: flex; flex-direction: column; max-height: calc(100dvh - 32px); }
  h2 { padding: 16px 20px 8px; }
  .body { gap: 14px; padding: 8px 20px 18px; overflow-y: auto; }
  fieldset { min-width: 0; margin: 0; padding: 0; border: 0; }
  legend { margin-bottom: 6px; padding: 0; }
  legend:not(.caption) { font-size: 0.9em; color: var(--vb-muted); }
  fieldset > small { display: block; margin-top: 6px; }
  .body > .row:not(:has(*)) { display: none; }
  .columns { display: grid; gap: 8px; grid-template-columns: repeat(auto-fill, minmax(125px, 1fr)); }
  .pairs { display: grid; gap: 8px; grid-template-columns: repeat(auto-fill, minmax(200px, 1fr)); }
  .numbers { display: grid; gap: 8px; grid-template-columns: repeat(auto-fill, minmax(92px, 1fr)); }
  fieldset > details { padding: 0; border: 0; }
  fieldset > details > summary { padding: 3px 0; font-weight: 400; }
  fieldset > details > div { margin-top: 4px; }
  .pairs .row { gap: 4px; }
  .pairs .field:has([type="number"]) { flex: 0 0 56px; }
  .pairs input { padding: 0 4px 0 6px; }
  .pairs input::-webkit-calendar-picker-indicator { display: none !important; }
  textarea { height: min(260px, 40dvh); padding: 8px; resize: vertical; }
  details { padding-top: 12px; border-top: 1px solid var(--vb-line); }
  summary { font-weight: 600; cursor: pointer; }
  details > div { margin-top: 12px; }
  .settings { gap: 8px; }
  .settings > .field {
    grid-template-columns: 1fr auto; gap: 0 16px;
    & > label { align-self: center; font-size: 1em; color: inherit; }
    & > small { grid-column: 1; }
    & > input { grid-area: 1 / 2 / 3; align-self: start; }
    &:not(:has(small)) > input { grid-row: 1; }
    & > [type="number"] { width: 76px; }
  }
  fieldset > button { justify-self: start; }
  .foot { padding: 12px 20px; border-top: 1px solid var(--vb-line); }
  .foot [role="alert"] { max-height: 30dvh; overflow-y: auto; white-space: pre-line; }
  .foot .row { justify-content: flex-end; }
`;
