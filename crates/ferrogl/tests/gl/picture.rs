//! Small pictures for the tests of the pixel path.

use ferrogl::*;

pub const BLANK: [u8; 4] = [0; 4];
pub const WHITE: [u8; 4] = [255; 4];
pub const RED: [u8; 4] = [255, 0, 0, 255];
pub const GREEN: [u8; 4] = [0, 255, 0, 255];
pub const BLUE: [u8; 4] = [0, 0, 255, 255];

/// A context whose rows have no padding, with the default config as `change` leaves it.
pub fn canvas_with(width: u32, height: u32, change: impl FnOnce(&mut Config)) -> Result<Context> {
    let mut config = Config::default();
    change(&mut config);
    let mut gl = Context::offscreen(config, width, height)?;
    gl.pixel_store(PixelStoreMode::PackAlignment, 1)?;
    gl.pixel_store(PixelStoreMode::UnpackAlignment, 1)?;
    Ok(gl)
}

pub fn canvas(width: u32, height: u32) -> Result<Context> {
    canvas_with(width, height, |_| {})
}

/// The whole drawable, one `T` a pixel.
pub fn read_as<T: bytemuck::Pod>(gl: &mut Context, format: PixelFormat, kind: PixelType) -> Result<Vec<T>> {
    let [width, height] = gl.drawable().unwrap().size();
    let mut pixels = vec![T::zeroed(); (width * height) as usize];
    gl.read_pixels(0, 0, width, height, PixelsMut::new(format, kind, &mut pixels))?;
    Ok(pixels)
}

pub fn colors(gl: &mut Context) -> Result<Vec<[u8; 4]>> {
    read_as(gl, PixelFormat::Rgba, PixelType::UnsignedByte)
}

pub fn depths(gl: &mut Context) -> Result<Vec<f32>> {
    read_as(gl, PixelFormat::DepthComponent, PixelType::Float)
}

pub fn stencils(gl: &mut Context) -> Result<Vec<u8>> {
    read_as(gl, PixelFormat::StencilIndex, PixelType::UnsignedByte)
}

pub fn float_pixels(colors: &[[f32; 4]]) -> Pixels<'_> {
    Pixels::new(PixelFormat::Rgba, PixelType::Float, colors)
}

pub fn float_room(colors: &mut [[f32; 4]]) -> PixelsMut<'_> {
    PixelsMut::new(PixelFormat::Rgba, PixelType::Float, colors)
}

pub fn move_to(gl: &mut Context, x: f32, y: f32) -> Result {
    gl.window_pos([x, y])
}

pub fn scissor_to(gl: &mut Context, x: i32, y: i32, width: u32, height: u32) -> Result {
    gl.enable(Capability::ScissorTest)?;
    gl.scissor(x, y, width, height)
}

/// What pixel transfer makes of an image, seen in a 16-bit drawable of the same size.
pub fn transferred(gl: &mut Context, pixels: Pixels) -> Result<Vec<[f32; 4]>> {
    let drawable = gl.drawable().unwrap().clone();
    let [width, height] = drawable.size();
    gl.draw_pixels(width, height, pixels)?;
    let mut colors = vec![[0.0; 4]; (width * height) as usize];
    let layout = MemoryLayout {
        format: PixelFormat::Rgba,
        kind: PixelType::Float,
        stride: 16 * width as usize,
        top_down: false,
    };
    drawable.store(Some(gl), Side::Front, layout, bytemuck::cast_slice_mut(&mut colors))?;
    Ok(colors)
}

pub fn deep_canvas(width: u32, height: u32) -> Result<Context> {
    canvas_with(width, height, |config| config.color = ColorFormat::Rgba16)
}

/// Fragments carry at least 12 bits a channel.
#[track_caller]
pub fn assert_colors(found: &[[f32; 4]], expected: &[[f32; 4]]) {
    let mut pairs = found.as_flattened().iter().zip(expected.as_flattened());
    let is_close = found.len() == expected.len() && pairs.all(|(a, b)| (a - b).abs() <= 1.0 / 4096.0);
    assert!(is_close, "found {found:?}, expected {expected:?}");
}

/// The nearest depth that 24 bits hold.
pub fn depth_of_24_bits(depth: f64) -> f32 {
    let steps = f64::from((1 << 24) - 1);
    ((depth * steps).round() / steps) as f32
}
