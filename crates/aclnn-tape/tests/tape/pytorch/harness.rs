//! Runs a row in every way that must give its gradients.

use aclnn::host::{HostDevice, Release, Schedule};
use aclnn::{DType, Device, DynTensor, ErrorKind, Indices, Result, Stream, ops as plain};
use aclnn_tape::{Gradients, Operation, Var, Weights, gradients, ops, recompute};
use serde_json::Value;

use crate::common::vectors::{data, field, rows, shape, upload};
use crate::common::{checked_stream, widened};

/// One call's operands.
pub struct Call<'a> {
    pub s: &'a Stream,
    /// The row's `inputs`.
    pub x: &'a [Var],
    pub row: &'a Value,
    constants: &'a Constants,
}

impl Call<'_> {
    /// A field of the row, such as an axis.
    pub fn field<T: serde::de::DeserializeOwned>(&self, name: &str) -> T {
        field(&self.row[name])
    }

    /// A field that is a tensor without a gradient: `bool`, `i64` or `f32`, by its first element. All are
    /// uploaded beforehand, since the call may be in a capture.
    pub fn constant(&self, name: &str) -> &DynTensor {
        &self.constants.iter().find(|(key, _)| key == name).unwrap().1
    }

    pub fn indices(&self, name: &str, bound: usize) -> Result<Indices> {
        plain::clamp_indices(self.s, self.constant(name), bound)
    }

    /// What an `_in_place` operator makes of a copy of the first input.
    pub fn in_place(&self, operator: impl FnOnce(&mut Var) -> Result<()>) -> Result<Var> {
        let mut x = ops::contiguous(self.s, &self.x[0])?;
        operator(&mut x)?;
        Ok(x)
    }
}

