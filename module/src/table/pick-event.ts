export type PickEvent = CustomEvent<{ token: string; byKeyboard: boolean }>;

/** Says that a token was chosen. A click that a key made has no count of presses. */
export const pickEvent = (token: string, click: MouseEvent): PickEvent =>
  new CustomEvent("pick", { detail: { token, byKeyboard: click.detail === 0 } });
