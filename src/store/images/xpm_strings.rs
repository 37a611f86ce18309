//! The quoted strings of an XPM. MiniLibX reads nothing else, so real files have every kind of
//! header, line ending and punctuation round them.

use std::io::{self, BufRead, Bytes};

use crate::map::Place;

pub(super) struct XpmStrings<R> {
    bytes: Bytes<R>,
    /// The byte that was read last.
    last: u8,
    /// The place of the next byte.
    pub place: Place,
    /// The string that was found last, without its quotes.
    pub string: Vec<u8>,
    /// The place of that string's first byte.
    pub start: Place,
}

impl<R: BufRead> XpmStrings<R> {
    pub fn new(source: R) -> Self {
        let place = Place { line: 1, column: 1 };
        Self {
            bytes: source.bytes(),
            last: 0,
            place,
            string: Vec::new(),
            start: place,
        }
    }

    /// Moves on to the next string that is not in a comment, and says whether there is one.
    pub fn advance(&mut self) -> io::Result<bool> {
        let mut is_after_slash = false;
        while let Some(byte) = self.next_byte()? {
            match byte {
                b'"' => return self.read_string(),
                b'*' if is_after_slash => self.skip_block_comment()?,
                b'/' if is_after_slash => self.skip_line()?,
                _ => {}
            }
            is_after_slash = byte == b'/' && !is_after_slash;
        }
        Ok(false)
    }

    /// Reads up to the closing quote. As in MiniLibX, a backslash is a letter like any other.
    fn read_string(&mut self) -> io::Result<bool> {
        self.start = self.place;
        self.string.clear();
        while let Some(byte) = self.next_byte()? {
            if byte == b'"' {
                return Ok(true);
            }
            self.string.push(byte);
        }
        Ok(false)
    }

    fn skip_block_comment(&mut self) -> io::Result<()> {
        let mut is_after_star = false;
        while let Some(byte) = self.next_byte()? {
            if is_after_star && byte == b'/' {
                break;
            }
            is_after_star = byte == b'*';
        }
        Ok(())
    }

    fn skip_line(&mut self) -> io::Result<()> {
        while !matches!(self.next_byte()?, None | Some(b'\n' | b'\r')) {}
        Ok(())
    }

    #[inline]
    fn next_byte(&mut self) -> io::Result<Option<u8>> {
        let Some(byte) = self.bytes.next().transpose()? else {
            return Ok(None);
        };
        match byte {
            b'\n' if self.last == b'\r' => {}
            b'\n' | b'\r' => {
                self.place.line += 1;
                self.place.column = 1;
            }
            _ => self.place.column += 1,
        }
        self.last = byte;
        Ok(Some(byte))
    }
}
