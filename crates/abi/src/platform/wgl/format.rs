//! Pixel formats: describing and choosing them, with a descriptor or with attributes.

use ferrogl::{ColorFormat, Config};

use super::canvas::check_dc;
use super::*;
use crate::winsys::configs::{self, Criterion, DONT_CARE, Match, Wishes, buffer_bits};

const PFD_DOUBLEBUFFER: u32 = 0x1;
const PFD_DRAW_TO_WINDOW: u32 = 0x4;
const PFD_DRAW_TO_BITMAP: u32 = 0x8;
const PFD_SUPPORT_GDI: u32 = 0x10;
const PFD_SUPPORT_OPENGL: u32 = 0x20;
const PFD_SWAP_COPY: u32 = 0x400;
const PFD_SUPPORT_COMPOSITION: u32 = 0x8000;
const PFD_DEPTH_DONTCARE: u32 = 0x2000_0000;
const PFD_DOUBLEBUFFER_DONTCARE: u32 = 0x4000_0000;

/// `PIXELFORMATDESCRIPTOR`
#[derive(Clone, Copy, Default)]
#[repr(C)]
pub struct Descriptor {
    size: u16,
    version: u16,
    flags: u32,
    is_index: u8,
    color_bits: u8,
    /// The bits and the shift of red, green, blue and alpha.
    channels: [[u8; 2]; 4],
    accum_bits: u8,
    accum_channels: [u8; 4],
    depth_bits: u8,
    stencil_bits: u8,
    aux_buffers: u8,
    layer: [u8; 2],
    masks: [u32; 3],
}

/// Each with its number, which counts from 1.
fn formats() -> impl Iterator<Item = (i32, Config)> {
    use ColorFormat::*;
    (1..).zip([Rgba8, Rgb8, Rgb565, Index8].into_iter().flat_map(configs::offered))
}

pub fn config_of(format: i32) -> Result<Config> {
    formats().find(|&(number, _)| number == format).map(|(_, config)| config).ok_or(Error(ERROR_INVALID_PIXEL_FORMAT))
}

/// No format is marked generic, since toolkits skip those.
fn describe(config: Config) -> Descriptor {
    let [red, green, blue, alpha] = config.color.bits();
    let buffering = match config.double_buffered {
        true => PFD_DOUBLEBUFFER | PFD_SWAP_COPY | PFD_SUPPORT_COMPOSITION,
        false => PFD_DRAW_TO_BITMAP | PFD_SUPPORT_GDI,
    };
    Descriptor {
        size: size_of::<Descriptor>() as u16,
        version: 1,
        flags: PFD_DRAW_TO_WINDOW | PFD_SUPPORT_OPENGL | buffering,
        is_index: (config.color == ColorFormat::Index8).into(),
        color_bits: buffer_bits(config) as u8,
        channels: [
            [red, green + blue],
            [green, blue],
            [blue, 0],
            [alpha, if alpha > 0 { red + green + blue } else { 0 }],
        ],
        accum_bits: 4 * config.accum_bits,
        accum_channels: [config.accum_bits; 4],
        depth_bits: config.depth_bits,
        stencil_bits: config.stencil_bits,
        aux_buffers: config.aux_buffers,
        ..Descriptor::default()
    }
}

/// Returns the number of formats.
///
/// # Safety
/// `descriptor` must be null, or writable for `size` bytes.
#[unsafe(no_mangle)]
pub unsafe extern "system" fn wglDescribePixelFormat(
    _: HDC,
    format: i32,
    size: u32,
    descriptor: *mut Descriptor,
) -> i32 {
    answer(|| {
        if !descriptor.is_null() && size > 0 {
            ensure(size as usize >= size_of::<Descriptor>(), ERROR_INSUFFICIENT_BUFFER)?;
            // SAFETY: the caller's promise.
            unsafe { put(descriptor, describe(config_of(format)?)) };
        }
        Ok(formats().count() as i32)
    })
}

