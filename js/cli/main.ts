import { grade } from "hexadoku-validator";
import { isNameOfPicture } from "../common/files.js";
import { type Arguments, parseArguments } from "./arguments.js";
import { filesOf } from "./files.js";
import { nameOf, readInput } from "./input.js";
import { eraseStatus, flush, print, warn, writePrinted } from "./output.js";
import { startPrinter } from "./printers.js";
import { startProgress } from "./progress.js";
import { readPuzzle } from "./puzzle.js";

const EXIT_CODES = { valid: 0, invalid: 1, incomplete: 1, unreadable: 2, trouble: 2 };

function raiseExitCode(code: number): void {
  process.exitCode = Math.max(Number(process.exitCode ?? 0), code);
}

function complain(...lines: string[]): void {
  lines.forEach(warn);
  raiseExitCode(EXIT_CODES.trouble);
}

async function judgeFiles(settings: Arguments): Promise<void> {
  const { paths, options, paired } = settings;
  const files = filesOf(paths);
  const printer = startPrinter(settings, paths.length > 1 || files.length > 1 || files[0].name !== nameOf(paths[0]));
  const showProgress = startProgress(settings.output !== "table");

  for (const [index, file] of files.entries()) {
    const { name } = file;
    // The next file may be a long wait.
    writePrinted();
    const text = "failure" in file ? file.failure : await readInput(file.path, "a grid");
    if (text instanceof Error) {
      raiseExitCode(EXIT_CODES.trouble);
      printer.fail(name, text.message);
      continue;
    }
    const printGrade = printer.startFile(name, text);
    for (const graded of grade(text, { ...options, paired, withReport: printer.withReport })) {
      raiseExitCode(EXIT_CODES[graded.status]);
      const holdsNoGrid = graded.status === "unreadable" && graded.gridCount === 1;
      if (holdsNoGrid && isNameOfPicture(name)) printer.passOverPicture(name);
      else printGrade(graded);
      showProgress([index + 1, files.length], [graded.grid, graded.gridCount]);
      await flush();
    }
  }
  eraseStatus();
  for (const line of printer.lastLines?.() ?? []) {
    print(line);
    await flush();
  }
  writePrinted();
}

async function main(): Promise<void> {
  const parsed = parseArguments();
  if (parsed === null) return;
  if (typeof parsed === "string") return complain(`hexadoku: ${parsed}`, "Try hexadoku --help.");
  const { puzzleFile } = parsed;
  let { options } = parsed;
  if (puzzleFile !== undefined) {
    const puzzle = await readPuzzle(puzzleFile, options);
    if (puzzle instanceof Error) return complain(`${nameOf(puzzleFile)}: ${puzzle.message}`);
    puzzle.doubts.forEach((doubt) => warn(`${nameOf(puzzleFile)}: note: ${doubt}`));
    options = { ...options, puzzle: puzzle.text };
  }
  await judgeFiles({ ...parsed, options });
}

// Node would print a stack trace and exit with 1, which here means that a grid is invalid.
process.on("uncaughtException", (error) => {
  warn(`hexadoku: ${error.message}`);
  process.exit(EXIT_CODES.trouble);
});

void main();
