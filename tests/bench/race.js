// Times ours and the baselines in turns. It runs in Node and in the browser alike.
import { check, validate } from "../../dist/package/esm/index.js";
import { validate as validateAlone } from "../../dist/package/esm/validate.js";
import { plain, tuned } from "./baselines.js";
import { seeded, spoilt, taskText, validCells, wordAlphabet } from "./grids.js";

/** @typedef {Record<string, (text: string) => string>} Runners */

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

/** Copies the text into a module's memory, and calls a function that returns at once. */
function floor() {
  // (module (memory (export "m") 1) (func (export "f") (param i32) (result i32) local.get 0))
  const hex = "0061736d0100000001060160017f017f030201000503010001070902016d0200016600000a0601040020000b";
  const bytes = Uint8Array.from(hex.match(/../g) ?? [], (byte) => parseInt(byte, 16));
  const { exports } = new WebAssembly.Instance(new WebAssembly.Module(bytes));
  const { m, f } = /** @type {{ m: WebAssembly.Memory, f: (length: number) => number }} */ (exports);
  const [encoder, buffer] = [new TextEncoder(), new Uint8Array(m.buffer)];
  return (/** @type {string} */ text) => (f(encoder.encodeInto(text, buffer).written) ? "VALID" : "INVALID");
}

/** @param {number[]} samples */
export function summarise(samples) {
  const at = (/** @type {number} */ share) =>
    samples.toSorted((a, b) => a - b)[Math.round((samples.length - 1) * share)];
  return { median: at(0.5), spread: (at(0.75) - at(0.25)) / at(0.5), worst: at(1) };
}

/**
 * @param {{ validate: typeof validate, check: typeof check } | null} build another build of ours
 * @param {Runners} others more baselines to run in the same turns
 * @returns {Record<string, Record<string, ReturnType<typeof summarise>>>} microseconds a grid, by workload and runner
 */
export function race(build, others) {
  /** @type {Runners} */
  const judges = {
    validate,
    "validate alone": validateAlone,
    tuned,
    check: (text) => (check(text).status === "valid" ? "VALID" : "INVALID"),
    plain,
    ...(build && {
      "other validate": build.validate,
      "other check": (text) => (build.check(text).status === "valid" ? "VALID" : "INVALID"),
    }),
    ...others,
  };
  const runners = Object.entries({ floor: floor(), ...judges });
  const results = Object.entries(workloads()).map(([workload, texts]) => {
    const expected = workload.startsWith("valid") ? "VALID" : "INVALID";
    const samples = runners.map(() => /** @type {number[]} */ ([]));
    for (let round = -WARM_UP_ROUNDS; round < ROUNDS; round++) {
      runners.forEach(([name, run], index) => {
        let agreed = 0;
        const start = performance.now();
        for (const text of texts) agreed += Number(run(text) === expected);
        if (round >= 0) samples[index].push(((performance.now() - start) * 1000) / GRIDS);
        if (name !== "floor" && agreed !== GRIDS) throw new Error(`${name} gives a wrong verdict on "${workload}".`);
      });
    }
    return [workload, Object.fromEntries(runners.map(([name], index) => [name, summarise(samples[index])]))];
  });
  return Object.fromEntries(results);
}