/// Smaller is closer. There is always a match, as programs expect: they ask for 32 bits of depth and take 24.
fn distance(wish: &Descriptor, offer: &Descriptor) -> impl Ord + use<> {
    let wants = |flag| wish.flags & flag != 0;
    let is_double = offer.flags & PFD_DOUBLEBUFFER != 0;
    let wrong_buffering = match wants(PFD_DRAW_TO_BITMAP) {
        true => is_double,
        false => !wants(PFD_DOUBLEBUFFER_DONTCARE) && is_double != wants(PFD_DOUBLEBUFFER),
    };
    // Programs that forget to ask for depth get it from every driver. Only the flag says that they can do without.
    let depth = match (wish.depth_bits, wants(PFD_DEPTH_DONTCARE)) {
        (_, true) => 0,
        (0, false) => 24,
        (bits, false) => bits,
    };
    // A window's "16 bits" is a least value. A bitmap's is its depth.
    let color = if wants(PFD_DRAW_TO_BITMAP) { wish.color_bits } else { wish.color_bits.max(24) };
    let accum = wish.accum_channels.into_iter().fold(wish.accum_bits, u8::max);
    let pairs = [
        (wish.channels[3][0], offer.channels[3][0]),
        (color, offer.color_bits),
        (depth, offer.depth_bits),
        (wish.stencil_bits, offer.stencil_bits),
        (accum, offer.accum_bits),
        (wish.aux_buffers, offer.aux_buffers),
    ];
    let lacks = pairs.map(|(wanted, has)| wanted.saturating_sub(has));
    ((wish.is_index != 0) != (offer.is_index != 0), wrong_buffering, lacks, pairs.map(|(_, has)| has))
}

/// # Safety
/// `wish` must be null or readable.
#[unsafe(no_mangle)]
pub unsafe extern "system" fn wglChoosePixelFormat(_: HDC, wish: *const Descriptor) -> i32 {
    answer(|| {
        ensure(!wish.is_null(), ERROR_INVALID_PARAMETER)?;
        // SAFETY: the caller's promise.
        let wish = unsafe { wish.read_unaligned() };
        let plain = formats().filter(|(_, config)| config.samples == 0);
        Ok(plain.min_by_key(|&(_, config)| distance(&wish, &describe(config))).map_or(0, |(number, _)| number))
    })
}

const NUMBER_PIXEL_FORMATS: i32 = 0x2000;
const ACCELERATION: i32 = 0x2003;
const COLOR_BITS: i32 = 0x2014;
const SAMPLES: i32 = 0x2042;
const FULL_ACCELERATION: i32 = 0x2027;
const SWAP_COPY: i32 = 0x2029;
const SWAP_UNDEFINED: i32 = 0x202a;
const TYPE_RGBA: i32 = 0x202b;

/// Every attribute of `WGL_ARB_pixel_format` and `WGL_ARB_multisample`, with how it matches and its value.
fn attributes_of(config: Config) -> Vec<Criterion> {
    use Match::*;
    let format = describe(config);
    let has = |flag| i32::from(format.flags & flag != 0);
    let mut rows = vec![
        (NUMBER_PIXEL_FORMATS, Ignored, formats().count() as i32),
        (0x2001, Exact, has(PFD_DRAW_TO_WINDOW)),
        (0x2002, Exact, has(PFD_DRAW_TO_BITMAP)),
        (ACCELERATION, Exact, FULL_ACCELERATION),
        (0x2007, Exact, if config.double_buffered { SWAP_COPY } else { SWAP_UNDEFINED }),
        (0x200f, Exact, has(PFD_SUPPORT_GDI)),
        (0x2010, Exact, has(PFD_SUPPORT_OPENGL)),
        (0x2011, Exact, has(PFD_DOUBLEBUFFER)),
        (0x2013, Exact, TYPE_RGBA + i32::from(format.is_index)),
        (COLOR_BITS, AtLeast, format.color_bits.into()),
        (0x201d, AtLeast, format.accum_bits.into()),
        (0x2022, AtLeast, format.depth_bits.into()),
        (0x2023, AtLeast, format.stencil_bits.into()),
        (0x2024, AtLeast, format.aux_buffers.into()),
        (0x2041, AtLeast, (config.samples > 0).into()),
        (SAMPLES, AtLeast, config.samples.into()),
    ];
    for (channel, [bits, shift]) in (0..).zip(format.channels) {
        rows.push((0x2015 + 2 * channel, AtLeast, bits.into()));
        rows.push((0x2016 + 2 * channel, Ignored, shift.into()));
        rows.push((0x201e + channel, AtLeast, config.accum_bits.into()));
    }
    // No palette is needed. There are no layers, and so no transparent colour, and no stereo.
    rows.extend([0x2004, 0x2005, 0x2006, 0x200a, 0x2012].map(|name| (name, Exact, 0)));
    rows.extend([0x2008, 0x2009].map(|name| (name, AtLeast, 0)));
    rows.extend((0x2037..=0x203b).map(|name| (name, Ignored, 0)));
    // The main plane shares depth, stencil and accumulation with itself.
    rows.extend((0x200c..=0x200e).map(|name| (name, Exact, 1)));
    rows
}

