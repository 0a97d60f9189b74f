//! Sampling as shaders and fixed function ask for it, against a plain model and on every level.

mod model;
mod textures;

use std::array::from_fn;
use std::sync::Arc;

use ferrogl_shader::{Lod, TextureAccess, TextureOp, TextureShape};
use ferrogl_simd::{Kernel, LANES, Lanes, Simd, SimdLevel, U16, dispatch};

use self::model::{Color, Model, Point};
use self::textures::{FORMATS, bind, image_of, packed, random_texture, value_of, wraps_of};
use super::{BoundTexture, Coordinates, Scratch, Texture, serve};
use crate::memory::{Number, Packing, TexelFormat};
use crate::random::Random;
use crate::state::{Filter, Sampler, Swizzle, TextureKind, Wrap};

fn shape_of(kind: TextureKind) -> TextureShape {
    match kind {
        TextureKind::Line => TextureShape::Line,
        TextureKind::Plane => TextureShape::Plane,
        TextureKind::Rectangle => TextureShape::Rectangle,
        TextureKind::Volume => TextureShape::Volume,
        TextureKind::Cube { .. } => TextureShape::Cube,
        TextureKind::LineArray => TextureShape::LineArray,
        TextureKind::PlaneArray => TextureShape::PlaneArray,
        TextureKind::Multisample => TextureShape::Multisample,
        TextureKind::Buffer => TextureShape::Buffer,
    }
}

/// One operation of a shader.
#[derive(Clone, Copy)]
struct Request<'a> {
    bound: &'a BoundTexture,
    access: TextureAccess,
    offset: [i8; 3],
    /// For each lane, the bits of its arguments.
    arguments: &'a [Vec<u32>],
    lanes: &'a [u16],
}

impl Kernel for Request<'_> {
    type Output = Vec<[u32; 4]>;

    fn run<S: Simd>(self) -> Self::Output {
        let Self { bound, access, offset, arguments, lanes } = self;
        let shadow = bound.compare.is_some() && matches!(access, TextureAccess::Sample(_));
        let op = TextureOp {
            sampler: 0,
            shape: shape_of(bound.texture.kind),
            access,
            shadow,
            scalar: false,
            offset,
            channels: 0b1111,
        };
        let plane = |number: usize| arguments.chunks(LANES).map(|lanes| Lanes(from_fn(|i| lanes[i][number]))).collect();
        let planes: Vec<Vec<_>> = (0..arguments[0].len()).map(plane).collect();
        let mut results = [(); 4].map(|()| vec![Lanes([0xdead; LANES]); lanes.len()]);
        let (given, places) =
            (Vec::from_iter(planes.iter().map(Vec::as_slice)), results.each_mut().map(Vec::as_mut_slice));
        serve::<S>(&[Some(bound.clone())], &op, &given, lanes, places, &mut Scratch::default());
        (0..arguments.len()).map(|lane| from_fn(|c| results[c][lane / LANES].0[lane % LANES])).collect()
    }
}

impl Request<'_> {
    /// For each lane, its results.
    fn on_every_level(self) -> Vec<[u32; 4]> {
        let mut all: Vec<_> = SimdLevel::offered().map(|level| dispatch(level, self)).collect();
        all.dedup();
        assert!(all.len() == 1, "the levels differ");
        all.remove(0)
    }
}

/// The results of one lane, whose neighbours get their arguments from their x and y.
fn ask(bound: &BoundTexture, access: TextureAccess, arguments: impl Fn(f32, f32) -> Vec<u32>) -> [u32; 4] {
    let arguments = Vec::from_iter((0..LANES).map(|lane| arguments((lane % 4) as f32, (lane / 4) as f32)));
    Request { bound, access, offset: [0; 3], arguments: &arguments, lanes: &[u16::MAX] }.on_every_level()[0]
}

fn bits(floats: &[f32]) -> Vec<u32> {
    floats.iter().map(|float| float.to_bits()).collect()
}

const VECTORS: usize = 20;

