//! A drawable, tied to the native window, pixmap or memory that shows it.

use ferrogl::internal::DrawableInternals;
use std::sync::atomic::{AtomicBool, AtomicUsize, Ordering::Relaxed};
use std::sync::{Arc, Mutex};
use std::time::{Duration, Instant};

use ferrogl::{Config, Drawable};

use super::configs::MAX_SIDE;
use super::{Failure, Gl, lock, report};

/// We see no vertical retrace, so a swap interval counts periods of this length.
const REFRESH_PERIOD: Duration = Duration::from_nanos(1_000_000_000 / 60);
pub const MAX_SWAP_INTERVAL: u32 = 60;

#[derive(Default)]
struct Pace {
    interval: u32,
    next_swap: Option<Instant>,
}

impl Pace {
    /// How long a swap that is asked for `now` has to wait.
    fn delay(&mut self, now: Instant) -> Duration {
        let due = self.next_swap.map_or(now, |next| next.max(now));
        self.next_swap = Some(due + REFRESH_PERIOD * self.interval);
        due - now
    }
}

/// Why a picture is shown.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Occasion {
    /// The program goes on to its next frame, so the work may go on behind its back.
    Swap,
    /// The program waits until the picture has arrived.
    Flush,
}

/// Where a drawable's front buffer goes. `gl` is the current context, if it draws on this drawable.
pub trait Native: Send + Sync {
    /// The size now, if it can change.
    fn size(&self) -> Result<Option<[u32; 2]>, Failure> {
        Ok(None)
    }

    /// Makes the native pixels the drawable's picture, if others can draw on them.
    fn fetch(&self, _drawable: &Drawable, _gl: &mut Gl) -> Result<(), Failure> {
        Ok(())
    }

    /// Sends the front buffer. It need only have arrived after [`Self::wait`].
    fn show(&self, drawable: &Drawable, gl: Option<&mut Gl>, occasion: Occasion) -> Result<(), Failure>;

    fn wait(&self) {}

    /// Whether the pixels are the program's own memory, which it may free before it binds the context again.
    fn is_lent(&self) -> bool {
        false
    }

    /// Whether a double-buffered frame keeps the size with which it began. That needs [`Self::ask_for_repaint`].
    fn holds_size(&self) -> bool {
        false
    }

    /// Has the program draw a window of this size again.
    fn ask_for_repaint(&self, _size: [u32; 2]) {}
}

pub struct Surface {
    pub drawable: Drawable,
    /// A pbuffer has none.
    native: Option<Arc<dyn Native>>,
    /// How often it is bound, to draw or to read, on all threads.
    pub(super) bindings: AtomicUsize,
    pace: Mutex<Pace>,
    /// Whether a frame has begun that keeps its size.
    is_size_held: AtomicBool,
    /// Whether the front buffer is known to have drawing that was not shown.
    is_drawn: AtomicBool,
}

impl Surface {
    pub fn new(config: Config, size: [u32; 2], native: Option<Arc<dyn Native>>) -> Result<Arc<Self>, Failure> {
        Ok(Self::showing(Drawable::new(config, size[0], size[1])?, native))
    }

    /// Another way to show a drawable that exists already.
    pub fn showing(drawable: Drawable, native: Option<Arc<dyn Native>>) -> Arc<Self> {
        let (is_size_held, is_drawn) = (false.into(), false.into());
        Arc::new(Self { drawable, native, bindings: 0.into(), pace: Mutex::default(), is_size_held, is_drawn })
    }

    /// With `or_smaller`, a size that cannot be had gives the largest one that can.
    pub fn pbuffer(config: Config, size: [u32; 2], or_smaller: bool) -> Result<Arc<Self>, Failure> {
        let mut size = if or_smaller { size.map(|side| side.min(MAX_SIDE as u32)) } else { size };
        loop {
            match Self::new(config, size, None) {
                Err(_) if or_smaller && size != [0; 2] => size = size.map(|side| side / 2),
                outcome => return outcome,
            }
        }
    }

    pub fn is_pbuffer(&self) -> bool {
        self.native.is_none()
    }

    pub fn swap_interval(&self) -> u32 {
        lock(&self.pace).interval
    }

    pub fn set_swap_interval(&self, interval: u32) {
        *lock(&self.pace) = Pace { interval: interval.min(MAX_SWAP_INTERVAL), next_swap: None };
    }

    fn native_size(&self) -> Result<[u32; 2], Failure> {
        let size = self.native.as_ref().map(|native| native.size()).transpose()?.flatten();
        Ok(size.unwrap_or_else(|| self.drawable.size()))
    }

