//! The likely values of each parameter, from `pools.txt`.

use super::Command;
use ferrogl::consts::CONSTANTS;
use std::collections::BTreeMap;
use std::sync::LazyLock;

/// By binding and parameter.
static POOLS: LazyLock<BTreeMap<(&str, &str), Vec<i64>>> = LazyLock::new(|| {
    let mut pools = BTreeMap::new();
    let text = include_str!("pools.txt").replace("\n    ", " ");
    for line in text.lines().filter(|line| !line.is_empty() && !line.starts_with('#')) {
        let [bindings, parameters, words] = line.split(" | ").collect::<Vec<_>>()[..] else {
            panic!("bad row: {line}")
        };
        let values: Vec<_> = words.split(' ').flat_map(expand).collect();
        for command in super::COMMANDS.iter().filter(|command| matches_any(bindings, command.binding)) {
            for (name, _) in command.parameters.iter().filter(|(name, _)| matches_any(parameters, name)) {
                pools.entry((command.binding, *name)).or_insert_with(|| values.clone());
            }
        }
    }
    pools
});

pub(super) fn pool(command: &Command, parameter: &'static str) -> Option<&'static [i64]> {
    POOLS.get(&(command.binding, parameter)).map(Vec::as_slice)
}

fn expand(word: &str) -> Vec<i64> {
    if let Ok(number) = word.parse() {
        return vec![number];
    }
    let named = CONSTANTS.iter().filter(|each| matches(word, &each.name["GL_".len()..]));
    let mut values: Vec<_> = named.map(|each| i64::from(each.value)).collect();
    assert!(!values.is_empty(), "no constant matches {word}");
    values.sort_unstable();
    values.dedup();
    values
}

/// A number, or a constant's name without "GL_".
pub fn constant(word: &str) -> i64 {
    static BY_NAME: LazyLock<BTreeMap<&str, i64>> =
        LazyLock::new(|| CONSTANTS.iter().map(|each| (&each.name["GL_".len()..], i64::from(each.value))).collect());
    word.parse().ok().or_else(|| BY_NAME.get(word).copied()).unwrap_or_else(|| panic!("there is no GL_{word}"))
}

/// Whether one of the space-separated patterns matches. A `*` stands for any text and a `?` for one letter.
pub fn matches_any(patterns: &str, text: &str) -> bool {
    patterns.split_whitespace().any(|pattern| matches(pattern, text))
}

fn matches(pattern: &str, text: &str) -> bool {
    fn bytes_match(pattern: &[u8], text: &[u8]) -> bool {
        match (pattern, text) {
            ([b'*', rest @ ..], [_, later @ ..]) => bytes_match(rest, text) || bytes_match(pattern, later),
            ([wanted, rest @ ..], [letter, later @ ..]) => {
                (*wanted == *letter || *wanted == b'?') && bytes_match(rest, later)
            }
            ([] | [b'*'], []) => true,
            _ => false,
        }
    }
    bytes_match(pattern.as_bytes(), text.as_bytes())
}