fn value_in(rows: &[Criterion], name: i32) -> Option<i32> {
    rows.iter().find(|row| row.0 == name).map(|row| row.2)
}

/// # Safety
/// Both arrays must have `count` elements.
unsafe fn get_attributes<T>(
    dc: HDC,
    [format, plane]: [i32; 2],
    count: u32,
    names: *const i32,
    values: *mut T,
    convert: fn(i32) -> T,
) -> Result {
    check_dc(dc)?;
    ensure(count == 0 || !(names.is_null() || values.is_null()), ERROR_INVALID_PARAMETER)?;
    for index in 0..count as usize {
        // SAFETY: the caller's promise.
        let name = unsafe { names.add(index).read_unaligned() };
        let [format, plane] = if name == NUMBER_PIXEL_FORMATS { [1, 0] } else { [format, plane] };
        let value = value_in(&attributes_of(config_of(format)?), name).filter(|_| plane == 0);
        // SAFETY: as above.
        unsafe { put(values.add(index), convert(value.ok_or(Error(ERROR_INVALID_PARAMETER))?)) };
    }
    Ok(())
}

/// # Safety
/// Both arrays must have `count` elements.
pub unsafe extern "system" fn wglGetPixelFormatAttribivARB(
    dc: HDC,
    format: i32,
    plane: i32,
    count: u32,
    names: *const i32,
    values: *mut i32,
) -> BOOL {
    // SAFETY: the caller's promise.
    succeeds(|| unsafe { get_attributes(dc, [format, plane], count, names, values, |value| value) })
}

/// # Safety
/// Both arrays must have `count` elements.
pub unsafe extern "system" fn wglGetPixelFormatAttribfvARB(
    dc: HDC,
    format: i32,
    plane: i32,
    count: u32,
    names: *const i32,
    values: *mut f32,
) -> BOOL {
    // SAFETY: the caller's promise.
    succeeds(|| unsafe { get_attributes(dc, [format, plane], count, names, values, |value| value as f32) })
}

/// # Safety
/// Each list must be null or end with 0. `found` must have `room` elements, and `count` must be null or writable.
pub unsafe extern "system" fn wglChoosePixelFormatARB(
    dc: HDC,
    integers: *const i32,
    floats: *const f32,
    room: u32,
    found: *mut i32,
    count: *mut u32,
) -> BOOL {
    succeeds(|| {
        check_dc(dc)?;
        ensure(room == 0 || !found.is_null(), ERROR_INVALID_PARAMETER)?;
        // SAFETY: the caller's promise.
        let (mut list, floats) = unsafe { (attributes::read(integers, 0)?, attributes::read(floats, 0.0)?) };
        list.extend(floats.into_iter().map(|(name, value)| (name as i32, value as i32)));
        let criteria = attributes_of(Config::default()).into_iter().map(|(name, rule, _)| (name, rule, DONT_CARE));
        let wishes = Wishes::new(&criteria.collect::<Vec<_>>(), &list).map_err(|_| Error(ERROR_INVALID_PARAMETER))?;
        let allows = |&(_, config): &(i32, Config)| {
            let rows = attributes_of(config);
            // No attribute has the name 0, so none names one format.
            wishes.allow(0, |name| value_in(&rows, name))
        };
        let mut matches: Vec<_> = formats().filter(allows).collect();
        matches.sort_by_key(|(_, config)| (config.samples, config.accum_bits));
        matches.truncate(room as usize);
        // SAFETY: the caller's promise.
        unsafe {
            matches.iter().enumerate().for_each(|(index, &(number, _))| put(found.add(index), number));
            put(count, matches.len() as u32);
        }
        Ok(())
    })
}
