use crate::fragment::{canvas, fill, pixel};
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

#[test]
fn every_mode_and_source_follows_section_3_10() -> Result {
    let (mut gl, mut random) = (canvas()?, Random(2));
    gl.enable(Capability::Fog)?;
    gl.fog(FogParam::Color([0.0, 1.0, 0.0, 0.0]))?;
    for _ in 0..200 {
        let [depth, coord, start] = random.array(0.0, 0.95);
        let (density, end) = (random.between(0.0, 4.0), start + random.between(0.1, 1.0));
        let (mode, source) = (random.pick(FogMode::ALL), random.pick(FogSource::ALL));
        for param in [
            FogParam::Mode(mode),
            FogParam::Source(source),
            FogParam::Density(density),
            FogParam::Start(start),
            FogParam::End(end),
        ] {
            gl.fog(param)?;
        }
        gl.load_identity()?;
        gl.translate(0.0, 0.0, -depth)?;
        gl.fog_coord(coord)?;
        fill(&mut gl, [255, 0, 0, 99])?;
        let distance = if source == FogSource::Coord { coord } else { depth };
        let factor = match mode {
            FogMode::Linear => ((end - distance) / (end - start)).clamp(0.0, 1.0),
            FogMode::Exp => libm::expf(-density * distance),
            _ => libm::expf(-(density * distance) * (density * distance)),
        };
        let expected = [255.0 * factor, 255.0 * (1.0 - factor), 0.0, 99.0];
        let actual = pixel(&mut gl)?;
        assert!(
            actual.iter().zip(expected).all(|(a, e)| (f32::from(*a) - e).abs() <= 1.0),
            "{mode}: {actual:?}, not {expected:?}"
        );
    }
    Ok(())
}
