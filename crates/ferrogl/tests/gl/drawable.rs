//! Drawables, the choice of buffers, clears and accumulation.

use crate::picture::*;
use crate::support::*;
use ferrogl::ColorBufferName as Name;
use ferrogl::consts::*;
use ferrogl::internal::DrawableInternals;
use ferrogl::*;

fn fill(gl: &mut Context, color: [u8; 4]) -> Result {
    gl.clear_color(color.map(|byte| f32::from(byte) / 255.0))?;
    gl.clear(ClearMask::COLOR)
}

fn contents(gl: &mut Context, name: Name) -> Result<Vec<[u8; 4]>> {
    gl.read_buffer(name)?;
    colors(gl)
}

#[test]
fn configs_are_rounded_up_and_reported() -> Result {
    let gl = canvas_with(3, 2, |config| {
        (config.color, config.depth_bits, config.stencil_bits) = (ColorFormat::Rgb565, 1, 1);
        (config.accum_bits, config.samples, config.aux_buffers, config.double_buffered) = (1, 2, 2, true);
    })?;
    let names = [
        GL_GREEN_BITS,
        GL_ALPHA_BITS,
        GL_DEPTH_BITS,
        GL_STENCIL_BITS,
        GL_ACCUM_RED_BITS,
        GL_SAMPLES,
        GL_AUX_BUFFERS,
        GL_DRAW_BUFFER,
    ];
    assert_eq!(names.map(|name| integers(&gl, name)[0]), [6, 0, 16, 8, 16, 4, 2, GL_BACK as i32]);
    assert_eq!([GL_VIEWPORT, GL_SCISSOR_BOX].map(|name| integers(&gl, name)), [[0, 0, 3, 2]; 2]);
    assert_fails(canvas_with(1, 1, |config| config.samples = 8), ErrorCode::InvalidValue);
    assert_fails(canvas(16385, 1), ErrorCode::InvalidValue);
    Ok(())
}

#[test]
fn each_name_selects_its_buffers() -> Result {
    let mut gl = canvas_with(1, 1, |config| (config.double_buffered, config.aux_buffers) = (true, 2))?;
    gl.push_attrib(Attrib::COLOR_BUFFER)?;
    for (name, color) in [(Name::Left, RED), (Name::FrontLeft, GREEN), (Name::Aux1, BLUE), (Name::None, WHITE)] {
        gl.draw_buffer(name)?;
        fill(&mut gl, color)?;
    }
    for (name, color) in [(Name::Left, GREEN), (Name::Back, RED), (Name::Aux0, BLANK), (Name::Aux1, BLUE)] {
        assert_eq!(contents(&mut gl, name)?, [color], "{name}");
    }
    for name in [Name::Right, Name::BackRight, Name::Aux2, Name::Attachment0] {
        assert_fails(gl.draw_buffer(name), ErrorCode::InvalidOperation);
        assert_fails(gl.read_buffer(name), ErrorCode::InvalidOperation);
    }
    gl.pop_attrib()?;
    fill(&mut gl, WHITE)?;
    assert_eq!(contents(&mut gl, Name::Back)?, [WHITE]);
    assert_fails(canvas(1, 1)?.draw_buffer(Name::Back), ErrorCode::InvalidOperation);
    Ok(())
}

#[test]
fn a_swap_acts_as_a_copy_whatever_follows_it() -> Result {
    let mut random = Random(7);
    let mut gl = canvas_with(2, 1, |config| config.double_buffered = true)?;
    let drawable = gl.drawable().unwrap().clone();
    let mut model = [[BLANK; 2]; 2];
    for step in 0..400 {
        let (name, sides) =
            random.pick(&[(Name::Front, [true, false]), (Name::Back, [false, true]), (Name::Left, [true; 2])]);
        let color = [step as u8, 1, 2, 3];
        gl.draw_buffer(name)?;
        let written = match random.below(5) {
            0 => fill(&mut gl, color).map(|()| 2)?,
            1 => gl.draw_pixels(1, 1, Pixels::rgba8(&[color])).map(|()| 1)?,
            2 => gl.clear(ClearMask::DEPTH).map(|()| 0)?,
            _ => {
                drawable.swap(Some(&mut gl));
                model[0] = model[1];
                0
            }
        };
        model.iter_mut().zip(sides).filter(|(_, is_drawn)| *is_drawn).for_each(|(side, _)| side[..written].fill(color));
        assert_eq!(drawable.take_front_damage(Some(&mut gl)), written > 0 && sides[0], "step {step}");
        assert_eq!([contents(&mut gl, Name::Front)?, contents(&mut gl, Name::Back)?], model, "step {step}");
    }
    Ok(())
}

