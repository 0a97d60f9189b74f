//! The per-fragment operations, against the formulas of chapter 4.

use crate::support::*;
use ferrogl::consts::*;
use ferrogl::*;

pub fn canvas() -> Result<Context> {
    Context::offscreen(Config::default(), 8, 8)
}

pub fn fill(gl: &mut Context, color: [u8; 4]) -> Result {
    gl.color(color)?;
    gl.rect(-1.0, -1.0, 1.0, 1.0)
}

pub fn pixel(gl: &mut Context) -> Result<[u8; 4]> {
    let mut pixel = [[0; 4]];
    gl.read_pixels(3, 3, 1, 1, PixelsMut::rgba8(&mut pixel))?;
    Ok(pixel[0])
}

fn stencil_value(gl: &mut Context) -> Result<u8> {
    let mut value = [0];
    gl.read_pixels(3, 3, 1, 1, PixelsMut::new(PixelFormat::StencilIndex, PixelType::UnsignedByte, &mut value))?;
    Ok(value[0])
}

/// Whether `func` passes for an incoming value below, equal to and above the stored one.
fn passes(func: CompareFunc) -> [bool; 3] {
    [1, 2, 4].map(|bit| func.to_gl() & bit != 0)
}

#[test]
fn blending_follows_tables_4_1_and_4_2() -> Result {
    let (mut gl, mut random) = (canvas()?, Random(1));
    for _ in 0..600 {
        let bytes: [[u8; 4]; 3] = [(); 3].map(|()| [(); 4].map(|()| random.bits() as u8));
        let [source, destination, constant] = bytes.map(|color| color.map(|byte| f64::from(byte) / 255.0));
        let sources = [(); 2].map(|()| random.pick(&BlendFactor::ALL[..15]));
        let destinations = [(); 2].map(|()| random.pick(&BlendFactor::ALL[..14]));
        let equations = [(); 2].map(|()| random.pick(BlendEquation::ALL));
        gl.disable(Capability::Blend)?;
        fill(&mut gl, bytes[1])?;
        gl.enable(Capability::Blend)?;
        gl.blend_color(constant.map(|value| value as f32))?;
        gl.blend_func_separate(sources[0], destinations[0], sources[1], destinations[1])?;
        gl.blend_equation_separate(equations[0], equations[1])?;
        fill(&mut gl, bytes[0])?;
        for (channel, actual) in pixel(&mut gl)?.into_iter().enumerate() {
            let weight = |factor: BlendFactor| {
                let name = factor.to_string();
                let at = if name.ends_with("ALPHA") { 3 } else { channel };
                let value = match &name {
                    _ if factor == BlendFactor::SourceAlphaSaturate && channel < 3 => {
                        source[3].min(1.0 - destination[3])
                    }
                    name if name.ends_with("SATURATE") || name.ends_with("ONE") => 1.0,
                    name if name.contains("SRC") => source[at],
                    name if name.contains("DST") => destination[at],
                    name if name.contains("CONSTANT") => constant[at],
                    _ => 0.0,
                };
                if name.contains("ONE_MINUS") { 1.0 - value } else { value }
            };
            let part = channel / 3;
            let (s, d) = (source[channel] * weight(sources[part]), destination[channel] * weight(destinations[part]));
            let expected = match equations[part] {
                BlendEquation::Add => s + d,
                BlendEquation::Subtract => s - d,
                BlendEquation::ReverseSubtract => d - s,
                BlendEquation::Min => source[channel].min(destination[channel]),
                _ => source[channel].max(destination[channel]),
            };
            let error = (expected.clamp(0.0, 1.0) * 255.0 - f64::from(actual)).abs();
            assert!(
                error <= 1.0,
                "{sources:?} {destinations:?} {equations:?} on {bytes:?}: channel {channel} is {actual}"
            );
        }
    }
    Ok(())
}

#[test]
fn logic_operations_follow_table_4_3_and_replace_blending() -> Result {
    let mut gl = canvas()?;
    let (s, d) = (0b1100_1010u8, 0b1010_0110u8);
    let results =
        [0, s & d, s & !d, s, !s & d, d, s ^ d, s | d, !(s | d), !(s ^ d), !d, s | !d, !s, !s | d, !(s & d), !0];
    for (operation, expected) in LogicOp::ALL.iter().zip(results) {
        fill(&mut gl, [d; 4])?;
        gl.push_attrib(Attrib::COLOR_BUFFER)?;
        gl.blend_func(BlendFactor::Zero, BlendFactor::Zero)?;
        gl.enable(Capability::Blend)?;
        gl.enable(Capability::ColorLogicOp)?;
        gl.logic_op(*operation)?;
        fill(&mut gl, [s; 4])?;
        gl.pop_attrib()?;
        assert_eq!(pixel(&mut gl)?, [expected; 4], "{operation}");
    }
    Ok(())
}

