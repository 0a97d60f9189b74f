//! Pixel formats: describing and choosing them, with a descriptor or with attributes.

use ferrogl::{ColorFormat, Config};

use super::canvas::check_dc;
use super::*;
use crate::winsys::configs::{self, Criterion, DONT_CARE, Wishes, buffer_bits, criteria};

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
    let plain = [Rgba8, Rgb8, Rgb565, Index8].into_iter().flat_map(configs::offered);
    (1..).zip(plain.chain(configs::offered_in_srgb(Rgba8)))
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
            let (described, length) = (describe(config_of(format)?), size_of::<Descriptor>().min(size as usize));
            // SAFETY: neither side is shorter than `length`, and the struct has no padding.
            unsafe { descriptor.cast::<u8>().copy_from_nonoverlapping((&raw const described).cast(), length) };
        }
        Ok(formats().count() as i32)
    })
}

/// Smaller is closer. There is always a match, as programs expect: they ask for much and take what they get.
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

#[unsafe(no_mangle)]
pub extern "system" fn wglChoosePixelFormat(_: HDC, wish: Input<Descriptor>) -> i32 {
    answer(|| {
        let wish = wish.get().ok_or(Error(ERROR_INVALID_PARAMETER))?;
        let plain = formats().filter(|(_, config)| config.samples == 0);
        Ok(plain.min_by_key(|&(_, config)| distance(&wish, &describe(config))).map_or(0, |(number, _)| number))
    })
}

/// Numbers each of these attributes, and lists it with the rule by which it is matched.
macro_rules! attributes {
    ($($name:ident = $number:literal, $rule:ident;)+) => {
        $(const $name: i32 = $number;)+
        const CRITERIA: &[Criterion] = criteria![$(($name, $rule, DONT_CARE),)+];
    };
}

attributes! {
    NUMBER_PIXEL_FORMATS = 0x2000, Ignored;
    DRAW_TO_WINDOW = 0x2001, Exact;
    DRAW_TO_BITMAP = 0x2002, Exact;
    ACCELERATION = 0x2003, Exact;
    NEED_PALETTE = 0x2004, Exact;
    NEED_SYSTEM_PALETTE = 0x2005, Exact;
    SWAP_LAYER_BUFFERS = 0x2006, Exact;
    SWAP_METHOD = 0x2007, Exact;
    NUMBER_OVERLAYS = 0x2008, AtLeast;
    NUMBER_UNDERLAYS = 0x2009, AtLeast;
    TRANSPARENT = 0x200a, Ignored;
    SHARE_DEPTH = 0x200c, Exact;
    SHARE_STENCIL = 0x200d, Exact;
    SHARE_ACCUM = 0x200e, Exact;
    SUPPORT_GDI = 0x200f, Exact;
    SUPPORT_OPENGL = 0x2010, Exact;
    DOUBLE_BUFFER = 0x2011, Exact;
    STEREO = 0x2012, Exact;
    PIXEL_TYPE = 0x2013, Exact;
    COLOR_BITS = 0x2014, AtLeast;
    RED_BITS = 0x2015, AtLeast;
    RED_SHIFT = 0x2016, Ignored;
    GREEN_BITS = 0x2017, AtLeast;
    GREEN_SHIFT = 0x2018, Ignored;
    BLUE_BITS = 0x2019, AtLeast;
    BLUE_SHIFT = 0x201a, Ignored;
    ALPHA_BITS = 0x201b, AtLeast;
    ALPHA_SHIFT = 0x201c, Ignored;
    ACCUM_BITS = 0x201d, AtLeast;
    ACCUM_RED_BITS = 0x201e, AtLeast;
    ACCUM_GREEN_BITS = 0x201f, AtLeast;
    ACCUM_BLUE_BITS = 0x2020, AtLeast;
    ACCUM_ALPHA_BITS = 0x2021, AtLeast;
    DEPTH_BITS = 0x2022, AtLeast;
    STENCIL_BITS = 0x2023, AtLeast;
    AUX_BUFFERS = 0x2024, AtLeast;
    TRANSPARENT_RED_VALUE = 0x2037, Ignored;
    TRANSPARENT_GREEN_VALUE = 0x2038, Ignored;
    TRANSPARENT_BLUE_VALUE = 0x2039, Ignored;
    TRANSPARENT_ALPHA_VALUE = 0x203a, Ignored;
    TRANSPARENT_INDEX_VALUE = 0x203b, Ignored;
    SAMPLE_BUFFERS = 0x2041, AtLeast;
    SAMPLES = 0x2042, AtLeast;
    FRAMEBUFFER_SRGB_CAPABLE = 0x20a9, Exact;
}

const FULL_ACCELERATION: i32 = 0x2027;
const SWAP_COPY: i32 = 0x2029;
const SWAP_UNDEFINED: i32 = 0x202a;
const TYPE_RGBA: i32 = 0x202b;

