// Which of the 16 entries some typed text means.

type Fold = (text: string) => string;

/** One character at a time, so that a prefix stays a prefix: a whole word's "Σ" is lowered by its place in it. */
function byCharacter(fold: Fold): Fold {
  return (text) => Array.from(text, fold).join("");
}

const exactly: Fold = (text) => text;
/** A Japanese or Chinese keyboard types "１" for "1". */
const inAnyWidth = /* @__PURE__ */ byCharacter((character) => character.normalize("NFKC"));
const inAnyWidthOrCase = /* @__PURE__ */ byCharacter((character) => inAnyWidth(character).toLowerCase());

export class Alphabet {
  private readonly fold: Fold;

  constructor(readonly entries: readonly string[]) {
    const keepsApart = (fold: Fold) => new Set(entries.map(fold)).size === entries.length;
    this.fold = [inAnyWidthOrCase, inAnyWidth].find(keepsApart) ?? exactly;
  }

  /** The entry that was typed, as the alphabet spells it. */
  entry(typed: string): string | undefined {
    return this.entries.find((entry) => this.fold(entry) === this.fold(typed));
  }

  /** What was typed, as the alphabet spells it, if it is the start of a longer entry. */
  prefix(typed: string): string | undefined {
    const start = this.fold(typed);
    const longer = this.entries.find((entry) => this.fold(entry) !== start && this.fold(entry).startsWith(start));
    return longer && Array.from(longer).slice(0, Array.from(typed).length).join("");
  }
}
