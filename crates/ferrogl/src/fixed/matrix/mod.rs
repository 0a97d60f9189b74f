//! The matrix stacks.

pub(crate) mod math;

use crate::Fixed;
use crate::prelude::*;
use ferrogl_glsl::assembly::PROGRAM_MATRICES;
use math::Matrix;

const MAX_DEPTH: usize = 32;
/// Of the texture, colour and program stacks.
const MAX_SHALLOW_DEPTH: usize = 10;

gl_enum! {
    /// The stack that matrix commands work on.
    pub enum MatrixMode: "a matrix mode" {
        Modelview = GL_MODELVIEW,
        Projection = GL_PROJECTION,
        Texture = GL_TEXTURE,
        Color = GL_COLOR,
        /// Only assembly programs read this one and those after it.
        Program0 = GL_MATRIX0_ARB,
        Program1 = GL_MATRIX1_ARB,
        Program2 = GL_MATRIX2_ARB,
        Program3 = GL_MATRIX3_ARB,
        Program4 = GL_MATRIX4_ARB,
        Program5 = GL_MATRIX5_ARB,
        Program6 = GL_MATRIX6_ARB,
        Program7 = GL_MATRIX7_ARB,
    }
}

pub(crate) struct Stack {
    pub top: Matrix,
    below: Vec<Matrix>,
    max_depth: usize,
    dirties: Dirty,
}

impl Stack {
    fn new(max_depth: usize, dirties: Dirty) -> Self {
        Self { top: Matrix::IDENTITY, below: Vec::new(), max_depth, dirties }
    }

    fn depth(&self) -> usize {
        self.below.len() + 1
    }
}

pub(crate) struct Matrices {
    mode: MatrixMode,
    pub modelview: Stack,
    pub projection: Stack,
    pub texture: [Stack; MAX_TEXTURE_UNITS],
    color: Stack,
    pub program: [Stack; PROGRAM_MATRICES],
}

impl Default for Matrices {
    fn default() -> Self {
        Self {
            mode: MatrixMode::Modelview,
            modelview: Stack::new(MAX_DEPTH, Dirty::MODELVIEW),
            projection: Stack::new(MAX_DEPTH, Dirty::VERTEX),
            texture: std::array::from_fn(|_| Stack::new(MAX_SHALLOW_DEPTH, Dirty::TEX_COORDS)),
            color: Stack::new(MAX_SHALLOW_DEPTH, Dirty::NONE),
            program: std::array::from_fn(|_| Stack::new(MAX_SHALLOW_DEPTH, Dirty::UNIFORMS)),
        }
    }
}

impl Matrices {
    pub fn color(&self) -> [f32; 16] {
        self.color.top.elements()
    }
}

impl Topic for Matrices {
    queries! { |gl|
        GL_MATRIX_MODE => gl.matrix.mode,
        GL_MODELVIEW_MATRIX => gl.matrix.modelview.top.0,
        GL_PROJECTION_MATRIX => gl.matrix.projection.top.0,
        GL_TEXTURE_MATRIX => gl.matrix.texture[gl.active_unit()].top.0,
        GL_COLOR_MATRIX => gl.matrix.color.top.0,
        GL_TRANSPOSE_MODELVIEW_MATRIX => gl.matrix.modelview.top.transposed().0,
        GL_TRANSPOSE_PROJECTION_MATRIX => gl.matrix.projection.top.transposed().0,
        GL_TRANSPOSE_TEXTURE_MATRIX => gl.matrix.texture[gl.active_unit()].top.transposed().0,
        GL_TRANSPOSE_COLOR_MATRIX => gl.matrix.color.top.transposed().0,
        GL_MODELVIEW_STACK_DEPTH => gl.matrix.modelview.depth(),
        GL_PROJECTION_STACK_DEPTH => gl.matrix.projection.depth(),
        GL_TEXTURE_STACK_DEPTH => gl.matrix.texture[gl.active_unit()].depth(),
        GL_COLOR_MATRIX_STACK_DEPTH => gl.matrix.color.depth(),
        GL_MAX_MODELVIEW_STACK_DEPTH | GL_MAX_PROJECTION_STACK_DEPTH => MAX_DEPTH,
        GL_CURRENT_MATRIX_ARB => gl.current_stack()?.top.0,
        GL_TRANSPOSE_CURRENT_MATRIX_ARB => gl.current_stack()?.top.transposed().0,
        GL_CURRENT_MATRIX_STACK_DEPTH_ARB => gl.current_stack()?.depth(),
        GL_MAX_PROGRAM_MATRICES_ARB => PROGRAM_MATRICES,
        GL_MAX_TEXTURE_STACK_DEPTH | GL_MAX_COLOR_MATRIX_STACK_DEPTH | GL_MAX_PROGRAM_MATRIX_STACK_DEPTH_ARB => MAX_SHALLOW_DEPTH,
    }

    fn save(gl: &mut Context, saved: &mut Saved) {
        saved.field(gl, Attrib::TRANSFORM, |gl| &mut gl.matrix.mode);
    }
}

impl Context {
    /// `glMatrixMode`
    pub fn matrix_mode(&mut self, mode: MatrixMode) -> Result {
        self.set(Dirty::NONE, |gl| &mut gl.matrix.mode, mode)
    }

    /// `glPushMatrix`
    pub fn push_matrix(&mut self) -> Result {
        self.listed(|gl| {
            let mode = gl.matrix.mode;
            let stack = gl.stack()?;
            ensure!(
                stack.depth() < stack.max_depth,
                StackOverflow,
                "the {mode} stack is {} deep already",
                stack.depth()
            );
            stack.below.push(stack.top);
            Ok(())
        })
    }

