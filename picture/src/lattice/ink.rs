//! Which way lines differ from their background.

#[derive(Clone, Copy, PartialEq)]
pub enum Ink {
    Dark,
    /// As in a dark theme, or between tiles on a white page.
    Light,
}

impl Ink {
    pub fn opposite(self) -> Self {
        match self {
            Self::Dark => Self::Light,
            Self::Light => Self::Dark,
        }
    }

    /// The grey as it would be if the ink were dark.
    pub fn as_if_dark(self, grey: u8) -> u8 {
        match self {
            Self::Dark => grey,
            Self::Light => !grey,
        }
    }
}
