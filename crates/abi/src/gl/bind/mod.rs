//! One binding serves all forms and aliases of a command. It converts the arguments and calls a method of `Context`.
//!
//! The `unsafe` ones need pointers that are null, or valid as the specification of their command requires.

#![allow(clippy::too_many_arguments, reason = "the specification fixes the arguments")]

mod arrays;
mod attribute;
mod buffer;
mod clear;
mod debug;
mod eval;
mod fragment;
mod framebuffer;
mod imaging;
mod immediate;
mod lighting;
mod list;
mod pixels;
mod program;
mod query;
mod raster;
mod sampler;
mod select;
mod state;
mod sync;
mod texenv;
mod texgen;
mod texture;
mod texture_compressed;
mod texture_copy;
mod texture_image;
mod texture_storage;
mod transform;

pub(super) use arrays::*;
pub(super) use attribute::*;
pub(super) use buffer::*;
pub(super) use clear::*;
pub(super) use debug::*;
pub(super) use eval::*;
pub(super) use fragment::*;
pub(super) use framebuffer::*;
pub(super) use imaging::*;
pub(super) use immediate::*;
pub(super) use lighting::*;
pub(super) use list::*;
pub(super) use pixels::*;
pub(super) use program::*;
pub(super) use query::*;
pub(super) use raster::*;
pub(super) use sampler::*;
pub(super) use select::*;
pub(super) use state::*;
pub(super) use sync::*;
pub(super) use texenv::*;
pub(super) use texgen::*;
pub(super) use texture::*;
pub(super) use texture_compressed::*;
pub(super) use texture_copy::*;
pub(super) use texture_image::*;
pub(super) use texture_storage::*;
pub(super) use transform::*;

use super::DebugProc;
use super::arguments::*;
use ferrogl::consts::*;
use ferrogl::internal::{
    AttachmentPointInternals, ColorBufferNameInternals, ContextInternals, ErrorInternals, PixelStoreModeInternals,
    TableTargetInternals, TexEnvTargetInternals,
};
use ferrogl::{Context, Error, GlEnum, Number, Result, ensure, gl_error};
use std::ffi::{c_char, c_void};