/// For each lane, a place in texels of the base level: as a block lies, shifted, magnified or scattered.
fn random_places(random: &mut Random, size: [i64; 3]) -> Vec<[f32; 3]> {
    let vector = |_| {
        let (style, shift) = (random.below(6), random.pick(&[0.5, 0.5, 0.8]));
        let start: [f32; 3] = from_fn(|axis| match style {
            0 => (random.below(size[axis] as usize) & !3) as f32 + 0.5,
            1 | 2 => random.below(size[axis] as usize + 2) as f32 - 2.0 + shift,
            _ => random.between(-0.3, 1.3) * size[axis] as f32,
        });
        let step = if style < 3 { 1.0 } else { random.between(0.0, 0.8) };
        from_fn::<_, LANES, _>(|lane| match style {
            5 => from_fn(|axis| random.between(-1.5, 2.5) * size[axis] as f32),
            _ => from_fn(|axis| start[axis] + step * [lane % 4, lane / 4, 0][axis] as f32),
        })
    };
    (0..VECTORS).flat_map(vector).collect()
}

fn random_lanes(random: &mut Random) -> [u16; VECTORS] {
    from_fn(|_| [u16::MAX, u16::MAX, random.bits() as u16, 0][random.below(4)])
}

fn is_active(lanes: &[u16], lane: usize) -> bool {
    lanes[lane / LANES] >> (lane % LANES) & 1 != 0
}

#[track_caller]
fn assert_near(found: [u32; 4], expected: Color, model: &Model, slack: f64, case: impl Fn() -> String) {
    let found = found.map(|bits| value_of(bits, model.packing.number));
    let is_near = (0..4).all(|c| (found[c] - expected[c]).abs() <= slack);
    let Model { kind, packing, sampler, images } = model;
    assert!(
        is_near,
        "{}: {found:?}, not {expected:?}, of {kind:?} {:?} {packing:?} {sampler:?}",
        case(),
        images[0].size
    );
}

#[test]
fn every_kind_and_format_is_filtered_as_specified() {
    let mut checked = 0;
    for seed in 0..1200 {
        let random = &mut Random(seed);
        let (textures, model) = random_texture(random);
        let (size, is_cube, lanes) = (model.images[0].size, model.faces() == 6, random_lanes(random));
        let has_offset = !is_cube && random.one_in(4);
        let offset = from_fn(|axis| if has_offset && axis < model.axes() { random.below(16) as i8 - 8 } else { 0 });
        let (lods, mut points) = ([-1.0, 0.0, 0.25, 0.5, 1.0, 1.75, 3.125, 9.0], Vec::new());
        for places in random_places(random, size).chunks(LANES) {
            let (lod, layer, is_mixed, face) =
                (random.pick(&lods), random.between(-2.0, 9.0), random.one_in(4), random.below(6));
            points.extend(places.iter().map(|place| {
                let mut at = from_fn(|axis| {
                    place[axis] / if model.kind == TextureKind::Rectangle { 1.0 } else { size[axis] as f32 }
                });
                if is_cube {
                    at = [2.0 * at[0] - 1.0, 2.0 * at[1] - 1.0, if face < 3 { 1.0 } else { -1.0 }];
                    at.rotate_left(face % 3);
                }
                let (lod, layer) =
                    if is_mixed { (random.pick(&lods), random.between(-2.0, 9.0)) } else { (lod, layer) };
                Point {
                    at: at.map(f64::from),
                    layer: layer.into(),
                    reference: random.between(0.01, 0.99).into(),
                    lod,
                    offset,
                }
            }));
        }
        let arguments = Vec::from_iter(points.iter().map(|point| {
            let optional = [
                model.is_array().then_some(point.layer),
                model.sampler.compare.map(|_| point.reference),
                Some(point.lod),
            ];
            let all = point.at.into_iter().take(textures[0].dimensions).chain(optional.into_iter().flatten());
            all.map(|value| (value as f32).to_bits()).collect()
        }));
        let access = TextureAccess::Sample(Lod::Explicit);
        let sample = |bound| Request { bound, access, offset, arguments: &arguments, lanes: &lanes }.on_every_level();
        let [rows, tiled] = textures.each_ref().map(sample);
        // In 16 bits, each axis is good to half of a 254th.
        let slack = if textures[0].suits_lowp { 0.005 } else { 0.001 };
        for (lane, &point) in points.iter().enumerate() {
            if !is_active(&lanes, lane) {
                assert_eq!([rows[lane], tiled[lane]], [[0; 4]; 2], "seed {seed}");
            } else if let Some(expected) = model.sample(point) {
                assert_near(rows[lane], expected, &model, slack, || format!("seed {seed}, {point:?}"));
                assert_near(tiled[lane], expected, &model, slack, || format!("seed {seed}, tiled, {point:?}"));
                checked += 1;
            }
        }
        assert!(rows == tiled || textures[0].suits_lowp != textures[1].suits_lowp, "seed {seed}: a picture differs");
        // An image that is sampled often gets a framed copy.
        for bound in textures.iter().filter(|bound| bound.suits_lowp && size.iter().product::<i64>() < 500) {
            let first = sample(bound);
            assert!((0..8).all(|_| sample(bound) == first), "seed {seed}: a copy differs");
        }
    }
    assert!(checked > 200_000, "only {checked} lanes were checked");
}

