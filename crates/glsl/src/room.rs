//! Asks for memory ahead of work that allocates in too many places to check each. A full heap then fails the shader,
//! and does not abort the host.

/// Work that needs less than this does not ask. The library's allocator has a reserve for it.
const UNCHECKED_BYTES: usize = 2 << 20;

pub const OUT_OF_MEMORY: &str = "there is not enough memory";

/// What one pass has found room for.
#[derive(Default)]
pub struct Room {
    granted: usize,
}

impl Room {
    /// Whether the pass can go on, now that it may hold `bytes`. It asks again only when that figure has doubled.
    pub fn covers(&mut self, bytes: usize) -> bool {
        if bytes <= self.granted.max(UNCHECKED_BYTES) {
            return true;
        }
        self.granted = bytes.saturating_mul(2);
        has_room(self.granted)
    }
}

pub fn has_room(bytes: usize) -> bool {
    let mut trial = Vec::<u8>::new();
    let fits = bytes <= UNCHECKED_BYTES || trial.try_reserve_exact(bytes).is_ok();
    // The optimiser may drop an allocation that nothing uses, and take it to succeed.
    std::hint::black_box(trial);
    fits
}
