use crate::picture::{BLUE, GREEN, RED, WHITE, canvas, colors};
use crate::support::{assert_fails, integers};
use crate::textured::*;
use ferrogl::consts::*;
use ferrogl::*;

#[test]
fn a_name_that_the_program_picks_is_not_generated() -> Result {
    let (mut gl, mut names) = (Context::new(), [0; 8]);
    gl.bind_texture(PLANE, 3)?;
    gl.gen_textures(&mut names)?;
    assert!(gl.is_texture(3)? && !names.contains(&3) && !gl.is_texture(names[0])?);
    assert_fails(gl.bind_texture(TextureTarget::Texture1D, 3), ErrorCode::InvalidOperation);
    assert!(gl.are_textures_resident(&[3])?);
    assert_fails(gl.are_textures_resident(&[3, 0]), ErrorCode::InvalidValue);
    gl.prioritize_textures([(3, -2.0), (0, 0.5), (77, 0.5)])?;
    assert_eq!(first(gl.get_tex_parameter(PLANE, GL_TEXTURE_PRIORITY)), 0);
    Ok(())
}

#[test]
fn deleting_unbinds_on_every_unit_even_after_a_pop() -> Result {
    let mut gl = Context::new();
    gl.bind_texture(PLANE, 5)?;
    gl.active_texture(7)?;
    gl.bind_texture(PLANE, 5)?;
    gl.tex_parameter(PLANE, TexParam::MaxLevel(3))?;
    gl.push_attrib(Attrib::TEXTURE)?;
    gl.delete_textures(&[0, 5, 99])?;
    gl.active_texture(0)?;
    assert_eq!(integers(&gl, GL_TEXTURE_BINDING_2D), [0]);
    gl.pop_attrib()?;
    assert_eq!(integers(&gl, GL_ACTIVE_TEXTURE), [GL_TEXTURE7 as i32]);
    assert_eq!(integers(&gl, GL_TEXTURE_BINDING_2D), [0]);
    assert_eq!(first(gl.get_tex_parameter(PLANE, GL_TEXTURE_MAX_LEVEL)), 1000);
    Ok(())
}

#[test]
fn parameters_start_as_specified_and_pop_back() -> Result {
    use TexParam as P;
    let mut gl = Context::new();
    let rows = [
        (GL_TEXTURE_MIN_FILTER, GL_NEAREST_MIPMAP_LINEAR as f32, P::MinFilter(MinFilter::Linear), GL_LINEAR as f32),
        (GL_TEXTURE_MAG_FILTER, GL_LINEAR as f32, P::MagFilter(Filter::Nearest), GL_NEAREST as f32),
        (GL_TEXTURE_WRAP_S, GL_REPEAT as f32, P::WrapS(Wrap::Clamp), GL_CLAMP as f32),
        (GL_TEXTURE_WRAP_T, GL_REPEAT as f32, P::WrapT(Wrap::Clamp), GL_CLAMP as f32),
        (GL_TEXTURE_WRAP_R, GL_REPEAT as f32, P::WrapR(Wrap::Clamp), GL_CLAMP as f32),
        (GL_TEXTURE_BORDER_COLOR, 0.0, P::BorderColor([2.0; 4]), 1.0),
        (GL_TEXTURE_PRIORITY, 1.0, P::Priority(0.25), 0.25),
        (GL_TEXTURE_MIN_LOD, -1000.0, P::MinLod(1.5), 1.5),
        (GL_TEXTURE_MAX_LOD, 1000.0, P::MaxLod(1.5), 1.5),
        (GL_TEXTURE_BASE_LEVEL, 0.0, P::BaseLevel(99), 99.0),
        (GL_TEXTURE_MAX_LEVEL, 1000.0, P::MaxLevel(2), 2.0),
        (GL_TEXTURE_LOD_BIAS, 0.0, P::LodBias(-40.0), -40.0),
        (GL_TEXTURE_MAX_ANISOTROPY_EXT, 1.0, P::MaxAnisotropy(4.0), 4.0),
        (GL_DEPTH_TEXTURE_MODE, GL_LUMINANCE as f32, P::DepthMode(DepthTextureMode::Alpha), GL_ALPHA as f32),
        (GL_TEXTURE_COMPARE_MODE, 0.0, P::CompareMode(CompareMode::RToTexture), GL_COMPARE_R_TO_TEXTURE as f32),
        (GL_TEXTURE_COMPARE_FUNC, GL_LEQUAL as f32, P::CompareFunc(CompareFunc::Never), GL_NEVER as f32),
        (GL_TEXTURE_COMPARE_FAIL_VALUE_ARB, 0.0, P::CompareFailValue(7.0), 1.0),
        (GL_GENERATE_MIPMAP, 0.0, P::GenerateMipmap(true), 1.0),
    ];
    for (name, initial, param, changed) in rows {
        let value = |gl: &Context| gl.get_tex_parameter(TextureTarget::CubeMap, name).unwrap().floats().next();
        gl.push_attrib(Attrib::TEXTURE)?;
        gl.tex_parameter(TextureTarget::CubeMap, param)?;
        assert_eq!(value(&gl), Some(changed), "{param:?}");
        gl.pop_attrib()?;
        assert_eq!(value(&gl), Some(initial), "{param:?}");
    }
    assert_fails(gl.tex_parameter(PLANE, P::MaxAnisotropy(0.5)), ErrorCode::InvalidValue);
    assert_fails(gl.get_tex_parameter(PLANE, GL_TEXTURE_WIDTH), ErrorCode::InvalidEnum);
    Ok(())
}

