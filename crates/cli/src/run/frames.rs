//! `--frames`: numbers and saves the pictures, and shows the progress.

use std::fs;
use std::io::{self, IsTerminal, Write};
use std::num::NonZeroU64;
use std::path::PathBuf;

use crate::failure::{Explain, Failure};
use crate::picture;

pub struct Frames {
    folder: PathBuf,
    wanted: Option<NonZeroU64>,
    saved: u64,
}

impl Frames {
    pub fn new(folder: PathBuf, wanted: Option<NonZeroU64>) -> Result<Self, Failure> {
        fs::create_dir_all(&folder).explain(format_args!("cannot make the folder {}", folder.display()))?;
        Ok(Self { folder, wanted, saved: 0 })
    }

    pub fn is_full(&self) -> bool {
        self.wanted.is_some_and(|wanted| self.saved >= wanted.get())
    }

    pub fn save(&mut self, width: u32, height: u32, pixels: &[u8]) -> Result<(), Failure> {
        picture::save_rgb(&self.folder.join(format!("{:06}.png", self.saved + 1)), width, height, pixels)?;
        self.saved += 1;
        let mut terminal = io::stderr();
        if terminal.is_terminal() {
            // The cursor goes back, so the next line, ours or the program's, is written over this short one.
            drop(write!(terminal, "ferrogl: {}\r", self.progress()));
        }
        Ok(())
    }

    fn progress(&self) -> String {
        let of = self.wanted.map(|wanted| format!(" of {wanted}")).unwrap_or_default();
        let plural = if self.wanted.map_or(self.saved, NonZeroU64::get) == 1 { "" } else { "s" };
        format!("saved {}{of} frame{plural}", self.saved)
    }

    pub fn summary(&self) -> String {
        format!("{} in {}", self.progress(), self.folder.display())
    }
}
