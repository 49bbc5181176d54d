//! A progress bar on standard error, once a run has lasted long enough to need one.

use std::io::IsTerminal;
use std::path::PathBuf;
use std::sync::atomic::Ordering::Relaxed;
use std::sync::mpsc::{RecvTimeoutError, Sender, channel};
use std::thread::{self, JoinHandle};
use std::time::Duration;

use indicatif::{ProgressBar, ProgressDrawTarget, ProgressStyle};

use crate::formats::archive::Meter;

const PATIENCE: Duration = Duration::from_millis(800);
const TICK: Duration = Duration::from_millis(120);

pub(super) struct Progress {
    pub(super) meter: Meter,
    /// Dropping the sender ends the thread that draws.
    painter: Option<(Sender<()>, JoinHandle<()>)>,
}

impl Progress {
    pub(super) fn start(paths: &[PathBuf]) -> Self {
        let (bar, meter) = (ProgressBar::hidden(), Meter::default());
        if !std::io::stderr().is_terminal() {
            return Self { meter, painter: None };
        }
        // The size of a folder or a pipe is not known beforehand.
        let size = |path: &PathBuf| {
            path.metadata().ok().filter(|file| file.is_file()).map(|file| file.len())
        };
        let total: Option<u64> = paths.iter().map(size).sum();
        let template = match total {
            Some(_) => "Reading {wide_bar} {bytes}/{total_bytes}, {eta} left",
            None => "{spinner} Reading: {bytes} in {elapsed}",
        };
        bar.set_style(ProgressStyle::with_template(template).expect("the templates are valid"));
        total.into_iter().for_each(|total| bar.set_length(total));
        let (running, stopped) = channel();
        let read = meter.clone();
        let painter = thread::spawn(move || {
            let lasts = |time| stopped.recv_timeout(time) == Err(RecvTimeoutError::Timeout);
            if lasts(PATIENCE) {
                bar.set_draw_target(ProgressDrawTarget::stderr());
                while lasts(TICK) {
                    bar.set_position(read.load(Relaxed));
                    bar.tick();
                }
                bar.finish_and_clear();
            }
        });
        Self { meter, painter: Some((running, painter)) }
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
