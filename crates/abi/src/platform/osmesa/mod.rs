//! OSMesa: draws into a buffer of the program's.

mod buffer;

use ferrogl::internal::Rule;
use std::ffi::{c_char, c_int, c_void};
use std::sync::{Arc, Mutex};

use ferrogl::{ClampMode, ClampTarget, ColorFormat, Config, Profile, gl_error};

use crate::thread::{dispatch, guarded};
use crate::winsys::configs::MAX_SIDE;
use crate::winsys::handles::{self, Handle};
use crate::winsys::{self, AttributeList, Context, Names, Place, Request, Surface, Surfaces, Text, lock};
use buffer::{Buffer, Depths, Format, Memory};

const ROW_LENGTH: c_int = 0x10;
const Y_UP: c_int = 0x11;
const WIDTH: c_int = 0x20;
const HEIGHT: c_int = 0x21;
const FORMAT: c_int = 0x22;
const TYPE: c_int = 0x23;
const MAX_WIDTH: c_int = 0x24;
const MAX_HEIGHT: c_int = 0x25;
const DEPTH_BITS: c_int = 0x30;
const STENCIL_BITS: c_int = 0x31;
const ACCUM_BITS: c_int = 0x32;
const PROFILE: c_int = 0x33;
const CORE_PROFILE: c_int = 0x34;
const COMPAT_PROFILE: c_int = 0x35;
const CONTEXT_MAJOR_VERSION: c_int = 0x36;
const CONTEXT_MINOR_VERSION: c_int = 0x37;

address_table! {
    pub fn proc_address:
    OSMesaColorClamp OSMesaCreateContext OSMesaCreateContextAttribs OSMesaCreateContextExt OSMesaDestroyContext
    OSMesaGetColorBuffer OSMesaGetCurrentContext OSMesaGetDepthBuffer OSMesaGetIntegerv OSMesaGetProcAddress
    OSMesaMakeCurrent OSMesaPixelStore OSMesaPostprocess
}

struct Record {
    context: Arc<Context>,
    format: Format,
    /// The colour format is settled at each binding, when the type is known.
    config: Config,
    buffer: Arc<Buffer>,
    /// Outlives a binding, so that the depth and stencil buffers do.
    surface: Mutex<Option<Arc<Surface>>>,
}

struct Bits {
    depth: c_int,
    stencil: c_int,
    accum: c_int,
}

fn create(format: u32, Bits { depth, stencil, accum }: Bits, sharer: Handle, request: Request) -> Option<Handle> {
    let format = Format::from_code(format)?;
    let sharer = if sharer == 0 { None } else { Some(handles::get::<Record>(sharer)?) };
    let bits = |wanted: c_int, most: c_int| wanted.clamp(0, most) as u8;
    let mut config = Config::default();
    config.depth_bits = bits(depth, 32);
    config.stencil_bits = bits(stencil, 8);
    if format == Format::Index {
        config.color = ColorFormat::Index8;
    } else {
        config.accum_bits = bits(accum, 16);
    }
    let context = Context::new(Some(config), sharer.as_ref().map(|sharer| &*sharer.context), request).ok()?;
    Some(handles::insert(Record { context, format, config, buffer: Arc::default(), surface: Mutex::default() }))
}

#[unsafe(no_mangle)]
pub extern "system" fn OSMesaCreateContext(format: u32, sharer: Handle) -> Handle {
    OSMesaCreateContextExt(format, 24, 8, 16, sharer)
}

#[unsafe(no_mangle)]
pub extern "system" fn OSMesaCreateContextExt(
    format: u32,
    depth: c_int,
    stencil: c_int,
    accum: c_int,
    sharer: Handle,
) -> Handle {
    guarded(|| create(format, Bits { depth, stencil, accum }, sharer, Request::default())).flatten().unwrap_or(0)
}

