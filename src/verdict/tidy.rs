//! Bringing a text to single spaces and line feeds, the one spelling that the quick verdict reads.

use super::lanes::Lanes;
use super::lost_breaks;
use crate::rules::SIDE;
use crate::text::{lines, words};

/// True only if [`tidied`] would change nothing that matters, which spares a refused text a second reading.
pub fn is_tidy(text: &[u8]) -> bool {
    let ([text @ .., b'\n'] | text) = text;
    if text.len() <= 16 || !text[0].is_ascii_graphic() || !text[text.len() - 1].is_ascii_graphic() {
        return false;
    }
    // As signed numbers, the bytes of characters outside ASCII are below `!` too.
    let gaps = |bytes: Lanes| bytes.signed_below(Lanes::all(b'!'));
    let (mut untidy, mut line_feeds) = (Lanes::all(0), Lanes::all(0));
    let (mut at, last) = (0, text.len() - 17);
    loop {
        let (here, next) = (Lanes::load(text, at), Lanes::load(text, at + 1));
        let is_line_feed = here.equals(Lanes::all(b'\n'));
        let is_plain = is_line_feed.or(here.equals(Lanes::all(b' ')));
        untidy = untidy.or(gaps(here).xor(is_plain)).or(is_plain.and(gaps(next)));
        line_feeds = line_feeds.or(is_line_feed);
        if at == last {
            return untidy.is_all(0) && !line_feeds.is_all(0);
        }
        at = last.min(at + 16);
    }
}

pub fn tidied(text: &str) -> Option<Vec<u8>> {
    let mut tidied = Vec::new();
    let mut write_line = |words: &mut dyn Iterator<Item = &str>| {
        let start = tidied.len();
        for word in words {
            tidied.extend_from_slice(word.as_bytes());
            tidied.push(b' ');
        }
        tidied.get_mut(start..).and_then(<[u8]>::last_mut).map(|last| *last = b'\n').is_some()
    };
    if let Some((list, cells)) = lost_breaks::restore(text) {
        write_line(&mut words(list));
        for row in cells.chunks(SIDE) {
            write_line(&mut row.iter().copied());
        }
    } else if lines(text).filter(|line| write_line(&mut words(line))).nth(SIDE + 1).is_some() {
        return None;
    }
    Some(tidied)
}
