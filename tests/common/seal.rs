//! Codes made by the steps in `docs/sharing.md`, with no check of what goes into them.

pub fn seal(contents: &[u8]) -> String {
    seal_deflated(&miniz_oxide::deflate::compress_to_vec(contents, 6))
}

pub fn seal_deflated(deflated: &[u8]) -> String {
    let length = deflated.len() as u16;
    let mut bytes = [&length.to_be_bytes(), &(!length).to_be_bytes(), deflated].concat();
    let crc = crc::Crc::<u32>::new(&crc::CRC_32_ISO_HDLC);
    bytes.extend(crc.checksum(&bytes).to_be_bytes());
    let body = data_encoding::BASE32_NOPAD.encode(&bytes);
    format!("solong1{}", body.to_lowercase())
}
