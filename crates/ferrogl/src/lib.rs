//! Fixed-function OpenGL 1.5 on the CPU, as a safe, typed API. It needs no GPU, display or system library, and the
//! same calls give the same bytes on every CPU and thread count.
//!
//! ```
//! use ferrogl::{ClearMask, Config, Context, PixelsMut, Primitive, Vertices};
//!
//! let mut gl = Context::offscreen(Config::default(), 64, 64)?;
//! gl.clear_color([0.0, 0.0, 1.0, 1.0])?;
//! gl.clear(ClearMask::COLOR)?;
//! gl.color([1.0, 0.0, 0.0])?;
//! gl.draw(Primitive::Triangles, &Vertices::new(&[[-0.8, -0.8], [0.8, -0.8], [0.0, 0.8]]))?;
//!
//! let mut pixels = vec![[0; 4]; 64 * 64];
//! gl.read_pixels(0, 0, 64, 64, PixelsMut::rgba8(&mut pixels))?;
//! assert_eq!(pixels[0], [0, 0, 255, 255]);
//! assert_eq!(pixels[32 * 64 + 32], [255, 0, 0, 255]);
//! # Ok::<(), ferrogl::Error>(())
//! ```
//!
//! The [guide] has longer examples: lighting, textures, buffer objects, drawing into a texture, and picking.
//!
//! # From C to Rust
//!
//! Each command is a method of [`Context`], named as in C and documented with its C name. There is no current context.
//! Unrelated contexts have only the worker threads in common.
//!
//! | in C | here |
//! | --- | --- |
//! | `glEnable(GL_FOG)` | `gl.enable(Capability::Fog)?` |
//! | `glColor3ub(r, g, b)`, `glColor4fv(v)` and the rest | `gl.color([r, g, b])?`, with any [`Number`] type |
//! | `glLightfv(GL_LIGHT1, GL_DIFFUSE, v)` | `gl.light(1, LightParam::Diffuse(v))?` |
//! | a format, a type and a pointer | [`Pixels`] or [`PixelsMut`], around a slice |
//! | `glVertexPointer` and `glDrawElements` on client memory | [`Context::draw`] with [`Vertices`] |
//! | `glGetFloatv(GL_VIEWPORT, v)` | `gl.get(consts::GL_VIEWPORT)?.floats()` |
//! | a window or an OSMesa buffer | a [`Drawable`] |
//!
//! # Errors
//!
//! A command that is refused changes nothing, and returns an [`Error`] with the GL code and a sentence.
//!
//! ```
//! use ferrogl::{Context, ErrorCode, PixelStoreMode};
//!
//! let error = Context::new().pixel_store(PixelStoreMode::PackAlignment, 3).unwrap_err();
//! assert_eq!(error.code(), ErrorCode::InvalidValue);
//! assert_eq!(error.to_string(), "GL_PACK_ALIGNMENT is 3, but must be 1, 2, 4 or 8");
//! ```
//!
//! # Threads
//!
//! A context renders on all cores, or on as many as `FERROGL_THREADS` says. It is [`Send`], and contexts made with
//! [`Context::sharing`] use the same textures, buffers and display lists.
//!
//! ```
//! use ferrogl::{Context, ListMode};
//!
//! let first = Context::new();
//! let mut second = Context::sharing(first.share_group().clone());
//! let compile = move || second.new_list(7, ListMode::Compile).and_then(|()| second.end_list());
//! std::thread::spawn(compile).join().unwrap()?;
//! assert!(first.is_list(7)?);
//! # Ok::<(), ferrogl::Error>(())
//! ```
//!
//! # Debug builds
//!
//! Unoptimised, the renderer is many times slower. Give `[profile.dev.package.ferrogl-raster]` an `opt-level` of 2.
//!
//! # Windows on screen
//!
//! The crate opens none. [`Drawable::store`] copies a frame into the memory of whichever library does, as
//! `examples/window` in the repository shows for `winit` and `softbuffer`.
//!
//! # With `glow` or `gl`
//!
//! The `ferrogl-abi` crate has `get_proc_address` for their loaders, and `with_current` to aim them at a [`Context`].
//!
//! # Stability
//!
//! All that these pages show keeps working in later versions. Enums, [`Config`] and [`Gathered`] can grow. The
//! signatures name one other crate, `bytemuck` 1. These may change:
//!
//! - The hidden module `internal` and its macros, which exist only for the C library, and the whole of `ferrogl-raster`.
//! - The order of an enum's variants, and their values under `as`. Use [`GlEnum::to_gl`].
//! - The wording of messages.
//! - Pixels, within what the specification allows. Pin the version to compare pictures byte for byte.

#![forbid(unsafe_code)]
#![warn(missing_docs)]

#[macro_use]
mod context;

/// The constants of every version and of the extensions, for [`Context::get`].
#[allow(missing_docs, non_upper_case_globals, reason = "they have the specification's names")]
pub mod consts;

