//! Sections 3.8.6 to 3.8.9 and 3.8.14: texture sampling.

use std::array::from_fn;

use ferrogl_raster::{DepthMode, Filter, Image, TexelFormat, Texture, TextureKind, TextureUnit, Wrap};

use super::super::algebra::*;
use super::interval::{Color, Interval, exactly};

/// Linear filtering has 8 bits below the texel.
const LINEAR_ERROR: f64 = 0.6 / 256.0;
/// The nearest texel is exact, but for the rounding of floats.
const NEAREST_ERROR: f64 = 1e-4;
const ANY: Color = [Interval::UNIT; 4];

/// Table 3.19: for each face, what gives s, t and the major axis.
const FACES: [[Vec3; 3]; 6] = [
    [[0., 0., -1.], [0., -1., 0.], [1., 0., 0.]],
    [[0., 0., 1.], [0., -1., 0.], [-1., 0., 0.]],
    [[1., 0., 0.], [0., 0., 1.], [0., 1., 0.]],
    [[1., 0., 0.], [0., 0., -1.], [0., -1., 0.]],
    [[1., 0., 0.], [0., -1., 0.], [0., 0., 1.]],
    [[-1., 0., 0.], [0., -1., 0.], [0., 0., -1.]],
];

/// `coords` are s, t, r and q at the fragment, and `nearby` gives them at an offset in the window.
pub fn sample(
    unit: &TextureUnit,
    coords: [Interval; 4],
    nearby: impl Fn([f64; 2]) -> [Interval; 4],
    lod_error: Interval,
) -> Color {
    let texture = &*unit.texture;
    let face = if matches!(texture.kind(), TextureKind::Cube { .. }) { face_of(coords) } else { Some(0) };
    let Some(face) = face else { return ANY };
    let lookup = Lookup { texture, face, at: project(texture, face, coords) };

    const STEP: f64 = 1e-4;
    let size = lookup.size(0);
    let [x, y] = [[STEP, 0.0], [0.0, STEP]].map(|step| {
        let [after, before] = [step, step.map(|v| -v)].map(|step| project(texture, face, nearby(step)));
        let change = |axis: usize| (after[axis].middle() - before[axis].middle()) * size[axis] as f64 / (2.0 * STEP);
        length(from_fn::<_, 3, _>(|axis| if axis < lookup.dimensions() { change(axis) } else { 0.0 }))
    });
    let lod = exactly(x.max(y)).give_or_take(2e-3).map(|scale| libm::log2(scale.max(1e-30))) + lod_error;
    let sampler = texture.sampler();
    let lod = (lod + unit.lod_bias).clamp(sampler.min_lod.into(), sampler.max_lod.into());
    // Up to 0 all is magnified, and past the last level nothing changes.
    let lod = lod.clamp(-0.25, lookup.levels() as f64);
    let color = turning_points(lod).into_iter().map(|lod| lookup.at_lod(lod)).reduce(either).unwrap();

    if texture.images()[0].format() != TexelFormat::Depth {
        return color;
    }
    match (sampler.depth_mode, color[0]) {
        (DepthMode::Luminance, value) => [value, value, value, exactly(1.0)],
        (DepthMode::Intensity, value) => [value; 4],
        (DepthMode::Alpha, value) => [exactly(0.0), exactly(0.0), exactly(0.0), value],
        (DepthMode::Red, value) => [value, exactly(0.0), exactly(0.0), exactly(1.0)],
    }
}

fn either(a: Color, b: Color) -> Color {
    from_fn(|c| a[c].or(b[c]))
}

/// Filters are linear between multiples of a half, so these values give their extremes.
fn turning_points(range: Interval) -> Vec<f64> {
    let halves = (range.low * 2.0).ceil() as i64..=(range.high * 2.0).floor() as i64;
    let around = halves.flat_map(|half| [-1e-9, 1e-9].map(|nudge| half as f64 / 2.0 + nudge));
    around.filter(|&value| range.contains(value)).chain([range.low, range.high]).collect()
}

