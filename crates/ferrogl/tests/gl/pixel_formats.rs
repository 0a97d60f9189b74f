//! Packing and unpacking. A convolution filter keeps unclamped floats, so it shows exactly what was unpacked.

use crate::picture::*;
use crate::support::*;
use ferrogl::PixelStoreMode::*;
use ferrogl::consts::*;
use ferrogl::*;

const FORMATS: [(PixelFormat, &str); 11] = [
    (PixelFormat::Red, "r"),
    (PixelFormat::Green, "g"),
    (PixelFormat::Blue, "b"),
    (PixelFormat::Alpha, "a"),
    (PixelFormat::Rgb, "rgb"),
    (PixelFormat::Bgr, "bgr"),
    (PixelFormat::Rgba, "rgba"),
    (PixelFormat::Bgra, "bgra"),
    (PixelFormat::Abgr, "abgr"),
    (PixelFormat::Luminance, "l"),
    (PixelFormat::LuminanceAlpha, "la"),
];

/// A colour type, as its name describes it.
struct Type {
    kind: PixelType,
    bytes: usize,
    is_signed: bool,
    /// Signed values follow the rule from before OpenGL 3.0, which has no zero.
    is_offset: bool,
    /// The shift and width of each component of a packed type.
    fields: Vec<(u32, u32)>,
}

fn color_types() -> impl Iterator<Item = Type> {
    PixelType::ALL.iter().filter_map(|&kind| {
        let name = kind.to_string();
        // The small floats have a test of their own.
        if ["24_8", "HALF", "10F", "5_9"].iter().any(|part| name.contains(part)) || kind == PixelType::Bitmap {
            return None;
        }
        let bytes = if name.contains("BYTE") {
            1
        } else if name.contains("SHORT") {
            2
        } else {
            4
        };
        let mut shift = 8 * bytes as u32;
        let mut fields = Vec::new();
        for bits in name.split('_').filter_map(|word| word.parse().ok()) {
            shift -= bits;
            fields.push((shift, bits));
        }
        if name.ends_with("REV") {
            fields.reverse();
        }
        Some(Type { kind, bytes, is_signed: !name.contains("UNSIGNED"), is_offset: false, fields })
    })
}

fn pairs() -> impl Iterator<Item = (PixelFormat, &'static str, Type)> {
    let all = FORMATS.into_iter().flat_map(|(format, order)| color_types().map(move |kind| (format, order, kind)));
    all.filter(|(_, order, kind)| kind.fields.is_empty() || kind.fields.len() == order.len() && *order != "bgr")
}

impl Type {
    fn pixel_bytes(&self, order: &str) -> usize {
        self.bytes * if self.fields.is_empty() { order.len() } else { 1 }
    }

    /// Table 2.9, and the expansion to RGBA of section 3.6.4.
    fn decode(&self, order: &str, pixel: &[u8], swap: bool) -> [f64; 4] {
        let element = |index: usize| {
            let mut bytes = pixel[index * self.bytes..][..self.bytes].to_vec();
            if !swap {
                bytes.reverse();
            }
            bytes.into_iter().fold(0u64, |word, byte| word << 8 | u64::from(byte))
        };
        let (mut color, max) = ([0.0, 0.0, 0.0, 1.0], ((1u64 << (8 * self.bytes)) - 1) as f64);
        for (place, letter) in order.chars().enumerate() {
            let value = match self.fields.get(place) {
                Some(&(shift, bits)) => ((element(0) >> shift) % (1 << bits)) as f64 / f64::from((1 << bits) - 1),
                None if self.kind == PixelType::Float => f32::from_bits(element(place) as u32).into(),
                None if self.is_signed => {
                    let unsigned = element(place) as f64;
                    let signed = if unsigned > max / 2.0 { unsigned - max - 1.0 } else { unsigned };
                    if self.is_offset { (2.0 * signed + 1.0) / max } else { (2.0 * signed / (max - 1.0)).max(-1.0) }
                }
                None => element(place) as f64 / max,
            };
            match "rgba".find(letter) {
                Some(channel) => color[channel] = value,
                None => color[..3].fill(value),
            }
        }
        color
    }

