//! `wrapper.h`: what `build.rs` gives to bindgen.

use std::collections::BTreeSet;

use anyhow::Result;

use crate::file::File;
use crate::spec::{Operator, Spec};

const OPENING: &str = "\
// The input to bindgen, parsed as C++: each toolkit header that is installed, then our own
// declarations. Those supply what is missing, and conflict with whatever differs.

#if __has_include(<acl/acl.h>)
#include <acl/acl.h>
#include <acl/error_codes/rt_error_codes.h>
#define ACLNN_HAVE_ACL_TYPES
#endif

#if __has_include(<aclnn/aclnn_base.h>)
#include <aclnn/aclnn_base.h>
#define ACLNN_HAVE_ACLNN_TYPES
#endif

#if __has_include(<hccl/hccl.h>)
#include <hccl/hccl.h>
#define ACLNN_HAVE_HCCL_TYPES
#endif

#if __has_include(<acl/acl_rt_compile.h>)
#include <acl/acl_rt_compile.h>
#define ACLNN_HAVE_RTC_TYPES
#endif

";

/// Headers that have the include guard of another one, and so would silently go unread.
const SHARED_GUARDS: [(&str, &str); 2] =
    [("aclnn_chunk_cat.h", "OP_API_INC_CAT_H_"), ("aclnn_fill_diagonal.h", "OP_API_INC_ADD_H_")];

pub fn emit(spec: &Spec) -> Result<File> {
    let includes = includes(spec.used_operators());
    let text = format!("{OPENING}{includes}\n#include \"include/aclnn_subset.h\"\n");
    Ok(File::new("wrapper.h", text))
}

/// Includes the header of each operator, if the toolkit has it.
pub(super) fn includes<'a>(operators: impl Iterator<Item = &'a Operator>) -> String {
    let headers: BTreeSet<&str> = operators.map(|operator| operator.header.as_str()).collect();
    let mut out = String::new();
    for header in headers {
        if let Some((_, guard)) = SHARED_GUARDS.iter().find(|(name, _)| *name == header) {
            out += &format!("#undef {guard} // The next header shares it with an earlier one.\n");
        }
        out += &format!("#if __has_include(<aclnnop/{header}>)\n");
        out += &format!("#include <aclnnop/{header}>\n#endif\n");
    }
    out
}
