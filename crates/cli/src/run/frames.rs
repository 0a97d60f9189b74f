//! `--frames`, `--expect` and `--count`: numbers the pictures, saves or checks them, and shows the progress.

use std::collections::BTreeSet;
use std::fs;
use std::io::{self, IsTerminal, Write};
use std::num::NonZeroU64;
use std::path::{Path, PathBuf};

use super::expectation::Expectation;
use crate::failure::{Explain, Failure, say};
use crate::picture::Picture;

pub struct Frames {
    /// Where they are saved.
    folder: Option<PathBuf>,
    expectation: Option<Expectation>,
    wanted: Option<NonZeroU64>,
    taken: u64,
}

pub fn frame_path(folder: &Path, number: u64) -> PathBuf {
    folder.join(format!("{number:06}.png"))
}

/// The numbers of the frames in a folder.
pub fn numbers_in(folder: &Path) -> io::Result<BTreeSet<u64>> {
    let number_of = |path: PathBuf| {
        path.file_stem()?.to_str()?.parse().ok().filter(|&number| number > 0 && frame_path(folder, number) == path)
    };
    fs::read_dir(folder)?.filter_map(|entry| entry.map(|entry| number_of(entry.path())).transpose()).collect()
}

fn prepare(folder: &Path) -> Result<(), Failure> {
    let numbers = fs::create_dir_all(folder).and_then(|()| numbers_in(folder));
    if numbers.explain(format_args!("cannot make the folder {}", folder.display()))?.is_empty() {
        return Ok(());
    }
    Err(Failure::new(format_args!(
        "{} holds the frames of an earlier run. Remove them, or name another folder",
        folder.display()
    )))
}

impl Frames {
    /// `None` if nothing is to be done with frames.
    pub fn new(
        folder: Option<PathBuf>,
        expected: Option<PathBuf>,
        wanted: Option<NonZeroU64>,
    ) -> Result<Option<Self>, Failure> {
        let expectation = expected.map(|expected| Expectation::new(expected, wanted)).transpose()?;
        folder.as_deref().map(prepare).transpose()?;
        Ok((folder.is_some() || expectation.is_some()).then_some(Self { folder, expectation, wanted, taken: 0 }))
    }

    /// Whether the program has given all that is of interest, and is to be stopped.
    pub fn is_full(&self) -> bool {
        self.wanted.is_some_and(|wanted| self.taken >= wanted.get())
            || self.expectation.as_ref().is_some_and(|expectation| self.taken > expectation.last())
    }

    pub fn take(&mut self, frame: &Picture) -> Result<(), Failure> {
        self.taken += 1;
        if let Some(folder) = &self.folder {
            frame.save(&frame_path(folder, self.taken))?;
        }
        if let Some(expectation) = &mut self.expectation {
            expectation.check(self.taken, frame)?;
        }
        let mut terminal = io::stderr();
        if terminal.is_terminal() {
            // The cursor goes back, so the next line, ours or the program's, is written over this short one.
            drop(write!(terminal, "ferrogl: {}\r", self.progress()));
        }
        Ok(())
    }

    fn progress(&self) -> String {
        let verb = if self.folder.is_some() { "saved" } else { "checked" };
        let of = self.wanted.map(|wanted| format!(" of {wanted}")).unwrap_or_default();
        let plural = if self.wanted.map_or(self.taken, NonZeroU64::get) == 1 { "" } else { "s" };
        format!("{verb} {}{of} frame{plural}", self.taken)
    }

    /// Sums up, and tells whether the frames were as expected.
    pub fn conclude(self) -> bool {
        if let Some(folder) = &self.folder {
            say(format_args!("{} in {}", self.progress(), folder.display()));
        }
        self.expectation.is_none_or(|expectation| expectation.conclude(self.taken))
    }
}
