//! A progress bar on standard error, once a run has lasted long enough to need one.

use std::io::IsTerminal;
use std::path::PathBuf;
use std::sync::mpsc::{RecvTimeoutError, Sender, channel};
use std::thread::{self, JoinHandle};
use std::time::Duration;

use indicatif::{ProgressBar, ProgressDrawTarget, ProgressStyle};

const PATIENCE: Duration = Duration::from_millis(800);
const TICK: Duration = Duration::from_millis(120);

pub(super) struct Progress {
    bar: ProgressBar,
    /// Dropping the sender ends the thread that draws.
    painter: Option<(Sender<()>, JoinHandle<()>)>,
}

impl Progress {
    pub(super) fn start(paths: &[PathBuf]) -> Self {
        let bar = ProgressBar::hidden();
        if !std::io::stderr().is_terminal() {
            return Self { bar, painter: None };
        }
        // The size of a folder or a pipe is not known beforehand.
        let size =
            |path: &PathBuf| path.metadata().ok().filter(|it| it.is_file()).map(|it| it.len());
        let total: Option<u64> = paths.iter().map(size).sum();
        let template = match total {
            Some(_) => "Reading {wide_bar} {bytes}/{total_bytes}, {eta} left",
            None => "{spinner} Reading: {bytes} in {elapsed}",
        };
        bar.set_style(ProgressStyle::with_template(template).expect("the templates are valid"));
        total.into_iter().for_each(|total| bar.set_length(total));
        let (running, stopped) = channel();
        let shown = bar.clone();
        let painter = thread::spawn(move || {
            let lasts = |time| stopped.recv_timeout(time) == Err(RecvTimeoutError::Timeout);
            if lasts(PATIENCE) {
                shown.set_draw_target(ProgressDrawTarget::stderr());
                while lasts(TICK) {
                    shown.tick();
                }
                shown.finish_and_clear();
            }
        });
        Self { bar, painter: Some((running, painter)) }
    }

    pub(super) fn set(&self, read: u64) {
        if self.painter.is_some() {
            self.bar.set_position(read);
        }
    }
}

impl Drop for Progress {
    fn drop(&mut self) {
        if let Some((running, painter)) = self.painter.take() {
            drop(running);
            let _ = painter.join();
        }
    }
}
