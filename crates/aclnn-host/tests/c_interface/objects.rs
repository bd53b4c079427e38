//! Descriptors across threads, lists, and tensors of one-byte floats.

use std::ptr::null;
use std::thread;

use aclnn_host::FindingKind;
use aclnn_host::Schedule::{Checked, Eager};

use crate::harness::*;

#[test]
fn one_call_takes_descriptors_from_many_threads_and_another_thread_destroys_them() {
    let rig = Rig::new(Checked);
    let device = rig.host.ordinal();
    let made_elsewhere = |text: &'static str| {
        let addresses = thread::spawn(move || {
            assert_eq!(call!(aclrtSetDevice(device)), 0);
            let arg = Arg::parse(text);
            [arg.handle::<u8>().addr(), arg.data().expose_provenance()]
        });
        let [handle, data] = addresses.join().unwrap().map(std::ptr::with_exposed_provenance_mut);
        Arg::Pointer(handle, data)
    };
    let call = ["f32[2]", "f32=3", "i64=2", "f32[2]"].map(made_elsewhere);
    assert_eq!([plan("aclnnAdds", &call).run(rig.stream), rig.synchronize()], [0; 2]);
    assert_eq!(rig.read::<f32, 2>(call[3].data()), [6.0; 2]);

    assert_eq!(rig.host.live().descriptors, 4);
    let planned = plan("aclnnAdds", &call);
    assert_eq!(call!(aclDestroyScalar(call[1].handle())), 0);
    assert_eq!(planned.run(rig.stream), 161_002);
    rig.assert_found(FindingKind::DescriptorOrder, "aclnnAdds", "before its executor");
}

#[test]
fn a_scalar_list_shows_its_scalars_and_destroys_them() {
    let rig = Rig::new(Eager);
    let scalars = ["f32=0.5", "i64=-3"].map(|text| Arg::parse(text).handle());
    let list = call!(aclCreateScalarList(scalars.as_ptr(), 2));
    let mut members = null();
    let mut count = 0;
    assert_eq!(call!(aclnnHostGetElements(list.cast(), &mut members, &mut count)), 0);
    // SAFETY: the members stay until the list is destroyed.
    let members: &[*const _] =
        unsafe { std::slice::from_raw_parts(members.cast(), count as usize) };
    assert_eq!(members, scalars);

    assert_eq!(call!(aclDestroyTensorList(list.cast())), 161_002);
    assert_eq!(rig.host.live().descriptors, 3);
    assert_eq!(call!(aclDestroyScalarList(list)), 0);
    assert_eq!(rig.host.live().descriptors, 0);
}

#[test]
fn a_cast_to_a_one_byte_float_rounds_to_even_and_does_not_saturate() {
    let rig = Rig::new(Eager);
    for (call, want) in [
        ("f32[4] 36 e4m3[4]", [0x38, 0xD8, 0x7E, 0x7F]),
        ("f32[4] 35 e5m2[4]", [0x3C, 0xCC, 0x5F, 0x7C]),
    ] {
        let call = args(call);
        rig.write(call[0].data(), &[1f32, -17.0, 448.0, 1e6]);
        rig.launch("aclnnCast", &call);
        assert_eq!(rig.read::<u8, 4>(call[2].data()), want);
    }
}
