import type { Paths } from "./adapters/paths";
import type { Pairings } from "./pairing";

declare global {
  /** Game systems' data, and what only v14 has. The types cover v13's core alone. */
  // biome-ignore lint/suspicious/noExplicitAny: the one name for all that has no types
  type Untyped = any;

  interface AssumeHookRan {
    ready: never;
  }

  interface ModuleConfig {
    "vtt-bridge": object;
  }

  interface RequiredModules {
    "vtt-bridge": true;
  }

  interface SettingConfig {
    "vtt-bridge.pairings": Pairings;
    "vtt-bridge.table": string;
    "vtt-bridge.paths": Paths;
    "vtt-bridge.askFirst": boolean;
    "vtt-bridge.chatCards": boolean;
  }
}
