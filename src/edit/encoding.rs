//! A file's bytes to symbols and back, with nothing lost. `map::decode` reads the same characters,
//! but forgets the bytes that are no character.

const BOM: char = '\u{feff}';

/// What stands in one column of a file.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Symbol {
    Letter(char),
    /// The first `length` of these bytes, which are no character in the file's encoding.
    Garbled {
        bytes: [u8; 3],
        length: u8,
    },
}

impl Symbol {
    fn garbled(found: &[u8]) -> Self {
        let mut bytes = [0; 3];
        bytes[..found.len()].copy_from_slice(found);
        Self::Garbled {
            bytes,
            length: found.len() as u8,
        }
    }

    /// The character that a reader of the map sees.
    pub fn letter(self) -> char {
        match self {
            Self::Letter(letter) => letter,
            Self::Garbled { .. } => char::REPLACEMENT_CHARACTER,
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Encoding {
    Utf8,
    Utf8WithBom,
    Utf16Little,
    Utf16Big,
}

impl Encoding {
    /// The encoding that a file's BOM names, and the bytes after that BOM.
    pub fn of(file: &[u8]) -> (Self, &[u8]) {
        match encoding_rs::Encoding::for_bom(file) {
            None => (Self::Utf8, file),
            Some((named, length)) if named == encoding_rs::UTF_16LE => {
                (Self::Utf16Little, &file[length..])
            }
            Some((named, length)) if named == encoding_rs::UTF_16BE => {
                (Self::Utf16Big, &file[length..])
            }
            Some((_, length)) => (Self::Utf8WithBom, &file[length..]),
        }
    }

    /// Reads the bytes that follow the BOM.
    pub fn decode(self, bytes: &[u8]) -> Vec<Symbol> {
        match self {
            Self::Utf8 | Self::Utf8WithBom => decode_utf8(bytes),
            Self::Utf16Little => decode_utf16(bytes, u16::from_le_bytes, u16::to_le_bytes),
            Self::Utf16Big => decode_utf16(bytes, u16::from_be_bytes, u16::to_be_bytes),
        }
    }

    /// Writes a whole file, with its BOM.
    pub fn encode(self, symbols: impl Iterator<Item = Symbol>) -> Vec<u8> {
        let mut file = Vec::new();
        if self != Self::Utf8 {
            self.write(BOM, &mut file);
        }
        for symbol in symbols {
            // Half a unit of UTF-16 can only end a file. Anywhere else it would shift all the rest.
            if matches!(self, Self::Utf16Little | Self::Utf16Big) && file.len() % 2 == 1 {
                file.pop();
                self.write(char::REPLACEMENT_CHARACTER, &mut file);
            }
            match symbol {
                Symbol::Letter(letter) => self.write(letter, &mut file),
                Symbol::Garbled { bytes, length } => file.extend(&bytes[..length.into()]),
            }
        }
        file
    }

    fn write(self, letter: char, file: &mut Vec<u8>) {
        let to_bytes = match self {
            Self::Utf8 | Self::Utf8WithBom => {
                file.extend(letter.encode_utf8(&mut [0; 4]).bytes());
                return;
            }
            Self::Utf16Little => u16::to_le_bytes,
            Self::Utf16Big => u16::to_be_bytes,
        };
        for &mut unit in letter.encode_utf16(&mut [0; 2]) {
            file.extend(to_bytes(unit));
        }
    }
}

fn decode_utf8(bytes: &[u8]) -> Vec<Symbol> {
    let mut symbols = Vec::with_capacity(bytes.len());
    for chunk in bytes.utf8_chunks() {
        symbols.extend(chunk.valid().chars().map(Symbol::Letter));
        if !chunk.invalid().is_empty() {
            symbols.push(Symbol::garbled(chunk.invalid()));
        }
    }
    symbols
}

fn decode_utf16(
    bytes: &[u8],
    to_unit: fn([u8; 2]) -> u16,
    to_bytes: fn(u16) -> [u8; 2],
) -> Vec<Symbol> {
    let (pairs, odd_byte) = bytes.as_chunks::<2>();
    let mut symbols = Vec::with_capacity(pairs.len());
    for decoded in char::decode_utf16(pairs.iter().copied().map(to_unit)) {
        symbols.push(match decoded {
            Ok(letter) => Symbol::Letter(letter),
            Err(error) => Symbol::garbled(&to_bytes(error.unpaired_surrogate())),
        });
    }
    if !odd_byte.is_empty() {
        symbols.push(Symbol::garbled(odd_byte));
    }
    symbols
}
