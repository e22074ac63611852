//! Reads a file's table, and finds and checks its sections.

use std::marker::PhantomData;
use std::ops::Range;
use std::panic::RefUnwindSafe;

use bytemuck::{Pod, bytes_of};
use rayon::prelude::*;
use word_ladder_core::storage::{Array, Column, IndexKind, LayerArrays, Store};
use word_ladder_core::{Error, WordId};

use crate::error::{IndexError, damaged};
use crate::format::{ALIGNMENT, Header, Part, Section, VERSION, is_index};
use crate::rows::Rows;

/// A file whose header and table are sound. Clones share it.
#[derive(Clone)]
pub(crate) struct Sections {
    /// Aligned for every width.
    bytes: Array<u8>,
    table: Array<Section>,
}

impl Sections {
    pub(crate) fn read(bytes: Array<u8>) -> Result<Self, IndexError> {
        let header = header(&bytes)?;
        if (bytes.len() as u64) < header.file_bytes {
            return Err(IndexError::CutShort);
        }
        let table = span(header.table_offset, header.file_bytes)
            .filter(|table| table.end == bytes.len())
            .filter(|table| crc32fast::hash(&bytes[table.clone()]) == header.table_checksum)
            .and_then(|table| view::<Section>(&bytes, table))
            .filter(|table| table.is_sorted_by_key(Section::address));
        let table = table.ok_or(damaged("table"))?;
        Ok(Self { bytes, table })
    }

    /// The arrays of a part, once their checksums have passed. They are checked on this thread alone,
    /// since the pool's may all be waiting for them.
    pub(crate) fn columns(&self, part: Part) -> Result<Vec<Column>, Error> {
        self.check(part)?;
        self.unchecked_columns(part)
    }

    /// The arrays of a part, none of which is read.
    pub(crate) fn unchecked_columns(&self, part: Part) -> Result<Vec<Column>, Error> {
        let column = |section: &Section| self.column(section).ok_or(damaged(section.part_name()));
        self.sections_of(part).iter().map(column).collect()
    }

    pub(crate) fn check(&self, part: Part) -> Result<(), Error> {
        (self.sections_of(part).iter()).try_for_each(|section| self.check_section(section))
    }

    /// Checks every byte: the sections against their checksums, and the padding for zeros.
    pub(crate) fn check_all(&self) -> Result<(), Error> {
        let is_padding = |gap: Option<&[u8]>| gap.is_some_and(|gap| gap.iter().all(|&b| b == 0));
        let mut checked = size_of::<Header>();
        let verdicts = Vec::from_par_iter(self.table.par_iter().map(|s| self.check_section(s)));
        for (section, verdict) in self.table.iter().zip(verdicts) {
            verdict?;
            if !is_padding(self.bytes.get(checked..section.offset as usize)) {
                return Err(damaged("padding"));
            }
            checked = (section.offset + section.bytes) as usize;
        }
        let table_offset = self.bytes.len() - size_of_val(&*self.table);
        let is_whole = is_padding(self.bytes.get(checked..table_offset));
        is_whole.then_some(()).ok_or(damaged("padding"))
    }

    fn sections_of(&self, part: Part) -> &[Section] {
        let rest = &self.table[self.table.partition_point(|s| s.address() < part.address())..];
        &rest[..rest.partition_point(|section| section.address() == part.address())]
    }

    fn check_section(&self, section: &Section) -> Result<(), Error> {
        let is_intact = self.items(section).map(crc32fast::hash) == Some(section.checksum);
        is_intact.then_some(()).ok_or(damaged(section.part_name()))
    }

    fn items<T: Pod>(&self, section: &Section) -> Option<&[T]> {
        bytemuck::try_cast_slice(self.bytes.get(range_of(section)?)?).ok()
    }

    fn column(&self, section: &Section) -> Option<Column> {
        let range = range_of(section)?;
        match section.width {
            1 => view(&self.bytes, range).map(Column::U8),
            4 => view(&self.bytes, range).map(Column::U32),
            8 => view(&self.bytes, range).map(Column::U64),
            16 => view(&self.bytes, range).map(Column::U128),
            _ => None,
        }
    }
}

impl Store for Sections {
    fn layer(&self, layer: usize) -> Result<LayerArrays, Error> {
        use Column::U32;
        let part = Part::Links(layer);
        (self.sections_of(part).par_iter()).try_for_each(|section| self.check_section(section))?;
        match <[Column; 3]>::try_from(self.unchecked_columns(part)?) {
            Ok([U32(bounds), U32(neighbours), U32(components)]) => {
                Ok([bounds, neighbours, components])
            }
            _ => Err(damaged("links")),
        }
    }

    fn row(&self, layer: usize, id: WordId) -> Option<&[u32]> {
        let checksums = self.sections_of(Part::RowChecksums(layer)).first()?;
        let [bounds, neighbours] = self.sections_of(Part::Links(layer)).first_chunk()?;
        let (bounds, neighbours) = (self.items(bounds)?, self.items(neighbours)?);
        Rows { bounds, neighbours }.checked_row(id.index(), self.items(checksums)?)
    }

    fn has_index(&self, kind: IndexKind, layer: usize, component: WordId) -> bool {
        !(self.sections_of(Part::Index(kind, layer, component))).is_empty()
    }

    fn index(
        &self,
        kind: IndexKind,
        layer: usize,
        component: WordId,
    ) -> Result<Option<Vec<Column>>, Error> {
        let columns = self.columns(Part::Index(kind, layer, component))?;
        Ok(Some(columns).filter(|columns| !columns.is_empty()))
    }
}

fn header(bytes: &[u8]) -> Result<Header, IndexError> {
    if !is_index(bytes) {
        return Err(IndexError::NotAnIndex);
    }
    let stored = bytes.get(..size_of::<Header>());
    let header: Header = bytemuck::pod_read_unaligned(stored.ok_or(IndexError::CutShort)?);
    let sealed = header.sealed();
    if header.version > VERSION && header.version_checksum == sealed.version_checksum {
        return Err(IndexError::NewerFormat(header.version));
    }
    if header.version != VERSION || bytes_of(&header) != bytes_of(&sealed) {
        return Err(damaged("header").into());
    }
    Ok(header)
}

/// The range, if it is one that could hold a section.
fn span(start: u64, end: u64) -> Option<Range<usize>> {
    let range = usize::try_from(start).ok()?..usize::try_from(end).ok()?;
    (range.start <= range.end && range.start % ALIGNMENT == 0).then_some(range)
}

fn range_of(section: &Section) -> Option<Range<usize>> {
    span(section.offset, section.offset.checked_add(section.bytes)?)
}

/// Part of the file as an array, if it is a whole number of items.
fn view<T>(bytes: &Array<u8>, range: Range<usize>) -> Option<Array<T>>
where
    T: Pod + Send + Sync + RefUnwindSafe,
{
    struct View<T>(Array<u8>, Range<usize>, PhantomData<T>);

    impl<T: Pod> AsRef<[T]> for View<T> {
        fn as_ref(&self) -> &[T] {
            bytemuck::cast_slice(&self.0[self.1.clone()])
        }
    }

    bytemuck::try_cast_slice::<u8, T>(bytes.get(range.clone())?).ok()?;
    Some(Array::lent_by(View(bytes.clone(), range, PhantomData)))
}
