//! The objects that programs hold handles to. A handle is a number that is never used twice, so a stale or made-up one
//! is an error, never a wild pointer.

use std::any::{Any, TypeId};
use std::collections::BTreeMap;
use std::sync::atomic::{AtomicUsize, Ordering};
use std::sync::{Arc, Mutex, MutexGuard};

/// What the program sees as an opaque pointer. Zero is none.
pub type Handle = usize;
pub type Object = Arc<dyn Any + Send + Sync>;
type Table = BTreeMap<(TypeId, Handle), Object>;

static TABLE: Mutex<Table> = Mutex::new(BTreeMap::new());

fn table() -> MutexGuard<'static, Table> {
    #[cfg(unix)]
    fork::hold_locks_across_fork();
    super::lock(&TABLE)
}

pub fn fresh() -> Handle {
    static NEXT: AtomicUsize = AtomicUsize::new(0x1000);
    NEXT.fetch_add(1, Ordering::Relaxed)
}

pub fn insert<T: Any + Send + Sync>(object: T) -> Handle {
    let handle = fresh();
    get_or_insert(handle, Arc::new(object));
    handle
}

/// Files an object under a key of the caller's, unless one is there already. Returns the one that is there now.
pub fn get_or_insert<T: Any + Send + Sync>(key: Handle, object: Arc<T>) -> Arc<T> {
    let filed = table().entry((TypeId::of::<T>(), key)).or_insert_with(|| object.clone()).clone();
    filed.downcast().unwrap_or(object)
}

pub fn get<T: Any + Send + Sync>(handle: Handle) -> Option<Arc<T>> {
    table().get(&(TypeId::of::<T>(), handle))?.clone().downcast().ok()
}

/// The object lives on while it is current somewhere.
pub fn remove<T: Any + Send + Sync>(handle: Handle) -> Option<Arc<T>> {
    table().remove(&(TypeId::of::<T>(), handle))?.downcast().ok()
}

pub fn all<T: Any + Send + Sync>() -> Vec<(Handle, Arc<T>)> {
    let kind = TypeId::of::<T>();
    let downcast =
        |(&(_, handle), object): (&(TypeId, Handle), &Object)| Some((handle, object.clone().downcast().ok()?));
    table().range((kind, 0)..=(kind, Handle::MAX)).filter_map(downcast).collect()
}

pub fn remove_where<T: Any + Send + Sync>(is_doomed: impl Fn(&T) -> bool) {
    for (handle, _) in all::<T>().iter().filter(|(_, object)| is_doomed(object)) {
        remove::<T>(*handle);
    }
}

/// A forked child has only the forking thread, so a lock that another thread held would stay locked for good.
#[cfg(unix)]
mod fork {
    use super::*;
    use ferrogl::internal::ClosedGates;
    use std::cell::Cell;
    use std::mem::ManuallyDrop;
    use std::sync::atomic::AtomicBool;

    type Held = (ClosedGates, MutexGuard<'static, Table>);

    thread_local! {
        static HELD: ManuallyDrop<Cell<Option<Held>>> = const { ManuallyDrop::new(Cell::new(None)) };
    }

    extern "C" fn take_lock() {
        HELD.with(|held| held.set(Some((ClosedGates::wait(), crate::winsys::lock(&TABLE)))));
    }

    extern "C" fn free_lock() {
        HELD.with(|held| held.set(None));
    }

    extern "C" fn in_child() {
        crate::thread::shortcut::forget_owner();
        crate::winsys::report::forget_parent();
        free_lock();
    }

    pub fn hold_locks_across_fork() {
        static REGISTERED: AtomicBool = AtomicBool::new(false);
        if !REGISTERED.load(Ordering::Relaxed) && !REGISTERED.swap(true, Ordering::Relaxed) {
            // Later handlers run first, and the holder of a lock may need the workers before it lets go.
            ferrogl_raster::watch_for_forks();
            // SAFETY: the handlers stay valid, since the library is never unloaded.
            unsafe { libc::pthread_atfork(Some(take_lock), Some(free_lock), Some(in_child)) };
        }
    }
}
