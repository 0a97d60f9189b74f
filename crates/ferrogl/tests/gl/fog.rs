use crate::support::*;
use ferrogl::consts::*;
use ferrogl::*;

#[test]
fn a_bad_density_is_refused_and_changes_nothing() {
    let mut gl = Context::new();
    for density in [-1.0, f32::NAN] {
        assert_fails(gl.fog(FogParam::Density(density)), ErrorCode::InvalidValue);
    }
    assert_eq!(floats(&gl, GL_FOG_DENSITY), [1.0]);
}

#[test]
fn the_color_is_clamped_and_integer_queries_scale_it() -> Result {
    let mut gl = Context::new();
    gl.fog(FogParam::Color([2.0, -1.0, 0.5, f32::NAN]))?;
    assert_eq!(integers(&gl, GL_FOG_COLOR), [i32::MAX, 0, i32::MAX / 2, 0]);
    Ok(())
}
