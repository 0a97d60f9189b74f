//! Random textures, each beside its model.

use std::array::from_fn;
use std::sync::Arc;

use super::model::{Level, Model};
use crate::memory::{Image, Number, PLANE, Packing, Surface, SurfaceFormat, TexelFormat, locate};
use crate::random::Random;
use crate::sampler::{BoundTexture, Texture};
use crate::state::{Compare, DepthMode, Filter, Sampler, Swizzle, TextureKind, Wrap};

const WRAPS: [Wrap; 5] = [Wrap::Repeat, Wrap::MirroredRepeat, Wrap::Clamp, Wrap::ClampToEdge, Wrap::ClampToBorder];

pub fn wraps_of(kind: TextureKind) -> &'static [Wrap] {
    &WRAPS[if kind == TextureKind::Rectangle { 2 } else { 0 }..]
}

pub const fn packed(number: Number, bits: [u8; 4]) -> TexelFormat {
    TexelFormat::Packed(Packing { number, bits })
}

pub const FORMATS: [TexelFormat; 19] = [
    TexelFormat::Rgba8,
    TexelFormat::Rgba8,
    TexelFormat::Rgba8,
    TexelFormat::Rgba16,
    TexelFormat::Depth,
    TexelFormat::Depth,
    TexelFormat::Packed(Packing::RED8),
    TexelFormat::Packed(Packing::RED8),
    packed(Number::Unorm, [8, 8, 0, 0]),
    packed(Number::Unorm, [10, 10, 10, 2]),
    packed(Number::Snorm, [8, 0, 0, 0]),
    packed(Number::Srgb, [8; 4]),
    packed(Number::Float, [16, 16, 16, 0]),
    packed(Number::Float, [11, 11, 10, 0]),
    packed(Number::Float, [32, 0, 0, 0]),
    packed(Number::Float, [32, 32, 32, 0]),
    packed(Number::Float, [32; 4]),
    packed(Number::Uint, [16, 0, 0, 0]),
    packed(Number::Sint, [32, 32, 0, 0]),
];

/// The number that the bits of a channel's value stand for.
pub fn value_of(bits: u32, number: Number) -> f64 {
    match number {
        Number::Uint => bits.into(),
        Number::Sint => bits.cast_signed().into(),
        _ => f32::from_bits(bits).into(),
    }
}

/// An image of these colours, in rows or as pictures of surfaces.
pub fn image_of(format: TexelFormat, size: [u32; 3], colors: &[[u32; 4]], is_tiled: bool) -> Image {
    let (mut rows, packing) = (Image::new(format, size, false).unwrap(), format.packing());
    packing.pack(colors, rows.bytes_mut());
    if !is_tiled {
        return rows;
    }
    let surface_format = match format {
        TexelFormat::Rgba8 => SurfaceFormat::Color { bits: [8; 4] },
        TexelFormat::Rgba16 => SurfaceFormat::DeepColor { alpha: true },
        TexelFormat::Depth => SurfaceFormat::Depth { bits: None },
        TexelFormat::Packed(packing) => SurfaceFormat::Packed(packing),
    };
    let pictures = rows.bytes().chunks((size[0] * size[1]) as usize * packing.bytes()).map(|slice| {
        let surface = Surface::new(surface_format, [size[0], size[1]], false).unwrap();
        for (number, texel) in slice.chunks(packing.bytes()).enumerate() {
            let (at, mut words) = (surface.bounds().point(number), [0u32; 4]);
            bytemuck::bytes_of_mut(&mut words)[..texel.len()].copy_from_slice(texel);
            let ((block, lane), mut guard) = (locate(at), surface.tile(at.map(|v| v / 64)));
            (0..packing.words())
                .for_each(|word| guard.materialize().blocks[word * PLANE + block].0[lane] = words[word]);
        }
        Image::of_surface(&surface).unwrap()
    });
    pictures
        .reduce(|mut all, layer| {
            all.append_layers(layer);
            all
        })
        .unwrap()
}

pub fn bind(kind: TextureKind, images: Vec<Image>, sampler: Sampler) -> BoundTexture {
    let images = images.into_iter().map(Arc::new).collect();
    BoundTexture::new(Arc::new(Texture::new(kind, images, sampler)), 0.0).unwrap()
}

