//! What all kinds of object have in common: names, sharing and locks. Queries and syncs are here too.

pub(crate) mod lock;
pub(crate) mod names;
pub(crate) mod query;
pub(crate) mod share;
pub(crate) mod sync;
