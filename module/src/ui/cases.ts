import type { AfflictionView, TokenView } from "../client/protocol";

/** A token's afflictions and aftereffects, as far as the viewer knows of them. */
export const casesOf = (token?: TokenView): AfflictionView[] => [
  ...(token?.afflictions ?? []),
  ...(token?.aftereffects ?? []),
];
