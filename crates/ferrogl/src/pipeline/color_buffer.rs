//! The alpha test, blending, logic operations and the colour write masks.

use crate::CompareFunc;
use crate::prelude::*;
use ferrogl_raster as raster;

gl_enum! {
    /// The weight of a colour in [`Context::blend_func`].
    pub enum BlendFactor as raster::BlendFactor: "a blend factor" {
        Zero = GL_ZERO,
        One = GL_ONE,
        SourceColor = GL_SRC_COLOR,
        OneMinusSourceColor = GL_ONE_MINUS_SRC_COLOR,
        DestinationColor = GL_DST_COLOR,
        OneMinusDestinationColor = GL_ONE_MINUS_DST_COLOR,
        SourceAlpha = GL_SRC_ALPHA,
        OneMinusSourceAlpha = GL_ONE_MINUS_SRC_ALPHA,
        DestinationAlpha = GL_DST_ALPHA,
        OneMinusDestinationAlpha = GL_ONE_MINUS_DST_ALPHA,
        ConstantColor = GL_CONSTANT_COLOR,
        OneMinusConstantColor = GL_ONE_MINUS_CONSTANT_COLOR,
        ConstantAlpha = GL_CONSTANT_ALPHA,
        OneMinusConstantAlpha = GL_ONE_MINUS_CONSTANT_ALPHA,
        SourceAlphaSaturate = GL_SRC_ALPHA_SATURATE,
    }
}

gl_enum! {
    /// How the weighted source and destination combine.
    pub enum BlendEquation as raster::BlendEquation: "a blend equation" {
        Add = GL_FUNC_ADD,
        Subtract = GL_FUNC_SUBTRACT,
        ReverseSubtract = GL_FUNC_REVERSE_SUBTRACT,
        Min = GL_MIN,
        Max = GL_MAX,
    }
}

gl_enum! {
    /// How the bits of a fragment combine with those of the framebuffer.
    pub enum LogicOp: "a logic operation" {
        Clear = GL_CLEAR,
        And = GL_AND,
        AndReverse = GL_AND_REVERSE,
        Copy = GL_COPY,
        AndInverted = GL_AND_INVERTED,
        Noop = GL_NOOP,
        Xor = GL_XOR,
        Or = GL_OR,
        Nor = GL_NOR,
        Equiv = GL_EQUIV,
        Invert = GL_INVERT,
        OrReverse = GL_OR_REVERSE,
        CopyInverted = GL_COPY_INVERTED,
        OrInverted = GL_OR_INVERTED,
        Nand = GL_NAND,
        Set = GL_SET,
    }
}

#[derive(Clone)]
pub(crate) struct ColorBuffer {
    alpha_test: (CompareFunc, f32),
    /// Source and destination, for RGB and then for alpha.
    factors: [[BlendFactor; 2]; 2],
    /// For RGB, then for alpha.
    equations: [BlendEquation; 2],
    blend_color: [f32; 4],
    logic_op: LogicOp,
    color_mask: [bool; 4],
    index_mask: u32,
}

impl Default for ColorBuffer {
    fn default() -> Self {
        Self {
            alpha_test: (CompareFunc::Always, 0.0),
            factors: [[BlendFactor::One, BlendFactor::Zero]; 2],
            equations: [BlendEquation::Add; 2],
            blend_color: [0.0; 4],
            logic_op: LogicOp::Copy,
            color_mask: [true; 4],
            index_mask: !0,
        }
    }
}

impl Topic for ColorBuffer {
    queries! { |gl|
        GL_ALPHA_TEST_FUNC => gl.color_buffer.alpha_test.0,
        GL_ALPHA_TEST_REF => Value::normalized([gl.color_buffer.alpha_test.1]),
        GL_BLEND_SRC | GL_BLEND_SRC_RGB => gl.color_buffer.factors[0][0],
        GL_BLEND_DST | GL_BLEND_DST_RGB => gl.color_buffer.factors[0][1],
        GL_BLEND_SRC_ALPHA => gl.color_buffer.factors[1][0],
        GL_BLEND_DST_ALPHA => gl.color_buffer.factors[1][1],
        GL_BLEND_EQUATION => gl.color_buffer.equations[0],
        GL_BLEND_EQUATION_ALPHA_EXT => gl.color_buffer.equations[1],
        GL_BLEND_COLOR => Value::normalized(gl.color_buffer.blend_color),
        GL_LOGIC_OP_MODE => gl.color_buffer.logic_op,
        GL_COLOR_WRITEMASK => gl.color_buffer.color_mask,
        GL_INDEX_WRITEMASK => gl.color_buffer.index_mask,
    }

