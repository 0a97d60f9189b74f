//! `FERROGL_STATS`: the process's totals, printed at `exit`.
//!
//! Programs with a window mostly end by a signal, and worker processes by `_exit`. So `ferrogl run` names a folder,
//! where each process keeps its totals up to date in a file named after its id, and prints the files itself.

use std::fs::OpenOptions;
use std::io::{self, Write};
use std::path::PathBuf;
use std::sync::OnceLock;
use std::sync::atomic::{AtomicU64, Ordering::Relaxed};
use std::{env, process};

use ferrogl_raster::Statistics;

static FRAMES: AtomicU64 = AtomicU64::new(0);
static READS: AtomicU64 = AtomicU64::new(0);
static FOLDER: OnceLock<PathBuf> = OnceLock::new();

pub fn start() {
    Statistics::enable();
    if let Some(folder) = env::var_os("FERROGL_REPORT_STATS") {
        FOLDER.get_or_init(|| folder.into());
        save();
    }
    // SAFETY: the function stays valid, since the library is never unloaded.
    unsafe { libc::atexit(at_exit) };
}

pub fn count_frame() {
    FRAMES.fetch_add(1, Relaxed);
    save();
}

/// Programs that draw in a framebuffer object present nothing, and read their frames instead.
pub fn count_read() {
    READS.fetch_add(1, Relaxed);
    save();
}

extern "C" fn at_exit() {
    if save().is_none() {
        describe().lines().for_each(|line| drop(writeln!(io::stderr(), "ferrogl: {line}")));
    }
}

fn save() -> Option<()> {
    let path = FOLDER.get()?.join(process::id().to_string());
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
