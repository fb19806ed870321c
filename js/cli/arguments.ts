import { Command, CommanderError } from "commander";
import { type Options, check } from "hexadoku-validator";
import { STANDARD_INPUT } from "./input.js";

const DESCRIPTION = `Checks 16x16 sudokus. With no file, or with -, it reads standard input.
A folder stands for the files in it and in its subfolders.
It prints VALID, INVALID or INCOMPLETE for each grid, and the reasons on standard error.
Of an unfinished grid it says whether it can still be finished, and if not, which entries are wrong.`;

const EXIT_STATUS = `
Exit status:
  0  every grid is valid
  1  a grid is invalid or unfinished
  2  bad usage, a file that cannot be opened, an empty folder, a text that is no
     grid, a puzzle that cannot be used, or a failure of the command itself`;

const command = new Command("hexadoku")
  .usage("[options] [file or folder ...]")
  .argument("[paths...]")
  .description(DESCRIPTION)
  .option(
    "--puzzle <file>",
    "judge every grid as an answer to this puzzle; a grid that only echoes the puzzle is passed over if its file has another",
  )
  .option("--paired", "take the grids of each file two at a time, as a puzzle and its answer")
  .option(
    "--entries <list>",
    "the 16 entries that a cell may hold: a range such as 0-F, 1-16 or a-p, 16 characters run together, or 16 entries between spaces or commas",
  )
  .option("--hint", "of an unfinished grid, tell where to look next, and for what")
  .option(
    "--reveal",
    "tell the right entries of an unfinished grid too, and of one with over three wrong cells; with --hint, tell its cell and why",
  )
  .option(
    "--format <auto|task>",
    "auto reads any usual layout; task reads only a list of usable characters and 16 rows, and prints only VALID or INVALID",
    "auto",
  )
  .option("--blank <mark>", "the mark of an empty cell; --blank= makes every mark an entry")
  .option("--table", "print a table instead: each grid's file, number, verdict and first reason, and then the totals")
  .option("--csv", "print that table as CSV, without the totals")
  .option("--json", "print one report a line instead")
  .option("--verbose", "note all that was assumed in reading, not only what is in doubt")
  .helpOption("-h, --help", "print this help")
  .version(VERSION, "-v, --version", "print the version")
  .addHelpText("after", EXIT_STATUS)
  // An error quotes what was typed, so it is printed by `output.ts`, which escapes that.
  .configureOutput({ outputError() {} })
  .exitOverride();

type Flags = Partial<
  Record<"puzzle" | "entries" | "format" | "blank", string> &
    Record<"paired" | "hint" | "reveal" | "table" | "csv" | "json" | "verbose", boolean>
>;

const OUTPUT_FLAGS = ["json", "csv", "table"] as const;

export interface Arguments {
  paths: string[];
  puzzleFile: string | undefined;
  paired: boolean;
  hint: boolean;
  options: Options;
  output: "plain" | (typeof OUTPUT_FLAGS)[number];
  verbose: boolean;
}

/** The arguments, or what is wrong with them. `null` once the help or the version has been printed. */
export function parseArguments(): Arguments | string | null {
  try {
    command.parse();
  } catch (error) {
    if (!(error instanceof CommanderError)) throw error;
    return error.exitCode === 0 ? null : error.message.replace("error: ", "").replace("\n(", " (");
  }
  const flags = command.opts<Flags>();
  const { puzzle: puzzleFile, entries, format, blank } = flags;
  const { paired = false, hint = false, reveal = false, verbose = false } = flags;
  const swallowed = command.options.find(({ long }) => Object.values(flags).includes(long!));
  if (swallowed) return `The option before ${swallowed.long} needs a value.`;
  if (format !== "auto" && format !== "task") return `--format must be auto or task, not "${format}".`;
  const [output = "plain", rival] = OUTPUT_FLAGS.filter((flag) => flags[flag]);
  if (rival) return `--${output} and --${rival} cannot be used together.`;
  if (hint && (output === "table" || output === "csv")) return `--hint and --${output} cannot be used together.`;
  if (paired && puzzleFile !== undefined) return "--puzzle and --paired cannot be used together.";

  const paths = command.args.length > 0 ? command.args : [STANDARD_INPUT];
  if (puzzleFile === "") return "--puzzle needs the name of a file.";
  if (puzzleFile === STANDARD_INPUT && paths.includes(STANDARD_INPUT)) {
    return "With --puzzle -, standard input holds the puzzle, so the grids must come from files.";
  }
  const options: Options = { format, blank, entries, reveal };
  return faultOfEntries(options) ?? { paths, puzzleFile, paired, hint, options, output, verbose };
}

function faultOfEntries(options: Options): string | null {
  try {
    check("", options);
    return null;
  } catch (error) {
    if (error instanceof RangeError) return `--entries: ${error.message}`;
    throw error;
  }
}