type Constants = Vec<(String, DynTensor)>;
pub type Function = fn(&Call<'_>) -> Result<Var>;

/// Checks `function` on each row of `op` in `file`.
pub fn check(file: &str, op: &str, function: Function) {
    for (index, row) in rows(file, op).into_iter().enumerate() {
        let on = |s: &Stream, way: &str| {
            Trial::new(s, &row, function, format!("{op}, row {index}, {way}"))
        };
        let s = &checked_stream();
        let check = |way: &str, test: &dyn Fn(&Trial) -> Result<()>| {
            let trial = on(s, way);
            test(&trial).unwrap_or_else(|error| panic!("{}: {error}", trial.name));
        };
        for dtype in [DType::F32, DType::F16, DType::Bf16] {
            check(&format!("in {dtype}"), &|trial| trial.each_input(dtype));
        }
        check("with constants", &Trial::constants_only);
        check("strided", &Trial::strided);
        check("as weights in a graph", &Trial::as_weights_in_a_graph);
        check("recomputed", &Trial::recomputed);

        let oldest = HostDevice::with_release(Schedule::Checked, Release::V9_0_0);
        let trial = on(&Device::from_host(&oldest).unwrap().stream().unwrap(), "on CANN 9.0.0");
        match trial.each_input(DType::F32) {
            Err(error)
                if row["needs"].is_string() && error.kind() == ErrorKind::MissingOperator => {}
            outcome => outcome.unwrap_or_else(|error| panic!("{}: {error}", trial.name)),
        }
        assert_eq!(oldest.findings(), []);
    }
}

#[derive(Clone)]
struct Trial {
    name: String,
    s: Stream,
    row: Value,
    function: Function,
    constants: Constants,
    inputs: Vec<DynTensor>,
    grad: DynTensor,
}

impl Trial {
    fn new(s: &Stream, row: &Value, function: Function, name: String) -> Self {
        let floats = |tensor: &Value| DynTensor::from(upload::<f32>(s, tensor));
        let constant = |tensor: &Value| match &tensor["data"][0] {
            Value::Bool(_) => upload::<bool>(s, tensor).into(),
            first if first.is_i64() => upload::<i64>(s, tensor).into(),
            _ => floats(tensor),
        };
        let tensors = row.as_object().unwrap().iter().filter(|(_, it)| it["data"].is_array());
        Self {
            name,
            s: s.clone(),
            row: row.clone(),
            function,
            constants: tensors.map(|(key, tensor)| (key.clone(), constant(tensor))).collect(),
            inputs: row["inputs"].as_array().unwrap().iter().map(floats).collect(),
            grad: floats(&row["grad"]),
        }
    }

    fn call(&self, s: &Stream, x: &[Var]) -> Result<Var> {
        (self.function)(&Call { s, x, row: &self.row, constants: &self.constants })
    }

    /// Tracks one input at a time.
    fn each_input(&self, dtype: DType) -> Result<()> {
        let s = &self.s;
        for tracked in 0..self.inputs.len() {
            let x = self.inputs.iter().map(|x| x.to_dtype(s, dtype).map(Var::from));
            let mut x: Vec<Var> = x.collect::<Result<_>>()?;
            x[tracked] = Var::tracked(x[tracked].value().clone())?;
            let y = self.call(s, &x)?;
            self.assert_near(y.value(), &self.row["y"], dtype, "the result")?;
            let [gradient] = gradients(s, &loss_with_gradient(s, &y, &self.grad)?, [&x[tracked]])?;
            assert_eq!(gradient.dtype(), dtype, "{}", self.name);
            self.assert_gradient(&gradient, tracked, dtype)?;
        }
        Ok(())
    }

    fn constants_only(&self) -> Result<()> {
        let x: Vec<Var> = self.inputs.iter().cloned().map(Var::from).collect();
        let y = self.call(&self.s, &x)?;
        assert!(!y.is_tracked(), "{}", self.name);
        self.assert_near(y.value(), &self.row["y"], DType::F32, "the result")
    }

    /// The inputs and the result's gradient have gaps between their elements.
    fn strided(&self) -> Result<()> {
        let s = &self.s;
        let with_gaps = |x: &DynTensor| {
            let last = x.shape().len();
            plain::stack(s, &[x, &plain::neg(s, x)?], last)?.select(last, 0)
        };
        for tracked in 0..self.inputs.len() {
            let x = self.inputs.iter().map(|x| Var::tracked(with_gaps(x)?));
            let x: Vec<Var> = x.collect::<Result<_>>()?;
            let loss = loss_with_gradient(s, &self.call(s, &x)?, &with_gaps(&self.grad)?)?;
            let [gradient] = gradients(s, &loss, [&x[tracked]])?;
            self.assert_gradient(&gradient, tracked, DType::F32)?;
        }
        Ok(())
    }

    /// The values arrive after the capture. Each run computes the gradients, and adds them once more.
    fn as_weights_in_a_graph(&self) -> Result<()> {
        let names: Vec<String> = (0..self.inputs.len()).map(|index| index.to_string()).collect();
        let shapes: Vec<_> =
            names.iter().zip(&self.inputs).map(|(name, x)| (&name[..], x.shape())).collect();
        let s = &self.s;
        let mut weights = Weights::zeros(s, DType::F32, &shapes)?;
        let mut sums = Gradients::new(s, &weights)?;
        let mut twice = |s: &Stream, weights: &Weights| {
            let loss = |weights: &Weights| {
                let x: Vec<Var> =
                    names.iter().map(|name| weights.get(name)).collect::<Result<_>>()?;
                loss_with_gradient(s, &self.call(s, &x)?, &self.grad)
            };
            sums.compute(s, weights, loss)?;
            sums.accumulate(s, weights, loss).map(drop)
        };
        // The size of its result is on the device, so no graph can hold this one.
        let can_capture = self.row["op"] != "masked_select";
        let graph = can_capture.then(|| s.capture(|s| twice(s, &weights))).transpose()?;
        for (name, x) in names.iter().zip(&self.inputs) {
            plain::copy_into(s, x, &mut weights.get_mut(name)?)?;
        }
        for _ in 0..2 {
            match &graph {
                Some((graph, ())) => graph.replay(s)?,
                None => twice(s, &weights)?,
            }
        }
        for (position, name) in names.iter().enumerate() {
            let gradient = plain::muls(s, &sums.get(name)?, 0.5)?;
            self.assert_gradient(&gradient.into(), position, DType::F32)?;
        }
        Ok(())
    }

    fn recomputed(&self) -> Result<()> {
        let s = &self.s;
        let x: Vec<Var> = self.inputs.iter().cloned().map(Var::tracked).collect::<Result<_>>()?;
        let (trial, inputs) = (self.clone(), x.clone());
        let [y] = recompute(s, move |s| Ok([trial.call(s, &inputs)?]))?;
        let [gradient] = gradients(s, &loss_with_gradient(s, &y, &self.grad)?, [&x[0]])?;
        self.assert_gradient(&gradient, 0, DType::F32)
    }

    fn assert_gradient(&self, got: &DynTensor, input: usize, dtype: DType) -> Result<()> {
        self.assert_near(got, &self.row["gradients"][input], dtype, &format!("gradient {input}"))
    }

    /// Within a few roundings to `dtype` of the largest expected value.
    fn assert_near(&self, got: &DynTensor, want: &Value, dtype: DType, what: &str) -> Result<()> {
        let Self { name, s, .. } = self;
        assert_eq!(got.shape(), shape(want), "{name}: the shape of {what}");
        let got = widened(&s.download(&plain::cast::<f32>(s, got)?)?);
        let want = widened::<f32>(&data(want));
        let tolerance = match dtype {
            DType::Bf16 => 3e-2,
            DType::F16 => 4e-3,
            _ => 1e-5,
        };
        let allowed = tolerance * want.iter().fold(0.1, |most, value| value.abs().max(most));
        let is_near = got.iter().zip(&want).all(|(got, want)| (got - want).abs() <= allowed);
        assert!(is_near, "{name}: {what} is\n{got:?}, not\n{want:?}");
        Ok(())
    }
}

/// A loss whose gradient by `y` is `grad`.
fn loss_with_gradient(s: &Stream, y: &Var, grad: &DynTensor) -> Result<Var> {
    let grad = grad.to_dtype(s, y.dtype())?;
    Ok(Operation::new("loss").input(y, |_, _| Ok(grad)).finish(s.zeros::<f32>(&[])?))
}
