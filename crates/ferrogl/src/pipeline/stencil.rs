//! The stencil test, for one side or two.

use crate::prelude::*;
use crate::{CompareFunc, Face};
use ferrogl_raster as raster;

gl_enum! {
    /// What happens to a stencil value after the tests.
    pub enum StencilOp as raster::StencilOp: "a stencil operation" {
        Keep = GL_KEEP,
        Zero = GL_ZERO,
        Replace = GL_REPLACE,
        Increment = GL_INCR,
        Decrement = GL_DECR,
        Invert = GL_INVERT,
        IncrementWrap = GL_INCR_WRAP,
        DecrementWrap = GL_DECR_WRAP,
    }
}

#[derive(Clone, Default)]
pub(crate) struct Stencil {
    /// Front, then back.
    sides: [Side; 2],
    is_back_active: bool,
}

#[derive(Clone, Copy)]
struct Side {
    test: Test,
    /// When the stencil test fails, when the depth test fails, and when both pass.
    operations: [StencilOp; 3],
    write_mask: u32,
}

#[derive(Clone, Copy, PartialEq)]
struct Test {
    func: CompareFunc,
    reference: u8,
    mask: u32,
}

impl Default for Side {
    fn default() -> Self {
        let test = Test { func: CompareFunc::Always, reference: 0, mask: !0 };
        Self { test, operations: [StencilOp::Keep; 3], write_mask: !0 }
    }
}

impl Stencil {
    fn active(&self) -> &Side {
        &self.sides[usize::from(self.is_back_active)]
    }

    fn active_mut(&mut self) -> &mut Side {
        &mut self.sides[usize::from(self.is_back_active)]
    }
}

impl Topic for Stencil {
    queries! { |gl|
        GL_STENCIL_FUNC => gl.stencil.active().test.func,
        GL_STENCIL_REF => gl.stencil.active().test.reference,
        GL_STENCIL_VALUE_MASK => gl.stencil.active().test.mask,
        GL_STENCIL_FAIL => gl.stencil.active().operations[0],
        GL_STENCIL_PASS_DEPTH_FAIL => gl.stencil.active().operations[1],
        GL_STENCIL_PASS_DEPTH_PASS => gl.stencil.active().operations[2],
        GL_STENCIL_WRITEMASK => gl.stencil.active().write_mask,
        GL_ACTIVE_STENCIL_FACE_EXT => if gl.stencil.is_back_active { Face::Back } else { Face::Front },
    }

    fn save(gl: &mut Context, saved: &mut Saved) {
        saved.field(gl, Attrib::STENCIL_BUFFER, |gl| &mut gl.stencil);
    }
}

impl Context {
    /// `glStencilFunc`. The reference is clamped to the 8 bits of a stencil buffer.
    pub fn stencil_func(&mut self, func: CompareFunc, reference: i32, mask: u32) -> Result {
        let test = Test { func, reference: reference.clamp(0, 255) as u8, mask };
        self.set(Dirty::FRAGMENT, |gl| &mut gl.stencil.active_mut().test, test)
    }

    /// `glStencilOp`
    pub fn stencil_op(&mut self, fail: StencilOp, depth_fail: StencilOp, pass: StencilOp) -> Result {
        self.set(Dirty::FRAGMENT, |gl| &mut gl.stencil.active_mut().operations, [fail, depth_fail, pass])
    }

    /// `glStencilMask`
    pub fn stencil_mask(&mut self, mask: u32) -> Result {
        self.set(Dirty::FRAGMENT, |gl| &mut gl.stencil.active_mut().write_mask, mask)
    }

    /// `glActiveStencilFaceEXT`
    pub fn active_stencil_face(&mut self, face: Face) -> Result {
        self.listed(move |gl| {
            ensure!(face != Face::FrontAndBack, InvalidEnum, "{face} is not GL_FRONT or GL_BACK");
            gl.stencil.is_back_active = face == Face::Back;
            Ok(())
        })
    }

    /// The bits that clears and pixel rectangles write.
    pub(crate) fn stencil_write_mask(&self) -> u8 {
        self.stencil.sides[0].write_mask as u8
    }

    pub(crate) fn stencil_snapshot(&self) -> Option<[raster::Stencil; 2]> {
        let back = usize::from(self.enabled(Capability::StencilTestTwoSide));
        self.enabled(Capability::StencilTest).then(|| {
            [0, back].map(|side| {
                let Side { test, operations, write_mask } = self.stencil.sides[side];
                let [fail, depth_fail, pass] = operations.map(StencilOp::to_raster);
                raster::Stencil {
                    compare: test.func.to_raster(),
                    reference: test.reference,
                    read_mask: test.mask as u8,
                    write_mask: write_mask as u8,
                    fail,
                    depth_fail,
                    pass,
                }
            })
        })
    }
}
