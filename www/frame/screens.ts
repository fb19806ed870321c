/** A phone, held either way. The styles have the same query. */
export const PHONE = "(max-width: 44.99rem), (max-height: 30rem)";
