//! The fixed fragment stage, in 16 bits a channel.

use std::sync::{Arc, OnceLock};

use ferrogl_shader::Interpolation;
use ferrogl_simd::math::round;
use ferrogl_simd::{Simd, U16, each, kernel};

use super::combine::{Combiners, PRIMARY, texture_register};
use super::registers::Registers;
use super::{color, interpolate};
use crate::sampler::BoundTexture;
use crate::stage::FragmentState;
use crate::stage::fragment::{Colors, FragmentStage, Fragments, Shaded};
use crate::stage::gradients::Gradients;
use crate::stage::layout::Reads;
use crate::stage::locate::Batch;
use crate::stage::pipeline::Pipeline;
use crate::state::{BATCH, UNITS};

/// The texture of a unit that a combiner reads.
pub struct UnitTexture {
    pub unit: usize,
    pub texture: BoundTexture,
}

/// The texture units, digested.
pub struct Texturing {
    pub reads: Reads<'static>,
    pub textures: Vec<UnitTexture>,
    combiners: Combiners,
    /// Shorter ones for a primary colour that is opaque white.
    combiners_for_white: OnceLock<Combiners>,
}

impl Texturing {
    pub fn new(state: &FragmentState, needs_color: bool) -> Self {
        let needs_rgba = needs_color && !state.indexed;
        let combiners = Combiners::new(if needs_rgba { &state.units } else { &[] }, false);
        let bind = |unit: usize| {
            let state = state.units[unit].as_ref()?;
            Some(UnitTexture { unit, texture: BoundTexture::new(Arc::clone(&state.texture), state.lod_bias)? })
        };
        let textures: Vec<_> = (0..UNITS).filter(|&unit| combiners.reads_texture(unit)).filter_map(bind).collect();
        let reads = Reads {
            color: needs_color.then_some(Interpolation::Default),
            secondary: (needs_rgba && state.color_sum).then_some(Interpolation::Default),
            fog: needs_color && state.fog.is_some(),
            tex_coords: std::array::from_fn(|unit| textures.iter().any(|texture| texture.unit == unit)),
            ..Reads::default()
        };
        Self { reads, textures, combiners, combiners_for_white: OnceLock::new() }
    }
}

/// Shades the fragments of some primitives that share a pipeline.
pub struct FixedFragments<'a> {
    pub(super) pipeline: &'a Pipeline,
    pub(super) texturing: &'a Texturing,
    pub(super) combiners: &'a Combiners,
    pub(super) registers: &'a mut Registers,
    /// The primary colour is the same everywhere, and in its registers already.
    pub(super) has_one_color: bool,
}

impl<'a> FixedFragments<'a> {
    /// No batch will have more than these `vectors`.
    pub fn new<S: Simd>(
        pipeline: &'a Pipeline,
        texturing: &'a Texturing,
        gradients: &Gradients,
        registers: &'a mut Registers,
        vectors: usize,
    ) -> Self {
        let common_color = match gradients.summary(pipeline.layout.color).common {
            _ if pipeline.layout.color == 0 => Some([0; 4]),
            [Some(r), Some(g), Some(b), Some(a)] if !pipeline.fragment.indexed => {
                Some(each!(4, |c| round([r, g, b, a][c]).clamp(0, 65535) as u16))
            }
            _ => None,
        };
        let primary = common_color.filter(|_| pipeline.color_image().is_none());
        let combiners = if primary == Some([u16::MAX; 4]) && !texturing.combiners.steps.is_empty() {
            texturing.combiners_for_white.get_or_init(|| Combiners::new(&pipeline.fragment.units, true))
        } else {
            &texturing.combiners
        };
        kernel!(S, {
            let primary = primary.into_iter().flatten().zip(PRIMARY..).map(|(value, register)| (register, value));
            for (register, value) in primary.chain(combiners.constants.iter().copied()) {
                for slot in 0..vectors.min(BATCH) {
                    registers.write(register, slot, U16::<S>::splat(value));
                }
            }
        });
        Self { pipeline, texturing, combiners, registers, has_one_color: common_color.is_some() }
    }
}

impl FragmentStage for FixedFragments<'_> {
    fn interpolates(&self) -> bool {
        !self.has_one_color || self.pipeline.layout.interpolated.len() > 1
    }

    fn interpolate<S: Simd>(&mut self, batch: &Batch<'_>) {
        interpolate::run::<S>(self, batch);
    }

    fn shade<S: Simd>(&mut self, mut fragments: Fragments<'_>) -> Shaded<'_> {
        let Registers { channels, coordinates, .. } = &mut *self.registers;
        for (UnitTexture { unit, texture }, coordinates) in self.texturing.textures.iter().zip(coordinates) {
            let out = &mut channels.as_chunks_mut().0[usize::from(texture_register(*unit)) / 4];
            texture.sample_colors::<S>(coordinates, fragments.lanes, fragments.sampling, out);
        }
        let result = color::finish::<S>(self.pipeline, self.combiners, self.registers, &mut fragments);
        Shaded {
            colors: Colors::Short(result.map(|register| &self.registers.channels[usize::from(register)])),
            depths: None,
        }
    }
}