fn random_sampler(random: &mut Random, kind: TextureKind, format: TexelFormat, has_levels: bool) -> Sampler {
    use Swizzle::*;
    let filters = [Filter::Nearest, Filter::Linear, Filter::Linear];
    let filters = &filters[..if format.packing().number.is_integer() { 1 } else { 3 }];
    let comparisons = [Compare::LessEqual, Compare::Greater, Compare::Equal, Compare::NotEqual];
    let (magnify, wrap) = (random.pick(filters), random.pick(wraps_of(kind)));
    Sampler {
        magnify,
        minify: if random.one_in(4) { random.pick(filters) } else { magnify },
        mipmap: has_levels.then(|| random.pick(filters)),
        wrap: from_fn(|_| if random.one_in(3) { random.pick(wraps_of(kind)) } else { wrap }),
        // Every format holds these as they are.
        border_color: from_fn(|_| random.pick(&[0.0, 1.0])),
        integer_border: from_fn(|_| random.below(100) as u32),
        min_lod: random.pick(&[-1000.0, -1000.0, 0.75]),
        max_lod: random.pick(&[1000.0, 1000.0, 2.25]),
        compare: (format == TexelFormat::Depth && random.flag()).then(|| random.pick(&comparisons)),
        depth_mode: DepthMode::Red,
        swizzle: from_fn(|c| match random.one_in(6) {
            true => random.pick(&[Red, Green, Blue, Alpha, Zero, One]),
            false => Swizzle::IDENTITY[c],
        }),
        ..Sampler::default()
    }
}

/// The same texture in rows and as pictures of surfaces, and its model.
pub fn random_texture(random: &mut Random) -> ([BoundTexture; 2], Model) {
    use TextureKind::*;
    let seamless = random.flag();
    let kind = random.pick(&[Line, Plane, Plane, Plane, Rectangle, Volume, Cube { seamless }, LineArray, PlaneArray]);
    let format = random.pick(&FORMATS);
    let format = if kind == Volume && format == TexelFormat::Depth { TexelFormat::Rgba8 } else { format };
    let (packing, has_levels) = (format.packing(), kind != Rectangle && random.flag());
    let mut model =
        Model { kind, packing, sampler: random_sampler(random, kind, format, has_levels), images: Vec::new() };
    let sides: &[u32] =
        if matches!(kind, Line | Plane | Rectangle) { &[1, 2, 5, 16, 70, 130] } else { &[1, 2, 5, 8, 19] };
    let all_axes = model.axes() + usize::from(model.is_array());
    let mut base: [u32; 3] = from_fn(|axis| if axis < all_axes { random.pick(sides) } else { 1 });
    if model.faces() == 6 {
        base[1] = base[0];
    }
    let levels = if has_levels { base[..model.axes()].iter().max().unwrap().ilog2() + 1 } else { 1 };
    let mut images = [Vec::new(), Vec::new()];
    for level in (0..levels as usize * model.faces()).map(|image| image / model.faces()).collect::<Vec<_>>() {
        let size: [u32; 3] =
            from_fn(|axis| if axis < model.axes() { (base[axis] >> level).max(1) } else { base[axis] });
        let mut channel = |_| match packing.number {
            Number::Uint | Number::Sint => random.bits() as u32 & 0x8000_7fff,
            Number::Snorm => random.between(-0.5, 0.5).to_bits(),
            _ => random.between(0.0, 1.0).to_bits(),
        };
        let mut colors: Vec<[u32; 4]> = (0..size.iter().product()).map(|_: u32| from_fn(&mut channel)).collect();
        images[1].push(image_of(format, size, &colors, true));
        let rows = image_of(format, size, &colors, false);
        packing.unpack(rows.bytes(), &mut colors);
        images[0].push(rows);
        let texels = colors.iter().map(|color| color.map(|bits| value_of(bits, packing.number))).collect();
        model.images.push(Level { size: size.map(i64::from), texels });
    }
    (images.map(|images| bind(kind, images, model.sampler)), model)
}
