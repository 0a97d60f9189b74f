//! Living in someone else's process: the end of a thread, the end of the process, and unloading.

pub use system::{at_thread_exit, is_process_ending, stay_loaded};

#[cfg(unix)]
mod system {
    use std::ffi::c_void;
    use std::sync::atomic::{AtomicUsize, Ordering::SeqCst};

    /// The workers live until the very end.
    #[inline(always)]
    pub fn is_process_ending() -> bool {
        false
    }

    /// The linker has marked the library as never to be unloaded.
    pub fn stay_loaded() {}

    /// Has `farewell` called when this thread ends, in place of any earlier one. A thread-local's destructor would not
    /// do: the main thread's runs at the start of `exit`, before the program's own handlers, which still draw.
    pub fn at_thread_exit(farewell: fn()) {
        if let Some(key) = key() {
            // SAFETY: the key exists, and its destructor expects an `fn()`.
            unsafe { libc::pthread_setspecific(key, farewell as *const c_void) };
        }
    }

    /// Made without a lock, which a fork could leave held.
    fn key() -> Option<libc::pthread_key_t> {
        const NO_KEY: usize = usize::MAX;
        static KEY: AtomicUsize = AtomicUsize::new(NO_KEY);

        unsafe extern "C" fn call(farewell: *mut c_void) {
            // SAFETY: `at_thread_exit` alone gives the key values.
            crate::thread::guarded(unsafe { std::mem::transmute::<*mut c_void, fn()>(farewell) });
        }

        if KEY.load(SeqCst) == NO_KEY {
            let mut key = 0;
            // SAFETY: `call` stays valid, since the library is never unloaded.
            if unsafe { libc::pthread_key_create(&mut key, Some(call)) } != 0 {
                return None;
            }
            // A thread that loses this race wastes one key.
            _ = KEY.compare_exchange(NO_KEY, key as usize, SeqCst, SeqCst);
        }
        Some(KEY.load(SeqCst) as libc::pthread_key_t)
    }
}

#[cfg(windows)]
mod system {
    use std::cell::Cell;

    use windows_sys::Win32::System::LibraryLoader::{
        GET_MODULE_HANDLE_EX_FLAG_FROM_ADDRESS, GET_MODULE_HANDLE_EX_FLAG_PIN, GetModuleHandleExW,
    };

    #[link(name = "ntdll")]
    unsafe extern "system" {
        safe fn RtlDllShutdownInProgress() -> u8;
    }

    /// `ExitProcess` kills the workers, perhaps in the middle of a job, and only then lets each DLL clean up. A call
    /// that comes so late must not wait for them.
    #[inline(always)]
    pub fn is_process_ending() -> bool {
        RtlDllShutdownInProgress() != 0
    }

    /// Worker threads run our code after a `FreeLibrary`.
    pub fn stay_loaded() {
        let flags = GET_MODULE_HANDLE_EX_FLAG_FROM_ADDRESS | GET_MODULE_HANDLE_EX_FLAG_PIN;
        // SAFETY: with these flags the name is any address in the module.
        unsafe { GetModuleHandleExW(flags, stay_loaded as *const u16, &mut std::ptr::null_mut()) };
    }

    /// Has `farewell` called when this thread ends, in place of any earlier one.
    pub fn at_thread_exit(farewell: fn()) {
        struct Farewell(Cell<fn()>);

        impl Drop for Farewell {
            fn drop(&mut self) {
                crate::thread::guarded(self.0.get());
            }
        }

        thread_local!(static FAREWELL: Farewell = const { Farewell(Cell::new(|| ())) });
        _ = FAREWELL.try_with(|stored| stored.0.set(farewell));
    }
}
