"""What the network's outputs mean. `picture/src/symbols/scores.rs` and `shape.rs` have the same list."""

EMPTY = ""
NUMBERS = [str(number) for number in range(17)]
CAPITALS = list("ABCDEFGHIJKLMNOP")
SMALL_LETTERS = list("abcdefghijklmnop")
SYMBOLS = NUMBERS + CAPITALS + SMALL_LETTERS
# Any other text, and a symbol that lies on its side or its head.
OTHER = "other"

CLASSES = [EMPTY, *SYMBOLS, OTHER]
# One more output says whether the cell is handwritten.
OUTPUTS = len(CLASSES) + 1
