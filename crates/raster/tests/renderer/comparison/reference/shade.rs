//! Sections 3.8.13, 3.9 and 3.10: a fragment's colour.

use std::array::from_fn;

use ferrogl_raster::{Combine, CombineFunction, DrawState, FogCurve, FogSource, Source};

use super::super::algebra::length;
use super::super::scene::UNITS;
use super::interval::{Color, Interval, exactly};
use super::primitive::{Attributes, Place, Primitive, around};
use super::texture;
use super::vertex::Vertex;

/// Colours keep 12 significant bits from one stage to the next.
pub const STAGE_ERROR: f64 = 1.0 / 4096.0;

pub fn after_stage(value: Interval) -> Interval {
    value.give_or_take(STAGE_ERROR).saturate()
}

/// Under flat shading, `provoking` has the colours.
pub fn shade(primitive: &dyn Primitive, provoking: &Vertex, center: Place, state: &DrawState) -> Color {
    if provoking.is_doubtful || primitive.vertices().iter().any(|vertex| vertex.is_doubtful) {
        return [Interval::UNIT; 4];
    }
    let (fragment, side) = (&*state.fragment, usize::from(primitive.is_back()));
    let attributes = Attributes::at(primitive, around(center, primitive.slack()));
    let lighting_error = if state.vertex.lighting.is_some() { 5e-4 } else { 0.0 };
    let [primary, secondary]: [Color; 2] = from_fn(|which| {
        from_fn(|c| {
            let of = |vertex: &Vertex| if state.raster.flat { provoking } else { vertex }.colors[side][which][c];
            after_stage(attributes.get(of, |_| lighting_error))
        })
    });

    let textures: [_; UNITS] = from_fn(|unit| {
        let error = |vertex: &Vertex| 3e-6 * (1.0 + length(vertex.tex_coords[unit]));
        let coords = from_fn(|c| attributes.get(|vertex| vertex.tex_coords[unit][c], error));
        let nearby = |[x, y]: Place| {
            let attributes = Attributes::at(primitive, around([center[0] + x, center[1] + y], 0.0));
            from_fn(|c| attributes.get(|vertex| vertex.tex_coords[unit][c], |_| 0.0))
        };
        let state = fragment.units[unit].as_ref()?;
        Some(texture::sample(state, coords, nearby, primitive.lod_error()).map(after_stage))
    });
    let mut color = primary;
    for combiner in fragment.units.iter().flatten().filter_map(|unit| unit.combiner) {
        let source = |source| match source {
            Source::Texture(unit) => textures[usize::from(unit)].unwrap(),
            Source::Constant => combiner.constant.map(|c| after_stage(c.into())),
            Source::Primary => primary,
            Source::Previous => color,
            Source::Zero => [exactly(0.0); 4],
        };
        let [r, g, b, a] = combine(&combiner.rgb, source);
        let is_all_dot = combiner.rgb.function == CombineFunction::Dot3Rgba;
        color = [r, g, b, if is_all_dot { a } else { combine(&combiner.alpha, source)[3] }];
    }

    if fragment.color_sum {
        (0..3).for_each(|c| color[c] = (color[c] + secondary[c]).saturate());
    }
    if let Some(fog) = fragment.fog {
        let distance = attributes.get(|vertex| vertex.fog_coord, |vertex| 2e-6 * (1.0 + length(vertex.eye)));
        let distance = if state.vertex.fog_source == FogSource::AbsoluteEyePlane { distance.abs() } else { distance };
        let clear = match fog.curve {
            FogCurve::Linear { start, end } => (Interval::from(end) - distance) / (end - start),
            FogCurve::Exp { density } => (distance * density).map(|v| libm::exp(-v)),
            FogCurve::Exp2 { density } => (distance * density).abs().map(|v| libm::exp(-v * v)),
        };
        (0..3).for_each(|c| color[c] = after_stage(Interval::from(fog.color[c]).mix(color[c], after_stage(clear))));
    }
    color
}

fn combine(how: &Combine, source: impl Fn(Source) -> Color) -> Color {
    use CombineFunction::*;
    let [a, b, c, d] = how.arguments.map(|argument| {
        let color = source(argument.source);
        let color = if argument.alpha { [color[3]; 4] } else { color };
        if argument.invert { color.map(Interval::complement) } else { color }
    });
    from_fn(|i| {
        let value = match how.function {
            Replace => a[i],
            Modulate => a[i] * b[i],
            Add => a[i] + b[i],
            AddSigned => a[i] + b[i] - 0.5,
            Subtract => a[i] - b[i],
            Interpolate => b[i].mix(a[i], c[i]),
            Dot3Rgb | Dot3Rgba => (0..3).fold(exactly(0.0), |sum, i| sum + (a[i] - 0.5) * (b[i] - 0.5) * 4.0),
            ModulateAdd => a[i] * c[i] + b[i],
            ModulateSignedAdd => a[i] * c[i] + b[i] - 0.5,
            ModulateSubtract => a[i] * c[i] - b[i],
            AddProducts => a[i] * b[i] + c[i] * d[i],
            AddProductsSigned => a[i] * b[i] + c[i] * d[i] - 0.5,
        };
        (value.give_or_take(STAGE_ERROR) * f64::from(1 << how.scale_log2)).saturate()
    })
}
