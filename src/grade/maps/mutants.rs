//! Small changes to a good map, in every position.

use super::sketch::Sketch;
use crate::grade::examiner::Exercise;

/// Characters that are no tile. The first is tried in every cell, and the others in one. Every
/// capital is here, as any may be an enemy that was left in from the bonus.
const STRAYS: &str = "ZXABDFGHIJKLMNOQRSTUVWY2c #";
/// A bonus program may have a use for any letter or digit.
const BONUS_STRAYS: &str = "#?";

/// Copies of a good map with one small change each, in every position. Some are still good.
pub(super) fn mutants(base: &Sketch, exercise: Exercise) -> Vec<Sketch> {
    let mut mutants = Vec::new();
    let empty = Sketch::new("", base.form);
    for has_final_newline in [false, true] {
        mutants.push(empty.with(|copy| copy.form.has_final_newline = has_final_newline));
    }
    for letter in ['P', 'E', 'C'] {
        mutants.push(base.without(letter));
    }
    mutants.extend(changed_rows(base));
    mutants.extend(changed_cells(base, exercise));
    mutants
}

fn changed_rows(base: &Sketch) -> Vec<Sketch> {
    let mut mutants = Vec::new();
    let last_inner = base.width() - 2;
    for y in 0..base.height() {
        mutants.push(base.with(|copy| copy.rows[y].push('1')));
        mutants.push(base.with(|copy| _ = copy.rows[y].remove(last_inner)));
        mutants.push(base.with(|copy| copy.rows.insert(y, Vec::new())));
    }
    // A last row that is one too long or short can pass for one with or without its newline.
    let other_end = base.with(|copy| copy.form.has_final_newline = !base.form.has_final_newline);
    let last = base.height() - 1;
    mutants.push(other_end.with(|copy| copy.rows[last].push('1')));
    mutants.push(other_end.with(|copy| _ = copy.rows[last].pop()));
    // These have the right number of cells in all, or a whole good map before the mistake.
    mutants.push(base.with(|copy| {
        copy.rows[1].push('1');
        copy.rows[2].remove(last_inner);
    }));
    mutants.push(base.with(|copy| copy.rows.extend([Vec::new(), base.rows[0].clone()])));
    mutants
}

fn changed_cells(base: &Sketch, exercise: Exercise) -> Vec<Sketch> {
    let letters = if exercise.rules.bonus {
        BONUS_STRAYS
    } else {
        STRAYS
    };
    let mut strays: Vec<char> = letters.chars().collect();
    strays.retain(|letter| exercise.rules.tile(*letter).is_none());

    let mut mutants = Vec::new();
    let mut last_floor = (1, 1);
    for (y, row) in base.rows.iter().enumerate() {
        for (x, &old) in row.iter().enumerate() {
            let is_border = x == 0 || y == 0 || x == row.len() - 1 || y == base.height() - 1;
            if old == '0' {
                last_floor = (x, y);
                mutants.extend(['P', 'E', 'C'].map(|letter| base.with_letter(x, y, letter)));
                mutants.push(base.without('E').with_letter(x, y, 'E'));
            } else if is_border {
                mutants.push(base.with_letter(x, y, '0'));
            }
            if matches!(old, '0' | '1') {
                mutants.push(base.with_letter(x, y, strays[0]));
            }
        }
    }
    let (x, y) = last_floor;
    for &stray in &strays[1..] {
        mutants.push(base.with_letter(x, y, stray));
    }
    // A wall that is only checked for floor lets these through.
    mutants.push(base.with_letter(2, 0, 'C'));
    mutants.push(base.without('E').with_letter(0, 2, 'E'));
    mutants.push(base.without('P').with_letter(2, base.height() - 1, 'P'));
    mutants
}
