//! The names that are free. It costs memory and time by the gap, not by the name.

use std::collections::{BTreeMap, BTreeSet};
use std::ops::Range;

/// Zero is never free, nor ever in use.
const ALL: Range<u64> = 1..1 << 32;

/// No two gaps touch, and none touches the tail.
pub(super) struct Gaps {
    /// All names from this one on are free. Most are taken from here, which needs no search.
    tail: u64,
    ends_by_start: BTreeMap<u32, u32>,
    /// The length and the start of each.
    by_length: BTreeSet<(u32, u32)>,
}

impl Default for Gaps {
    fn default() -> Self {
        Self { tail: ALL.start, ends_by_start: BTreeMap::new(), by_length: BTreeSet::new() }
    }
}

impl Gaps {
    pub fn are_all(&self) -> bool {
        self.tail == ALL.start
    }

    pub fn is_taken(&self, name: u32) -> bool {
        (ALL.start..self.tail).contains(&name.into())
            && self.ends_by_start.range(..=name).next_back().is_none_or(|(_, end)| *end <= name)
    }

    /// The name after the highest that is taken.
    pub fn after_highest(&self) -> Option<u32> {
        self.tail.try_into().ok()
    }

    /// The start of the shortest gap that has room for `count` names, or else of the tail.
    pub fn best_fit(&self, count: u32) -> Option<u32> {
        let in_gap = self.by_length.range((count, 0)..).next().map(|(_, start)| *start);
        let in_tail = || self.after_highest().filter(|_| self.tail + u64::from(count) <= ALL.end);
        in_gap.or_else(in_tail).filter(|_| count > 0)
    }

    pub fn take(&mut self, names: Range<u64>) {
        if names.start < self.tail {
            let all = self.remove_within(&names, 0);
            self.add(all.start..names.start);
            self.add(names.end..all.end);
        }
        self.add(self.tail..names.start);
        self.tail = self.tail.max(names.end);
    }

    pub fn free(&mut self, names: Range<u64>) {
        let all = self.remove_within(&(names.start.max(ALL.start)..names.end), 1);
        if all.end >= self.tail {
            self.tail = self.tail.min(all.start);
        } else {
            self.add(all);
        }
    }

    /// A taken name follows each gap, so its end fits 32 bits.
    fn add(&mut self, gap: Range<u64>) {
        if !gap.is_empty() {
            let (start, end) = (gap.start as u32, gap.end as u32);
            self.ends_by_start.insert(start, end);
            self.by_length.insert((end - start, start));
        }
    }

    /// Removes the gaps that have a name within `reach` of `names`, and returns their union with it.
    fn remove_within(&mut self, names: &Range<u64>, reach: u64) -> Range<u64> {
        let (mut all, last) = (names.clone(), u32::try_from(names.end + reach - 1).unwrap_or(u32::MAX));
        while let Some((&start, &end)) = self.ends_by_start.range(..=last).next_back()
            && u64::from(end) + reach > names.start
        {
            self.ends_by_start.remove(&start);
            self.by_length.remove(&(end - start, start));
            all = all.start.min(start.into())..all.end.max(end.into());
        }
        all
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_last_name_is_taken_and_freed_like_any_other() {
        let (mut gaps, last) = (Gaps::default(), ALL.end - 1..ALL.end);
        gaps.take(last.clone());
        assert!(gaps.is_taken(u32::MAX) && !gaps.is_taken(u32::MAX - 1));
        assert_eq!([gaps.after_highest(), gaps.best_fit(u32::MAX - 1), gaps.best_fit(u32::MAX)], [None, Some(1), None]);
        gaps.free(last);
        assert_eq!((gaps.are_all(), gaps.best_fit(u32::MAX)), (true, Some(1)));
    }

    #[test]
    fn gaps_agree_with_a_plain_set() {
        let (mut gaps, mut taken) = (Gaps::default(), BTreeSet::new());
        let mut seed = 1_u64;
        let mut below = |end: u64| {
            seed = seed.wrapping_mul(6_364_136_223_846_793_005).wrapping_add(1);
            (seed >> 33) % end
        };
        for _ in 0..3000 {
            let start = below(60);
            let names = start..start + 1 + below(5);
            if below(2) == 0 {
                gaps.take(names.clone());
                taken.extend(names.filter(|name| *name != 0));
            } else {
                gaps.free(names.clone());
                taken.retain(|name| !names.contains(name));
            }
            assert!((0..70).all(|name| gaps.is_taken(name) == taken.contains(&name.into())));
            assert_eq!(gaps.after_highest().map(u64::from), Some(taken.last().map_or(1, |last| last + 1)));
            assert_eq!(gaps.are_all(), taken.is_empty());
            let row = u64::from(gaps.best_fit(3).unwrap());
            assert!(row > 0 && taken.range(row..row + 3).next().is_none());
        }
    }
}
