import { answersIn } from "../common/answers.js";
import { type Arguments, parseArguments } from "./arguments.js";
import { filesOf } from "./files.js";
import { nameOf, readInput } from "./input.js";
import { eraseStatus, flush, print, warn } from "./output.js";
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
  const files = settings.files.flatMap(filesOf);
  const printer = startPrinter(settings);
  const showProgress = startProgress(settings.output !== "table");

  for (const [index, file] of files.entries()) {
    const { name } = file;
    const input = "failure" in file ? file.failure : await readInput(file.path, "a grid");
    if (input instanceof Error) {
      raiseExitCode(EXIT_CODES.trouble);
      printer.fail(name, input.message);
      continue;
    }
    const printAnswer = printer.startFile(name, typeof input === "string" ? input : "");
    for (const answer of answersIn(input, settings.options, settings.paired)) {
      raiseExitCode(EXIT_CODES[answer.report.status]);
      printAnswer(answer);
      showProgress([index + 1, files.length], [answer.number, answer.report.gridCount]);
      await flush();
    }
  }
  eraseStatus();
  for (const line of printer.lastLines?.() ?? []) {
    print(line);
    await flush();
  }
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