#[test]
fn a_fetch_gives_its_texel_or_zeros() {
    for seed in 0..400 {
        let random = &mut Random(seed);
        let (textures, model) = random_texture(random);
        if model.faces() == 6 {
            continue;
        }
        let (axes, lanes) = (model.axes() + usize::from(model.is_array()), random_lanes(random));
        let offset = from_fn(|axis| if seed % 3 == 0 && axis < model.axes() { random.below(16) as i8 - 8 } else { 0 });
        let arguments =
            Vec::from_iter(random_places(random, model.images[0].size).iter().enumerate().map(|(lane, place)| {
                let is_wild = lane / LANES % 4 == 3;
                let given = place[..axes].iter().map(|&v| v.floor() as i32).chain([i32::from(lane / LANES % 4 == 2)]);
                let strays = [i32::MIN, i32::MAX, -1, 1 << 16, 1 << 30, 1, 2];
                Vec::from_iter(
                    given.map(|v| if is_wild && random.flag() { random.pick(&strays) } else { v }.cast_unsigned()),
                )
            }));
        for bound in &textures {
            let found = Request { bound, access: TextureAccess::Fetch, offset, arguments: &arguments, lanes: &lanes }
                .on_every_level();
            for (lane, given) in arguments.iter().enumerate() {
                let at = from_fn(|axis| {
                    if axis < axes { i64::from(given[axis].cast_signed()) + i64::from(offset[axis]) } else { 0 }
                });
                let texel = model.images.get(given[axes] as usize).and_then(|image| image.texel(at));
                let expected =
                    texel.filter(|_| is_active(&lanes, lane)).map_or([0.0; 4], |texel| model.swizzled(texel));
                assert_near(found[lane], expected, &model, 0.0, || format!("seed {seed}, {given:?}"));
            }
        }
    }
}

#[test]
fn wild_coordinates_give_a_colour_of_the_texture() {
    let wild = [f32::NAN, f32::INFINITY, f32::NEG_INFINITY, f32::MAX, -3e9, 1e-40, -1e-10, 0.0, 1.0, 0.3];
    for seed in 0..400 {
        let random = &mut Random(seed);
        let (textures, model) = random_texture(random);
        let arguments = Vec::from_iter((0..VECTORS * LANES).map(|_| bits(&[0; 11].map(|_| random.pick(&wild)))));
        let access = TextureAccess::Sample(random.pick(&[Lod::Implicit, Lod::Bias, Lod::Explicit, Lod::Gradients]));
        let offset = from_fn(|_| if seed % 4 == 0 && model.faces() == 1 { random.bits() as i8 } else { 0 });
        for bound in textures.iter().filter(|_| !model.packing.number.is_integer()) {
            let found =
                Request { bound, access, offset, arguments: &arguments, lanes: &[u16::MAX; VECTORS] }.on_every_level();
            let is_plausible = |&bits: &u32| (-0.51..=1.001).contains(&f32::from_bits(bits));
            assert!(found.as_flattened().iter().all(is_plausible), "seed {seed}");
        }
    }
}

