use super::*;
use ferrogl::{Attrib, ColorControl, ColorMaterialMode, LightModelParam, LightParam, MaterialParam, Vertices};

const BLACK: [f32; 4] = [0.0, 0.0, 0.0, 1.0];
const GREEN: [f32; 4] = [0.0, 1.0, 0.0, 1.0];

fn lit() -> Result<Context> {
    let mut gl = context();
    gl.enable(Capability::Lighting)?;
    gl.enable(Capability::Light0)?;
    Ok(gl)
}

#[test]
fn lights_and_materials_start_as_the_tables_say() {
    let gl = Context::new();
    for light in 0..8 {
        let bright = if light == 0 { [1.0; 4] } else { BLACK };
        for (name, expected) in [
            (GL_AMBIENT, &BLACK[..]),
            (GL_DIFFUSE, &bright),
            (GL_SPECULAR, &bright),
            (GL_POSITION, &[0.0, 0.0, 1.0, 0.0]),
            (GL_SPOT_DIRECTION, &[0.0, 0.0, -1.0]),
            (GL_SPOT_EXPONENT, &[0.0]),
            (GL_SPOT_CUTOFF, &[180.0]),
            (GL_CONSTANT_ATTENUATION, &[1.0]),
            (GL_LINEAR_ATTENUATION, &[0.0]),
            (GL_QUADRATIC_ATTENUATION, &[0.0]),
        ] {
            assert_eq!(numbers(gl.get_light(light, name)), expected);
        }
    }
    for face in [Face::Front, Face::Back] {
        for (name, expected) in [
            (GL_AMBIENT, &[0.2, 0.2, 0.2, 1.0][..]),
            (GL_DIFFUSE, &[0.8, 0.8, 0.8, 1.0]),
            (GL_SPECULAR, &BLACK),
            (GL_EMISSION, &BLACK),
            (GL_SHININESS, &[0.0]),
            (GL_COLOR_INDEXES, &[0.0, 1.0, 1.0]),
        ] {
            assert_eq!(numbers(gl.get_material(face, name)), expected);
        }
    }
}

#[test]
fn values_out_of_range_are_refused() {
    use LightParam::*;
    let mut gl = Context::new();
    for param in [SpotExponent(-0.1), SpotExponent(128.1), SpotCutoff(-1.0), SpotCutoff(90.5), SpotCutoff(f32::NAN)] {
        assert_fails(gl.light(0, param), ErrorCode::InvalidValue);
    }
    for param in [ConstantAttenuation, LinearAttenuation, QuadraticAttenuation] {
        assert_fails(gl.light(0, param(-1.0)), ErrorCode::InvalidValue);
    }
    assert_fails(gl.material(Face::Back, MaterialParam::Shininess(129.0)), ErrorCode::InvalidValue);
    assert_fails(gl.light(8, Ambient(RED)), ErrorCode::InvalidEnum);
    assert_fails(gl.get_material(Face::FrontAndBack, GL_AMBIENT), ErrorCode::InvalidEnum);
    assert_fails(gl.get_material(Face::Front, GL_AMBIENT_AND_DIFFUSE), ErrorCode::InvalidEnum);
    assert_eq!(numbers(gl.get_light(0, GL_SPOT_CUTOFF)), [180.0]);
}

#[test]
fn integer_queries_scale_colors_and_round_the_rest() -> Result {
    let mut gl = Context::new();
    gl.translate(1.0, 0.0, 0.0)?;
    gl.light(1, LightParam::Position([0.6, -2.6, 0.0, 1.0]))?;
    gl.light(1, LightParam::Diffuse([1.0, -1.0, 0.0, 1.0]))?;
    assert!(gl.get_light(1, GL_POSITION)?.integers().eq([2, -3, 0, 1]));
    assert!(gl.get_light(1, GL_DIFFUSE)?.integers().eq([i32::MAX, i32::MIN, 0, i32::MAX]));
    Ok(())
}

