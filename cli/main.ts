import type { Options, Report } from "hexadoku-validator";
import { type Arguments, HELP, parseArguments } from "./arguments.js";
import { explain } from "./explain.js";
import { type Grid, gridsOf } from "./grids.js";
import { nameOf, readInput } from "./input.js";
import { flush, print, warn } from "./output.js";
import { readPuzzle } from "./puzzle.js";

const EXIT_CODES = { valid: 0, invalid: 1, incomplete: 1, unreadable: 2, trouble: 2 };

function raiseExitCode(code: number): void {
  process.exitCode = Math.max(Number(process.exitCode ?? 0), code);
}

function complain(...lines: string[]): void {
  lines.forEach(warn);
  raiseExitCode(EXIT_CODES.trouble);
}

function verdict({ status }: Report, { format }: Options): string {
  return status === "valid" ? "VALID" : status === "incomplete" && format !== "task" ? "INCOMPLETE" : "INVALID";
}

function toJson(file: string, { report, advice }: Grid): string {
  const found = advice && { repair: advice.repair(), completion: advice.completion(), mistakes: advice.mistakes() };
  return JSON.stringify({ file, ...report, ...found });
}

async function judgeFile(path: string, { files, options, reveal, json, verbose }: Arguments): Promise<void> {
  const name = nameOf(path);
  const input = await readInput(path, "a grid");
  if (input instanceof Error) return complain(`${name}: ${input.message}`);

  const explainGrid = explain(name, { verbose, hasPuzzle: options.puzzle !== undefined });
  for (const grid of gridsOf(input, options, reveal)) {
    raiseExitCode(EXIT_CODES[grid.report.status]);
    if (json) {
      print(toJson(name, grid));
    } else {
      print((files.length > 1 ? `${name}: ` : "") + verdict(grid.report, options));
      explainGrid(grid).forEach(warn);
    }
    await flush();
  }
}

async function main(): Promise<void> {
  const parsed = parseArguments(process.argv.slice(2));
  if (typeof parsed === "string") return complain(`hexadoku: ${parsed}`, "Try hexadoku --help.");
  const { files, puzzleFile, help, version } = parsed;
  if (help || version) return (help ? HELP : VERSION).split("\n").forEach(print);

  let { options } = parsed;
  if (puzzleFile !== undefined) {
    const puzzle = await readPuzzle(puzzleFile, options);
    if (puzzle instanceof Error) return complain(`${nameOf(puzzleFile)}: ${puzzle.message}`);
    puzzle.doubts.forEach((doubt) => warn(`${nameOf(puzzleFile)}: note: ${doubt}`));
    options = { ...options, puzzle: puzzle.text };
  }
  for (const path of files) await judgeFile(path, { ...parsed, options });
}

void main();