/// The red that fixed function samples at one place.
struct FixedRed<'a>(&'a BoundTexture, [f32; 3]);

impl Kernel for FixedRed<'_> {
    type Output = f32;

    fn run<S: Simd>(self) -> f32 {
        let (mut coordinates, mut out): (Box<Coordinates>, _) = (bytemuck::zeroed_box(), bytemuck::zeroed_box());
        (0..3).for_each(|axis| coordinates.at[axis][0] = Lanes([self.1[axis]; LANES]));
        self.0.sample_colors::<S>(&coordinates, &[u16::MAX], &mut Scratch::default(), &mut out);
        f32::from(U16::<S>::load(&out[0][0]).least()) / 65535.0
    }
}

#[test]
fn the_last_texel_reaches_to_the_edge() {
    let just_below = |value: f32| f32::from_bits(value.to_bits() - 1);
    let kinds =
        [(TextureKind::Line, 1), (TextureKind::Plane, 2), (TextureKind::Rectangle, 2), (TextureKind::Volume, 3)];
    let formats = [TexelFormat::Rgba8, TexelFormat::Rgba16, TexelFormat::Packed(Packing::RED8), FORMATS[14]];
    let mut variants = (0..).map(|number: usize| (formats[number % 4], number.is_multiple_of(3)));
    for (kind, axis) in kinds.into_iter().flat_map(|(kind, axes)| (0..axes).map(move |axis| (kind, axis))) {
        for (side, wrap) in [2, 3, 7, 8, 100, 255, 1000, 16384]
            .into_iter()
            .flat_map(|side| wraps_of(kind).iter().map(move |&wrap| (side, wrap)))
        {
            let (format, is_tiled) = variants.next().unwrap();
            let mut colors = vec![[0; 4]; side as usize];
            colors[side as usize - 1] = [1f32.to_bits(); 4];
            let image =
                image_of(format, from_fn(|a| if a == axis { side } else { 1 }), &colors, is_tiled && side <= 100);
            let sampler = Sampler { magnify: Filter::Nearest, mipmap: None, wrap: [wrap; 3], ..Sampler::default() };
            let bound = bind(kind, vec![image], sampler);
            let (unit, texel) =
                if kind == TextureKind::Rectangle { (side as f32, 1.0) } else { (1.0, 1.0 / side as f32) };
            let clamps = matches!(wrap, Wrap::Clamp | Wrap::ClampToEdge | Wrap::MirroredRepeat);
            for (place, is_last) in [
                (just_below(unit), true),
                (unit - 0.01 * texel, true),
                (unit - 0.99 * texel, true),
                (unit - 1.01 * texel, false),
                (unit, clamps),
                (-1e-9, wrap == Wrap::Repeat),
                (0.0, false),
            ] {
                let at = from_fn(|a| if a == axis { place } else { 0.5 });
                let shaded = f32::from_bits(ask(&bound, TextureAccess::Sample(Lod::Implicit), |_, _| bits(&at))[0]);
                let fixed = SimdLevel::offered().map(|level| dispatch(level, FixedRed(&bound, at)));
                for red in fixed.chain([shaded]) {
                    assert_eq!(
                        red,
                        f32::from(is_last),
                        "{kind:?} {format:?} {wrap:?}, {side} along axis {axis}, at {place}"
                    );
                }
            }
        }
    }
}

#[test]
fn a_byte_is_sampled_as_its_exact_fraction() {
    let colors = Vec::from_iter((0..=255u8).map(|byte| [(f32::from(byte) / 255.0).to_bits(); 4]));
    for magnify in [Filter::Nearest, Filter::Linear] {
        let sampler = Sampler { magnify, mipmap: None, ..Sampler::default() };
        let bound = bind(TextureKind::Plane, vec![image_of(TexelFormat::Rgba8, [256, 1, 1], &colors, false)], sampler);
        for (number, color) in colors.iter().enumerate() {
            let at = bits(&[(number as f32 + 0.5) / 256.0, 0.5]);
            assert_eq!(ask(&bound, TextureAccess::Sample(Lod::Implicit), |_, _| at.clone()), *color);
        }
    }
}