#[test]
fn a_spot_that_points_away_gives_no_nan() -> Result {
    let mut gl = lit()?;
    gl.light(0, LightParam::Position([0.0, 0.0, 1.0, 1.0]))?;
    gl.light(0, LightParam::SpotDirection([0.0, 0.0, 1.0]))?;
    gl.light(0, LightParam::SpotCutoff(90.0))?;
    gl.light(0, LightParam::SpotExponent(2.5))?;
    gl.light_model(LightModelParam::Ambient(BLACK))?;
    gl.material(Face::Front, MaterialParam::Emission([0.5; 4]))?;
    assert_eq!(colors(&mut gl, |gl| block(gl, Primitive::Points, &[[0.0; 2]])), [[0.5, 0.5, 0.5, 1.0]]);
    Ok(())
}

#[test]
fn back_faces_get_their_separate_specular_color() -> Result {
    let mut gl = lit()?;
    gl.light_model(LightModelParam::TwoSide(true))?;
    gl.material(Face::Back, MaterialParam::Specular(GREEN))?;
    gl.normal([0.0, 0.0, -1.0])?;
    let black = ferrogl::Pixels::new(ferrogl::PixelFormat::Rgb, ferrogl::PixelType::UnsignedByte, &[0u8; 3]);
    gl.tex_image(ferrogl::ImageTarget::Texture2D, 0, ferrogl::InternalFormat::Rgb, [1, 1], false, black)?;
    gl.enable(Capability::Texture2D)?;
    for (control, expected) in
        [(ColorControl::SingleColor, [0, 0, 0, 255]), (ColorControl::SeparateSpecular, [0, 255, 0, 255])]
    {
        gl.light_model(LightModelParam::ColorControl(control))?;
        assert_eq!(picture(&mut gl, |gl| gl.rect(1.0, -1.0, -1.0, 1.0))[0], expected);
    }
    Ok(())
}

#[test]
fn the_current_normal_fills_in_for_an_array() -> Result {
    let mut gl = lit()?;
    let corners = [[-1.0, -1.0], [1.0, -1.0], [1.0, 1.0], [-1.0, 1.0]];
    assert_eq!(picture(&mut gl, |gl| gl.draw(Primitive::Quads, &Vertices::new(&corners)))[0], [214, 214, 214, 255]);
    Ok(())
}

#[test]
fn a_material_keeps_the_last_color_that_it_followed() -> Result {
    let mut gl = Context::new();
    gl.color(RED)?;
    gl.enable(Capability::ColorMaterial)?;
    gl.material(Face::Front, MaterialParam::Diffuse(GREEN))?;
    assert_eq!(numbers(gl.get_material(Face::Front, GL_DIFFUSE)), RED);
    gl.color_material(Face::Back, ColorMaterialMode::Emission)?;
    gl.color(BLUE)?;
    gl.disable(Capability::ColorMaterial)?;
    gl.color(GREEN)?;
    assert_eq!(numbers(gl.get_material(Face::Back, GL_AMBIENT)), RED);
    assert_eq!(numbers(gl.get_material(Face::Back, GL_EMISSION)), BLUE);
    assert_eq!(numbers(gl.get_material(Face::Front, GL_EMISSION)), BLACK);
    Ok(())
}

#[test]
fn popping_restores_the_material_or_only_stops_it_following() -> Result {
    for (group, expected) in [(Attrib::LIGHTING, BLACK), (Attrib::ENABLE, RED)] {
        let mut gl = Context::new();
        gl.push_attrib(group)?;
        gl.color_material(Face::Front, ColorMaterialMode::Specular)?;
        gl.enable(Capability::ColorMaterial)?;
        gl.color(RED)?;
        gl.pop_attrib()?;
        gl.color(BLUE)?;
        assert_eq!(numbers(gl.get_material(Face::Front, GL_SPECULAR)), expected);
    }
    Ok(())
}
