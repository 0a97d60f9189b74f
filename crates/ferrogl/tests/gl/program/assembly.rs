//! `ARB_vertex_program` and `ARB_fragment_program`

use super::*;
use AssemblyTarget::{Fragment, Vertex};

fn run_fragment(gl: &mut Context, body: &str) -> Result {
    gl.load_assembly_program(Fragment, format!("!!ARBfp1.0 {body} END"))?;
    gl.enable(Capability::FragmentProgram)
}

#[test]
fn instructions_follow_the_formulas_of_the_extensions() -> Result {
    let gl = &mut float_context()?;
    gl.assembly_parameters(Fragment, ParameterSet::Env, 0, &[[4.0, -1.5, 0.25, 2.0], [1.0, 2.0, 3.0, 4.0]])?;
    for (instruction, wanted) in [
        ("CMP o, a, b, -b", [-1.0, 2.0, -3.0, -4.0]),
        ("DPH o, a, b", [5.75; 4]),
        ("DST o, a, b", [1.0, -3.0, 0.25, 4.0]),
        ("FRC o, a", [0.0, 0.5, 0.25, 0.0]),
        ("LIT o, a.xzzw", [1.0, 4.0, 0.0625, 1.0]),
        ("LRP o, a.z, b, -b", [-0.5, -1.0, -1.5, -2.0]),
        ("MAD_SAT o, a, b, -0.5", [1.0, 0.0, 0.25, 1.0]),
        ("RSQ o, -a.x", [0.5; 4]),
        ("SGE o, a, b", [1.0, 0.0, 0.0, 0.0]),
        ("SWZ o, a, -y, 1, 0, w", [1.5, 1.0, 0.0, 2.0]),
        ("XPD o.xyz, a, b", [-5.0, -11.75, 9.5, 1.0]),
    ] {
        let names = "PARAM a = program.env[0]; PARAM b = program.env[1]; OUTPUT o = result.color;";
        run_fragment(gl, &format!("{names} {instruction};"))?;
        assert_colors(&[shade(gl)?], &[wanted]);
    }
    Ok(())
}

#[test]
fn parameters_and_program_matrices_follow_the_calls() -> Result {
    let gl = &mut float_context()?;
    gl.bind_assembly_program(Fragment, 1)?;
    gl.assembly_parameters(Fragment, ParameterSet::Local, 9, &[[2.0; 4]])?;
    run_fragment(gl, "MAD result.color, program.local[9], program.env[3], state.matrix.program[2].row[0];")?;
    assert_eq!(shade(gl)?, [1.0, 0.0, 0.0, 0.0]);
    gl.assembly_parameters(Fragment, ParameterSet::Env, 3, &[[5.0; 4]])?;
    gl.assembly_parameters(Vertex, ParameterSet::Env, 3, &[[7.0; 4]])?;
    assert_eq!(shade(gl)?, [11.0, 10.0, 10.0, 10.0]);
    gl.matrix_mode(MatrixMode::Program2)?;
    gl.translate(3.0, 0.0, 0.0)?;
    assert_eq!(shade(gl)?, [11.0, 10.0, 10.0, 13.0]);
    assert_eq!(floats(gl, GL_CURRENT_MATRIX_ARB)[12], 3.0);
    assert_fails(gl.assembly_parameters(Vertex, ParameterSet::Env, 255, &[[0.0; 4]; 2]), ErrorCode::InvalidValue);
    Ok(())
}

#[test]
fn a_faulty_text_leaves_the_program_as_it_was_and_none_at_all_stops_draws() -> Result {
    let gl = &mut float_context()?;
    gl.enable(Capability::FragmentProgram)?;
    assert_fails(fill(gl), ErrorCode::InvalidOperation);
    run_fragment(gl, "MOV result.color, 2;")?;
    assert_fails(run_fragment(gl, "MOV result.color, two;"), ErrorCode::InvalidOperation);
    assert_eq!(integers(gl, GL_PROGRAM_ERROR_POSITION_ARB), [29]);
    assert!(gl.assembly_program_error()?.to_string_lossy().contains("two"));
    assert_eq!(shade(gl)?, [2.0; 4]);
    assert_eq!(integer(gl.get_assembly_program(Fragment, GL_PROGRAM_ALU_INSTRUCTIONS_ARB)), 1);
    Ok(())
}

#[test]
fn a_vertex_program_serves_each_kind_of_fragment_stage_in_turn() -> Result {
    let gl = &mut context(1, 1)?;
    let text = "!!ARBvp1.0 MOV result.position, vertex.position; MOV result.color, {1, 0, 0, 1};
        MOV result.texcoord[1], vertex.attrib[7]; MOV result.texcoord[2], {0, 0, 1, 1}; END";
    gl.load_assembly_program(Vertex, text)?;
    gl.enable(Capability::VertexProgram)?;
    gl.vertex_attrib(7, [0.0, 1.0, 0.0])?;
    let mut seen = Vec::new();
    let mut look = |gl: &mut Context| fill(gl).and_then(|()| colors(gl)).map(|colors| seen.extend(colors));
    look(gl)?;
    gl.push_attrib(Attrib::ENABLE)?;
    run_fragment(gl, "MOV result.color, fragment.texcoord[1];")?;
    look(gl)?;
    use_stages(gl, &[(ShaderType::Fragment, "void main() { gl_FragColor = gl_TexCoord[2]; }")])?;
    look(gl)?;
    gl.use_program(0)?;
    look(gl)?;
    gl.pop_attrib()?;
    look(gl)?;
    assert_eq!(seen, [RED, GREEN, BLUE, GREEN, RED]);
    Ok(())
}

#[test]
fn a_fragment_program_samples_units_that_are_not_enabled() -> Result {
    let gl = &mut context(1, 1)?;
    run_fragment(gl, "TEX result.color, fragment.texcoord, texture[11], 2D;")?;
    assert_eq!(shade(gl)?, [0.0, 0.0, 0.0, 1.0]);
    gl.active_texture(11)?;
    plain_texture(gl, BLUE)?;
    assert_eq!(shade(gl)?, [0.0, 0.0, 1.0, 1.0]);
    Ok(())
}
