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

#[derive(Clone, Copy, Default, PartialEq)]
pub(crate) struct Stencil {
    front: Side,
    back: Side,
    /// `GL_EXT_stencil_two_side` has a back of its own, which counts while that is enabled.
    extension_back: Side,
    is_back_active: bool,
}

#[derive(Clone, Copy, PartialEq)]
struct Side {
    func: CompareFunc,
    reference: u8,
    read_mask: u32,
    write_mask: u32,
    fail: StencilOp,
    depth_fail: StencilOp,
    pass: StencilOp,
}

impl Default for Side {
    fn default() -> Self {
        let (func, keep) = (CompareFunc::Always, StencilOp::Keep);
        Self { func, reference: 0, read_mask: !0, write_mask: !0, fail: keep, depth_fail: keep, pass: keep }
    }
}

impl Side {
    fn snapshot(&self) -> raster::Stencil {
        raster::Stencil {
            compare: self.func.to_raster(),
            reference: self.reference,
            read_mask: self.read_mask as u8,
            write_mask: self.write_mask as u8,
            fail: self.fail.to_raster(),
            depth_fail: self.depth_fail.to_raster(),
            pass: self.pass.to_raster(),
        }
    }
}

impl Stencil {
    fn active(&self) -> &Side {
        if self.is_back_active { &self.extension_back } else { &self.front }
    }

    /// The commands that name no face follow `glActiveStencilFaceEXT`.
    fn edited(mut self, face: Option<Face>, edit: impl Fn(&mut Side)) -> Self {
        match face {
            None if self.is_back_active => edit(&mut self.extension_back),
            Some(Face::Front) => edit(&mut self.front),
            Some(Face::Back) => edit(&mut self.back),
            None | Some(Face::FrontAndBack) => [&mut self.front, &mut self.back].into_iter().for_each(edit),
        }
        self
    }
}

impl Topic for Stencil {
    queries! { |gl|
        GL_STENCIL_FUNC => gl.stencil.active().func,
        GL_STENCIL_REF => gl.stencil.active().reference,
        GL_STENCIL_VALUE_MASK => gl.stencil.active().read_mask,
        GL_STENCIL_FAIL => gl.stencil.active().fail,
        GL_STENCIL_PASS_DEPTH_FAIL => gl.stencil.active().depth_fail,
        GL_STENCIL_PASS_DEPTH_PASS => gl.stencil.active().pass,
        GL_STENCIL_WRITEMASK => gl.stencil.active().write_mask,
        GL_STENCIL_BACK_FUNC => gl.stencil.back.func,
        GL_STENCIL_BACK_REF => gl.stencil.back.reference,
        GL_STENCIL_BACK_VALUE_MASK => gl.stencil.back.read_mask,
        GL_STENCIL_BACK_FAIL => gl.stencil.back.fail,
        GL_STENCIL_BACK_PASS_DEPTH_FAIL => gl.stencil.back.depth_fail,
        GL_STENCIL_BACK_PASS_DEPTH_PASS => gl.stencil.back.pass,
        GL_STENCIL_BACK_WRITEMASK => gl.stencil.back.write_mask,
        GL_ACTIVE_STENCIL_FACE_EXT => if gl.stencil.is_back_active { Face::Back } else { Face::Front },
    }

    fn save(gl: &mut Context, saved: &mut Saved) {
        saved.field(gl, Attrib::STENCIL_BUFFER, |gl| &mut gl.stencil);
    }
}

impl Context {
    /// `glStencilFunc`. The reference is clamped to the 8 bits of a stencil buffer.
    pub fn stencil_func(&mut self, func: CompareFunc, reference: i32, mask: u32) -> Result {
        self.set_stencil_func(None, func, reference, mask)
    }

    /// `glStencilFuncSeparate`
    pub fn stencil_func_separate(&mut self, face: Face, func: CompareFunc, reference: i32, mask: u32) -> Result {
        self.set_stencil_func(Some(face), func, reference, mask)
    }

    fn set_stencil_func(&mut self, face: Option<Face>, func: CompareFunc, reference: i32, read_mask: u32) -> Result {
        let reference = reference.clamp(0, 255) as u8;
        self.edit_stencil(face, move |side| *side = Side { func, reference, read_mask, ..*side })
    }

    /// `glStencilOp`
    pub fn stencil_op(&mut self, fail: StencilOp, depth_fail: StencilOp, pass: StencilOp) -> Result {
        self.edit_stencil(None, move |side| *side = Side { fail, depth_fail, pass, ..*side })
    }

    /// `glStencilOpSeparate`
    pub fn stencil_op_separate(
        &mut self,
        face: Face,
        fail: StencilOp,
        depth_fail: StencilOp,
        pass: StencilOp,
    ) -> Result {
        self.edit_stencil(Some(face), move |side| *side = Side { fail, depth_fail, pass, ..*side })
    }

    /// `glStencilMask`
    pub fn stencil_mask(&mut self, mask: u32) -> Result {
        self.edit_stencil(None, move |side| side.write_mask = mask)
    }

    /// `glStencilMaskSeparate`
    pub fn stencil_mask_separate(&mut self, face: Face, mask: u32) -> Result {
        self.edit_stencil(Some(face), move |side| side.write_mask = mask)
    }

    fn edit_stencil(&mut self, face: Option<Face>, edit: impl Fn(&mut Side) + Send + Sync + 'static) -> Result {
        self.listed_anywhere(move |gl| gl.set(Dirty::FRAGMENT, |gl| &mut gl.stencil, gl.stencil.edited(face, &edit)))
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
        self.stencil.front.write_mask as u8
    }

    pub(crate) fn stencil_snapshot(&self) -> Option<[raster::Stencil; 2]> {
        let Stencil { front, back, extension_back, .. } = &self.stencil;
        let back = if self.enabled(Capability::StencilTestTwoSide) { extension_back } else { back };
        self.enabled(Capability::StencilTest).then(|| [front.snapshot(), back.snapshot()])
    }
}
