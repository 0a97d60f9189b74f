//! What is current on the calling thread.

use ferrogl::internal::ContextInternals;
use std::any::Any;
use std::cell::{Cell, RefCell};
use std::mem::ManuallyDrop;
use std::sync::Arc;
use std::sync::atomic::Ordering::Relaxed;

use super::context::Claim;
use super::handles::{self, Handle, Object};
use super::{Context, Failure, Gl, Surface};
use crate::thread::{self, lifetime};

/// The handles that the program gave when it made a context current, for the calls that hand them back.
#[derive(Clone, Copy, Default)]
pub struct Names {
    pub display: Handle,
    pub context: Handle,
    pub draw: Handle,
    pub read: Handle,
}

#[derive(Clone)]
pub struct Surfaces {
    pub draw: Arc<Surface>,
    pub read: Arc<Surface>,
}

impl Surfaces {
    pub fn iter(&self) -> impl Iterator<Item = &Arc<Surface>> {
        [&self.draw, &self.read].into_iter()
    }
}

/// Surfaces are equal when they are the same objects.
impl PartialEq for Surfaces {
    fn eq(&self, other: &Self) -> bool {
        Arc::ptr_eq(&self.draw, &other.draw) && Arc::ptr_eq(&self.read, &other.read)
    }
}

struct Binding {
    claim: Claim,
    surfaces: Option<Surfaces>,
    names: Names,
    /// The window system's own record of the context. Its type tells which window system that is.
    record: Object,
}

thread_local! {
    // No destructor: that would run at the very start of `exit`, before the program's own handlers, which still draw.
    static BINDING: ManuallyDrop<RefCell<Option<Binding>>> = const { ManuallyDrop::new(RefCell::new(None)) };
    static NEEDS_FETCH: Cell<bool> = const { Cell::new(false) };
}

fn with_binding<R>(work: impl FnOnce(&mut Binding) -> R) -> Option<R> {
    BINDING.with(|binding| binding.try_borrow_mut().ok()?.as_mut().map(work))
}

/// For work that touches the context, which a debug callback finds in the middle of a command.
fn with_idle_binding<R>(work: impl FnOnce(&mut Binding) -> R) -> Option<R> {
    if thread::is_suspended() { None } else { with_binding(work) }
}

fn each(surfaces: &Option<Surfaces>) -> impl Iterator<Item = &Arc<Surface>> {
    surfaces.iter().flat_map(Surfaces::iter)
}

impl Binding {
    fn draw(&self) -> Option<Arc<Surface>> {
        self.surfaces.as_ref().map(|surfaces| surfaces.draw.clone())
    }

    /// Brings the native picture up to date, and leaves no work behind for another context to miss.
    fn settle(&mut self) {
        match self.draw() {
            Some(draw) => {
                // A window that is gone must not keep its context from being released.
                _ = draw.show_if_drawn(self.claim.gl());
                draw.wait(self.claim.gl());
            }
            None => drop(self.claim.gl().finish()),
        }
    }

    /// Before the same context is bound again, to `surfaces`.
    fn prepare_rebinding(&mut self, surfaces: &Option<Surfaces>) {
        match self.draw() {
            Some(draw) if draw.is_lent() => {}
            // Toolkits bind again before every frame, which must not wait for the server.
            Some(draw) if self.surfaces == *surfaces => _ = draw.show_if_drawn(self.claim.gl()),
            _ => self.settle(),
        }
    }
}

/// Makes a context current in place of whatever was. On failure nothing changes.
pub fn make_current(
    context: &Arc<Context>,
    surfaces: Option<Surfaces>,
    names: Names,
    record: Object,
) -> Result<(), Failure> {
    if thread::is_suspended() {
        return Err(Failure::Busy);
    }
    if !each(&surfaces).all(|surface| context.suits(surface.drawable.config())) {
        return Err(Failure::Mismatch);
    }
    let is_current = with_binding(|binding| binding.claim.is_for(context)) == Some(true);
    let claim = if is_current { None } else { Some(context.claim()?) };
    for surface in each(&surfaces) {
        with_gl_on(surface, |gl| surface.begin_frame(gl))?;
    }
    with_binding(|binding| if is_current { binding.prepare_rebinding(&surfaces) } else { binding.settle() });
    let previous = detach();
    let Some(mut claim) = claim.or(previous.map(|binding| binding.claim)) else { return Err(Failure::Busy) };
    claim.gl().bind_drawables(surfaces.as_ref().map(|Surfaces { draw, read }| (&draw.drawable, &read.drawable)));
    each(&surfaces).for_each(|surface| _ = surface.bindings.fetch_add(1, Relaxed));
    BINDING.with(|binding| binding.replace(Some(Binding { claim, surfaces, names, record })));
    lifetime::at_thread_exit(abandon);
    Ok(())
}

/// Native pixels are fetched at the first GL call after binding, and not before: an OSMesa program states its row
/// length only once it is current. Until then the entry points see no context, and come here.
fn wake() -> *mut Gl {
    let wake = |binding: &mut Binding| {
        if let Some(Surfaces { draw, read }) = binding.surfaces.as_ref().filter(|_| NEEDS_FETCH.replace(false)) {
            _ = draw.fetch(binding.claim.gl());
            if !Arc::ptr_eq(draw, read) {
                _ = read.fetch(binding.claim.gl());
            }
        }
        // SAFETY: the claim keeps the context alive and ours, and `detach` clears the pointer before that ends.
        unsafe { thread::replace(binding.claim.pointer()) };
        binding.claim.pointer()
    };
    thread::guarded(|| with_idle_binding(wake)).flatten().unwrap_or_default()
}

