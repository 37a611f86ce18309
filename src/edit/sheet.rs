//! All that a document holds, and the few ways in which it can change.

use std::{mem, ops::Range};

use super::{
    encoding::{Encoding, Symbol},
    error::TooLargeToEdit,
    limits::{MAX_FILE_BYTES, MAX_SIDE, is_within_limits},
};
use crate::map::{Cell, Rules, Tile};

const LF: Symbol = Symbol::Letter('\n');
const CR: Symbol = Symbol::Letter('\r');

/// One line of the file.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) struct Row {
    pub cells: Vec<Symbol>,
    /// The spaces and tabs after the last cell.
    blanks: Vec<Symbol>,
    ends_in_crlf: bool,
}

impl Row {
    /// Reads a line with its ending. A last line that has none takes `ends_in_crlf` as it is given.
    fn read(mut line: &[Symbol], mut ends_in_crlf: bool) -> Self {
        if let Some(rest) = line.strip_suffix(&[CR, LF]) {
            line = rest;
            ends_in_crlf = true;
        } else if let Some(rest) = line.strip_suffix(&[LF]) {
            line = rest;
            ends_in_crlf = false;
        }
        let is_cell = |symbol: &Symbol| !matches!(symbol.letter(), ' ' | '\t');
        let width = line.iter().rposition(is_cell).map_or(0, |last| last + 1);
        Self {
            cells: line[..width].to_vec(),
            blanks: line[width..].to_vec(),
            ends_in_crlf,
        }
    }
}

/// One change to a sheet. Making it gives the change that takes it back.
#[derive(Clone, Debug)]
pub(super) enum Change {
    /// Puts symbols in cells that have one, from the first to the last.
    Cells(Vec<(Cell, Symbol)>),
    /// Replaces some columns of one row with any number of others.
    Columns {
        y: usize,
        old: Range<usize>,
        new: Vec<Symbol>,
    },
    /// Replaces some rows with any number of others.
    Rows {
        old: Range<usize>,
        new: Vec<Row>,
    },
    Rules(Box<Rules>),
    /// Replaces everything, the file's form included.
    Whole(Box<Sheet>),
}

#[derive(Clone, Debug)]
pub(super) struct Sheet {
    pub rows: Vec<Row>,
    pub rules: Rules,
    /// The letter that the file had for its patrollers when it was read.
    pub patroller_letter: char,
    encoding: Encoding,
    has_final_newline: bool,
}

impl Sheet {
    pub fn read(file: &[u8], rules: Rules) -> Result<Self, TooLargeToEdit> {
        if file.len() > MAX_FILE_BYTES {
            return Err(TooLargeToEdit::Bytes);
        }
        let (encoding, bytes) = Encoding::of(file);
        let symbols = encoding.decode(bytes);
        let mut rows: Vec<Row> = Vec::new();
        let mut width = 0;
        for line in symbols.split_inclusive(|&symbol| symbol == LF) {
            if rows.len() == MAX_SIDE as usize {
                return Err(TooLargeToEdit::Rows);
            }
            let row = Row::read(line, rows.last().is_some_and(|above| above.ends_in_crlf));
            if row.cells.len() > MAX_SIDE as usize {
                let line = rows.len() + 1;
                return Err(TooLargeToEdit::Columns { line });
            }
            width = row.cells.len().max(width);
            rows.push(row);
            if !is_within_limits(width, rows.len()) {
                return Err(TooLargeToEdit::Cells);
            }
        }
        Ok(Self {
            rows,
            rules,
            patroller_letter: patroller_letter_of(&symbols, rules),
            encoding,
            has_final_newline: symbols.last().is_none_or(|&last| last == LF),
        })
    }

    /// The file's symbols in order, with its blanks and line ends.
    pub fn symbols(&self) -> impl Iterator<Item = Symbol> {
        self.rows.iter().enumerate().flat_map(|(y, row)| {
            let ending: &[Symbol] = if y + 1 == self.rows.len() && !self.has_final_newline {
                &[]
            } else if row.ends_in_crlf {
                &[CR, LF]
            } else {
                &[LF]
            };
            row.cells.iter().chain(&row.blanks).chain(ending).copied()
        })
    }

    pub fn to_bytes(&self) -> Vec<u8> {
        self.encoding.encode(self.symbols())
    }

    /// A row that ends as most of the others do.
    pub fn new_row(&self, cells: Vec<Symbol>) -> Row {
        let crlf_rows = self.rows.iter().filter(|row| row.ends_in_crlf).count();
        Row {
            cells,
            blanks: Vec::new(),
            ends_in_crlf: 2 * crlf_rows > self.rows.len(),
        }
    }

    /// Makes a change, and returns its opposite.
    pub fn apply(&mut self, change: Change) -> Change {
        match change {
            Change::Cells(mut cells) => {
                // The list becomes its own opposite, as it can be millions of cells long.
                for (cell, symbol) in &mut cells {
                    mem::swap(
                        &mut self.rows[cell.y as usize].cells[cell.x as usize],
                        symbol,
                    );
                }
                cells.reverse();
                Change::Cells(cells)
            }
            Change::Columns { y, old, new } => Change::Columns {
                y,
                old: old.start..old.start + new.len(),
                new: self.rows[y].cells.splice(old, new).collect(),
            },
            Change::Rows { old, new } => Change::Rows {
                old: old.start..old.start + new.len(),
                new: self.rows.splice(old, new).collect(),
            },
            Change::Whole(sheet) => Change::Whole(Box::new(mem::replace(self, *sheet))),
            Change::Rules(rules) => Change::Rules(Box::new(mem::replace(&mut self.rules, *rules))),
        }
    }
}

/// The letter of a file's first patroller, or else the first that its rules name for one.
fn patroller_letter_of(symbols: &[Symbol], rules: Rules) -> char {
    for symbol in symbols {
        if rules.tile(symbol.letter()) == Some(Tile::Patroller) {
            return symbol.letter();
        }
    }
    let first_named = rules.enemy_letters.to_string().chars().next();
    first_named.unwrap_or(Tile::Patroller.letter())
}
