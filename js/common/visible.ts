/** As in `U+202E`. */
function codePoint(character: string): string {
  return `U+${character.codePointAt(0)!.toString(16).toUpperCase().padStart(4, "0")}`;
}

/** The user's text for a sentence, with any character spelled out that would rearrange the words around it. */
export function visible(text: string): string {
  return text.replace(/[\p{Control}\p{Bidi_Control}\u2028\u2029]/gu, (character) => `<${codePoint(character)}>`);
}
