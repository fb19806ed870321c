// `--paired --csv` on 10,000 pairs.
import { spawnSync } from "node:child_process";
import { join, resolve } from "node:path";
import { root } from "../../scripts/shell.js";
import { write } from "./files.js";
import { rowsText, seeded, some, validCells } from "./grids.js";
import { summarise } from "./race.js";
import { printTable, time } from "./table.js";

const PAIRS = 10_000;
const GIVENS = 120;
const ROUNDS = 5;
const file = join(root, "target/bench/input.txt");
const REPORTER = 'data:text/javascript,process.on("exit",()=>console.error(process.resourceUsage().maxRSS))';

/** @type {Record<string, (puzzle: string[], answer: string[], index: number) => string>} */
const LAYOUTS = {
  "a data set, one pair a line": (puzzle, answer) => `${puzzle.join("")},${answer.join("")}\n`,
  "a solver's log": (puzzle, answer, index) =>
    `Puzzle ${index + 1}:\n${rowsText(puzzle)}\nSolution:\n${rowsText(answer)}\n`,
};

export function pairs() {
  const checkouts = [root, ...(process.env.OTHER ? [resolve(process.env.OTHER)] : [])];
  const rows = Object.entries(LAYOUTS).map(([layout, spell]) => {
    const random = seeded(5);
    const records = Array.from({ length: PAIRS }, (_, index) => {
      const [answer, givens] = [validCells(random), new Set(some(random, GIVENS, 256))];
      return spell(
        answer.map((entry, cell) => (givens.has(cell) ? entry : ".")),
        answer,
        index,
      );
    });
    write(file, records.join(""));
    // In turns, so that a busy spell slows both.
    const rounds = Array.from({ length: ROUNDS }, () => checkouts.map(run));
    const median = (/** @type {(round: ReturnType<typeof run>[]) => number} */ of) => summarise(rounds.map(of)).median;
    const ours = [median(([ours]) => ours.elapsed), median(([ours]) => ours.megabytes)];
    if (checkouts.length === 1) return [layout, ...ours];
    const speedUp = median(([ours, other]) => other.elapsed / ours.elapsed);
    return [layout, ...ours, speedUp, median(([ours, other]) => ours.megabytes / other.megabytes)];
  });
  const heads = ["", "ms", "peak MB", ...(checkouts.length > 1 ? ["times as fast", "memory ÷ other"] : [])];
  printTable(`--paired --csv on 10,000 pairs, median of ${ROUNDS}`, [heads, ...rows]);
}

/** @param {string} checkout */
function run(checkout) {
  const command = ["--import", REPORTER, join(checkout, "js/node/cli.cjs"), "--paired", "--csv", file];
  let megabytes = 0;
  const elapsed = time(() => {
    const { stdout, stderr } = spawnSync(process.execPath, command, { encoding: "utf8", maxBuffer: Infinity });
    if (stdout.split(",VALID,").length - 1 !== PAIRS) throw new Error("The valid pairs are miscounted.");
    megabytes = Number(stderr) / 1024;
  });
  return { elapsed, megabytes };
}
