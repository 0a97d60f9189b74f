//! Feeds any bytes to the compiler. The fuzz target `shader_text` shares this file.

use ferrogl_glsl::{Extensions, LinkOptions, Options, Profile, Stage, assembly, compile, link};
use ferrogl_shader::Executable;

/// Programs that use most of the language. A line of `//--` ends a stage.
pub const SAMPLES: [&str; 3] = [
    include_str!("../samples/legacy.glsl"),
    include_str!("../samples/modern.glsl"),
    include_str!("../samples/es.glsl"),
];
pub const EDIT_BYTES: usize = 5;

/// Whether the text links. Whatever links must be sound IR.
pub fn exercise(text: &[u8]) -> bool {
    for target in [assembly::Target::Vertex, assembly::Target::Fragment] {
        let _ = assembly::assemble(target, text);
    }
    let mut sources = vec![Vec::new()];
    for line in text.split_inclusive(|&byte| byte == b'\n') {
        match sources.last_mut() {
            Some(source) if line.trim_ascii() != b"//--" => source.extend_from_slice(line),
            _ => sources.push(Vec::new()),
        }
    }
    let options = Options { profile: Profile::Compatibility, newest: 330, newest_es: 300, extensions: Extensions::ALL };
    let stages: &[Stage] = if sources.len() > 2 { &Stage::ALL } else { &[Stage::Vertex, Stage::Fragment] };
    let compiled = stages.iter().cycle().zip(&sources).map(|(&stage, source)| compile(stage, source, &options));
    let Ok(shaders) = compiled.collect::<Result<Vec<_>, _>>() else { return false };
    let Ok(program) = link(&shaders.iter().collect::<Vec<_>>(), &LinkOptions::default()) else { return false };
    for function in [program.vertex, program.geometry.map(|stage| stage.0), program.fragment].iter().flatten() {
        let outputs: Vec<_> = function.outputs().iter().map(|(output, _)| *output).collect();
        let _ = Executable::listing(function, &outputs);
    }
    true
}

/// The first byte picks a sample, and the others edit its words. Bytes alone would rarely get past the parser.
pub fn mutated(script: &[u8]) -> Vec<u8> {
    let Some((&sample, edits)) = script.split_first() else { return Vec::new() };
    let is_word = |byte: &u8| byte.is_ascii_alphanumeric() || *byte == b'_';
    let text = SAMPLES[usize::from(sample) % SAMPLES.len()].as_bytes();
    let mut words: Vec<_> = text.chunk_by(|a, b| is_word(a) && is_word(b)).collect();
    for &[kind, a, b, c, d] in edits.as_chunks::<EDIT_BYTES>().0.iter().take(8) {
        let [at, from] = [[a, b], [c, d]].map(|bytes| usize::from(u16::from_le_bytes(bytes)) % words.len());
        let next = |start: usize, fits: &dyn Fn(u8) -> bool| (start..words.len()).find(|&index| fits(words[index][0]));
        let class: &dyn Fn(u8) -> bool = match kind % 8 {
            0 => &|byte| !byte.is_ascii_whitespace(),
            1 => &|byte| byte.is_ascii_digit(),
            2 => &|byte| b"+-*/%<>&|^=,".contains(&byte),
            3 | 4 => &|byte| byte.is_ascii_alphabetic(),
            _ => &|byte| byte == b'\n',
        };
        let (Some(at), Some(from)) = (next(at, class), next(from, class)) else { continue };
        let line = from..next(from + 1, class).unwrap_or(from);
        match kind % 8 {
            5 => _ = words.drain(line),
            6 | 7 => _ = words.splice(at..at, words[line].to_vec()),
            _ => words[at] = words[from],
        }
    }
    words.concat()
}
