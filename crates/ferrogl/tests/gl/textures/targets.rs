//! Drawing to, clearing and reading targets of every kind.

use super::*;
use ferrogl::ColorBufferName as Name;

fn attach(gl: &mut Context, point: AttachmentPoint, format: Format) -> Result {
    let name = 10 + point.to_gl();
    gl.bind_renderbuffer(name)?;
    gl.renderbuffer_storage(format, [1, 1], 0)?;
    gl.framebuffer_renderbuffer(BOTH, point, name)
}

fn add(gl: &mut Context, color: [f32; 4]) -> Result {
    gl.enable(Capability::Blend)?;
    gl.blend_func(BlendFactor::One, BlendFactor::One)?;
    gl.color(color)?;
    gl.rect(-1.0, -1.0, 1.0, 1.0)
}

#[test]
fn each_draw_buffer_is_cleared_with_its_own_kind_of_number() -> Result {
    let mut gl = float_context()?;
    attach(&mut gl, AttachmentPoint::Color3, Format::Rg32Ui)?;
    gl.draw_buffers(&[Name::Attachment3, Name::None, Name::Attachment0])?;
    gl.clear_color_buffer(0, ClearColor::Uint([0xff81_2345, 7, 8, 9]))?;
    gl.clear_color_buffer(1, ClearColor::Float([9.0; 4]))?;
    gl.clear_color_buffer(2, ClearColor::Float([2.5, -3.0, 1e-6, 70000.0]))?;
    assert_eq!(float_pixel(&mut gl)?, [2.5, -3.0, 1e-6, 70000.0]);
    gl.clamp_color(ClampTarget::Read, ClampMode::Always)?;
    assert_eq!(float_pixel(&mut gl)?, [1.0, 0.0, 1e-6, 1.0]);
    gl.read_buffer(Name::Attachment3)?;
    assert_eq!(
        read_as::<[u32; 4]>(&mut gl, PixelFormat::RgbaInteger, PixelType::UnsignedInt)?,
        [[0xff81_2345, 7, 0, 1]]
    );
    assert_fails(float_pixel(&mut gl), InvalidOperation);
    assert_fails(gl.blit_framebuffer([0, 0, 1, 1], [0, 0, 1, 1], ClearMask::COLOR, Filter::Nearest), InvalidOperation);
    assert_fails(gl.clear_color_buffer(8, ClearColor::Int([0; 4])), InvalidValue);
    assert_fails(gl.draw_buffers(&[Name::Attachment0; 2]), InvalidOperation);
    assert_fails(gl.draw_buffers(&[Name::Back]), InvalidEnum);
    assert_eq!(integers(&gl, GL_DRAW_BUFFER2), [GL_COLOR_ATTACHMENT0 as i32]);
    Ok(())
}

#[test]
fn srgb_applies_to_clears_and_blending_while_it_is_on() -> Result {
    for mut gl in [context_with_target(Format::Srgb8Alpha8)?, canvas_with(1, 1, |config| config.srgb = true)?] {
        gl.clear_color([0.25; 4])?;
        gl.clear(ClearMask::COLOR)?;
        assert_eq!(colors(&mut gl)?, [[64; 4]]);
        gl.enable(Capability::FramebufferSrgb)?;
        gl.clear(ClearMask::COLOR)?;
        assert_eq!(colors(&mut gl)?, [[137, 137, 137, 64]]);
        add(&mut gl, [0.25; 4])?;
        assert_eq!(colors(&mut gl)?, [[188, 188, 188, 128]]);
    }
    Ok(())
}

#[test]
fn a_drawable_of_floats_is_neither_clamped_nor_shortened() -> Result {
    let mut gl = canvas_with(1, 1, |config| config.color = ColorFormat::Rgb32F)?;
    (0..3).try_for_each(|_| add(&mut gl, [1.0, 5e-6, 0.1, 0.0]))?;
    let found = float_pixel(&mut gl)?;
    assert!(
        found.iter().zip([3.0, 1.5e-5, 0.3, 1.0]).all(|(found, wanted)| (found / wanted - 1.0).abs() < 1e-6),
        "{found:?}"
    );
    Ok(())
}

