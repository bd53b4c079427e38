//! The switch for deterministic computing. No other test here may touch it, since a part of it belongs to
//! the process.

use aclnn_host::Schedule::Eager;

use crate::harness::*;

const DETERMINISTIC: u32 = 0;
const NOT_SET: i32 = 107_021;

#[test]
fn setting_it_for_a_context_sets_it_for_the_process_but_not_the_other_way() {
    let of_process = || {
        let mut value = -1;
        assert_eq!(call!(aclrtGetSysParamOpt(DETERMINISTIC, &mut value)), 0);
        value
    };
    let of_context = || {
        let mut value = -1;
        (call!(aclrtCtxGetSysParamOpt(DETERMINISTIC, &mut value)), value)
    };
    let _rig = Rig::new(Eager);
    assert_eq!((of_process(), of_context().0), (0, NOT_SET));
    assert_eq!(call!(aclrtCtxSetSysParamOpt(DETERMINISTIC, 1)), 0);
    assert_eq!((of_process(), of_context()), (1, (0, 1)));
    assert_eq!(call!(aclrtSetSysParamOpt(DETERMINISTIC, 0)), 0);
    assert_eq!((of_process(), of_context()), (0, (0, 1)));
}
