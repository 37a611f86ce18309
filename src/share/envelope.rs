//! Bytes to a code and back: the marker, the length, the compression, the checksum and the alphabet.
//!
//! The alphabet is base32's, which has only letters and digits. Chats and Markdown turn base64's
//! signs into italics and dashes, or leave them off the end of a link.

use crc::{CRC_32_ISO_HDLC, Crc};
use data_encoding::BASE32_NOPAD_NOCASE as BASE32;
use miniz_oxide::{
    deflate::{CompressionLevel, compress_to_vec},
    inflate::{TINFLStatus, decompress_to_vec_with_limit},
};

use super::{
    error::ShareError,
    limits::{MAX_CODE_LENGTH, MAX_CONTENTS_BYTES},
};

/// What every code starts with, before the digit of its version.
pub(super) const NAME: &str = "solong";
/// What a code of this version starts with. Base32 has no 1, so this is never inside a code.
pub(super) const MARKER: &str = "solong1";

/// The header is the length of the deflated bytes, and then that length with every bit flipped.
/// So a code that was cut can be told from one whose length was altered.
const HEADER_BYTES: usize = 4;
const CHECKSUM_BYTES: usize = 4;
/// The checksum of zip and PNG.
const CRC_32: Crc<u32> = Crc::<u32>::new(&CRC_32_ISO_HDLC);
/// The fewest characters that hold the header and make whole bytes.
const HEADER_CHARACTERS: usize = 8;

/// The code that holds `contents`.
pub(super) fn seal(contents: &[u8]) -> Result<String, ShareError> {
    if contents.len() > MAX_CONTENTS_BYTES {
        return Err(ShareError::ContentsTooLarge);
    }
    let deflated = compress_to_vec(contents, CompressionLevel::BestCompression as u8);
    code_length(deflated.len())?;
    let length = u16::try_from(deflated.len()).expect("the longest code holds fewer bytes");
    let mut bytes = Vec::new();
    bytes.extend(length.to_be_bytes());
    bytes.extend((!length).to_be_bytes());
    bytes.extend(&deflated);
    bytes.extend(CRC_32.checksum(&bytes).to_be_bytes());
    let body = BASE32.encode(&bytes).to_ascii_lowercase();
    Ok(format!("{MARKER}{body}"))
}

/// The contents of a code, from the ASCII `text` that follows its marker. Whatever follows the code
/// is ignored.
pub(super) fn open(text: &str) -> Result<Vec<u8>, ShareError> {
    let expected = code_length(deflated_length(text)?)?;
    let Some(body) = text.get(..expected - MARKER.len()) else {
        let found = MARKER.len() + text.len();
        return Err(ShareError::Cut { found, expected });
    };
    let bytes = decode(body)?;
    let (checked, checksum) = bytes.split_at(bytes.len() - CHECKSUM_BYTES);
    if checksum != CRC_32.checksum(checked).to_be_bytes() {
        return Err(ShareError::Altered);
    }
    let deflated = &checked[HEADER_BYTES..];
    decompress_to_vec_with_limit(deflated, MAX_CONTENTS_BYTES).map_err(|error| match error.status {
        TINFLStatus::HasMoreOutput => ShareError::ContentsTooLarge,
        _ => ShareError::Malformed("it cannot be unpacked"),
    })
}

/// How many deflated bytes the header at the start of `text` says that there are.
fn deflated_length(text: &str) -> Result<usize, ShareError> {
    let Some(start) = text.get(..HEADER_CHARACTERS) else {
        return Err(ShareError::CutAtStart);
    };
    let header = decode(start)?;
    let length = u16::from_be_bytes([header[0], header[1]]);
    let flipped = u16::from_be_bytes([header[2], header[3]]);
    if flipped != !length {
        return Err(ShareError::Altered);
    }
    Ok(length.into())
}

/// The characters in a code with this many deflated bytes, unless that is over the limit.
fn code_length(deflated_length: usize) -> Result<usize, ShareError> {
    let length = MARKER.len() + BASE32.encode_len(HEADER_BYTES + deflated_length + CHECKSUM_BYTES);
    if length > MAX_CODE_LENGTH {
        return Err(ShareError::CodeTooLong(length));
    }
    Ok(length)
}

fn decode(characters: &str) -> Result<Vec<u8>, ShareError> {
    BASE32
        .decode(characters.as_bytes())
        .map_err(|_| ShareError::Altered)
}
