//! The task's judge: reads a grid from standard input, prints `VALID` or `INVALID`, and gives its reasons on
//! standard error. The verdict is the output, so the exit status is 0 for either.

use hexadoku_validator::{Format, Options, check, validate};
use std::io::{self, Read, Write};
use std::process::ExitCode;

fn main() -> ExitCode {
    let has_arguments = std::env::args_os().len() > 1;
    let outcome =
        if has_arguments { Err(io::Error::other("give the grid on standard input: < grid.txt")) } else { judge() };
    outcome.map_or_else(
        |error| {
            eprintln!("hexadoku-judge: {error}");
            ExitCode::FAILURE
        },
        |()| ExitCode::SUCCESS,
    )
}

fn judge() -> io::Result<()> {
    let mut bytes = Vec::new();
    io::stdin().read_to_end(&mut bytes)?;
    let text = String::from_utf8_lossy(&bytes);
    writeln!(io::stdout(), "{}", validate(&text))?;
    for problem in check(&*text, &Options::default().with_format(Format::Task)).problems {
        let place = problem.span.map(|span| format!("{}:{}: ", span.line, span.column)).unwrap_or_default();
        writeln!(io::stderr(), "{place}{}", problem.message)?;
    }
    Ok(())
}
