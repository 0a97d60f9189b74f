//! The fragment stage of a shader: interpolates its inputs, runs it, and tests its alpha.

use ferrogl_shader::Plane;
use ferrogl_simd::{F32, I32, Lanes, Simd, U16, each, kernel};

use super::reads::{RowName, RowRead};
use super::workspace::Call;
use super::{ReadyShader, Workspace};
use crate::memory::TexelFormat;
use crate::stage::fragment::{Colors, FragmentStage, Fragments, Shaded, samples_of_alpha};
use crate::stage::locate::{Batch, Owner, Row, for_each_vector, image_index};
use crate::stage::pipeline::{Pipeline, PlacedImage};
use crate::state::BATCH;

const ALPHA: usize = 3;

pub struct ShaderFragments<'a> {
    pipeline: &'a Pipeline,
    ready: &'a ReadyShader,
    workspace: &'a mut Workspace,
}

impl<'a> ShaderFragments<'a> {
    pub fn new(pipeline: &'a Pipeline, ready: &'a ReadyShader, workspace: &'a mut Workspace) -> Self {
        let executable = &ready.shader.executable;
        workspace.fit(executable.inputs().len(), executable.outputs().len());
        Self { pipeline, ready, workspace }
    }

    fn read_row<S: Simd>(&mut self, batch: &Batch<'_>, read: &RowRead) {
        let (layout, inputs) = (&self.pipeline.layout, &mut self.workspace.inputs[..]);
        let row = read.name.row(layout);
        let at = batch.gradients.summary(row).at;
        let places = if read.centroid { batch.centroids } else { batch.places };
        let planes = read.planes;
        macro_rules! fill {
            (|$slot:ident, $owner:ident| $prepare:expr, |$prepared:ident, $c:ident| $value:expr) => {
                kernel!(
                    S,
                    for_each_vector!(batch.owners, |$slot, $owner| {
                        let $prepared = $prepare;
                        each!(4, |$c| if let Some(plane) = planes[$c] {
                            inputs[usize::from(plane)][$slot] = F32::<S>::bits($value).lanes();
                        })
                    })
                )
            };
        }
        if layout.flat.contains(row) {
            fill!(|slot, owner| owner.row::<S>(at), |values, c| values[c]);
        } else if layout.linear.contains(row) {
            let w_at = batch.gradients.summary(layout.clip_w).at;
            fill!(
                |slot, owner| (Row::new(owner, at, &places[slot]), Row::new(owner, w_at, &places[slot]).value(0)),
                |row_and_w, c| row_and_w.0.value(c) / row_and_w.1
            );
        } else if read.name == RowName::Fog {
            fill!(|slot, owner| Row::new(owner, at, &places[slot]), |row, _c| row.value(0).max(row.value(1)));
        } else if read.name == RowName::ClipW {
            fill!(|slot, owner| Row::new(owner, at, &places[slot]), |row, _c| F32::splat(1.0) / row.value(0));
        } else {
            fill!(|slot, owner| Row::new(owner, at, &places[slot]), |row, c| row.value(c));
        }
    }

    /// An image's pixels take the place of the colour.
    #[inline(always)]
    fn read_image<S: Simd>(&mut self, batch: &Batch<'_>, placed: &PlacedImage, read: &RowRead) {
        let (words, format) = (placed.image.texels(), placed.image.format());
        for (slot, entry) in batch.slots.iter().enumerate() {
            let first = image_index::<S>(placed, batch.grid, entry.block()) * format.words() as i32;
            let color = if let TexelFormat::Packed(_) = format {
                each!(4, |c| I32::gather(words, first + c as i32).as_float())
            } else {
                let shorts = match format {
                    TexelFormat::Rgba16 => U16::unpack_rgba16(each!(2, |word| I32::gather(words, first + word as i32))),
                    _ => U16::unpack_rgba8(I32::gather(words, first)),
                };
                each!(4, |c| shorts[c].widen().to_float() / 65535.0)
            };
            for (plane, value) in read.planes.into_iter().zip(color) {
                if let Some(plane) = plane {
                    self.workspace.inputs[usize::from(plane)][slot] = value.bits().lanes();
                }
            }
        }
    }

