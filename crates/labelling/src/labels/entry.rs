//! One entry of a label, packed into an integer.
//!
//! Labels are nearly all of the index, so each field gets only the bits its component needs. Real
//! lists fit in 32 bits; a very long or very crowded component takes 64.

use std::panic::RefUnwindSafe;

use crate::Steps;

/// A hub, named by its place in the order of importance: 0 is the highest.
pub(crate) type Hub = u32;

/// What a word knows about one of its hubs.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Entry {
    pub(crate) hub: Hub,
    /// Which of the word's links leads towards the hub. Packing may keep only its low bits.
    pub(crate) hop: u32,
    pub(crate) steps: u32,
}

/// An integer that holds an [`Entry`].
pub(crate) trait Packed:
    Copy + Default + Ord + Into<u64> + Send + Sync + RefUnwindSafe + 'static
{
    /// Holds any distance in a component with such entries.
    type Steps: Steps;

    fn from_low_bits(bits: u64) -> Self;
}

impl Packed for u32 {
    type Steps = u8;

    fn from_low_bits(bits: u64) -> Self {
        bits as u32
    }
}

impl Packed for u64 {
    type Steps = u32;

    fn from_low_bits(bits: u64) -> Self {
        bits
    }
}

/// Where the fields lie: from the top, hub, hop and steps.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Layout {
    /// No field of any unpacked entry is wider than here.
    pub(crate) largest: Entry,
    hop_shift: u32,
    hub_shift: u32,
}

fn width(value: u32) -> u32 {
    u32::BITS - value.leading_zeros()
}

impl Layout {
    pub(crate) fn up_to(largest: Entry) -> Self {
        let hop_shift = width(largest.steps);
        Self {
            largest,
            hop_shift,
            hub_shift: hop_shift + width(largest.hop),
        }
    }

    /// This layout with as few bits taken from the hop as makes an entry fit in 32, if that helps.
    pub(crate) fn abridged(self) -> Self {
        let shortened = (0..=width(self.largest.hop)).map(|bits| Entry {
            hop: self.largest.hop >> bits,
            ..self.largest
        });
        let mut layouts = shortened.map(Self::up_to);
        layouts.find(|layout| layout.fits::<u32>()).unwrap_or(self)
    }

    /// How many hops an entry tells apart. A stored hop stands for all that equal it modulo this.
    #[inline]
    pub(crate) fn distinct_hops(self) -> u64 {
        1 << (self.hub_shift - self.hop_shift)
    }

    pub(crate) fn fits<P: Packed>(self) -> bool {
        let bits = self.hub_shift + width(self.largest.hub);
        bits as usize <= 8 * size_of::<P>() && self.largest.steps < P::Steps::FAR.into()
    }

    #[inline]
    pub(crate) fn pack<P: Packed>(self, entry: Entry) -> P {
        let hub = u64::from(entry.hub) << self.hub_shift;
        let hop = (u64::from(entry.hop) & (self.distinct_hops() - 1)) << self.hop_shift;
        P::from_low_bits(hub | hop | u64::from(entry.steps))
    }

    /// All that lies above hop and steps, which in a sound entry is the hub.
    #[inline]
    pub(crate) fn hub_bits(self, packed: impl Packed) -> u64 {
        packed.into() >> self.hub_shift
    }

    #[inline]
    pub(crate) fn unpack(self, packed: impl Packed) -> Entry {
        let bits: u64 = packed.into();
        let below = |shift: u32| bits & ((1 << shift) - 1);
        Entry {
            hub: self.hub_bits(packed) as Hub,
            hop: (below(self.hub_shift) >> self.hop_shift) as u32,
            steps: below(self.hop_shift) as u32,
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_largest_entry_survives_packing() {
        let narrow = Entry {
            hub: (1 << 17) - 1,
            hop: 127,
            steps: 254,
        };
        let layout = Layout::up_to(narrow);
        assert!(layout.fits::<u32>());
        assert_eq!(layout.unpack(layout.pack::<u32>(narrow)), narrow);

        assert!(
            !Layout::up_to(Entry {
                steps: 255,
                ..narrow
            })
            .fits::<u32>()
        );
        let wide = Entry { hop: 128, ..narrow };
        let layout = Layout::up_to(wide);
        assert!(!layout.fits::<u32>());
        assert_eq!(layout.unpack(layout.pack::<u64>(wide)), wide);

        let abridged = layout.abridged();
        assert_eq!(abridged.distinct_hops(), 128);
        assert_eq!(
            abridged.unpack(abridged.pack::<u32>(wide)),
            Entry { hop: 0, ..wide }
        );
    }
}
