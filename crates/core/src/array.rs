//! A shared, immutable array that does not say where its memory came from.

#![allow(unsafe_code)]

use std::fmt;
use std::ops::Deref;
use std::panic::RefUnwindSafe;
use std::ptr::NonNull;
use std::sync::Arc;

/// The items of a `Vec`, or of part of a mapped file, at the same cost to read. Clones share them.
pub struct Array<T> {
    items: NonNull<[T]>,
    owner: Arc<dyn Send + Sync + RefUnwindSafe>,
}

// SAFETY: an array is a `&[T]` beside an owner that is itself `Send` and `Sync`.
unsafe impl<T: Sync> Send for Array<T> {}
// SAFETY: as above.
unsafe impl<T: Sync> Sync for Array<T> {}

impl<T> Array<T> {
    /// The items that `owner` lends. It is kept until the last clone is dropped.
    pub fn lent_by(owner: impl AsRef<[T]> + Send + Sync + RefUnwindSafe + 'static) -> Self {
        let owner = Arc::new(owner);
        Self {
            items: NonNull::from((*owner).as_ref()),
            owner,
        }
    }
}

impl<T> Deref for Array<T> {
    type Target = [T];

    #[inline]
    fn deref(&self) -> &[T] {
        // SAFETY: the items were borrowed from the owner, which has since been neither moved,
        // dropped nor borrowed mutably.
        unsafe { self.items.as_ref() }
    }
}

impl<T: Send + Sync + RefUnwindSafe + 'static> From<Vec<T>> for Array<T> {
    fn from(items: Vec<T>) -> Self {
        Self::lent_by(items)
    }
}

impl<T: Send + Sync + RefUnwindSafe + 'static> Default for Array<T> {
    fn default() -> Self {
        Vec::new().into()
    }
}

impl<T> Clone for Array<T> {
    fn clone(&self) -> Self {
        Self {
            items: self.items,
            owner: Arc::clone(&self.owner),
        }
    }
}

impl<T> fmt::Debug for Array<T> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "Array({} items)", self.len())
    }
}
