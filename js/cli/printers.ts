// The four forms of output: plain, `--json`, `--csv` and `--table`.
import {
  CSV_HEADER,
  ONE_PICTURE_AT_A_TIME,
  type Row,
  rowOf,
  rowOfFailure,
  rowOfPicture,
  toCsvLine,
} from "../common/table.js";
import { type Graded, adviser } from "./advice.js";
import type { Arguments } from "./arguments.js";
import { explain, explainReading } from "./explain.js";
import { type Line, print, warn } from "./output.js";
import { tableLines } from "./table.js";

export interface Printer {
  /** Whether each grade must come with its report. */
  withReport: boolean;
  /** Gives a way to print each grid of one file. */
  startFile(name: string, text: string): (graded: Graded) => void;
  /** `trouble` goes on from the name, as in "cannot be opened: there is no such file." */
  fail(name: string, trouble: string): void;
  /** A picture gets no verdict. */
  passOverPicture(name: string): void;
  /** What has to wait until every file is judged. */
  lastLines?(): Iterable<Line>;
}

/** `namesFiles` says whether a verdict needs its file's name before it. */
export function startPrinter(settings: Arguments, namesFiles: boolean): Printer {
  return { plain, json, csv, table }[settings.output](settings, namesFiles);
}

const WARNINGS: Pick<Printer, "fail" | "passOverPicture"> = {
  fail: (name, trouble) => warn(`${name}: ${trouble}`),
  passOverPicture: (name) => warn(`${name}: ${ONE_PICTURE_AT_A_TIME}`),
};

function plain(settings: Arguments, namesFiles: boolean): Printer {
  return {
    withReport: true,
    startFile(name, text) {
      const [adviceOn, explainGrid] = [adviser(text, settings), explain(name, settings)];
      return (graded) => {
        print((namesFiles ? `${name}: ` : "") + graded.verdict);
        explainGrid(graded, graded.report!, adviceOn(graded)).forEach(warn);
      };
    },
    ...WARNINGS,
  };
}

function json(settings: Arguments): Printer {
  return {
    withReport: true,
    startFile(file, text) {
      const adviceOn = adviser(text, settings);
      return (graded) => {
        const advice = adviceOn(graded);
        const found = advice && {
          repair: advice.repair,
          completion: advice.completion.outcome,
          mistakes: advice.mistakes,
          hint: advice.hint,
        };
        print(JSON.stringify({ file, ...graded.report, ...found }));
      };
    },
    ...WARNINGS,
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

/** A row has its own reason, so only the notes go to standard error. */
function inRows(settings: Arguments, add: (row: Row) => void): Printer {
  return {
    withReport: settings.verbose,
    startFile(name) {
      const notesOn = explainReading(name, settings);
      return (graded) => {
        add(rowOf(name, graded));
        notesOn((graded.report ?? graded).notes).forEach(warn);
      };
    },
    fail: (name, trouble) => add(rowOfFailure(name, trouble)),
    passOverPicture: (name) => add(rowOfPicture(name)),
  };
}
