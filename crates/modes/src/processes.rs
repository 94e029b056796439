//! Each worker thread hands its batches to a copy of this program.
//!
//! Messages go through the copy's standard input and output, each after its length: first the job,
//! then an input for each output. An empty one is a sign of life. The copy ends when its input
//! closes, so none outlives the runner.

use std::io::{self, Read, Write};
use std::process::{Child, Command, Stdio};
use std::sync::{Arc, Mutex, PoisonError};
use std::thread;
use std::time::Duration;

use crossbeam_channel::{Receiver, RecvTimeoutError, Sender};
use serde::Serialize;
use serde::de::DeserializeOwned;
use sudoku_core::{Cancel, Instant};

use crate::job::Job;
use crate::plan::Plan;
use crate::work::RunError;

/// A worker process is started with this argument and its job's name, and must then call [`serve`].
pub const WORKER_COMMAND: &str = "__worker";

const CANCEL_CHECK: Duration = Duration::from_millis(20);
const SIGN_OF_LIFE: Duration = Duration::from_millis(250);

/// Room for a large batch, in a pipe or a buffer.
const MESSAGE_SIZE: usize = 1 << 19;

pub struct Children {
    job: Arc<Vec<u8>>,
    workers: Vec<Mutex<Option<Worker>>>,
    plan: Plan,
}

/// Both pipes have threads of their own, since a process that has stopped neither reads nor writes.
struct Worker {
    process: Process,
    inputs: Sender<Arc<Vec<u8>>>,
    outputs: Receiver<Vec<u8>>,
}

struct Process(Child);

enum Reply {
    Output(Vec<u8>),
    Cancelled,
    /// It has died, or been silent for too long.
    None,
}

impl Children {
    pub fn new(job: &impl Job, plan: &Plan) -> Result<Self, RunError> {
        let workers = (0..plan.workers.max(1)).map(|_| Mutex::new(None)).collect();
        Ok(Self { job: encode(job)?.into(), workers, plan: plan.clone() })
    }

    /// Has a worker's process run one batch, and gives the time of that work alone; `None` if
    /// cancelled. A process that fails is replaced once.
    pub fn run<J: Job>(
        &self,
        worker: usize,
        input: J::Input,
    ) -> Result<Option<(J::Output, Duration)>, RunError> {
        let message = Arc::new(encode(&(worker, input))?);
        let mut slot = self.workers[worker].lock().unwrap_or_else(PoisonError::into_inner);
        for is_retry in [false, true] {
            let started =
                slot.take().map_or_else(|| Worker::start(J::NAME, &self.job, &self.plan), Ok);
            let mut child = started.map_err(RunError::SpawnProcess)?;
            // If it has died already, there will be no reply.
            let _ = child.inputs.send(message.clone());
            match child.reply(&self.plan) {
                Reply::Output(output) => {
                    *slot = Some(child);
                    return decode(&output).map(Some);
                }
                Reply::Cancelled => return Ok(None),
                Reply::None => drop(child.process.0.kill()),
            }
            if let (false, Ok(end)) = (is_retry, child.process.0.wait()) {
                (self.plan.on_replacement)(worker, end);
            }
        }
        Err(RunError::Died(worker))
    }
}

impl Worker {
    fn start(name: &str, job: &Arc<Vec<u8>>, plan: &Plan) -> io::Result<Self> {
        let mut command = Command::new(std::env::current_exe()?);
        // Ctrl-C is the runner's to handle, so the workers leave the terminal's process group.
        #[cfg(unix)]
        std::os::unix::process::CommandExt::process_group(&mut command, 0);
        command.envs(plan.worker_environment.iter().copied());
        command.args([WORKER_COMMAND, name]).stdin(Stdio::piped()).stdout(Stdio::piped());
        let mut process = Process(command.spawn()?);
        let pipes = process.0.stdin.take().zip(process.0.stdout.take());
        let (mut input, output) = pipes.ok_or(io::ErrorKind::BrokenPipe)?;
        // A pipe that holds a whole batch saves a dozen switches between the processes. It may be refused.
        #[cfg(target_os = "linux")]
        let _ = rustix::pipe::fcntl_setpipe_size(&input, MESSAGE_SIZE)
            .and(rustix::pipe::fcntl_setpipe_size(&output, MESSAGE_SIZE));
        let (inputs, messages) = crossbeam_channel::unbounded::<Arc<Vec<u8>>>();
        let mut messages = [job.clone()].into_iter().chain(messages);
        thread::Builder::new()
            .spawn(move || messages.try_for_each(|message| send(&mut input, &message)))?;
        Ok(Self { process, inputs, outputs: listen(output, || {})? })
    }

    fn reply(&self, plan: &Plan) -> Reply {
        // Counted rather than timed, so that a suspended machine does not look like a silent worker.
        let mut silence = Duration::ZERO;
        while plan.longest_silence.is_none_or(|longest| silence <= longest) {
            match self.outputs.recv_timeout(CANCEL_CHECK) {
                Ok(output) if !output.is_empty() => return Reply::Output(output),
                _ if plan.cancel.is_cancelled() => return Reply::Cancelled,
                Ok(_) => silence = Duration::ZERO,
                Err(RecvTimeoutError::Timeout) => silence += CANCEL_CHECK,
                Err(RecvTimeoutError::Disconnected) => break,
            }
        }
        Reply::None
    }
}

impl Drop for Process {
    fn drop(&mut self) {
        let _ = self.0.kill();
        let _ = self.0.wait();
    }
}

/// The worker's side: does the batches that come on standard input, and ends the process when that
/// closes.
///
/// # Errors
///
/// A message is not one of this job's, or threads cannot be had.
pub fn serve<J: Job>() -> Result<(), RunError> {
    let messages = listen(io::stdin(), || std::process::exit(0))?;
    thread::Builder::new().spawn(|| {
        while send(&mut io::stdout().lock(), &[]).is_ok() {
            thread::sleep(SIGN_OF_LIFE);
        }
    })?;
    let job: J = decode(&messages.recv().map_err(unsent)?)?;
    for message in messages {
        let (worker, input) = decode(&message)?;
        let started = Instant::now();
        // The time after the output also keeps an empty one from passing for a sign of life.
        let output = encode(&(job.run(input, worker, &Cancel::default()), started.elapsed()))?;
        // A failure means that the runner is gone, and the input is about to close.
        let _ = send(&mut io::stdout().lock(), &output);
    }
    Ok(())
}

/// It stays out of line, so that jobs with the same input share it.
#[inline(never)]
fn decode<T: DeserializeOwned>(message: &[u8]) -> Result<T, RunError> {
    postcard::from_bytes(message).map_err(unsent)
}

#[inline(never)]
fn encode(value: &impl Serialize) -> Result<Vec<u8>, RunError> {
    postcard::to_io(value, Vec::with_capacity(2 * MESSAGE_SIZE)).map_err(unsent)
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
fn listen(mut stream: impl Read + Send + 'static, closed: fn()) -> io::Result<Receiver<Vec<u8>>> {
    let (sender, messages) = crossbeam_channel::bounded(1);
    let mut receive = move || {
        let mut length = [0; 8];
        stream.read_exact(&mut length).ok()?;
        let length = u64::from_le_bytes(length);
        let mut message = Vec::with_capacity(length.min(1 << 24) as usize);
        (stream.by_ref().take(length).read_to_end(&mut message).ok()? as u64 == length)
            .then_some(message)
    };
    thread::Builder::new().spawn(move || {
        while receive().is_some_and(|message| sender.send(message).is_ok()) {}
        closed();
    })?;
    Ok(messages)
}
