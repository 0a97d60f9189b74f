//! `FERROGL_STATS`: the process's totals, printed at `exit`.
//!
//! Programs with a window mostly end by a signal, and worker processes by `_exit`. So `ferrogl run` names a folder,
//! where each process keeps its totals up to date in a file named after its id, and prints the files itself.

use std::fs::OpenOptions;
use std::io::Write;
use std::path::PathBuf;
use std::sync::atomic::{AtomicBool, AtomicU64, Ordering::Relaxed};
use std::{env, process};

use ferrogl_raster::Statistics;

use super::report::say;

static IS_ON: AtomicBool = AtomicBool::new(false);
static IS_FORKED: AtomicBool = AtomicBool::new(false);
static FRAMES: AtomicU64 = AtomicU64::new(0);
static READS: AtomicU64 = AtomicU64::new(0);

pub fn start() {
    Statistics::enable();
    IS_ON.store(true, Relaxed);
    save();
    // SAFETY: the function stays valid, since the library is never unloaded.
    unsafe { libc::atexit(at_exit) };
}

/// In the child of a `fork`: what was counted so far is the parent's.
#[cfg(unix)]
pub fn restart() {
    IS_FORKED.store(true, Relaxed);
    FRAMES.store(0, Relaxed);
    READS.store(0, Relaxed);
    Statistics::reset();
}

pub fn count_frame() {
    count(&FRAMES);
}

pub fn count_read() {
    count(&READS);
}

fn count(counter: &AtomicU64) {
    if IS_ON.load(Relaxed) {
        counter.fetch_add(1, Relaxed);
        save();
    }
}

extern "C" fn at_exit() {
    let Statistics { triangles, lines, points, .. } = Statistics::read();
    let is_idle = FRAMES.load(Relaxed) + READS.load(Relaxed) + triangles + lines + points == 0;
    if !(is_idle && IS_FORKED.load(Relaxed)) && save().is_none() {
        describe().lines().for_each(say);
    }
}

fn save() -> Option<()> {
    let path = PathBuf::from(env::var_os("FERROGL_REPORT_STATS")?).join(process::id().to_string());
    // The text never gets shorter, and truncating would leave an empty file to a process that is killed just then.
    let mut file = OpenOptions::new().write(true).create(true).truncate(false).open(path).ok()?;
    file.write_all(describe().as_bytes()).ok()
}

fn describe() -> String {
    let Statistics { triangles, lines, points, geometry, tiles, transfers, .. } = Statistics::read();
    let (frames, reads) = (FRAMES.load(Relaxed), READS.load(Relaxed));
    let [geometry, tiles, transfers] = [geometry, tiles, transfers].map(|time| time.as_millis());
    format!(
        "{frames} frames presented, {reads} read back; {triangles} triangles, {lines} lines, {points} points\n\
         time over all threads: geometry {geometry} ms, tiles {tiles} ms, transfers {transfers} ms\n"
    )
}