/// Has the native pixels fetched again before the next GL call.
pub fn fetch_again() {
    thread::sleep_until(wake);
    NEEDS_FETCH.set(true);
}

fn detach() -> Option<Binding> {
    if thread::is_suspended() {
        return None;
    }
    fetch_again();
    let binding = BINDING.with(|binding| binding.try_borrow_mut().ok()?.take())?;
    each(&binding.surfaces).for_each(|surface| _ = surface.bindings.fetch_sub(1, Relaxed));
    Some(binding)
}

/// Leaves the thread with no context, if the current one has a record of type `T`.
pub fn release<T: Any + Send + Sync>() {
    if current::<T>().is_some() {
        with_idle_binding(Binding::settle);
        abandon();
    }
}

/// Leaves the thread with no context, and does not touch the native pixels: the program may have freed them.
pub fn abandon() {
    if let Some(mut binding) = detach() {
        drop(binding.claim.gl().finish());
        binding.claim.gl().bind_drawables(None);
    }
}

/// The current context's record, if it has type `T`.
pub fn current<T: Any + Send + Sync>() -> Option<(Arc<T>, Names)> {
    with_binding(|binding| Some((binding.record.clone().downcast().ok()?, binding.names)))?
}

pub fn current_names<T: Any + Send + Sync>() -> Names {
    current::<T>().map(|(_, names)| names).unwrap_or_default()
}

/// A context's record. One that was destroyed stays usable on the thread where it is current.
pub fn find_context<T: Any + Send + Sync>(handle: Handle) -> Option<Arc<T>> {
    handles::get(handle).or_else(|| current().filter(|(_, names)| names.context == handle).map(|(record, _)| record))
}

pub fn current_surfaces() -> Option<Surfaces> {
    with_binding(|binding| binding.surfaces.clone())?
}

pub fn with_gl<R>(work: impl FnOnce(&mut Gl) -> R) -> Option<R> {
    if NEEDS_FETCH.get() {
        wake();
    }
    with_idle_binding(|binding| work(binding.claim.gl()))
}

/// Gives `work` the current context if that is bound to the pixels of `surface`.
pub fn with_gl_on<R>(surface: &Surface, work: impl FnOnce(Option<&mut Gl>) -> R) -> R {
    let holds = |binding: &&mut Binding| each(&binding.surfaces).any(|held| held.drawable == surface.drawable);
    BINDING.with(|binding| {
        let mut binding = binding.try_borrow_mut().ok().filter(|_| !thread::is_suspended());
        work(binding.as_mut().and_then(|binding| binding.as_mut()).filter(holds).map(|binding| binding.claim.gl()))
    })
}

/// Copies the `glPushAttrib` groups in `groups`. The source must be current here or nowhere, and the target nowhere.
pub fn copy_context(source: &Arc<Context>, target: &Arc<Context>, groups: u32) -> Result<(), Failure> {
    let mut target = target.claim()?;
    with_context(source, |source| target.gl().copy_attribs_from(source, ferrogl::Attrib::from_bits(groups)))
}

/// Gives `work` a context that is current here or nowhere.
pub fn with_context<R>(context: &Arc<Context>, work: impl FnOnce(&mut Gl) -> R) -> Result<R, Failure> {
    if with_binding(|binding| binding.claim.is_for(context)) == Some(true) {
        return with_gl(work).ok_or(Failure::Busy);
    }
    context.claim().map(|mut claim| work(claim.gl()))
}

pub fn is_bound_on_another_thread(surface: &Arc<Surface>) -> bool {
    let here = each(&current_surfaces()).filter(|held| Arc::ptr_eq(held, surface)).count();
    surface.bindings.load(Relaxed) > here
}

pub fn swap_buffers(surface: &Arc<Surface>) -> Result<(), Failure> {
    with_gl_on(surface, |gl| surface.swap(gl))
}

/// Waits until all that the current context has drawn is in the native pixels.
pub fn wait_for_gl() {
    with_idle_binding(Binding::settle);
}

/// Has the current context see what native calls did to its surfaces.
pub fn wait_for_native() -> Result<(), Failure> {
    wait_for_gl();
    fetch_again();
    each(&current_surfaces()).try_for_each(|surface| with_gl_on(surface, |gl| surface.follow_size(gl)))
}

/// The surface that `gl` draws on. A context that a Rust program lent us has none, whatever else is bound.
fn draw_surface_of(gl: &Gl) -> Option<Arc<Surface>> {
    with_binding(|binding| binding.draw().filter(|_| std::ptr::eq(binding.claim.pointer(), gl)))?
}

/// Brings the native picture up to date, after `glFlush`, `glFinish` and `glReadPixels`.
pub fn after_flush(gl: &mut Gl) {
    if let Some(draw) = draw_surface_of(gl) {
        _ = draw.show_if_drawn(gl);
    }
}

/// Also waits for the last swap to reach the window.
pub fn after_finish(gl: &mut Gl) {
    if let Some(draw) = draw_surface_of(gl) {
        _ = draw.show_if_drawn(gl);
        draw.wait(gl);
    }
}

/// Nothing tells us that a window was resized, but programs answer that with `glViewport`. Asking is a round trip, so
/// viewports that are merely a part of the window do not ask.
pub fn after_viewport(gl: &mut Gl, origin: [i32; 2], size: [i32; 2]) {
    let Some(draw) = draw_surface_of(gl) else { return };
    let end = [0, 1].map(|axis| i64::from(origin[axis]) + i64::from(size[axis]));
    let known = draw.drawable.size().map(i64::from);
    if end != known && (origin == [0; 2] || end[0] > known[0] || end[1] > known[1]) {
        _ = draw.follow_size(Some(gl));
    }
}
