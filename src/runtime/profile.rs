//! Where a stream's time went, and its table.

use std::cmp::Reverse;
use std::fmt;
use std::time::Duration;

/// The table gives each kind of work this many rows, and sums up its others.
const ROWS_FOR_EACH_KIND: usize = 6;

/// Where the device's time went, from [`Stream::profile`](crate::Stream::profile).
///
/// It prints as a table, by kind of work and then by operands, the longest first.
///
/// ```
/// use aclnn::{Device, ops};
///
/// fn main() -> aclnn::Result<()> {
///     let stream = Device::auto()?.stream()?;
///     let weights = stream.full(&[512, 512], 0.01f32)?;
///     let (profile, ()) = stream.profile(|s| {
///         for rows in [1, 64, 64] {
///             let x = s.upload(&vec![1.0; rows * 512], &[rows, 512])?;
///             s.download(&ops::relu(s, &ops::matmul(s, &x, &weights)?)?)?;
///         }
///         Ok(())
///     })?;
///     println!("{profile}");
///     assert_eq!(profile.rows().iter().map(|row| row.calls).sum::<u64>(), 12);
///     Ok(())
/// }
/// ```
///
/// On the host runtime, that prints something like this:
///
/// ```text
///  share   total ms    calls    each µs  work
///  95.0%      4.638        3     1546.0  aclnnMatmul
///  90.4%      4.411        2     2205.3      [64, 512] [512, 512] -> [64, 512]
///   4.7%      0.227        1      227.3      [1, 512] [512, 512] -> [1, 512]
///   2.4%      0.118        3       39.5  upload
///   ...
/// the device worked for 4.880ms of 6.334ms
/// ```
///
/// Shapes are those that the C entry point was given: what it reads, and after the arrow what it writes.
/// A composed operator shows as its launches, and a kernel of your own as `kernel`. The table sums up the
/// rows after the sixth of each kind, and [`Profile::rows`] has them all.
#[derive(Clone, Debug)]
pub struct Profile {
    rows: Vec<ProfileRow>,
    elapsed: Duration,
}

/// All the work of one kind on operands of the same shapes.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct ProfileRow {
    /// An operator's C name, a collective such as `all_reduce`, or `upload`, `download`, `fill`,
    /// `replay` or `kernel`, which is [one of your own](crate::kernel).
    pub work: &'static str,
    /// For people to read: the tensors' shapes, a copy's size, or a graph's number.
    pub operands: String,
    /// How often it ran.
    pub calls: u64,
    /// The device's time for all those calls.
    pub time: Duration,
}

impl Profile {
    pub(super) fn new(mut rows: Vec<ProfileRow>, elapsed: Duration) -> Self {
        rows.sort_by_cached_key(|row| (Reverse(row.time), row.work, row.operands.clone()));
        Self { rows, elapsed }
    }

    /// Every row, the longest first.
    pub fn rows(&self) -> &[ProfileRow] {
        &self.rows
    }

    /// The sum of the rows' times.
    pub fn device_time(&self) -> Duration {
        self.rows.iter().map(|row| row.time).sum()
    }

    /// The host's clock, from the profile's start until the stream had finished. Beyond
    /// [`device_time`](Self::device_time), the stream waited for the host or for other streams.
    pub fn elapsed(&self) -> Duration {
        self.elapsed
    }

    /// The rows of each kind of work, the longest kind first.
    fn kinds(&self) -> Vec<Vec<&ProfileRow>> {
        let mut rows: Vec<&ProfileRow> = self.rows.iter().collect();
        rows.sort_by_key(|row| row.work);
        let mut kinds: Vec<_> = rows.chunk_by(|a, b| a.work == b.work).map(<[_]>::to_vec).collect();
        kinds.sort_by_key(|kind| Reverse(time_of(kind)));
        kinds
    }

    /// One line of the table, for the sum of some rows.
    fn write_line(
        &self,
        f: &mut fmt::Formatter<'_>,
        rows: &[&ProfileRow],
        text: &str,
    ) -> fmt::Result {
        let seconds = time_of(rows).as_secs_f64();
        let calls: u64 = rows.iter().map(|row| row.calls).sum();
        let percent = 100.0 * seconds / self.device_time().as_secs_f64().max(f64::MIN_POSITIVE);
        let total_ms = seconds * 1e3;
        let each_us = seconds * 1e6 / calls as f64;
        writeln!(f, "{percent:5.1}% {total_ms:10.3} {calls:8} {each_us:10.1}  {text}")
    }
}

fn time_of(rows: &[&ProfileRow]) -> Duration {
    rows.iter().map(|row| row.time).sum()
}

impl fmt::Display for Profile {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        writeln!(f, " share   total ms    calls    each µs  work")?;
        for kind in self.kinds() {
            if let [only] = kind[..] {
                self.write_line(f, &kind, &format!("{}  {}", only.work, only.operands))?;
                continue;
            }
            self.write_line(f, &kind, kind[0].work)?;
            let (shown, others) = kind.split_at(ROWS_FOR_EACH_KIND.min(kind.len()));
            for row in shown {
                self.write_line(f, &[row], &format!("    {}", row.operands))?;
            }
            if !others.is_empty() {
                self.write_line(f, others, &format!("    {} more", others.len()))?;
            }
        }
        write!(f, "the device worked for {:.3?} of {:.3?}", self.device_time(), self.elapsed)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_table_groups_by_kind_and_sums_up_a_long_tail() {
        let row = |work, operands: &str, calls, ms| ProfileRow {
            work,
            operands: operands.into(),
            calls,
            time: Duration::from_millis(ms),
        };
        let mut rows = vec![row("replay", "graph 1", 4, 14)];
        rows.extend((1..=8).map(|n| row("aclnnAbs", &format!("[{n}]"), 1, n)));
        let expected = " share   total ms    calls    each µs  work
 72.0%     36.000        8     4500.0  aclnnAbs
 16.0%      8.000        1     8000.0      [8]
 14.0%      7.000        1     7000.0      [7]
 12.0%      6.000        1     6000.0      [6]
 10.0%      5.000        1     5000.0      [5]
  8.0%      4.000        1     4000.0      [4]
  6.0%      3.000        1     3000.0      [3]
  6.0%      3.000        2     1500.0      2 more
 28.0%     14.000        4     3500.0  replay  graph 1
the device worked for 50.000ms of 60.000ms";
        assert_eq!(Profile::new(rows, Duration::from_millis(60)).to_string(), expected);
    }
}