    fn resize(&self, gl: Option<&mut Gl>, size: [u32; 2]) -> Result<(), Failure> {
        if size != self.drawable.size() {
            if let Some(gl) = gl {
                // Vertices that are still being gathered belong to the old buffers.
                drop(gl.flush());
            }
            self.drawable.resize(size[0], size[1])?;
        }
        Ok(())
    }

    /// Takes the native window's size, and returns it.
    pub(super) fn begin_frame(&self, gl: Option<&mut Gl>) -> Result<[u32; 2], Failure> {
        let size = self.native_size()?;
        self.resize(gl, size)?;
        let holds = self.native.as_ref().is_some_and(|native| native.holds_size());
        self.is_size_held.store(holds && self.drawable.config().double_buffered, Relaxed);
        Ok(size)
    }

    /// Takes the native window's size, unless a frame has begun.
    pub(super) fn follow_size(&self, gl: Option<&mut Gl>) -> Result<(), Failure> {
        if self.is_size_held.load(Relaxed) { Ok(()) } else { self.begin_frame(gl).map(drop) }
    }

    /// The native window's size, which the buffers take too unless a frame has begun.
    pub fn query_size(&self, gl: Option<&mut Gl>) -> Result<[u32; 2], Failure> {
        if self.is_size_held.load(Relaxed) { self.native_size() } else { self.begin_frame(gl) }
    }

    /// A program that draws only on events may have had the last one already, so a frame of a stale size gets another.
    fn end_frame(&self, gl: Option<&mut Gl>, size: [u32; 2]) -> Result<(), Failure> {
        self.is_size_held.store(false, Relaxed);
        if let Some(native) = self.native.as_ref().filter(|_| size != self.drawable.size()) {
            self.resize(gl, size)?;
            native.ask_for_repaint(size);
        }
        Ok(())
    }

    pub(super) fn is_lent(&self) -> bool {
        self.native.as_ref().is_some_and(|native| native.is_lent())
    }

    /// Whether the front buffer has drawing that was not shown. From now on it counts as shown.
    pub fn take_drawing(&self, gl: Option<&mut Gl>) -> bool {
        self.drawable.take_front_damage(gl) | self.is_drawn.swap(false, Relaxed)
    }

    /// Takes the native pixels, unless that would undo drawing that has not reached them.
    pub(super) fn fetch(&self, gl: &mut Gl) -> Result<(), Failure> {
        let Some(native) = &self.native else { return Ok(()) };
        if self.take_drawing(Some(gl)) {
            self.is_drawn.store(true, Relaxed);
            return Ok(());
        }
        native.fetch(&self.drawable, gl)
    }

    /// Sends the front buffer if it has been drawn on, and waits until it has arrived.
    pub(super) fn show_if_drawn(&self, gl: &mut Gl) -> Result<(), Failure> {
        if self.native.is_some() && self.take_drawing(Some(gl)) {
            self.show(Some(gl), Occasion::Flush)?;
            self.wait(gl);
            // A program that draws only on the front buffer never swaps.
            if self.is_size_held.load(Relaxed) {
                self.end_frame(Some(gl), self.native_size()?)?;
            }
        }
        Ok(())
    }

    pub(super) fn swap(&self, mut gl: Option<&mut Gl>) -> Result<(), Failure> {
        let is_drawn = self.take_drawing(gl.as_deref_mut());
        if !is_drawn && !self.drawable.config().double_buffered {
            return self.follow_size(gl);
        }
        let size = self.native_size()?;
        self.drawable.swap(gl.as_deref_mut());
        self.show(gl.as_deref_mut(), Occasion::Swap)?;
        if self.native.is_some() {
            let delay = lock(&self.pace).delay(Instant::now());
            std::thread::sleep(delay);
        }
        self.end_frame(gl, size)
    }

    fn show(&self, mut gl: Option<&mut Gl>, occasion: Occasion) -> Result<(), Failure> {
        if let Some(native) = &self.native {
            native.show(&self.drawable, gl.as_deref_mut(), occasion)?;
        }
        report::note_frame(&self.drawable, gl);
        Ok(())
    }

    pub(super) fn wait(&self, gl: &mut Gl) {
        drop(gl.finish());
        self.wait_for_native();
    }

    /// Waits until all that was shown has arrived.
    pub fn wait_for_native(&self) {
        if let Some(native) = &self.native {
            native.wait();
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn swaps_keep_their_interval_and_do_not_catch_up() {
        let (mut pace, start) = (Pace { interval: 2, next_swap: None }, Instant::now());
        let delays = [0, 1, 20, 20].map(|periods| pace.delay(start + REFRESH_PERIOD * periods));
        assert_eq!(delays, [0, 1, 0, 2].map(|periods| REFRESH_PERIOD * periods));
    }
}
