//! Draws a lit surface with contour lines from generated texture coordinates, and writes it as a PPM image.
//!
//!     cargo run --release -p ferrogl --example contours > contours.ppm

use ferrogl::*;
use std::io::Write;

const SIDE: u32 = 512;
const CELLS: u32 = 64;

/// The point of a monkey saddle above a corner of the grid, and its normal.
fn saddle(column: u32, row: u32) -> ([f32; 3], [f32; 3]) {
    let [x, y] = [column, row].map(|index| 2.0 * index as f32 / CELLS as f32 - 1.0);
    ([x, y, 0.3 * (x * x * x - 3.0 * x * y * y)], [0.9 * (y * y - x * x), 1.8 * x * y, 1.0])
}

fn draw(gl: &mut Context) -> Result {
    let mut stripe = [[255; 4]; 16];
    stripe[0] = [40, 40, 40, 255];
    gl.tex_image(ImageTarget::Texture1D, 0, InternalFormat::Rgb, [16], false, Pixels::rgba8(&stripe))?;
    gl.tex_parameter(TextureTarget::Texture1D, TexParam::MinFilter(MinFilter::Linear))?;
    gl.tex_gen(TexCoord::S, TexGenParam::Mode(TexGenMode::ObjectLinear))?;
    gl.tex_gen(TexCoord::S, TexGenParam::ObjectPlane([0.0, 0.0, 12.0, 0.5]))?;

    gl.light_model(LightModelParam::TwoSide(true))?;
    gl.material(Face::Front, MaterialParam::AmbientAndDiffuse([1.0, 0.7, 0.2, 1.0]))?;
    gl.material(Face::Back, MaterialParam::AmbientAndDiffuse([0.2, 0.6, 1.0, 1.0]))?;
    use Capability::{DepthTest, Light0, Lighting, Normalize, Texture1D, TextureGenS};
    for capability in [DepthTest, Light0, Lighting, Normalize, Texture1D, TextureGenS] {
        gl.enable(capability)?;
    }

    gl.matrix_mode(MatrixMode::Projection)?;
    gl.ortho(-1.5, 1.5, -1.5, 1.5, -2.0, 2.0)?;
    gl.matrix_mode(MatrixMode::Modelview)?;
    gl.rotate(-55.0, 1.0, 0.0, 0.0)?;
    gl.rotate(25.0, 0.0, 0.0, 1.0)?;

    gl.clear_color([1.0; 4])?;
    gl.clear(ClearMask::COLOR | ClearMask::DEPTH)?;
    for row in 0..CELLS {
        gl.begin(Primitive::QuadStrip)?;
        for (position, normal) in (0..=CELLS).flat_map(|column| [saddle(column, row + 1), saddle(column, row)]) {
            gl.normal(normal)?;
            gl.vertex(position)?;
        }
        gl.end()?;
    }
    Ok(())
}

fn main() -> std::result::Result<(), Box<dyn std::error::Error>> {
    let mut config = Config::default();
    config.samples = 4;
    let mut gl = Context::offscreen(config, SIDE, SIDE)?;
    draw(&mut gl)?;

    let mut pixels = vec![[0u8; 3]; (SIDE * SIDE) as usize];
    gl.pixel_store(PixelStoreMode::PackInvert, 1)?;
    gl.read_pixels(0, 0, SIDE, SIDE, PixelsMut::new(PixelFormat::Rgb, PixelType::UnsignedByte, &mut pixels))?;
    let mut out = std::io::stdout().lock();
    writeln!(out, "P6 {SIDE} {SIDE} 255")?;
    Ok(out.write_all(pixels.as_flattened())?)
}