/// Of 64×64 texels, each of which holds the number of its level.
fn numbered_levels(kind: TextureKind, faces: usize) -> BoundTexture {
    let image = |level: u32| {
        let side = 64 >> level;
        image_of(FORMATS[14], [side, side, 1], &vec![[(level as f32).to_bits(); 4]; (side * side) as usize], false)
    };
    let images = (0..7).flat_map(|level| (0..faces).map(move |_| image(level))).collect();
    bind(kind, images, Sampler { minify: Filter::Linear, ..Sampler::default() })
}

#[test]
fn the_level_is_the_logarithm_of_the_longer_step() {
    let (plane, cube) =
        (numbered_levels(TextureKind::Plane, 1), numbered_levels(TextureKind::Cube { seamless: true }, 6));
    for lod in [0.0, 0.3, 1.0, 2.5, 4.9] {
        let step = libm::exp2f(lod) / 64.0;
        let [implicit, biased, by_gradients] = [Lod::Implicit, Lod::Bias, Lod::Gradients].map(TextureAccess::Sample);
        let found = [
            ask(&plane, implicit, |x, y| bits(&[0.6 * step * x, 0.8 * step * x + 0.5 * step * y])),
            ask(&plane, biased, |x, y| bits(&[0.1 * step * x, 0.25 * step * y, 2.0])),
            ask(&plane, by_gradients, |_, _| bits(&[0.2, 0.2, 0.0, 0.3 * step, -step, 0.0])),
            ask(&cube, implicit, |x, y| bits(&[6.0 * step * x, -3.0, step * y])),
            ask(&cube, by_gradients, |_, _| bits(&[0.0, 0.0, 2.0, 0.0, 0.0, 0.0, 0.0, 4.0 * step, 0.0])),
        ];
        for (case, [level, ..]) in found.into_iter().enumerate() {
            assert!((f32::from_bits(level) - lod).abs() < 0.01, "case {case} at {lod}: {}", f32::from_bits(level));
        }
    }
}

#[test]
fn sizes_halve_but_layers_stay() {
    let image = |size: [u32; 3]| image_of(TexelFormat::Rgba8, size, &[], false);
    let array =
        bind(TextureKind::PlaneArray, vec![image([5, 2, 3]), image([2, 1, 3]), image([1, 1, 3])], Sampler::default());
    for (level, size) in [(0, [5, 2, 3]), (1, [2, 1, 3]), (2, [1, 1, 3])] {
        assert_eq!(ask(&array, TextureAccess::Size, |_, _| vec![level])[..3], size);
    }
    let rows = bind(TextureKind::LineArray, vec![image([8, 6, 1]), image([4, 6, 1])], Sampler::default());
    assert_eq!(ask(&rows, TextureAccess::Size, |_, _| vec![1])[..2], [4, 6]);
}

#[test]
fn a_buffer_is_read_up_to_its_last_whole_texel() {
    for (bits, texels) in [([8, 0, 0, 0], 3), ([16, 16, 0, 0], 40), ([32; 4], 1), ([32; 4], 9), ([8; 4], 0)] {
        let packing = packed(Number::Uint, bits).packing();
        let mut bytes = vec![0xff; (texels + 1) * packing.bytes() - 1];
        packing.pack(&Vec::from_iter((0..texels as u32).map(|number| [number + 1; 4])), &mut bytes);
        let bound =
            BoundTexture::new(Arc::new(Texture::of_buffer(packing, Swizzle::IDENTITY, Arc::new(bytes))), 0.0).unwrap();
        assert_eq!(ask(&bound, TextureAccess::Size, |_, _| Vec::new())[0], texels as u32);
        for number in (0..45).chain([u32::MAX, 1 << 28, 1 << 31]) {
            let expected = if (number as usize) < texels { number + 1 } else { 0 };
            assert_eq!(ask(&bound, TextureAccess::Fetch, |x, _| vec![number.wrapping_sub(x as u32)])[0], expected);
        }
    }
}
