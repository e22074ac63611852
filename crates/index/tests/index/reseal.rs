//! Makes a changed file's checksums right again, going by the manual's page on the format.

pub(crate) fn number(bytes: &[u8], at: usize) -> Option<usize> {
    let field = bytes.get(at..)?.first_chunk()?;
    usize::try_from(u64::from_le_bytes(*field)).ok()
}

fn put_checksum(bytes: &mut [u8], at: usize, start: usize, length: usize) -> Option<()> {
    let checksum = crc32fast::hash(bytes.get(start..)?.get(..length)?);
    *bytes.get_mut(at..)?.first_chunk_mut()? = checksum.to_le_bytes();
    Some(())
}

pub(crate) fn reseal(bytes: &mut [u8]) -> Option<()> {
    let table = number(bytes, 24)?;
    for entry in (table..bytes.len()).step_by(32) {
        if let (Some(start), Some(length)) = (number(bytes, entry + 8), number(bytes, entry + 16)) {
            put_checksum(bytes, entry + 24, start, length);
        }
    }
    put_checksum(bytes, 40, table, bytes.len().checked_sub(table)?)?;
    put_checksum(bytes, 20, 0, 20)?;
    put_checksum(bytes, 44, 0, 44)
}
