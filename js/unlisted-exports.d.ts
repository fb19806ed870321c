// The exports of `src/wasm` that only this package calls. The generated types leave them out.
import type { Input, Options, Report } from "#glue";

declare module "#glue" {
  function reserveBuffer(size: number): number;
  function isBufferValid(length: number): boolean;

  type Givens = (string | null)[];
  function checkPacked(input: Input, options: Options | undefined, numbers: Int32Array): [Report, Givens];

  /** What `checkAll` and `grade` return. */
  interface Sequence<Item> {
    [Symbol.iterator](): Iterator<Item> & {
      nextPacked(numbers: Int32Array): [item: Item | null, Givens, isLast: boolean];
      free(): void;
    };
    free(): void;
  }
}
