// Many grids, and huge texts.
import { spawnSync } from "node:child_process";
import { join } from "node:path";
import { checkAll } from "hexadoku-validator";
import { write } from "../build/output.js";
import { root } from "../setup/shell.js";
import { rowsText, seeded, spoilt, taskText, validCells } from "./grids.js";
import { summarise } from "./race.js";
import { printTable, time } from "./table.js";

const command = join(root, "dist/package/esm/cli.js");
const file = join(root, "target/bench/input.txt");

export function collections() {
  const random = seeded(9);
  const grids = Array.from({ length: 2000 }, (_, index) =>
    spoilt(random, validCells(random), Number(index % 10 === 0)),
  );
  const layouts = {
    "task format": taskText,
    CSV: (/** @type {string[]} */ cells) => rowsText(cells, ","),
    "one a line": (/** @type {string[]} */ cells) => cells.join(""),
  };
  const rows = Object.entries(layouts).flatMap(([layout, spell]) => {
    const small = `${grids.map((cells) => spell(cells)).join("\n")}\n`;
    /** @type {Record<string, (text: string) => number>} each gives the number of valid grids */
    const ways = {
      checkAll: (text) =>
        Array.from(checkAll(text), ({ status }) => status).filter((status) => status === "valid").length,
      command: (input) =>
        spawnSync(process.execPath, [command], {
          input,
          encoding: "utf8",
          stdio: ["pipe", "pipe", "ignore"],
        }).stdout.split(/^VALID$/m).length - 1,
    };
    return Object.entries(ways).map(([way, run]) => {
      const [few, many] = [1, 10].map((copies) => {
        const text = small.repeat(copies);
        const once = () => {
          if (run(text) !== 1800 * copies) throw new Error(`${way} miscounts the valid grids in ${layout}.`);
        };
        return summarise([time(once), time(once), time(once)]).median;
      });
      return [`${way}, ${layout}`, few, many, many / few];
    });
  });
  printTable("Collections, median ms of 3", [["", "2,000 grids", "20,000 grids", "ratio"], ...rows]);
}

export function hugeTexts() {
  const [size, random] = [16 * 1024 * 1024, seeded(11)];
  const inputs = {
    newlines: Buffer.alloc(size, "\n"),
    "[": Buffer.alloc(size, "["),
    "one long word": Buffer.alloc(size, "a"),
    "random bytes": Buffer.alloc(size).map(() => random(256)),
    "short lines": Buffer.alloc(size, "a\n"),
    "one line of words": Buffer.alloc(size, "a "),
    prose: Buffer.alloc(
      size,
      "The grid (which was printed in May), said she, is not the same as the one that you were sent.\n",
    ),
  };
  // The command runs in a process of its own, which reports its peak memory as it ends.
  const reporter = 'data:text/javascript,process.on("exit",()=>console.log(process.resourceUsage().maxRSS))';
  const rows = Object.entries(inputs).map(([name, bytes]) => {
    write(file, bytes);
    let lines = [""];
    const elapsed = time(
      () =>
        (lines = spawnSync(process.execPath, ["--import", reporter, command, file], { encoding: "utf8" }).stdout.split(
          "\n",
        )),
    );
    if (lines[0] !== "INVALID") throw new Error(`The command does not refuse 16 MB of ${name}.`);
    return [name, elapsed, Number(lines[1]) / 1024];
  });
  printTable("The command on 16 MB", [["", "ms", "peak MB"], ...rows]);
}
