//! A loaded binary.

use std::collections::BTreeMap;

use aclnn_kernels::View;

use crate::state::data::twin::Twin;

pub(crate) struct Module {
    pub(crate) code: View,
    /// The twin of each function handle that was given out.
    pub(crate) functions: BTreeMap<usize, &'static Twin>,
}
