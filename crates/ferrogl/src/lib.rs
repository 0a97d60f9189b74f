//! Fixed-function OpenGL 1.5 on the CPU.

#![forbid(unsafe_code)]
#![allow(dead_code, unused_imports)] // Until every topic has landed.

#[macro_use]
mod macros;

/// The constants of OpenGL 1.5 and of the extensions, for [`Context::get`].
pub mod consts;

mod accum;
mod arrays;
mod attrib;
mod bake;
mod buffer;
mod clear;
mod color_buffer;
mod command;
mod context;
mod current;
mod debug;
mod depth;
mod dirty;
mod draw;
mod drawable;
mod enable;
mod enums;
mod error;
mod eval;
mod feedback;
mod fog;
mod fragment;
mod framebuffer;
mod get;
mod hint;
mod imaging;
mod immediate;
mod lighting;
mod limits;
mod line;
mod list;
mod matrix;
mod multisample;
mod names;
mod number;
mod occlusion;
mod pixel;
mod pixel_rect;
mod point;
mod polygon;
mod raster_pos;
mod scissor;
mod select;
mod share;
mod stencil;
mod texenv;
mod texgen;
mod texture;
mod transfer;
mod transform;
mod value;

pub use accum::*;
pub use arrays::*;
pub use attrib::*;
pub use bake::*;
pub use buffer::*;
pub use clear::*;
pub use color_buffer::*;
pub use command::*;
pub use context::*;
pub use current::*;
pub use debug::*;
pub use depth::*;
pub use draw::*;
pub use drawable::*;
pub use enable::*;
pub use enums::*;
pub use error::*;
pub use eval::*;
pub use feedback::*;
pub use fog::*;
pub use fragment::*;
pub use framebuffer::*;
pub use get::*;
pub use hint::*;
pub use imaging::*;
pub use immediate::*;
pub use lighting::*;
pub use line::*;
pub use list::*;
pub use matrix::*;
pub use multisample::*;
pub use number::*;
pub use occlusion::*;
pub use pixel::*;
pub use pixel_rect::*;
pub use point::*;
pub use polygon::*;
pub use raster_pos::*;
pub use scissor::*;
pub use select::*;
pub use share::*;
pub use stencil::*;
pub use texenv::*;
pub use texgen::*;
pub use texture::*;
pub use transfer::*;
pub use transform::*;
pub use value::*;

/// What every topic's module needs.
mod prelude {
    pub(crate) use crate::attrib::Saved;
    pub(crate) use crate::consts::*;
    pub(crate) use crate::context::Topic;
    pub(crate) use crate::dirty::Dirty;
    pub(crate) use crate::limits::*;
    pub(crate) use crate::names::Names;
    pub(crate) use crate::number::saturate;
    pub(crate) use crate::share::Lock;
    pub(crate) use crate::{
        Attrib, Capability, ClientAttrib, Context, EnumName, Error, ErrorCode, GlEnum, Number, Result, ShareGroup,
        Value,
    };
}