    fn save(gl: &mut Context, saved: &mut Saved) {
        saved.field(gl, Attrib::COLOR_BUFFER, |gl| &mut gl.color_buffer);
    }
}

impl Context {
    /// `glAlphaFunc`
    pub fn alpha_func(&mut self, func: CompareFunc, reference: f32) -> Result {
        self.set(Dirty::FRAGMENT, |gl| &mut gl.color_buffer.alpha_test, (func, saturate(reference)))
    }

    /// `glBlendFunc`
    pub fn blend_func(&mut self, source: BlendFactor, destination: BlendFactor) -> Result {
        self.blend_func_separate(source, destination, source, destination)
    }

    /// `glBlendFuncSeparate`
    pub fn blend_func_separate(
        &mut self,
        source_rgb: BlendFactor,
        destination_rgb: BlendFactor,
        source_alpha: BlendFactor,
        destination_alpha: BlendFactor,
    ) -> Result {
        if [destination_rgb, destination_alpha].contains(&BlendFactor::SourceAlphaSaturate) {
            return self.listed(|_| Err(gl_error!(InvalidEnum, "GL_SRC_ALPHA_SATURATE works only as a source factor")));
        }
        let factors = [[source_rgb, destination_rgb], [source_alpha, destination_alpha]];
        self.set(Dirty::FRAGMENT, |gl| &mut gl.color_buffer.factors, factors)
    }

    /// `glBlendEquation`
    pub fn blend_equation(&mut self, equation: BlendEquation) -> Result {
        self.blend_equation_separate(equation, equation)
    }

    /// `glBlendEquationSeparateEXT`
    pub fn blend_equation_separate(&mut self, rgb: BlendEquation, alpha: BlendEquation) -> Result {
        self.set(Dirty::FRAGMENT, |gl| &mut gl.color_buffer.equations, [rgb, alpha])
    }

    /// `glBlendColor`
    pub fn blend_color(&mut self, color: [f32; 4]) -> Result {
        self.set(Dirty::FRAGMENT, |gl| &mut gl.color_buffer.blend_color, color.map(saturate))
    }

    /// `glLogicOp`
    pub fn logic_op(&mut self, operation: LogicOp) -> Result {
        self.set(Dirty::FRAGMENT, |gl| &mut gl.color_buffer.logic_op, operation)
    }

    /// `glColorMask`
    pub fn color_mask(&mut self, mask: [bool; 4]) -> Result {
        self.set(Dirty::FRAGMENT, |gl| &mut gl.color_buffer.color_mask, mask)
    }

    /// `glIndexMask`
    pub fn index_mask(&mut self, mask: u32) -> Result {
        self.set(Dirty::FRAGMENT, |gl| &mut gl.color_buffer.index_mask, mask)
    }

    /// The bits of red, green, blue and alpha that draws and clears write. An index is stored as red.
    pub(crate) fn color_write_mask(&self) -> [u8; 4] {
        if self.is_indexed() {
            return [self.color_buffer.index_mask as u8, 0xFF, 0xFF, 0xFF];
        }
        self.color_buffer.color_mask.map(|write| if write { 0xFF } else { 0 })
    }

    pub(crate) fn alpha_test_snapshot(&self) -> Option<(raster::Compare, f32)> {
        let (func, reference) = self.color_buffer.alpha_test;
        self.enabled(Capability::AlphaTest).then(|| (func.to_raster(), reference))
    }

    pub(crate) fn blend_snapshot(&self) -> Option<raster::Blend> {
        let ColorBuffer { factors, equations, blend_color, .. } = &self.color_buffer;
        let function = |part: usize| raster::BlendFunction {
            equation: equations[part].to_raster(),
            source: factors[part][0].to_raster(),
            destination: factors[part][1].to_raster(),
        };
        self.enabled(Capability::Blend).then(|| raster::Blend {
            rgb: function(0),
            alpha: function(1),
            constant: *blend_color,
        })
    }

    pub(crate) fn logic_op_snapshot(&self) -> Option<raster::LogicOp> {
        let switch = if self.is_indexed() { Capability::IndexLogicOp } else { Capability::ColorLogicOp };
        // The low four bits of each constant are its truth table.
        self.enabled(switch).then(|| raster::LogicOp(self.color_buffer.logic_op.to_gl() as u8))
    }
}
