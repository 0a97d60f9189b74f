//! Loads program binaries that were changed, with and without a checksum to match.

use super::Entropy;
use ferrogl::consts::GL_LINK_STATUS;
use ferrogl::*;

const STAGES: [(ShaderType, &str); 2] = [
    (ShaderType::Vertex, "#version 130\nin vec4 p; out vec2 v[2]; void main() { gl_Position = p; v[1] = p.xy * 3.0; }"),
    (ShaderType::Fragment, "#version 130\nin vec2 v[2]; uniform int i; out vec4 c; void main() { c = v[i].xyxy; }"),
];
const CHECKSUM_BYTES: usize = 4;

/// Returns how many of the binaries linked.
pub fn run_program_binaries(mut entropy: Entropy, count: usize) -> usize {
    let gl = &mut Context::with_api(Api::new(Profile::Compatibility, 3, 3), ShareGroup::default());
    let drawable = Drawable::new(Config::default(), 4, 4).unwrap();
    gl.bind_drawables(Some((&drawable, &drawable)));
    let (program, original) = original(gl).unwrap();
    let mut load_changed = || {
        let (mut binary, is_sealed) = (changed(&original, &mut entropy), !entropy.one_in(8));
        if is_sealed {
            binary.truncate(binary.len().saturating_sub(CHECKSUM_BYTES));
            binary.extend(crc32fast::hash(&binary).to_le_bytes());
        }
        gl.program_binary(program, PROGRAM_BINARY_FORMAT, &binary).unwrap();
        let is_linked = gl.get_program(program, GL_LINK_STATUS).unwrap().booleans().eq([true]);
        assert!(is_sealed || is_linked == (binary == original));
        assert!(is_linked || !gl.get_program_info_log(program).unwrap().is_empty());
        if is_linked {
            gl.use_program(program).and_then(|()| gl.rect(-1.0, -1.0, 1.0, 1.0)).and_then(|()| gl.finish()).unwrap();
        }
        is_linked
    };
    (0..count).filter(|_| load_changed()).count()
}

fn original(gl: &mut Context) -> Result<(u32, Vec<u8>)> {
    let program = gl.build_program(&STAGES)?;
    gl.bind_attrib_location(program, 0, "p")?;
    gl.bind_frag_data_location(program, 0, "c")?;
    gl.transform_feedback_varyings(program, &["v[1]", "gl_Position"], CaptureMode::Separate)?;
    gl.link_program(program)?;
    Ok((program, gl.get_program_binary(program)?))
}

fn changed(original: &[u8], entropy: &mut Entropy) -> Vec<u8> {
    let mut binary = original.to_vec();
    for _ in 0..=entropy.below(3) {
        let (at, byte) = (entropy.below(binary.len()), entropy.below(256) as u8);
        match entropy.below(8) {
            0 => binary.truncate(at + 1),
            1 => binary.insert(at, byte),
            2 | 3 => binary[at] = binary[at].wrapping_add(entropy.pick(&[1, u8::MAX])),
            _ => binary[at] = byte,
        }
    }
    binary
}
