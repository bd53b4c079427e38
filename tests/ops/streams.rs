use aclnn::{Result, Tensor, ops};

use crate::common::*;

#[test]
fn dropping_the_operands_of_queued_work_does_not_let_another_stream_spoil_it() -> Result<()> {
    let (a, b) = (checked_stream(), checked_stream());
    let x = vector(&a, &[1f32; 1000]);
    let result = ops::adds(&a, &ops::adds(&a, &x, 1.0)?, 1.0)?;
    drop(x);
    let others = [vector(&b, &[50f32; 1000]), vector(&b, &[60f32; 1000])];
    assert_eq!(b.download(&ops::adds(&b, &others[1], 1.0)?)?, [61.0; 1000]);
    assert_eq!(a.download(&result)?, [3.0; 1000]);
    Ok(())
}

#[test]
fn two_readers_keep_the_old_values_when_a_third_stream_overwrites_or_drops() -> Result<()> {
    for drops in [false, true] {
        let [a, b, c] = [(); 3].map(|()| checked_stream());
        let mut x = vector(&c, &[1f32; 500]);
        let (from_a, from_b) = (ops::adds(&a, &x, 1.0)?, ops::adds(&b, &x, 2.0)?);
        if drops {
            drop(x);
            x = c.empty(&[500])?;
        }
        c.upload_into(&[9.0; 500], &mut x)?;
        c.synchronize()?;
        assert_eq!([a.download(&from_a)?, b.download(&from_b)?], [[2.0; 500], [3.0; 500]]);
    }
    Ok(())
}

#[test]
fn a_tensor_outlives_the_stream_and_the_thread_that_made_it() {
    let x: Tensor<i32> = std::thread::spawn(|| vector(&checked_stream(), &[4, 5])).join().unwrap();
    assert_eq!(checked_stream().download(&x).unwrap(), [4, 5]);
}

#[test]
fn events_complete_order_and_time_work() -> Result<()> {
    let (a, b) = (checked_stream(), checked_stream());
    let start = a.record()?;
    let x = ops::adds(&a, &a.zeros::<f32>(&[1 << 18])?, 1.0)?;
    let end = a.record()?;
    b.wait(&end)?;
    while !b.is_idle()? {}
    assert!(end.is_complete()?);
    assert!(!end.elapsed_since(&start)?.is_zero());
    assert_refused(end.elapsed_since(&b.record()?), &["elapsed_since", "start"]);
    assert_eq!(b.download(&x.narrow(0, 0, 1)?)?, [1.0]);
    Ok(())
}

#[test]
fn eight_threads_share_tensors_and_streams() -> Result<()> {
    let streams = [(); 3].map(|()| checked_stream());
    let shared = vector(&streams[0], &[1i32; 300]);
    let total = std::sync::Mutex::new(streams[1].zeros::<i32>(&[300])?);
    let work = |thread: i32| {
        for round in 0..60 {
            let [first, second] = [thread + round, round].map(|index| &streams[index as usize % 3]);
            let sum = ops::adds(first, &shared, thread)?;
            ops::adds_in_place(first, &mut *total.lock().unwrap(), 1)?;
            assert_eq!(
                second.download(&ops::adds(second, &sum, round)?)?,
                [1 + thread + round; 300]
            );
        }
        Ok(())
    };
    std::thread::scope(|scope| {
        let threads: Vec<_> = (0..8).map(|thread| scope.spawn(move || work(thread))).collect();
        threads.into_iter().try_for_each(|thread| -> Result<()> { thread.join().unwrap() })
    })?;
    assert_eq!(streams[2].download(&total.into_inner().unwrap())?, [480; 300]);
    Ok(())
}

#[test]
fn threaded_kernels_called_from_rayon_workers_do_not_deadlock() -> Result<()> {
    let stream = checked_stream();
    let x = stream.zeros::<f32>(&[1 << 20])?;
    let last = |value: u8| {
        stream.download(&ops::adds(&stream, &x, f32::from(value))?.narrow(0, (1 << 20) - 1, 1)?)
    };
    let pool = rayon_core::ThreadPoolBuilder::new().num_threads(4).build().unwrap();
    pool.scope(|scope| {
        for value in 0..24 {
            scope.spawn(move |_| assert_eq!(last(value).unwrap(), [f32::from(value)]));
        }
    });
    Ok(())
}