#[unsafe(no_mangle)]
pub extern "system" fn OSMesaCreateContextAttribs(list: AttributeList, sharer: Handle) -> Handle {
    let create = || {
        let (mut format, mut bits) = (Format::Rgba as u32, Bits { depth: 0, stencil: 0, accum: 0 });
        let mut request = Request { profile: Profile::Compatibility, ..Request::default() };
        for (name, value) in list.read(0).ok()? {
            match name {
                _ if value < 0 => return None,
                FORMAT => format = value as u32,
                DEPTH_BITS => bits.depth = value,
                STENCIL_BITS => bits.stencil = value,
                ACCUM_BITS => bits.accum = value,
                CONTEXT_MAJOR_VERSION => request.major = value,
                CONTEXT_MINOR_VERSION => request.minor = value,
                PROFILE if value == COMPAT_PROFILE => request.profile = Profile::Compatibility,
                PROFILE if value == CORE_PROFILE => request.profile = Profile::Core,
                _ => return None,
            }
        }
        // Asking for the core profile is enough here, even with a version that has no profiles.
        if request.profile == Profile::Core && !request.has_profiles() {
            (request.major, request.minor) = (3, 2);
        }
        create(format, bits, sharer, request)
    };
    guarded(create).flatten().unwrap_or(0)
}

#[unsafe(no_mangle)]
pub extern "system" fn OSMesaDestroyContext(context: Handle) {
    guarded(|| {
        if context != 0 && OSMesaGetCurrentContext() == context {
            winsys::abandon();
        }
        // It may be current on another thread, which must not touch the buffer either.
        handles::remove::<Record>(context).map(|record| lock(&record.buffer.0).memory = None)
    });
}

fn make_current(handle: Handle, address: usize, kind: u32, size: [c_int; 2]) -> Option<()> {
    if handle == 0 && address == 0 {
        winsys::release::<Record>();
        return Some(());
    }
    let record = handles::get::<Record>(handle)?;
    if address == 0 || !size.iter().all(|side| (1..=MAX_SIDE).contains(side)) {
        return None;
    }
    let memory = Memory { address, pixel: record.format.with_type(kind)?, size: size.map(|side| side as u32) };
    let fits = |surface: &Arc<Surface>| {
        surface.drawable.size() == memory.size && surface.drawable.config().color == memory.pixel.color
    };
    let mut config = record.config;
    config.color = memory.pixel.color;
    let kept = lock(&record.surface).clone().filter(fits);
    let is_new = kept.is_none();
    let surface = kept.or_else(|| Surface::new(config, memory.size, Some(record.buffer.clone())).ok())?;
    let names = Names { context: handle, ..Names::default() };
    // The old memory is left alone, since the program may have freed it. The new memory is read at the next GL call.
    crate::platform::make_current(
        &record.context,
        Some(Surfaces { draw: surface.clone(), read: surface.clone() }),
        names,
        record.clone(),
    )
    .ok()?;
    *lock(&record.surface) = Some(surface);
    lock(&record.buffer.0).bind(memory, is_new);
    Some(())
}

/// # Safety
/// `buffer` must hold `height` rows of pixels whenever a GL or OSMesa call is made while the context is current.
#[unsafe(no_mangle)]
pub unsafe extern "system" fn OSMesaMakeCurrent(
    context: Handle,
    buffer: *mut c_void,
    kind: u32,
    width: c_int,
    height: c_int,
) -> u8 {
    guarded(|| make_current(context, buffer as usize, kind, [width, height])).flatten().is_some().into()
}

#[unsafe(no_mangle)]
pub extern "system" fn OSMesaGetCurrentContext() -> Handle {
    winsys::current_names::<Record>().context
}

#[unsafe(no_mangle)]
pub extern "system" fn OSMesaPixelStore(name: c_int, value: c_int) {
    let Some((record, _)) = winsys::current::<Record>() else { return };
    let mut rows = lock(&record.buffer.0).rows;
    match (name, u32::try_from(value)) {
        (ROW_LENGTH, Ok(length)) => rows.length = length,
        (ROW_LENGTH, Err(_)) => {
            return refuse("OSMesaPixelStore", gl_error!(InvalidValue, "the row length {value} is negative"));
        }
        (Y_UP, _) => rows.top_down = value == 0,
        _ => {
            return refuse(
                "OSMesaPixelStore",
                gl_error!(InvalidEnum, "{name:#x} is not OSMESA_ROW_LENGTH or OSMESA_Y_UP"),
            );
        }
    }
    let mut state = lock(&record.buffer.0);
    if std::mem::replace(&mut state.rows, rows) != rows && !state.has_shown {
        // The initial picture may have been read too early, in the wrong layout.
        winsys::fetch_again();
    }
}

fn refuse(call: &'static str, error: ferrogl::Error) {
    dispatch(call, Rule::Immediate, |_| Err(error))
}

