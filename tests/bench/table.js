/** Prints a Markdown table. @param {string} title @param {(string | number)[][]} rows the first is the heading */
export function printTable(title, rows) {
  const cells = rows.map((row) =>
    row.map((cell) => (typeof cell === "number" ? cell.toFixed(cell < 10 ? 2 : cell < 100 ? 1 : 0) : cell)),
  );
  const widths = cells[0].map((_, column) => Math.max(...cells.map((row) => row[column].length)));
  cells.splice(
    1,
    0,
    widths.map((width) => "-".repeat(width)),
  );
  console.log(`\n${title}\n`);
  for (const row of cells) console.log(`| ${row.map((cell, column) => cell.padEnd(widths[column])).join(" | ")} |`);
}

/** @param {() => unknown} work @returns {number} milliseconds */
export function time(work) {
  const start = performance.now();
  work();
  return performance.now() - start;
}

/** @param {number[]} samples */
export const median = (samples) => samples.toSorted((a, b) => a - b)[samples.length >> 1];
