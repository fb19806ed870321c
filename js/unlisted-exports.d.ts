// The exports of `src/wasm` that only this package calls. The generated types leave them out.
import type { Input, Options, Report } from "#glue";

declare module "#glue" {
  function reserveBuffer(size: number): number;
  function isBufferValid(length: number): boolean;

  type PackedReport = [report: Report, givens: (string | null)[]];
  function checkPacked(input: Input, options: Options | undefined, numbers: Int32Array): PackedReport;

  /** What `checkAll` returns. */
  interface Reports {
    [Symbol.iterator](): Iterator<Report> & { nextPacked(numbers: Int32Array): PackedReport; free(): void };
    free(): void;
  }
}
