//! State digested for drawing: which values a vertex carries, and which stages a fragment runs.

use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};

use ferrogl_simd::math::clamp;

use super::fixed::fragment::Texturing;
use super::fragment::AlphaTest;
use super::layout::{Reads, VertexLayout};
use super::shader::ReadyShader;
use super::{DrawState, FragmentState};
use crate::memory::{Image, SurfaceFormat, TargetInfo, TexelFormat};
use crate::state::{
    Blend, Bounds, Class, Compare, Comparison, DepthRounding, MAX_POINT_SIZE, Multisample, PolygonOffset, SAMPLES,
    Stencil, StencilOp,
};

/// An image whose pixels replace the fragments' colours or depths.
pub struct PlacedImage {
    pub image: Arc<Image>,
    pub corner: [f32; 2],
    pub zoom: [f32; 2],
}

/// Polygon offset, in window depth.
#[derive(Clone, Copy)]
pub struct DepthOffset {
    pub factor: f32,
    pub units: f32,
    /// The units scale with the polygon's greatest depth.
    pub floating: bool,
}

impl DepthOffset {
    fn new(offset: &PolygonOffset, format: Option<SurfaceFormat>) -> Self {
        let bits = match format {
            Some(SurfaceFormat::Depth { bits }) => bits,
            _ => Some(24),
        };
        // Depths are floats, whose planes near 1 are good to 23 bits.
        let resolution = 1.0 / (1u32 << bits.unwrap_or(23).min(23)) as f32;
        Self { factor: offset.factor, units: offset.units * resolution, floating: bits.is_none() }
    }
}

/// The fragment stage.
pub enum Shading {
    Fixed(Texturing),
    Shader(ReadyShader),
}

pub struct Pipeline {
    pub fragment: Arc<FragmentState>,
    pub layout: VertexLayout,
    pub sprite_from_bottom: bool,
    /// Coverage and depth are evaluated at each sample, not at the pixel's centre.
    pub by_samples: bool,
    /// The pixels that any primitive may touch.
    pub scissor: Bounds,
    /// Those that polygons may touch.
    pub viewport: Bounds,
    pub offset: DepthOffset,
    pub offsets_fill: bool,
    pub depth_limits: [f32; 2],
    pub depth_rounding: DepthRounding,
    /// Masks for the 8×8 blocks of the pattern.
    pub stipple: Option<Box<[[u16; 8]; 8]>>,
    /// 16 bits for each sample.
    pub sample_mask: u64,
    smooth: [bool; 3],
    pub line_width: f32,
    pub image: Option<PlacedImage>,
    pub shading: Shading,
    pub alpha_test: Option<AlphaTest>,
    pub alpha_to_one: bool,
    pub alpha_to_coverage: bool,
    pub depth_test: Option<Comparison>,
    pub writes_depth: bool,
    pub tests_stencil: bool,
    pub writes_stencil: bool,
    /// A bit for each draw buffer that is written, and for each that holds integers.
    pub written_slots: u8,
    pub integer_slots: u8,
    pub writes_color: bool,
    /// The depth that is tested is the shader's.
    pub shader_sets_depth: bool,
    shader_discards: bool,
    /// What is written replaces all that was in every colour buffer.
    replaces_colors: bool,
    /// A shader's fragments hide what is under them unless they are discarded or translucent, and few have been.
    is_likely_opaque: AtomicBool,
}

