import { parseArgs } from "node:util";
import { type Options, check } from "hexadoku-validator";
import { parseEntries } from "../common/entries.js";
import { STANDARD_INPUT } from "./input.js";

export const HELP = `Usage: hexadoku [options] [file or folder ...]

Checks 16x16 sudokus. With no file, or with -, it reads standard input.
A folder stands for the files directly in it.
It prints VALID, INVALID or INCOMPLETE for each grid, and the reasons on standard error.
Of an unfinished grid it says whether it can still be finished, and if not, which entries are wrong.

Options:
  --puzzle FILE       judge every grid as an answer to this puzzle; a grid that only echoes
                      the puzzle is passed over if another follows it in its file
  --paired            take the grids of each file two at a time, as a puzzle and its answer
  --entries LIST      the 16 entries that a cell may hold: 0-F, 1-G, A-P, a-p, 1-16 or 0-15,
                      16 characters run together, or 16 entries between spaces or commas
  --reveal            also tell what the wrong entries of an unfinished grid should be
  --format auto|task  auto reads any usual layout (the default); task reads only a list of
                      usable characters and 16 rows, and prints only VALID or INVALID
  --blank MARK        the mark of an empty cell; --blank= makes every mark an entry
  --table             print a table instead: each grid's file, number, verdict and first reason,
                      and then the totals
  --csv               print that table as CSV, without the totals
  --json              print one report a line instead
  --verbose           note all that was assumed in reading, not only what is in doubt
  -h, --help          print this help
  -v, --version       print the version

Exit status:
  0  every grid is valid
  1  a grid is invalid or unfinished
  2  bad usage, a file that cannot be opened, an empty folder, a text that is no grid,
     or a puzzle that cannot be used`;

const OUTPUT_FLAGS = ["json", "csv", "table"] as const;

export interface Arguments {
  files: string[];
  puzzleFile: string | undefined;
  paired: boolean;
  options: Options;
  reveal: boolean;
  output: "plain" | (typeof OUTPUT_FLAGS)[number];
  verbose: boolean;
  help: boolean;
  version: boolean;
}

/** The arguments, or what is wrong with them. */
export function parseArguments(args: string[]): Arguments | string {
  // parseArgs would take the blank mark -1 for an option.
  const blankAt = args.indexOf("--blank");
  if (/^-\d/.test(args[blankAt + 1] ?? "") && blankAt >= 0) args.splice(blankAt, 2, `--blank=${args[blankAt + 1]}`);
  try {
    const { values, positionals } = parseArgs({
      args,
      allowPositionals: true,
      options: {
        puzzle: { type: "string" },
        paired: { type: "boolean", default: false },
        entries: { type: "string" },
        reveal: { type: "boolean", default: false },
        format: { type: "string", default: "auto" },
        blank: { type: "string" },
        json: { type: "boolean", default: false },
        csv: { type: "boolean", default: false },
        table: { type: "boolean", default: false },
        verbose: { type: "boolean", default: false },
        help: { type: "boolean", short: "h", default: false },
        version: { type: "boolean", short: "v", default: false },
      },
    });
    const { puzzle: puzzleFile, entries: list, format, blank, paired, reveal, verbose, help, version } = values;
    if (format !== "auto" && format !== "task") return `--format must be auto or task, not "${format}".`;
    const [output = "plain", rival] = OUTPUT_FLAGS.filter((flag) => values[flag]);
    if (rival) return `--${output} and --${rival} cannot be used together.`;
    if (paired && puzzleFile !== undefined) return "--puzzle and --paired cannot be used together.";

    const files = positionals.length > 0 ? positionals : [STANDARD_INPUT];
    if (puzzleFile === "") return "--puzzle needs the name of a file.";
    if (puzzleFile === STANDARD_INPUT && files.includes(STANDARD_INPUT)) {
      return "With --puzzle -, standard input holds the puzzle, so the grids must come from files.";
    }
    const entries = list === undefined ? undefined : usableEntries(list, blank);
    if (typeof entries === "string") return entries;
    return { files, puzzleFile, paired, options: { format, blank, entries }, reveal, output, verbose, help, version };
  } catch (error) {
    return (error as Error).message.split(/\n|(?<=\.) /)[0];
  }
}

/** The entries, or what is wrong with them. */
function usableEntries(list: string, blank: string | undefined): string[] | string {
  const entries = parseEntries(list);
  if (!entries) return `--entries must be 16 entries, or one of 0-F, 1-G, A-P, a-p, 1-16 and 0-15, not "${list}".`;
  try {
    check("", { entries, blank });
    return entries;
  } catch (error) {
    if (error instanceof RangeError) return `--entries: ${error.message}`;
    throw error;
  }
}
