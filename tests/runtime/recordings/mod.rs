//! Plans and graphs: what they refuse, the memory that they hold, and what other threads see of them.

mod bodies;
mod memory;
mod sharing;
mod whole_runs;

use aclnn::{Graph, Plan, Result, Stream};

use crate::on_checked;

/// A plan or a graph.
enum Recorded {
    Plan(Plan),
    Graph(Graph),
}

impl Recorded {
    fn new<R>(
        is_plan: bool,
        stream: &Stream,
        record: impl FnOnce(&Stream) -> Result<R>,
    ) -> Result<(Self, R)> {
        if is_plan {
            stream.plan(record).map(|(plan, result)| (Self::Plan(plan), result))
        } else {
            stream.capture(record).map(|(graph, result)| (Self::Graph(graph), result))
        }
    }

    fn run(&self, stream: &Stream) -> Result<()> {
        match self {
            Self::Plan(plan) => plan.run(stream),
            Self::Graph(graph) => graph.replay(stream),
        }
    }
}

fn for_plans_and_graphs(test: impl Fn(bool, &Stream) -> Result<()>) {
    for is_plan in [true, false] {
        on_checked(|_, stream| test(is_plan, stream));
    }
}
