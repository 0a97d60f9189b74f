//! What is public only for the sibling crates, which turn C calls into methods. Any version may change it.
//!
//! The methods here are defined, and documented, with their topics. A trait for each type lends them to other crates.

#![allow(missing_docs, reason = "each is documented where it is defined")]

pub use crate::buffer::BufferAccess;
pub use crate::context::api::{Levels, available_levels};
pub use crate::context::command::Rule;
pub use crate::context::debug::{switch_from_env, warn_on_console, warn_without_context};
pub use crate::context::enums::{Constant, EnumName};
pub use crate::fixed::eval::check_map_order;
pub use crate::fixed::feedback::Delivery;
pub use crate::format::Extent;
pub use crate::object::lock::ClosedGates;
pub use crate::pixel::Direction;
pub use crate::program::UniformForm;
pub use crate::vertex::ClientMemory;

use crate::framebuffer::drawable::changes::TouchUp;
use crate::*;
use ferrogl_raster::{Mirror, Presenter, Underway};

macro_rules! lend {
    ($($lent:ident for $owner:ty { $(fn $name:ident($($argument:ident: $type:ty),*) $(-> $result:ty)?;)+ })+) => {$(
        pub trait $lent: Sized {
            $(fn $name($($argument: $type),*) $(-> $result)?;)+
        }

        impl $lent for $owner {
            $(
                #[inline(always)]
                fn $name($($argument: $type),*) $(-> $result)? {
                    <$owner>::$name($($argument),*)
                }
            )+
        }
    )+};
}

lend! {
    AttachmentPointInternals for AttachmentPoint {
        fn of_constant(constant: u32) -> Result<Self>;
    }

    ColorBufferNameInternals for ColorBufferName {
        fn of_constant(constant: u32) -> Result<Self>;
    }

    ContextInternals for Context {
        fn map_buffer(self: &mut Self, target: BufferTarget, access: BufferAccess) -> Result<usize>;
        fn map_buffer_range(self: &mut Self, target: BufferTarget, offset: usize, length: usize, bits: u32) -> Result<usize>;
        fn flush_mapped_buffer_range(self: &mut Self, target: BufferTarget, offset: usize, length: usize) -> Result;
        fn unmap_buffer(self: &mut Self, target: BufferTarget) -> Result;
        fn get_buffer_pointer(self: &Self, target: BufferTarget) -> Result<usize>;
        fn check_command(self: &Self, levels: Levels) -> Result;
        fn check_constant(self: &Self, value: u32) -> Result;
        fn copy_attribs_from(self: &mut Self, source: &mut Self, groups: Attrib);
        fn outside_begin(self: &Self) -> Result;
        fn fail(self: &mut Self, command: &str, rule: Rule, error: Error);
        fn take_error(self: &mut Self) -> Result<Option<ErrorCode>>;
        fn wrap_debug_callback(self: &mut Self, wrapper: Option<fn(&mut dyn FnMut())>);
        fn debug_callback_addresses(self: &mut Self) -> &mut [usize; 2];
        fn store_enable(self: &mut Self, capability: Capability, on: bool);
        fn set_debug_context(self: &mut Self);
        fn transferred_extent(self: &Self, extent: Extent) -> Extent;
        fn get_pointer(self: &Self, name: u32) -> Result<usize>;
        fn draw_arrays_in(self: &mut Self, memory: &dyn ClientMemory, mode: Primitive, first: usize, count: usize) -> Result;
        fn draw_call_in(self: &mut Self, memory: &dyn ClientMemory, call: &DrawCall) -> Result;
        fn array_element_in(self: &mut Self, memory: &dyn ClientMemory, element: usize) -> Result;
        fn feedback_buffer_at(self: &mut Self, size: usize, kind: FeedbackType, address: usize, deliver: Option<Delivery<f32>>) -> Result;
        fn filter_extent(self: &Self, target: FilterTarget) -> Extent;
        fn query_matrix(self: &mut Self) -> Result<[Option<(Fixed, i32)>; 16]>;
        fn select_buffer_at(self: &mut Self, size: usize, address: usize) -> Result;
        fn bind_generated_framebuffer(self: &mut Self, target: FramebufferTarget, name: u32) -> Result;
        fn read_extent(self: &Self, format: PixelFormat, extent: Extent) -> Extent;
        fn bind_generated_renderbuffer(self: &mut Self, name: u32) -> Result;
        fn polygon_offset_bias(self: &mut Self, factor: f32, bias: f32) -> Result;
        fn has_pixel_buffer(self: &Self, direction: Direction) -> bool;
        fn pixel_span(self: &Self, direction: Direction, format: PixelFormat, kind: PixelType, extent: Extent) -> Result<usize>;
        fn unpack_pixel_map(self: &mut Self, map: PixelMap, size: usize, kind: PixelType, data: PixelData<'_>) -> Result;
        fn pack_pixel_map(self: &Self, map: PixelMap, kind: PixelType, data: PixelDataMut<'_>) -> Result;
        fn uniform_words(self: &mut Self, location: i32, form: UniformForm, is_transposed: bool, words: &[u32]) -> Result;
        fn compressed_len(self: &Self, target: ImageTarget, level: u32) -> Result<usize>;
        fn tex_image_extent(self: &Self, target: ImageTarget, level: u32) -> Result<Extent>;
        fn interleaved_arrays(self: &mut Self, format: u32, stride: usize, address: usize) -> Result;
        fn set_array_count(self: &mut Self, array: VertexArray, count: usize);
        fn join_share_group(self: &mut Self, group: ShareGroup) -> bool;
        fn lock_arrays(self: &mut Self, first: usize, count: usize) -> Result;
        fn unlock_arrays(self: &mut Self) -> Result;
    }

    DrawableInternals for Drawable {
        fn store_changes(self: &Self, gl: Option<&mut Context>, memory: MemoryLayout, bytes: &mut [u8], mirror: &mut Mirror, touch_up: Option<TouchUp<'_>>) -> Result;
        fn load_changes(self: &Self, gl: Option<&mut Context>, memory: MemoryLayout, bytes: &[u8]) -> Result;
        fn take_front_damage(self: &Self, gl: Option<&mut Context>) -> bool;
        fn present(self: &Self, gl: Option<&mut Context>, side: Side, memory: MemoryLayout, presenter: Box<dyn Presenter>) -> Result<Underway>;
    }

    ErrorInternals for Error {
        fn new(code: ErrorCode, message: std::fmt::Arguments) -> Self;
        fn bad_enum(value: u32, what: &str) -> Self;
        fn immediate(self: Self) -> Self;
    }

    PixelStoreModeInternals for PixelStoreMode {
        fn is_flag(self: Self) -> bool;
    }

    PixelTypeInternals for PixelType {
        fn is_packed_color(self: Self) -> bool;
    }

    TableTargetInternals for TableTarget {
        fn is_proxy(self: Self) -> bool;
    }

    TexEnvTargetInternals for TexEnvTarget {
        fn refuse(self: Self, name: u32) -> Error;
    }
}
