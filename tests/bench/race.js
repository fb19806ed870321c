// Times ours and the baselines in turns. It runs in Node and in the browser alike.
import { check, validate } from "../../dist/package/esm/index.js";
import { plain, tuned } from "./baselines.js";
import { seeded, spoilt, taskText, validCells, wordAlphabet } from "./grids.js";
import { median } from "./table.js";

const GRIDS = 1000;
const ROUNDS = 31;
const WARM_UP_ROUNDS = 10;

function workloads() {
  const random = seeded(7);
  const texts = (/** @type {() => string[]} */ cells) => Array.from({ length: GRIDS }, () => taskText(cells()));
  return {
    "valid, 1 character": texts(() => validCells(random)),
    "valid, 1 to 5 characters": texts(() => validCells(random, wordAlphabet(random))),
    "one wrong cell, 1 character": texts(() => spoilt(random, validCells(random), 1)),
    "one wrong cell, 1 to 5 characters": texts(() => spoilt(random, validCells(random, wordAlphabet(random)), 1)),
  };
}

const RUNNERS = Object.entries({
  validate,
  tuned,
  check: (/** @type {string} */ text) => (check(text).status === "valid" ? "VALID" : "INVALID"),
  plain,
});

/** For each workload, the median microseconds that each runner takes for a grid. */
export function race() {
  return Object.entries(workloads()).map(([workload, texts]) => {
    const expected = workload.startsWith("valid") ? "VALID" : "INVALID";
    const samples = RUNNERS.map(() => /** @type {number[]} */ ([]));
    for (let round = -WARM_UP_ROUNDS; round < ROUNDS; round++) {
      RUNNERS.forEach(([name, run], index) => {
        let agreed = 0;
        const start = performance.now();
        for (const text of texts) agreed += Number(run(text) === expected);
        if (round >= 0) samples[index].push(((performance.now() - start) * 1000) / GRIDS);
        if (agreed !== GRIDS) throw new Error(`${name} gives a wrong verdict on "${workload}".`);
      });
    }
    return { workload, ...Object.fromEntries(RUNNERS.map(([name], index) => [name, median(samples[index])])) };
  });
}
