// A Rust string cannot hold half a surrogate pair, yet an edit must not change the text around it. So a half passes
// through as U+FFFD, which Rust would see anyway, followed by its four hex digits as variation selectors, which take
// no room. A real U+FFFD in such a text goes the same way, so that the two are never confused.

const FIRST_SELECTOR = 0xfe00;

/** Runs `edit` on a stand-in for the text, and gives what it returns with the halves put back. */
export function keepingLoneSurrogates(text: string, edit: (text: string) => string): string {
  if (!/\p{Surrogate}/u.test(text)) return edit(text);
  const disguised = text.replace(/[\p{Surrogate}\ufffd]/gu, (unit) => {
    const selectors = Array.from(unit.charCodeAt(0).toString(16), (digit) => FIRST_SELECTOR + parseInt(digit, 16));
    return `\ufffd${String.fromCharCode(...selectors)}`;
  });
  return edit(disguised).replace(/\ufffd([\ufe00-\ufe0f]{4})/g, (_, selectors: string) => {
    const digits = Array.from(selectors, (selector) => (selector.charCodeAt(0) - FIRST_SELECTOR).toString(16));
    return String.fromCharCode(parseInt(digits.join(""), 16));
  });
}
