use std::io::{self, Read};

use word_ladder_lists::{PairFault, PairLine, PairReader};

use crate::utf16;

fn outline(input: impl Read) -> String {
    let describe = |line: io::Result<PairLine>| match line.unwrap() {
        PairLine::Pair { line, start, end } => format!("{line}:{start}>{end}"),
        PairLine::Heading { line, .. } => format!("{line}:heading"),
        PairLine::Bad { line, .. } => format!("{line}:bad"),
    };
    PairReader::new(input)
        .map(describe)
        .collect::<Vec<_>>()
        .join(" ")
}

/// Gives one byte a read, as a slow pipe may.
struct Trickle<'b>(&'b [u8]);

impl Read for Trickle<'_> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        (&mut self.0).take(1).read(buffer)
    }
}

/// Stands for a feeder that waits for its answer before it sends more.
struct Waiting;

impl Read for Waiting {
    fn read(&mut self, _: &mut [u8]) -> io::Result<usize> {
        Err(io::Error::other("read too far"))
    }
}

#[test]
fn ordinary_files_give_their_pairs_however_they_arrive() {
    for (text, expected) in [
        ("a b\nc\td\ne,f\ng ; h", "1:a>b 2:c>d 3:e>f 4:g>h"),
        ("a b\r\n\r\nc d\re f\n\ng h\r", "1:a>b 3:c>d 4:e>f 6:g>h"),
        ("# mine\n\"é\", \"b\",\"\" # easy\n,,\n", "2:é>b"),
        (
            "Pairs for May\nStart word;End word\na;b\n",
            "1:heading 2:heading 3:a>b",
        ),
        (
            "sep=,\nMay pairs,\nword1,word2\na,b\n",
            "1:heading 2:heading 3:heading 4:a>b",
        ),
        (
            "Cold Warm\nfrom to\nNot a title\n",
            "1:Cold>Warm 2:from>to 3:bad",
        ),
        ("end,start\nb,a\n", "1:heading 2:a>b"),
        (
            "id,from,to\n#f0,a,b # c, d\n# 2,e,f\n#x\n",
            "1:heading 2:a>b",
        ),
        ("#a,b\nc,d\n", "2:c>d"),
        (
            "\tfrom\tnote\tto\n1\ta\t\tb\n2\tc\tso, so\td\n3\te\tf\n",
            "1:heading 2:a>b 3:c>d 4:bad",
        ),
        (
            "Pairs from May to June\nfrom to\nNew York Rome\n",
            "1:heading 2:heading 3:bad",
        ),
        ("Cold,Warm,4\n\n\n\n\nCold Warm Hot\n", "1:bad 6:bad"),
        (
            "start,end,note\na,b,\"see\n\nc,d\n\"\"too\"\"\"\ne,f,\n",
            "1:heading 2:a>b 6:e>f",
        ),
        ("a,b,\"see\nc,d\n\"\ne,f\n", "1:bad 4:e>f"),
        ("from,to,note\na,b,\"see\nc,d\n", "1:heading 2:bad 3:c>d"),
        ("\"a,b\nc,d\ne,f\"\n", "1:bad 2:c>d 3:e>f\""),
        ("\"a,b\",c\n\"d\" \"e\"\n", "1:a,b>c 2:d>e"),
        (
            "#,start,end\n1,a,b\n#2,c,d\n# e,f\n",
            "1:heading 2:a>b 3:c>d",
        ),
        (
            "# from,to,note\nstart;end\na;b\n",
            "1:heading 2:heading 3:a>b",
        ),
        ("sep=|\nstart|end\na|b\n", "1:heading 2:heading 3:a>b"),
        ("sep=:\na:b\n", "1:heading 2:a>b"),
        ("cold\ncold warm hot\n1 2\n", "1:bad 2:bad 3:1>2"),
    ] {
        let marked = format!("\u{feff}{text}");
        for bytes in [text.as_bytes(), marked.as_bytes(), &utf16(&marked)] {
            assert_eq!(outline(bytes), expected);
            assert_eq!(outline(Trickle(bytes)), expected);
        }
    }
}

#[test]
fn a_bad_line_spoils_only_itself() {
    let input = io::repeat(b'a')
        .take(1 << 20)
        .chain(&b"\nn\xe9e b\nc d\n"[..]);
    let lines: Vec<PairLine> = PairReader::new(input).map(Result::unwrap).collect();
    assert!(matches!(
        lines[..],
        [
            PairLine::Bad {
                line: 1,
                fault: PairFault::TooLong
            },
            PairLine::Bad {
                line: 2,
                fault: PairFault::NotUtf8
            },
            PairLine::Pair { line: 3, .. },
        ]
    ));
}

#[test]
fn a_finished_line_is_given_without_waiting_for_more() {
    for sent in ["a b\nc d\n", "a b\rc d\r", "a b\nc d\r\n# more\n\ne"] {
        let mut pairs = PairReader::new(sent.as_bytes().chain(Waiting));
        assert!(pairs.next().unwrap().is_ok());
        assert!(pairs.has_buffered(), "{sent:?}");
        assert!(pairs.next().unwrap().is_ok());
        assert!(!pairs.has_buffered(), "{sent:?}");
        assert!(pairs.next().unwrap().is_err());
        assert!(pairs.next().is_none());
    }
}
