//! Writes the fixed fragment stage as a shader, for colours that 16 bits a channel cannot hold.

use std::sync::Arc;

use ferrogl_shader::{
    Builder, Error, Input, Interpolation, Lod, Output, TextureAccess, TextureOp, TextureShape, Type, Value, Varying,
};

use super::{Bound, FragmentShader, Resources, UniformBlock};
use crate::memory::{TargetInfo, TexelFormat};
use crate::sampler::{BoundTexture, TextureUnit};
use crate::stage::FragmentState;
use crate::state::{Argument, Combine, CombineFunction, Fog, FogCurve, Settings, Source, TextureKind, UNITS, Vec4};

/// Shaders that are kept for states that may come again.
const KEPT: usize = 32;
/// The rows of four uniforms that follow those of the units' constants.
const FOG_COLOR: usize = UNITS;
const FOG_FACTORS: usize = UNITS + 1;

/// All of the state that decides the code. The rest travels as uniforms.
#[derive(Clone, PartialEq)]
struct Recipe {
    units: [Option<UnitRecipe>; UNITS],
    color_sum: bool,
    fog: Option<FogKind>,
    clamps: bool,
}

#[derive(Clone, Copy, PartialEq)]
struct UnitRecipe {
    kind: TextureKind,
    compares: bool,
    /// For red, green and blue, then for alpha.
    combines: Option<[Combine; 2]>,
}

#[derive(Clone, Copy, PartialEq)]
enum FogKind {
    Linear,
    Exp,
    Exp2,
}

#[derive(Default)]
pub struct FloatStages {
    /// The one used last comes last.
    shaders: Vec<(Recipe, Arc<FragmentShader>)>,
}

impl FloatStages {
    /// Whether the state's colours need more than 16 bits a channel from 0 to 1.
    #[inline]
    pub fn are_needed(state: &FragmentState, target: &TargetInfo) -> bool {
        let is_wide = (target.wide_slots | state.srgb_slots) != 0;
        let has_wide_texture = || state.units.iter().flatten().any(|unit| !unit.texture.suits_fixed_function());
        (is_wide || has_wide_texture()) && !state.indexed
    }

    pub fn bind(&mut self, state: &FragmentState, settings: Settings) -> Result<Bound<FragmentShader>, Error> {
        let unit_recipe = |TextureUnit { texture, combiner, .. }: &TextureUnit| UnitRecipe {
            kind: texture.kind(),
            compares: texture.sampler().compare.is_some()
                && texture.images().first().is_some_and(|image| image.format() == TexelFormat::Depth),
            combines: combiner.map(|combiner| [combiner.rgb, combiner.alpha]),
        };
        let mut uniforms: [Vec4; FOG_FACTORS + 1] = Default::default();
        let fog = state.fog.map(|Fog { curve, color }| {
            let (kind, factors) = match curve {
                FogCurve::Linear { start, end } => {
                    (FogKind::Linear, [end, if start == end { 1.0 } else { 1.0 / (end - start) }])
                }
                FogCurve::Exp { density } => (FogKind::Exp, [density, 0.0]),
                FogCurve::Exp2 { density } => (FogKind::Exp2, [density, 0.0]),
            };
            (uniforms[FOG_COLOR], uniforms[FOG_FACTORS]) = (color, [factors[0], factors[1], 0.0, 0.0]);
            kind
        });
        for (uniform, unit) in uniforms.iter_mut().zip(&state.units) {
            *uniform = unit.as_ref().and_then(|unit| unit.combiner).map_or([0.0; 4], |combiner| combiner.constant);
        }
        let units = state.units.each_ref().map(|unit| unit.as_ref().map(unit_recipe));
        let recipe = Recipe { units, color_sum: state.color_sum, fog, clamps: state.clamps_colors };

        let shader = match self.shaders.iter().rposition(|(known, _)| *known == recipe) {
            Some(place) => self.shaders.remove(place).1,
            None => FragmentShader::new(&Writer { code: Builder::new(), recipe: &recipe }.write().finish()?, settings)?,
        };
        self.shaders.drain(..self.shaders.len().saturating_sub(KEPT - 1));
        self.shaders.push((recipe, Arc::clone(&shader)));

        let bind = |unit: &TextureUnit| BoundTexture::new(Arc::clone(&unit.texture), unit.lod_bias);
        let resources = Resources {
            blocks: vec![UniformBlock {
                bytes: Arc::new(bytemuck::bytes_of(&uniforms).to_vec()),
                range: 0..size_of_val(&uniforms),
            }],
            textures: state.units.iter().map(|unit| unit.as_ref().and_then(bind)).collect(),
        };
        Ok(Bound { shader, resources: Arc::new(resources) })
    }
}

type Color = [Value; 4];

/// What the arguments of one combiner can name.
struct Sources<'a> {
    textures: &'a [Color; UNITS],
    primary: Color,
    previous: Color,
    constant: Color,
}

struct Writer<'a> {
    code: Builder,
    recipe: &'a Recipe,
}

