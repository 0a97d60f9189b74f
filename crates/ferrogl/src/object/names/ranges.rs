//! A set of names that costs memory and time by the range, not by the name.

use std::collections::BTreeMap;
use std::ops::Range;

/// The end of each range, by its start. No two ranges touch.
#[derive(Default)]
pub(super) struct NameRanges(BTreeMap<u64, u64>);

impl NameRanges {
    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    pub fn contains(&self, name: u32) -> bool {
        self.0.range(..=u64::from(name)).next_back().is_some_and(|(_, end)| u64::from(name) < *end)
    }

    /// The name after the highest, or 1.
    pub fn end(&self) -> u64 {
        self.0.last_key_value().map_or(1, |(_, end)| *end)
    }

    /// The lowest name above 0 that starts `count` unused ones.
    pub fn find_gap(&self, count: u32) -> Option<u32> {
        let mut first = 1;
        for (&start, &end) in &self.0 {
            if first + u64::from(count) <= start {
                break;
            }
            first = end;
        }
        (count > 0 && first + u64::from(count) <= 1 << 32).then_some(first as u32)
    }

    pub fn insert(&mut self, names: Range<u64>) {
        let all = self.take_touching(&names);
        self.0.insert(all.start, all.end);
    }

    pub fn remove(&mut self, names: Range<u64>) {
        let all = self.take_touching(&names);
        self.0.extend([(all.start, names.start), (names.end, all.end)].into_iter().filter(|(start, end)| start < end));
    }

    /// Removes the ranges that touch `names`, and returns their union with it.
    fn take_touching(&mut self, names: &Range<u64>) -> Range<u64> {
        let mut all = names.clone();
        while let Some((&start, &end)) = self.0.range(..=names.end).next_back().filter(|(_, end)| **end >= names.start)
        {
            self.0.remove(&start);
            all = all.start.min(start)..all.end.max(end);
        }
        all
    }
}