#[test]
fn rectangles_only_clamp_and_have_one_level() {
    let (mut gl, target) = (Context::new(), TextureTarget::Rectangle);
    assert_eq!(first(gl.get_tex_parameter(target, GL_TEXTURE_WRAP_T)), GL_CLAMP_TO_EDGE as i32);
    assert_eq!(first(gl.get_tex_parameter(target, GL_TEXTURE_MIN_FILTER)), GL_LINEAR as i32);
    assert_fails(gl.tex_parameter(target, TexParam::WrapS(Wrap::Repeat)), ErrorCode::InvalidEnum);
    assert_fails(gl.tex_parameter(target, TexParam::MinFilter(MinFilter::LinearMipmapLinear)), ErrorCode::InvalidEnum);
    assert_fails(gl.tex_parameter(target, TexParam::BaseLevel(1)), ErrorCode::InvalidOperation);
    assert_fails(gl.generate_mipmap(target), ErrorCode::InvalidEnum);
}

#[test]
fn an_incomplete_texture_switches_its_unit_off() -> Result {
    let (mut gl, red) = (canvas(1, 1)?, Pixels::rgba8(&[RED; 16]));
    gl.enable(Capability::Texture2D)?;
    gl.tex_image(IMAGE, 0, InternalFormat::Rgba, [2, 2], false, red)?;
    assert_eq!(drawn(&mut gl)?, [WHITE], "level 1 is missing");
    for (format, side, border) in
        [(InternalFormat::Rgb, 1, false), (InternalFormat::Rgba, 2, false), (InternalFormat::Rgba, 3, true)]
    {
        gl.tex_image(IMAGE, 1, format, [side; 2], border, red)?;
        assert_eq!(drawn(&mut gl)?, [WHITE], "level 1 is {side} {format}");
    }
    gl.tex_image(IMAGE, 1, InternalFormat::Rgba, [1, 1], false, red)?;
    assert_eq!(drawn(&mut gl)?, [RED]);
    gl.enable(Capability::TextureCubeMap)?;
    assert_eq!(drawn(&mut gl)?, [WHITE], "the empty cube map has priority");
    gl.disable(Capability::TextureCubeMap)?;
    for params in
        [[TexParam::BaseLevel(1), TexParam::MaxLevel(0)], [TexParam::BaseLevel(u32::MAX), TexParam::MaxLevel(u32::MAX)]]
    {
        set_all(&mut gl, PLANE, &params)?;
        assert_eq!(drawn(&mut gl)?, [WHITE], "{params:?}");
        gl.generate_mipmap(PLANE)?;
    }
    Ok(())
}

#[test]
fn a_count_of_components_is_the_same_format_as_its_name() -> Result {
    let (mut gl, red) = (canvas(1, 1)?, Pixels::rgba8(&[RED; 4]));
    gl.enable(Capability::Texture2D)?;
    gl.tex_image(IMAGE, 0, InternalFormat::ThreeComponents, [2, 2], false, red)?;
    gl.tex_image(IMAGE, 1, InternalFormat::Rgb, [1, 1], false, red)?;
    assert_eq!(drawn(&mut gl)?, [RED]);
    gl.enable(Capability::TextureCubeMap)?;
    for (face, format) in
        ImageTarget::FACES.into_iter().zip([InternalFormat::FourComponents, InternalFormat::Rgba].repeat(3))
    {
        gl.tex_image(face, 0, format, [1, 1], false, Pixels::rgba8(&[GREEN]))?;
    }
    assert_eq!(drawn(&mut gl)?, [GREEN]);
    Ok(())
}

