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
fn launches_replays_copies_and_synchronises_have_spans() {
    let stream = stream();
    let x1 = stream.zeros::<f32>(&[41, 43]).unwrap();
    let x2 = stream.zeros(&[47, 43]).unwrap();
    let (graph, mut y) = stream.capture(|s| aclnn::ops::abs(s, &x1)).unwrap();
    let (plan, _) = stream.plan(|s| aclnn::ops::cdist(s, &x1, &x2, 2.0)).unwrap();
    let (sender, spans) = channel();
    tracing::subscriber::set_global_default(Spans(sender)).unwrap();

    plan.run(&stream).unwrap();
    graph.replay(&stream).unwrap();
    stream.upload_into(&[0.0; 41 * 43], &mut y).unwrap();
    stream.download(&x2).unwrap();

    let size = plan.workspace_size();
    let launch = format!(
        "launch {{operator: \"aclnnCdist\", shapes: [[41, 43], [47, 43], [41, 47]], workspace: {size}}}"
    );
    let expected = [
        &launch,
        "replay {graph: 0}",
        "copy {direction: \"upload\", bytes: 7052}",
        "copy {direction: \"download\", bytes: 8084}",
        "synchronize {stream: 0}",
    ];
    assert_eq!(spans.try_iter().collect::<Vec<_>>(), expected);
}
