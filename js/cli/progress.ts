// How far a long run has got, for someone who waits at a terminal.
import { fstatSync } from "node:fs";
import { showStatus } from "./output.js";

/** A shorter run is over before anyone wonders. */
const QUIET_MS = 1000;
/** As often as the eye can follow. */
const REDRAW_MS = 100;

type Count = [reached: number, total: number];

/** Gives a way to tell how far the run has got. `isStreaming` says that standard output is written as it goes. */
export function startProgress(isStreaming: boolean): (files: Count, grids: Count) => void {
  // The next program in a pipe, such as grep, may write to the same terminal, into the middle of the line.
  if (!process.stderr.isTTY || (isStreaming && fstatSync(process.stdout.fd).isFIFO())) return () => {};
  // Judging never yields to a timer, so the clock is read at each grid.
  let due = performance.now() + QUIET_MS;
  return (files, grids) => {
    if (performance.now() < due) return;
    due = performance.now() + REDRAW_MS;
    const parts = files[1] > 1 ? [describe("file", files), describe("grid", grids)] : [describe("grid", grids)];
    showStatus(`Checking ${parts.join(", ")}`);
  };
}

function describe(noun: string, count: Count): string {
  return `${noun} ${count.map((number) => number.toLocaleString("en-GB")).join(" of ")}`;
}
