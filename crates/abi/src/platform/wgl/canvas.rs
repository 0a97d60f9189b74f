//! The windows and bitmaps that have a pixel format, and putting pictures on them.

use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};
use std::sync::{Arc, Mutex};

use ferrogl::{ColorFormat, Config, Drawable, MemoryLayout, PixelFormat, PixelType, Side};
use windows_sys::Win32::Graphics::Gdi::*;
use windows_sys::Win32::UI::WindowsAndMessaging::{GetClientRect, GetPropW, SetPropW};

use super::dib::{self, Info, Scratch};
use super::format::{Descriptor, config_of};
use super::*;
use crate::winsys::configs::MAX_SIDE;
use crate::winsys::{Gl, Native, Occasion, Surface, lock, zeroed_bytes};

/// Marks the windows that have a format. It ends with the window, whose handle Windows may use again.
const PROPERTY: *const u16 = windows_sys::w!("ferrogl");
const MAX_SWAPS: u32 = 16;

/// What a DC draws on. A window has many DCs, and its format belongs to them all.
#[derive(Clone, Copy, PartialEq)]
enum Place {
    Window(usize),
    Memory(usize),
}

fn dc_kind(dc: HDC) -> i32 {
    // SAFETY: GDI checks its handles.
    unsafe { GetObjectType(dc) as i32 }
}

pub fn check_dc(dc: HDC) -> Result {
    ensure(matches!(dc_kind(dc), OBJ_DC | OBJ_MEMDC), ERROR_INVALID_HANDLE)
}

impl Place {
    fn of(dc: HDC) -> Result<Self> {
        if dc_kind(dc) == OBJ_MEMDC {
            return Ok(Self::Memory(dc as usize));
        }
        // SAFETY: Windows checks its handles.
        let window = unsafe { WindowFromDC(dc) };
        ensure(!window.is_null(), ERROR_INVALID_HANDLE).map(|()| Self::Window(window as usize))
    }

    /// Handles of windows and of DCs come from different tables, so one bit tells them apart.
    fn key(self) -> Handle {
        match self {
            Self::Window(window) => window << 1,
            Self::Memory(dc) => dc << 1 | 1,
        }
    }

    fn is_alive(self) -> bool {
        match self {
            // SAFETY: Windows checks its handles, and the name ends with a zero.
            Self::Window(window) => !unsafe { GetPropW(window as HWND, PROPERTY) }.is_null(),
            Self::Memory(dc) => dc_kind(dc as HDC) == OBJ_MEMDC,
        }
    }

    fn size(self) -> std::result::Result<[u32; 2], Failure> {
        let size = match self {
            Self::Window(window) => {
                let mut area = RECT::default();
                // SAFETY: `area` is writable.
                let exists = unsafe { GetClientRect(window as HWND, &mut area) } != 0;
                exists.then_some([area.right, area.bottom]).ok_or(Failure::Lost)?
            }
            Self::Memory(dc) => dib::selected_bitmap(dc as HDC).map(|it| [it.bmWidth, it.bmHeight])?,
        };
        Ok(size.map(|side| side.clamp(1, MAX_SIDE) as u32))
    }
}

struct Canvas {
    place: Place,
    /// The DC that the program last named, which has its palette.
    last_dc: AtomicUsize,
    staging: Mutex<Vec<u8>>,
}

/// The pixels of a drawable as a DIB.
fn as_dib(drawable: &Drawable) -> (Info, MemoryLayout) {
    let is_index = drawable.config().color == ColorFormat::Index8;
    let (bits, format) = if is_index { (8, PixelFormat::ColorIndex) } else { (32, PixelFormat::Bgra) };
    let info = Info::new(drawable.size(), bits);
    let layout = MemoryLayout { format, kind: PixelType::UnsignedByte, stride: info.stride(), top_down: false };
    (info, layout)
}

impl Native for Canvas {
    fn size(&self) -> std::result::Result<Option<[u32; 2]>, Failure> {
        self.place.size().map(Some)
    }

    fn fetch(&self, drawable: &Drawable, gl: &mut Gl) -> std::result::Result<(), Failure> {
        let Place::Memory(dc) = self.place else { return Ok(()) };
        let (mut info, layout) = as_dib(drawable);
        info.colors = dib::index_colors(dc as HDC);
        let mut copy = Scratch::new(&info)?;
        let [width, height] = drawable.size().map(|side| side as i32);
        dib::in_pixels(dc as HDC, |dc| {
            // SAFETY: GDI checks its handles.
            unsafe { BitBlt(copy.dc, 0, 0, width, height, dc, 0, 0, SRCCOPY) };
        })?;
        Ok(drawable.load(Some(gl), Side::Front, layout, copy.pixels())?)
    }