#[test]
fn a_bound_drawable_can_be_resized_and_another_read() -> Result {
    let (mut first, mut second) = (canvas(1, 1)?, canvas(1, 1)?);
    let (source, target) = (first.drawable().unwrap().clone(), second.drawable().unwrap().clone());
    fill(&mut first, RED)?;
    first.finish()?;
    fill(&mut second, GREEN)?;
    target.resize(2, 1)?;
    assert_fails(target.resize(1, u32::MAX), ErrorCode::InvalidValue);
    fill(&mut second, BLUE)?;
    second.bind_drawables(Some((&target, &source)));
    second.copy_pixels(0, 0, 1, 1, CopyType::Color)?;
    second.bind_drawables(Some((&target, &target)));
    assert_eq!(colors(&mut second)?, [RED, BLUE]);
    assert_eq!(integers(&second, GL_VIEWPORT), [0, 0, 1, 1]);

    second.bind_drawables(None);
    assert_fails(second.clear(ClearMask::COLOR), ErrorCode::InvalidFramebufferOperation);
    Ok(())
}

#[test]
fn memory_is_loaded_and_stored_in_its_own_layout() -> Result {
    let mut gl = canvas(1, 2)?;
    let drawable = gl.drawable().unwrap().clone();
    let argb = MemoryLayout { format: PixelFormat::Bgra, kind: PixelType::UnsignedInt8888, stride: 5, top_down: true };
    drawable.load(Some(&mut gl), Side::Front, argb, &[1, 2, 3, 4, 0, 5, 6, 7, 8])?;
    assert_eq!(colors(&mut gl)?, [[6, 7, 8, 5], [2, 3, 4, 1]]);
    let depth = MemoryLayout { format: PixelFormat::DepthComponent, kind: PixelType::UnsignedShort, ..argb };
    let mut bytes = [0; 7];
    drawable.store(Some(&mut gl), Side::Front, depth, &mut bytes)?;
    assert_eq!(bytes, [255, 255, 0, 0, 0, 255, 255]);
    assert_fails(drawable.store(None, Side::Front, argb, &mut bytes), ErrorCode::InvalidOperation);
    Ok(())
}

#[test]
fn clears_obey_the_scissor_and_the_masks() -> Result {
    let mut gl = canvas(2, 1)?;
    gl.clear_color([2.0; 4])?;
    gl.clear_depth(0.25)?;
    gl.clear_stencil(0x1ff)?;
    gl.color_mask([true, false, false, true])?;
    gl.stencil_mask(0x3c)?;
    scissor_to(&mut gl, 1, -5, 100, 100)?;
    gl.clear(ClearMask::ALL)?;
    gl.depth_mask(false)?;
    gl.clear_depth(0.0)?;
    gl.clear(ClearMask::DEPTH)?;
    assert_eq!(
        (colors(&mut gl)?, depths(&mut gl)?, stencils(&mut gl)?),
        (vec![BLANK, RED], vec![1.0, depth_of_24_bits(0.25)], vec![0, 0x3c])
    );
    Ok(())
}

#[test]
fn accumulation_follows_the_formulas() -> Result {
    let mut gl = canvas_with(2, 1, |config| config.accum_bits = 16)?;
    gl.clear_accum([-0.2, 0.0, 0.2, 5.0])?;
    gl.clear(ClearMask::ACCUM)?;
    fill(&mut gl, [200, 100, 0, 40])?;
    gl.accum(AccumOp::Accum, 0.5)?;
    gl.accum(AccumOp::Mult, -0.5)?;
    gl.accum(AccumOp::Add, 0.2)?;
    gl.accum(AccumOp::Return, 2.0)?;
    assert_eq!(colors(&mut gl)?, [[53, 52, 51, 0]; 2]);

    gl.accum(AccumOp::Load, 1.0)?;
    scissor_to(&mut gl, 1, 0, 1, 1)?;
    gl.color_mask([true, false, true, true])?;
    gl.accum(AccumOp::Return, 3.0)?;
    assert_eq!(colors(&mut gl)?, [[53, 52, 51, 0], [159, 52, 153, 0]]);
    assert_fails(canvas(1, 1)?.accum(AccumOp::Load, 1.0), ErrorCode::InvalidOperation);
    Ok(())
}
