//! The tables of descriptors and executors, which belong to no context.
//!
//! Each thread puts its objects in one of 64 tables, so threads that share no object share no lock.
//! A handle names a table, a slot, and that slot's generation, so a stale one is told apart without
//! following it. No table is ever locked while a device is.

use std::cell::Cell;
use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};
use std::sync::{Mutex, MutexGuard};

use smallvec::SmallVec;

use crate::base::error::{ACLNN_INVALID, Error, Result};
use crate::base::lock;
use crate::state::data::by_name::NamedExecutor;
use crate::state::data::descriptor::{List, Scalar, Tensor};
use crate::state::data::executor::Executor;
use crate::state::machine::context;

/// From its low bits up, a handle holds the slot's index plus one, the table and the generation.
const TABLE_SHIFT: u32 = 32;
const GENERATION_SHIFT: u32 = TABLE_SHIFT + TABLE_COUNT.ilog2();
const TABLE_COUNT: usize = u64::BITS as usize;

pub(crate) enum Object {
    Tensor(Tensor),
    Scalar(Scalar),
    IntArray(Vec<i64>),
    FloatArray(Vec<f32>),
    BoolArray(Vec<bool>),
    TensorList(List),
    ScalarList(List),
    Executor(Executor),
    NamedExecutor(Box<NamedExecutor>),
}

#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Kind {
    Tensor,
    Scalar,
    IntArray,
    FloatArray,
    BoolArray,
    TensorList,
    ScalarList,
    Executor,
    NamedExecutor,
}

impl Object {
    fn kind(&self) -> Kind {
        match self {
            Self::Tensor(_) => Kind::Tensor,
            Self::Scalar(_) => Kind::Scalar,
            Self::IntArray(_) => Kind::IntArray,
            Self::FloatArray(_) => Kind::FloatArray,
            Self::BoolArray(_) => Kind::BoolArray,
            Self::TensorList(_) => Kind::TensorList,
            Self::ScalarList(_) => Kind::ScalarList,
            Self::Executor(_) => Kind::Executor,
            Self::NamedExecutor(_) => Kind::NamedExecutor,
        }
    }

    pub(crate) fn as_list(&self) -> Option<&List> {
        match self {
            Self::TensorList(list) | Self::ScalarList(list) => Some(list),
            _ => None,
        }
    }
}

impl Kind {
    /// The error for a handle that names no live object of this kind.
    #[cold]
    pub(crate) fn stale(self, handle: usize) -> Box<Error> {
        let name = match self {
            Self::Tensor => "tensor",
            Self::Scalar => "scalar",
            Self::IntArray => "int array",
            Self::FloatArray => "float array",
            Self::BoolArray => "bool array",
            Self::TensorList => "tensor list",
            Self::ScalarList => "scalar list",
            Self::Executor | Self::NamedExecutor => "executor",
        };
        Error::stale(ACLNN_INVALID, name, handle)
    }
}

struct Slot {
    /// The handle of the object that is here, or of the next one if the slot is vacant.
    handle: usize,
    object: Option<Object>,
    /// The device that was current at creation, for counting leaks.
    owner: Option<usize>,
}

/// Aligned to a pair of cache lines, so that threads on two tables write to none in common.
#[repr(align(128))]
struct Padded(Mutex<Table>);

pub(crate) struct Table {
    slots: Vec<Slot>,
    vacant: Vec<usize>,
}

static TABLES: [Padded; TABLE_COUNT] =
    [const { Padded(Mutex::new(Table { slots: Vec::new(), vacant: Vec::new() })) }; TABLE_COUNT];

fn slot_index(handle: usize) -> usize {
    (handle as u32).wrapping_sub(1) as usize
}

fn table_number(handle: usize) -> usize {
    (handle >> TABLE_SHIFT) % TABLE_COUNT
}

/// The table that this thread puts new objects in.
#[inline]
fn own_table_number() -> usize {
    static THREADS_SO_FAR: AtomicUsize = AtomicUsize::new(0);
    thread_local! {
        // It has no destructor, so it still works while the thread's other locals are dropped.
        static NUMBER: Cell<Option<usize>> = const { Cell::new(None) };
    }
    NUMBER.get().unwrap_or_else(|| {
        let number = THREADS_SO_FAR.fetch_add(1, Relaxed) % TABLE_COUNT;
        NUMBER.set(Some(number));
        number
    })
}

