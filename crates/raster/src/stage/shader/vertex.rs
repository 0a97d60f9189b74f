//! A vertex shader, with the geometry shader that may follow it, and what the renderer needs to know of them.

use std::fmt;
use std::sync::Arc;

use ferrogl_shader::{Error, Executable, Function, Input, Output, Type, Varying};

use super::FragmentShader;
use crate::state::{Attribute, CLIP_PLANES, Mode, Settings, UNITS, Vec4};

/// All that comes before clipping.
#[derive(Clone, Copy)]
pub struct VertexStages<'a> {
    pub vertex: &'a Function,
    pub geometry: Option<GeometryStage<'a>>,
    /// What `Renderer::capture` reports of each vertex.
    pub captured: &'a [Output],
}

#[derive(Clone, Copy)]
pub struct GeometryStage<'a> {
    pub function: &'a Function,
    /// Points, line strips or triangle strips.
    pub output: Mode,
    pub max_vertices: u32,
}

/// The outputs that are computed together. Each pass is one executable, unless a geometry shader has made them all.
#[derive(Clone, Copy)]
pub(super) enum Pass {
    /// The position, then what the user clip planes need.
    Position,
    Varyings,
    Captured,
}

/// What the user clip planes are tested against.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Clipping {
    Position,
    ClipVertex,
    Distances,
}

/// A component of a row: a plane of the varyings' pass, or the value that stands for one that is never written.
#[derive(Clone, Copy)]
pub(super) enum Pick {
    Plane(u16),
    Constant(f32),
}

pub(super) struct RowPicks {
    /// Front and back, each primary and secondary.
    pub colors: [[[Pick; 4]; 2]; 2],
    pub fog: Pick,
    pub tex_coords: [[Pick; 4]; UNITS],
    pub user: Vec<[Pick; 4]>,
    pub point_size: Pick,
    pub primitive_id: Pick,
}

pub(super) struct GeometryShader {
    /// Makes the outputs of each pass in turn, then the layer.
    pub executable: Executable,
    /// Makes what that reads of its corners.
    pub corners: Executable,
    /// For each input that is a corner's, the output of `corners`.
    pub corner_planes: Vec<u16>,
    pub output: Mode,
    pub max_vertices: u32,
    pub writes_layer: bool,
}

pub(super) enum Executables {
    /// In the order of `Pass`.
    Passes(Vec<Executable>),
    GeometryShader(Box<GeometryShader>),
}

pub struct VertexShader {
    pub(super) executables: Executables,
    /// In the order of `Pass`.
    pub(super) outputs: [Vec<Output>; 3],
    pub(super) clipping: Clipping,
    pub(super) picks: RowPicks,
    /// For each captured output, whether it is a float.
    pub(super) captures_float: Vec<bool>,
    attributes: Vec<Attribute>,
    pub(crate) reads_vertex_id: bool,
}

impl fmt::Debug for VertexShader {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "VertexShader({:?} to {:?})", self.attributes, self.outputs)
    }
}

impl VertexShader {
    /// It serves `next`, and any fragment stage that reads none of the shaders' own varyings.
    pub fn new(
        stages: VertexStages<'_>,
        next: Option<&FragmentShader>,
        settings: Settings,
    ) -> Result<Arc<Self>, Error> {
        let last = stages.geometry.map_or(stages.vertex, |geometry| geometry.function);
        let writes_any = |is_kind: fn(&Output) -> bool| last.outputs().iter().any(|(output, _)| is_kind(output));
        let mut position: Vec<_> = (0..4).map(Output::Position).collect();
        let clipping = if writes_any(|output| matches!(output, Output::Varying(Varying::ClipDistance(_)))) {
            position.extend((0..CLIP_PLANES as u8).map(|plane| Output::Varying(Varying::ClipDistance(plane))));
            Clipping::Distances
        } else if writes_any(|output| matches!(output, Output::ClipVertex(_))) {
            position.extend((0..4).map(Output::ClipVertex));
            Clipping::ClipVertex
        } else {
            Clipping::Position
        };
        let (varyings, picks) = RowPicks::new(last, next.map_or(&[], |next| &next.inputs.user));
        let outputs = [position, varyings, stages.captured.to_vec()];

        let make =
            |function, wanted: &[Output]| Executable::new(function, wanted, settings.simd, Settings::emits_code());
        let executables = match stages.geometry {
            None => {
                let passes = if stages.captured.is_empty() { &outputs[..Pass::Captured as usize] } else { &outputs };
                Executables::Passes(passes.iter().map(|wanted| make(stages.vertex, wanted)).collect::<Result<_, _>>()?)
            }
            Some(GeometryStage { function, output, max_vertices }) => {
                let executable = make(function, &[&outputs.concat()[..], &[Output::Layer]].concat())?;
                let mut wanted = Vec::new();
                let plane = |input: &Input| {
                    if let Input::Corner { value, .. } = input { place_of(*value, &mut wanted) } else { 0 }
                };
                let corner_planes = executable.inputs().iter().map(plane).collect();
                let (corners, writes_layer) =
                    (make(stages.vertex, &wanted)?, writes_any(|output| *output == Output::Layer));
                Executables::GeometryShader(Box::new(GeometryShader {
                    executable,
                    corners,
                    corner_planes,
                    output,
                    max_vertices,
                    writes_layer,
                }))
            }
        };
        let fetching = match &executables {
            Executables::Passes(passes) => &passes[..],
            Executables::GeometryShader(geometry) => std::slice::from_ref(&geometry.corners),
        };
        let mut attributes = Vec::new();
        for input in fetching.iter().flat_map(Executable::inputs) {
            if let Input::Attribute { attribute, .. } = *input {
                place_of(attribute.into(), &mut attributes);
            }
        }
        let is_float = |captured: &Output| {
            last.outputs()
                .iter()
                .any(|(output, variable)| output == captured && last.variables()[variable.index()] == Type::Float)
        };
        let captures_float = stages.captured.iter().map(is_float).collect();
        let reads_vertex_id = fetching.iter().flat_map(Executable::inputs).any(|input| *input == Input::VertexId);
        Ok(Arc::new(Self { executables, outputs, clipping, picks, captures_float, attributes, reads_vertex_id }))
    }

