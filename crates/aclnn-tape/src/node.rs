//! The tape itself: a node for each operator that had a tracked operand.
//!
//! A [`Var`](crate::Var) holds the node that made it, and a node's rule holds the nodes of its operands.
//! So a part of the tape lives, with the values that it saved, only while some result needs it.

use std::cell::RefCell;
use std::sync::atomic::{AtomicU64, Ordering};
use std::sync::{Arc, Mutex, PoisonError};

use aclnn::{DType, DynTensor, Error, Result};

use crate::backward::Pass;

/// Takes the gradient of each of an operator's results, and adds to those of its operands.
pub(crate) type Rule = Box<dyn FnOnce(&mut Pass<'_>, ResultGradients) -> Result<()> + Send>;

/// None for a result that the loss does not depend on. The list may end early.
pub(crate) type ResultGradients = Vec<Option<DynTensor>>;

/// Where a tracked value came from.
#[derive(Clone)]
pub(crate) struct Origin {
    /// A node's number is above those of its operands.
    pub(crate) number: u64,
    /// None for a weight or another input, which no operator made.
    pub(crate) node: Option<Arc<Node>>,
    /// Which of the node's results it is.
    pub(crate) result: usize,
}

impl Origin {
    pub(crate) fn input(number: u64) -> Self {
        Self { number, node: None, result: 0 }
    }

    /// The first result of a new node.
    pub(crate) fn operator(name: &'static str, rule: Rule) -> Self {
        let node = Node { name, rule: Mutex::new(Some(rule)) };
        Self { number: take_numbers(1), node: Some(Arc::new(node)), result: 0 }
    }
}

/// Gives the first of `count` numbers that are above all earlier ones.
pub(crate) fn take_numbers(count: usize) -> u64 {
    static NEXT: AtomicU64 = AtomicU64::new(0);
    NEXT.fetch_add(count as u64, Ordering::Relaxed)
}

/// A tracked value without its elements: all that it takes to hand it a gradient.
pub(crate) struct Target {
    pub(crate) origin: Origin,
    pub(crate) shape: Vec<usize>,
    pub(crate) dtype: DType,
}

pub(crate) struct Node {
    name: &'static str,
    /// None once a backward pass has run it.
    rule: Mutex<Option<Rule>>,
}

impl Node {
    pub(crate) fn name(&self) -> &'static str {
        self.name
    }

    pub(crate) fn take_rule(&self) -> Result<Rule> {
        let rule = self.rule.lock().unwrap_or_else(PoisonError::into_inner).take();
        rule.ok_or_else(|| {
            let problem = "a second backward pass has reached it, but the first freed its saved \
                           values; run the forward pass again, or add the losses and go back once";
            Error::invalid_argument(self.name, problem)
        })
    }
}

thread_local! {
    /// The rules that wait to be dropped, while this thread is dropping one.
    static WAITING: RefCell<Option<Vec<Rule>>> = const { RefCell::new(None) };
}

/// Each rule holds earlier nodes, so dropping a long tape by recursion would overflow the stack.
impl Drop for Node {
    fn drop(&mut self) {
        let rule = self.rule.get_mut().unwrap_or_else(PoisonError::into_inner).take();
        let Some(rule) = rule else { return };
        // It fails only while the thread exits, and then drops the rule directly.
        let _ = WAITING.try_with(|waiting| {
            let is_outermost = waiting.borrow().is_none();
            waiting.borrow_mut().get_or_insert_default().push(rule);
            if is_outermost {
                let next = || waiting.borrow_mut().as_mut().and_then(Vec::pop);
                while let Some(rule) = next() {
                    drop(rule);
                }
                waiting.take();
            }
        });
    }
}
