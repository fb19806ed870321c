// Typing, as a pure state machine. Its only state is the half-typed entry, "" if there is none.
// A given takes the same strokes as any other cell, so "12" over a given 12 moves on once and a copied row stays in
// step. It is for whoever carries out the steps to leave the given unchanged.
import type { Alphabet } from "./alphabet.js";

export type Stroke =
  /** One typed character. */
  | { kind: "character"; character: string }
  /** A whole entry, from a key of the pad or from the clipboard. */
  | { kind: "pad" | "paste"; entry: string }
  /** `erase` is the pad's key. `settle` ends a half-typed entry in place, and `confirm` moves on from it. */
  | { kind: "backspace" | "delete" | "erase" | "settle" | "confirm" };

export type Step =
  { kind: "edit"; entry: string | null } | { kind: "move"; by: 1 | -1 } | { kind: "refuse"; typed: string };

export interface Situation {
  alphabet: Alphabet;
  halfTyped: string;
  /** Whether the selected cell has an entry that is no given. */
  isErasable: boolean;
  isLastCell: boolean;
}

export interface Outcome {
  steps: Step[];
  /** It belongs to the cell that is selected after the steps. */
  halfTyped: string;
}

/** Empties a cell, unless it is an entry. */
const DOT = ".";

const FORWARD: Step = { kind: "move", by: 1 };
const BACK: Step = { kind: "move", by: -1 };
const EMPTY: Step = { kind: "edit", entry: null };
const fill = (entry: string): Step => ({ kind: "edit", entry });
const refuse = (typed: string): Step => ({ kind: "refuse", typed });
const done = (...steps: Step[]): Outcome => ({ steps, halfTyped: "" });

export function respond(situation: Situation, stroke: Stroke): Outcome {
  const { halfTyped, isErasable } = situation;
  switch (stroke.kind) {
    case "character":
      return typeCharacter(situation, stroke.character);
    case "pad":
      return afterHalfTyped(situation, stroke.entry, done(fill(stroke.entry), FORWARD));
    case "paste":
      return done(fill(stroke.entry));
    case "backspace":
      if (halfTyped) return { steps: [], halfTyped: Array.from(halfTyped).slice(0, -1).join("") };
      return done(isErasable ? EMPTY : BACK);
    case "delete":
      return done(EMPTY);
    case "erase":
      // With nothing to erase it moves on, which is how the pad passes over the gaps of a puzzle.
      return done(isErasable || halfTyped ? EMPTY : FORWARD);
    case "settle":
      return halfTyped ? done(settle(situation)) : done();
    case "confirm":
      return halfTyped ? done(settle(situation), FORWARD) : done();
  }
}

function typeCharacter(situation: Situation, character: string): Outcome {
  const { alphabet, halfTyped } = situation;
  if (/\s/.test(character)) return halfTyped ? done(settle(situation), FORWARD) : done(FORWARD);
  const extended = spell(alphabet, halfTyped + character);
  if (extended) return extended;
  const alone = spell(alphabet, character) ?? (character === DOT ? done(EMPTY, FORWARD) : done(refuse(character)));
  return afterHalfTyped(situation, character, alone);
}

/** Waits while the text may still grow, and fills the cell once it cannot. `undefined` if it leads to no entry. */
function spell(alphabet: Alphabet, typed: string): Outcome | undefined {
  const prefix = alphabet.prefix(typed);
  if (prefix) return { steps: [], halfTyped: prefix };
  const entry = alphabet.entry(typed);
  return entry ? done(fill(entry), FORWARD) : undefined;
}

/** Settles any half-typed entry, so that `next`, the outcome of `typed`, happens in the next cell. */
function afterHalfTyped(situation: Situation, typed: string, next: Outcome): Outcome {
  if (!situation.halfTyped) return next;
  const settled = settle(situation);
  if (settled.kind === "refuse") return done(refuse(situation.halfTyped + typed));
  if (situation.isLastCell) return done(settled, refuse(situation.halfTyped + typed));
  return { steps: [settled, FORWARD, ...next.steps], halfTyped: next.halfTyped };
}

function settle({ alphabet, halfTyped }: Situation): Step {
  const entry = alphabet.entry(halfTyped);
  if (entry) return fill(entry);
  return halfTyped === DOT ? EMPTY : refuse(halfTyped);
}
