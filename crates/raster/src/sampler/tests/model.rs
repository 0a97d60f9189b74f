//! Sections 3.8.9 to 3.8.12 and 3.8.17 of OpenGL 3.3, a texel at a time and in double precision.

use std::array::from_fn;

use crate::memory::Packing;
use crate::state::{Compare, Filter, Sampler, TextureKind, Wrap};

pub type Color = [f64; 4];

/// The values of an image's texels.
pub struct Level {
    pub size: [i64; 3],
    pub texels: Vec<Color>,
}

impl Level {
    pub fn texel(&self, at: [i64; 3]) -> Option<Color> {
        let is_inside = (0..3).all(|axis| (0..self.size[axis]).contains(&at[axis]));
        is_inside.then(|| self.texels[((at[2] * self.size[1] + at[1]) * self.size[0] + at[0]) as usize])
    }
}

pub struct Model {
    pub kind: TextureKind,
    pub packing: Packing,
    pub sampler: Sampler,
    /// Six for each level of a cube map.
    pub images: Vec<Level>,
}

#[derive(Clone, Copy, Debug, Default)]
pub struct Point {
    pub at: [f64; 3],
    pub layer: f64,
    pub reference: f64,
    pub lod: f64,
    pub offset: [i8; 3],
}

/// Table 3.16: for each face, the directions of s, of t and of its centre.
const FACES: [[[f64; 3]; 3]; 6] = [
    [[0., 0., -1.], [0., -1., 0.], [1., 0., 0.]],
    [[0., 0., 1.], [0., -1., 0.], [-1., 0., 0.]],
    [[1., 0., 0.], [0., 0., 1.], [0., 1., 0.]],
    [[1., 0., 0.], [0., 0., -1.], [0., -1., 0.]],
    [[1., 0., 0.], [0., -1., 0.], [0., 0., 1.]],
    [[-1., 0., 0.], [0., -1., 0.], [0., 0., -1.]],
];

/// Within this many texels of an edge, rounding decides which is the nearest.
const DOUBT: f64 = 1e-3;

/// The face that a direction points at, and s and t on it. `None` if rounding decides.
fn on_face(direction: [f64; 3]) -> Option<(usize, [f64; 3])> {
    FACES.iter().enumerate().find_map(|(face, axes)| {
        let [s, t, major] = axes.map(|axis| (0..3).map(|c| axis[c] * direction[c]).sum::<f64>());
        (major > s.abs().max(t.abs()) + 1e-6).then(|| (face, [(s / major + 1.0) / 2.0, (t / major + 1.0) / 2.0, 0.0]))
    })
}

impl Model {
    pub fn faces(&self) -> usize {
        if matches!(self.kind, TextureKind::Cube { .. }) { 6 } else { 1 }
    }

    /// Of one image, not counting layers.
    pub fn axes(&self) -> usize {
        match self.kind {
            TextureKind::Line | TextureKind::LineArray => 1,
            TextureKind::Volume => 3,
            _ => 2,
        }
    }

    pub fn is_array(&self) -> bool {
        matches!(self.kind, TextureKind::LineArray | TextureKind::PlaneArray)
    }

    pub fn swizzled(&self, [red, green, blue, alpha]: Color) -> Color {
        self.sampler.swizzle.map(|choice| [red, green, blue, alpha, 0.0, 1.0][choice as usize])
    }

    /// `None` where the specification leaves a choice.
    pub fn sample(&self, mut point: Point) -> Option<Color> {
        let (sampler, mut face) = (&self.sampler, 0);
        if self.faces() == 6 {
            (face, point.at) = on_face(point.at)?;
        }
        let last = (self.images.len() / self.faces() - 1) as f64;
        let lod = point.lod.clamp(sampler.min_lod.into(), sampler.max_lod.into());
        let sharpens =
            (sampler.magnify, sampler.minify) == (Filter::Linear, Filter::Nearest) && sampler.mipmap.is_some();
        let in_level =
            |level: f64, filter| self.in_image(level.min(last) as usize * self.faces() + face, filter, point);
        let color = match sampler.mipmap {
            _ if lod <= if sharpens { 0.5 } else { 0.0 } => in_level(0.0, sampler.magnify)?,
            None => in_level(0.0, sampler.minify)?,
            Some(Filter::Nearest) => in_level((lod + 0.5).ceil() - 1.0, sampler.minify)?,
            Some(Filter::Linear) => {
                let (finer, coarser) =
                    (in_level(lod.floor(), sampler.minify)?, in_level(lod.floor() + 1.0, sampler.minify)?);
                from_fn(|c| finer[c] + (coarser[c] - finer[c]) * lod.fract())
            }
        };
        Some(self.swizzled(color))
    }