impl Pipeline {
    pub fn new(state: &DrawState, target: &TargetInfo, has_sizes: bool) -> Self {
        let (raster, fragment) = (&*state.raster, &*state.fragment);
        let by_samples = target.multisampled && raster.multisample;
        let shader = state.fragment_shader.as_ref().filter(|_| !fragment.indexed);
        let slots = |holds: &dyn Fn(usize, SurfaceFormat) -> bool| {
            let present = target.colors.iter().enumerate().filter_map(|(slot, format)| Some((slot, (*format)?)));
            present.fold(0u8, |bits, (slot, format)| bits | u8::from(holds(slot, format)) << slot)
        };
        let integer_slots = slots(&|_, format| format.packing().number.is_integer());
        let colored_slots = shader.map_or(!integer_slots, |bound| bound.shader.colored_slots());
        let written_slots = colored_slots & slots(&|slot, _| fragment.write_masks[slot] != [0; 4]);
        let writes_all = fragment.logic_op.is_none()
            && slots(&|slot, _| written_slots >> slot & 1 == 0 || fragment.write_masks[slot] != [0xff; 4]) == 0;

        let has_alpha = !fragment.indexed && integer_slots & 1 == 0;
        let alpha_test = fragment.alpha_test.filter(|(compare, _)| has_alpha && *compare != Compare::Always);
        let multisample = if by_samples { fragment.multisample } else { Multisample::default() };
        let alpha_to_coverage = has_alpha && multisample.alpha_to_coverage;
        let smooth_points = raster.point.smooth && raster.point.sprite.is_none();
        let smooth = [raster.polygon.smooth, raster.line.smooth, smooth_points].map(|smooth| smooth && !by_samples);

        let depth = fragment.depth.filter(|_| target.depth.is_some());
        let shader_sets_depth = depth.is_some() && shader.is_some_and(|bound| bound.shader.sets_depth(by_samples));
        let needs_color = written_slots != 0 || alpha_test.is_some() || alpha_to_coverage;
        let shading = match shader.filter(|bound| needs_color || shader_sets_depth || bound.shader.discards()) {
            Some(bound) => Shading::Shader(ReadyShader::new(bound)),
            None => Shading::Fixed(Texturing::new(fragment, needs_color)),
        };
        let (reads, shader_discards) = match &shading {
            Shading::Fixed(texturing) => (texturing.reads, false),
            Shading::Shader(ready) => (ready.reads(), ready.may_discard()),
        };
        let layout = VertexLayout::new(state, &Reads { coverage: smooth.contains(&true), ..reads }, has_sizes);

        let writes_stencil = target.stencil && fragment.stencil.iter().flatten().any(changes_stencil);
        // Floats would keep a trace of an infinity that they had held.
        let solid_replaces =
            |blend: Blend| target.wide_slots | fragment.srgb_slots == 0 && blend.replaces_at_alpha_one();
        let finds_depths = |ready: &ReadyShader| {
            !shader_sets_depth || ready.depth_part().is_some() && alpha_test.is_none() && !alpha_to_coverage
        };
        let is_likely_opaque = matches!(&shading, Shading::Shader(ready) if finds_depths(ready))
            && writes_all
            && fragment.blend.is_none_or(solid_replaces)
            && depth.is_some_and(|depth| depth.write && depth.compare != Compare::NotEqual)
            && !(writes_stencil || fragment.passed.is_some());

        let scissor = target.bounds.scissored(raster.scissor);
        let [near, far] = raster.depth_range.map(|depth| clamp(depth, 0.0, 1.0));
        Self {
            fragment: Arc::clone(&state.fragment),
            layout,
            sprite_from_bottom: raster.point.sprite_from_bottom,
            by_samples,
            scissor,
            viewport: scissor.intersect(raster.viewport.into()),
            offset: DepthOffset::new(&raster.polygon.offset, target.depth),
            offsets_fill: raster.polygon.offset.fill,
            depth_limits: if raster.depth_clamp { [near.min(far), near.max(far)] } else { [0.0, 1.0] },
            depth_rounding: DepthRounding::new(match target.depth {
                Some(SurfaceFormat::Depth { bits }) => bits,
                _ => None,
            }),
            stipple: raster.polygon.stipple.as_ref().map(stipple_blocks),
            sample_mask: sample_mask(&multisample),
            smooth,
            line_width: clamp(raster.line.width, 0.0, MAX_POINT_SIZE),
            image: None,
            shading,
            alpha_test: alpha_test.map(|(compare, reference)| {
                AlphaTest::new(compare, reference, target.colors[0], fragment.clamps_colors)
            }),
            alpha_to_one: has_alpha && multisample.alpha_to_one,
            alpha_to_coverage,
            depth_test: depth.map(|depth| depth.compare.into()),
            writes_depth: depth.is_some_and(|depth| depth.write),
            tests_stencil: target.stencil && fragment.stencil.is_some(),
            writes_stencil,
            written_slots,
            integer_slots,
            writes_color: written_slots != 0,
            shader_sets_depth,
            shader_discards,
            replaces_colors: writes_all && fragment.blend.is_none(),
            is_likely_opaque: AtomicBool::new(is_likely_opaque),
        }
    }

