// How many columns a text takes on a terminal.

const PLAIN_ASCII = /^[ -~]*$/;
const INVISIBLE = /^[\p{Nonspacing_Mark}\p{Default_Ignorable_Code_Point}]+$/u;
/** U+FE0F asks for the character before it to be drawn as an emoji. */
const EMOJI = /\p{Emoji_Presentation}|\ufe0f/u;
/** The blocks that Unicode calls wide or full-width: Chinese, Japanese and Korean, with their punctuation. */
const EAST_ASIAN =
  /^[\u1100-\u115f\u2e80-\u303e\u3041-\ua4cf\uac00-\ud7a3\uf900-\ufaff\ufe30-\ufe6f\uff01-\uff60\uffe0-\uffe6\u{20000}-\u{3fffd}]/u;

let segmenter: Intl.Segmenter | undefined;

export function widthOf(text: string): number {
  if (PLAIN_ASCII.test(text)) return text.length;
  segmenter ??= new Intl.Segmenter();
  let width = 0;
  for (const { segment } of segmenter.segment(text)) {
    if (!INVISIBLE.test(segment)) width += EMOJI.test(segment) || EAST_ASIAN.test(segment) ? 2 : 1;
  }
  return width;
}
