//! Memory that threads share, and memory that each keeps for itself.

use std::cell::Cell;
use std::sync::{Mutex, MutexGuard, PoisonError};
use std::thread::LocalKey;

/// A panic leaves nothing worse behind than a wrong picture.
pub fn lock<T>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(PoisonError::into_inner)
}

/// Lends out a thread's own scratch space, or a new one while the thread is ending.
pub fn with_scratch<T: Default, R>(key: &'static LocalKey<Cell<Option<Box<T>>>>, work: impl FnOnce(&mut T) -> R) -> R {
    let mut scratch = key.try_with(Cell::take).ok().flatten().unwrap_or_default();
    let result = work(&mut scratch);
    let _ = key.try_with(|spare| spare.set(Some(scratch)));
    result
}
