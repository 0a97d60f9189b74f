use crate::picture::{BLANK, BLUE, GREEN, RED, WHITE, canvas, colors, scissor_to};
use crate::support::{Random, assert_fails, integers};
use crate::textured::*;
use ferrogl::AttachmentPoint::{Color0, Depth, DepthStencil, Stencil};
use ferrogl::FramebufferTarget::{Both, Draw, Read};
use ferrogl::InternalFormat as Format;
use ferrogl::consts::*;
use ferrogl::*;

fn attach_new(gl: &mut Context, point: AttachmentPoint, format: Format, size: [u32; 2], samples: u32) -> Result<u32> {
    let mut name = [0];
    gl.gen_renderbuffers(&mut name)?;
    gl.bind_renderbuffer(name[0])?;
    gl.renderbuffer_storage(format, size, samples)?;
    gl.framebuffer_renderbuffer(Both, point, name[0])?;
    Ok(name[0])
}

fn clear_to(gl: &mut Context, color: [u8; 4]) -> Result {
    gl.clear_color(color.map(Number::normalized))?;
    gl.clear(ClearMask::COLOR)
}

#[test]
fn each_fault_has_its_status() -> Result {
    use FramebufferStatus::*;
    let mut gl = Context::new();
    assert_eq!(gl.check_framebuffer_status(Both)?, Undefined);
    gl.bind_framebuffer(Both, 1)?;
    assert_eq!(gl.check_framebuffer_status(Both)?, MissingAttachment);
    assert_fails(gl.clear(ClearMask::DEPTH), ErrorCode::InvalidFramebufferOperation);
    attach_new(&mut gl, Depth, Format::Depth16, [4, 4], 0)?;
    assert_eq!(gl.check_framebuffer_status(Both)?, Complete);
    gl.clear(ClearMask::COLOR | ClearMask::DEPTH)?;
    assert_fails(gl.read_pixels(0, 0, 1, 1, PixelsMut::rgba8(&mut [BLANK])), ErrorCode::InvalidOperation);
    let rows = [
        (Format::Rgba8, [0, 4], 0, IncompleteAttachment),
        (Format::Depth24, [4, 4], 0, IncompleteAttachment),
        (Format::Rgba8, [4, 4], 2, IncompleteMultisample),
        (Format::Intensity8, [4, 4], 0, Unsupported),
        (Format::Rgb16, [9, 2], 0, Complete),
    ];
    for (format, size, samples, status) in rows {
        attach_new(&mut gl, Color0, format, size, samples)?;
        assert_eq!(gl.check_framebuffer_status(Read)?, status, "{format}");
    }
    assert_eq!([GL_RED_BITS, GL_ALPHA_BITS, GL_DEPTH_BITS].map(|name| integers(&gl, name)[0]), [16, 0, 16]);
    Ok(())
}

