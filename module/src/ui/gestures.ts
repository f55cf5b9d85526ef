import { Observable } from "../client/observable";

/** What is being dragged: a catalog entry, or a dose that the token `holder` carries. */
export interface Cargo {
  entry: string;
  coats: boolean;
  cloud?: boolean;
  holder?: string;
}

/** A strike being lined up. A host lets the user pick `target` by clicking a token. */
export interface Aim {
  token: string;
  weapon: string;
  target?: string;
}

/** Gestures that begin in one component and end in another. */
class Gestures extends Observable {
  cargo?: Cargo;
  aim?: Aim;

  carry(cargo?: Cargo): void {
    this.cargo = cargo;
    this.notify();
  }

  takeAim(aim?: Aim): void {
    this.aim = aim;
    this.notify();
  }
}

export const gestures = new Gestures();
