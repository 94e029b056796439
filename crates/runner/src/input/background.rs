//! Reads a pipe or a terminal on a thread of its own, so that waiting for it can be given up.

use std::io::{self, Cursor, Read};
use std::time::Duration;

use crossbeam_channel::{Receiver, RecvTimeoutError, Select};
use sudoku_core::Cancel;

use super::opened::Opened;

const PIECE: usize = 1 << 16;
const PIECES_AHEAD: usize = 16;
const CANCEL_CHECK: Duration = Duration::from_millis(50);

pub struct BackgroundReader {
    pieces: Receiver<io::Result<Vec<u8>>>,
    current: Cursor<Vec<u8>>,
    /// Holds a token while `current` has bytes left.
    leftover: (crossbeam_channel::Sender<()>, Receiver<()>),
    cancel: Cancel,
}

impl BackgroundReader {
    /// Opening a named pipe can block too, so that also happens on the thread.
    pub fn new<R: Read>(
        open: impl FnOnce() -> io::Result<R> + Send + 'static,
        cancel: &Cancel,
    ) -> Self {
        let (sender, pieces) = crossbeam_channel::bounded(PIECES_AHEAD);
        let refusals = sender.clone();
        let started = std::thread::Builder::new().spawn(move || {
            let (mut stream, mut buffer) = (Opened(open()), vec![0; PIECE]);
            loop {
                let piece = match stream.read(&mut buffer) {
                    Ok(0) => return,
                    Err(error) if error.kind() == io::ErrorKind::Interrupted => continue,
                    result => result.map(|length| buffer[..length].to_vec()),
                };
                if sender.send(piece).is_err() {
                    return;
                }
            }
        });
        if let Err(refusal) = started {
            let _ = refusals.send(Err(refusal));
        }
        Self {
            pieces,
            current: Cursor::default(),
            leftover: crossbeam_channel::bounded(1),
            cancel: cancel.clone(),
        }
    }

    /// A function that waits a while, and says whether a read would now return.
    pub fn waiter(&self) -> impl Fn(Duration) -> bool + Send + 'static {
        let (pieces, leftover) = (self.pieces.clone(), self.leftover.1.clone());
        move |timeout| {
            let mut either = Select::new();
            either.recv(&pieces);
            either.recv(&leftover);
            either.ready_timeout(timeout).is_ok()
        }
    }
}

impl Read for BackgroundReader {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        while self.leftover.1.try_recv().is_err() {
            if self.cancel.is_cancelled() {
                return Err(io::Error::other("interrupted"));
            }
            match self.pieces.recv_timeout(CANCEL_CHECK) {
                Ok(piece) => {
                    self.current = Cursor::new(piece?);
                    break;
                }
                Err(RecvTimeoutError::Timeout) => {}
                Err(RecvTimeoutError::Disconnected) => return Ok(0),
            }
        }
        let length = self.current.read(buffer)?;
        if self.current.position() < self.current.get_ref().len() as u64 {
            let _ = self.leftover.0.try_send(());
        }
        Ok(length)
    }
}
