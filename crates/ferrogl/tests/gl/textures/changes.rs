//! Small changes to large textures, which are followed tile by tile and texel by texel.

use super::*;

fn random_area(random: &mut Random, size: [u32; 2]) -> ([i32; 2], [u32; 2]) {
    let sides = size.map(|side| 1 + random.below(side.min(40) as usize) as u32);
    (std::array::from_fn(|axis| random.below((size[axis] - sides[axis] + 1) as usize) as i32), sides)
}

fn all_levels(gl: &mut Context, size: [u32; 2]) -> Result<Vec<Vec<[f32; 4]>>> {
    (0..=size[0].max(size[1]).ilog2()).map(|level| float_texels(gl, level)).collect()
}

/// Uploads, clears and copies into a texture that is attached and sampled, beside a plain array of its texels.
#[test]
fn random_changes_reach_texels_pictures_and_mipmaps() -> Result {
    let mut random = Random(11);
    for (format, size @ [width, height]) in [
        (Format::Rgba8, [192, 128]),
        (Format::Rgba8, [135, 67]),
        (Format::Rgba32F, [70, 65]),
        (Format::Rgba16, [66, 3]),
    ] {
        let mut gl = context(width, height)?;
        let mut model = random_texels(&mut random, (width * height) as usize);
        gl.bind_texture(PLANE, 1)?;
        show(&mut gl, format, size, Pixels::rgba8(&model))?;
        gl.bind_framebuffer(BOTH, 1)?;
        gl.framebuffer_texture(BOTH, AttachmentPoint::Color0, IMAGE, 1, 0, 0)?;
        for step in 0..60 {
            let (corner @ [x, y], sides @ [columns, rows]) = random_area(&mut random, size);
            let mut patch = random_texels(&mut random, (columns * rows) as usize);
            let (kind, is_attached) = (random.below(3), random.flag());
            gl.bind_framebuffer(BOTH, u32::from(kind == 1 || kind == 0 && is_attached))?;
            if kind == 0 {
                gl.tex_sub_image(IMAGE, 0, corner, sides, Pixels::rgba8(&patch))?;
            } else {
                let color = patch[0];
                patch.fill(color);
                scissor_to(&mut gl, x, y, columns, rows)?;
                gl.clear_color(color.map(|byte| f32::from(byte) / 255.0))?;
                gl.clear(ClearMask::COLOR)?;
                gl.disable(Capability::ScissorTest)?;
            }
            if kind == 2 {
                gl.copy_tex_sub_image(IMAGE, 0, corner, corner, sides)?;
            }
            for (row, patch) in patch.chunks(columns as usize).enumerate() {
                model[(y as usize + row) * width as usize + x as usize..][..patch.len()].copy_from_slice(patch);
            }
            let view = random.below(6);
            gl.bind_framebuffer(BOTH, u32::from(view == 0))?;
            match view {
                0 => assert!(colors(&mut gl)? == model, "{format} step {step}"),
                1 => assert!(drawn(&mut gl)? == model, "{format} step {step}"),
                2 => assert!(texels(&mut gl, IMAGE, 0)? == model, "{format} step {step}"),
                3 => {
                    gl.generate_mipmap(PLANE)?;
                    let (found, mut fresh) = (all_levels(&mut gl, size)?, context(1, 1)?);
                    fresh.tex_image(IMAGE, 0, format, size, false, float_pixels(&found[0]))?;
                    fresh.generate_mipmap(PLANE)?;
                    assert!(found == all_levels(&mut fresh, size)?, "{format} step {step}");
                }
                _ => cover(&mut gl)?,
            }
        }
    }
    Ok(())
}

#[test]
fn mipmaps_replace_what_was_put_into_them_since() -> Result {
    let mut gl = context(1, 1)?;
    gl.bind_texture(PLANE, 1)?;
    gl.tex_image(IMAGE, 0, Format::Rgba8, [8, 8], false, Pixels::rgba8(&[RED; 64]))?;
    gl.generate_mipmap(PLANE)?;
    gl.tex_sub_image(IMAGE, 1, [3, 3], [1, 1], Pixels::rgba8(&[BLUE]))?;
    gl.bind_framebuffer(BOTH, 1)?;
    gl.framebuffer_texture(BOTH, AttachmentPoint::Color0, IMAGE, 1, 2, 0)?;
    for _ in 0..2 {
        gl.clear(ClearMask::COLOR)?;
        gl.generate_mipmap(PLANE)?;
        assert_eq!([texels(&mut gl, IMAGE, 1)?, texels(&mut gl, IMAGE, 2)?], [vec![RED; 16], vec![RED; 4]]);
    }
    Ok(())
}

#[test]
fn a_queued_draw_keeps_the_texels_of_its_time() -> Result {
    for side in [4, 300] {
        let mut gl = context(2, 1)?;
        show(&mut gl, Format::Rgba8, [side; 2], Pixels::rgba8(&vec![RED; (side * side) as usize]))?;
        for x in 0..2 {
            scissor_to(&mut gl, x, 0, 1, 1)?;
            cover_with(&mut gl, |_, _| [0.0, 0.0, 0.0, 1.0])?;
            gl.tex_sub_image(IMAGE, 0, [0, 0], [1, 1], Pixels::rgba8(&[GREEN]))?;
        }
        assert_eq!(colors(&mut gl)?, [RED, GREEN]);
    }
    Ok(())
}