#[test]
fn attachments_are_reported_and_go_with_their_objects() -> Result {
    let mut gl = canvas(1, 1)?;
    let get = |gl: &Context, point, name| gl.get_framebuffer_attachment_parameter(Draw, point, name);
    assert_eq!(first(get(&gl, GL_FRONT_LEFT, GL_FRAMEBUFFER_ATTACHMENT_OBJECT_TYPE)), GL_FRAMEBUFFER_DEFAULT as i32);
    assert_fails(gl.framebuffer_renderbuffer(Both, Color0, 0), ErrorCode::InvalidOperation);
    gl.bind_framebuffer(Both, 1)?;
    let name = attach_new(&mut gl, DepthStencil, Format::Depth32FStencil8, [2, 2], 1)?;
    assert_eq!(first(gl.get_renderbuffer_parameter(GL_RENDERBUFFER_SAMPLES)), 4);
    assert_eq!(first(get(&gl, GL_STENCIL_ATTACHMENT, GL_FRAMEBUFFER_ATTACHMENT_OBJECT_NAME)), name as i32);
    assert_eq!(first(get(&gl, GL_DEPTH_ATTACHMENT, GL_FRAMEBUFFER_ATTACHMENT_COMPONENT_TYPE)), GL_FLOAT as i32);
    assert_fails(get(&gl, GL_DEPTH_ATTACHMENT, GL_FRAMEBUFFER_ATTACHMENT_TEXTURE_LEVEL), ErrorCode::InvalidEnum);
    attach_new(&mut gl, Stencil, Format::Stencil1, [2, 2], 1)?;
    assert_fails(
        get(&gl, GL_DEPTH_STENCIL_ATTACHMENT, GL_FRAMEBUFFER_ATTACHMENT_OBJECT_NAME),
        ErrorCode::InvalidOperation,
    );
    assert_fails(gl.renderbuffer_storage(Format::RgbDxt1, [4, 4], 0), ErrorCode::InvalidEnum);
    assert_fails(gl.renderbuffer_storage(Format::Rgb, [4, 4], 5), ErrorCode::InvalidValue);

    gl.bind_texture(TextureTarget::CubeMap, 2)?;
    assert_fails(gl.framebuffer_texture(Both, Color0, IMAGE, 2, 0, 0), ErrorCode::InvalidOperation);
    gl.framebuffer_texture(Both, Color0, ImageTarget::NegativeY, 2, 3, 0)?;
    let face = get(&gl, GL_COLOR_ATTACHMENT0, GL_FRAMEBUFFER_ATTACHMENT_TEXTURE_CUBE_MAP_FACE);
    assert_eq!(first(face), GL_TEXTURE_CUBE_MAP_NEGATIVE_Y as i32);
    gl.delete_textures(&[2])?;
    gl.delete_renderbuffers(&[name])?;
    for point in [GL_COLOR_ATTACHMENT0, GL_DEPTH_ATTACHMENT] {
        assert_eq!(first(get(&gl, point, GL_FRAMEBUFFER_ATTACHMENT_OBJECT_TYPE)), 0);
    }
    gl.delete_framebuffers(&[1])?;
    assert_eq!(integers(&gl, GL_READ_FRAMEBUFFER_BINDING), [0]);
    Ok(())
}

#[test]
fn uploads_draws_and_sampling_of_one_texture_keep_their_order() -> Result {
    for format in [Format::Rgba8, Format::Rgb16, Format::Srgb8] {
        let mut gl = canvas(3, 1)?;
        gl.bind_texture(PLANE, 1)?;
        show(&mut gl, format, [3, 1], Pixels::rgba8(&[RED; 3]))?;
        gl.bind_framebuffer(Both, 1)?;
        gl.framebuffer_texture(Both, Color0, IMAGE, 1, 0, 0)?;
        scissor_to(&mut gl, 1, 0, 1, 1)?;
        clear_to(&mut gl, GREEN)?;
        assert_eq!(texels(&mut gl, IMAGE, 0)?, [RED, GREEN, RED], "{format}");
        clear_to(&mut gl, WHITE)?;
        gl.tex_sub_image(IMAGE, 0, [2, 0], [1, 1], Pixels::rgba8(&[BLUE]))?;
        assert_eq!(colors(&mut gl)?, [RED, WHITE, BLUE], "{format}");
        for color in [GREEN, RED] {
            gl.bind_framebuffer(Both, 1)?;
            gl.enable(Capability::ScissorTest)?;
            clear_to(&mut gl, color)?;
            gl.disable(Capability::ScissorTest)?;
            gl.bind_framebuffer(Both, 0)?;
            assert_eq!(drawn(&mut gl)?, [RED, color, BLUE], "{format}");
        }
    }
    Ok(())
}

