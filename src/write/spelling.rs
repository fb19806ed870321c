//! How a text spells its cells, so that JSON stays JSON and CSV stays CSV.

use crate::alphabet::is_word_for_nothing;
use crate::judge::Judgement;
use crate::rules::Characters;
use crate::text::{after, before, between, end_of, is_space, start_of};

pub struct Spelling<'a> {
    text: &'a str,
    cells: &'a [Option<&'a str>],
    delimiters: Characters,
    /// Whether the cells are the values of lists, as JSON or Python writes them.
    pub is_json: bool,
}

fn is_number(mark: &str) -> bool {
    let digits = mark.strip_prefix('-').unwrap_or(mark);
    digits == "0"
        || digits.starts_with(|first| matches!(first, '1'..='9')) && digits.bytes().all(|byte| byte.is_ascii_digit())
}

impl<'a> Spelling<'a> {
    pub fn of(text: &'a str, judgement: &'a Judgement) -> Self {
        let sheet = &judgement.sheet;
        let mut spelling = Self { text, cells: &sheet.cells, delimiters: sheet.delimiters, is_json: false };
        let is_value = |cell: &str| !spelling.quote(cell).is_empty() || is_number(cell) || is_word_for_nothing(cell);
        let opens_list =
            |first| before(text, start_of(text, spelling.with_quotes(first))).trim_end_matches(is_space).ends_with('[');
        spelling.is_json = sheet.delimiters.has(b',')
            && spelling.marks().next().is_some_and(opens_list)
            && spelling.marks().all(is_value);
        spelling
    }

    fn marks(&self) -> impl Iterator<Item = &'a str> {
        self.cells.iter().flatten().copied()
    }

    /// A cell together with the quotation marks around it.
    pub fn with_quotes(&self, cell: &str) -> &'a str {
        let (start, end) = (start_of(self.text, cell), end_of(self.text, cell));
        let is_quote = |byte: &u8| matches!(byte, b'"' | b'\'');
        let opening = before(self.text, start).bytes().rev().take_while(is_quote).count();
        let closing = after(self.text, end).bytes().take_while(is_quote).count();
        if opening == 0 || closing == 0 {
            between(self.text, start, end)
        } else {
            between(self.text, start - opening, end + closing)
        }
    }

    fn quote(&self, cell: &str) -> &'a str {
        let whole = self.with_quotes(cell);
        before(whole, usize::from(whole.len() > cell.len()))
    }

    /// The marks to try for an empty cell, after the grid's own.
    pub fn blanks(&self) -> [&'static str; 3] {
        match self.marks().any(|cell| self.quote(cell) == "'") {
            _ if !self.is_json => [".", "-", "?"],
            true => ["None", "", "."],
            false => ["null", "", "."],
        }
    }

    /// A mark as the grid spells it elsewhere, or else as it spells its like.
    pub fn spell(&self, mark: &str) -> String {
        let is_like =
            |other: &&str| !other.is_empty() && !is_word_for_nothing(other) && is_number(other) == is_number(mark);
        let model = self.marks().find(|other| *other == mark).or_else(|| self.marks().find(is_like));
        let usual = self.marks().map(|cell| self.quote(cell)).find(|quote| !quote.is_empty());
        let quote = match model.map(|model| self.quote(model)) {
            _ if self.is_json && is_word_for_nothing(mark) && !self.marks().any(|other| other == mark) => "",
            Some(quote) if self.is_json => quote,
            None if self.is_json => {
                if is_number(mark) {
                    ""
                } else {
                    usual.unwrap_or("\"")
                }
            }
            _ if !self.delimiters.is_empty()
                && Characters::of(mark).meets(self.delimiters.with(Characters::of("\""))) =>
            {
                "\""
            }
            quote => quote.or(usual).unwrap_or(""),
        };
        let mut spelled = String::from(quote);
        for character in mark.chars() {
            if quote == "\"" && character == '"' {
                spelled.push('"');
            }
            spelled.push(character);
        }
        spelled + quote
    }
}
