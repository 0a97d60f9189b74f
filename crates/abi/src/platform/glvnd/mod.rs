//! Living beside glvnd, the system's `libGL`: behind it as a vendor, or with a part of it in front of our contexts.

mod dispatch;
mod stubs;

pub use dispatch::route_calls_here;
pub(crate) use stubs::dispatch_stubs;
pub use stubs::{Fetch, Slot, Vendor};
