use super::*;
use ferrogl::{FogParam, FogSource};

#[test]
fn a_raster_position_is_transformed_lit_and_clipped() -> Result {
    let mut gl = context();
    gl.enable(Capability::Lighting)?;
    gl.enable(Capability::Light0)?;
    gl.translate(0.0, 0.0, -0.5)?;
    gl.raster_pos([0.0, 0.5])?;
    assert_eq!(floats(&gl, GL_CURRENT_RASTER_POSITION), [16.0, 24.0, 0.25, 1.0]);
    assert_close(&floats(&gl, GL_CURRENT_RASTER_COLOR), &[0.84, 0.84, 0.84, 1.0], 1e-6);
    assert_close(&floats(&gl, GL_CURRENT_RASTER_DISTANCE), &[0.5f64.sqrt()], 1e-6);
    for (x, is_valid) in [(1.01, 0), (-1.0, 1), (f32::NAN, 0), (1.0, 1)] {
        gl.raster_pos([x, 0.0])?;
        assert_eq!(integers(&gl, GL_CURRENT_RASTER_POSITION_VALID), [is_valid], "{x}");
    }
    Ok(())
}

#[test]
fn a_window_position_takes_the_current_values_as_they_are() -> Result {
    let mut gl = Context::new();
    gl.enable(Capability::Lighting)?;
    gl.depth_range(0.25, 0.75)?;
    gl.fog(FogParam::Source(FogSource::Coord))?;
    gl.fog_coord(3.0)?;
    gl.color([2.0, 0.5, -1.0])?;
    gl.window_pos([-5, 900, 2])?;
    assert_eq!(floats(&gl, GL_CURRENT_RASTER_POSITION), [-5.0, 900.0, 0.75, 1.0]);
    assert_eq!(floats(&gl, GL_CURRENT_RASTER_COLOR), [1.0, 0.5, 0.0, 1.0]);
    assert_eq!(floats(&gl, GL_CURRENT_RASTER_DISTANCE), [3.0]);
    Ok(())
}

#[test]
fn color_index_mode_has_a_raster_index() -> Result {
    let mut gl = indexed_context();
    gl.index(42)?;
    gl.color(RED)?;
    gl.raster_pos([0, 0])?;
    assert_eq!(
        (floats(&gl, GL_CURRENT_RASTER_INDEX), floats(&gl, GL_CURRENT_RASTER_COLOR)),
        (vec![42.0], vec![1.0; 4])
    );
    Ok(())
}