#[test]
fn a_layer_is_drawn_alone_and_feeds_the_mipmaps() -> Result {
    let (mut gl, volume) = (Context::new(), ImageTarget::Texture3D);
    gl.bind_texture(TextureTarget::Texture3D, 1)?;
    gl.tex_image(volume, 0, Format::Rgba, [1, 1, 2], false, Pixels::rgba8(&[BLANK; 2]))?;
    gl.bind_framebuffer(Both, 1)?;
    gl.framebuffer_texture(Both, Color0, volume, 1, 0, 1)?;
    clear_to(&mut gl, [100; 4])?;
    gl.generate_mipmap(TextureTarget::Texture3D)?;
    assert_eq!([texels(&mut gl, volume, 0)?, texels(&mut gl, volume, 1)?].concat(), [BLANK, [100; 4], [50; 4]]);
    gl.framebuffer_texture(Both, Color0, volume, 1, 0, 2)?;
    assert_eq!(gl.check_framebuffer_status(Both)?, FramebufferStatus::IncompleteAttachment);
    Ok(())
}

#[test]
fn a_shadow_map_is_sampled_as_last_drawn() -> Result {
    let mut gl = canvas(2, 1)?;
    gl.bind_texture(PLANE, 1)?;
    show(&mut gl, Format::Depth32F, [300, 300], NO_DEPTHS)?;
    gl.tex_parameter(PLANE, TexParam::CompareMode(CompareMode::RToTexture))?;
    let black = [0, 0, 0, 255];
    for (left, expected) in [(-1.0, [black, WHITE]), (0.0, [WHITE, black])] {
        gl.push_attrib(Attrib::ENABLE | Attrib::VIEWPORT)?;
        gl.bind_framebuffer(Both, 1)?;
        gl.framebuffer_texture(Both, Depth, IMAGE, 1, 0, 0)?;
        gl.draw_buffer(ColorBufferName::None)?;
        gl.read_buffer(ColorBufferName::None)?;
        gl.viewport(0, 0, 300, 300)?;
        gl.disable(Capability::Texture2D)?;
        gl.enable(Capability::DepthTest)?;
        gl.clear(ClearMask::DEPTH)?;
        gl.rect(left, -1.0, left + 1.0, 1.0)?;
        gl.bind_framebuffer(Both, 0)?;
        gl.pop_attrib()?;
        cover_with(&mut gl, |s, t| [s, t, 0.75, 1.0])?;
        assert_eq!(colors(&mut gl)?, expected);
    }
    let depths = texels_as::<f32>(&mut gl, IMAGE, 0, PixelFormat::DepthComponent, PixelType::Float)?;
    assert_eq!([depths[149], depths[150]], [1.0, 0.5]);
    Ok(())
}

#[test]
fn random_blits_stretch_mirror_and_clip() -> Result {
    let (mut gl, mut random) = (canvas(8, 8)?, Random(6));
    let source = random_texels(&mut random, 36);
    gl.bind_texture(PLANE, 1)?;
    gl.tex_image(IMAGE, 0, Format::Rgba, [6, 6], false, Pixels::rgba8(&source))?;
    for round in 0..300 {
        let [from, to]: [Corners; 2] = [(); 2].map(|()| [(); 4].map(|()| random.below(12) as i32 - 2));
        let (to, filter) = (if round % 8 == 0 { from } else { to }, random.pick(Filter::ALL));
        gl.bind_framebuffer(Read, 1)?;
        gl.framebuffer_texture(Read, Color0, IMAGE, 1, 0, 0)?;
        clear_to(&mut gl, BLANK)?;
        scissor_to(&mut gl, 1, 0, 8, 7)?;
        gl.blit_framebuffer(from, to, ClearMask::COLOR, filter)?;
        gl.disable(Capability::ScissorTest)?;
        gl.bind_framebuffer(Read, 0)?;
        for (pixel, found) in (0..).zip(colors(&mut gl)?) {
            let map = |axis: usize, place: i32| {
                let (from, to) = (from.map(f64::from), to.map(f64::from));
                let (offset, len) = (f64::from(place) + 0.5 - to[axis], to[axis + 2] - to[axis]);
                let center = from[axis] + offset * (from[axis + 2] - from[axis]) / len;
                ((0.0..1.0).contains(&(offset / len)) && from[axis] != from[axis + 2] && (0.0..6.0).contains(&center))
                    .then_some(center)
            };
            let texel =
                |x: f64, y: f64| unit_color(source[6 * y.clamp(0.0, 5.0) as usize + x.clamp(0.0, 5.0) as usize]);
            let expected = match (map(0, pixel % 8), map(1, pixel / 8)) {
                (Some(x), Some(y)) if pixel % 8 >= 1 && pixel / 8 < 7 => match filter {
                    Filter::Nearest => texel(x, y),
                    _ => std::array::from_fn(|c| {
                        let taps = |at: f64| [(at - 0.5, 1.0 - (at + 0.5).fract()), (at + 0.5, (at + 0.5).fract())];
                        taps(x).iter().flat_map(|x| taps(y).map(|y| x.1 * y.1 * texel(x.0, y.0)[c])).sum()
                    }),
                },
                _ => [0.0; 4],
            };
            assert!(is_near(found, expected, 2.0), "{from:?} to {to:?}, {filter}, pixel {pixel}: {found:?}");
        }
    }
    Ok(())
}

