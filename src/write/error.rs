//! Why a text cannot be written as asked.

use crate::judge::Judgement;
use crate::report::Problem;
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
        let fault = judgement.sheet.faults.iter().find(|fault| fault.is_about_shape());
        let cause = fault.map(|fault| Problem::new(fault, None).message).unwrap_or_default();
        Self { message: format!("The text must be one 16x16 grid first. {cause}") }
    }
}
