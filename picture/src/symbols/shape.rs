//! The symbols that the network has learnt, as they are drawn.

const NUMBERS: u8 = 17;
const LETTERS: u8 = 16;
pub const SHAPES: usize = (NUMBERS + 2 * LETTERS) as usize;

/// In many faces nothing tells these apart but the alphabet around them.
const LOOK_ALIKES: [[Shape; 3]; 2] = [
    [Shape::Number(0), Shape::Letter(b'O'), Shape::Letter(b'o')],
    [Shape::Number(1), Shape::Letter(b'I'), Shape::Letter(b'l')],
];

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Shape {
    Number(u8),
    /// In ASCII, in either case.
    Letter(u8),
}

impl Shape {
    /// In the order of `trainer/labels.py`.
    pub fn all() -> impl Iterator<Item = Self> {
        (0..SHAPES as u8).map(|index| match index.checked_sub(NUMBERS) {
            None => Self::Number(index),
            Some(letter @ ..LETTERS) => Self::Letter(b'A' + letter),
            Some(letter) => Self::Letter(b'a' + letter - LETTERS),
        })
    }

    pub fn spelled(text: &str) -> Option<Self> {
        Self::all().find(|shape| shape.spelling() == text)
    }

    pub fn spelling(self) -> String {
        match self {
            Self::Number(number) => number.to_string(),
            Self::Letter(letter) => char::from(letter).to_string(),
        }
    }

    /// `a` and `A` are two shapes of one entry, which goes by the capital.
    pub fn capital(self) -> Self {
        match self {
            Self::Number(_) => self,
            Self::Letter(letter) => Self::Letter(letter.to_ascii_uppercase()),
        }
    }

    /// What to call it when no alphabet helps: a ring is a `0`, and `g` is `G`.
    pub fn plainest(self) -> Self {
        self.look_alikes().first().copied().unwrap_or(self.capital())
    }

    /// Itself among them, unless it has none.
    pub fn look_alikes(self) -> &'static [Self] {
        LOOK_ALIKES.iter().find(|group| group.contains(&self)).map_or(&[], |group| group)
    }
}