impl Writer<'_> {
    fn write(mut self) -> Builder {
        let primary = self.color(false);
        let textures = std::array::from_fn(|unit| self.sample(unit));
        let mut color = primary;
        for (unit, recipe) in self.recipe.units.iter().enumerate() {
            let Some([rgb, alpha]) = recipe.and_then(|recipe| recipe.combines) else { continue };
            let sources = Sources { textures: &textures, primary, previous: color, constant: self.uniform_color(unit) };
            let takes_alpha = |c: usize| c == 3 && rgb.function != CombineFunction::Dot3Rgba;
            color = std::array::from_fn(|c| self.combine(if takes_alpha(c) { &alpha } else { &rgb }, &sources, c));
        }
        if self.recipe.color_sum {
            let secondary = self.color(true);
            for c in 0..3 {
                let sum = self.code.add(color[c], secondary[c]);
                color[c] = self.limited(sum);
            }
        }
        if let Some(kind) = self.recipe.fog {
            let (clearness, fog_color) = (self.clearness(kind), self.uniform_color(FOG_COLOR));
            (0..3).for_each(|c| color[c] = self.code.mix(fog_color[c], color[c], clearness));
        }
        for (component, value) in (0..).zip(color) {
            let output = self.code.output(Output::AllColors(component), Type::Float);
            self.code.store(output, value);
        }
        self.code
    }

    fn limited(&mut self, value: Value) -> Value {
        if self.recipe.clamps { self.code.saturate(value) } else { value }
    }

    fn varying(&mut self, varying: Varying) -> Value {
        self.code.input(Input::Varying { varying, interpolation: Interpolation::Default, centroid: false }, Type::Float)
    }

    fn color(&mut self, secondary: bool) -> Color {
        [0, 1, 2, 3].map(|component| {
            let value = self.varying(Varying::Color { back: false, secondary, component });
            self.limited(value)
        })
    }

    fn uniform(&mut self, row: usize, component: usize) -> Value {
        self.code.uniform(0, (4 * row + component) as u32, Type::Float)
    }

    fn uniform_color(&mut self, row: usize) -> Color {
        std::array::from_fn(|c| {
            let value = self.uniform(row, c);
            self.limited(value)
        })
    }

    fn sample(&mut self, unit: usize) -> Color {
        let Some(UnitRecipe { kind, compares, .. }) = self.recipe.units[unit] else { return [Value::float(0.0); 4] };
        let (shape, dimensions) = match kind {
            TextureKind::Line => (TextureShape::Line, 1),
            TextureKind::Rectangle => (TextureShape::Rectangle, 2),
            TextureKind::Volume => (TextureShape::Volume, 3),
            TextureKind::Cube { .. } => (TextureShape::Cube, 3),
            _ => (TextureShape::Plane, 2),
        };
        let [s, t, r, q] = [0, 1, 2, 3].map(|component| self.varying(Varying::TexCoord { set: unit as u8, component }));
        let at = if shape == TextureShape::Cube { [s, t, r] } else { [s, t, r].map(|value| self.code.div(value, q)) };
        let arguments: Vec<_> = at[..dimensions].iter().copied().chain(compares.then_some(at[2])).collect();
        let access = TextureAccess::Sample(Lod::Implicit);
        let op = TextureOp {
            sampler: unit as u8,
            shape,
            access,
            shadow: compares,
            scalar: false,
            offset: [0; 3],
            channels: 0b1111,
        };
        self.code.texture(op, &arguments, Type::Float)
    }

    fn argument(&mut self, argument: Argument, sources: &Sources<'_>, channel: usize) -> Value {
        let color = match argument.source {
            Source::Texture(unit) => sources.textures[usize::from(unit) % UNITS],
            Source::Constant => sources.constant,
            Source::Primary => sources.primary,
            Source::Previous => sources.previous,
            Source::Zero => [Value::float(0.0); 4],
        };
        let value = color[if argument.alpha { 3 } else { channel }];
        if argument.invert { self.code.sub(1.0, value) } else { value }
    }

    fn combine(&mut self, combine: &Combine, sources: &Sources<'_>, channel: usize) -> Value {
        use CombineFunction::*;
        let [a, b, c, d] = combine.arguments.map(|argument| self.argument(argument, sources, channel));
        let (ab, ac, cd) = (self.code.mul(a, b), self.code.mul(a, c), self.code.mul(c, d));
        let mut result = match combine.function {
            Replace => a,
            Modulate => ab,
            Add | AddSigned => self.code.add(a, b),
            Subtract => self.code.sub(a, b),
            Interpolate => self.code.mix(b, a, c),
            ModulateAdd | ModulateSignedAdd => self.code.add(ac, b),
            ModulateSubtract => self.code.sub(ac, b),
            AddProducts | AddProductsSigned => self.code.add(ab, cd),
            Dot3Rgb | Dot3Rgba => (0..3).fold(Value::float(0.0), |sum, channel| {
                let [a, b] = [0, 1].map(|number| {
                    let value = self.argument(combine.arguments[number], sources, channel);
                    let doubled = self.code.add(value, value);
                    self.code.sub(doubled, 1.0)
                });
                let product = self.code.mul(a, b);
                self.code.add(sum, product)
            }),
        };
        if matches!(combine.function, AddSigned | ModulateSignedAdd | AddProductsSigned) {
            result = self.code.sub(result, 0.5);
        }
        let scaled = self.code.mul(result, f32::from(1u8 << combine.scale_log2));
        self.limited(scaled)
    }

    /// The share of a fragment's own colour in the fogged one.
    fn clearness(&mut self, kind: FogKind) -> Value {
        let (distance, [first, second]) = (self.varying(Varying::Fog), [0, 1].map(|c| self.uniform(FOG_FACTORS, c)));
        let code = &mut self.code;
        let share = if kind == FogKind::Linear {
            let to_end = code.sub(first, distance);
            code.mul(to_end, second)
        } else {
            let thickness = code.mul(first, distance);
            let power = if kind == FogKind::Exp2 { code.mul(thickness, thickness) } else { thickness };
            let negated = code.neg(power);
            code.exp(negated)
        };
        code.saturate(share)
    }
}
