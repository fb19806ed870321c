import { parseArgs } from "node:util";
import type { Options } from "hexadoku-validator";

export const HELP = `Usage: hexadoku [options] [file ...]

Checks 16x16 sudokus. With no file, or with -, it reads standard input.
It prints VALID, INVALID or INCOMPLETE for each grid, and the reasons on standard error.

Options:
  --format auto|task  auto reads any usual layout (the default); task reads only a list of
                      usable characters and 16 rows, and prints only VALID or INVALID
  --blank MARK        the mark of an empty cell; --blank= makes every mark an entry
  --json              print one report a line instead
  -h, --help          print this help
  -v, --version       print the version

Exit status:
  0  every grid is valid
  1  a grid is invalid or unfinished
  2  bad usage, a file that cannot be opened, or a text that is no grid`;

interface Arguments {
  files: string[];
  options: Options;
  json: boolean;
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
        format: { type: "string", default: "auto" },
        blank: { type: "string" },
        json: { type: "boolean", default: false },
        help: { type: "boolean", short: "h", default: false },
        version: { type: "boolean", short: "v", default: false },
      },
    });
    const { format, blank, ...flags } = values;
    if (format !== "auto" && format !== "task") return `--format must be auto or task, not "${format}".`;
    return { files: positionals.length > 0 ? positionals : ["-"], options: { format, blank }, ...flags };
  } catch (error) {
    return (error as Error).message.split(/\n|(?<=\.) /)[0];
  }
}