    /// Half the distance between two values of a component.
    fn rounding(&self, place: usize) -> f64 {
        let bits = self.fields.get(place).map_or(8 * self.bytes as u32 - u32::from(self.is_signed), |field| field.1);
        0.5 / ((1u64 << bits) - 1) as f64 + 1e-6
    }

    fn random_bytes(&self, random: &mut Random, len: usize, swap: bool) -> Vec<u8> {
        let mut word = || match self.kind {
            PixelType::Float if swap => random.between(-1.0, 2.0).to_be_bytes(),
            PixelType::Float => random.between(-1.0, 2.0).to_le_bytes(),
            _ => (random.bits() as u32).to_le_bytes(),
        };
        (0..len.div_ceil(4)).flat_map(|_| word()).collect()
    }
}

/// Sets random storage modes. Returns the swap flag, and where each pixel of a 3×2 image starts (equation 3.12).
fn random_storage(
    gl: &mut Context,
    random: &mut Random,
    modes: [PixelStoreMode; 5],
    pixel_bytes: usize,
) -> (bool, Vec<usize>) {
    let values = [random.below(2), random.pick(&[0, 5, 7]), random.below(3), random.below(3), 1 << random.below(4)];
    for (mode, value) in modes.into_iter().zip(values) {
        gl.pixel_store(mode, value as u32).unwrap();
    }
    let [swap, row_length, skip_pixels, skip_rows, alignment] = values;
    let stride = (pixel_bytes * row_length.max(3)).next_multiple_of(alignment);
    (swap == 1, (0..6).map(|at| (skip_rows + at / 3) * stride + (skip_pixels + at % 3) * pixel_bytes).collect())
}

#[test]
fn every_format_and_type_unpacks_by_the_formulas() -> Result {
    let mut random = Random(1);
    for (major, (format, order, kind)) in
        [1, 2, 3, 3].into_iter().flat_map(|major| pairs().map(move |pair| (major, pair)))
    {
        let mut gl = crate::program::context_of(Api::new(Profile::Compatibility, major, 1), 3, 2)?;
        let kind = Type { is_offset: major < 3, ..kind };
        let modes = [UnpackSwapBytes, UnpackRowLength, UnpackSkipPixels, UnpackSkipRows, UnpackAlignment];
        let (swap, starts) = random_storage(&mut gl, &mut random, modes, kind.pixel_bytes(order));
        let len = starts[5] + kind.pixel_bytes(order);
        let bytes = &kind.random_bytes(&mut random, len, swap)[..len];
        let (pixels, mut floats) = (Pixels::new(format, kind.kind, bytes), [[0.0; 4]; 6]);
        gl.convolution_filter_2d(InternalFormat::Rgba, 3, 2, pixels)?;
        gl.get_convolution_filter(FilterTarget::Convolution2D, float_room(&mut floats))?;
        gl.draw_pixels(3, 2, pixels)?;
        for ((start, float), drawn) in starts.into_iter().zip(floats).zip(colors(&mut gl)?) {
            for (c, expected) in kind.decode(order, &bytes[start..], swap).into_iter().enumerate() {
                assert!((f64::from(float[c]) - expected).abs() < 1e-6, "{format} {}", kind.kind);
                assert!(
                    (f64::from(drawn[c]) - 255.0 * expected.clamp(0.0, 1.0)).abs() < 0.501,
                    "{format} {}",
                    kind.kind
                );
            }
        }
        assert_fails(gl.draw_pixels(3, 2, Pixels::new(format, kind.kind, &bytes[1..])), ErrorCode::InvalidOperation);
    }
    Ok(())
}

