import { type Options, type Report, checkAll } from "hexadoku-validator";
import { HELP, parseArguments } from "./arguments.js";
import { explain } from "./explain.js";
import { readInput } from "./input.js";
import { flush, print, warn } from "./output.js";

const EXIT_CODES = { valid: 0, invalid: 1, incomplete: 1, unreadable: 2 };

function raiseExitCode(code: number): void {
  process.exitCode = Math.max(Number(process.exitCode ?? 0), code);
}

function verdict({ status }: Report, { format }: Options): string {
  return status === "valid" ? "VALID" : status === "incomplete" && format !== "task" ? "INCOMPLETE" : "INVALID";
}

async function main(): Promise<void> {
  const parsed = parseArguments(process.argv.slice(2));
  if (typeof parsed === "string") {
    warn(`hexadoku: ${parsed}`);
    warn("Try hexadoku --help.");
    return raiseExitCode(2);
  }
  const { files, options, json, help, version } = parsed;
  if (help || version) return (help ? HELP : VERSION).split("\n").forEach(print);

  for (const path of files) {
    const name = path === "-" ? "<stdin>" : path;
    const input = await readInput(path);
    if (input instanceof Error) {
      warn(`${name}: ${input.message}`);
      raiseExitCode(2);
      continue;
    }
    const explainReport = explain(name, typeof input === "string" ? input : "", options);
    for (const report of typeof input === "string" ? checkAll(input, options) : [input]) {
      raiseExitCode(EXIT_CODES[report.status]);
      if (json) {
        print(JSON.stringify({ file: name, ...report }));
      } else {
        print(files.length > 1 ? `${name}: ${verdict(report, options)}` : verdict(report, options));
        explainReport(report).forEach(warn);
      }
      await flush();
    }
  }
}

void main();
