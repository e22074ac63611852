//! Parses an `.aff` file. It is cut up as bytes, since flags and comments need not be text in the
//! file's own encoding.

use std::borrow::Cow;
use std::io::ErrorKind;
use std::path::Path;

use encoding_rs::{UTF_8, WINDOWS_1252};
use rustc_hash::{FxHashMap, FxHashSet};

use super::affix::{Affix, Class, Marks, Side, condition};
use super::conversion::Conversion;
use super::flags::{Flag, FlagSyntax, Flags, Notation, number};
use crate::decode::ascii_compatible;
use crate::input::read_file;
use crate::lines::HEAD_BYTES;
use crate::printable::excerpt;
use crate::{Encoding, ListError, ListFault, Note};

/// All that an `.aff` file says about which words there are, compounds aside.
#[derive(Debug)]
pub(crate) struct AffixFile {
    pub encoding: Encoding,
    /// Whether the file, a byte-order mark or an option named the encoding.
    pub(super) names_encoding: bool,
    pub(super) is_absent: bool,
    pub(super) syntax: FlagSyntax,
    pub(super) prefixes: Classes,
    pub(super) suffixes: Classes,
    /// Whether a word takes two prefixes and one suffix, and not the reverse.
    pub(super) has_complex_prefixes: bool,
    /// Whether a rule may strip a whole stem.
    pub(super) strips_fully: bool,
    pub(super) conversion: Conversion,
    pub(super) notes: Vec<Note>,
    special: SpecialFlags,
    ignored: FxHashSet<char>,
}

pub(super) type Classes = FxHashMap<Flag, Class>;

#[derive(Debug, Default)]
struct SpecialFlags {
    needs_affix: Option<Flag>,
    only_in_compound: Option<Flag>,
    circumfix: Option<Flag>,
    forbidden: Option<Flag>,
    /// `WARN`, under `FORBIDWARN`.
    forbidden_as_rare: Option<Flag>,
    not_suggested: Option<Flag>,
}

/// The fields of each line that has any.
type Lines<'b> = Vec<Vec<&'b [u8]>>;

impl AffixFile {
    /// Reads the `.aff` beside `path`, if that is a `.dic` and has one.
    pub(crate) fn beside(path: &Path, named: Option<Encoding>) -> Result<Option<Self>, ListError> {
        let path = match path.extension().and_then(|extension| extension.to_str()) {
            Some("dic") => path.with_extension("aff"),
            Some("DIC") => path.with_extension("AFF"),
            _ => return Ok(None),
        };
        match read_file(&path).and_then(|bytes| Self::parse(&bytes, named)) {
            Ok(affixes) => Ok(Some(affixes)),
            Err(ListFault::Io(error)) if error.kind() == ErrorKind::NotFound => Ok(None),
            Err(fault) => Err(ListError::new(Some(&path), fault)),
        }
    }

    /// What to go by for stems in UTF-8 that have no `.aff`.
    pub(crate) fn absent() -> Self {
        Self {
            encoding: Encoding(UTF_8),
            names_encoding: true,
            is_absent: true,
            syntax: FlagSyntax::default(),
            prefixes: Classes::default(),
            suffixes: Classes::default(),
            has_complex_prefixes: false,
            strips_fully: false,
            conversion: Conversion::default(),
            notes: Vec::new(),
            special: SpecialFlags::default(),
            ignored: FxHashSet::default(),
        }
    }

    /// A byte-order mark overrules the `named` encoding, and that overrules `SET`.
    pub(crate) fn parse(bytes: &[u8], named: Option<Encoding>) -> Result<Self, ListFault> {
        let (bytes, named) = ascii_compatible(bytes, named)?;
        let fields = |line| Vec::from_iter(split_fields(line).take(5));
        let lines = bytes.split(|byte| b"\n\r".contains(byte)).map(fields);
        let lines: Lines<'_> = lines.filter(|fields| !fields.is_empty()).collect();
        let value = |name| with_name(&lines, name).find_map(|values| values.first().copied());
        let has = |name| with_name(&lines, name).next().is_some();

        let named = match (named, value("SET")) {
            (None, Some(label)) => Some(encoding_of(&String::from_utf8_lossy(label))?),
            _ => named,
        };
        let mut file = Self {
            // The WHATWG standard reads ISO8859-1 as this superset of it.
            encoding: named.unwrap_or(Encoding(WINDOWS_1252)),
            names_encoding: named.is_some(),
            is_absent: false,
            has_complex_prefixes: has("COMPLEXPREFIXES"),
            strips_fully: has("FULLSTRIP"),
            ..Self::absent()
        };
        file.syntax.notation = match value("FLAG") {
            Some(b"long") => Notation::TwoBytes,
            Some(b"num") => Notation::Numbers,
            Some(b"UTF-8") => Notation::Utf8,
            _ => Notation::OneByte,
        };
        // The first line of a table is only its size.
        let table = |name| with_name(&lines, name).skip(1);
        file.syntax.aliases = (table("AF"))
            .map(|values| {
                file.syntax
                    .literal(values.first().copied().unwrap_or_default())
            })
            .collect();
        let flag = |name| value(name).and_then(|text| file.syntax.one(text));
        file.special = SpecialFlags {
            needs_affix: flag("NEEDAFFIX").or(flag("PSEUDOROOT")),
            only_in_compound: flag("ONLYINCOMPOUND"),
            circumfix: flag("CIRCUMFIX"),
            forbidden: flag("FORBIDDENWORD"),
            forbidden_as_rare: flag("WARN").filter(|_| has("FORBIDWARN")),
            not_suggested: flag("NOSUGGEST"),
        };
        let ignored = value("IGNORE").and_then(|text| file.decode(text));
        file.ignored = ignored.unwrap_or_default().chars().collect();
        for values in table("OCONV") {
            if let [from, to, ..] = values
                && let Some((from, to)) = file.decode(from).zip(file.decode(to))
            {
                file.conversion.add(&from, &to);
            }
        }
        let compounding = ["COMPOUNDFLAG", "COMPOUNDBEGIN", "COMPOUNDRULE"];
        if compounding.into_iter().any(has) {
            file.notes.push(Note::NoCompounds);
        }
        file.read_rules(&lines);
        Ok(file)
    }

