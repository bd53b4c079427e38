//! A C function that was found by name, and keeps that name for error messages.

use std::ffi::c_void;

use crate::{Error, ErrorKind};

type Find<'a> = &'a dyn Fn(&str) -> Option<*const c_void>;

/// A function that every supported CANN has. `F` is the type of a pointer to it.
#[derive(Clone, Copy)]
pub struct Symbol<F> {
    pub name: &'static str,
    pub call: F,
}

/// A function that a toolkit may lack.
pub struct OptionalSymbol<F> {
    pub name: &'static str,
    pub call: Option<F>,
}

impl<F: Copy> Symbol<F> {
    /// Fails with the name, if `find` lacks it.
    ///
    /// # Safety
    ///
    /// What `find` gives for this name is a function of the type `F`, which stays loaded for good.
    pub(super) unsafe fn new(name: &'static str, find: Find) -> Result<Self, &'static str> {
        const { assert!(size_of::<F>() == size_of::<*const c_void>()) };
        let address = find(name).ok_or(name)?;
        // SAFETY: the caller's promise.
        let call = unsafe { std::mem::transmute_copy::<*const c_void, F>(&address) };
        Ok(Self { name, call })
    }

    /// Never fails. It lets `call!` treat both kinds of symbol alike.
    #[inline(always)]
    pub(crate) fn function(&self) -> Result<F, Error> {
        Ok(self.call)
    }
}

impl<F: Copy> OptionalSymbol<F> {
    /// # Safety
    ///
    /// As for [`Symbol::new`].
    pub(super) unsafe fn new(name: &'static str, find: Find) -> Self {
        // SAFETY: the caller's promise.
        let symbol = unsafe { Symbol::new(name, find) };
        Self { name, call: symbol.ok().map(|symbol| symbol.call) }
    }

    /// Fails if the toolkit lacks the function.
    pub(crate) fn function(&self) -> Result<F, Error> {
        self.call.ok_or_else(|| {
            Error::new(ErrorKind::Installation, format_args!("this CANN lacks {}", self.name))
        })
    }
}
