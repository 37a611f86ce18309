//! Where a US keyboard has its letters. A key's code names its place, under any layout.

/// Keys whose codes follow each other.
struct LetterRun {
    first_code: u16,
    letters: &'static str,
}

const fn run(first_code: u16, letters: &'static str) -> LetterRun {
    LetterRun {
        first_code,
        letters,
    }
}

/// X11's key codes are a PC keyboard's scan codes plus eight. A browser's are turned into these.
#[cfg(not(any(windows, target_os = "macos")))]
const RUNS: &[LetterRun] = &[
    run(24, "qwertyuiop"),
    run(38, "asdfghjkl"),
    run(52, "zxcvbnm"),
];

/// Windows gives a PC keyboard's scan codes.
#[cfg(windows)]
const RUNS: &[LetterRun] = &[
    run(16, "qwertyuiop"),
    run(30, "asdfghjkl"),
    run(44, "zxcvbnm"),
];

/// A Mac's virtual key codes follow the wiring of its first keyboards.
#[cfg(target_os = "macos")]
const RUNS: &[LetterRun] = &[
    run(0, "asdfhgzxcv"),
    run(11, "bqweryt"),
    run(31, "ou"),
    run(34, "ip"),
    run(37, "lj"),
    run(40, "k"),
    run(45, "nm"),
];

/// The code of each of the 26 letter keys, with the letter that a US keyboard has on it.
pub fn letter_keys() -> impl Iterator<Item = (u16, char)> {
    RUNS.iter()
        .flat_map(|run| (run.first_code..).zip(run.letters.chars()))
}

/// The letter that a US keyboard has on the key with this code, if it has one there.
pub(super) fn us_letter(code: u16) -> Option<char> {
    let (_, letter) = letter_keys().find(|&(other, _)| other == code)?;
    Some(letter)
}