#[test]
fn every_format_and_type_packs_to_the_nearest_value_and_spares_the_padding() -> Result {
    let mut random = Random(2);
    for (format, order, kind) in (0..4).flat_map(|_| pairs()) {
        let mut gl = canvas(3, 2)?;
        let drawn: [[u8; 4]; 6] = std::array::from_fn(|_| (random.bits() as u32).to_le_bytes());
        gl.draw_pixels(3, 2, Pixels::rgba8(&drawn))?;
        let modes = [PackSwapBytes, PackRowLength, PackSkipPixels, PackSkipRows, PackAlignment];
        let (swap, starts) = random_storage(&mut gl, &mut random, modes, kind.pixel_bytes(order));
        let mut bytes = vec![0xAAu8; starts[5] + kind.pixel_bytes(order)];
        gl.read_pixels(0, 0, 3, 2, PixelsMut::new(format, kind.kind, &mut bytes))?;
        for (start, color) in starts.into_iter().zip(drawn) {
            let (found, color) = (kind.decode(order, &bytes[start..], swap), color.map(|byte| f64::from(byte) / 255.0));
            for (place, letter) in order.chars().enumerate() {
                let luminance = (0, (color[0] + color[1] + color[2]).min(1.0));
                let (channel, expected) = "rgba".find(letter).map_or(luminance, |channel| (channel, color[channel]));
                assert!((found[channel] - expected).abs() <= kind.rounding(place), "{format} {}", kind.kind);
            }
            bytes[start..][..kind.pixel_bytes(order)].fill(0xAA);
        }
        assert!(bytes.iter().all(|&byte| byte == 0xAA), "{format} {}", kind.kind);
    }
    Ok(())
}

#[test]
fn every_level_of_a_packed_type_becomes_the_nearest_byte() -> Result {
    const LEVELS: u32 = 1 << 10;
    let mut gl = canvas(LEVELS, 1)?;
    for (format, order, kind) in pairs().filter(|(.., kind)| !kind.fields.is_empty()) {
        let pixel = |level: u32| kind.fields.iter().map(|&(shift, bits)| (level % (1 << bits)) << shift).sum::<u32>();
        let bytes: Vec<u8> = (0..LEVELS).flat_map(|x| pixel(x).to_le_bytes().into_iter().take(kind.bytes)).collect();
        let (pixels, mut texels) = (Pixels::new(format, kind.kind, &bytes), [[0u8; 4]; LEVELS as usize]);
        gl.draw_pixels(LEVELS, 1, pixels)?;
        gl.tex_image(ImageTarget::Texture2D, 0, InternalFormat::Rgba8, [LEVELS, 1], false, pixels)?;
        gl.get_tex_image(ImageTarget::Texture2D, 0, PixelsMut::rgba8(&mut texels))?;
        let nearest = |pixel| kind.decode(order, pixel, false).map(|value| (255.0 * value).round() as u8);
        let expected: Vec<_> = bytes.chunks(kind.bytes).map(nearest).collect();
        assert!(colors(&mut gl)? == expected && texels[..] == expected, "{format} {}", kind.kind);
    }
    Ok(())
}

#[test]
fn every_byte_reads_back_as_its_quotient() -> Result {
    let mut gl = canvas(256, 1)?;
    let drawn: Vec<_> = (0..=255).map(|byte| [byte, !byte, byte ^ 0x55, byte ^ 0xaa]).collect();
    gl.draw_pixels(256, 1, Pixels::rgba8(&drawn))?;
    let expected: Vec<_> = drawn.as_flattened().iter().map(|&byte| f32::from(byte) / 255.0).collect();
    assert_eq!(read_as::<[f32; 4]>(&mut gl, PixelFormat::Rgba, PixelType::Float)?.as_flattened(), expected);
    Ok(())
}

#[test]
fn long_rows_convert_like_short_ones() -> Result {
    let mut gl = canvas(200, 1)?;
    let shorts: Vec<u16> = (0..200).map(|x| x * 300).collect();
    gl.draw_pixels(200, 1, Pixels::new(PixelFormat::Rgba, PixelType::UnsignedShort4444, &shorts))?;
    assert_eq!(read_as::<u16>(&mut gl, PixelFormat::Rgba, PixelType::UnsignedShort4444)?, shorts);
    Ok(())
}

