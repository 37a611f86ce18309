//! From the arguments to a map, or to a refusal.

use std::{collections::HashSet, ffi::OsString, fs, path::Path, process};

use crate::{crash, flood, hang, has, quirks::Quirk::*, refuse};

pub type Rows = Vec<Vec<u8>>;
/// A column and a row.
pub type Cell = (usize, usize);

const MANY_COINS: usize = 100;
const SCREEN_CELLS: Cell = (60, 33);

pub fn map_from(args: &[OsString]) -> Rows {
    if args.is_empty() && has(CrashesWithNoArgument) {
        crash();
    }
    if args.is_empty() || (args.len() > 1 && !has(TakesExtraArguments)) {
        refuse("Give one map");
    }
    let path = Path::new(&args[0]);
    check_name(&path.to_string_lossy());
    if path.is_dir() && has(CrashesOnFolder) {
        crash();
    }
    let Ok(bytes) = fs::read(path) else {
        refuse("The map cannot be read");
    };
    if bytes.is_empty() && has(CrashesOnEmptyFile) {
        crash();
    }
    let rows = rows_of(&String::from_utf8_lossy(&bytes));
    check_shape(&rows);
    let reached = reached_cells(&rows);
    check_cells(&rows, &reached);
    check_counts(&rows);
    check_paths(&rows, &reached);
    check_taste(&rows);
    rows
}

fn check_name(path: &str) {
    let name = path.rsplit('/').next().unwrap();
    if (path.contains("..") && has(RefusesDotsInPath))
        || (path.matches('.').count() > 1 && has(ReadsExtensionFromFirstDot))
        || (name == ".ber" && has(RefusesBareExtension))
    {
        refuse("The path looks odd");
    }
    let is_excused = has(TakesAnyName) || (name.contains(".ber") && has(TakesBerInsideTheName));
    if name.ends_with(".ber") || is_excused {
        return;
    }
    if has(NoErrorForName) {
        eprintln!("The name must end in .ber");
        process::exit(1);
    }
    if has(NoMessageForName) {
        eprintln!("Error");
        process::exit(1);
    }
    refuse("The name must end in .ber");
}

fn rows_of(mut text: &str) -> Rows {
    let line_end = if has(NeedsCrlf) { "\r\n" } else { "\n" };
    let is_ended = text.ends_with(line_end);
    if (is_ended && has(NeedsNoFinalNewline)) || (!is_ended && has(NeedsFinalNewline)) {
        refuse("The last row is wrong");
    }
    if has(TakesLeadingBlankLine) {
        text = text.trim_start_matches(line_end);
    }
    if has(ForgivesBomAndTrailingBlanks) {
        text = text.trim_start_matches('\u{feff}').trim_end();
    }
    let text = text.strip_suffix(line_end).unwrap_or(text);
    text.split(line_end).map(Vec::from).collect()
}

fn check_shape(rows: &Rows) {
    if rows
        .iter()
        .any(|row| row.is_empty() || row.ends_with(b"\r"))
    {
        refuse("A row is blank, or ends wrongly");
    }
    let width = rows[0].len();
    for (y, row) in rows.iter().enumerate() {
        let is_last = y == rows.len() - 1;
        let may_be_long = has(if is_last {
            TakesLongLastRow
        } else {
            TakesLongMiddleRow
        });
        if row.len() == width || (row.len() > width && may_be_long) {
            continue;
        }
        if has(CrashesOnRaggedRows) {
            crash();
        }
        refuse("The map is not a rectangle");
    }
    if width < 3 || rows.len() < 3 {
        refuse("The map is too small");
    }
}

fn check_cells(rows: &Rows, reached: &HashSet<Cell>) {
    for (y, row) in rows.iter().enumerate() {
        for (x, letter) in row.iter().enumerate() {
            let is_walled_off = !reached.contains(&(x, y));
            let is_known = b"01CEP".contains(letter) || (*letter == b'N' && has(TakesEnemies));
            let may_be_stray =
                has(TakesStrayLetters) || (is_walled_off && has(TakesWalledOffLetters));
            if !is_known && !may_be_stray {
                refuse("The map has a stray letter");
            }
            let is_right = x == row.len() - 1;
            let is_other_side = x == 0 || y == 0 || y == rows.len() - 1;
            let is_checked = is_other_side || (is_right && !has(TakesGapOnTheRight));
            let may_be_open = is_walled_off && has(TakesWalledOffGap);
            if is_checked && *letter != b'1' && !may_be_open {
                refuse("The wall has a gap");
            }
        }
    }
}

fn check_counts(rows: &Rows) {
    let count = |letter| cells_with(rows, letter).len();
    match count(b'P') {
        0 => refuse("There is no player"),
        1 => {}
        _ if has(TakesTwoPlayers) => {}
        _ if has(HangsOnTwoPlayers) => hang(),
        _ if has(FloodsOnTwoPlayers) => flood(),
        _ => refuse("There are several players"),
    }
    if count(b'E') == 0 && !has(TakesNoExit) {
        refuse("There is no exit");
    }
    if count(b'E') > 1 && !has(TakesTwoExits) {
        refuse("There are several exits");
    }
    if count(b'C') == 0 && has(CrashesAfterErrorForNoCoin) {
        eprintln!("Error\nThere is no coin");
        crash();
    }
    if count(b'C') == 0 && !has(TakesNoCoin) {
        refuse("There is no coin");
    }
}

fn check_paths(rows: &Rows, reached: &HashSet<Cell>) {
    for (letter, excuse) in [(b'C', TakesUnreachableCoin), (b'E', TakesUnreachableExit)] {
        let are_all_reached = cells_with(rows, letter)
            .iter()
            .all(|cell| reached.contains(cell));
        if !are_all_reached && !has(excuse) {
            refuse("There is no valid path");
        }
    }
}

/// Refuses maps that have nothing wrong with them.
fn check_taste(rows: &Rows) {
    let (width, height) = (rows[0].len(), rows.len());
    let dislikes = [
        (RefusesEverything, true),
        (RefusesSquare, width == height),
        (RefusesThreeWide, width == 3),
        (RefusesNoFloor, cells_with(rows, b'0').is_empty()),
        (RefusesManyCoins, cells_with(rows, b'C').len() > MANY_COINS),
        (
            RefusesLargerThanScreen,
            width > SCREEN_CELLS.0 || height > SCREEN_CELLS.1,
        ),
    ];
    for (quirk, applies) in dislikes {
        if applies && has(quirk) {
            refuse("This map will not do");
        }
    }
}

pub fn cells_with(rows: &Rows, wanted: u8) -> Vec<Cell> {
    let mut cells = Vec::new();
    for (y, row) in rows.iter().enumerate() {
        for (x, &letter) in row.iter().enumerate() {
            if letter == wanted {
                cells.push((x, y));
            }
        }
    }
    cells
}

pub fn letter_at(rows: &Rows, (x, y): Cell) -> Option<u8> {
    rows.get(y)?.get(x).copied()
}

fn reached_cells(rows: &Rows) -> HashSet<Cell> {
    let mut reached = HashSet::new();
    let mut waiting = cells_with(rows, b'P');
    while let Some((x, y)) = waiting.pop() {
        let letter = letter_at(rows, (x, y)).unwrap_or(b'1');
        if letter == b'1' || !reached.insert((x, y)) || (letter == b'E' && has(LockedExitIsSolid)) {
            continue;
        }
        waiting.extend([
            (x + 1, y),
            (x, y + 1),
            (x.wrapping_sub(1), y),
            (x, y.wrapping_sub(1)),
        ]);
    }
    reached
}
