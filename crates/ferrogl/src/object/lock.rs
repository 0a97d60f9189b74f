//! The lock on each shared object.
//!
//! A forked child has only the forking thread, so a lock that another thread held would stay locked for good. Locks
//! are therefore held inside a gate, and the C library closes all gates for the moment of a fork.

use std::ops::{Deref, DerefMut};
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};
use std::sync::{Mutex, MutexGuard, PoisonError, RwLock, RwLockReadGuard, RwLockWriteGuard, TryLockError};
use std::time::Duration;

/// There are many, each on its own cache line, so that unrelated threads seldom meet at one.
#[repr(align(128))]
struct Gate(RwLock<()>);

static GATES: [Gate; 61] = [const { Gate(RwLock::new(())) }; 61];
static GATES_IN_USE: AtomicBool = AtomicBool::new(false);

/// A mutex that stays usable after a panic, which the C boundary catches.
#[derive(Debug, Default)]
pub(crate) struct Lock<T>(Mutex<T>);

pub(crate) struct Guard<'a, T> {
    value: MutexGuard<'a, T>,
    _gate: Option<RwLockReadGuard<'static, ()>>,
}

impl<T> Lock<T> {
    pub fn new(value: T) -> Self {
        Self(Mutex::new(value))
    }

    pub fn lock(&self) -> Guard<'_, T> {
        let enter =
            || GATES[std::ptr::from_ref(self).addr() % GATES.len()].0.read().unwrap_or_else(PoisonError::into_inner);
        let _gate = GATES_IN_USE.load(Relaxed).then(enter);
        Guard { value: self.0.lock().unwrap_or_else(PoisonError::into_inner), _gate }
    }
}

impl<T> Deref for Guard<'_, T> {
    type Target = T;

    fn deref(&self) -> &T {
        &self.value
    }
}

impl<T> DerefMut for Guard<'_, T> {
    fn deref_mut(&mut self) -> &mut T {
        &mut self.value
    }
}

/// While this lives, no thread holds the lock of a shared object.
pub struct ClosedGates {
    _gates: Vec<RwLockWriteGuard<'static, ()>>,
}

impl ClosedGates {
    /// Puts the gates to use. Until two contexts share objects, no thread needs another's locks.
    pub fn prepare() {
        GATES_IN_USE.store(true, Relaxed);
    }

    /// Closes all gates or none, since a thread inside one may need to enter a second before it can leave.
    pub fn wait() -> Self {
        let close = |gate: &'static Gate| match gate.0.try_write() {
            Ok(closed) => Some(closed),
            Err(TryLockError::Poisoned(closed)) => Some(closed.into_inner()),
            Err(TryLockError::WouldBlock) => None,
        };
        loop {
            if let Some(_gates) = GATES.iter().map(close).collect() {
                return Self { _gates };
            }
            std::thread::sleep(Duration::from_micros(50));
        }
    }
}
