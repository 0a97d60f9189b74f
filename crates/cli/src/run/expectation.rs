//! `--expect`: holds each frame against the stored one, pixel for pixel.

use std::collections::BTreeSet;
use std::fs;
use std::num::NonZeroU64;
use std::path::{Path, PathBuf};

use super::frames::{frame_path, numbers_in};
use crate::failure::{Explain, Failure, say};
use crate::picture::{Picture, SOFTWARE};

/// After this many, further wrong frames are only counted.
const MOST_DESCRIBED: u64 = 10;

pub struct Expectation {
    folder: PathBuf,
    /// Where wrong frames and their differences go: beside the stored ones, and never among them.
    evidence: PathBuf,
    stored: BTreeSet<u64>,
    different: u64,
    /// What drew the stored frames that differ, if that was not this version.
    other_software: Option<String>,
}

fn difference_path(folder: &Path, number: u64) -> PathBuf {
    frame_path(folder, number).with_extension("diff.png")
}

impl Expectation {
    pub fn new(folder: PathBuf, wanted: Option<NonZeroU64>) -> Result<Self, Failure> {
        let attempt = format!("cannot read the frames in {}", folder.display());
        let mut stored = numbers_in(&folder).explain(&attempt)?;
        stored.retain(|&number| wanted.is_none_or(|wanted| number <= wanted.get()));
        if stored.is_empty() {
            return Err(Failure::new(format_args!(
                "{} holds no frames. Save them with --frames first",
                folder.display()
            )));
        }
        let mut evidence = fs::canonicalize(&folder).explain(&attempt)?.into_os_string();
        evidence.push(".failed");
        let evidence = PathBuf::from(evidence);
        for number in numbers_in(&evidence).unwrap_or_default() {
            drop([frame_path, difference_path].map(|path| fs::remove_file(path(&evidence, number))));
        }
        drop(fs::remove_dir(&evidence));
        Ok(Self { folder, evidence, stored, different: 0, other_software: None })
    }

    pub fn last(&self) -> u64 {
        self.stored.last().copied().unwrap_or(0)
    }

    pub fn check(&mut self, number: u64, frame: &Picture) -> Result<(), Failure> {
        let path = frame_path(&self.folder, number);
        if !self.stored.contains(&number) {
            self.fault(number, frame, None, format!("it is extra, since there is no {}", path.display()));
            return Ok(());
        }
        let (stored, software) = Picture::load(&path)?;
        let size = |picture: &Picture| format!("{}×{}", picture.width, picture.height);
        if size(frame) != size(&stored) {
            self.fault(number, frame, None, format!("it is {}, and the stored one is {}", size(frame), size(&stored)));
        } else if let Some(difference) = frame.difference(&stored) {
            self.fault(number, frame, Some(&difference.marked), difference.to_string());
            let software = software.unwrap_or("an earlier version".into());
            self.other_software = self.other_software.take().or((software != SOFTWARE).then_some(software));
        }
        Ok(())
    }

    fn fault(&mut self, number: u64, frame: &Picture, marked: Option<&Picture>, description: String) {
        self.different += 1;
        if self.different > MOST_DESCRIBED {
            return;
        }
        say(format_args!("frame {number}: {description}"));
        drop(fs::create_dir_all(&self.evidence));
        let saved = frame.save(&frame_path(&self.evidence, number));
        let save_marked = |marked: &Picture| marked.save(&difference_path(&self.evidence, number));
        // The verdict stands, whether or not the pictures can be kept.
        _ = saved.and_then(|()| marked.map_or(Ok(()), save_marked)).map_err(Failure::report);
    }

    /// Sums up, and tells whether the `taken` frames were the stored ones.
    pub fn conclude(self, taken: u64) -> bool {
        let (folder, last) = (self.folder.display(), self.last());
        if let Some(software) = &self.other_software {
            say(format_args!(
                "the stored frames were drawn by {software}, and this is {SOFTWARE}. Pixels may move between versions: if \
                 the new frames look right, store them with --frames"
            ));
        }
        if taken > last {
            say(format_args!("the program was stopped at its first extra frame. If it never ends, add --count {last}"));
        }
        if self.different > 0 {
            let evidence = self.evidence.display();
            say(format_args!("frames that are not as in {folder}: {} of {taken}. See {evidence}", self.different));
        }
        if taken < last {
            say(format_args!("frames are missing: the program presented {taken}, and {folder} has {last}"));
        }
        let is_met = self.different == 0 && taken == last;
        if is_met {
            say(format_args!("frames that are as in {folder}: {taken} of {taken}"));
        }
        is_met
    }
}