#[test]
fn the_alpha_stencil_and_depth_tests_compare_the_right_way_round() -> Result {
    let mut gl = canvas()?;
    gl.clear_stencil(128)?;
    gl.clear_depth(0.5)?;
    for test in [Capability::AlphaTest, Capability::StencilTest, Capability::DepthTest] {
        gl.enable(test)?;
        for &func in CompareFunc::ALL {
            for ((value, depth), expected) in [(127, 0.25), (128, 0.5), (129, 0.75)].into_iter().zip(passes(func)) {
                gl.clear(ClearMask::ALL)?;
                gl.alpha_func(func, 128.0 / 255.0)?;
                gl.stencil_func(func, value.into(), !0)?;
                gl.depth_func(func)?;
                gl.depth_range(depth, depth)?;
                fill(&mut gl, [value; 4])?;
                assert_eq!(pixel(&mut gl)? != [0; 4], expected, "{test} {func} {value}");
            }
        }
        gl.disable(test)?;
    }
    Ok(())
}

#[test]
fn stencil_operations_saturate_wrap_and_obey_the_mask() -> Result {
    let mut gl = canvas()?;
    gl.enable(Capability::StencilTest)?;
    gl.stencil_func(CompareFunc::Always, 1000, 0)?;
    for (old, mask) in [(0u8, 0xFF), (255, 0xFF), (0x4F, 0x3C)] {
        let results =
            [old, 0, 255, old.saturating_add(1), old.saturating_sub(1), !old, old.wrapping_add(1), old.wrapping_sub(1)];
        for (operation, new) in StencilOp::ALL.iter().zip(results) {
            gl.stencil_mask(!0)?;
            gl.clear_stencil(old.into())?;
            gl.clear(ClearMask::ALL)?;
            gl.stencil_mask(mask.into())?;
            gl.stencil_op(StencilOp::Keep, StencilOp::Keep, *operation)?;
            fill(&mut gl, [0; 4])?;
            assert_eq!(stencil_value(&mut gl)?, new & mask | old & !mask, "{operation} on {old}");
        }
    }
    Ok(())
}

#[test]
fn back_faces_have_their_own_stencil_state_only_when_two_sided() -> Result {
    let mut gl = canvas()?;
    gl.enable(Capability::StencilTest)?;
    for (face, reference) in [(Face::Front, 1), (Face::Back, 2)] {
        gl.active_stencil_face(face)?;
        gl.stencil_func(CompareFunc::Always, reference, !0)?;
        gl.stencil_op(StencilOp::Keep, StencilOp::Keep, StencilOp::Replace)?;
    }
    gl.rect(1.0, -1.0, -1.0, 1.0)?;
    assert_eq!(stencil_value(&mut gl)?, 1);
    gl.enable(Capability::StencilTestTwoSide)?;
    gl.rect(1.0, -1.0, -1.0, 1.0)?;
    assert_eq!(stencil_value(&mut gl)?, 2);
    gl.rect(-1.0, -1.0, 1.0, 1.0)?;
    assert_eq!(stencil_value(&mut gl)?, 1);
    Ok(())
}

#[test]
fn indices_have_their_own_mask_logic_switch_and_fog() -> Result {
    let mut config = Config::default();
    config.color = ColorFormat::Index8;
    let mut gl = Context::offscreen(config, 8, 8)?;
    let draw = |gl: &mut Context, index: u8| -> Result<u8> {
        let mut value = [0];
        gl.index(index)?;
        gl.rect(-1.0, -1.0, 1.0, 1.0)?;
        gl.read_pixels(3, 3, 1, 1, PixelsMut::new(PixelFormat::ColorIndex, PixelType::UnsignedByte, &mut value))?;
        Ok(value[0])
    };
    gl.color_mask([false; 4])?;
    gl.logic_op(LogicOp::Xor)?;
    gl.enable(Capability::ColorLogicOp)?;
    gl.index_mask(0x0F)?;
    assert_eq!([draw(&mut gl, 0xFF)?, draw(&mut gl, 0xFF)?], [0x0F; 2]);
    gl.index_mask(!0)?;
    gl.enable(Capability::IndexLogicOp)?;
    assert_eq!(draw(&mut gl, 0x33)?, 0x3C);
    gl.disable(Capability::IndexLogicOp)?;
    gl.enable(Capability::Fog)?;
    gl.fog(FogParam::Mode(FogMode::Linear))?;
    gl.fog(FogParam::Index(40.0))?;
    gl.translate(0.0, 0.0, -0.25)?;
    assert_eq!(draw(&mut gl, 5)?, 15);
    Ok(())
}