    /// `glPopMatrix`
    pub fn pop_matrix(&mut self) -> Result {
        self.listed(|gl| {
            let mode = gl.matrix.mode;
            let below = gl.stack()?.below.pop();
            gl.replace_top(below.ok_or_else(|| gl_error!(StackUnderflow, "nothing was pushed on the {mode} stack"))?)
        })
    }

    /// `glLoadIdentity`
    pub fn load_identity(&mut self) -> Result {
        self.load_matrix(Matrix::IDENTITY.elements())
    }

    /// `glLoadMatrix`: column after column.
    pub fn load_matrix(&mut self, elements: [f32; 16]) -> Result {
        self.listed(move |gl| gl.replace_top(Matrix::from_elements(elements)))
    }

    /// `glLoadTransposeMatrix`: row after row.
    pub fn load_transpose_matrix(&mut self, elements: [f32; 16]) -> Result {
        self.load_matrix(Matrix::from_elements(elements).transposed().elements())
    }

    /// `glMultMatrix`: column after column.
    pub fn mult_matrix(&mut self, elements: [f32; 16]) -> Result {
        self.multiply(Matrix::from_elements(elements))
    }

    /// `glMultTransposeMatrix`: row after row.
    pub fn mult_transpose_matrix(&mut self, elements: [f32; 16]) -> Result {
        self.multiply(Matrix::from_elements(elements).transposed())
    }

    /// `glTranslate`
    pub fn translate(&mut self, x: f32, y: f32, z: f32) -> Result {
        self.edit_top(move |top| top.translate([x, y, z]))
    }

    /// `glScale`
    pub fn scale(&mut self, x: f32, y: f32, z: f32) -> Result {
        self.edit_top(move |top| top.scale([x, y, z]))
    }

    /// `glRotate`
    pub fn rotate(&mut self, degrees: f32, x: f32, y: f32, z: f32) -> Result {
        self.multiply(Matrix::rotation(degrees, [x, y, z]))
    }

    /// `glFrustum`
    pub fn frustum(&mut self, left: f64, right: f64, bottom: f64, top: f64, near: f64, far: f64) -> Result {
        self.listed(move |gl| {
            ensure!(
                !(near <= 0.0 || far <= 0.0),
                InvalidValue,
                "near is {near} and far is {far}, but both must be positive"
            );
            gl.multiply(Matrix::frustum(volume([left, right, bottom, top, near, far])?))
        })
    }

    /// `glOrtho`
    pub fn ortho(&mut self, left: f64, right: f64, bottom: f64, top: f64, near: f64, far: f64) -> Result {
        self.listed(move |gl| gl.multiply(Matrix::ortho(volume([left, right, bottom, top, near, far])?)))
    }

    /// `glQueryMatrixxOES`: each element of the current matrix as a mantissa and a power of two, if it is finite.
    pub(crate) fn query_matrix(&mut self) -> Result<[Option<(Fixed, i32)>; 16]> {
        /// A mantissa with so many bits before the point keeps all 24 of a float.
        const WHOLE_BITS: i32 = 8;
        self.outside_begin()?;
        Ok(self.stack()?.top.elements().map(|element| {
            let (fraction, exponent) = libm::frexp(element.into());
            element.is_finite().then(|| (Fixed::from_f64(libm::ldexp(fraction, WHOLE_BITS)), exponent - WHOLE_BITS))
        }))
    }

    #[inline]
    fn stack(&mut self) -> Result<&mut Stack> {
        Ok(match self.matrix.mode {
            MatrixMode::Modelview => &mut self.matrix.modelview,
            MatrixMode::Projection => &mut self.matrix.projection,
            MatrixMode::Texture => &mut self.matrix.texture[self.fixed_unit()?],
            MatrixMode::Color => &mut self.matrix.color,
            mode => &mut self.matrix.program[mode as usize - MatrixMode::Program0 as usize],
        })
    }

    fn current_stack(&self) -> Option<&Stack> {
        match self.matrix.mode {
            MatrixMode::Modelview => Some(&self.matrix.modelview),
            MatrixMode::Projection => Some(&self.matrix.projection),
            MatrixMode::Texture => self.matrix.texture.get(self.active_unit()),
            MatrixMode::Color => Some(&self.matrix.color),
            mode => self.matrix.program.get(mode as usize - MatrixMode::Program0 as usize),
        }
    }

    /// Programs load the same matrix again and again, which must not keep their draws from merging.
    #[inline]
    fn replace_top(&mut self, matrix: Matrix) -> Result {
        let stack = self.stack()?;
        let dirties = if stack.top == matrix { Dirty::NONE } else { stack.dirties };
        stack.top = matrix;
        self.dirty |= dirties;
        Ok(())
    }

    #[inline]
    fn edit_top(&mut self, edit: impl Fn(&mut Matrix) + Send + Sync + 'static) -> Result {
        self.listed(move |gl| {
            let stack = gl.stack()?;
            edit(&mut stack.top);
            let dirties = stack.dirties;
            gl.dirty |= dirties;
            Ok(())
        })
    }

    fn multiply(&mut self, right: Matrix) -> Result {
        self.edit_top(move |top| *top = &*top * &right)
    }
}

fn volume(sides: [f64; 6]) -> Result<[f64; 6]> {
    for (pair, names) in sides.chunks(2).zip(["left and right", "bottom and top", "near and far"]) {
        ensure!(pair[0] != pair[1], InvalidValue, "{names} are both {}, but must differ", pair[0]);
    }
    Ok(sides)
}
