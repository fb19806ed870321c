//! Lines that programs and people put around grids, and that are no part of one.

use crate::grids::Random;

fn digits(random: &mut Random, count: usize, from: &str) -> String {
    (0..count).map(|_| char::from(random.pick(from.as_bytes()))).collect()
}

/// A line or a few, each with its line end.
pub fn foreign_text(random: &mut Random) -> String {
    const DECIMAL: &str = "0123456789";
    let (small, number) = (1 + random.below(28), random.below(60));
    let hex = random.pick(&["0123456789abcdef", "0123456789ABCDEF"]);
    let length = random.pick(&[32, 40, 64, 128]);
    let text = match random.below(21) {
        0 => format!("\nreal\t0m0.0{number:02}s\nuser\t0m0.0{small:02}s\nsys\t0m0.004s"),
        1 => format!("2025-11-{small:02} 14:{number:02}:07"),
        2 => format!("2025-11-{small:02}T14:{number:02}:07.{}Z", digits(random, 6, DECIMAL)),
        3 => format!("Tue Nov {small} 14:{number:02}:07 UTC 2025"),
        4 => format!("0.{}", digits(random, 8 + small, DECIMAL)),
        5 => format!("Time: 0.{} seconds", digits(random, 14, DECIMAL)),
        6 => digits(random, length, hex),
        7 => format!("{}  puzzle{number}.txt", digits(random, length, hex)),
        8 => [8, 4, 4, 4, 12].map(|count| digits(random, count, hex)).join("-"),
        9 => format!("C:\\Users\\kim\\hw{small}>java Solver in.txt"),
        10 => format!("$ ./target/release/solver /home/kim/puzzles/{}/hard{number}.txt", "sixteen/".repeat(small)),
        11 => "It took me a day or so to get to the end of it, but it is fun to do if you are on a bus.".into(),
        12 => "for (int i = 0; i < 16; i++) { if (a[i] == b[i]) return i; }".into(),
        13 => (0..small)
            .map(|step| format!("put {} in row {step} as it is the only one left in that box\n", step % 9))
            .collect(),
        14 => (0..small)
            .map(|step| format!("naked single ==> r{}c{} = {}\n", step % 16, step * 5 % 16, step % 9))
            .collect(),
        15 => format!("nodes={} backtracks={number} depth={small}", digits(random, 7, DECIMAL)),
        16 => format!("17{}", digits(random, 11 + small % 7, DECIMAL)),
        17 => format!("commit {}\nDate:   {small}/11/2025", digits(random, 40, hex)),
        18 => "Q1 Q7 R2 R9 S3 S4 T8 T5 U1 U6 V2 V3 W9 W4 Y7 Y8\nThose are the boxes.".into(),
        19 => format!("Elapsed: 00:00:{number:02}.{}", digits(random, 7, DECIMAL)),
        _ => format!("https://example.org/puzzles?id={}&size=16", digits(random, 24, hex)),
    };
    text.trim_end().to_owned() + "\n"
}
