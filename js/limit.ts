/** The most UTF-16 code units of a text, and the most bytes of a file. */
export const SIZE_LIMIT = 32 * 1024 * 1024;
