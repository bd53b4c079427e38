//! What phase 1 does around an operator's rule: the null check, the release and the cache.

use std::hash::{BuildHasher, Hash, Hasher};
use std::sync::Arc;

use aclnn_kernels::Number;
use smallvec::SmallVec;

use crate::base::c_types::aclOpExecutor;
use crate::base::error::*;
use crate::base::function::Function;
use crate::base::release::Release;
use crate::rules::{Caching, Job, Raw};
use crate::state::calls::executor::as_operator_error;
use crate::state::calls::objects::{self, Object, Objects, TableSet};
use crate::state::data::cache;
use crate::state::data::executor::{Executor, Reuse};
use crate::state::data::work::{Action, Work};
use crate::state::machine::context;

/// One call of an operator's phase 1.
pub(crate) struct Call<'a> {
    /// The operator's phase 2.
    pub(crate) operator: Function,
    /// The releases that have no Ascend950 kernel for it.
    pub(crate) missing_in: &'static [Release],
    pub(crate) arguments: &'a [Raw<'a>],
}

/// What phase 1 gives its caller.
pub(crate) struct Planned {
    /// None where CANN does not store it.
    pub(crate) workspace: Option<u64>,
    pub(crate) executor: *mut aclOpExecutor,
}

impl Call<'_> {
    /// `rule` resolves the arguments, checks them and describes the work.
    #[inline]
    pub(crate) fn plan(&self, rule: impl FnOnce(&Objects) -> Result<Job>) -> Result<Planned> {
        let objects = self.lock_arguments()?;
        let mut job = rule(&objects)?;
        self.finish(objects, &mut job)
    }

    fn lock_arguments(&self) -> Result<Objects> {
        cache::require()?;
        let mut tables = TableSet::default();
        for &argument in self.arguments {
            match argument {
                Raw::Descriptor(0) | Raw::List(0) => {
                    return Err(Error::new(ACLNN_NULL, "an argument is null"));
                }
                Raw::Descriptor(handle) => tables.add(handle),
                Raw::List(handle) => tables.add_list(handle),
                Raw::Plain(_) | Raw::Text(_) | Raw::Absent => {}
            }
        }
        context::require().map_err(as_operator_error)?;
        Ok(tables.lock())
    }

    fn finish(&self, objects: Objects, job: &mut Job) -> Result<Planned> {
        if job.action.is_some() {
            self.require_kernel()?;
        }
        let reuse = self.consult_cache(&objects, job)?;
        let descriptors = self.descriptors(&objects);
        drop(objects);
        let work = job.action.take().map(|action| {
            Arc::new(Work {
                function: self.operator,
                action,
                views: std::mem::take(&mut job.views),
                inputs: job.inputs,
                on_ai_cpu: job.on_ai_cpu,
            })
        });
        let executor = objects::insert(Object::Executor(Executor {
            work,
            workspace: job.workspace,
            late_error: job.late_error.take(),
            reuse,
            is_memcpy: job.is_memcpy,
            descriptors,
        }));
        let workspace = (!job.leaves_workspace_size).then_some(job.workspace);
        Ok(Planned { workspace, executor })
    }

    fn require_kernel(&self) -> Result {
        match context::release() {
            Some(release) if self.missing_in.contains(&release) => {
                let name = self.operator.name();
                let message = format!("CANN {release} has no Ascend950 kernel for {name}");
                Err(Error::new(ACLNN_INNER_STEP, message))
            }
            _ => Ok(()),
        }
    }

    /// On a hit that ignores scalars, this puts the earlier call's kernel into the job.
    fn consult_cache(&self, objects: &Objects, job: &mut Job) -> Result<Reuse> {
        let (unkeyed_scalars, refusal) = match std::mem::take(&mut job.caching) {
            Caching::ByArguments => (None, None),
            Caching::IgnoringScalars { fingerprint, refusal } => (Some(fingerprint), refusal),
            Caching::Never => return Ok(Reuse::Uncached),
        };
        if job.on_ai_cpu {
            return refusal.map_or(Ok(Reuse::Uncached), Err);
        }
        let unkeyed_kernel = match &mut job.action {
            Some(Action::Kernel(kernel)) => unkeyed_scalars.map(|scalars| (kernel, scalars)),
            _ => None,
        };
        let key = self.key(objects, unkeyed_scalars.is_none());
        let Some(hit) = cache::look_up(key) else {
            let kernel =
                unkeyed_kernel.map(|(kernel, scalars)| Box::new((kernel.clone(), scalars)));
            let entry = cache::Entry { kernel };
            return refusal.map_or(Ok(Reuse::Fresh { key, entry }), Err);
        };
        let mut has_stale_scalars = false;
        if let Some(((own, scalars), earlier)) = unkeyed_kernel.zip(hit.kernel) {
            let (earlier_kernel, earlier_scalars) = *earlier;
            has_stale_scalars = scalars != earlier_scalars;
            *own = earlier_kernel;
        }
        Ok(Reuse::CacheHit { has_stale_scalars })
    }

    /// Hashes what CANN does: everything but the tensors' addresses.
    fn key(&self, objects: &Objects, keys_scalars: bool) -> u64 {
        let mut hasher = foldhash::quality::FixedState::default().build_hasher();
        (self.operator as u32).hash(&mut hasher);
        for argument in self.arguments {
            std::mem::discriminant(argument).hash(&mut hasher);
            match *argument {
                Raw::Descriptor(handle) | Raw::List(handle) => {
                    // Passing one tensor twice is another call than passing two that look alike.
                    if let Some(Object::Tensor(_)) = objects.get(handle) {
                        self.arguments.iter().position(|other| other == argument).hash(&mut hasher);
                    }
                    hash_object(&mut hasher, objects, handle, keys_scalars);
                }
                Raw::Plain(bits) if keys_scalars => bits.hash(&mut hasher),
                Raw::Text(text) => text.hash(&mut hasher),
                Raw::Plain(_) | Raw::Absent => {}
            }
        }
        hasher.finish()
    }

    /// The handles among the arguments, and those in their lists.
    fn descriptors(&self, objects: &Objects) -> SmallVec<[usize; 4]> {
        let mut handles = SmallVec::new();
        for &argument in self.arguments {
            if let Raw::Descriptor(handle) | Raw::List(handle) = argument {
                handles.push(handle);
            }
            if let Raw::List(handle) = argument
                && let Some(members) = objects.get(handle).and_then(Object::as_list)
            {
                handles.extend_from_slice(members);
            }
        }
        handles
    }
}

fn hash_object(hasher: &mut impl Hasher, objects: &Objects, handle: usize, keys_scalars: bool) {
    match objects.get(handle) {
        Some(Object::Tensor(tensor)) => {
            (&tensor.shape[..], &tensor.strides[..]).hash(hasher);
            (tensor.offset, tensor.storage, tensor.dtype, tensor.format).hash(hasher);
        }
        Some(Object::Scalar(scalar)) if keys_scalars => {
            let bits = match scalar.value {
                Number::Int(value) => value as u64,
                Number::Float(value) => value.to_bits(),
            };
            (scalar.dtype, bits).hash(hasher);
        }
        Some(Object::IntArray(values)) => values.hash(hasher),
        Some(Object::BoolArray(values)) => values.hash(hasher),
        Some(Object::FloatArray(values)) => {
            values.len().hash(hasher);
            values.iter().for_each(|value| value.to_bits().hash(hasher));
        }
        Some(Object::TensorList(members) | Object::ScalarList(members)) => {
            members.len().hash(hasher);
            members.iter().for_each(|&member| hash_object(hasher, objects, member, keys_scalars));
        }
        Some(Object::Scalar(_) | Object::Executor(_) | Object::NamedExecutor(_)) | None => {}
    }
}
