//! A paged key-value cache, and the two operators that write and read it.
//!
//! CANN checks no page number, and multiplies a hidden value by 0, which lets NaN through. So the cache
//! owns everything that names a page:
//!
//! | Promise | Why it holds |
//! |---|---|
//! | every page number on the device is in range | users never see one, and [`step::PageTable`] holds no other even after failed work |
//! | no two sequences share a page | a sequence owns its pages, and cannot be cloned |
//! | a page shows nothing of its last owner | it is zeroed when it is handed out again |
//! | a window's unused end is harmless | it names a page of zeros, which no step writes |
//! | an old graph cannot reach pages that have changed hands | a step first makes the last one's tensors unreadable, so that such a replay is an error |

mod attend;
mod cache;
mod pages;
mod step;
mod write;

pub use self::attend::paged_attention;
pub use self::cache::{CacheShape, PagedCache};
pub use self::pages::CachedSequence;
pub use self::step::DecodeShape;
pub use self::write::paged_write;
