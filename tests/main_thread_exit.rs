//! A launch from the destructor of one of the main thread's thread-locals is refused.

use std::cell::OnceCell;
use std::process::Command;

use aclnn::{Device, Result, Stream, ops};

const CHILD: &str = "--launch-at-exit";

struct LaunchAtExit(Stream);

impl Drop for LaunchAtExit {
    fn drop(&mut self) {
        println!("at exit: {:?}", launch(&self.0));
    }
}

thread_local! {
    static AT_EXIT: OnceCell<LaunchAtExit> = const { OnceCell::new() };
}

fn launch(stream: &Stream) -> Result<Vec<f32>> {
    stream.download(&ops::adds(stream, &stream.upload(&[1.0], &[1])?, 1.0)?)
}

fn main() -> Result<()> {
    if std::env::args().any(|argument| argument == CHILD) {
        return AT_EXIT.with(|at_exit| {
            let stream = Device::checked()?.stream()?;
            println!("in main: {:?}", launch(&stream));
            at_exit.get_or_init(|| LaunchAtExit(stream));
            Ok(())
        });
    }
    // A runner that asks for a list of tests gets none.
    if std::env::args().any(|argument| argument == "--list") {
        return Ok(());
    }
    let printed = aclnn_testkit::output(Command::new(std::env::current_exe().unwrap()).arg(CHILD));
    let expected = "in main: Ok([2.0])\nat exit: Err(Other: aclnnAdds: this thread is exiting";
    assert!(printed.starts_with(expected), "{printed}");
    Ok(())
}
