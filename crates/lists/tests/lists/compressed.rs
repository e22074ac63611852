use word_ladder_lists::{ListFault, ListReader};

use crate::words;

/// `cold` and `cord`, a line each.
const GZIP: &[u8] = b"\
    \x1f\x8b\x08\x00\x00\x00\x00\x00\x02\x03\x4b\xce\xcf\x49\xe1\x4a\xce\x2f\x4a\xe1\x02\x00\x5f\
    \x76\x40\x08\x0a\x00\x00\x00";
const XZ: &[u8] = b"\
    \xfd\x37\x7a\x58\x5a\x00\x00\x04\xe6\xd6\xb4\x46\x02\x00\x21\x01\x16\x00\x00\x00\x74\x2f\xe5\
    \xa3\x01\x00\x09\x63\x6f\x6c\x64\x0a\x63\x6f\x72\x64\x0a\x00\x00\x00\x30\xb2\x68\x12\xb6\x1c\
    \xa6\xb5\x00\x01\x22\x0a\x15\x1a\xe1\x67\x1f\xb6\xf3\x7d\x01\x00\x00\x00\x00\x04\x59\x5a";

#[test]
fn only_zeros_may_follow_gzip() {
    let read = |tail: &[u8]| ListReader::new().read(&[GZIP, tail].concat()[..]);
    assert_eq!(words(&read(&[0; 500]).unwrap()), "cold cord");
    assert!(read(b"\0\0card\n").is_err());
}

#[test]
fn a_compressed_list_is_read_whole_or_not_at_all() {
    for bytes in [GZIP, XZ] {
        let read = |bytes: &[u8]| ListReader::new().read(bytes);
        assert_eq!(words(&read(bytes).unwrap()), "cold cord");
        assert_eq!(words(&read(&bytes.repeat(2)).unwrap()), "cold cord");
        for cut in 6..bytes.len() {
            let error = read(&bytes[..cut]).unwrap_err();
            assert!(
                matches!(error.fault(), ListFault::BrokenArchive { .. }),
                "{error}"
            );
        }
    }
}
