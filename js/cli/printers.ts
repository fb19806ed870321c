// The four forms of output: plain, `--json`, `--csv` and `--table`.
import type { Answer } from "../common/answers.js";
import { CSV_HEADER, type Row, rowOf, rowOfFailure, toCsvLine, verdictOf } from "../common/table.js";
import type { Arguments } from "./arguments.js";
import { explain, explainReading } from "./explain.js";
import { isFolder } from "./files.js";
import { adviser } from "./grids.js";
import { type Line, print, warn } from "./output.js";
import { tableLines } from "./table.js";

export interface Printer {
  /** Gives a way to print each grid of one file. */
  startFile(name: string, text: string): (answer: Answer) => void;
  /** `trouble` goes on from the name, as in "cannot be opened: there is no such file." */
  fail(name: string, trouble: string): void;
  /** What has to wait until every file is judged. */
  lastLines?(): Iterable<Line>;
}

export function startPrinter(settings: Arguments): Printer {
  return { plain, json, csv, table }[settings.output](settings);
}

function warnOfFailure(name: string, trouble: string): void {
  warn(`${name}: ${trouble}`);
}

function plain(settings: Arguments): Printer {
  const hasSeveral = settings.files.length > 1 || settings.files.some(isFolder);
  return {
    startFile(name, text) {
      const [advise, explainGrid] = [adviser(text, settings.reveal), explain(name, settings)];
      return (answer) => {
        print((hasSeveral ? `${name}: ` : "") + verdictOf(answer.report, answer.options));
        explainGrid(advise(answer)).forEach(warn);
      };
    },
    fail: warnOfFailure,
  };
}

function json({ reveal }: Arguments): Printer {
  return {
    startFile(file, text) {
      const advise = adviser(text, reveal);
      return (answer) => {
        const { report, advice } = advise(answer);
        const found = advice && {
          repair: advice.repair(),
          completion: advice.completion(),
          mistakes: advice.mistakes(),
        };
        print(JSON.stringify({ file, ...report, ...found }));
      };
    },
    fail: warnOfFailure,
  };
}

function csv(settings: Arguments): Printer {
  print(CSV_HEADER);
  return inRows(settings, (row) => print(toCsvLine(row)));
}

function table(settings: Arguments): Printer {
  const rows: Row[] = [];
  return { ...inRows(settings, (row) => rows.push(row)), lastLines: () => tableLines(rows) };
}

/** A row has its own reason, so only the notes go to standard error, and no search is run. */
function inRows(settings: Arguments, add: (row: Row) => void): Printer {
  return {
    startFile(name) {
      const notesOn = explainReading(name, settings);
      return (answer) => {
        add(rowOf(name, answer));
        notesOn(answer.report).forEach(warn);
      };
    },
    fail: (name, trouble) => add(rowOfFailure(name, `It ${trouble}`)),
  };
}
