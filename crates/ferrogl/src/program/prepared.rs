//! A program's stages in the renderer's form.

use crate::vertex::{Slot, Slots};
use ferrogl_glsl::{self as glsl, GeometryOutput};
use ferrogl_raster::{FragmentShader, GeometryStage, Mode, Settings, VertexShader, VertexStages};
use ferrogl_shader::ir::Instruction;
use ferrogl_shader::{Error, Function, Input, Output, Varying};
use std::sync::Arc;

#[derive(Default)]
pub(crate) struct Prepared {
    pub vertex: Option<Arc<VertexShader>>,
    pub fragment: Option<Arc<FragmentShader>>,
    /// What the vertex shader reads; or without one, what reaches the fragment shader through fixed function.
    pub attributes: Slots,
    /// Some stage reads the number of its vertex or primitive.
    pub reads_numbers: bool,
    pub chooses_layers: bool,
}

impl Prepared {
    pub(super) fn of_linked(linked: &glsl::Program, settings: Settings) -> Result<Self, Error> {
        let captured: Vec<_> = linked.captured.iter().flat_map(|varying| varying.outputs.iter().copied()).collect();
        let geometry = linked.geometry.as_ref().map(|(function, layout)| {
            let output = match layout.output {
                GeometryOutput::Points => Mode::Points,
                GeometryOutput::LineStrip => Mode::LineStrip,
                GeometryOutput::TriangleStrip => Mode::TriangleStrip,
            };
            GeometryStage { function, output, max_vertices: layout.max_vertices }
        });
        let stages = linked.vertex.as_ref().map(|vertex| VertexStages { vertex, geometry, captured: &captured });
        Self::new(stages, linked.fragment.as_ref(), settings)
    }

    pub fn of_vertex_stage(vertex: &Function, settings: Settings) -> Result<Self, Error> {
        Self::new(Some(VertexStages { vertex, geometry: None, captured: &[] }), None, settings)
    }

    pub(super) fn of_fragment_stage(fragment: &Function, settings: Settings) -> Result<Self, Error> {
        Self::new(None, Some(fragment), settings)
    }

    fn new(stages: Option<VertexStages>, last: Option<&Function>, settings: Settings) -> Result<Self, Error> {
        let fragment = last.map(|function| FragmentShader::new(function, settings)).transpose()?;
        let vertex = stages.map(|stages| VertexShader::new(stages, fragment.as_deref(), settings)).transpose()?;
        let mut attributes = Slots::NONE;
        match &vertex {
            Some(shader) => {
                let is_read = |slot: &Slot| shader.attributes().contains(&slot.attribute());
                // These two stand for the same attributes as the position and the colour.
                let slots = Slots::ALL.filter(|slot| ![Slot::generic(0), Slot::INDEX].contains(slot));
                slots.filter(is_read).for_each(|slot| attributes.set(slot, true));
            }
            None => last.into_iter().flat_map(inputs).filter_map(source_of).for_each(|slot| attributes.set(slot, true)),
        }
        let geometry = stages.and_then(|stages| stages.geometry).map(|stage| stage.function);
        let mut all_inputs =
            [stages.map(|stages| stages.vertex), geometry, last].into_iter().flatten().flat_map(inputs);
        Ok(Self {
            vertex,
            fragment,
            attributes,
            reads_numbers: all_inputs.any(|input| matches!(input, Input::VertexId | Input::PrimitiveId)),
            chooses_layers: geometry.is_some_and(|it| it.outputs().iter().any(|(output, _)| *output == Output::Layer)),
        })
    }
}

fn inputs(function: &Function) -> impl Iterator<Item = Input> {
    function.code().iter().filter_map(|instruction| match instruction {
        Instruction::Input(input) => Some(*input),
        _ => None,
    })
}

/// The attribute from which the fixed vertex stage makes an input of a fragment shader.
fn source_of(input: Input) -> Option<Slot> {
    match input {
        Input::Varying { varying: Varying::Color { secondary: true, .. }, .. } => Some(Slot::SECONDARY_COLOR),
        Input::Varying { varying: Varying::Fog, .. } => Some(Slot::FOG_COORD),
        Input::Varying { varying: Varying::TexCoord { set, .. }, .. } => Some(Slot::tex_coord(set.into())),
        _ => None,
    }
}
