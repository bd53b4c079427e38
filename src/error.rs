//! The one error type.

pub(crate) mod status;

use std::fmt;

/// A result with this crate's [`Error`].
pub type Result<T> = std::result::Result<T, Error>;

/// What kind of thing went wrong.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum ErrorKind {
    /// An argument or an environment variable was refused.
    InvalidArgument,
    /// CANN is missing, or its installation is broken.
    Installation,
    /// There is no such device.
    NoDevice,
    /// The installed libraries lack an operator or its kernel.
    MissingOperator,
    /// Memory ran out, even after the cache was released.
    OutOfMemory,
    /// A wait expired, and the work is still pending.
    Timeout,
    /// The call is not possible in a capture or a plan.
    Capture,
    /// Work failed on the device.
    Fault,
    /// An earlier synchronise of the stream failed.
    Poisoned,
    /// Any other status; see [`Error::status`].
    Other,
    /// A file could not be read or written, or is damaged.
    File,
}

/// An error that names its cause: the operator, the argument and the value, or the C function, the
/// status and CANN's own message. A text of more than 8 KiB loses its middle.
#[derive(Clone)]
pub struct Error(Box<Details>);

impl fmt::Display for Error {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.0.message)
    }
}

impl std::error::Error for Error {}

#[derive(Clone)]
struct Details {
    kind: ErrorKind,
    status: Option<i32>,
    message: String,
    is_from_queueing: bool,
}

impl Error {
    #[cold]
    pub(crate) fn new(kind: ErrorKind, message: impl fmt::Display) -> Self {
        Self(Box::new(Details {
            kind,
            status: None,
            message: bounded(message.to_string()),
            is_from_queueing: false,
        }))
    }

    /// The refusal of an argument, for the checks of a [declared operator](crate::declare).
    ///
    /// ```
    /// let error = aclnn::Error::invalid_argument("topk", "k is 9, but the axis has 4 elements");
    /// assert_eq!(error.to_string(), "topk: k is 9, but the axis has 4 elements");
    /// ```
    #[cold]
    pub fn invalid_argument(operator: &str, problem: impl fmt::Display) -> Self {
        Self::new(ErrorKind::InvalidArgument, format_args!("{operator}: {problem}"))
    }

    #[cold]
    pub(crate) fn from_status(function: &str, status: i32, message: &str) -> Self {
        let colon = if message.is_empty() { "" } else { ": " };
        let message = bounded(format!("{function} failed with status {status}{colon}{message}"));
        Self(Box::new(Details {
            kind: ErrorKind::of_status(status),
            status: Some(status),
            message,
            is_from_queueing: false,
        }))
    }

    /// Adds what the reader should know or do.
    pub(crate) fn noting(mut self, note: impl fmt::Display) -> Self {
        self.0.message = bounded(format!("{}; {note}", self.0.message));
        self
    }

    pub(crate) fn with_kind(mut self, kind: ErrorKind) -> Self {
        self.0.kind = kind;
        self
    }

    /// Marks it as CANN's failure to queue work, as opposed to a refusal before that.
    pub(crate) fn met_in_queueing(mut self) -> Self {
        self.0.is_from_queueing = true;
        self
    }

    /// False for [`ErrorKind::Poisoned`], which is a refusal that only quotes such a failure.
    pub(crate) fn is_from_queueing(&self) -> bool {
        self.0.is_from_queueing && self.kind() != ErrorKind::Poisoned
    }

    /// The kind, to match on.
    pub fn kind(&self) -> ErrorKind {
        self.0.kind
    }

    /// CANN's status code, if a C function returned one.
    pub fn status(&self) -> Option<i32> {
        self.0.status
    }
}

/// A message may quote input of any length, and gains a note each time that a failure is passed on.
/// Its start names the cause, and its end the remedy.
fn bounded(message: String) -> String {
    const MOST_BYTES: usize = 8 << 10;
    const GAP: &str = " [...] ";
    const KEPT_AT_EACH_END: usize = (MOST_BYTES - GAP.len()) / 2;
    if message.len() <= MOST_BYTES {
        return message;
    }
    let is_boundary = |&index: &usize| message.is_char_boundary(index);
    let gap_start = (0..=KEPT_AT_EACH_END).rfind(is_boundary).unwrap_or(0);
    let last_bytes = message.len() - KEPT_AT_EACH_END..message.len();
    let gap_end = last_bytes.into_iter().find(is_boundary).unwrap_or(message.len());
    [&message[..gap_start], GAP, &message[gap_end..]].concat()
}

/// Readable, because this is what `main` and `unwrap` print.
impl fmt::Debug for Error {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{:?}: {self}", self.kind())
    }
}

/// Refuses an argument of `operator` with a formatted message unless the condition holds.
macro_rules! ensure {
    ($condition:expr, $operator:expr, $($problem:tt)+) => {
        let holds: bool = $condition;
        if !holds {
            return Err($crate::Error::invalid_argument($operator, format_args!($($problem)+)));
        }
    };
}
pub(crate) use ensure;
