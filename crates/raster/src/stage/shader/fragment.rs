//! A fragment shader, and what the renderer needs to know of it.

use std::fmt;
use std::sync::Arc;

use ferrogl_shader::{Error, Executable, Function, Input, Output};

use super::reads::InputPlan;
use super::{Bound, Resources};
use crate::stage::layout::{Reads, RowSet, VertexLayout};
use crate::state::{DRAW_BUFFERS, Settings};

/// About what fixed function costs, in the operations of a shader.
const OPERATIONS_A_FIXED_PIXEL: usize = 16;

pub struct FragmentShader {
    pub(super) executable: Executable,
    pub(super) inputs: InputPlan,
    /// The first of the four planes of each draw buffer's colour, and of the second source of blending.
    pub(super) colors: [Option<u8>; DRAW_BUFFERS],
    pub(super) second_color: Option<u8>,
    pub(super) depth: Option<u8>,
    /// The planes of the alphas that it does not write. They count as 1.
    pub(super) missing_alphas: Vec<u8>,
    /// What decides its own depth and its discards, if that is much less than the whole.
    depth_part: Option<Arc<Self>>,
}

impl fmt::Debug for FragmentShader {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "FragmentShader({:?} to {:?})", self.executable.inputs(), self.executable.outputs())
    }
}

impl FragmentShader {
    pub fn new(function: &Function, settings: Settings) -> Result<Arc<Self>, Error> {
        let writes = |output: Output| function.outputs().iter().any(|&(written, _)| written == output);
        let (mut wanted, mut missing_alphas) = (Vec::new(), Vec::new());
        let mut want_color = |channel: &dyn Fn(u8) -> Output| {
            let first = (0..4).map(channel).any(writes).then_some(wanted.len() as u8)?;
            wanted.extend((0..4).map(channel));
            missing_alphas.extend((!writes(channel(3))).then_some(first + 3));
            Some(first)
        };
        let for_all = want_color(&Output::AllColors);
        let colors = std::array::from_fn(|slot| {
            want_color(&|component| Output::Color { slot: slot as u8, component }).or(for_all)
        });
        let second_color = want_color(&Output::SecondColor);
        let depth = writes(Output::Depth).then_some(wanted.len() as u8);
        wanted.extend(depth.map(|_| Output::Depth));

        let executable = Executable::new(function, &wanted, settings.simd, Settings::emits_code())?;
        let inputs = InputPlan::new(executable.inputs(), None)?;
        let mut shader = Self { executable, inputs, colors, second_color, depth, missing_alphas, depth_part: None };
        if shader.sets_depth(false) {
            shader.depth_part = shader.cut_depth_part(function, settings)?;
        }
        Ok(Arc::new(shader))
    }

    fn cut_depth_part(&self, function: &Function, settings: Settings) -> Result<Option<Arc<Self>>, Error> {
        let executable = Executable::new(function, &[Output::Depth], settings.simd, Settings::emits_code())?;
        if 2 * executable.cost() > self.executable.cost() {
            return Ok(None);
        }
        Ok(Some(Arc::new(Self {
            inputs: InputPlan::new(executable.inputs(), Some(&self.inputs))?,
            executable,
            colors: [None; DRAW_BUFFERS],
            second_color: None,
            depth: Some(0),
            missing_alphas: Vec::new(),
            depth_part: None,
        })))
    }

    /// A bit for each draw buffer that it has a colour for. The others stay as they are.
    pub(crate) fn colored_slots(&self) -> u8 {
        self.colors.iter().rev().fold(0, |bits, color| bits << 1 | u8::from(color.is_some()))
    }

    pub(crate) fn discards(&self) -> bool {
        self.executable.effects().discards
    }

    /// Whether its depths may differ from the primitive's.
    pub(crate) fn sets_depth(&self, by_samples: bool) -> bool {
        let is_unchanged = |plane: u8| self.executable.copied_input(plane.into()) == Some(Input::FragCoord(2));
        self.depth.is_some_and(|plane| by_samples || !is_unchanged(plane))
    }
}

/// A fragment shader whose work on uniforms is done.
pub struct ReadyShader {
    pub(super) shader: Arc<FragmentShader>,
    pub(super) resources: Arc<Resources>,
    pub(super) constants: Vec<u32>,
    needs_quads: bool,
    depth_part: Option<Box<Self>>,
}

impl ReadyShader {
    pub fn new(Bound { shader, resources }: &Bound<FragmentShader>) -> Self {
        let executable = &shader.executable;
        let mut constants = Vec::new();
        executable.prepare(&**resources, &mut constants);
        let needs_quads = executable.effects().takes_derivatives
            || executable.textures().iter().any(|op| {
                resources
                    .textures
                    .get(usize::from(op.sampler))
                    .and_then(Option::as_ref)
                    .is_some_and(|texture| texture.needs_quads(op))
            });
        let ready_part =
            |part: &Arc<_>| Box::new(Self::new(&Bound { shader: Arc::clone(part), resources: Arc::clone(resources) }));
        let depth_part = shader.depth_part.as_ref().map(ready_part).filter(|part| !part.needs_quads);
        Self { shader: Arc::clone(shader), resources: Arc::clone(resources), constants, needs_quads, depth_part }
    }

    /// A shader with the same depths and discards, but no colours.
    pub fn depth_part(&self) -> Option<&Self> {
        self.depth_part.as_deref()
    }

    /// Those of a layout that it reads.
    pub fn rows(&self, layout: &VertexLayout) -> RowSet {
        self.shader.inputs.rows.iter().map(|read| read.name.row(layout)).chain([layout.clip_w]).collect()
    }

    /// Whether `bound` would shade alike. Often only the vertex shader's uniforms have changed.
    pub fn serves(&self, bound: &Bound<FragmentShader>) -> bool {
        let executable = &self.shader.executable;
        Arc::ptr_eq(&self.shader, &bound.shader)
            && !executable.effects().reads_blocks
            && self.resources.textures == bound.resources.textures
            && {
                let mut constants = Vec::with_capacity(self.constants.len());
                executable.prepare(&*bound.resources, &mut constants);
                constants == self.constants
            }
    }

    pub fn reads(&self) -> Reads<'_> {
        self.shader.inputs.reads()
    }

    pub fn reads_centroids(&self) -> bool {
        self.shader.inputs.rows.iter().any(|read| read.centroid)
    }

    pub fn reads_depth_or_side(&self) -> bool {
        self.shader.inputs.window[2].or(self.shader.inputs.front_facing).is_some()
    }

    pub fn may_discard(&self) -> bool {
        self.shader.executable.may_discard(&self.constants)
    }

    /// Whether a pixel's result depends on the others of its 2×2 quad.
    pub fn needs_quads(&self) -> bool {
        self.needs_quads
    }

    pub fn weight(&self) -> usize {
        2 + self.shader.executable.cost() / OPERATIONS_A_FIXED_PIXEL
    }
}