fn attribute(config: Config, name: i32) -> Option<i32> {
    let format = describe(config);
    let has = |flag| i32::from(format.flags & flag != 0);
    Some(match name {
        NUMBER_PIXEL_FORMATS => formats().count() as i32,
        DRAW_TO_WINDOW => has(PFD_DRAW_TO_WINDOW),
        DRAW_TO_BITMAP => has(PFD_DRAW_TO_BITMAP),
        SUPPORT_GDI => has(PFD_SUPPORT_GDI),
        SUPPORT_OPENGL => has(PFD_SUPPORT_OPENGL),
        DOUBLE_BUFFER => has(PFD_DOUBLEBUFFER),
        ACCELERATION => FULL_ACCELERATION,
        SWAP_METHOD if config.double_buffered => SWAP_COPY,
        SWAP_METHOD => SWAP_UNDEFINED,
        PIXEL_TYPE => TYPE_RGBA + i32::from(format.is_index),
        COLOR_BITS => buffer_bits(config) - i32::from(config.color.bits()[3]),
        RED_BITS..=ALPHA_SHIFT => format.channels.as_flattened()[(name - RED_BITS) as usize].into(),
        ACCUM_BITS => format.accum_bits.into(),
        ACCUM_RED_BITS..=ACCUM_ALPHA_BITS => config.accum_bits.into(),
        DEPTH_BITS => config.depth_bits.into(),
        STENCIL_BITS => config.stencil_bits.into(),
        AUX_BUFFERS => config.aux_buffers.into(),
        SAMPLE_BUFFERS => (config.samples > 0).into(),
        FRAMEBUFFER_SRGB_CAPABLE => config.srgb.into(),
        SAMPLES => config.samples.into(),
        // The main plane shares these with itself.
        SHARE_DEPTH | SHARE_STENCIL | SHARE_ACCUM => 1,
        // No palette is needed. There are no layers, and so no transparent colour, and no stereo.
        _ if CRITERIA.iter().any(|criterion| criterion.name == name) => 0,
        _ => return None,
    })
}

/// # Safety
/// Both arrays must be null or have `count` elements.
unsafe fn get_attributes<T: Copy>(
    dc: HDC,
    [format, plane]: [i32; 2],
    count: u32,
    names: Input<i32>,
    values: Place<T>,
    convert: fn(i32) -> T,
) -> Result {
    check_dc(dc)?;
    ensure(count == 0 || !values.is_null(), ERROR_INVALID_PARAMETER)?;
    let value = |index| {
        // SAFETY: the index is below `count`.
        let name = unsafe { names.at(index) }.get().ok_or(Error(ERROR_INVALID_PARAMETER))?;
        let [format, plane] = if name == NUMBER_PIXEL_FORMATS { [1, 0] } else { [format, plane] };
        attribute(config_of(format)?, name).filter(|_| plane == 0).map(convert).ok_or(Error(ERROR_INVALID_PARAMETER))
    };
    let found = (0..count as usize).map(value).collect::<Result<Vec<T>>>()?;
    // SAFETY: there are `count` of them.
    unsafe { values.put_all(&found) };
    Ok(())
}

macro_rules! attribute_getters {
    ($($name:ident: $type:ty),+) => {$(
        /// # Safety
        /// Both arrays must be null or have `count` elements.
        pub unsafe extern "system" fn $name(
            dc: HDC,
            format: i32,
            plane: i32,
            count: u32,
            names: Input<i32>,
            values: Place<$type>,
        ) -> BOOL {
            // SAFETY: the arrays come with their count.
            succeeds(|| unsafe { get_attributes(dc, [format, plane], count, names, values, |value| value as $type) })
        }
    )+};
}

attribute_getters!(wglGetPixelFormatAttribivARB: i32, wglGetPixelFormatAttribfvARB: f32);

/// # Safety
/// `found` must be null or have `room` elements.
pub unsafe extern "system" fn wglChoosePixelFormatARB(
    dc: HDC,
    integers: AttributeList,
    floats: AttributeList<f32>,
    room: u32,
    found: Place<i32>,
    count: Place<u32>,
) -> BOOL {
    succeeds(|| {
        check_dc(dc)?;
        ensure(room == 0 || !found.is_null(), ERROR_INVALID_PARAMETER)?;
        let mut list = integers.read(0)?;
        list.extend(floats.read(0.0)?.into_iter().map(|(name, value)| (name as i32, value as i32)));
        let wishes = Wishes::new(CRITERIA, &list).ok_or(Error(ERROR_INVALID_PARAMETER))?;
        // Programs ask for 32 bits of colour and mean alpha too, which every driver lets them.
        let offered = |&(_, config): &(i32, Config), name| {
            if name == COLOR_BITS { Some(buffer_bits(config)) } else { attribute(config, name) }
        };
        // No attribute has the name 0, so none names one format.
        let mut matches = wishes.select(formats().collect(), 0, offered);
        matches.sort_by_key(|(_, config)| (config.samples, config.accum_bits));
        let numbers: Vec<i32> = matches.iter().take(room as usize).map(|&(number, _)| number).collect();
        // SAFETY: there are no more numbers than the room that the caller gave.
        unsafe { found.put_all(&numbers) };
        count.put(numbers.len() as u32);
        Ok(())
    })
}
