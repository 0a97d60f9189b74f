use super::*;
use ferrogl::{Attrib, ClipDepth, ClipOrigin};

fn window(gl: &mut Context, position: [f32; 3]) -> Vec<[f32; 4]> {
    vertices(gl, |gl| block(gl, Primitive::Points, &[position])).iter().map(|vertex| vertex.position).collect()
}

#[test]
fn rotation_follows_the_formula() -> Result {
    let (mut gl, mut random) = (Context::new(), Random(1));
    for _ in 0..200 {
        let (degrees, [x, y, z]) = (random.between(-800.0, 800.0), random.array(-2.0, 2.0));
        gl.load_identity()?;
        gl.rotate(degrees, x, y, z)?;
        let (u, (sin, cos)) = (unit(wide([x, y, z])), libm::sincos(f64::from(degrees).to_radians()));
        let s = [[0.0, -u[2], u[1]], [u[2], 0.0, -u[0]], [-u[1], u[0], 0.0]];
        let expected: [f64; 16] = from_fn(|at| match (at / 4, at % 4) {
            (i @ 0..3, j @ 0..3) => u[i] * u[j] + cos * (f64::from(i == j) - u[i] * u[j]) + sin * s[i][j],
            _ => f64::from(at == 15),
        });
        assert_close(&floats(&gl, GL_TRANSPOSE_MODELVIEW_MATRIX), &expected, 1e-6);
    }
    Ok(())
}

#[test]
fn quarter_turns_are_exact_and_no_axis_turns_nothing() -> Result {
    let mut gl = Context::new();
    gl.rotate(-270.0, 0.0, 0.0, 3.0)?;
    gl.rotate(33.0, 0.0, 0.0, 0.0)?;
    assert_eq!(floats(&gl, GL_MODELVIEW_MATRIX)[..8], [0.0, 1.0, 0.0, 0.0, -1.0, 0.0, 0.0, 0.0]);
    Ok(())
}

#[test]
fn commands_multiply_on_the_right() -> Result {
    let mut gl = Context::new();
    gl.scale(2.0, 3.0, 4.0)?;
    gl.translate(1.0, 1.0, 1.0)?;
    gl.mult_transpose_matrix([1., 0., 0., 5., 0., 1., 0., 0., 0., 0., 1., 0., 0., 0., 0., 1.])?;
    assert_eq!(floats(&gl, GL_MODELVIEW_MATRIX), [2., 0., 0., 0., 0., 3., 0., 0., 0., 0., 4., 0., 12., 3., 4., 1.]);
    Ok(())
}

#[test]
fn projections_follow_the_formulas_and_refuse_flat_volumes() -> Result {
    let mut gl = Context::new();
    gl.frustum(-1.0, 3.0, 0.0, 2.0, 1.0, 5.0)?;
    assert_fails(gl.frustum(0.0, 1.0, 0.0, 1.0, 0.0, 1.0), ErrorCode::InvalidValue);
    assert_fails(gl.frustum(0.0, 1.0, 1.0, 1.0, 1.0, 2.0), ErrorCode::InvalidValue);
    assert_fails(gl.ortho(0.0, 1.0, 0.0, 1.0, 2.0, 2.0), ErrorCode::InvalidValue);
    assert_eq!(
        floats(&gl, GL_MODELVIEW_MATRIX),
        [0.5, 0., 0., 0., 0., 1., 0., 0., 0.5, 1., -1.5, -1., 0., 0., -2.5, 0.]
    );
    gl.load_identity()?;
    gl.ortho(-1.0, 3.0, 0.0, 2.0, 1.0, 5.0)?;
    assert_eq!(
        floats(&gl, GL_MODELVIEW_MATRIX),
        [0.5, 0., 0., 0., 0., 1., 0., 0., 0., 0., -0.5, 0., -0.5, -1., -1.5, 1.]
    );
    Ok(())
}

#[test]
fn each_stack_holds_what_it_reports() -> Result {
    let mut gl = Context::new();
    for (mode, matrix, limit) in [
        (MatrixMode::Modelview, GL_MODELVIEW_MATRIX, GL_MAX_MODELVIEW_STACK_DEPTH),
        (MatrixMode::Projection, GL_PROJECTION_MATRIX, GL_MAX_PROJECTION_STACK_DEPTH),
        (MatrixMode::Texture, GL_TEXTURE_MATRIX, GL_MAX_TEXTURE_STACK_DEPTH),
        (MatrixMode::Color, GL_COLOR_MATRIX, GL_MAX_COLOR_MATRIX_STACK_DEPTH),
    ] {
        gl.matrix_mode(mode)?;
        let limit = integers(&gl, limit)[0];
        for _ in 1..limit {
            gl.push_matrix()?;
            gl.translate(1.0, 0.0, 0.0)?;
        }
        assert_fails(gl.push_matrix(), ErrorCode::StackOverflow);
        for level in (1..limit).rev() {
            assert_eq!(integers(&gl, matrix)[12], level);
            gl.pop_matrix()?;
        }
        assert_fails(gl.pop_matrix(), ErrorCode::StackUnderflow);
    }
    Ok(())
}

#[test]
fn the_viewport_depth_range_and_clip_control_place_a_vertex() -> Result {
    let mut gl = context();
    gl.viewport(2, 4, 8, 16)?;
    gl.depth_range(0.5, 7.0)?;
    assert_eq!(window(&mut gl, [0.5, 0.5, 0.5]), [[8.0, 16.0, 0.875, 1.0]]);
    gl.push_attrib(Attrib::TRANSFORM)?;
    gl.clip_control(ClipOrigin::UpperLeft, ClipDepth::ZeroToOne)?;
    assert_eq!(window(&mut gl, [0.5, 0.5, 0.5]), [[8.0, 8.0, 0.75, 1.0]]);
    assert!(window(&mut gl, [0.0, 0.0, -0.5]).is_empty());
    gl.pop_attrib()?;
    assert_eq!(window(&mut gl, [0.0, 0.0, -0.5]), [[6.0, 12.0, 0.625, 1.0]]);
    Ok(())
}

#[test]
fn a_clip_plane_stays_where_the_modelview_matrix_put_it() -> Result {
    let mut gl = context();
    gl.translate(0.5, 0.0, 0.0)?;
    gl.clip_plane(7, [1.0, 0.0, 0.0, 0.0])?;
    gl.load_identity()?;
    gl.enable(Capability::ClipPlane7)?;
    assert_eq!(gl.get_clip_plane(7)?, [1.0, 0.0, 0.0, -0.5]);
    assert_eq!([0.25, 0.75].map(|x| window(&mut gl, [x, 0.0, 0.0]).len()), [0, 1]);
    assert_fails(gl.clip_plane(8, [0.0; 4]), ErrorCode::InvalidEnum);
    Ok(())
}
