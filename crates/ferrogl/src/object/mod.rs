//! What all kinds of object have in common: names and locks. Queries and syncs are here too. It imports no other topic.

pub(crate) mod lock;
pub(crate) mod names;
pub(crate) mod query;
pub(crate) mod sync;
