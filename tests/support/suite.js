/** Whether this is `npm run test:all`. */
export const isLongSuite = process.env.LONG_SUITE === "1";
