//! Operators that are declared outside the crate, against a custom package built from `package.c`.

use aclnn::declare::{Array, In, List, Operator, Out, Text};
use aclnn::{AsView, DType, Device, Error, ErrorKind, Result, Scalar, Stream, Tensor, ops};
use aclnn_testkit::in_own_process;

use crate::common::*;

static MATMUL: Operator<(In, In, Option<In>, Scalar, Out, i8)> = Operator::new("aclnnTestMatmul");
static TOPK: Operator<(In, i64, i64, bool, bool, Out, Out)> = Operator::new("aclnnTestTopk");
static CAT: Operator<(List<In>, i64, Out)> = Operator::new("aclnnTestCat");
static SPLIT: Operator<(In, List<Out>)> = Operator::new("aclnnTestSplit");
type Echo = (Array<i64>, Option<Array<f32>>, Array<bool>, f64, DType, f32, Text, u64, Out);
static ECHO: Operator<Echo> = Operator::new("aclnnTestEcho");

fn matmul(
    stream: &Stream,
    a: &impl AsView<Elem = f32>,
    b: &Tensor<f32>,
    bias: Option<&Tensor<i32>>,
) -> Result<Tensor<f32>> {
    let (&[m, k], &[rows, n]) = (a.shape(), b.shape()) else { panic!("the tests give matrices") };
    if k != rows || bias.is_some_and(|bias| bias.shape() != [n]) {
        return Err(Error::invalid_argument(
            "matmul",
            format!("a has {k} columns, and b {rows} rows"),
        ));
    }
    let mut out = stream.empty(&[m, n])?;
    // SAFETY: the parameters are those of package.c, and the shapes fit.
    unsafe { MATMUL.launch(stream, (a, b, bias, 2.0f32, &mut out, -1))? };
    Ok(out)
}

fn topk(stream: &Stream, x: &Tensor<f32>, k: usize) -> Result<(Tensor<f32>, Tensor<i64>)> {
    let (mut values, mut indices) = (stream.empty(&[k])?, stream.empty(&[k])?);
    // SAFETY: the parameters are those of package.c, whose kernel keeps to any shapes.
    unsafe { TOPK.launch(stream, (x, k as i64, -1, true, true, &mut values, &mut indices))? };
    Ok((values, indices))
}

fn cat(stream: &Stream, pieces: &[impl AsView<Elem = f32>]) -> Result<Tensor<f32>> {
    let mut out = stream.empty(&[pieces.iter().map(|piece| piece.shape()[0]).sum()])?;
    // SAFETY: the parameters are those of package.c, and `out` has room for all pieces.
    unsafe { CAT.launch(stream, (pieces, 0, &mut out))? };
    Ok(out)
}

fn echo(stream: &Stream, floats: Option<&[f32]>, workspace: u64) -> Result<Tensor<f64>> {
    let mut out = stream.empty(&[7])?;
    // SAFETY: the parameters are those of package.c, no array is empty, and `out` has seven
    // elements.
    unsafe {
        ECHO.launch(
            stream,
            (
                [1, -1 << 40],
                floats,
                [false, true],
                0.1,
                DType::Bf16,
                2.5,
                c"BNSD",
                workspace,
                &mut out,
            ),
        )?
    };
    Ok(out)
}

/// Runs on two checked devices of the loaded host library, with the package installed.
fn with_package(test: impl FnOnce(&Stream) -> Result<()>) {
    let is_child = in_own_process(|toolkit, command| {
        command
            .env("ASCEND_CUSTOM_OPP_PATH", toolkit.package("package", include_str!("package.c")));
        command.envs([
            ("ACLNN_HOST_SCHEDULE", "checked"),
            ("ACLNN_HOST_DEVICES", "2"),
            ("ACLNN_HOST_MEMORY_MIB", "256"),
        ]);
    });
    if is_child {
        let stream = Device::npu(0).unwrap().stream().unwrap();
        test(&stream).and(stream.synchronize()).unwrap();
    }
}

#[test]
fn optional_and_mixed_operands_and_several_outputs_work_across_streams() {
    with_package(|stream| {
        let other = stream.device().stream()?;
        let a = stream.upload(&[1.0, 2.0, 3.0, 4.0], &[2, 2])?;
        let plain = matmul(&other, &a, &a, None)?;
        let mut biased =
            matmul(stream, &a.transpose(0, 1)?, &a, Some(&vector(&other, &[100, -100])))?;
        assert_eq!(
            [stream.download(&plain)?, other.download(&biased)?],
            [[14.0, 20.0, 30.0, 44.0], [120.0, -72.0, 128.0, -60.0]]
        );
        biased.set_shape(&[4])?;
        let (values, indices) = topk(&other, &biased, 3)?;
        assert_eq!(
            (stream.download(&values)?, stream.download(&indices)?),
            (vec![128.0, 120.0, -60.0], vec![2, 0, 3])
        );
        Ok(())
    });
}

