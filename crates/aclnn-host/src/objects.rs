//! The table of descriptors and executors, which belong to no context.
//!
//! A handle is a slot and that slot's generation, so a stale one is told apart without following
//! it.

use std::sync::{Mutex, MutexGuard};

use crate::context;
use crate::descriptor::{Array, Scalar, Tensor};
use crate::device::{Device, lock};
use crate::error::{ACLNN_INVALID, Error, Result};
use crate::executor::Executor;

pub(crate) enum Object {
    Tensor(Tensor),
    Scalar(Scalar),
    Array(Array),
    Executor(Executor),
}

#[derive(Default)]
struct Slot {
    generation: u32,
    object: Option<Object>,
    /// The device that was current at creation, for counting leaks.
    owner: Option<usize>,
}

pub(crate) struct Table {
    slots: Vec<Slot>,
    vacant: Vec<usize>,
}

static TABLE: Mutex<Table> = Mutex::new(Table { slots: Vec::new(), vacant: Vec::new() });

/// Never taken while a device is locked.
#[inline]
pub(crate) fn table() -> MutexGuard<'static, Table> {
    lock(&TABLE)
}

fn index(handle: usize) -> usize {
    (handle as u32).wrapping_sub(1) as usize
}

impl Table {
    #[inline]
    pub(crate) fn insert<T>(&mut self, object: Object) -> *mut T {
        let index = self.vacant.pop().unwrap_or_else(|| {
            self.slots.push(Slot::default());
            self.slots.len() - 1
        });
        let slot = &mut self.slots[index];
        slot.owner = context::current().map(|context| context.device.id);
        slot.object = Some(object);
        std::ptr::without_provenance_mut((slot.generation as usize) << 32 | (index + 1))
    }

    #[inline]
    pub(crate) fn get(&self, handle: usize) -> Option<&Object> {
        let slot = self.slots.get(index(handle))?;
        slot.object.as_ref().filter(|_| slot.generation as usize == handle >> 32)
    }

    pub(crate) fn get_mut(&mut self, handle: usize) -> Option<&mut Object> {
        self.get(handle)?;
        self.slots[index(handle)].object.as_mut()
    }

    /// Removes the object if it is of the kind that `is_kind` accepts.
    #[inline]
    pub(crate) fn remove(
        &mut self,
        handle: usize,
        what: &str,
        is_kind: impl FnOnce(&Object) -> bool,
    ) -> Result {
        if !self.get(handle).is_some_and(is_kind) {
            return Err(Error::stale(ACLNN_INVALID, what, handle));
        }
        let slot = &mut self.slots[index(handle)];
        slot.generation = slot.generation.wrapping_add(1);
        slot.object = None;
        self.vacant.push(index(handle));
        Ok(())
    }

    /// The numbers of live descriptors and executors that were made on a device.
    pub(crate) fn owned_by(&self, device: &Device) -> (usize, usize) {
        let own = self.slots.iter().filter(|slot| slot.owner == Some(device.id));
        own.fold((0, 0), |(descriptors, executors), slot| match slot.object {
            None => (descriptors, executors),
            Some(Object::Executor(_)) => (descriptors, executors + 1),
            Some(_) => (descriptors + 1, executors),
        })
    }

    /// Stops counting objects against a device, so that a leak is reported once.
    pub(crate) fn disown(&mut self, device: &Device) {
        for slot in &mut self.slots {
            slot.owner.take_if(|owner| *owner == device.id);
        }
    }
}
