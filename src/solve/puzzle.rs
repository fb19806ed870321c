//! A puzzle with one solution settles every question about its answer.

use super::board::{Board, Cells};
use super::search::{BUDGET, Found, Search, Wanted};

pub enum Solutions {
    None,
    One(Box<Cells>),
    /// There are no givens, several solutions, or no steps left to tell.
    Open,
}

/// It leaves half of the steps, since the answer to a very hard puzzle may be easy to judge.
pub fn solve_puzzle(search: &mut Search, givens: &Cells) -> Solutions {
    if givens.iter().all(|&given| given == 0) {
        return Solutions::Open;
    }
    search.budget = BUDGET / 2;
    let found = search.run(&Board::new(givens), Wanted::Two);
    search.budget = BUDGET;
    match found {
        Ok(None) => Solutions::None,
        Ok(Some(Found { solution, is_only: true })) => Solutions::One(Box::new(solution)),
        _ => Solutions::Open,
    }
}
