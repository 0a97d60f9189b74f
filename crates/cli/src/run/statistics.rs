//! `--stats`: prints the totals that each process left in a folder, however it ended.
//! The other end is `winsys/statistics.rs`.

use std::collections::BTreeMap;
use std::fs;
use std::path::Path;

use tempfile::TempDir;

use crate::failure::{Explain, Failure, say};

pub struct Statistics(TempDir);

impl Statistics {
    pub fn new() -> Result<Self, Failure> {
        TempDir::with_prefix("ferrogl-stats-").map(Self).explain("cannot make a temporary folder for the statistics")
    }

    /// Tells the library where to write.
    pub fn variable(&self) -> (&'static str, &Path) {
        ("FERROGL_REPORT_STATS", self.0.path())
    }

    pub fn print(self) {
        let read = |file: fs::DirEntry| {
            Some((file.file_name().to_str()?.parse().ok()?, fs::read_to_string(file.path()).ok()?))
        };
        let files = fs::read_dir(self.0.path()).into_iter().flatten().flatten();
        let processes: BTreeMap<u32, String> = files.filter_map(read).collect();
        for (id, totals) in &processes {
            let heading = if processes.len() > 1 { format!("process {id}: ") } else { String::new() };
            totals.lines().for_each(|line| say(format_args!("{heading}{line}")));
        }
    }
}
