use word_ladder_lists::{Format, ListReader};

use crate::{notes, read, read_with, utf16, words};

/// A name, a file, and how many of its entries are skipped.
type Case = (&'static str, &'static str, u64);

/// Each holds card, cold and cord, equally common.
#[rustfmt::skip]
pub(crate) const PLAIN: &[Case] = &[
    ("clean", "cold\ncord\ncard\n", 0),
    ("Windows", "\u{feff}COLD\r\nCORD\r\nCARD", 0),
    ("old Mac", "cold\rcord\rcard\r", 0),
    ("joined files", "cold\n\u{feff}cord\r\ncard\ncold\n", 0),
    ("comments", "# mine\n\n  cold  # brr\n\tcord\u{a0}\ncard\n", 0),
    ("title", "Club words, 3rd edition\ncold\ncord\ncard\n", 1),
    ("bracketed title", "[Weather]\ncold\ncord\ncard\n", 1),
    ("phrases", "cold\ncold war\ncord\ncard\ncard's\n", 2),
    ("one-column export", "\"cold\",\n\"cord\",\n\"card\",\n,\n", 0),
    ("one line", "cold, cord; card\n", 0),
    ("one line of tabs", "cold\tcord\tcard", 0),
    ("JSON", " [\n\"cold\", \"c\\u006frd\", \" card\", \"c-d\"]\n", 1),
    ("Hunspell", "3\n\tcomment\ncold/RT\ncord po:noun\ncard/S\tpo:noun\n", 0),
    ("definitions", "Glossary\nCOLD not warm (adj.)\ncord: thin rope, string\ncard\ncard - stiff paper\n", 1),
    ("tabbed", "My words (new).\nword\tmeaning\ncold\tnot warm\ncord\trope\ncard\tpaper\ncold war\tfeud\n", 2),
    ("quoted definitions", "cold,\"brr, icy\"\n\"cord\",\"rope, thin\"\ncard,\"ace, say\"\n\"hot air\",\"talk, idle\"\n", 1),
    ("numbered", "1. cold\n2) cord\n3 card\n4 hot air\n", 1),
    ("TypeScript", "// ['no', 'list']\nimport { a } from \"b\";\nexport const W: readonly string[] = [\"cold\", \"cord\", \"card\"];\nf(W[\"x\"]);\n", 0),
    ("Python", "\"\"\"It's (\"a\", \"b\").\"\"\"\n__all__ = ['W']\nW = {\n  'cold',  # brr\n  u'cord', 'card',\n  'card\\'s',\n}\n", 1),
    ("Rust", "pub static W: &'static [&'static str] = &[\n\"cold\",\n\"cord\",\n\"card\",\n];\n", 0),
    ("Java", "package a;\nclass W {\n  String[] W = {\n\"cold\",\n\"cord\", \"card\"\n};\n  int size() { return W.length; }\n}\n", 0),
    ("an array in a function too", "W = [`cold`, `cord`, `card`]\nfunction f() { const x = ['a', 'b'] }\n", 0),
    ("one string", "var w = \"cold cord card\\ncold cord\".split(/ /)", 0),
    ("a string of many lines", "W = '''\ncold\ncord\ncard\ncold\n'''\npass\n", 0),
    ("part of an array", "'cold', 'cord', 'card'\n", 0),
    ("dashes", "- cold\n- cord\n- card\n", 0),
    ("a set", "export default new Set([/* 3 */ 'cold', 'cord', 'card'])", 0),
    ("a call", "add(\n\"cold\",\n\"cord\",\n\"card\"\n)", 0),
    ("keys", "const options = { a: 1 };\nconst w = {\n  cold: true,\n  'cord': true,\n  card: true\n}\n", 0),
    ("JSON around the array", r#"{"a": 1, "b": {"c": 2}, "d": [], "e": {"words": ["cold", "cord", "card", 5,]}}"#, 1),
    ("JSON definitions", r#"{"cold": "not warm", "cord": {"class": "noun"}, "card": "paper"}"#, 0),
    ("JSON around the keys", r#"{"about": {"year": 1}, "list": {"cold": 1, "cord": 1, "card": 1}}"#, 0),
    ("lines of an array", "'cold',\n'cord',\n'card',\n", 0),
    ("quotes in a definition", "cold = not warm (\"icy\", \"chilly\")\ncord = a rope.\ncard = paper {syn: board}\n", 0),
    ("arrays in a column", "cold\t['k', 'o']\ncord\t['k', 'o']\ncard\t['k', 'a']\n", 0),
    ("named column", "My list\nclass;Word;note\nadj;cold;see #2\nas in #1;cord;\nnoun;card;a b\n", 1),
    ("cells of many lines", "note,word\n\"not\nat\nall\",cold\n\"a \"\"thin\"\"\r\nrope\",cord\n\"x\n\ny\",card\n", 0),
    ("rank, count, word, tag", "1 90 cold adj\n2 80 cord n\n3 70 hot air n\n4 60 card n\n", 1),
    ("marks and sections", "C\n*cold [kold] a. icy\ncord[kord] n. rope\ncard* n. paper\nD\n", 2),
    ("only pronunciations", "cold[kold]\n*cord[kord]\ncard [kard]\n", 0),
    ("Hunspell with a remark", "3 stems\ncold/A\ncord/B\ncard\n", 0),
    ("short definitions", "cord,rope\ncold,not warm (adj.).\ncard,stiff paper.\nhot air,idle talk.\n", 1),
    ("short definitions after spaces", "CORD rope\nCOLD not warm (adj.)\nCARD stiff paper.\n", 0),
    ("a glossary's header", "Entry,Meaning\ncord,rope\ncold,not warm.\ncard,stiff paper.\ncard,an ace (say)\n", 0),
    ("a definition of many lines", "cold,\"not warm.\nward, off.\"\ncord,rope.\ncard,paper.\n", 0),
    ("a quote that never closes", "word,note\ncold,\"icy\ncord,5\" of rope\ncard,ace\n", 0),
    ("records without a known name", r#"[{"name": "cold"}, {"name": "cord"}, {"name": "card"}]"#, 0),
    ("other records beside the list", r#"{"by": [{"name": "ann"}], "list": ["cold", "cord", "card"]}"#, 0),
    ("bars without numbers", "word|tag\ncold|adj\ncord|noun\ncard|noun\n", 0),
    ("colours without numbers", "colour,word\n#00f,cold\n#comment\n# a note, hello\n#Source: me, you\n#a52,cord\n#fff,card\n", 0),
    ("hashtags in a glossary", "cold\tnot warm\n#tag\ta mark\n# a\tremark\ncord\trope\ncard\tpaper\n", 1),
    ("words left out of a plain list", "#cat,dog\ncold # sense 1, 2\n#cot\ncord # 1, 3\ncard\n", 0),
    ("a comment above one line", "#a,b\ncold cord card\n", 0),
    ("a number sign before the word", "label,word\nItem # 1,cold\nItem # 2,cord\nItem # 3,card # last\n", 0),
    ("stray quotes between tabs", "word\tnote\ncold\t\"as in\n\ncord\trope\tmore\n# c\ncard\tof 5\"\ncord\tx\n", 0),
    ("a quoted cell between tabs", "word\tnote\ncold\t\"a\nward\tb\nwarm\"\ncord\trope\ncard\tace\n", 0),
    ("a cell of many lines beside no word", "word,note\ncold,x\n,\"left\nover\nlines\"\ncord,y\ncard,y\n", 1),
    ("a word's cell of many lines", "word,note\ncold,x\n\"left\nover\nlines\",z\ncord,y\ncard,y\n", 1),
    ("a lone cell of many lines", "word,note\ncold,x\ncold,z\n\"left\nover\nlines\"\ncord,y\ncard,y\n", 1),
    ("quotes from running text", "\"the\ncold\ncord\ncard\nend\",\n", 2),
    ("FASTA", ";old\n>a b\nco\nld\n\n>c\ncord \n>d\nc\na\nrd", 0),
    ("FASTA with spaces", "> a\ncold\n> b\ncord\n> c\ncard\n> d\nc*d\n", 1),
    ("numbered FASTA", ">7\ncold\n>8\ncord\n>9\ncard\n", 0),
    ("partly numbered FASTA", ">7\ncold\n>1\ncord\n>x\ncard\n", 0),
    ("FASTA with comments", ">a\n;old\nco\n# mine\nld\n  >b\ncord\n>c\ncard\n", 0),
    ("FASTA with CR", ">a\rco\rld\r>b\rcord\r>c\rcard\r", 0),
    ("a quoted title", "> My words\ncold\ncord\ncard\n", 1),
    ("FASTQ", "@a\ncold\n+\nFFFF\n@b\ncord\n+b\n@FFF\n@c\ncard\n+\n+FFH\n\n", 0),
    ("wrapped FASTQ", "@a\nco\nld\n+\nFF\n@F\n@e\n\n+\n\n@b\ncor\nd\n+\n+FF\nF\n@c\ncard\n+\nFFFH", 1),
    ("a handle", "@me\ncold\ncord\ncard\n", 1),
    ("named cells", "word=cold\tpos=adj\nword=cord\nword=hot air\nword=card\tpos=n\n", 1),
    ("equal numbers", "cold,1\ncord,1\ncard,1\n", 0),
];

/// Each holds cord, cold and card, from the commonest to the rarest.
#[rustfmt::skip]
pub(crate) const COUNTED: &[Case] = &[
    ("tabs", "cold\t20\ncord\t100\ncard\t3\n", 0),
    ("aligned", "  cold    20 adj\n  cord   100 n\n  card     3 n\nhot air 7\n", 1),
    ("colons", "cold: 20\ncord: 100\ncard: 3\n", 0),
    ("header", "word,count,note\ncold,20,x\ncord,1e2,\"a, b\"\ncard,3.5,\n", 0),
    ("title, rank, quotes", "Counts for May;;\n;;\nno;word;n\n1;\"cord\";100\n2;\"cold\";20\n3;\"card\";3\n", 1),
    ("two headers", "Details,Values\nword,count\n,-\ncold,20\ncord,100\ncard,3\ncard,2\n", 2),
    ("unnamed index", "\tword\tn\n0\tcold\t20\n1\tcord\t100\n2\tcard\t3\n", 0),
    ("empty first column", ",cold,20\n,cord,100\n,card,3\n", 0),
    ("spaces after commas", "1, \"cold\", 20\n2, \"cord\", 100\n3, \"card\", 3\n", 0),
    ("counts first", "Frequency,word\n20,cold\n100,cord\n3,card\n", 0),
    ("total", "cold,20\ncord,100\ncard,3\nTotal,123\n,\n", 1),
    ("thousands commas", "cold,999\ncord,\"1,200\"\ncard,3\n", 0),
    ("thousands after a space", "cold 1,100\ncord 1,200,000\ncard 3\n", 0),
    ("decimal commas", "cold;20,5\ncord;1.200\ncard;3,25\n", 0),
    ("thousands points", "cold;999\ncord;1.200\ncard;3\n", 0),
    ("thousands spaces", "cold;999\ncord;1\u{a0}200\ncard;3\n", 0),
    ("negative logarithms", "cold -4.5\ncord -2\ncard -11\n", 0),
    ("missing number", "cold,20\ncord,100\ncard,n/a\n", 0),
    ("first number missing", "word,n\ncard,n/a\ncold,20\ncord,100\n", 0),
    ("thousands points after a tab", "cold\t999\ncord\t1.200\ncard\t3\n", 0),
    ("stray quote", "cold,20\n\",50\ncord,100\ncard,3\n", 1),
    ("two stray quotes", "cold,20\n\"the,50\ncord,100\nend\",9\ncard,3\n", 2),
    ("a cell of two lines", "cold,20,\"sense 1\nward,2\"\ncord,100,\ncard,3,\n", 0),
    ("named count", "word,letters,count\ncold,4,20\ncord,4,100\ncard,5,3 # rare\n", 0),
    ("records", r#"[{"id": 1, "word": "cold", "tags": ["a", "b"], "freq": 20}, {"freq": "100", "word": "cord"}, {"word": "card"}]"#, 0),
    ("JSON Lines", "{\"word\": \"cold\", \"count\": 20}\n{\"word\": \"cord\", \"count\": 100}\n\n{\"word\": \"card\"}\n", 0),
    ("rows in a last cell", "cold,20,\"sizes,2\nward,3\"\ncord,100,\ncard,3,\n", 0),
    ("tuples", "W = [('cold', 20), ('cord', 100), ('card', 3)]", 0),
    ("ranks", "word\tFrequency rank\ncard\t900\ncord\t3\ncold\t17\n", 0),
    ("ranks that count the rows", "rank,word\n#1,cord\n#2,cold\n#3,card\n", 0),
    ("a rank that failed", "rank,word\n1,cord\n#N/A,card\n2,cold\n", 0),
    ("a count beats a rank", "Lemma,Rank,Index,Adjusted frequency\ncold,1,5,20\ncord,2,4,100\ncard,3,9,3\n", 0),
    ("lengths", "Word,Length,Corpus\ncold,4,20\ncord,4,100\ncard,4,3\n", 0),
    ("ranks with ties, then counts", "1 cord 100\n5 cold 20\n5 card 3\n", 0),
    ("spelling before lemma", "lemma,spelling,n\nx,cold,20\ny,cord,100\nz,card,3\n", 0),
    ("a header that opens with #", "#,pos,word,count\n1,adj,cold,20\n2,noun,cord,100\n3,noun,card,3\n", 0),
    ("a header in a comment", "# Mine\n# word rank\ncold 20\ncord 3\ncard 100\n", 0),
    ("a comment with a comma", "# my list, not by rank\ncold,20\ncord,100\ncard,3\n", 0),
    ("a named separator", "sep=:\nword:n\ncold:20\ncord:100\ncard:3\n", 0),
    ("bars", "cold|20\ncord|100\ncard|3\n", 0),
    ("Swiss thousands", "cold;1’234\ncord;1’234’567\ncard;999\n", 0),
    ("Indian thousands", "cold,\"12,34,567\"\ncord,\"1,22,34,567\"\ncard,999\n", 0),
    ("a cell that looks like rows", "word,note,count\ncard,\"Sense,1\npaper,thing\",3\ncord,x,100\ncold,y,20\n", 0),
    ("JSON Lines of arrays", "[\"cold\", 20]\n\n[\"cord\", 100]\n[\"card\", 3]\n", 0),
    ("JSON decimals", r#"{"cold": 1.234, "cord": 2, "card": 1}"#, 0),
    ("colours", "colour,word,count\n#00f,cold,20\n# sorted, more or less, by hue\n#a52,cord,100\n#fff,card,n/a\n", 0),
    ("colours without a header", "#00f;cold;20\n#a52;cord;100\n#fff;card;3\n", 0),
    ("colours under any header", "hex,name,n\n#00f,cold,20\n#a52,cord,100\nnone,card,n/a\n", 0),
    ("colours under a comment", "#hex,word,n\n#made by me\n#00f,cold,20\n#a52,cord,100\n#fff,card,3\n", 0),
    ("hashtags", "#tag\t9\ncold\t20\n#\t9\n#note\n# two\twords\ncord\t100\ncard\t3\n", 2),
    ("hashtags between spaces", "cold 20\n #tag 9\n#my list\n# top ten\ncord 100\ncard 3\n", 1),
    ("ranks in a comment's header", "#token rank\ncold 20\ncord 3\ncard 100\n", 0),
    ("a number sign in a header", "word,x,Total # in count\ncold,5,20\ncord,1,100\ncard,9,3\n", 0),
    ("a number sign in a row", "Track #1,cold,20\nTrack #2,cord,100\nTrack #3,card,3\n", 0),
    ("a comment with commas", "cold,20 # brr, icy\ncord,100 # rope, say\ncard,3\n", 0),
    ("a stray quote before a count", "word\tnote\tn\ncold\t\"icy\t20\ncord\t5\"\t100\ncard\tace\t3\n", 0),
    ("a quoted cell beside a short row", "word\tnote\tn\ncold\t\"a\nb\"\t20\ncord\tx\t100\ncard\tace\t3\ncard\tagain\n", 1),
    ("comments in JSON Lines", "// mine\n# too\n[\"cold\", 20]\n// more\n[\"cord\", 100] // most\n[\"card\", 3]\n// end", 0),
    ("counted k-mers", ">20\ncold\n>100\nco\nrd\n>3\ncard\n", 0),
    ("spaced named cells", "word = cold, f = 2\nword = cord, f = 3\nword = card, f = 1\n", 0),
    ("a keyboard's list", "dictionary=main:en,version=7\n word=card,f=1,flags=\n  bigram=ward,f=9\n  bigram=warm,f=9\n  shortcut=c,f=whitelist\n word=cold,f=2\n word=cord,f=3,originalFreq=0\n", 4),
    ("repeated word", "Cord,1\ncold,20\ncord,100\ncard,3\n", 0),
    ("JSON", r#"{"cold": 20, "cord": 1e2, "card": null}"#, 0),
];

#[test]
fn ordinary_files_give_the_words_of_a_clean_one() {
    for (cases, expected) in [(PLAIN, "card cold cord"), (COUNTED, "cord cold card")] {
        for &(name, text, skipped) in cases {
            let list = read(text);
            assert_eq!(
                (&*words(&list), list.skipped()),
                (expected, skipped),
                "{name}"
            );
        }
    }
}

#[test]
fn line_ends_and_utf16_change_nothing() {
    for &(name, text, _) in PLAIN.iter().chain(COUNTED) {
        let original = read(text);
        let text = text.trim_start_matches('\u{feff}').replace('\n', "\r\n");
        let list = ListReader::new()
            .read(&*utf16(&format!("\u{feff}{text}")))
            .unwrap();
        assert_eq!(
            (words(&list), list.notes()),
            (words(&original), original.notes()),
            "{name}"
        );
    }
}

#[test]
fn a_long_cell_invents_no_word() {
    let cell = "long ".repeat(5000);
    let text = format!("word,note\ncold,\"{cell}\nward,x\"\ncord,rope\ncard,ace\n");
    assert_eq!(words(&read(&text)), "card cold cord");
}

#[test]
fn arrays_in_a_dictionary_are_definitions() {
    let entries = (1..=100).map(|letters| format!(r#""{}": ["x", "y"]"#, "a".repeat(letters)));
    let list = read(&format!("{{{}}}", Vec::from_iter(entries).join(",")));
    assert_eq!(list.dictionary().len(), 100);
    assert!(!list.dictionary().contains("x"));
}

#[test]
fn one_line_of_json_is_a_record_only_if_it_describes_a_word() {
    for (text, expected) in [
        (
            r#"{"word": "cat", "senses": [{"glosses": ["pet"]}]}"#,
            "cat",
        ),
        ("// mine\n{\"lemma\": \"cat\", \"pos\": \"noun\"}\n", "cat"),
        (r#"["cat", 9]"#, "cat"),
        (r#"{"word": "cat", "tags": ["pet", "noun"]} // mine"#, "cat"),
        (r#"{"word": 9, "cat": 9}"#, "cat word"),
        (r#"{"word": "a unit", "cat": "pet"}"#, "cat word"),
        (r#"{"term": "spring", "words": ["cat", "cot"]}"#, "cat cot"),
    ] {
        assert_eq!(words(&read(text)), expected, "{text}");
    }
    let record = r#"{"name": "cat", "tags": ["pet", "animal"]}"#;
    assert_eq!(
        words(&read_with(&ListReader::new().word_column("name"), record)),
        "cat"
    );
    let file = tempfile::NamedTempFile::with_suffix(".jsonl").unwrap();
    for text in [
        record,
        r#"["cat", "noun"]"#,
        r#"{"word": "cat", "form": ["cats"]}"#,
    ] {
        std::fs::write(&file, text).unwrap();
        let list = ListReader::new().read_path(&file).unwrap();
        assert_eq!(words(&list), "cat", "{text}");
    }
}

#[test]
fn a_lone_record_is_told_from_a_list_under_a_title() {
    for (text, expected) in [
        ("> a\nAC GT\nac\n", "acgtac"),
        (">a\nMKV\nLL\n", "mkvll"),
        ("> Pets\ncat\ndog\n", "cat dog"),
        ("> Pets\nCAT\nDOG\n", "cat dog"),
        (">Pets\ncat\ndog\n", "cat dog"),
    ] {
        assert_eq!(words(&read(text)), expected, "{text:?}");
    }
}

#[test]
fn damaged_sequences_are_refused_by_their_record() {
    for (format, text, record) in [
        (Format::Fastq, "@a\nAC\n+\nFF\n@b\nAC\n+\nF", 2),
        (Format::Fastq, "@a\nAC\n+\nFF\n@b\nAC\n", 2),
        (Format::Fastq, "@a\nAC\n+\nFFF\n@b\nAC\n+\nFF", 1),
        (Format::Fasta, ">a\nAC\n>b", 2),
        (Format::Fasta, "\x1bcold\ncord\n", 1),
    ] {
        let error = ListReader::new().format(format).read(text.as_bytes());
        let message = error.unwrap_err().to_string();
        assert!(
            message.starts_with(&format!("record {record} ")),
            "{message}"
        );
    }
}

#[test]
fn a_header_above_colours_between_spaces_is_no_list_of_words() {
    let text = "colour word count\n#ff0000 red 40\n#aa0000 rod 4\n";
    let error = ListReader::new().read(text.as_bytes()).unwrap_err();
    assert!(error.to_string().contains("--format table"), "{error}");
    let table = ListReader::new().format(Format::Table);
    assert_eq!(words(&read_with(&table, text)), "red rod");
}

#[test]
fn a_format_settles_rows_of_words() {
    let text = "word,kind\ncold,adj\ncord,noun\ncard\n";
    let as_format = |format| words(&read_with(&ListReader::new().format(format), text));
    assert_eq!(
        as_format(Format::Words),
        "adj card cold cord kind noun word"
    );
    assert_eq!(as_format(Format::Table), "card cold cord");
    assert_eq!(as_format(Format::Lines), "card");
}

#[test]
fn words_that_parse_as_floats_are_words() {
    assert_eq!(
        words(&read("nan,3\ninf,2\ninfinity,1\n")),
        "nan inf infinity"
    );
}

#[test]
fn each_decision_is_noted() {
    for (text, expected) in [
        (
            "Club words\ncold\ncord\n",
            "skipped 1 entry: 1 of more than one word, such as \"Club words\"",
        ),
        (
            "a,1\nb,4\nB,5\nc,3\nd,2\n",
            "the commonest words are b, c, d",
        ),
        ("word,n\ncold,1\ncord,5\n", "read \"word,n\" as a header"),
        ("cold,1\ncord,1\n", "the same number"),
        ("cold,2\ncord,1\ncard,\n", "1 entry without a number"),
        ("cold;1.200\ncord;3\n", "read \"1.200\" as 1200"),
        ("90 cold\n20 cord\n", "--ranked"),
        ("cold\tchilly\ncord\trope\n", "--format words"),
        ("1\ncold/RT\n", "affixes"),
        ("Word\ncold\n", "if it is a header"),
        ("a\nb\nc\u{2010}d\n", "which holds U+2010"),
        ("a\nb\nc\u{a0}d\n", "which holds U+00A0"),
        ("cold\nCork\n", "in German it would drop every noun"),
        (">a\nACGT\n", "as sequences"),
        (
            "word,n\na,\"x\nb,y\nc,z\"\nd,y\n",
            "on line 2 closes only on line 4",
        ),
    ] {
        let notes = notes(&read(text));
        assert!(notes.contains(expected), "{text:?}: {notes}");
    }
    assert_eq!(notes(&read("COLD\nCORD\n")), "");
}

#[test]
fn a_long_list_reads_alike_on_any_number_of_threads() {
    let mut rng = fastrand::Rng::with_seed(7);
    let mut text = String::from("word,count\n");
    for row in 0..80_000 {
        let word: String = (0..6).map(|_| rng.lowercase()).collect();
        let suffix = if row % 1000 == 999 { "'s" } else { "" };
        text += &format!("{word}{suffix},{}\n", rng.u32(..500));
    }
    let on_threads = |threads| {
        let pool = rayon::ThreadPoolBuilder::new()
            .num_threads(threads)
            .build()
            .unwrap();
        let list = pool.install(|| read(&text));
        (list.skipped(), notes(&list), words(&list))
    };
    let alone = on_threads(1);
    assert_eq!(alone.0, 80);
    assert_eq!(on_threads(8), alone);
}
