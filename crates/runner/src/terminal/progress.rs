//! A progress bar, which appears only at a terminal and only once a run has lasted a while.

use std::io::IsTerminal;
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::time::Duration;

use indicatif::{ProgressBar, ProgressDrawTarget, ProgressStyle};

const DELAY: Duration = Duration::from_millis(500);
const TICK: Duration = Duration::from_millis(100);

pub struct Progress {
    bar: ProgressBar,
    ended: Arc<AtomicBool>,
}

impl Progress {
    /// `total` is asked now and then how many `things` there will be; 0 means unknown.
    pub fn start(things: &'static str, total: impl Fn() -> u64 + Send + 'static) -> Self {
        let progress = Self { bar: ProgressBar::hidden(), ended: Arc::default() };
        if !std::io::stderr().is_terminal() {
            return progress;
        }
        let (bar, ended) = (progress.bar.clone(), progress.ended.clone());
        // A run goes on without the bar if there is no thread for it.
        let _ = std::thread::Builder::new().spawn(move || {
            std::thread::sleep(DELAY);
            while !ended.load(Ordering::Relaxed) {
                let (template, total) = match total() {
                    0 => (format!("{{spinner}} {{human_pos}} {things} in {{elapsed}} {{msg}}"), 0),
                    total => (
                        format!(
                            "{{bar:30}} {{human_pos}} of {{human_len}} {things} in {{elapsed}} \
                             {{msg}}"
                        ),
                        total,
                    ),
                };
                bar.set_style(
                    ProgressStyle::with_template(&template)
                        .unwrap_or_else(|_| ProgressStyle::default_bar()),
                );
                if bar.is_hidden() {
                    bar.set_draw_target(ProgressDrawTarget::stderr());
                }
                if !bar.is_finished() {
                    bar.set_length(total);
                    bar.tick();
                }
                std::thread::sleep(TICK);
            }
        });
        progress
    }

    pub fn advance(&self, by: u64) {
        self.bar.inc(by);
    }

    pub fn note(&self, message: String) {
        self.bar.set_message(message);
    }

    /// [`Progress::note`], for another thread.
    pub fn noter(&self) -> impl Fn(String) + Send + Sync + use<> {
        let bar = self.bar.clone();
        move |message| bar.set_message(message)
    }

    /// Takes the bar off the screen while something else is written.
    pub fn aside<T>(&self, write: impl FnOnce() -> T) -> T {
        self.bar.suspend(write)
    }
}

impl Drop for Progress {
    fn drop(&mut self) {
        self.ended.store(true, Ordering::Relaxed);
        self.bar.finish_and_clear();
    }
}