#[unsafe(no_mangle)]
pub extern "system" fn OSMesaGetIntegerv(name: c_int, value: Place<c_int>) {
    let current = winsys::current::<Record>().map(|(record, _)| record);
    let state = current.as_ref().and_then(|record| {
        let state = lock(&record.buffer.0);
        Some((record.format, state.memory?, state.rows))
    });
    let answer = match (name, state) {
        (MAX_WIDTH | MAX_HEIGHT, _) => MAX_SIDE as u32,
        (_, None) => 0,
        (WIDTH, Some((_, memory, _))) => memory.size[0],
        (HEIGHT, Some((_, memory, _))) => memory.size[1],
        (TYPE, Some((_, memory, _))) => memory.pixel.kind,
        (FORMAT, Some((format, ..))) => format as u32,
        (ROW_LENGTH, Some((.., rows))) => rows.length,
        (Y_UP, Some((.., rows))) => u32::from(!rows.top_down),
        _ => return refuse("OSMesaGetIntegerv", gl_error!(InvalidEnum, "{name:#x} is not an OSMesa value")),
    };
    value.put(answer as c_int)
}

/// The size of a buffer, a number that describes its pixels, and its address.
type Described = ([u32; 2], u32, usize);

/// The body of both buffer getters, which answer with zeros when there is no such buffer.
fn get_buffer(
    handle: Handle,
    numbers: [Place<c_int>; 3],
    address: Place<*mut c_void>,
    describe: impl FnOnce(&Record, &Arc<Surface>) -> Option<Described>,
) -> u8 {
    let described = guarded(|| {
        let record = handles::get::<Record>(handle)?;
        if OSMesaGetCurrentContext() == handle {
            winsys::wait_for_gl();
        }
        let surface = lock(&record.surface).clone()?;
        describe(&record, &surface)
    });
    let ([width, height], detail, start) = described.flatten().unwrap_or_default();
    numbers.into_iter().zip([width, height, detail]).for_each(|(place, number)| place.put(number as c_int));
    address.put(start as *mut c_void);
    described.flatten().is_some().into()
}

#[unsafe(no_mangle)]
pub extern "system" fn OSMesaGetColorBuffer(
    context: Handle,
    width: Place<c_int>,
    height: Place<c_int>,
    format: Place<c_int>,
    buffer: Place<*mut c_void>,
) -> u8 {
    let describe = |record: &Record, _: &Arc<Surface>| {
        lock(&record.buffer.0).memory.map(|memory| (memory.size, record.format as u32, memory.address))
    };
    get_buffer(context, [width, height, format], buffer, describe)
}

#[unsafe(no_mangle)]
pub extern "system" fn OSMesaGetDepthBuffer(
    context: Handle,
    width: Place<c_int>,
    height: Place<c_int>,
    bytes_per_value: Place<c_int>,
    buffer: Place<*mut c_void>,
) -> u8 {
    let describe = |record: &Record, surface: &Arc<Surface>| {
        let drawable = Some(&surface.drawable).filter(|drawable| drawable.config().depth_bits > 0)?;
        let mut state = lock(&record.buffer.0);
        let depths = state.depths.get_or_insert_default();
        winsys::with_gl_on(surface, |gl| depths.update(drawable, gl)).ok()?;
        Some((drawable.size(), Depths::value_bytes(drawable) as u32, depths.values.as_mut_ptr() as usize))
    };
    get_buffer(context, [width, height, bytes_per_value], buffer, describe)
}

#[unsafe(no_mangle)]
pub extern "system" fn OSMesaGetProcAddress(name: Text) -> *const c_void {
    crate::platform::proc_address(name)
}

/// Without clamping, a buffer of floats takes colours outside [0, 1].
#[unsafe(no_mangle)]
pub extern "system" fn OSMesaColorClamp(enable: u8) {
    let mode = if enable == 0 { ClampMode::FixedOnly } else { ClampMode::Always };
    dispatch("OSMesaColorClamp", Rule::Immediate, |gl| gl.clamp_color(ClampTarget::Fragment, mode))
}

/// Names a post-processing filter of the driver's. We have none, and an unknown name is ignored.
#[unsafe(no_mangle)]
pub extern "system" fn OSMesaPostprocess(_context: Handle, _filter: *const c_char, _enable: u32) {}
