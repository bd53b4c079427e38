use aclnn_cases::reference::matrices::product;
use aclnn_kernels::{self as kernels, Addend, Cpu, DType, Kernel, Product};

use super::tensor::{Layout, Tensor};
use super::{CPUS, FLOATS, Random, assert_same, rounded, run};

/// Batches, rows, depth and columns. Each method comes with and without edges, and with sums that
/// take several passes.
const SIZES: [[usize; 4]; 18] = [
    [3, 2, 3, 4],
    [1, 3, 0, 5],
    [1, 1, 64, 64],
    [2, 1, 100, 301],
    [1, 5, 4200, 35],
    [1, 1, 9000, 1],
    [1, 77, 45, 2],
    [1, 2, 13, 1100],
    [2, 17, 9, 18],
    [1, 70, 531, 67],
    [1, 530, 20, 33],
    [1, 24, 1, 40],
    [1, 131, 300, 140],
    [1, 25, 1100, 64],
    [1, 16, 160, 259],
    [1, 14, 133, 5],
    [1, 31, 48, 107],
    [1, 140, 17, 300],
];

fn kernel(factors: DType, product: DType, addend: Addend) -> Kernel {
    kernels::product(Product { factors, product, alpha: 1.0, addend })
}

/// Small whole numbers make every sum exact, in whatever order it is taken.
#[test]
fn whole_numbers_give_the_exact_product_in_every_layout() {
    let mut random = Random::new(1);
    for size @ [count, rows, depth, columns] in SIZES {
        for (dtype, b_layout) in FLOATS
            .into_iter()
            .flat_map(|dtype| {
                [Layout::Dense, Layout::Transposed, random.pick(&Layout::INPUTS)]
                    .map(|it| (dtype, it))
            })
            .collect::<Vec<_>>()
        {
            let [a_layout, c_layout] = [(); 2].map(|()| random.pick(&Layout::INPUTS));
            let out_dtype = random.pick(&FLOATS);
            let out_layout = random.pick(&Layout::OUTPUTS);
            let addend = random.pick(&[Addend::None, Addend::Term]);
            let mut whole = |shape: [usize; 3], layout| {
                Tensor::new(dtype, &shape, layout).with_floats(|| (2.0 * random.number()).round())
            };
            let a = whole([count, rows, depth], a_layout);
            let b = whole([count, depth, columns], b_layout);
            let c = whole([count, rows, columns], c_layout);
            let bias = if addend == Addend::Term { 1.0 } else { 0.0 };
            let sums = product(&a.numbers(), &b.numbers(), size).into_iter().zip(c.numbers());
            let want: Vec<f32> =
                sums.map(|(sum, c)| rounded(out_dtype, (sum + bias * c) as f32)).collect();
            for cpu in CPUS.iter() {
                let out = Tensor::new(out_dtype, &[count, rows, columns], out_layout);
                let out = out.with_floats(|| f32::NAN);
                let with_c = [&a, &b, &c, &out];
                let operands = if addend == Addend::Term { &with_c[..] } else { &[&a, &b, &out] };
                run(cpu, kernel(dtype, DType::F32, addend), operands);
                let case = (size, dtype, [a_layout, b_layout, out_layout], addend, cpu);
                assert!(out.floats() == want, "{case:?}");
            }
        }
    }
}

#[test]
fn the_number_of_threads_changes_no_bit() {
    let mut random = Random::new(2);
    let cpus = [1, 2, 7].map(|threads| Cpu::detect(threads).unwrap().treating_all_as_large());
    for size @ [count, rows, depth, columns] in SIZES {
        for dtype in FLOATS {
            for layout in [Layout::Dense, Layout::Transposed] {
                let a = Tensor::dense(dtype, &[count, rows, depth]);
                let a = a.with_floats(|| random.number());
                let b = Tensor::new(dtype, &[count, depth, columns], layout);
                let b = b.with_floats(|| random.number());
                let [alone, shared @ ..] = cpus.each_ref().map(|cpu| {
                    let out = Tensor::dense(DType::F32, &[count, rows, columns]);
                    run(cpu, kernel(dtype, DType::F32, Addend::None), &[&a, &b, &out]);
                    out.floats()
                });
                shared.iter().for_each(|got| assert_same(got, &alone, (size, dtype, layout)));
            }
        }
    }
}

#[test]
fn an_infinity_reaches_only_its_own_row_or_column() {
    for [_, rows, depth, columns] in SIZES.into_iter().filter(|size| size[2] > 0) {
        for dtype in FLOATS {
            for layout in [Layout::Dense, Layout::Transposed] {
                let ending_in_infinity = |shape: [usize; 2], layout| {
                    let mut values = vec![1.0; shape[0] * shape[1] - 1];
                    values.push(f32::INFINITY);
                    Tensor::new(dtype, &shape, layout).with_values(&values)
                };
                let a = ending_in_infinity([rows, depth], Layout::Dense);
                let b = ending_in_infinity([depth, columns], layout);
                let out = Tensor::dense(DType::F32, &[rows, columns]);
                run(&CPUS[0], kernel(dtype, DType::F32, Addend::None), &[&a, &b, &out]);
                let sum = |index: usize| {
                    let is_last = index / columns == rows - 1 || index % columns == columns - 1;
                    if is_last { f32::INFINITY } else { depth as f32 }
                };
                let want: Vec<f32> = (0..rows * columns).map(sum).collect();
                assert_same(&out.floats(), &want, (rows, depth, columns, dtype, layout));
            }
        }
    }
}
