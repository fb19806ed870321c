//! What a caller hands in.

/// A text, or an app's own board. Nothing is guessed about a board, and its cells have no spans.
#[derive(Clone, Copy, Debug)]
#[non_exhaustive]
pub enum Input<'a> {
    /// A text in any layout that [`Options::format`] allows.
    Text(&'a str),
    /// 256 entries in reading order; `""` is an empty cell.
    Cells(&'a [&'a str]),
    /// 16 rows of 16 entries; `""` is an empty cell.
    Rows(&'a [&'a [&'a str]]),
}

impl<'a> Input<'a> {
    pub(crate) fn text(self) -> Option<&'a str> {
        if let Self::Text(text) = self { Some(text) } else { None }
    }
}

impl<'a> From<&'a str> for Input<'a> {
    fn from(text: &'a str) -> Self {
        Self::Text(text)
    }
}

impl<'a> From<&'a String> for Input<'a> {
    fn from(text: &'a String) -> Self {
        Self::Text(text)
    }
}

/// Which layouts a text may have.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub enum Format {
    /// Any layout that people use.
    #[default]
    Auto,
    /// The list of usable characters, then 16 rows, and nothing else.
    Task,
}

/// What the offsets and the column of a [`Span`](crate::Span) count.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub enum SpanUnit {
    /// As Rust slices a string.
    #[default]
    Bytes,
    /// UTF-16 code units, as JavaScript and most editors count.
    Utf16,
}

/// How to read the input. Start from `Options::default()`.
#[derive(Clone, Copy, Debug, Default)]
#[non_exhaustive]
pub struct Options<'a> {
    /// Which layouts a text may have.
    pub format: Format,
    /// The mark of an empty cell. It overrules any guess; `""` says that every mark is an entry.
    pub blank: Option<&'a str>,
    /// What spans count.
    pub span_unit: SpanUnit,
}

impl<'a> Options<'a> {
    /// Sets [`Options::format`].
    #[must_use]
    pub fn with_format(self, format: Format) -> Self {
        Self { format, ..self }
    }

    /// Sets [`Options::blank`].
    #[must_use]
    pub fn with_blank(self, blank: &'a str) -> Self {
        Self { blank: Some(blank), ..self }
    }

    /// Sets [`Options::span_unit`].
    #[must_use]
    pub fn with_span_unit(self, span_unit: SpanUnit) -> Self {
        Self { span_unit, ..self }
    }
}
