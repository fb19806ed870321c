// The one card under the grid, as data. Each feature says what it would put there.
import type { Position, Problem } from "hexadoku-validator";
import type { Services } from "../services.js";
import type { Store } from "../store/store.js";

export interface Card {
  /** The answer, or the question. */
  lead: string;
  /** It goes on from that, in plain type. */
  detail?: string | undefined;
  /** Smaller, and below the buttons, where a small screen may cut it off. */
  note?: string | undefined;
  /** The first is the next thing to do. */
  actions: Action[];
  /** The cell that it speaks of. */
  cell?: Position | null | undefined;
  /** Which of several it is, as in "2 of 7". */
  position?: string | undefined;
  /** What the cell breaks. They are folded away. */
  rules?: readonly Problem[] | undefined;
}

export interface Action {
  /** The id of its button, which stays the same element for as long as it is offered. */
  id: string;
  label: string;
  act(store: Store, services: Services): void;
}