#[test]
fn lists_are_read_and_written_in_plans_and_graphs() {
    with_package(|stream| {
        let (mut x, tail) = (stream.zeros::<f32>(&[2])?, vector(stream, &[9f32]));
        let rotate = |s: &Stream| {
            let mut pieces = [s.empty::<f32>(&[1])?, s.empty(&[2])?];
            // SAFETY: the parameters are those of package.c, and the pieces add up to the whole.
            unsafe { SPLIT.launch(s, (&cat(s, &[&x, &tail])?, &mut pieces))? };
            pieces.reverse();
            ops::adds(s, &cat(s, &pieces)?, 0.5)
        };
        let ((plan, planned), (graph, captured)) = (stream.plan(rotate)?, stream.capture(rotate)?);
        assert!(plan.is_repeatable());
        drop(tail);
        let other = stream.device().stream()?;
        for value in [1.0, 5.0] {
            stream.upload_into(&[value, -value], &mut x)?;
            plan.run(&other).and(graph.replay(&other))?;
            assert_eq!(
                [stream.download(&planned)?, stream.download(&captured)?],
                [[0.5 - value, 9.5, 0.5 + value]; 2]
            );
        }
        Ok(())
    });
}

#[test]
fn arrays_numbers_dtypes_and_text_arrive_unchanged() {
    with_package(|stream| {
        assert_eq!(
            stream.download(&echo(stream, Some(&[1.0, 0.75]), 0)?)?,
            [-2f64.powi(40), 0.75, 1.0, 0.1, 27.0, 2.5, 4.0]
        );
        let (plan, out) = stream.plan(|s| echo(s, None, 1000))?;
        plan.run(stream)?;
        assert_eq!((plan.workspace_size(), stream.download(&out)?[1]), (1000, -1.0));
        Ok(())
    });
}

#[test]
fn a_workspace_above_4_gib_is_asked_for_whole() {
    with_package(|stream| {
        let size = (4 << 30) + 512;
        assert_eq!(stream.plan(|s| echo(s, None, size))?.0.workspace_size(), size);
        assert_fails(
            echo(stream, None, size),
            ErrorKind::OutOfMemory,
            &["4294967808 bytes", "workspace"],
        );
        assert_fails(
            echo(stream, None, u64::MAX),
            ErrorKind::OutOfMemory,
            &["18446744073709551615 bytes"],
        );
        Ok(())
    });
}

#[test]
fn a_declared_operator_gets_the_usual_errors() {
    static ABSENT: Operator<(In,)> = Operator::new("aclnnTestAbsent").since("9.9.9");
    static ONCE: Operator<(List<In>, i64, Out)> =
        Operator::new("aclnnTestCat").unrepeatable("it draws lots").formats_by_rank();
    with_package(|stream| {
        let (x, mut out) = (stream.zeros::<f32>(&[1, 2])?, stream.zeros::<f32>(&[1])?);
        assert_refused(matmul(stream, &x, &x, None), &["matmul: a has 2 columns"]);
        assert_refused(
            cat(&Device::npu(1)?.stream()?, &[&out]),
            &["aclnnTestCat", "is on npu:0", "npu:1"],
        );
        // SAFETY: none of these gets as far as a kernel.
        unsafe {
            assert_fails(
                ABSENT.launch(stream, (&x,)),
                ErrorKind::MissingOperator,
                &["aclnnTestAbsent", "9.9.9", "libcust_opapi.so"],
            );
            assert_fails(
                ONCE.launch(stream, (&[&x], 1, &mut out)),
                ErrorKind::InvalidArgument,
                &["aclnnTestCatGetWorkspaceSize", "161002"],
            );
            assert_fails(
                stream.capture(|s| ONCE.launch(s, (&[&x], 0, &mut out))),
                ErrorKind::Capture,
                &["it draws lots"],
            );
        }
        assert!(CAT.library(stream.device())?.ends_with("libcust_opapi.so"));
        Ok(())
    });
}

fn set_package_path(value: impl AsRef<std::ffi::OsStr>) {
    // SAFETY: the test has a process to itself, in which no other thread reads the environment.
    unsafe { std::env::set_var("ASCEND_CUSTOM_OPP_PATH", value) };
}

#[test]
fn a_package_that_is_listed_too_late_is_named_in_the_missing_operators_error() {
    if in_own_process(|_, _| {}) {
        let device = Device::npu(0).unwrap();
        assert!(!TOPK.library(&device).unwrap_err().to_string().contains("has changed"));
        set_package_path("/opt/late");
        let words = ["ASCEND_CUSTOM_OPP_PATH has changed", "before the program starts"];
        assert_fails(TOPK.library(&device), ErrorKind::MissingOperator, &words);
        assert_fails(CAT.library(&device), ErrorKind::MissingOperator, &words);
    }
}

#[test]
fn an_entry_point_is_refused_if_cann_might_take_its_kernel_from_another_package() {
    with_package(|stream| {
        let listed = std::env::var("ASCEND_CUSTOM_OPP_PATH").unwrap();
        set_package_path(format!("{listed}:/opt/behind"));
        TOPK.library(stream.device())?;
        set_package_path(format!("/opt/ahead:{listed}"));
        let words = ["aclnnTestCat", "ASCEND_CUSTOM_OPP_PATH has changed"];
        assert_fails(CAT.library(stream.device()), ErrorKind::MissingOperator, &words);
        // Stock operators go on working.
        assert_eq!(stream.item(&ops::adds(stream, &vector(stream, &[1]), 2)?)?, 3);
        Ok(())
    });
}
