//! State digested for drawing: which values a vertex carries, and which stages a fragment runs.

use std::sync::{Arc, OnceLock};

use super::fixed::combine::Combiners;
use crate::memory::{Image, SurfaceFormat, TargetInfo, TexelFormat};
use crate::sampler::BoundTexture;
use crate::stage::{DrawState, FragmentState};
use crate::state::{Bounds, Compare, Comparison, DepthRounding, PolygonOffset, SAMPLES, Stencil, StencilOp, UNITS};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Class {
    Polygon,
    Line,
    Point,
    /// A bitmap or an image.
    Pixels,
}

/// Where a vertex's values lie among its rows of four floats. Row 0 is the position, so 0 means "absent".
#[derive(Clone, Copy, Default)]
pub struct VertexLayout {
    pub rows: u32,
    pub color: u32,
    pub secondary: u32,
    /// From the front colours to the back ones; 0 if they are the same.
    pub to_back: u32,
    /// Two values, the greater of which is the fog coordinate; then the distance from the eye.
    pub distances: u32,
    /// Three distances in the window, for smooth primitives, each times w; then w.
    pub coverage: u32,
    pub tex_coords: [u32; UNITS],
}

impl VertexLayout {
    pub const MAX_ROWS: usize = 7 + UNITS;

    fn add_row(&mut self, wanted: bool) -> u32 {
        self.rows += u32::from(wanted);
        if wanted { self.rows - 1 } else { 0 }
    }

    fn new(state: &DrawState, [color, secondary, distances, coverage]: [bool; 4], units: [bool; UNITS]) -> Self {
        let mut layout = Self { rows: 1, ..Self::default() };
        layout.color = layout.add_row(color);
        layout.secondary = layout.add_row(secondary);
        if state.vertex.lighting.as_ref().is_some_and(|lighting| lighting.two_sided) {
            layout.to_back = layout.rows - 1;
            layout.rows += layout.to_back;
        }
        layout.distances = layout.add_row(distances);
        layout.coverage = layout.add_row(coverage);
        layout.tex_coords = units.map(|used| layout.add_row(used));
        layout
    }

    /// With every value that feedback reports.
    pub fn complete(state: &DrawState) -> Self {
        Self::new(state, [true, true, true, false], [true; UNITS])
    }

    pub fn side(&self, back: bool) -> u32 {
        if back { self.to_back } else { 0 }
    }
}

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

/// The texture of a fixed-function unit that a combiner reads.
pub struct UnitTexture {
    pub unit: usize,
    pub texture: BoundTexture,
}

pub struct Program {
    pub fragment: Arc<FragmentState>,
    pub layout: VertexLayout,
    pub flat: bool,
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
    pub samplers: Vec<UnitTexture>,
    combiners: Combiners,
    /// Shorter ones for a primary colour that is opaque white.
    combiners_for_white: OnceLock<Combiners>,
    pub alpha_test: Option<Comparison>,
    pub alpha_to_coverage: bool,
    pub depth_test: Option<Comparison>,
    pub writes_depth: bool,
    pub tests_stencil: bool,
    pub writes_stencil: bool,
    pub writes_color: bool,
}