    /// Those that it reads.
    pub fn attributes(&self) -> &[Attribute] {
        &self.attributes
    }

    pub(crate) fn writes_size(&self) -> bool {
        matches!(self.picks.point_size, Pick::Plane(_))
    }

    pub(super) fn geometry(&self) -> Option<&GeometryShader> {
        match &self.executables {
            Executables::GeometryShader(geometry) => Some(geometry),
            Executables::Passes(_) => None,
        }
    }

    /// The most that its geometry shader emits for a primitive, if it has one.
    pub(crate) fn max_emitted(&self) -> Option<u32> {
        Some(self.geometry()?.max_vertices)
    }

    pub(crate) fn writes_layer(&self) -> bool {
        self.geometry().is_some_and(|geometry| geometry.writes_layer)
    }

    /// For each vertex.
    pub(crate) fn captured_words(&self) -> usize {
        self.captures_float.len()
    }
}

/// Adds the value to the list unless it is there.
fn place_of<T: PartialEq>(value: T, list: &mut Vec<T>) -> u16 {
    let place = list.iter().position(|listed| *listed == value).unwrap_or(list.len());
    list.extend((place == list.len()).then_some(value));
    place as u16
}

impl RowPicks {
    /// Also returns the outputs whose planes they name.
    fn new(function: &Function, user: &[Vec<Varying>]) -> (Vec<Output>, Self) {
        const UNWRITTEN: Vec4 = [0.0, 0.0, 0.0, 1.0];
        let mut wanted = Vec::new();
        let mut pick = |output: Output, otherwise: Pick| {
            let is_written = function.outputs().iter().any(|&(written, _)| written == output);
            if is_written { Pick::Plane(place_of(output, &mut wanted)) } else { otherwise }
        };
        let mut row = |varying: &dyn Fn(u8) -> Varying, otherwise: [Pick; 4]| {
            std::array::from_fn(|c| pick(Output::Varying(varying(c as u8)), otherwise[c]))
        };
        let (unwritten, zero) = (UNWRITTEN.map(Pick::Constant), Pick::Constant(0.0));
        let mut color =
            |back, secondary, otherwise| row(&|component| Varying::Color { back, secondary, component }, otherwise);
        let front = [false, true].map(|secondary| color(false, secondary, unwritten));
        let back = [false, true].map(|secondary| color(true, secondary, front[usize::from(secondary)]));
        let tex_coords =
            std::array::from_fn(|set| row(&|component| Varying::TexCoord { set: set as u8, component }, unwritten));
        let user_row = |row: &Vec<Varying>| {
            std::array::from_fn(|c| row.get(c).map_or(zero, |&varying| pick(Output::Varying(varying), zero)))
        };
        let picks = Self {
            colors: [front, back],
            tex_coords,
            user: user.iter().map(user_row).collect(),
            fog: pick(Output::Varying(Varying::Fog), zero),
            point_size: pick(Output::PointSize, zero),
            primitive_id: pick(Output::PrimitiveId, zero),
        };
        (wanted, picks)
    }
}

impl From<ferrogl_shader::Attribute> for Attribute {
    fn from(attribute: ferrogl_shader::Attribute) -> Self {
        use ferrogl_shader::Attribute::*;
        match attribute {
            Generic(0) => Self::Position,
            Generic(number) => Self::Generic(number),
            Normal => Self::Normal,
            Color => Self::Color,
            SecondaryColor => Self::SecondaryColor,
            FogCoord => Self::FogCoord,
            TexCoord(set) => Self::TexCoord(set),
        }
    }
}
