//! Bytes to rows of characters.

use std::borrow::Cow;

use encoding_rs::{Encoding, UTF_8, UTF_16BE, UTF_16LE};

/// Reads UTF-8, or UTF-16 when a BOM says so. Bytes that are neither become U+FFFD.
pub fn decode(bytes: &[u8]) -> Cow<'_, str> {
    // `Encoding::decode` does all this, but links the tables of every encoding that there is. Those
    // would be a fifth of the site.
    let (encoding, bom_length) = Encoding::for_bom(bytes).unwrap_or((UTF_8, 0));
    let rest = &bytes[bom_length..];
    if encoding == UTF_16LE {
        decode_utf16(rest, u16::from_le_bytes).into()
    } else if encoding == UTF_16BE {
        decode_utf16(rest, u16::from_be_bytes).into()
    } else {
        // The strict reading is several times quicker than the lossy one.
        str::from_utf8(rest).map_or_else(|_| String::from_utf8_lossy(rest), Cow::Borrowed)
    }
}

fn decode_utf16(bytes: &[u8], unit_of: impl Fn([u8; 2]) -> u16) -> String {
    let (pairs, odd_byte) = bytes.as_chunks();
    let mut text = String::with_capacity(pairs.len());
    for character in char::decode_utf16(pairs.iter().copied().map(unit_of)) {
        text.push(character.unwrap_or(char::REPLACEMENT_CHARACTER));
    }
    if !odd_byte.is_empty() {
        text.push(char::REPLACEMENT_CHARACTER);
    }
    text
}

/// The lines of a map, without their endings and trailing blanks.
pub fn rows(text: &str) -> impl Iterator<Item = &str> {
    // `str::lines` gives the same rows, but scans long ones several times slower.
    let mut rest = text;
    std::iter::from_fn(move || {
        let row = match memchr::memchr(b'\n', rest.as_bytes()) {
            Some(end) => {
                let row = &rest[..end];
                rest = &rest[end + 1..];
                row.strip_suffix('\r').unwrap_or(row)
            }
            None if rest.is_empty() => return None,
            None => std::mem::take(&mut rest),
        };
        Some(row.trim_end_matches([' ', '\t']))
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn decoding_agrees_with_the_encoding_standard() {
        let boms: [&[u8]; 4] = [b"", b"\xef\xbb\xbf", b"\xff\xfe", b"\xfe\xff"];
        let pieces: [&[u8]; 7] = [
            b"",
            b"1\0",
            b"\xc3\xa9",
            b"\xe2\x82",
            b"\xd8\xd8",
            b"\xdc\xdc",
            b"\xff1",
        ];
        for bom in boms {
            for first in pieces {
                for second in pieces {
                    for end in [&b""[..], b"1\0P"] {
                        let bytes = [bom, first, second, end].concat();
                        assert_eq!(decode(&bytes), UTF_8.decode(&bytes).0, "{bytes:x?}");
                    }
                }
            }
        }
    }
}