fn along(axis: Vec3, coords: [Interval; 4]) -> Interval {
    coords[0] * axis[0] + coords[1] * axis[1] + coords[2] * axis[2]
}

/// `None` if rounding decides.
fn face_of(coords: [Interval; 4]) -> Option<usize> {
    FACES.iter().position(|axes| {
        let [s, t, major] = axes.map(|axis| along(axis, coords));
        !major.is_greater(s.abs().max(t.abs())).may_fail
    })
}

/// s, t and r, where the image runs from 0 to 1.
fn project(texture: &Texture, face: usize, coords: [Interval; 4]) -> [Interval; 3] {
    let divided = from_fn(|axis| coords[axis] / coords[3]);
    match texture.kind() {
        TextureKind::Cube { .. } => {
            let [s, t, major] = FACES[face].map(|axis| along(axis, coords));
            [(s / major + 1.0) / 2.0, (t / major + 1.0) / 2.0, exactly(0.0)]
        }
        TextureKind::Rectangle => from_fn(|axis| divided[axis] / f64::from(texture.images()[0].size()[axis])),
        _ => divided,
    }
}

struct Lookup<'a> {
    texture: &'a Texture,
    face: usize,
    at: [Interval; 3],
}

impl Lookup<'_> {
    fn dimensions(&self) -> usize {
        match self.texture.kind() {
            TextureKind::Line => 1,
            TextureKind::Volume => 3,
            _ => 2,
        }
    }

    fn faces(&self) -> usize {
        if matches!(self.texture.kind(), TextureKind::Cube { .. }) { 6 } else { 1 }
    }

    fn is_seamless(&self) -> bool {
        self.texture.kind() == TextureKind::Cube { seamless: true }
    }

    fn levels(&self) -> usize {
        self.texture.images().len() / self.faces()
    }

    fn image(&self, level: usize, face: usize) -> &Image {
        &self.texture.images()[level * self.faces() + face]
    }

    fn border(&self, axis: usize) -> i64 {
        i64::from(self.texture.images()[0].has_border() && axis < self.dimensions())
    }

    /// Without the border.
    fn size(&self, level: usize) -> [i64; 3] {
        from_fn(|axis| i64::from(self.image(level, 0).size()[axis]) - 2 * self.border(axis))
    }

    fn at_lod(&self, lod: f64) -> Color {
        let sampler = self.texture.sampler();
        let sharpens = (sampler.magnify, sampler.minify) == (Filter::Linear, Filter::Nearest);
        if lod <= if sharpens && sampler.mipmap.is_some() { 0.5 } else { 0.0 } {
            return self.in_level(0, sampler.magnify);
        }
        let in_level = |level: f64| self.in_level((level as usize).min(self.levels() - 1), sampler.minify);
        match sampler.mipmap {
            None => in_level(0.0),
            Some(Filter::Nearest) => in_level((lod + 0.5).ceil() - 1.0),
            Some(Filter::Linear) => {
                let (finer, coarser) = (in_level(lod.floor()), in_level(lod.floor() + 1.0));
                from_fn(|c| finer[c].mix(coarser[c], exactly(lod.fract())))
            }
        }
    }

    fn in_level(&self, level: usize, filter: Filter) -> Color {
        let size = self.size(level);
        let error = if filter == Filter::Linear { LINEAR_ERROR } else { NEAREST_ERROR };
        let texels: [_; 3] = from_fn(|axis| (self.at[axis] * size[axis] as f64).give_or_take(error));
        if texels[..self.dimensions()].iter().any(|range| range.width() > 0.5) {
            return ANY;
        }
        let [us, vs, ws] = from_fn(|axis| {
            if axis >= self.dimensions() {
                return vec![vec![(0, 1.0)]];
            }
            turning_points(texels[axis]).into_iter().map(|u| self.taps(axis, u, size[axis], filter)).collect()
        });
        let filtered = product(&us, &vs, &ws).map(|[u, v, w]| {
            product(u, v, w).fold([exactly(0.0); 4], |sum, [i, j, k]| {
                let texel = self.texel(level, [i.0, j.0, k.0]);
                from_fn(|c| sum[c] + texel[c] * (i.1 * j.1 * k.1))
            })
        });
        filtered.reduce(either).unwrap()
    }

    /// The texel indices along an axis, with their weights.
    fn taps(&self, axis: usize, u: f64, size: i64, filter: Filter) -> Vec<(i64, f64)> {
        let n = size as f64;
        let wrap = if self.is_seamless() { Wrap::Clamp } else { self.texture.sampler().wrap[axis] };
        let u = match wrap {
            Wrap::Repeat => u,
            Wrap::MirroredRepeat => (n - (u.rem_euclid(2.0 * n) - n).abs()).clamp(0.5, n - 0.5),
            Wrap::Clamp if filter == Filter::Linear => u.clamp(0.0, n),
            Wrap::Clamp | Wrap::ClampToEdge => u.clamp(0.5, n - 0.5),
            Wrap::ClampToBorder => u.clamp(-0.5, n + 0.5),
        };
        let index = |u: f64| if wrap == Wrap::Repeat { u.floor().rem_euclid(n) } else { u.floor() } as i64;
        let share = (u - 0.5).rem_euclid(1.0);
        match filter {
            Filter::Nearest => vec![(index(u), 1.0)],
            Filter::Linear => vec![(index(u - 0.5), 1.0 - share), (index(u + 0.5), share)],
        }
    }

    fn texel(&self, level: usize, index: [i64; 3]) -> Color {
        let size = self.size(level);
        let is_beyond = |axis: usize| !(-self.border(axis)..size[axis] + self.border(axis)).contains(&index[axis]);
        let sampler = self.texture.sampler();
        let color = if !(0..3).any(is_beyond) {
            stored(self.image(level, self.face), from_fn(|axis| index[axis] + self.border(axis))).map(exactly)
        } else if !self.is_seamless() {
            sampler.border_color.map(Interval::from)
        } else if is_beyond(0) && is_beyond(1) {
            return ANY;
        } else {
            // The texel of the next face that lies in the direction of this one's centre.
            let [s, t] = [0, 1].map(|axis| (2 * index[axis] + 1) as f64 / size[0] as f64 - 1.0);
            let direction = from_fn(|c| exactly(dot([s, t, 1.0], FACES[self.face].map(|axis| axis[c % 3]))));
            let face = face_of(direction).unwrap();
            let at = project(self.texture, face, direction).map(|v| (v.middle() * size[0] as f64) as i64);
            stored(self.image(level, face), at).map(exactly)
        };
        match sampler.compare.filter(|_| self.image(0, 0).format() == TexelFormat::Depth) {
            Some(how) => {
                let passes = self.at[2].saturate().compare(how, color[0]).count();
                [Interval::from(sampler.compare_fail).mix(exactly(1.0), passes); 4]
            }
            None => color,
        }
    }
}

fn product<'a, T>(xs: &'a [T], ys: &'a [T], zs: &'a [T]) -> impl Iterator<Item = [&'a T; 3]> {
    xs.iter().flat_map(move |x| ys.iter().flat_map(move |y| zs.iter().map(move |z| [x, y, z])))
}

fn stored(image: &Image, [x, y, z]: [i64; 3]) -> Vec4 {
    let [width, height, _] = image.size().map(i64::from);
    let words = &image.words()[((z * height + y) * width + x) as usize * image.format().words()..];
    match image.format() {
        TexelFormat::Rgba8 => words[0].to_le_bytes().map(|byte| f64::from(byte) / 255.0),
        TexelFormat::Rgba16 => from_fn(|c| f64::from(words[c / 2] >> (16 * (c % 2)) & 0xffff) / 65535.0),
        TexelFormat::Depth => [f32::from_bits(words[0]).into(); 4],
        TexelFormat::Packed(_) => unreachable!("no scene has packed texels"),
    }
}
