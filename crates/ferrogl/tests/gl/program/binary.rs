use super::*;

fn binary_of_a_program(gl: &mut Context) -> Result<Vec<u8>> {
    let vertex = "attribute vec4 own; varying vec4 v; void main() { gl_Position = gl_Vertex; v = own; }";
    let program = use_both(
        gl,
        vertex,
        "#version 120\nuniform float x = 2; varying vec4 v; void main() { gl_FragColor = x * v; }",
    )?;
    gl.bind_attrib_location(program, 5, "own")?;
    gl.link_program(program)?;
    gl.set_uniform("x", 3.0)?;
    let binary = gl.get_program_binary(program)?;
    assert_eq!(integer(gl.get_program(program, GL_PROGRAM_BINARY_LENGTH)), binary.len() as i32);
    Ok(binary)
}

#[test]
fn a_binary_loads_in_another_context_with_its_locations_and_initial_values() -> Result {
    let binary = binary_of_a_program(&mut context(1, 1)?)?;
    let gl = &mut float_context()?;
    let program = gl.create_program()?;
    gl.program_binary(program, PROGRAM_BINARY_FORMAT, &binary)?;
    gl.use_program(program)?;
    gl.vertex_attrib(5, [1.0, 2.0, 3.0, 4.0])?;
    assert_eq!(shade(gl)?, [2.0, 4.0, 6.0, 8.0]);
    Ok(())
}

#[test]
fn a_damaged_binary_or_that_of_another_version_fails_to_link() -> Result {
    let gl = &mut context(1, 1)?;
    let (binary, program) = (binary_of_a_program(gl)?, gl.create_program()?);
    let mut log_of = |bytes: &[u8]| {
        gl.program_binary(program, PROGRAM_BINARY_FORMAT, bytes).unwrap();
        assert_eq!(integer(gl.get_program(program, GL_LINK_STATUS)), 0);
        gl.get_program_info_log(program).unwrap()
    };
    for at in 0..binary.len() {
        let mut changed = binary.clone();
        changed[at] ^= 1 << (at % 8);
        assert!(log_of(&changed).contains("damaged") && log_of(&binary[..at]).contains("damaged"));
    }
    let mut foreign = binary[..binary.len() - 4].to_vec();
    let version = env!("CARGO_PKG_VERSION").as_bytes();
    let place = foreign.windows(version.len()).position(|bytes| bytes == version).unwrap();
    foreign[place] += 1;
    foreign.extend(crc32fast::hash(&foreign).to_le_bytes());
    assert!(log_of(&foreign).contains("not made by"));
    assert_fails(gl.program_binary(program, 1, &binary), ErrorCode::InvalidEnum);
    Ok(())
}
