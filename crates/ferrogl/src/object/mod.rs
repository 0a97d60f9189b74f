//! What all kinds of object have in common: names, sharing and locks. Queries are here too.

pub(crate) mod lock;
pub(crate) mod names;
pub(crate) mod occlusion;
pub(crate) mod share;
