//! What the tensors of a program should hold.

use std::cell::RefCell;
use std::rc::Rc;

use aclnn::{Result, Tensor, TensorView, TensorViewMut};
use fastrand::Rng;

pub const SIDE: usize = 4;
pub const LEN: usize = SIDE * SIDE;

/// What the model says that a tensor holds. A plan or a graph keeps it after the tensor is gone.
pub type Cells = Rc<RefCell<Vec<i32>>>;

/// A part of a 4 by 4 tensor.
#[derive(Clone, Copy)]
pub struct Part {
    transposed: bool,
    start: usize,
    rows: usize,
}

impl Part {
    pub const WHOLE: Self = Self { transposed: false, start: 0, rows: SIDE };

    pub fn random(rng: &mut Rng, rows: usize) -> Self {
        Self { transposed: rng.bool(), start: rng.usize(..=SIDE - rows), rows }
    }

    pub fn of(self, x: &Tensor<i32>) -> Result<TensorView<'_, i32>> {
        x.transpose(0, self.transposed.into())?.narrow(0, self.start, self.rows)
    }

    pub fn of_mut(self, x: &mut Tensor<i32>) -> Result<TensorViewMut<'_, i32>> {
        x.view_mut().transpose(0, self.transposed.into())?.narrow(0, self.start, self.rows)
    }

    fn indices(self) -> impl Iterator<Item = usize> {
        (self.start * SIDE..(self.start + self.rows) * SIDE)
            .map(move |at| if self.transposed { at % SIDE * SIDE + at / SIDE } else { at })
    }

    pub fn read(self, cells: &Cells) -> Vec<i32> {
        self.indices().map(|at| cells.borrow()[at]).collect()
    }

    pub fn write(self, cells: &Cells, values: &[i32]) {
        self.indices().zip(values).for_each(|(at, &value)| cells.borrow_mut()[at] = value);
    }
}

/// What one run of an operator does to the model.
pub type Effect = Box<dyn Fn()>;
