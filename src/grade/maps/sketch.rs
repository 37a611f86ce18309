//! A map, good or bad, as rows that can be changed and then written with any line ends.

/// How a file's lines end.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(in crate::grade) struct Form {
    pub line_end: &'static str,
    pub has_final_newline: bool,
}

impl Form {
    pub const LF: [Self; 2] = Self::both("\n");
    pub const CRLF: [Self; 2] = Self::both("\r\n");
    pub const USUAL: Self = Self::LF[0];

    /// Every form, from the most usual.
    pub fn all() -> Vec<Self> {
        [Self::LF, Self::CRLF].concat()
    }

    /// These line ends with a final newline, and without one.
    const fn both(line_end: &'static str) -> [Self; 2] {
        [
            Self {
                line_end,
                has_final_newline: true,
            },
            Self {
                line_end,
                has_final_newline: false,
            },
        ]
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(in crate::grade) struct Sketch {
    pub rows: Vec<Vec<char>>,
    pub form: Form,
}

impl Sketch {
    /// Reads rows that have a `/` between them.
    pub fn new(rows: &str, form: Form) -> Self {
        let rows = rows.split('/').map(|row| row.chars().collect()).collect();
        Self { rows, form }
    }

    pub fn text(&self) -> String {
        let rows: Vec<String> = self.rows.iter().map(String::from_iter).collect();
        let mut text = rows.join(self.form.line_end);
        if self.form.has_final_newline {
            text += self.form.line_end;
        }
        text
    }

    pub fn width(&self) -> usize {
        self.rows.iter().map(Vec::len).max().unwrap_or(0)
    }

    pub fn height(&self) -> usize {
        self.rows.len()
    }

    pub fn count(&self, letter: char) -> usize {
        self.rows
            .iter()
            .flatten()
            .filter(|found| **found == letter)
            .count()
    }

    /// A copy, with a change made to it.
    pub fn with(&self, change: impl FnOnce(&mut Self)) -> Self {
        let mut copy = self.clone();
        change(&mut copy);
        copy
    }

    pub fn with_letter(&self, x: usize, y: usize, letter: char) -> Self {
        self.with(|copy| copy.rows[y][x] = letter)
    }

    /// A copy with floor in the place of each `letter`.
    pub fn without(&self, letter: char) -> Self {
        let mut copy = self.clone();
        for cell in copy.rows.iter_mut().flatten() {
            if *cell == letter {
                *cell = '0';
            }
        }
        copy
    }

    /// Each copy that lacks a row, a column, or one of each, which keeps a square square.
    pub fn smaller(&self) -> Vec<Self> {
        let mut copies = Vec::new();
        for y in 0..self.height() {
            copies.push(self.without_row(y));
        }
        for x in 0..self.width() {
            copies.push(self.without_column(x));
        }
        if self.width() == self.height() {
            for both in 0..self.height() {
                copies.push(self.without_row(both).without_column(both));
            }
        }
        copies.dedup();
        copies
    }

    fn without_row(&self, y: usize) -> Self {
        self.with(|copy| _ = copy.rows.remove(y))
    }

    fn without_column(&self, x: usize) -> Self {
        let mut copy = self.clone();
        for row in copy.rows.iter_mut().filter(|row| x < row.len()) {
            row.remove(x);
        }
        copy
    }
}
