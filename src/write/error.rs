//! Why a text cannot be written as asked.

use crate::finding::Kind;
use crate::judge::Judgement;
use crate::report::word;
use std::fmt;

/// Why a text cannot be written as asked.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct WriteError {
    /// A sentence for a puzzler.
    pub message: String,
}

impl fmt::Display for WriteError {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        formatter.write_str(&self.message)
    }
}

impl std::error::Error for WriteError {}

impl WriteError {
    pub(crate) fn unreadable(judgement: &Judgement) -> Self {
        let message = match judgement.sheet.faults.iter().find(|fault| fault.prevents_verdict()) {
            Some(fault) if matches!(fault.kind, Kind::BadPuzzle) => fault.cause.clone(),
            fault => format!(
                "The text must be one 16x16 grid first. {}",
                fault.map(|fault| word(fault).1).unwrap_or_default()
            ),
        };
        Self { message }
    }
}
