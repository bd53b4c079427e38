//! The arguments of an operator, written as text.

use std::ptr::{null, null_mut};

use crate::harness::{Handle, call, malloc};

const DTYPES: [(&str, &str, i32, usize); 17] = [
    ("f32", "float32", 0, 4),
    ("f16", "float16", 1, 2),
    ("i8", "int8", 2, 1),
    ("i32", "int32", 3, 4),
    ("u8", "uint8", 4, 1),
    ("i16", "int16", 6, 2),
    ("u16", "uint16", 7, 2),
    ("u32", "uint32", 8, 4),
    ("i64", "int64", 9, 8),
    ("u64", "uint64", 10, 8),
    ("f64", "float64", 11, 8),
    ("bool", "bool", 12, 1),
    ("bf16", "bfloat16", 27, 2),
    ("hif8", "hifloat8", 34, 1),
    ("e5m2", "float8_e5m2", 35, 1),
    ("e4m3", "float8_e4m3fn", 36, 1),
    ("e8m0", "float8_e8m0", 37, 1),
];

fn dtype(name: &str) -> (i32, usize) {
    let (_, _, code, size) =
        DTYPES.into_iter().find(|row| row.0 == name || row.1 == name).expect(name);
    (code, size)
}

/// One argument of phase 1.
#[derive(Clone, Copy, Debug)]
pub enum Arg {
    /// A descriptor, and a tensor's memory.
    Pointer(Handle, Handle),
    Int(i64),
    Float(f64),
}

impl Arg {
    /// Without `storage`, it is just large enough. Without `data`, so is a new allocation of zeros.
    pub fn tensor(
        name: &str,
        shape: &[i64],
        strides: Option<&[i64]>,
        offset: i64,
        storage: Option<&[i64]>,
        data: Option<Handle>,
    ) -> Self {
        let (code, size) = dtype(name);
        let reach = |strides: &[i64]| {
            shape.iter().zip(strides).map(|(n, step)| (n - 1).max(0) * step.max(&0)).sum::<i64>()
                + 1
        };
        let enough = [offset + strides.map_or_else(|| shape.iter().product(), reach)];
        let is_plain = strides.is_none() && offset == 0;
        let storage = storage.unwrap_or(if is_plain { shape } else { &enough });
        let data = data.unwrap_or_else(|| {
            let bytes = storage.iter().product::<i64>().max(1) as usize * size;
            let data = malloc(bytes);
            assert_eq!(call!(aclrtMemset(data, bytes, 0, bytes)), 0);
            data
        });
        let (rank, strides) = (shape.len() as u64, strides.map_or(null(), <[i64]>::as_ptr));
        let made = call!(aclCreateTensor(
            shape.as_ptr(),
            rank,
            code,
            strides,
            offset,
            2,
            storage.as_ptr(),
            storage.len() as u64,
            data
        ));
        Self::Pointer(made.cast(), data)
    }

    pub fn scalar(name: &str, text: &str) -> Self {
        let (code, float) = (dtype(name).0, text.parse::<f64>().unwrap());
        let mut bits = match code {
            0 => (float as f32).to_bits().into(),
            1 => half::f16::from_f64(float).to_bits().into(),
            27 => half::bf16::from_f64(float).to_bits().into(),
            11 => float.to_bits(),
            _ => text.parse::<i64>().unwrap() as u64,
        };
        let value = (&raw mut bits).cast();
        Self::Pointer(call!(aclCreateScalar(value, code)).cast(), null_mut())
    }

    pub fn integers(values: &[i64]) -> Self {
        let made = call!(aclCreateIntArray(values.as_ptr(), values.len() as u64));
        Self::Pointer(made.cast(), null_mut())
    }

    pub fn list(tensors: &[Self]) -> Self {
        let handles: Vec<_> = tensors.iter().map(|tensor| tensor.handle()).collect();
        let made = call!(aclCreateTensorList(handles.as_ptr(), handles.len() as u64));
        Self::Pointer(made.cast(), null_mut())
    }

    /// `null`, a number, a dtype `f32`, a scalar `f32=0.5`, an integer array `[0,2]`, a tensor
    /// `f32[2,3]` with perhaps `[strides][storage]`, or a list of tensors `{f32[2];f32[3]}`.
    /// A string is `'BNSD'`.
    pub fn parse(text: &str) -> Self {
        if let Some(quoted) = text.strip_prefix('\'') {
            let string = std::ffi::CString::new(quoted.trim_end_matches('\'')).unwrap();
            return Self::Pointer(string.into_raw().cast(), null_mut());
        }
        if let Some(members) = text.strip_prefix('{') {
            let members = members.trim_end_matches('}').split_terminator(';');
            return Self::list(&members.map(Self::parse).collect::<Vec<_>>());
        }
        if DTYPES.iter().any(|row| row.0 == text || row.1 == text) {
            return Self::Int(dtype(text).0.into());
        }
        if let Some((name, value)) = text.split_once('=') {
            return Self::scalar(name, value);
        }
        let Some((name, lists)) = text.split_once('[') else {
            let float = |_| text.parse().map_or(Self::Pointer(null_mut(), null_mut()), Self::Float);
            return text.parse().map_or_else(float, Self::Int);
        };
        let numbers =
            |list: &str| list.trim_end_matches(']').split(',').flat_map(str::parse).collect();
        let lists: Vec<Vec<i64>> = lists.split('[').map(numbers).collect();
        if name.is_empty() {
            return Self::integers(&lists[0]);
        }
        Self::tensor(
            name,
            &lists[0],
            lists.get(1).map(|list| &list[..]),
            0,
            lists.get(2).map(|list| &list[..]),
            None,
        )
    }

    pub fn handle<T>(self) -> *const T {
        let Self::Pointer(handle, _) = self else { panic!("{self:?} is no descriptor") };
        handle.cast()
    }

    pub fn data(self) -> Handle {
        let Self::Pointer(_, data) = self else { panic!("{self:?} is no tensor") };
        data
    }

    /// The argument as the type that a C function takes it as.
    pub fn to_c<T: FromArg>(self) -> T {
        T::from_arg(self)
    }
}

pub trait FromArg {
    fn from_arg(arg: Arg) -> Self;
}

impl<T> FromArg for *const T {
    fn from_arg(arg: Arg) -> Self {
        arg.handle()
    }
}

macro_rules! numbers {
    ($($type:ty),*) => {$(
        impl FromArg for $type {
            fn from_arg(arg: Arg) -> Self {
                match arg {
                    Arg::Int(value) => value as Self,
                    Arg::Float(value) => value as Self,
                    Arg::Pointer(..) => panic!("{arg:?} is no number"),
                }
            }
        }
    )*};
}
numbers!(i8, i32, i64, u64, f32, f64);

impl FromArg for bool {
    fn from_arg(arg: Arg) -> Self {
        arg.to_c::<i64>() != 0
    }
}

pub fn args(text: &str) -> Vec<Arg> {
    text.split_whitespace().map(Arg::parse).collect()
}