    fn show(&self, drawable: &Drawable, gl: Option<&mut Gl>, _: Occasion) -> std::result::Result<(), Failure> {
        let (mut info, layout) = as_dib(drawable);
        let mut pixels = lock(&self.staging);
        if pixels.len() != info.length() {
            *pixels = zeroed_bytes(info.length())?;
        }
        drawable.store(gl, Side::Front, layout, &mut pixels)?;
        let mut draw = |dc: HDC| {
            if layout.format == PixelFormat::ColorIndex {
                let named = self.last_dc.load(Relaxed) as HDC;
                let is_still_ours = Place::of(named).is_ok_and(|place| place == self.place);
                info.colors = dib::index_colors(if is_still_ours { named } else { dc });
            }
            info.draw(dc, &pixels)
        };
        match self.place {
            Place::Memory(dc) => draw(dc as HDC),
            // Programs release the DC that they made current, and the one from `BeginPaint` is clipped.
            // SAFETY: Windows checks its handles.
            Place::Window(window) => unsafe {
                let dc = GetDC(window as HWND);
                let drawn = draw(dc);
                ReleaseDC(window as HWND, dc);
                drawn
            },
        }
    }

    /// After `glFlush` or `glFinish`, the program may draw on its bitmap with GDI.
    fn wait(&self) {
        if let Place::Memory(_) = self.place {
            winsys::fetch_again();
        }
    }
}

/// A window or a memory DC that has been given a pixel format.
pub struct Target {
    format: i32,
    pub config: Config,
    canvas: Arc<Canvas>,
    /// Made at the first binding.
    surface: Mutex<Option<Arc<Surface>>>,
}

impl Target {
    pub fn of(dc: HDC) -> Result<Arc<Self>> {
        let place = Place::of(dc)?;
        handles::get(place.key()).filter(|_| place.is_alive()).ok_or(Error(ERROR_INVALID_PIXEL_FORMAT))
    }

    pub fn surface(&self, dc: HDC) -> Result<Arc<Surface>> {
        self.canvas.last_dc.store(dc as usize, Relaxed);
        let mut surface = lock(&self.surface);
        if let Some(surface) = &*surface {
            return Ok(surface.clone());
        }
        let new = Surface::new(self.config, self.canvas.place.size()?, Some(self.canvas.clone()))?;
        Ok(surface.insert(new).clone())
    }
}

#[unsafe(no_mangle)]
pub extern "system" fn wglSetPixelFormat(dc: HDC, format: i32, _: *const Descriptor) -> BOOL {
    succeeds(|| {
        let (place, mut config) = (Place::of(dc)?, config_of(format)?);
        handles::remove_where::<Target>(|target| !target.canvas.place.is_alive());
        match place {
            Place::Window(window) => {
                if let Ok(target) = Target::of(dc) {
                    return ensure(target.format == format, ERROR_INVALID_PIXEL_FORMAT);
                }
                // SAFETY: Windows checks its handles, and the name ends with a zero.
                let is_marked = unsafe { SetPropW(window as HWND, PROPERTY, std::ptr::dangling_mut()) } != 0;
                ensure(is_marked, ERROR_ACCESS_DENIED)?;
            }
            // Nothing tells a new memory DC from an old one with the same handle, so its format can be set again.
            Place::Memory(_) => {
                handles::remove::<Target>(place.key());
                config.double_buffered = false;
            }
        }
        let canvas = Arc::new(Canvas { place, last_dc: 0.into(), staging: Mutex::default() });
        let target = Target { format, config, canvas, surface: Mutex::default() };
        handles::get_or_insert(place.key(), Arc::new(target));
        Ok(())
    })
}

#[unsafe(no_mangle)]
pub extern "system" fn wglGetPixelFormat(dc: HDC) -> i32 {
    answer(|| Ok(Target::of(dc)?.format))
}

#[unsafe(no_mangle)]
pub extern "system" fn wglSwapBuffers(dc: HDC) -> BOOL {
    succeeds(|| Ok(winsys::swap_buffers(&Target::of(dc)?.surface(dc)?)?))
}

/// `WGLSWAP`
#[repr(C)]
pub struct Swap {
    dc: HDC,
    flags: u32,
}

/// Returns a bit for each swap that succeeded.
///
/// # Safety
/// `swaps` must have `count` elements.
#[unsafe(no_mangle)]
pub unsafe extern "system" fn wglSwapMultipleBuffers(count: u32, swaps: *const Swap) -> u32 {
    answer(|| {
        ensure(count <= MAX_SWAPS && !swaps.is_null(), ERROR_INVALID_PARAMETER)?;
        // SAFETY: the index is below `count`, and the array is not null.
        let dc = |index: u32| unsafe { swaps.add(index as usize).read_unaligned() }.dc;
        Ok((0..count).map(|index| (wglSwapBuffers(dc(index)) as u32) << index).sum())
    })
}

fn current_surface() -> Result<Arc<Surface>> {
    winsys::current_surfaces().map(|surfaces| surfaces.draw).ok_or(Error(ERROR_DC_NOT_FOUND))
}

pub extern "system" fn wglSwapIntervalEXT(interval: i32) -> BOOL {
    succeeds(|| {
        let interval = u32::try_from(interval).map_err(|_| Error(ERROR_INVALID_DATA))?;
        current_surface().map(|surface| surface.set_swap_interval(interval))
    })
}

pub extern "system" fn wglGetSwapIntervalEXT() -> i32 {
    answer(|| Ok(current_surface()?.swap_interval() as i32))
}
