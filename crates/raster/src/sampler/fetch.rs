//! What needs no filter: texels by their whole coordinates, and sizes.

use ferrogl_simd::{I32, LANES, Lanes, Simd, each};

use super::highp::load_texels;
use super::tiled::{self, first_group};
use super::{BoundTexture, Plane, Words};
use crate::memory::Image;
use crate::state::{BATCH, SAMPLES, TextureKind};

/// One integer for each lane of the vectors that take part.
type Integers<'a> = &'a [Lanes<u32>];

/// Which texels a batch fetches. What is absent is 0.
pub struct Fetch<'a> {
    pub lanes: &'a [u16],
    /// The coordinates, and after them the layer.
    pub at: [Option<Integers<'a>>; 3],
    /// For a multisample texture, the sample.
    pub level: Option<Integers<'a>>,
    pub offset: [i8; 3],
}

/// The lanes in which a value lies from 0 up to `end`.
#[inline(always)]
fn below<S: Simd>(value: I32<S>, end: u32) -> u16 {
    (!value & I32::splat(end as i32).greater(value)).signs()
}

impl BoundTexture {
    /// A texel that does not exist has all bits zero. `channels` has a bit for each channel that is wanted.
    #[inline(always)]
    pub(super) fn fetch<S: Simd>(&self, fetch: &Fetch<'_>, channels: u8, out: &mut [Plane; 4]) {
        let (texture, zero) = (&*self.texture, I32::<S>::splat(0));
        for (vector, &lanes) in fetch.lanes.iter().enumerate().take(BATCH) {
            let [x, y, z, level] = each!(4, |i| match if i < 3 { fetch.at[i % 3] } else { fetch.level } {
                Some(plane) => I32::load(&plane[vector]),
                None => zero,
            });
            let at = each!(3, |axis| [x, y, z][axis] + i32::from(fetch.offset[axis]));
            let mut words = [zero; 4];
            if let Some(buffer) = &texture.buffer {
                let lanes = lanes & below(x, buffer.texels());
                let found = load_texels(buffer.bytes(), self.format.bytes(), x, lanes);
                words = each!(4, |word| found[word] & I32::mask(lanes));
            }
            let is_multisample = texture.kind == TextureKind::Multisample;
            let (numbers, at) = if is_multisample { (z, [at[0], at[1], zero]) } else { (level, at) };
            let mut left = lanes & below(numbers, texture.images.len() as u32);
            while left != 0 {
                let number = numbers.lanes::<i32>().0[left.trailing_zeros() as usize % LANES];
                let here = left & numbers.equal(I32::splat(number)).signs();
                left &= !here;
                self.fetch_from(
                    &texture.images[number as usize],
                    at,
                    is_multisample.then_some(level),
                    here,
                    &mut words,
                );
            }
            for channel in (0..4).filter(|channel| channels >> channel & 1 != 0) {
                out[channel][vector] = self.codec.decode(&words, channel).lanes();
            }
        }
    }

    #[inline(always)]
    fn fetch_from<S: Simd>(
        &self,
        image: &Image,
        at: [I32<S>; 3],
        samples: Option<I32<S>>,
        lanes: u16,
        words: &mut Words<S>,
    ) {
        let size = image.size();
        let [x, y, z] = each!(3, |axis| at[axis] + i32::from(image.has_border() && axis < self.axes()));
        let mut lanes = lanes & below(x, size[0]) & below(y, size[1]) & below(z, size[2]);
        if let Some(samples) = samples {
            lanes &= below(samples, SAMPLES as u32);
        }
        let count = self.format.words();
        match (samples, image.layers.first()) {
            (Some(samples), Some(picture)) => {
                while lanes != 0 {
                    let (sample, here) = first_group(samples, lanes);
                    lanes &= !here;
                    picture.merge_samples([x.narrow(), y.narrow()], sample, here, &mut words[..count]);
                }
            }
            (None, Some(_)) => tiled::load_from_layers(&image.layers, [x, y, z], lanes, &mut words[..count]),
            (_, None) => {
                let numbers = (z.dot_halves(I32::splat(size[1] as i32)) + y) * size[0] as i32 + x;
                let found = load_texels(bytemuck::cast_slice(image.texels()), self.format.bytes(), numbers, lanes);
                *words = each!(4, |word| I32::mask(lanes).select(found[word], words[word]));
            }
        }
    }

    /// The sides of a level without the border, and after them the number of layers.
    pub(super) fn side(&self, axis: usize, level: u32) -> u32 {
        let texture = &*self.texture;
        match (&texture.buffer, texture.images.first()) {
            (Some(buffer), _) => buffer.texels(),
            (_, Some(base)) if axis < self.axes() => (base.grid.sides[axis] as u32).unbounded_shr(level).max(1),
            _ if texture.kind == TextureKind::Multisample => texture.images.len() as u32,
            (_, base) => base.and_then(|base| base.size().get(axis).copied()).unwrap_or(0),
        }
    }

    /// Each `side` of each lane's level.
    pub(super) fn sizes(&self, levels: Option<Integers<'_>>, vectors: usize, out: &mut [Plane; 4]) {
        let side = |axis, level| self.side(axis, level);
        for (axis, plane) in out.iter_mut().enumerate().take(3.min(self.axes() + 1)) {
            for (vector, sides) in plane.iter_mut().enumerate().take(vectors) {
                let levels = levels.map_or([0; LANES], |levels| levels[vector].0);
                let is_uniform = levels == [levels[0]; LANES];
                let found =
                    if is_uniform { [side(axis, levels[0]); LANES] } else { levels.map(|level| side(axis, level)) };
                *sides = bytemuck::cast(found);
            }
        }
    }
}
