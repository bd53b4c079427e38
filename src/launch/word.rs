//! A C argument without its type.

use std::mem::MaybeUninit;

/// A number or a pointer. Its bytes come first, so the word's address is also the value's.
#[derive(Clone, Copy)]
#[repr(transparent)]
pub struct Word(MaybeUninit<u64>);

impl Word {
    #[inline]
    pub(super) fn new<T: Copy>(value: T) -> Self {
        const { assert!(size_of::<T>() <= size_of::<Self>()) };
        let mut word = MaybeUninit::<u64>::zeroed();
        // SAFETY: the value fits.
        unsafe { word.as_mut_ptr().cast::<T>().write_unaligned(value) };
        Self(word)
    }

    /// # Safety
    ///
    /// It was made from a `T`, or `T` is a thin pointer and it was made from one.
    #[inline]
    pub(super) unsafe fn get<T: Copy>(&self) -> T {
        // SAFETY: the caller's promise.
        unsafe { self.0.as_ptr().cast::<T>().read_unaligned() }
    }
}
