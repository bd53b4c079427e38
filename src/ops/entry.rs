//! The C entry points behind the operators, with the oldest CANN that runs each on Ascend950.

use crate::launch::{In, Lookup, Operator, Out};
use crate::{DType, Scalar};

macro_rules! entry_points {
    ($($item:ident: $signature:ty = $name:literal, $since:literal;)*) => {
        $(pub(super) static $item: Operator<$signature> = Operator::new($name).since($since);)*

        pub(super) static STOCK: &[&Lookup] = &[$(&$item.lookup),*];

        #[test]
        fn each_signature_is_that_of_its_c_declaration() {
            for (ours, declared) in [$($item.phase_1_types(),)* APPLY_ADAMAX.phase_1_types()] {
                let without_const = |name: &str| name.replace("*const", "*mut");
                assert_eq!(Some(without_const(ours)), declared.map(without_const));
            }
        }
    };
}

entry_points! {
    ADDS: (In, Scalar, Scalar, Out) = "aclnnAdds", "9.0.0";
    INPLACE_ADDS: (Out, Scalar, Scalar) = "aclnnInplaceAdds", "9.0.0";
    SOFTSHRINK: (In, Scalar, Out) = "aclnnSoftshrink", "9.1.0";
    SOFTSHRINK_BACKWARD: (In, In, Scalar, Out) = "aclnnSoftshrinkBackward", "9.2.0-beta.2";
    CDIST: (In, In, f32, i64, Out) = "aclnnCdist", "9.0.0";
    CDIST_BACKWARD: (In, In, In, In, f32, Out) = "aclnnCdistBackward", "9.1.0";
    BERNOULLI: (Out, Scalar, i64, i64) = "aclnnInplaceBernoulli", "9.0.0";
    BERNOULLI_TENSOR: (Out, In, i64, i64) = "aclnnInplaceBernoulliTensor", "9.0.0";
    CAST: (In, DType, Out) = "aclnnCast", "9.0.0";
    COPY: (Out, In) = "aclnnInplaceCopy", "9.0.0";
    MULS: (In, Scalar, Out) = "aclnnMuls", "9.0.0";
    INPLACE_MULS: (Out, Scalar) = "aclnnInplaceMuls", "9.0.0";
    INPLACE_ADD: (Out, In, Scalar) = "aclnnInplaceAdd", "9.0.0";
    ABS: (In, Out) = "aclnnAbs", "9.0.0";
    MAXIMUM: (In, In, Out) = "aclnnMaximum", "9.0.0";
    INPLACE_ADDCDIV: (Out, In, In, Scalar) = "aclnnInplaceAddcdiv", "9.0.0";
}

type Adamax = (In, In, In, Scalar, Scalar, Scalar, Scalar, Scalar, In, Out, Out, Out);

/// Not in stock CANN: it comes from the vendor's experimental package, which users build
/// themselves.
pub(super) static APPLY_ADAMAX: Operator<Adamax> = Operator::new("aclnnApplyAdamax").since("9.1.0");