#[test]
fn a_scissor_box_of_any_size_and_the_color_mask_limit_a_draw() -> Result {
    let mut gl = canvas()?;
    gl.enable(Capability::ScissorTest)?;
    gl.color_mask([true, false, true, false])?;
    for (corner, side) in [(4, u32::MAX), (i32::MIN, u32::MAX), (i32::MAX, u32::MAX), (0, 3), (3, 0)] {
        gl.scissor(corner, corner, side, side)?;
        fill(&mut gl, [9; 4])?;
        assert_eq!(pixel(&mut gl)?, [0; 4]);
    }
    gl.scissor(3, 3, u32::MAX, u32::MAX)?;
    fill(&mut gl, [9; 4])?;
    assert_eq!(pixel(&mut gl)?, [9, 0, 9, 0]);
    Ok(())
}

#[test]
fn sample_coverage_and_its_inverse_share_the_samples() -> Result {
    let mut config = Config::default();
    config.samples = 4;
    let mut gl = Context::offscreen(config, 8, 8)?;
    gl.enable(Capability::SampleCoverage)?;
    gl.sample_coverage(0.25, false)?;
    fill(&mut gl, [200, 0, 0, 255])?;
    gl.sample_coverage(0.25, true)?;
    fill(&mut gl, [0, 200, 0, 255])?;
    assert_eq!(pixel(&mut gl)?, [50, 150, 0, 255]);
    Ok(())
}

#[test]
fn saturate_is_no_destination_factor_before_3_0() {
    let mut gl = Context::with_api(Api::new(Profile::Compatibility, 2, 1), ShareGroup::default());
    assert_fails(gl.blend_func(BlendFactor::Zero, BlendFactor::SourceAlphaSaturate), ErrorCode::InvalidEnum);
    assert_eq!(integers(&gl, GL_BLEND_SRC), [GL_ONE as i32]);
}

#[test]
fn points_shrink_with_their_distance_from_the_eye() -> Result {
    let mut gl = crate::picture::canvas(200, 40)?;
    gl.matrix_mode(MatrixMode::Projection)?;
    gl.ortho(-10.0, 10.0, -2.0, 2.0, -10.0, 10.0)?;
    gl.point_size(30.0)?;
    gl.point_parameter(PointParam::SizeMin(3.0))?;
    gl.point_parameter(PointParam::SizeMax(20.0))?;
    // Section 3.3: 30 / √(a + 5b + 25c), since the point is 5 from the eye, though only 4 deep.
    for (factors, size) in [([0.0, 0.0, 1.0], 6), ([4.0, 1.0, 0.0], 10), ([0.0, 0.0, 36.0], 3), ([1.0, 0.0, 0.0], 20)] {
        gl.point_parameter(PointParam::DistanceAttenuation(factors))?;
        gl.clear(ClearMask::COLOR)?;
        gl.draw(Primitive::Points, &Vertices::new(&[[3.0, 0.0, -4.0]]))?;
        let covered = crate::picture::colors(&mut gl)?.iter().filter(|pixel| pixel[0] == 255).count();
        assert_eq!(covered, size * size, "{factors:?}");
    }
    Ok(())
}

#[test]
fn the_alpha_test_is_as_precise_as_the_buffer() -> Result {
    for (format, is_drawn) in [(ColorFormat::Rgba8, false), (ColorFormat::Rgba16, true)] {
        let mut gl = crate::picture::canvas_with(8, 8, |config| config.color = format)?;
        gl.enable(Capability::AlphaTest)?;
        gl.alpha_func(CompareFunc::Greater, 0.0)?;
        gl.color([1.0, 0.0, 0.0, 0.001])?;
        gl.rect(-1.0, -1.0, 1.0, 1.0)?;
        assert_eq!(pixel(&mut gl)?[0] == 255, is_drawn, "{format:?}");
    }
    Ok(())
}
