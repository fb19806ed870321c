// What the owner of a grid view gives it.
import type { Position, Problem, Reason } from "#glue";

/** What a `GridView` tells its owner. */
export interface GridViewHandlers {
  /** The user chose a cell. */
  onSelect?: (at: Position) => void;
  /**
   * The user typed a whole entry into a cell that is no given. `null` empties it.
   * Pass it to `setCell`, then render the new report. Without this handler the grid is read-only.
   */
  onEdit?: (at: Position, entry: string | null) => void;
  /** The user pressed the pad's Undo key. Without this handler there is no such key. */
  onUndo?: () => void;
}

/** What to mark, beyond or instead of the report's own problems. */
export interface Highlight {
  /** Only these are lit. */
  problems?: readonly Problem[] | undefined;
  /** Cells that stand out from those they clash with, such as the changes of a repair. */
  culprits?: readonly Position[] | undefined;
  /** Cells whose entries are wrong, such as those of `findMistakes`. Only their positions are read. */
  mistakes?: readonly Position[] | undefined;
  /** Cells that a person should confirm. They get a dotted frame. */
  doubtful?: readonly Position[] | undefined;
  /** A reason of `nextStep`, or a part of one. Its units are lit, its blockers ringed, and its pencil marks written. */
  reason?: Partial<Reason> | undefined;
}

/** How a `GridView` takes entries, and what it says. A setting that is left out stays as it was. */
export interface GridViewSettings {
  /** The 16 entries that can be typed. With `null`, the default, they are those of the last report. */
  entries?: readonly string[] | null | undefined;
  /** Whether a touch pad stands under the grid. It shows only with `onEdit`. */
  pad?: boolean | undefined;
  /** They replace any set before. A label that is left out is in English. */
  labels?: GridViewLabels | undefined;
}

/** Every word that a `GridView` speaks or shows. */
export interface GridViewLabels {
  /** The name of the grid. */
  grid?: string | undefined;
  /** What a cell says. Later releases may add fields. */
  cell?:
    | ((cell: {
        row: number;
        column: number;
        /** What the cell shows; `null` if it is empty. */
        entry: string | null;
        isGiven: boolean;
        isHalfTyped: boolean;
        isMistake: boolean;
        isCulprit: boolean;
        isDoubtful: boolean;
        /** Whether its entry is part of the `reason` that is shown. */
        isBlocker: boolean;
        /** Its pencil marks in that reason. */
        candidates: readonly string[];
        crossedOut: readonly string[];
        /** The sentence for the cell's problem, as the label `problem` words it. */
        problem: string | null;
      }) => string)
    | undefined;
  /** The sentence for a problem. */
  problem?: ((problem: Problem) => string) | undefined;
  /** What is spoken when the user types something that is not among the `entries`. */
  refused?: ((typed: string) => string) | undefined;
  /** The name of the pad. */
  pad?: string | undefined;
  /** The text on the pad's key that empties a cell. */
  erase?: string | undefined;
  /** The text on the pad's key that calls `onUndo`. */
  undo?: string | undefined;
}