    fn in_image(&self, image: usize, filter: Filter, point: Point) -> Option<Color> {
        let size = self.images[image].size;
        let mut taps = [[(0, 1.0), (0, 0.0)]; 3];
        for axis in 0..self.axes() {
            let scale = if self.kind == TextureKind::Rectangle { 1.0 } else { size[axis] as f64 };
            taps[axis] = self.taps(axis, point.at[axis] * scale + f64::from(point.offset[axis]), size[axis], filter)?;
        }
        if self.is_array() {
            taps[self.axes()][0].0 = ((point.layer + 0.5).floor() as i64).clamp(0, size[self.axes()] - 1);
        }
        let mut sum = [0.0; 4];
        for corner in 0..8 {
            let taps: [_; 3] = from_fn(|axis| taps[axis][corner >> axis & 1]);
            let weight: f64 = taps.iter().map(|tap| tap.1).product();
            if weight > 0.0 {
                let texel = self.compared(self.texel(image, taps.map(|tap| tap.0))?, point.reference)?;
                sum = from_fn(|c| sum[c] + texel[c] * weight);
            }
        }
        Some(sum)
    }

    /// The two texels along an axis, with their weights.
    fn taps(&self, axis: usize, place: f64, side: i64, filter: Filter) -> Option<[(i64, f64); 2]> {
        let wrap =
            if self.kind == (TextureKind::Cube { seamless: true }) { Wrap::Clamp } else { self.sampler.wrap[axis] };
        let place = if wrap == Wrap::Clamp && filter == Filter::Linear { place.clamp(0.0, side as f64) } else { place };
        let wrapped = |place: f64| {
            let texel = place.floor() as i64;
            match (wrap, filter) {
                (Wrap::Repeat, _) => texel.rem_euclid(side),
                (Wrap::MirroredRepeat, _) => texel.rem_euclid(2 * side).min((-1 - texel).rem_euclid(2 * side)),
                (Wrap::ClampToEdge, _) | (Wrap::Clamp, Filter::Nearest) => texel.clamp(0, side - 1),
                _ => texel.clamp(-1, side),
            }
        };
        let share = (place - 0.5).rem_euclid(1.0);
        match filter {
            Filter::Nearest if wrapped(place - DOUBT) != wrapped(place + DOUBT) => None,
            Filter::Nearest => Some([(wrapped(place), 1.0), (0, 0.0)]),
            Filter::Linear => Some([(wrapped(place - 0.5), 1.0 - share), (wrapped(place + 0.5), share)]),
        }
    }

    fn texel(&self, image: usize, at: [i64; 3]) -> Option<Color> {
        if let Some(texel) = self.images[image].texel(at) {
            return Some(texel);
        }
        if self.kind != (TextureKind::Cube { seamless: true }) {
            return Some(from_fn(|c| match self.packing.bits[c] {
                0 => [0.0, 0.0, 0.0, 1.0][c],
                _ if self.packing.number.is_integer() => self.sampler.integer_border[c].into(),
                _ => self.sampler.border_color[c].into(),
            }));
        }
        // The texel of the next face that lies in the direction of this one's centre.
        let side = self.images[image].size[0] as f64;
        let [s, t] = [0, 1].map(|axis| (2 * at[axis] + 1) as f64 / side - 1.0);
        let [along_s, along_t, center] = FACES[image % 6];
        let (face, at) = on_face(from_fn(|c| s * along_s[c] + t * along_t[c] + center[c]))?;
        self.images[image - image % 6 + face].texel(at.map(|v| (v * side) as i64))
    }

    fn compared(&self, [depth, green, blue, alpha]: Color, reference: f64) -> Option<Color> {
        let passes = match self.sampler.compare {
            None => return Some([depth, green, blue, alpha]),
            Some(_) if (reference - depth).abs() < 1e-6 => return None,
            Some(Compare::Less | Compare::LessEqual) => reference < depth,
            Some(Compare::Greater | Compare::GreaterEqual) => reference > depth,
            Some(compare) => matches!(compare, Compare::Always | Compare::NotEqual),
        };
        Some([f64::from(u8::from(passes)), green, blue, alpha])
    }
}