    #[inline(always)]
    fn read_window<S: Simd>(&mut self, batch: &Batch<'_>) {
        let (plan, [near, far]) = (&self.ready.shader.inputs, self.pipeline.depth_limits);
        let inputs = &mut self.workspace.inputs;
        macro_rules! fill {
            ($plane:expr, |$slot:pat_param, $entry:pat_param| $value:expr) => {
                if let Some(plane) = $plane {
                    for (($slot, $entry), out) in batch.slots.iter().enumerate().zip(&mut inputs[usize::from(plane)]) {
                        *out = I32::<S>::lanes($value);
                    }
                }
            };
        }
        for axis in 0..2 {
            fill!(plan.window[axis], |_, entry| batch.grid.offsets(entry.block(), [F32::splat(-0.5); 2])[axis].bits());
        }
        fill!(plan.window[2], |slot, _| F32::load(&batch.depths.at_centers[slot]).clamp(near, far).bits());
        fill!(plan.front_facing, |slot, _| I32::mask(!batch.depths.back[slot]));
    }

    /// Changes the alpha of each colour that is not of integers.
    #[inline(always)]
    fn for_each_alpha(&mut self, mut change: impl FnMut(&mut Plane)) {
        let shader = &*self.ready.shader;
        let of_floats = (0..).zip(shader.colors).filter(|(slot, _)| self.pipeline.integer_slots >> slot & 1 == 0);
        let firsts = of_floats.filter_map(|(_, first)| first).chain(shader.second_color);
        let mut is_changed = 0u64;
        for first in firsts {
            if is_changed >> first & 1 == 0 {
                change(&mut self.workspace.outputs[usize::from(first) + ALPHA]);
            }
            is_changed |= 1 << first;
        }
    }

    #[inline(always)]
    fn first_alpha<S: Simd>(&self, slot: usize) -> F32<S> {
        match self.ready.shader.colors[0] {
            Some(first) => I32::load(&self.workspace.outputs[usize::from(first) + ALPHA][slot % BATCH]).as_float(),
            None => F32::splat(1.0),
        }
    }

    fn settle_alpha<S: Simd>(&mut self, fragments: &mut Fragments<'_>) {
        let (pipeline, count) = (self.pipeline, fragments.slots.len());
        if let Some(coverage) = fragments.coverage {
            self.for_each_alpha(|plane| {
                kernel!(
                    S,
                    for (alpha, share) in plane[..count].iter_mut().zip(coverage) {
                        *alpha = (I32::<S>::load(alpha).as_float() * F32::load(share)).bits().lanes();
                    }
                )
            });
        }
        if pipeline.alpha_to_coverage {
            kernel!(
                S,
                for (slot, entry) in fragments.slots.iter_mut().enumerate() {
                    entry.samples &= samples_of_alpha(self.first_alpha::<S>(slot).clamp(0.0, 1.0).to_color());
                }
            );
        }
        if pipeline.alpha_to_one {
            self.for_each_alpha(|plane| plane[..count].fill(ONES));
        }
        if let Some(test) = &pipeline.alpha_test {
            kernel!(
                S,
                for (slot, entry) in fragments.slots.iter_mut().enumerate() {
                    entry.samples &= u64::from(test.of_float(self.first_alpha::<S>(slot))) * fragments.every_sample;
                }
            );
        }
    }
}

const ONES: Lanes<u32> = Lanes([1f32.to_bits(); 16]);

impl FragmentStage for ShaderFragments<'_> {
    fn interpolates(&self) -> bool {
        !self.ready.shader.executable.inputs().is_empty()
    }

    fn interpolate<S: Simd>(&mut self, batch: &Batch<'_>) {
        let image = self.pipeline.color_image();
        for read in &self.ready.shader.inputs.rows {
            match image {
                Some(placed) if read.name == RowName::Color => kernel!(S, self.read_image::<S>(batch, placed, read)),
                _ => self.read_row::<S>(batch, read),
            }
        }
        kernel!(S, self.read_window::<S>(batch));
    }

    fn shade<S: Simd>(&mut self, mut fragments: Fragments<'_>) -> Shaded<'_> {
        let ReadyShader { shader, resources, constants, .. } = self.ready;
        let call =
            Call { executable: &shader.executable, constants, resources, sampling: fragments.sampling, sink: None };
        self.workspace.run::<S>(call, fragments.lanes);
        if shader.discards() {
            for (entry, &lanes) in fragments.slots.iter_mut().zip(&*fragments.lanes) {
                entry.samples &= u64::from(lanes) * fragments.every_sample;
            }
        }
        for &plane in &shader.missing_alphas {
            self.workspace.outputs[usize::from(plane)][..fragments.slots.len()].fill(ONES);
        }
        self.settle_alpha::<S>(&mut fragments);
        let planes = &self.workspace.outputs[..];
        Shaded {
            colors: Colors::Wide { planes, slots: &shader.colors, second: shader.second_color },
            depths: shader.depth.filter(|_| self.pipeline.shader_sets_depth).map(|plane| &planes[usize::from(plane)]),
        }
    }
}