    /// Each class opens with a line such as `SFX A Y 2`, which says how many rules follow.
    fn read_rules(&mut self, lines: &Lines<'_>) {
        let (mut class, mut rules_left, mut crosses) = (None, 0, false);
        let mut malformed = Vec::new();
        for fields in lines {
            let side = match fields[0] {
                b"PFX" => Side::Prefix,
                b"SFX" => Side::Suffix,
                _ => continue,
            };
            let flag = fields.get(1).and_then(|text| self.syntax.one(text));
            let is_in_class = class == Some((side, flag));
            if let [_, _, cross @ [b'Y' | b'N', ..], count, ..] = fields[..]
                && let Some(count) = number(count).filter(|_| rules_left == 0 || !is_in_class)
            {
                (class, rules_left, crosses) = (Some((side, flag)), count, cross[0] == b'Y');
                continue;
            }
            rules_left = rules_left.saturating_sub(1);
            let rule = flag.and_then(|flag| self.rule(side, flag, crosses, &fields[2..]));
            let classes = match side {
                Side::Prefix => &mut self.prefixes,
                Side::Suffix => &mut self.suffixes,
            };
            match rule.filter(|_| is_in_class) {
                Some(rule) => classes.entry(rule.flag).or_default().push(rule),
                None => malformed.push(fields),
            }
        }
        self.notes
            .extend(malformed.first().map(|first| Note::BadAffixRules {
                count: malformed.len() as u64,
                example: excerpt(&self.encoding.0.decode(&first.join(&b' ')).0),
            }));
    }

    /// Parses what follows a rule's flag: `y ies/AB [^aeiou]y`.
    fn rule(&self, side: Side, flag: Flag, crosses: bool, fields: &[&[u8]]) -> Option<Affix> {
        let [strip, affix, rest @ ..] = fields else {
            return None;
        };
        let mut parts = affix.splitn(2, |&byte| byte == b'/');
        let text = |field| self.decode(if field == b"0" { b"" } else { field });
        let add = self.without_ignored(text(parts.next()?)?);
        let continuation = self.syntax.after_slash(parts.next().unwrap_or_default())?;
        Some(Affix {
            flag,
            side,
            crosses,
            strip: text(strip)?.into(),
            add: add.into(),
            condition: match rest.first() {
                None | Some(&b".") => Box::default(),
                Some(text) => condition(&self.decode(text)?, side),
            },
            marks: self.marks(&continuation),
            continuation,
        })
    }

    pub(super) fn marks(&self, flags: &Flags) -> Marks {
        let has = |flag: Option<Flag>| flag.is_some_and(|flag| flags.contains(flag));
        let special = &self.special;
        Marks {
            needs_affix: has(special.needs_affix),
            only_in_compound: has(special.only_in_compound),
            is_circumfix: has(special.circumfix),
            is_forbidden: has(special.forbidden) || has(special.forbidden_as_rare),
            is_not_suggested: has(special.not_suggested),
        }
    }

    pub(super) fn decode<'b>(&self, bytes: &'b [u8]) -> Option<Cow<'b, str>> {
        let is_short = bytes.len() <= HEAD_BYTES;
        is_short
            .then(|| (self.encoding.0).decode_without_bom_handling_and_without_replacement(bytes))?
    }

    pub(super) fn without_ignored<'t>(&self, text: Cow<'t, str>) -> Cow<'t, str> {
        let is_ignored = |c| self.ignored.contains(&c);
        match text.contains(is_ignored) {
            true => text.replace(is_ignored, "").into(),
            false => text,
        }
    }

    /// Whether some rule marks its forms `NOSUGGEST`, whatever their stem.
    pub(super) fn has_unsuggested_rule(&self) -> bool {
        let classes = self.prefixes.values().chain(self.suffixes.values());
        (classes.flat_map(Class::rules)).any(|rule| rule.marks.is_not_suggested)
    }

    /// Drops the rules that change a word, so that the only form of a stem is itself.
    pub(super) fn keep_stems(&mut self) {
        let classes = self.prefixes.values_mut().chain(self.suffixes.values_mut());
        classes.for_each(|class| class.retain(|rule| rule.strip == rule.add));
    }
}

pub(super) fn split_fields(line: &[u8]) -> impl Iterator<Item = &[u8]> {
    let fields = line.split(|byte| b" \t".contains(byte));
    fields.filter(|field| !field.is_empty())
}

/// The other fields of the lines that open with `name`.
fn with_name<'l, 'b>(lines: &'l Lines<'b>, name: &str) -> impl Iterator<Item = &'l [&'b [u8]]> {
    let named = lines
        .iter()
        .filter(move |fields| fields[0] == name.as_bytes());
    named.map(|fields| &fields[1..])
}

fn encoding_of(label: &str) -> Result<Encoding, ListFault> {
    let standard = match label {
        "TIS620-2533" => "tis-620",
        _ => label.trim_start_matches("microsoft-"),
    };
    standard.parse().map_err(|_| ListFault::UnknownSet {
        label: excerpt(label),
    })
}