#[test]
fn a_blit_resolves_samples() -> Result {
    let mut gl = canvas(4, 4)?;
    gl.bind_framebuffer(Both, 1)?;
    attach_new(&mut gl, Color0, Format::Rgba8, [4, 4], 4)?;
    attach_new(&mut gl, Depth, Format::Depth32F, [4, 4], 4)?;
    clear_to(&mut gl, BLANK)?;
    gl.rect(-1.0, -1.0, -0.25, 1.0)?;
    assert_fails(colors(&mut gl), ErrorCode::InvalidOperation);
    gl.bind_framebuffer(Draw, 0)?;
    let whole = [0, 0, 4, 4];
    assert_fails(
        gl.blit_framebuffer(whole, [0, 0, 2, 2], ClearMask::COLOR, Filter::Nearest),
        ErrorCode::InvalidOperation,
    );
    assert_fails(gl.blit_framebuffer(whole, whole, ClearMask::STENCIL, Filter::Linear), ErrorCode::InvalidOperation);
    assert_fails(gl.blit_framebuffer(whole, whole, ClearMask::DEPTH, Filter::Nearest), ErrorCode::InvalidOperation);
    gl.blit_framebuffer(whole, whole, ClearMask::COLOR, Filter::Nearest)?;
    gl.bind_framebuffer(Read, 0)?;
    let row = &colors(&mut gl)?[..4];
    assert!(row.iter().zip([1.0, 0.5, 0.0, 0.0]).all(|(&found, cover)| is_near(found, [cover; 4], 0.5)), "{row:?}");
    Ok(())
}

#[test]
fn each_face_of_a_depth_cube_is_drawn_and_sampled() -> Result {
    let mut gl = canvas(1, 1)?;
    gl.bind_texture(TextureTarget::CubeMap, 1)?;
    gl.tex_parameter(TextureTarget::CubeMap, TexParam::MinFilter(MinFilter::Linear))?;
    gl.bind_framebuffer(Both, 1)?;
    for (number, face) in (0..).zip(ImageTarget::FACES) {
        gl.tex_image(face, 0, Format::Depth, [8, 8], false, NO_DEPTHS)?;
        gl.framebuffer_texture(Both, Depth, face, 1, 0, 0)?;
        gl.clear_depth(0.2 * f64::from(number))?;
        gl.clear(ClearMask::DEPTH)?;
    }
    gl.bind_framebuffer(Both, 0)?;
    gl.enable(Capability::TextureCubeMap)?;
    for number in 0..6 {
        let mut direction = [0.0, 0.0, 0.0, 1.0];
        direction[number / 2] = if number % 2 == 0 { 1.0 } else { -1.0 };
        cover_with(&mut gl, |_, _| direction)?;
        let grey = 51 * number as u8;
        assert_eq!(colors(&mut gl)?, [[grey, grey, grey, 255]]);
    }
    Ok(())
}
