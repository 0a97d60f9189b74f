//! Messages on standard error, under `FERROGL_DEBUG`.
//!
//! The state here is atomics alone: a lock that another thread held during a `fork` would hang the child.

use std::hash::{DefaultHasher, Hash, Hasher};
use std::io::Write;
use std::sync::atomic::Ordering::Relaxed;
use std::sync::atomic::{AtomicU8, AtomicU64};

/// The hashes of what was printed. When it is full, printing stops.
static PRINTED: [AtomicU64; 1024] = [const { AtomicU64::new(0) }; 1024];

/// Reads a variable that is on or off, such as `FERROGL_DEBUG`. The error is a sentence that names it.
pub fn switch_from_env(name: &str) -> Result<bool, String> {
    let text = std::env::var_os(name).unwrap_or_default();
    let text = text.to_string_lossy();
    match text.trim().to_ascii_lowercase().as_str() {
        "" | "0" | "false" | "no" | "off" => Ok(false),
        "1" | "true" | "yes" | "on" => Ok(true),
        _ => Err(format!("{name}: {text:?} is not 0 or 1")),
    }
}

pub(super) fn is_on() -> bool {
    const UNREAD: u8 = 2;
    static SWITCH: AtomicU8 = AtomicU8::new(UNREAD);
    if SWITCH.load(Relaxed) == UNREAD {
        let switch = switch_from_env("FERROGL_DEBUG").inspect_err(|error| print_once(error));
        SWITCH.store(switch.unwrap_or(false).into(), Relaxed);
    }
    SWITCH.load(Relaxed) == 1
}

pub(crate) fn print_once(message: &str) {
    let mut hasher = DefaultHasher::new();
    message.hash(&mut hasher);
    let hash = hasher.finish() | 1;
    for (index, slot) in PRINTED.iter().enumerate() {
        match slot.compare_exchange(0, hash, Relaxed, Relaxed) {
            Ok(_) => {
                let tail = if index + 1 == PRINTED.len() { "\nferrogl: further messages are not printed" } else { "" };
                // One write keeps the line whole. A closed standard error is no reason to fail.
                let _ = std::io::stderr().write_all(format!("ferrogl: {message}{tail}\n").as_bytes());
                return;
            }
            Err(other) if other == hash => return,
            Err(_) => {}
        }
    }
}

/// Under `FERROGL_DEBUG`, explains a failure that belongs to no context.
#[cold]
pub fn warn_on_console(message: std::fmt::Arguments) {
    if is_on() {
        print_once(&message.to_string());
    }
}

/// Under `FERROGL_DEBUG`, explains why a command did nothing.
#[cold]
pub fn warn_without_context(command: &str) {
    warn_on_console(format_args!("{command}: no context is current on this thread, so the call does nothing"));
}