#[test]
fn an_integer_query_rounds_the_priority() -> Result {
    let mut gl = canvas(1, 1)?;
    for (priority, rounded) in [(1.0, 1), (0.75, 1), (0.25, 0)] {
        gl.tex_parameter(PLANE, TexParam::Priority(priority))?;
        assert_eq!(first(gl.get_tex_parameter(PLANE, GL_TEXTURE_PRIORITY)), rounded);
    }
    Ok(())
}

#[test]
fn queued_draws_keep_the_texels_that_they_were_given() -> Result {
    for side in [1, 300] {
        let mut gl = canvas(3, 1)?;
        show(&mut gl, InternalFormat::Rgba, [side; 2], NO_PIXELS)?;
        for (x, color) in (0..).zip([RED, GREEN, BLUE]) {
            gl.tex_sub_image(IMAGE, 0, [0, 0], [1, 1], Pixels::rgba8(&[color]))?;
            gl.viewport(x, 0, 1, 1)?;
            cover_with(&mut gl, |_, _| [0.001, 0.001, 0.0, 1.0])?;
        }
        assert_eq!(colors(&mut gl)?, [RED, GREEN, BLUE]);
    }
    Ok(())
}

#[test]
fn binding_again_shows_what_another_context_did() -> Result {
    let mut gl = canvas(1, 1)?;
    let mut other = Context::sharing(gl.share_group().clone());
    gl.bind_texture(PLANE, 1)?;
    show(&mut gl, InternalFormat::Rgba, [1, 1], Pixels::rgba8(&[RED]))?;
    assert_eq!(drawn(&mut gl)?, [RED]);
    other.bind_texture(PLANE, 1)?;
    other.tex_sub_image(IMAGE, 0, [0, 0], [1, 1], Pixels::rgba8(&[GREEN]))?;
    gl.bind_texture(PLANE, 1)?;
    other.delete_textures(&[1])?;
    assert_eq!(drawn(&mut gl)?, [GREEN], "a deleted texture lives while it is bound");
    assert!(!gl.is_texture(1)?);
    Ok(())
}

#[test]
fn palettes_colour_indices_when_they_are_sampled() -> Result {
    let mut gl = canvas(4, 1)?;
    let indices = Pixels::new(PixelFormat::ColorIndex, PixelType::UnsignedByte, &[0_u8, 1, 2, 0x13]);
    show(&mut gl, InternalFormat::ColorIndex4, [4, 1], indices)?;
    assert_eq!(drawn(&mut gl)?, [WHITE; 4], "there is no palette yet");
    gl.color_table(PaletteTarget::Texture2D, InternalFormat::Rgba, 2, Pixels::rgba8(&[RED, GREEN]))?;
    assert_eq!(drawn(&mut gl)?, [RED, GREEN, RED, GREEN]);
    gl.color_sub_table(PaletteTarget::Texture2D, 1, 1, Pixels::rgba8(&[BLUE]))?;
    assert_eq!(drawn(&mut gl)?, [RED, BLUE, RED, BLUE]);
    assert_eq!(texels(&mut gl, IMAGE, 0)?, [RED, BLUE, RED, BLUE]);
    assert_eq!(texels_as::<u8>(&mut gl, IMAGE, 0, PixelFormat::ColorIndex, PixelType::UnsignedByte)?, [0, 1, 2, 3]);
    assert_eq!(level_value(&gl, IMAGE, 0, GL_TEXTURE_INDEX_SIZE_EXT), 4);

    gl.color_table(PaletteTarget::Shared, InternalFormat::Alpha, 1, Pixels::rgba8(&[[9, 9, 9, 51]]))?;
    gl.enable(Capability::SharedTexturePalette)?;
    assert_eq!(drawn(&mut gl)?, [[255, 255, 255, 51]; 4], "the palette's format is the texture's base format");
    assert_fails(gl.tex_sub_image(IMAGE, 0, [0, 0], [1, 1], Pixels::rgba8(&[RED])), ErrorCode::InvalidOperation);
    Ok(())
}

#[test]
fn names_are_found_below_the_highest_possible_one() -> Result {
    let (mut gl, mut names) = (Context::new(), [0; 3]);
    [2, u32::MAX].into_iter().try_for_each(|name| gl.bind_texture(PLANE, name))?;
    gl.gen_textures(&mut names)?;
    assert_eq!(names, [1, 3, 4]);
    Ok(())
}
