//! Toolkits that lack one runtime function.

use std::fs;

use aclnn::{Device, ErrorKind, Toolkit, ops};
use aclnn_testkit::{LIBRARIES, host_library, in_own_process};

/// Whether this is the child process, whose toolkit does not export `function`.
fn in_process_without(function: &str) -> bool {
    in_own_process(|toolkit, _| {
        // A copy of the host library, in which the function has another name of the same length.
        let mut library = fs::read(host_library()).unwrap();
        let name = format!("{function}\0");
        for at in 0..library.len() {
            if library[at..].starts_with(name.as_bytes()) {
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
    if !in_process_without("aclsysGetVersionStr") {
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
    if !in_process_without("aclrtGetMemInfo") {
        return;
    }
    let error = Toolkit::load().unwrap_err();
    assert_eq!(error.kind(), ErrorKind::Installation);
    assert!(error.to_string().contains("lacks aclrtGetMemInfo"), "{error}");
}
