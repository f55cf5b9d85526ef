import { css } from "lit";

export const appStyles = css`
  .page {
    display: grid; height: 100dvh;
    grid-template:
      "bar bar bar" auto
      "catalog stage panel" minmax(0, 1fr)
      "catalog log panel" clamp(150px, 30dvh, 360px)
      / auto minmax(0, 1fr) 340px;
  }
  .waiting { display: grid; place-items: center; height: 100dvh; }
  header {
    grid-area: bar; display: flex; flex-wrap: wrap; align-items: center; gap: 8px 14px;
    min-height: 50px; padding: 8px 14px; border-bottom: 1px solid var(--vb-line);
  }
  header, vb-catalog, vb-log, vb-token-panel, nav { background: var(--vb-surface); }
  h1 { flex: 1 1 0; min-width: 10.5em; font-size: 1.1em; font-weight: 650; }
  h1 > span { overflow: hidden; text-overflow: ellipsis; white-space: nowrap; }
  .tools { flex: 1 1 0; min-width: fit-content; justify-content: flex-end; }
  .tools button { font-size: 0.93em; }
  vb-status { margin-right: 6px; }
  .steps { display: flex; }

  main { display: contents; }
  .stage {
    grid-area: stage; display: flex; flex-direction: column; min-width: 0;
    background: var(--vb-sunken);
  }
  vb-map { flex: 1; }
  vb-approvals { max-height: 28dvh; overflow-y: auto; }
  vb-catalog { grid-area: catalog; width: 284px; border-right: 1px solid var(--vb-line); }
  vb-log { grid-area: log; border-top: 1px solid var(--vb-line); }
  vb-token-panel { grid-area: panel; overflow-y: auto; border-left: 1px solid var(--vb-line); }
  nav { display: none; }

  /* Too narrow for three columns: the map, and under it one pane at a time. */
  @media (width < 1000px) {
    .page {
      height: auto; min-height: 100dvh; background: var(--vb-surface);
      grid-template: "bar" auto "stage" auto "tabs" auto "pane" 1fr / minmax(0, 1fr);
    }
    header { column-gap: 8px; }
    vb-clock { order: 1; width: 100%; }
    h1 { min-width: 5em; }
    .tools { flex-grow: 0; }
    .tools button { gap: 0; font-size: 0; }
    .tools button vb-icon { font-size: 14px; }
    vb-map { flex: none; height: min(36dvh, 460px); }
    nav { grid-area: tabs; display: flex; gap: 6px; padding: 8px 12px; }
    vb-token-panel { scroll-margin-top: 56px; }
    nav > button { flex: 1; }
    vb-catalog, vb-log, vb-token-panel { grid-area: pane; width: auto; border: 0; }
    vb-catalog, vb-log { height: 60dvh; }
    .page:not([data-pane="catalog"]) vb-catalog,
    .page:not([data-pane="log"]) vb-log,
    .page:not([data-pane="token"]) vb-token-panel { display: none; }
  }
`;
