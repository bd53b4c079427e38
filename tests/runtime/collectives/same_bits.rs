//! HCCL's ranks may each combine the terms in an order of their own. All must still get one result.

use aclnn::collective::Reduce::{self, Max, Min, Product, Sum};
use aclnn::{Element, f16};

use super::on_ranks;
use crate::calls;
use crate::common::*;

/// Each rank has `len` copies of its term. All must get the bits of `wanted`, by every form.
fn assert_all_get<T: Element>(reduce: Reduce, terms: &[T], len: usize, wanted: T) {
    on_ranks(terms.len(), |_, comm, s| {
        let mut x = s.full(&[len], terms[comm.rank()])?;
        let plain = comm.all_reduce(s, &x, reduce)?;
        let (graph, ()) = s.capture(|s| comm.all_reduce_in_place(s, &mut x, reduce))?;
        graph.replay(s)?;
        for result in [plain, x] {
            let last = s.item(&result.select(0, len - 1)?)?;
            assert_eq!(format!("{last:?}"), format!("{wanted:?}"), "on rank {}", comm.rank());
        }
        Ok(())
    });
}

#[test]
fn every_rank_gets_the_same_bits_from_an_all_reduce() {
    // In f32, 1e8 + 1 is 1e8, so a rank that started from the 1 would lose it.
    assert_all_get(Sum, &[1e8f32, -1e8, 1.0], 3, 1.0);
    assert_all_get(Sum, &[4096.0, -4096.0, 1.0, 1.0].map(f16::from_f32), 3, f16::from_f32(2.0));
    assert_all_get(Product, &[1e-30f32, 1e30, 1e30], 3, 1e-30f32 * 1e30 * 1e30);
    assert_all_get(Max, &[0.0f32, -0.0], 3, 0.0);
    assert_all_get(Min, &[-0.0f32, 0.0], 3, -0.0);
}

#[test]
fn that_holds_on_both_sides_of_the_size_at_which_hccl_changes_its_algorithm() {
    const BYTES: usize = 8 << 20;
    assert_all_get(Sum, &[1e8f32, -1e8, 1.0], BYTES / 4, 1.0);
    assert_all_get(Sum, &[1e8f32, -1e8, 1.0], BYTES / 4 + 1, 1.0);
    assert_all_get(Sum, &[1e17f64, -1e17, 1.0], BYTES / 8 + 1, 1.0);
}

#[test]
fn it_costs_no_second_call_where_the_order_cannot_matter() {
    for ranks in [2, 3] {
        on_ranks(ranks, |host, comm, s| {
            comm.all_reduce(s, &vector(s, &[1i32]), Sum)?;
            let len = if ranks == 2 { 1 } else { (2 << 20) + 1 };
            comm.all_reduce(s, &s.zeros::<f32>(&[len])?, Sum)?;
            assert_eq!((calls(host, "HcclAllReduce"), calls(host, "HcclBroadcast")), (2, 0));
            Ok(())
        });
    }
}
