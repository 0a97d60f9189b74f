//! The names that are free. It costs memory and time by the gap, not by the name.

use std::collections::{BTreeMap, BTreeSet};
use std::ops::Range;

/// Zero is never free, nor ever in use.
const ALL: Range<u64> = 1..1 << 32;

/// No two gaps touch.
pub(super) struct Gaps {
    ends_by_start: BTreeMap<u64, u64>,
    /// The length and the start of each.
    by_length: BTreeSet<(u64, u64)>,
}

impl Default for Gaps {
    fn default() -> Self {
        let mut gaps = Self { ends_by_start: BTreeMap::new(), by_length: BTreeSet::new() };
        gaps.add(ALL);
        gaps
    }
}

impl Gaps {
    pub fn are_all(&self) -> bool {
        self.ends_by_start.get(&ALL.start) == Some(&ALL.end)
    }

    pub fn is_taken(&self, name: u32) -> bool {
        name != 0 && self.ends_by_start.range(..=u64::from(name)).next_back().is_none_or(|(_, end)| *end <= name.into())
    }

    /// The name after the highest that is taken.
    pub fn after_highest(&self) -> Option<u32> {
        self.ends_by_start.last_key_value().filter(|(_, end)| **end == ALL.end).map(|(start, _)| *start as u32)
    }

    /// The start of the shortest gap that has room for `count` names.
    pub fn best_fit(&self, count: u32) -> Option<u32> {
        self.by_length.range((u64::from(count), 0)..).next().filter(|_| count > 0).map(|(_, start)| *start as u32)
    }

    pub fn take(&mut self, names: Range<u64>) {
        let all = self.remove_touching(&names);
        self.add(all.start..names.start);
        self.add(names.end..all.end);
    }

    pub fn free(&mut self, names: Range<u64>) {
        let all = self.remove_touching(&(names.start.max(ALL.start)..names.end));
        self.add(all);
    }

    fn add(&mut self, gap: Range<u64>) {
        if !gap.is_empty() {
            self.ends_by_start.insert(gap.start, gap.end);
            self.by_length.insert((gap.end - gap.start, gap.start));
        }
    }

    /// Removes the gaps that touch `names`, and returns their union with it.
    fn remove_touching(&mut self, names: &Range<u64>) -> Range<u64> {
        let mut all = names.clone();
        while let Some((&start, &end)) =
            self.ends_by_start.range(..=names.end).next_back().filter(|(_, end)| **end >= names.start)
        {
            self.ends_by_start.remove(&start);
            self.by_length.remove(&(end - start, start));
            all = all.start.min(start)..all.end.max(end);
        }
        all
    }
}

#[cfg(test)]
mod tests {
    use super::*;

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