    /// Whether it also serves `state`, having been made for `last`. Draws that share it are shaded together.
    pub fn serves(&self, last: &DrawState, state: &DrawState, has_sizes: bool) -> bool {
        let shades_alike = || match (&self.shading, &state.fragment_shader) {
            (Shading::Shader(ready), Some(bound)) => ready.serves(bound),
            _ => false,
        };
        Arc::ptr_eq(&last.fragment, &state.fragment)
            && Arc::ptr_eq(&last.raster, &state.raster)
            && last.is_two_sided() == state.is_two_sided()
            && has_sizes == (self.layout.point_size != 0)
            && (last.fragment_shader == state.fragment_shader || shades_alike())
    }

    /// About how many times as long as with fixed function a pixel takes.
    pub fn weight(&self) -> usize {
        match &self.shading {
            Shading::Fixed(_) => 1,
            Shading::Shader(ready) => ready.weight(),
        }
    }

    pub fn is_smooth(&self, class: Class) -> bool {
        self.smooth.get(class as usize) == Some(&true)
    }

    /// Whether shading may throw fragments away.
    pub fn discards(&self, class: Class) -> bool {
        self.alpha_test.is_some() || self.alpha_to_coverage || self.is_smooth(class) || self.shader_discards
    }

    /// Whether the stencil and depth tests must wait for shading, because they need its depth or leave a trace.
    pub fn tests_late(&self, class: Class) -> bool {
        let leaves_trace = self.writes_depth || self.writes_stencil || self.fragment.passed.is_some();
        self.shader_sets_depth || self.discards(class) && leaves_trace
    }

    /// Whether nothing but coverage and the depth test decides which samples are written.
    pub fn tests_only_depth(&self, class: Class) -> bool {
        !(self.discards(class)
            || self.shader_sets_depth
            || self.tests_stencil
            || self.stipple.is_some()
            || self.fragment.passed.is_some())
    }

    /// Whether polygons meet nothing but the depth test, in a target with no colours.
    pub fn needs_only_depths(&self) -> bool {
        self.tests_only_depth(Class::Polygon) && self.image.is_none()
    }

    /// Lets go of the textures that a pipeline which `needs_only_depths` never reads.
    pub fn release_resources(&mut self) {
        if self.fragment.units.iter().any(Option::is_some) {
            Arc::make_mut(&mut self.fragment).units = Default::default();
        }
        self.shading = Shading::Fixed(Texturing::new(&self.fragment, false));
    }

    /// Whether a fragment that passes the tests hides all colour under it.
    pub fn is_opaque(&self, class: Class) -> bool {
        self.replaces_colors && !self.discards(class) && !self.shader_sets_depth
    }

    /// Whether it pays to take its fragments for opaque, and to shade again where they are not. Only speed depends on it.
    pub fn is_likely_opaque(&self, class: Class) -> bool {
        self.is_likely_opaque.load(Ordering::Relaxed)
            && self.image.is_none()
            && !self.is_smooth(class)
            && !self.is_opaque(class)
    }

    pub fn note_translucency(&self) {
        self.is_likely_opaque.store(false, Ordering::Relaxed);
    }

    pub fn depth_image(&self) -> Option<&PlacedImage> {
        self.image.as_ref().filter(|placed| placed.image.format() == TexelFormat::Depth)
    }

    pub fn color_image(&self) -> Option<&PlacedImage> {
        self.image.as_ref().filter(|placed| placed.image.format() != TexelFormat::Depth)
    }
}

fn changes_stencil(face: &Stencil) -> bool {
    face.write_mask != 0 && [face.fail, face.depth_fail, face.pass] != [StencilOp::Keep; 3]
}

fn stipple_blocks(pattern: &[u32; 32]) -> Box<[[u16; 8]; 8]> {
    let block =
        |x: usize, y: usize| (0..4).map(|row| ((pattern[4 * y + row] >> (4 * x) & 15) as u16) << (4 * row)).sum();
    Box::new(std::array::from_fn(|y| std::array::from_fn(|x| block(x, y))))
}

fn sample_mask(multisample: &Multisample) -> u64 {
    let is_covered =
        |sample: usize, (share, invert): (f32, bool)| (share * SAMPLES as f32 >= sample as f32 + 0.5) != invert;
    let is_kept = |&sample: &usize| {
        multisample.coverage.is_none_or(|coverage| is_covered(sample, coverage))
            && multisample.mask.is_none_or(|mask| mask >> sample & 1 != 0)
    };
    (0..SAMPLES).filter(is_kept).map(|sample| 0xffff << (16 * sample)).sum()
}
