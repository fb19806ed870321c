/** Whether this is `npm run test:all`. */
export const isLongSuite = process.env.LONG_SUITE === "1";

/** It only ends a hang. The tests share their cores with a compiler, and none of them measures speed. */
export const PATIENCE_MS = Number(process.env.PATIENCE_MS ?? 120_000);