impl Program {
    pub fn new(state: &DrawState, target: &TargetInfo) -> Self {
        let (raster, fragment) = (&*state.raster, &*state.fragment);
        let by_samples = target.multisampled && raster.multisample;
        let rgba = !fragment.indexed;
        let alpha_test = fragment.alpha_test.filter(|(compare, _)| rgba && *compare != Compare::Always);
        let alpha_to_coverage = rgba && by_samples && fragment.multisample.alpha_to_coverage;
        let writes_color =
            target.colors.iter().zip(fragment.write_masks).any(|(color, mask)| color.is_some() && mask != [0; 4]);
        let smooth_points = raster.point.smooth && raster.point.sprite.is_none();
        let smooth = [raster.polygon.smooth, raster.line.smooth, smooth_points].map(|smooth| smooth && !by_samples);
        let shaded = writes_color || alpha_test.is_some() || alpha_to_coverage;

        let combiners = Combiners::new(if shaded && rgba { &fragment.units } else { &[] }, false);
        let samplers: Vec<_> = (0..UNITS)
            .filter(|&unit| combiners.reads_texture(unit))
            .filter_map(|unit| {
                let state = fragment.units[unit].as_ref()?;
                Some(UnitTexture { unit, texture: BoundTexture::new(Arc::clone(&state.texture), state.lod_bias)? })
            })
            .collect();
        let units = std::array::from_fn(|unit| samplers.iter().any(|sampler| sampler.unit == unit));
        let distances = shaded && fragment.fog.is_some() || raster.point.attenuation != [1.0, 0.0, 0.0];
        let rows = [shaded, shaded && rgba && fragment.color_sum, distances, smooth.contains(&true)];

        let scissor = target.bounds.scissored(raster.scissor);
        let depth = fragment.depth.filter(|_| target.depth.is_some());
        let [near, far] = raster.depth_range.map(|depth| ferrogl_simd::math::clamp(depth, 0.0, 1.0));
        Self {
            fragment: Arc::clone(&state.fragment),
            layout: VertexLayout::new(state, rows, units),
            flat: raster.flat,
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
            sample_mask: fragment.multisample.coverage.filter(|_| by_samples).map_or(u64::MAX, sample_mask),
            smooth,
            line_width: ferrogl_simd::math::clamp(raster.line.width, 0.0, crate::state::MAX_POINT_SIZE),
            image: None,
            samplers,
            combiners,
            combiners_for_white: OnceLock::new(),
            alpha_test: alpha_test.map(|(compare, _)| compare.into()),
            alpha_to_coverage,
            depth_test: depth.map(|depth| depth.compare.into()),
            writes_depth: depth.is_some_and(|depth| depth.write),
            tests_stencil: target.stencil && fragment.stencil.is_some(),
            writes_stencil: target.stencil && fragment.stencil.iter().flatten().any(changes_stencil),
            writes_color,
        }
    }

    pub fn combiners(&self, primary_is_white: bool) -> &Combiners {
        if primary_is_white && !self.combiners.steps.is_empty() {
            self.combiners_for_white.get_or_init(|| Combiners::new(&self.fragment.units, true))
        } else {
            &self.combiners
        }
    }

    pub fn is_smooth(&self, class: Class) -> bool {
        self.smooth.get(class as usize) == Some(&true)
    }

    /// Whether shading may throw fragments away.
    pub fn discards(&self, class: Class) -> bool {
        self.alpha_test.is_some() || self.alpha_to_coverage || self.is_smooth(class)
    }

    /// Whether the stencil and depth tests must wait for shading, because they leave a trace.
    pub fn tests_late(&self, class: Class) -> bool {
        self.discards(class) && (self.writes_depth || self.writes_stencil || self.fragment.passed.is_some())
    }

    /// Whether nothing but coverage and the depth test decides which samples are written.
    pub fn tests_only_depth(&self, class: Class) -> bool {
        !(self.discards(class) || self.tests_stencil || self.stipple.is_some() || self.fragment.passed.is_some())
    }

    /// Whether polygons meet nothing but the depth test, in a target with no colours.
    pub fn needs_only_depths(&self) -> bool {
        self.tests_only_depth(Class::Polygon) && self.image.is_none()
    }

    /// Lets go of the textures that a program which `needs_only_depths` never reads.
    pub fn release_resources(&mut self) {
        if self.fragment.units.iter().any(Option::is_some) {
            Arc::make_mut(&mut self.fragment).units = Default::default();
        }
    }

    /// Whether a fragment that passes the tests hides all colour under it.
    pub fn is_opaque(&self, class: Class) -> bool {
        let fragment = &self.fragment;
        !self.discards(class)
            && fragment.blend.is_none()
            && fragment.logic_op.is_none()
            && fragment.write_masks == [[0xff; 4]; crate::state::DRAW_BUFFERS]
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

fn sample_mask((share, invert): (f32, bool)) -> u64 {
    let kept = (0..SAMPLES).filter(|&sample| (share * SAMPLES as f32 >= sample as f32 + 0.5) != invert);
    kept.map(|sample| 0xffff << (16 * sample)).sum()
}
