use aclnn_cases::reference::Adamax;
use aclnn_kernels::{self as kernels, Arithmetic, Binary, Cpu, DType, Number, Unary, formulas};

use super::elementwise::{add, adds, muls, unary};
use super::tensor::{Layout, Tensor};
use super::{CPUS, Random, assert_same, run};

/// Takes one step in place, and gives the new `var`, `m` and `v`.
fn step(cpu: &Cpu, scalars: Adamax, [var, m, v, grad]: &[Tensor; 4]) -> [Vec<f32>; 3] {
    let kernel = kernels::adamax(
        scalars.beta1_power as f32,
        scalars.lr as f32,
        scalars.beta1 as f32,
        scalars.beta2 as f32,
        scalars.epsilon as f32,
    );
    run(cpu, kernel, &[var, m, v, grad, var, m, v]);
    [var, m, v].map(Tensor::floats)
}

#[test]
fn any_length_and_layout_is_close_to_the_definition() {
    let scalars = Adamax { beta1_power: 0.81, lr: 0.1, beta1: 0.9, beta2: 0.999, epsilon: 0.125 };
    let large = [vec![], vec![9, 37], vec![150, 131], vec![2, 5000]];
    let mut random = Random::new(1);
    for shape in (1..=65).map(|len| vec![len]).chain(large) {
        for (dtype, tolerance) in [(DType::F32, 1e-6), (DType::F16, 1e-3)] {
            for cpu in &*CPUS {
                let layouts = [(); 4].map(|()| random.pick(&Layout::OUTPUTS));
                let tensors = layouts.map(|layout| {
                    Tensor::new(dtype, &shape, layout).with_floats(|| random.number())
                });
                let before = tensors.each_ref().map(Tensor::floats);
                let after = step(cpu, scalars, &tensors);
                for i in 0..before[0].len() {
                    let [var, m, v, grad] = before.each_ref().map(|values| f64::from(values[i]));
                    for (got, want) in after.iter().zip(scalars.step([var, m, v], grad)) {
                        let error = (f64::from(got[i]) - want).abs();
                        let case = (&shape, dtype, layouts, cpu);
                        assert!(error <= tolerance * (2.0 + want.abs()), "element {i} of {case:?}");
                    }
                }
            }
        }
    }
}

/// The definition divides by 0 in both cases, and CANN's kernel does not.
#[test]
fn an_epsilon_of_zero_and_a_power_of_one_give_finite_steps() {
    let scalars = Adamax { beta1_power: 0.5, lr: 0.5, beta1: 0.5, beta2: 0.5, epsilon: 0.0 };
    for cpu in &*CPUS {
        let new_var = |scalars, values: [f32; 4]| {
            let tensors = values.map(|it| Tensor::dense(DType::F32, &[]).with_values(&[it]));
            let [var, _, _] = step(cpu, scalars, &tensors);
            var[0]
        };
        assert_eq!(new_var(scalars, [7.0, 0.0, 0.0, 0.0]), 7.0);
        // `m` and `v` stay 1, so the step is the rate, which CANN takes as 10³⁰ times `lr`.
        let var = new_var(Adamax { beta1_power: 1.0, ..scalars }, [0.0, 1.0, 1.0, 1.0]);
        assert!((var / -5e29 - 1.0).abs() < 1e-6, "{var}");
    }
}

/// This fixes the order of the roundings, and what becomes of infinities and NaN.
#[test]
fn adamax_equals_its_composition_from_nine_stock_operators() {
    let beta1_power = 0.729;
    let lr = 0.05;
    let beta1 = 0.9;
    let beta2 = 0.999;
    let epsilon = 1e-8;
    let operation = Arithmetic::Binary(Binary::Maximum);
    let maximum = kernels::arithmetic(operation, DType::F32);
    for cpu in &*CPUS {
        let state = || {
            let mut random = Random::new(2);
            [(); 6].map(|()| Tensor::dense(DType::F32, &[500]).with_floats(|| random.awkward()))
        };
        let fused = state();
        let composed = state();
        let [var, m, v, grad, ..] = &fused;
        run(
            cpu,
            kernels::adamax(beta1_power, lr, beta1, beta2, epsilon),
            &[var, m, v, grad, var, m, v],
        );

        let [var, m, v, grad, t, s] = &composed;
        run(cpu, muls(beta1), &[m, m]);
        run(cpu, muls(1.0 - beta1), &[grad, t]);
        run(cpu, add(DType::F32, Number::Int(1)), &[m, t, m]);
        run(cpu, muls(beta2), &[v, t]);
        run(cpu, unary(Unary::Abs), &[grad, s]);
        run(cpu, maximum.clone(), &[t, s, v]);
        run(cpu, adds(DType::F32, Number::Float(epsilon.into()), 1), &[v, t]);
        run(cpu, muls(lr / (1.0 - beta1_power)), &[m, s]);
        run(cpu, formulas::addcdiv(-1.0), &[var, s, t, var]);
        for i in 0..3 {
            assert_same(&fused[i].floats(), &composed[i].floats(), (cpu, i));
        }
    }
}
