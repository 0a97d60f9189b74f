//! The compiler and the linker, through their public interface. Expected values come from the specifications.

mod diagnostics;
mod fuzzing;
mod harness;
mod limits;
mod linking;
mod text;
mod values;

#[test]
fn mutated_shaders_compile_or_are_refused() {
    let seeds = std::env::var("FERROGL_SEEDS").unwrap_or("0..1500".into());
    let (first, end) = seeds.split_once("..").expect("FERROGL_SEEDS is a range, such as 0..100");
    let seeds = first.parse::<u64>().unwrap()..end.parse().unwrap();
    let (count, mut linked) = (seeds.clone().count(), 0);
    for seed in seeds {
        let mut state = seed;
        let mut next = || {
            state = state.wrapping_mul(6364136223846793005).wrapping_add(1442695040888963407);
            (state >> 56) as u8
        };
        let script: Vec<_> = (0..1 + fuzzing::EDIT_BYTES * (1 + seed as usize % 3)).map(|_| next()).collect();
        let text = fuzzing::mutated(&script);
        let outcome = std::panic::catch_unwind(|| fuzzing::exercise(&text));
        linked += usize::from(outcome.unwrap_or_else(|_| panic!("seed {seed}:\n{}", String::from_utf8_lossy(&text))));
    }
    assert!(linked >= count / 20, "only {linked} programs got as far as the IR");
}

#[test]
fn the_samples_link() {
    assert!(fuzzing::SAMPLES.iter().all(|sample| fuzzing::exercise(sample.as_bytes())));
}
