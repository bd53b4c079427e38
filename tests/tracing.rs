//! The feature `tracing`.
#![cfg(feature = "tracing")]

mod common;

use std::sync::mpsc::{Sender, channel};

use tracing::span::{Attributes, Id, Record};
use tracing::{Event, Metadata, Subscriber};

use crate::common::*;

/// Sends each new span's fields as text.
struct Spans(Sender<String>);

impl Subscriber for Spans {
    fn new_span(&self, span: &Attributes<'_>) -> Id {
        self.0.send(format!("{} {}", span.metadata().name(), span.values())).unwrap();
        Id::from_u64(1)
    }

    fn enabled(&self, metadata: &Metadata<'_>) -> bool {
        metadata.target() == "aclnn"
    }

    fn record(&self, _: &Id, _: &Record<'_>) {}
    fn record_follows_from(&self, _: &Id, _: &Id) {}
    fn event(&self, _: &Event<'_>) {}
    fn enter(&self, _: &Id) {}
    fn exit(&self, _: &Id) {}
}

#[test]
fn a_launch_has_a_span_with_its_operator_shapes_and_workspace() {
    let (stream, (sender, spans)) = (stream(), channel());
    tracing::subscriber::set_global_default(Spans(sender)).unwrap();
    let (x1, x2) = (stream.zeros::<f32>(&[41, 43]).unwrap(), stream.zeros(&[47, 43]).unwrap());
    let (plan, _) = stream.plan(|s| aclnn::ops::cdist(s, &x1, &x2, 2.0)).unwrap();
    plan.run(&stream).unwrap();
    let spans: Vec<String> = spans.try_iter().collect();
    let size = plan.workspace_size();
    assert_eq!(
        spans,
        [format!(
            "launch {{operator: \"aclnnCdist\", shapes: [[41, 43], [47, 43], [41, 47]], workspace: {size}}}"
        )]
    );
}