#[cfg(any(doc, doctest))]
#[doc = include_str!("guide.md")]
pub mod guide {}

mod buffer;
mod draw;
mod fixed;
mod format;
mod framebuffer;
#[doc(hidden)]
pub mod internal;
mod object;
mod pipeline;
mod pixel;
mod program;
mod texture;
mod vertex;

pub use buffer::{BufferTarget, BufferUsage};
pub use context::Context;
pub use context::api::{Api, Profile, StringName, Version};
pub use context::attrib::{Attrib, ClientAttrib};
pub use context::debug::{
    DebugCallback, DebugMessage, DebugSelection, DebugSeverity, DebugSource, DebugType, ObjectKind,
};
pub use context::enable::Capability;
pub use context::enums::{CompareFunc, Face, GlEnum};
pub use context::error::{Error, ErrorCode, Result};
pub use context::hint::{HintMode, HintTarget};
pub use context::number::{Fixed, Number};
pub use context::share::ShareGroup;
pub use context::value::Value;
pub use draw::Vertices;
pub use fixed::accum::AccumOp;
pub use fixed::eval::{MapTarget, MeshMode};
pub use fixed::feedback::{FeedbackType, Gathered, RenderMode};
pub use fixed::fog::{FogDistance, FogMode, FogParam, FogSource};
pub use fixed::imaging::{
    BorderMode, ColorTableParam, ColorTableTarget, ConvolutionParam, FilterTarget, HistogramTarget, TableTarget,
};
pub use fixed::lighting::{ColorControl, ColorMaterialMode, LightModelParam, LightParam, MaterialParam, ShadeModel};
pub use fixed::list::ListMode;
pub use fixed::matrix::MatrixMode;
pub use fixed::pixels::CopyType;
pub use fixed::texenv::{CombineFunc, CombineOperand, CombineSource, TexEnvMode, TexEnvParam, TexEnvTarget};
pub use fixed::texgen::{TexCoord, TexGenMode, TexGenParam};
pub use format::{InternalFormat, PixelFormat, PixelType};
pub use framebuffer::clear::{ClearColor, ClearMask};
pub use framebuffer::drawable::{ColorFormat, Config, Drawable, MemoryLayout, Side};
pub use framebuffer::{AttachmentPoint, ColorBufferName, Corners, FramebufferStatus, FramebufferTarget};
pub use object::query::{ConditionMode, QueryTarget};
pub use object::sync::Fence;
pub use pipeline::clamp::{ClampMode, ClampTarget};
pub use pipeline::color_buffer::{BlendEquation, BlendFactor, LogicOp};
pub use pipeline::point::PointParam;
pub use pipeline::polygon::{PolygonMode, ProvokingVertex, Winding};
pub use pipeline::stencil::StencilOp;
pub use pipeline::transform::{ClipDepth, ClipOrigin};
pub use pixel::transfer::{PixelMap, TransferMode};
pub use pixel::{PixelData, PixelDataMut, PixelStoreMode, Pixels, PixelsMut};
pub use program::{
    ActiveVariable, AssemblyTarget, CaptureMode, PROGRAM_BINARY_FORMAT, ParameterSet, PrecisionFormat, ShaderType,
    UniformValue,
};
pub use texture::{
    Blocks, CompareMode, DepthTextureMode, Filter, ImageTarget, MinFilter, PaletteTarget, SrgbDecode, Swizzle,
    TexParam, TextureTarget, Wrap,
};
pub use vertex::{ArrayType, AttribFormat, AttribKind, DrawCall, IndexType, Primitive, VertexArray, unpack_attribute};

#[doc(inline)]
pub use ferrogl_raster::Allocator;

/// Lets the public traits gain methods.
mod sealed {
    pub trait Sealed {}
}

// Users rely on these, and a new field could take them away unnoticed.
const _: () = {
    const fn is_send<T: Send>() {}
    const fn is_shareable<T: Send + Sync>() {}
    is_send::<Context>();
    is_shareable::<(Drawable, ShareGroup, Error, Value)>();
};

/// What every topic's module needs.
mod prelude {
    pub(crate) use crate::consts::*;
    pub(crate) use crate::context::Topic;
    pub(crate) use crate::context::attrib::Saved;
    pub(crate) use crate::context::dirty::Dirty;
    pub(crate) use crate::context::enums::EnumName;
    pub(crate) use crate::context::limits::*;
    pub(crate) use crate::context::memory::*;
    pub(crate) use crate::context::number::saturate;
    pub(crate) use crate::object::lock::{Guard, Lock};
    pub(crate) use crate::object::names::Names;
    pub(crate) use crate::{
        Attrib, Capability, ClientAttrib, Context, Error, ErrorCode, GlEnum, Number, Result, ShareGroup, Value,
    };
}
