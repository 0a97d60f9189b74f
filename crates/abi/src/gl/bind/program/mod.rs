//! The bindings of shaders, programs and transform feedback.

mod assembly;
mod feedback;
mod object;
mod reflect;
mod text;
mod uniform;

pub use assembly::*;
pub use feedback::*;
pub use object::*;
pub use reflect::*;
pub use uniform::*;