#[inline]
pub(crate) fn insert<T>(object: Object) -> *mut T {
    let number = own_table_number();
    let mut table = lock(&TABLES[number].0);
    let index = table.vacant.pop().unwrap_or_else(|| {
        let index = table.slots.len();
        let handle = (number << TABLE_SHIFT) | (index + 1);
        table.slots.push(Slot { handle, object: None, owner: None });
        index
    });
    let slot = &mut table.slots[index];
    slot.owner = context::current().map(|context| context.device.ordinal);
    slot.object = Some(object);
    std::ptr::without_provenance_mut(slot.handle)
}

/// Locks the one table that can hold `handle`.
#[inline]
pub(crate) fn table_of(handle: usize) -> MutexGuard<'static, Table> {
    lock(&TABLES[table_number(handle)].0)
}

impl Table {
    #[inline]
    pub(crate) fn get(&self, handle: usize) -> Option<&Object> {
        self.slots.get(slot_index(handle)).filter(|slot| slot.handle == handle)?.object.as_ref()
    }

    pub(crate) fn get_mut(&mut self, handle: usize) -> Option<&mut Object> {
        self.slots.get_mut(slot_index(handle)).filter(|slot| slot.handle == handle)?.object.as_mut()
    }

    #[inline]
    pub(crate) fn remove(&mut self, handle: usize, kind: Kind) -> Result {
        if self.get(handle).is_none_or(|object| object.kind() != kind) {
            return Err(kind.stale(handle));
        }
        let slot = &mut self.slots[slot_index(handle)];
        slot.handle = handle.wrapping_add(1 << GENERATION_SHIFT);
        slot.object = None;
        self.vacant.push(slot_index(handle));
        Ok(())
    }
}

/// A set of tables, with one bit for each.
#[derive(Clone, Copy, Default)]
pub(crate) struct TableSet(u64);

impl TableSet {
    /// Adds the table that can hold `handle`.
    #[inline]
    pub(crate) fn add(&mut self, handle: usize) {
        self.0 |= 1 << table_number(handle);
    }

    /// Adds the tables of a list and of its members.
    pub(crate) fn add_list(&mut self, handle: usize) {
        self.add(handle);
        if let Some(list) = table_of(handle).get(handle).and_then(Object::as_list) {
            list.iter().for_each(|&member| self.add(member));
        }
    }

    /// Locks them in ascending order, so that two threads cannot deadlock.
    #[inline]
    pub(crate) fn lock(self) -> Objects {
        let mut tables = SmallVec::new();
        let mut left = self.0;
        while left != 0 {
            let number = left.trailing_zeros() as usize;
            tables.push((number, lock(&TABLES[number].0)));
            left &= !(1 << number);
        }
        Objects(tables)
    }
}

/// Some locked tables, with their numbers.
pub(crate) struct Objects(SmallVec<[(usize, MutexGuard<'static, Table>); 1]>);

impl Objects {
    /// Locks the tables that can hold `handles`.
    pub(crate) fn holding(handles: &[usize]) -> Self {
        let mut tables = TableSet::default();
        handles.iter().for_each(|&handle| tables.add(handle));
        tables.lock()
    }

    #[inline]
    pub(crate) fn get(&self, handle: usize) -> Option<&Object> {
        let (_, table) = self.0.iter().find(|(number, _)| *number == table_number(handle))?;
        table.get(handle)
    }
}

/// The numbers of live descriptors and executors that were made on a device.
pub(crate) fn owned_by(device: usize) -> (usize, usize) {
    let mut descriptors = 0;
    let mut executors = 0;
    for table in &TABLES {
        for slot in lock(&table.0).slots.iter().filter(|slot| slot.owner == Some(device)) {
            match &slot.object {
                Some(Object::Executor(_)) => executors += 1,
                Some(Object::NamedExecutor(it)) => executors += usize::from(it.awaits_release()),
                Some(_) => descriptors += 1,
                None => {}
            }
        }
    }
    (descriptors, executors)
}

/// Stops counting objects against a device, so that a leak is reported once.
pub(crate) fn disown(device: usize) {
    for table in &TABLES {
        for slot in &mut lock(&table.0).slots {
            slot.owner.take_if(|owner| *owner == device);
        }
    }
}
