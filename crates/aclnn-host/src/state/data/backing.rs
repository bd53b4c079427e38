//! The RAM behind an allocation.
//!
//! Every stream has a workspace of 16 MiB that no kernel touches, so a large allocation must take
//! RAM only for the pages that are used. `calloc` does not promise that: once glibc has freed a block
//! of that size, it serves the next ones from its heap and clears them by writing. So large
//! allocations are mapped here, and the kernel gives each page its contents when it is first used.
//!
//! Mapped zeros lie in huge pages where the system has them, as on a device. A kernel that streams
//! a weight otherwise waits for the address of every 4 KiB.

use std::alloc::{self, Layout};
use std::ffi::c_void;
use std::fs::File;
use std::io::Write;
use std::os::fd::{AsRawFd, FromRawFd};
use std::ptr;
use std::sync::LazyLock;

/// What fresh memory holds on the checked schedule, so that nothing can rely on zeros.
const JUNK: u8 = 0xA5;
/// As in CANN. We align by hand, because glibc cannot reuse the hole that a large aligned block
/// leaves for the next one of that size, and so grows without bound.
const ALIGNMENT: usize = 64;
/// Smaller allocations come from the heap, since a process may have only about 65,000 mappings.
pub(crate) const HUGE_PAGE: usize = 2 << 20;
/// A multiple of every page size. It takes this much RAM once, and a mapping for each repeat.
const JUNK_FILE_BYTES: usize = 4 << 20;

const READ_AND_WRITE: i32 = libc::PROT_READ | libc::PROT_WRITE;

/// Junk in a file in RAM. A private mapping of it shares its pages until they are written.
static JUNK_FILE: LazyLock<Option<File>> = LazyLock::new(create_junk_file);

/// A caller may read what it never wrote, as it may on a device, so every byte has a value.
#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Contents {
    Zeros,
    Junk,
}

pub(crate) enum Backing {
    /// `raw` starts up to [`ALIGNMENT`] bytes early.
    Heap {
        raw: *mut u8,
        layout: Layout,
    },
    Mapped {
        start: *mut u8,
        size: usize,
    },
}

// SAFETY: it owns its bytes, like a `Box`.
unsafe impl Send for Backing {}

impl Backing {
    /// None if the system has no more memory.
    pub(crate) fn new(size: usize, contents: Contents) -> Option<Self> {
        let mapped = match contents {
            Contents::Zeros if size >= HUGE_PAGE => Self::in_huge_pages(size),
            Contents::Junk if size >= JUNK_FILE_BYTES => Self::of_junk_file(size),
            _ => None,
        };
        mapped.or_else(|| Self::on_heap(size, contents))
    }

    /// The first byte, which is aligned.
    pub(crate) fn start(&self) -> *mut u8 {
        match *self {
            Self::Heap { raw, .. } => raw.map_addr(|address| address.next_multiple_of(ALIGNMENT)),
            Self::Mapped { start, .. } => start,
        }
    }

    fn on_heap(size: usize, contents: Contents) -> Option<Self> {
        let layout = Layout::array::<u8>(size.checked_add(ALIGNMENT - 1)?).ok()?;
        // SAFETY: the layout's size is not zero.
        let raw = unsafe {
            match contents {
                Contents::Zeros => alloc::alloc_zeroed(layout),
                Contents::Junk => alloc::alloc(layout),
            }
        };
        if raw.is_null() {
            return None;
        }
        let backing = Self::Heap { raw, layout };
        if contents == Contents::Junk {
            // SAFETY: these are the bytes just allocated.
            unsafe { backing.start().write_bytes(JUNK, size) };
        }
        Some(backing)
    }

    fn in_huge_pages(size: usize) -> Option<Self> {
        /// The end lies in ordinary pages, of up to this size, since a huge one could be mostly unused.
        const LARGEST_PAGE: usize = 64 << 10;
        let whole = size.checked_next_multiple_of(LARGEST_PAGE)?;
        // One huge page more leaves room to start on a boundary.
        let first = map_zeros(whole.checked_add(HUGE_PAGE)?)?;
        let before = first.addr().next_multiple_of(HUGE_PAGE) - first.addr();
        let start = first.wrapping_byte_add(before);
        // SAFETY: all three ranges are parts of the new mapping, which nothing has seen yet. If a
        // call fails, as for an empty range, the middle one is still valid.
        unsafe {
            libc::munmap(first, before);
            libc::munmap(start.wrapping_byte_add(whole), HUGE_PAGE - before);
            libc::madvise(start, whole, libc::MADV_HUGEPAGE);
        }
        Some(Self::Mapped { start: start.cast(), size: whole })
    }

    fn of_junk_file(size: usize) -> Option<Self> {
        let start = map_zeros(size)?;
        let backing = Self::Mapped { start: start.cast(), size };
        let junk = JUNK_FILE.as_ref()?.as_raw_fd();
        let in_place = libc::MAP_PRIVATE | libc::MAP_FIXED;
        for offset in (0..size).step_by(JUNK_FILE_BYTES) {
            let part = start.wrapping_byte_add(offset);
            let bytes = JUNK_FILE_BYTES.min(size - offset);
            // SAFETY: this replaces a part of the mapping above, which nothing has seen yet. The file
            // has that many bytes, and never changes.
            if unsafe { libc::mmap(part, bytes, READ_AND_WRITE, in_place, junk, 0) } != part {
                return None;
            }
        }
        Some(backing)
    }
}

impl Drop for Backing {
    fn drop(&mut self) {
        match *self {
            // SAFETY: `raw` came from the allocator with this layout.
            Self::Heap { raw, layout } => unsafe { alloc::dealloc(raw, layout) },
            // SAFETY: these pages were mapped for this value alone.
            Self::Mapped { start, size } => _ = unsafe { libc::munmap(start.cast(), size) },
        }
    }
}

fn map_zeros(size: usize) -> Option<*mut c_void> {
    let anonymous = libc::MAP_PRIVATE | libc::MAP_ANONYMOUS;
    // SAFETY: the kernel chooses an address that nothing uses.
    let start = unsafe { libc::mmap(ptr::null_mut(), size, READ_AND_WRITE, anonymous, -1, 0) };
    (start != libc::MAP_FAILED).then_some(start)
}

fn create_junk_file() -> Option<File> {
    // `ulimit -f` holds for this file too, and a write beyond it would kill the process.
    let mut limit = libc::rlimit { rlim_cur: 0, rlim_max: 0 };
    // SAFETY: `limit` is valid to write.
    unsafe { libc::getrlimit(libc::RLIMIT_FSIZE, &mut limit) };
    if limit.rlim_cur < JUNK_FILE_BYTES as libc::rlim_t {
        return None;
    }
    // glibc has a function for this call only since 2.27.
    // SAFETY: the name ends in a zero byte.
    let descriptor =
        unsafe { libc::syscall(libc::SYS_memfd_create, c"aclnn-junk".as_ptr(), libc::MFD_CLOEXEC) };
    if descriptor < 0 {
        return None;
    }
    // SAFETY: the descriptor is new, so nothing else owns it.
    let mut file = unsafe { File::from_raw_fd(descriptor as i32) };
    file.write_all(&vec![JUNK; JUNK_FILE_BYTES]).ok()?;
    Some(file)
}