#[test]
fn formats_and_types_must_suit_each_other() -> Result {
    let mut gl = canvas(1, 1)?;
    for (format, kind, code) in [
        (PixelFormat::Rgba, PixelType::Bitmap, ErrorCode::InvalidEnum),
        (PixelFormat::DepthStencil, PixelType::UnsignedInt, ErrorCode::InvalidEnum),
        (PixelFormat::Rgba, PixelType::UnsignedShort565, ErrorCode::InvalidOperation),
        (PixelFormat::Bgr, PixelType::UnsignedByte332, ErrorCode::InvalidOperation),
        (PixelFormat::Rgb, PixelType::UnsignedInt8888, ErrorCode::InvalidOperation),
        (PixelFormat::DepthComponent, PixelType::UnsignedInt248, ErrorCode::InvalidOperation),
    ] {
        assert_fails(gl.draw_pixels(1, 1, Pixels::new(format, kind, &[0u8; 16])), code);
        assert_fails(gl.read_pixels(0, 0, 1, 1, PixelsMut::new(format, kind, &mut [0u8; 16])), code);
    }
    Ok(())
}

#[test]
fn storage_modes_are_checked_and_saved() -> Result {
    let mut gl = Context::new();
    assert_fails(gl.pixel_store(PackAlignment, 3), ErrorCode::InvalidValue);
    gl.push_client_attrib(ClientAttrib::PIXEL_STORE)?;
    for &mode in PixelStoreMode::ALL {
        assert_eq!(integers(&gl, mode.to_gl()), [if matches!(mode, PackAlignment | UnpackAlignment) { 4 } else { 0 }]);
        gl.pixel_store(mode, 1)?;
        assert_eq!(integers(&gl, mode.to_gl()), [1]);
    }
    gl.pop_client_attrib()?;
    assert_eq!([GL_PACK_ALIGNMENT, GL_UNPACK_SKIP_ROWS].map(|name| integers(&gl, name)[0]), [4, 0]);
    Ok(())
}

#[test]
fn spans_that_overflow_are_refused() -> Result {
    let mut gl = canvas(1, 1)?;
    assert_fails(gl.draw_pixels(u32::MAX, u32::MAX, float_pixels(&[])), ErrorCode::InvalidValue);
    gl.pixel_store(UnpackRowLength, u32::MAX)?;
    gl.pixel_store(UnpackSkipRows, u32::MAX)?;
    assert_fails(gl.draw_pixels(1, 1, float_pixels(&[[0.0; 4]])), ErrorCode::InvalidValue);
    gl.draw_pixels(0, u32::MAX, float_pixels(&[]))
}

#[test]
fn the_stipple_packs_and_unpacks_as_a_bitmap() -> Result {
    let (mut gl, mut random) = (Context::new(), Random(3));
    let pattern: Vec<u8> = (0..128).map(|_| random.bits() as u8).collect();
    gl.polygon_stipple(PixelData::Memory(&pattern))?;
    gl.pixel_store(PackLsbFirst, 1)?;
    let mut found = [0; 128];
    gl.get_polygon_stipple(PixelDataMut::Memory(&mut found))?;
    assert_eq!(found.map(u8::reverse_bits), pattern[..]);
    Ok(())
}

#[test]
fn pixel_buffers_take_the_place_of_memory() -> Result {
    let mut gl = canvas(2, 1)?;
    let (format, kind) = (PixelFormat::Rgba, PixelType::UnsignedInt8888Rev);
    let from = |offset| Pixels { format, kind, data: PixelData::Buffer(offset) };
    let to = |offset| PixelsMut { format, kind, data: PixelDataMut::Buffer(offset) };
    assert_fails(gl.draw_pixels(2, 1, from(0)), ErrorCode::InvalidOperation);
    gl.bind_buffer(BufferTarget::PixelUnpack, 1)?;
    gl.bind_buffer(BufferTarget::PixelPack, 1)?;
    gl.buffer_data(BufferTarget::PixelUnpack, [RED, GREEN, BLUE].as_flattened(), BufferUsage::StreamDraw)?;
    gl.draw_pixels(2, 1, from(4))?;
    assert_eq!(colors(&mut gl)?, [GREEN, BLUE]);
    gl.read_pixels(1, 0, 1, 1, to(4))?;
    gl.draw_pixels(2, 1, from(0))?;
    assert_eq!(colors(&mut gl)?, [RED, BLUE]);
    for offset in [2, 8, usize::MAX - 3] {
        assert_fails(gl.draw_pixels(2, 1, from(offset)), ErrorCode::InvalidOperation);
        assert_fails(gl.read_pixels(0, 0, 2, 1, to(offset)), ErrorCode::InvalidOperation);
    }
    Ok(())
}
