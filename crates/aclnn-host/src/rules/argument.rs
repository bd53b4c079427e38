//! Every type that a parameter of `…GetWorkspaceSize` can have, and what a rule gets for it.
//!
//! | In C | The rule gets |
//! |---|---|
//! | `aclTensor *`, `aclScalar *` | `&Tensor`, `Scalar` |
//! | `aclIntArray *`, `aclFloatArray *`, `aclBoolArray *` | `&[i64]`, `&[f32]`, `&[bool]` |
//! | `aclTensorList *`, `aclScalarList *` | `Vec<&Tensor>`, `Vec<Scalar>` |
//! | any of these that may be null | an `Option` of it |
//! | `char *` | `Option<&CStr>`, since operators differ in what null means |
//! | a number or a `bool` | itself |

use std::ffi::CStr;

use crate::base::c_types::*;
use crate::base::error::{ACLNN_NULL, Result, ensure};
use crate::state::calls::objects::{Kind, Object, Objects};
use crate::state::data::descriptor::{List, Scalar, Tensor};

/// An argument as the null check and the cache's key see it.
#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Raw<'a> {
    /// The handle of a tensor, a scalar or an array.
    Descriptor(usize),
    List(usize),
    /// The bits of a number.
    Plain(u64),
    Text(&'a CStr),
    /// A null that the operator allows.
    Absent,
}

pub(crate) trait Argument: Copy {
    type Resolved<'a>;

    fn raw(&self) -> Raw<'_>;

    /// Fails for a handle that names no live object of the right kind.
    fn resolve(self, objects: &Objects) -> Result<Self::Resolved<'_>>;
}

/// Implements [`Argument`] for the pointer to a descriptor. `$object` is what the handle names.
macro_rules! descriptor {
    ($c_type:ty, $raw:ident, $kind:ident($object:ident) in $objects:ident => $resolved:ty: $value:expr) => {
        impl Argument for *const $c_type {
            type Resolved<'a> = $resolved;

            #[inline]
            fn raw(&self) -> Raw<'_> {
                Raw::$raw(self.addr())
            }

            #[inline]
            fn resolve(self, $objects: &Objects) -> Result<Self::Resolved<'_>> {
                match $objects.get(self.addr()) {
                    Some(Object::$kind($object)) => Ok($value),
                    _ => Err(Kind::$kind.stale(self.addr())),
                }
            }
        }
    };
}

descriptor!(aclTensor, Descriptor, Tensor(tensor) in objects => &'a Tensor: tensor);
descriptor!(aclScalar, Descriptor, Scalar(scalar) in objects => Scalar: *scalar);
descriptor!(aclIntArray, Descriptor, IntArray(values) in objects => &'a [i64]: values);
descriptor!(aclFloatArray, Descriptor, FloatArray(values) in objects => &'a [f32]: values);
descriptor!(aclBoolArray, Descriptor, BoolArray(values) in objects => &'a [bool]: values);
descriptor!(aclTensorList, List, TensorList(list) in objects => Vec<&'a Tensor>: members::<aclTensor>(list, objects)?);
descriptor!(aclScalarList, List, ScalarList(list) in objects => Vec<Scalar>: members::<aclScalar>(list, objects)?);

fn members<'a, T>(
    list: &List,
    objects: &'a Objects,
) -> Result<Vec<<*const T as Argument>::Resolved<'a>>>
where
    *const T: Argument,
{
    ensure!(!list.contains(&0), ACLNN_NULL, "a member of a list is null");
    list.iter().map(|&member| std::ptr::without_provenance::<T>(member).resolve(objects)).collect()
}

impl<T: Argument> Argument for Option<T> {
    type Resolved<'a> = Option<T::Resolved<'a>>;

    fn raw(&self) -> Raw<'_> {
        self.as_ref().map_or(Raw::Absent, T::raw)
    }

    fn resolve(self, objects: &Objects) -> Result<Self::Resolved<'_>> {
        self.map(|present| present.resolve(objects)).transpose()
    }
}

impl Argument for &CStr {
    type Resolved<'a> = Self;

    fn raw(&self) -> Raw<'_> {
        Raw::Text(self)
    }

    fn resolve(self, _: &Objects) -> Result<Self> {
        Ok(self)
    }
}

/// Implements [`Argument`] for types that are passed by value. `$bits` makes a `u64` of `$value`.
macro_rules! plain {
    ($($type:ty),+: |$value:ident| $bits:expr) => {$(
        impl Argument for $type {
            type Resolved<'a> = Self;

            #[inline]
            fn raw(&self) -> Raw<'_> {
                let $value = *self;
                Raw::Plain($bits)
            }

            #[inline]
            fn resolve(self, _: &Objects) -> Result<Self> {
                Ok(self)
            }
        }
    )+};
}

plain!(bool, i8, i16, i32, i64, isize, u8, u16, u32, u64, usize: |value| value as u64);
plain!(f32: |value| value.to_bits().into());
plain!(f64: |value| value.to_bits());
