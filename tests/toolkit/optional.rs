//! Toolkits that lack some functions.

use std::fs;

use aclnn::{CacheShape, DType, Device, ErrorKind, PagedCache, Toolkit, f16, ops};
use aclnn_testkit::{LIBRARIES, host_library, in_own_process};

/// Whether this is the child process, whose toolkit does not export `functions`.
fn in_process_without(functions: &[&str]) -> bool {
    in_own_process(|toolkit, _| {
        // A copy of the host library, in which each function has another name of the same length.
        let mut library = fs::read(host_library()).unwrap();
        let names: Vec<_> = functions.iter().map(|function| format!("{function}\0")).collect();
        for at in 0..library.len() {
            let starts_here = |name: &String| library[at..].starts_with(name.as_bytes());
            if library[at] == b'a' && names.iter().any(starts_here) {
                library[at] = b'X';
            }
        }
        let copy = toolkit.path("lib64/libpatched.so");
        fs::write(&copy, library).unwrap();
        for name in LIBRARIES {
            let relative = format!("lib64/{name}");
            fs::remove_file(toolkit.path(&relative)).unwrap();
            toolkit.link(&relative, &copy);
        }
    })
}

#[test]
fn without_an_optional_function_only_its_own_call_fails() {
    if !in_process_without(&["aclsysGetVersionStr"]) {
        return;
    }
    let stream = Device::npu(0).unwrap().stream().unwrap();
    let x = stream.upload(&[1.0f32, 2.0], &[2]).unwrap();
    let y = ops::adds(&stream, &x, 0.5).unwrap();
    assert_eq!(stream.download(&y).unwrap(), [1.5, 2.5]);

    let error = Toolkit::load().unwrap().version().unwrap_err();
    assert_eq!(error.kind(), ErrorKind::Installation);
    assert!(error.to_string().contains("lacks aclsysGetVersionStr"), "{error}");
}

#[test]
fn without_a_required_function_the_toolkit_does_not_load() {
    if !in_process_without(&["aclrtGetMemInfo"]) {
        return;
    }
    let error = Toolkit::load().unwrap_err();
    assert_eq!(error.kind(), ErrorKind::Installation);
    assert!(error.to_string().contains("lacks aclrtGetMemInfo"), "{error}");
}

#[test]
fn without_the_transformer_library_attention_is_composed() -> aclnn::Result<()> {
    let fused =
        ["aclnnFlashAttentionScoreV4", "aclnnFusedInferAttentionScoreV5", "aclnnScatterPaKvCache"];
    if !in_process_without(&fused) {
        return Ok(());
    }
    let s = &Device::npu(0)?.stream()?;
    let support = ops::support(s.device());
    assert_eq!(support.iter().filter(|it| fused.contains(&it.name) && it.is_composed).count(), 3);

    let shape = CacheShape {
        layers: 1,
        groups: 1,
        head_size: 64,
        pages: 1,
        page_size: 16,
        sliding_window: None,
    };
    let mut cache = PagedCache::new(s, DType::F16, shape)?;
    let mut sequence = cache.sequence();
    let zeros = s.zeros::<f16>(&[1, 1, 64])?;
    for (value, mean) in [(2.0, 2.0), (4.0, 3.0)] {
        cache.begin_decode(s, [&mut sequence], 1)?;
        ops::paged_write(s, &mut cache, 0, &zeros, &s.full(zeros.shape(), f16::from_f32(value))?)?;
        let y = ops::paged_attention(s, &cache, 0, &zeros, None)?;
        assert_eq!(s.download(&y)?, [f16::from_f32(mean); 64]);
    }
    Ok(())
}
