//! Each worker thread hands its batches to a copy of this program.
//!
//! Messages go through the copy's standard input and output, each after its length: first the job,
//! then an input for each output. The copy ends when its input closes, so none outlives the runner.

use std::io::{self, Read, Write};
use std::process::{Child, ChildStdin, Command, Stdio};
use std::sync::{Mutex, PoisonError};
use std::time::Duration;

use crossbeam_channel::{Receiver, RecvTimeoutError};
use sudoku_core::Cancel;

use crate::job::Job;
use crate::plan::Plan;
use crate::work::RunError;

/// A worker process is started with this argument and its job's name, and must then call [`serve`].
pub const WORKER_COMMAND: &str = "__worker";
const CANCEL_CHECK: Duration = Duration::from_millis(20);

pub struct Children {
    job: Vec<u8>,
    workers: Vec<Mutex<Option<Worker>>>,
    plan: Plan,
}

struct Worker {
    process: Child,
    input: ChildStdin,
    outputs: Receiver<Vec<u8>>,
}

impl Children {
    pub fn new(job: &impl Job, plan: &Plan) -> Result<Self, RunError> {
        let workers = (0..plan.workers.max(1)).map(|_| Mutex::new(None)).collect();
        Ok(Self { job: postcard::to_stdvec(job).map_err(unsent)?, workers, plan: plan.clone() })
    }

    /// Has a worker's process run one batch; `None` if cancelled. A process that dies is replaced
    /// once.
    pub fn run<J: Job>(
        &self,
        worker: usize,
        input: &J::Input,
    ) -> Result<Option<J::Output>, RunError> {
        let message = postcard::to_stdvec(&(worker, input)).map_err(unsent)?;
        let mut slot = self.workers[worker].lock().unwrap_or_else(PoisonError::into_inner);
        for is_retry in [false, true] {
            let mut child = slot
                .take()
                .map_or_else(|| Worker::start(J::NAME, &self.job), Ok)
                .map_err(RunError::SpawnProcess)?;
            let sent = send(&mut child.input, &message);
            while sent.is_ok() {
                match child.outputs.recv_timeout(CANCEL_CHECK) {
                    Ok(output) => {
                        *slot = Some(child);
                        return postcard::from_bytes(&output).map(Some).map_err(unsent);
                    }
                    _ if self.plan.cancel.is_cancelled() => return Ok(None),
                    Err(RecvTimeoutError::Timeout) => {}
                    Err(RecvTimeoutError::Disconnected) => break,
                }
            }
            let _ = child.process.kill();
            if let (false, Ok(end)) = (is_retry, child.process.wait()) {
                (self.plan.on_replacement)(worker, end);
            }
        }
        Err(RunError::Died(worker))
    }
}

impl Worker {
    fn start(name: &str, job: &[u8]) -> io::Result<Self> {
        let mut command = Command::new(std::env::current_exe()?);
        // Ctrl-C is the runner's to handle, so the workers leave the terminal's process group.
        #[cfg(unix)]
        std::os::unix::process::CommandExt::process_group(&mut command, 0);
        let mut process = command
            .args([WORKER_COMMAND, name])
            .stdin(Stdio::piped())
            .stdout(Stdio::piped())
            .spawn()?;
        let (mut input, output) =
            process.stdin.take().zip(process.stdout.take()).ok_or(io::ErrorKind::BrokenPipe)?;
        // If it has died already, sending its first batch will show that.
        let _ = send(&mut input, job);
        Ok(Self { process, input, outputs: listen(output, || {}) })
    }
}

impl Drop for Worker {
    fn drop(&mut self) {
        let _ = self.process.kill();
        let _ = self.process.wait();
    }
}

/// The worker's side: does the batches that come on standard input, and ends the process when that
/// closes.
///
/// # Errors
///
/// A message is not one of this job's.
pub fn serve<J: Job>() -> Result<(), RunError> {
    let messages = listen(io::stdin(), || std::process::exit(0));
    let job: J = postcard::from_bytes(&messages.recv().map_err(unsent)?).map_err(unsent)?;
    for message in messages {
        let (worker, input) = postcard::from_bytes(&message).map_err(unsent)?;
        let output = postcard::to_stdvec(&job.run(input, worker, &Cancel::default()));
        // A failure means that the runner is gone, and the input is about to close.
        let _ = send(&mut io::stdout().lock(), &output.map_err(unsent)?);
    }
    Ok(())
}

fn unsent(error: impl ToString) -> RunError {
    RunError::Message(error.to_string())
}

fn send(stream: &mut impl Write, message: &[u8]) -> io::Result<()> {
    stream.write_all(&(message.len() as u64).to_le_bytes())?;
    stream.write_all(message)?;
    stream.flush()
}

/// Receives messages on a thread, which calls `closed` at the end of the stream.
fn listen(mut stream: impl Read + Send + 'static, closed: fn()) -> Receiver<Vec<u8>> {
    let (sender, messages) = crossbeam_channel::unbounded();
    let mut receive = move || {
        let mut length = [0; 8];
        stream.read_exact(&mut length).ok()?;
        let length = u64::from_le_bytes(length);
        let mut message = Vec::with_capacity(length.min(1 << 24) as usize);
        (stream.by_ref().take(length).read_to_end(&mut message).ok()? as u64 == length)
            .then_some(message)
    };
    std::thread::spawn(move || {
        while receive().is_some_and(|message| sender.send(message).is_ok()) {}
        closed();
    });
    messages
}