#[test]
fn clamping_fragments_leaves_the_blend_colour_of_a_float_target_alone() -> Result {
    let mut gl = float_context()?;
    gl.clamp_color(ClampTarget::Fragment, ClampMode::Always)?;
    gl.enable(Capability::Blend)?;
    gl.blend_func(BlendFactor::ConstantColor, BlendFactor::Zero)?;
    gl.blend_color([2.0, -3.0, 0.5, 4.0])?;
    assert_eq!(shade(&mut gl)?, [2.0, -3.0, 0.5, 4.0]);
    Ok(())
}

#[test]
fn an_absent_alpha_has_no_bits_and_blends_as_one() -> Result {
    let drawables =
        [ColorFormat::Rgb16, ColorFormat::Rgb32F].map(|color| canvas_with(1, 1, |config| config.color = color));
    let objects =
        [Format::Rgb8, Format::Rgb16, Format::Rgb16F, Format::R11FG11FB10F, Format::R8].map(context_with_target);
    for gl in drawables.into_iter().chain(objects) {
        let mut gl = gl?;
        gl.clear(ClearMask::COLOR)?;
        gl.enable(Capability::Blend)?;
        gl.blend_func(BlendFactor::DestinationAlpha, BlendFactor::Zero)?;
        gl.color([1.0, 0.0, 0.0, 0.0])?;
        assert_eq!((integers(&gl, GL_ALPHA_BITS), shade(&mut gl)?), (vec![0], [1.0, 0.0, 0.0, 1.0]));
    }
    Ok(())
}

#[test]
fn one_buffer_can_be_both_front_and_back() -> Result {
    let mut gl = canvas_with(1, 1, |config| config.back_is_front = true)?;
    assert_eq!(integers(&gl, GL_DRAW_BUFFER), [GL_BACK as i32]);
    add(&mut gl, [0.0, 1.0, 0.0, 1.0])?;
    gl.read_buffer(Name::Front)?;
    assert_eq!(colors(&mut gl)?, [GREEN]);
    Ok(())
}

#[test]
fn a_clear_reaches_all_layers_of_a_layered_attachment_or_the_one_that_is_attached() -> Result {
    let mut gl = context(1, 1)?;
    gl.bind_texture(TextureTarget::Array2D, 1)?;
    gl.tex_image(ImageTarget::Array2D, 0, Format::Rgba8, [1, 1, 3], false, NO_PIXELS)?;
    gl.bind_texture(TextureTarget::Array1D, 2)?;
    gl.tex_image(ImageTarget::Array1D, 0, Format::Rgba8, [1, 3], false, NO_PIXELS)?;
    gl.bind_framebuffer(BOTH, 1)?;
    for (name, image) in [(1, ImageTarget::Array2D), (2, ImageTarget::Array1D)] {
        gl.framebuffer_texture_level(BOTH, AttachmentPoint::Color0, name, 0)?;
        gl.clear_color_buffer(0, ClearColor::Float([1.0; 4]))?;
        gl.framebuffer_texture_layer(BOTH, AttachmentPoint::Color0, name, 0, 1)?;
        gl.clear_color_buffer(0, ClearColor::Float([1.0, 0.0, 0.0, 1.0]))?;
        assert_eq!(texels(&mut gl, image, 0)?, [WHITE, RED, WHITE]);
    }
    gl.framebuffer_texture_level(BOTH, AttachmentPoint::Color1, 1, 0)?;
    assert_eq!(gl.check_framebuffer_status(BOTH)?, FramebufferStatus::IncompleteLayerTargets);
    Ok(())
}

#[test]
fn a_clear_reaches_the_layers_that_only_one_attachment_has() -> Result {
    let mut gl = context(1, 1)?;
    gl.bind_framebuffer(BOTH, 1)?;
    for (layers, point) in [(1, AttachmentPoint::Color1), (3, AttachmentPoint::Color0)] {
        gl.bind_texture(TextureTarget::Array2D, layers)?;
        gl.tex_image(ImageTarget::Array2D, 0, Format::Rgba8, [1, 1, layers], false, NO_PIXELS)?;
        gl.framebuffer_texture_level(BOTH, point, layers, 0)?;
    }
    gl.draw_buffers(&[Name::Attachment0, Name::Attachment1])?;
    gl.clear_color([1.0; 4])?;
    gl.clear(ClearMask::COLOR)?;
    assert_eq!(texels(&mut gl, ImageTarget::Array2D, 0)?, [WHITE; 3]);
    Ok(())
}
