//! Random textures, samplers and combiners.

use std::array::from_fn;
use std::sync::Arc;

use ferrogl_raster::*;

use super::super::random::Random;
use super::super::scene;
use super::{Scale, Theme, fragment};

pub fn units(theme: Theme, scale: Scale, random: &mut Random) -> [Option<TextureUnit>; UNITS] {
    let first = random.pick(&[0, 0, 0, 1]);
    let mut is_enabled = |unit: usize| match theme {
        Theme::Textures if unit == first => true,
        Theme::Overdraw if unit == first => random.one_in(3),
        _ => theme.wants(Theme::Textures, random) && (unit == first || random.one_in(3)),
    };
    let enabled: Vec<u8> = (0..scene::UNITS as u8).filter(|&unit| is_enabled(unit.into())).collect();
    from_fn(|unit| {
        enabled.contains(&(unit as u8)).then(|| TextureUnit {
            texture: Arc::new(texture(theme, scale, random)),
            lod_bias: random.pick(&[0.0, 0.0, 0.0, -0.75, 1.25]),
            combiner: (!random.one_in(16)).then(|| combiner(unit as u8, &enabled, random)),
        })
    })
}

pub fn format(random: &mut Random) -> TexelFormat {
    use TexelFormat::*;
    random.pick(&[Rgba8, Rgba8, Rgba8, Rgba8, Rgba16, Depth])
}

pub fn image(format: TexelFormat, size: [u32; 3], border: bool, random: &mut Random) -> Arc<Image> {
    let mut image = Image::new(format, size, border).unwrap();
    let is_depth = format == TexelFormat::Depth;
    image.words_mut().fill_with(|| if is_depth { random.between(0.0, 1.0).to_bits() } else { random.bits() as u32 });
    Arc::new(image)
}

fn texture(theme: Theme, scale: Scale, random: &mut Random) -> Texture {
    use TextureKind::*;
    let cube = Cube { seamless: random.flag() };
    let kind = random.pick(&[Line, Plane, Plane, Plane, Plane, Rectangle, Volume, cube]);
    let (dimensions, faces) = match kind {
        Line => (1, 1),
        Plane | Rectangle => (2, 1),
        Volume => (3, 1),
        _ => (2, 6),
    };
    let format = if kind == Volume || kind == cube {
        random.pick(&[TexelFormat::Rgba8, TexelFormat::Rgba16])
    } else {
        format(random)
    };
    let border = kind != Rectangle && kind != (Cube { seamless: true }) && random.one_in(4);
    let sides: &[u32] = if random.one_in(3) { &[1, 3, 5, 6, 13, 27] } else { &[1, 2, 8, 16, 32, 64] };
    let sides = if scale == Scale::Tiny { &sides[..3] } else { sides };
    let mut size: [u32; 3] = from_fn(|axis| if axis < dimensions { random.pick(sides) } else { 1 });
    match kind {
        Volume => size = size.map(|side| side.min(16)),
        Cube { .. } => size[1] = size[0],
        _ => {}
    }
    let sampler = sampler(theme, kind, random);
    let all_levels = size.iter().max().unwrap().ilog2() + 1;
    let levels = match sampler.mipmap {
        None => 1,
        Some(_) if random.one_in(6) => 1 + random.below(all_levels as usize) as u32,
        Some(_) => all_levels,
    };
    let images = (0..levels * faces).map(|number| {
        let side = |axis: usize| (size[axis] >> (number / faces)).max(1) + 2 * u32::from(border && axis < dimensions);
        image(format, from_fn(side), border, random)
    });
    Texture::new(kind, images.collect(), sampler)
}

fn sampler(theme: Theme, kind: TextureKind, random: &mut Random) -> Sampler {
    use Wrap::*;
    let is_rectangle = kind == TextureKind::Rectangle;
    let wraps =
        &[Clamp, ClampToEdge, ClampToBorder, MirroredRepeat, Repeat, Repeat][..if is_rectangle { 3 } else { 6 }];
    let [magnify, minify, mipmap] = from_fn(|_| random.pick(&[Filter::Nearest, Filter::Linear, Filter::Linear]));
    let is_limited = random.one_in(6);
    Sampler {
        magnify,
        minify,
        mipmap: (!is_rectangle && !random.one_in(3)).then_some(mipmap),
        wrap: if random.flag() { [random.pick(wraps); 3] } else { from_fn(|_| random.pick(wraps)) },
        // It is stored like a texel, so it must be one that every format holds.
        border_color: from_fn(|_| random.below(256) as f32 / 255.0),
        min_lod: if is_limited { random.between(-1.0, 1.5) } else { -1000.0 },
        max_lod: if is_limited { random.between(1.5, 3.0) } else { 1000.0 },
        max_anisotropy: if theme.wants(Theme::Unspecified, random) { random.between(1.0, MAX_ANISOTROPY) } else { 1.0 },
        compare: (!random.one_in(3)).then(|| fragment::compare(random)),
        compare_fail: random.pick(&[0.0, 0.0, 0.3]),
        depth_mode: random.pick(&[DepthMode::Luminance, DepthMode::Intensity, DepthMode::Alpha]),
        ..Sampler::default()
    }
}

fn combiner(unit: u8, enabled: &[u8], random: &mut Random) -> Combiner {
    use CombineFunction::*;
    const FUNCTIONS: [CombineFunction; 13] = [
        Dot3Rgb,
        Dot3Rgba,
        Replace,
        Modulate,
        Add,
        AddSigned,
        Subtract,
        Interpolate,
        ModulateAdd,
        ModulateSignedAdd,
        ModulateSubtract,
        AddProducts,
        AddProductsSigned,
    ];
    let (own, classic) = (Source::Texture(unit), random.pick(&[Some(Replace), Some(Modulate), None, None]));
    let [rgb, alpha] = [false, true].map(|alpha| match classic {
        Some(function) => {
            let sources = [own, Source::Previous, Source::Constant, Source::Zero];
            Combine {
                function,
                arguments: sources.map(|source| Argument { source, alpha, invert: false }),
                scale_log2: 0,
            }
        }
        None => Combine {
            function: random.pick(&FUNCTIONS[if alpha { 2 } else { 0 }..]),
            arguments: from_fn(|_| {
                let other = Source::Texture(random.pick(enabled));
                let sources = [own, own, other, Source::Previous, Source::Primary, Source::Constant, Source::Zero];
                Argument { source: random.pick(&sources), alpha: alpha || random.one_in(4), invert: random.one_in(3) }
            }),
            scale_log2: random.pick(&[0, 0, 0, 0, 1, 2]),
        },
    });
    Combiner { rgb, alpha, constant: random.array(0.0, 1.0) }
}
