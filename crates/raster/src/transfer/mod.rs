//! Moves pixels between surfaces and plain memory, a tile at a time.

mod compare;
mod convert;
mod shared_rows;

use std::cell::Cell;

pub(crate) use self::compare::holds;
use ferrogl_simd::{I32, LANES, Lanes, Simd, each, kernel};
pub use shared_rows::{Presentation, Presenter, SharedRows};

use self::shared_rows::TileRows;
use crate::memory::{
    BLOCKS, Block, PLANE, Surface, SurfaceFormat, TILE_BLOCKS, TILE_SIDE, Tile, TileGuard, Value, locate, tile_pixels,
    with_scratch,
};
use crate::state::{Bounds, Rect, SAMPLES};

/// The form of a pixel in a caller's memory. Colours convert between any two depths.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Layout {
    /// Bytes in this order.
    Rgba8,
    Bgra8,
    Rgb8,
    Bgr8,
    /// Four native `u16`.
    Rgba16,
    /// Four native `f32`.
    RgbaFloat,
    /// A native `f32`.
    Depth,
    /// One byte.
    Stencil,
}

/// How a rectangle's pixels lie in a slice of bytes, which needs no alignment.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Rows {
    pub layout: Layout,
    /// Bytes from one row to the next.
    pub stride: usize,
    /// The first row is the top one.
    pub top_down: bool,
}

/// A rectangle of a surface, and its place in some bytes.
#[derive(Clone, Copy)]
pub(crate) struct Placement {
    area: Rect,
    rows: Rows,
    /// The part of the area that lies in the surface.
    pub pixels: Bounds,
}

impl Placement {
    /// `None` unless the layout suits the surface, and the rows fit into `length` bytes without overlapping.
    pub fn new(surface: &Surface, area: Rect, rows: Rows, length: usize) -> Option<Self> {
        let suits = match surface.format() {
            SurfaceFormat::Depth { .. } => rows.layout == Layout::Depth,
            SurfaceFormat::Stencil => rows.layout == Layout::Stencil,
            _ => !matches!(rows.layout, Layout::Depth | Layout::Stencil),
        };
        let row = (area.width as usize).checked_mul(rows.layout.bytes())?;
        let needed = (area.height as usize).checked_sub(1)?.checked_mul(rows.stride)?.checked_add(row)?;
        let pixels = surface.bounds().intersect(area.into());
        (suits && needed <= length && (row <= rows.stride || area.height == 1) && !pixels.is_empty()).then_some(Self {
            area,
            rows,
            pixels,
        })
    }

    /// The bytes of a row of some of the pixels.
    fn bytes_of(&self, pixels: Bounds, y: i32) -> std::ops::Range<usize> {
        let from_bottom = y.abs_diff(self.area.y) as usize;
        let row = if self.rows.top_down { self.area.height as usize - 1 - from_bottom } else { from_bottom };
        let start = row * self.rows.stride + pixels.min[0].abs_diff(self.area.x) as usize * self.rows.layout.bytes();
        start..start + pixels.side(0) * self.rows.layout.bytes()
    }
}

/// One row of a tile, for each word of a pixel.
type Row = [[u32; TILE_SIDE as usize]; 2];

#[derive(Default)]
struct Resolved(Vec<Block>);

thread_local! {
    static RESOLVED: Cell<Option<Box<Resolved>>> = const { Cell::new(None) };
}

/// Calls `then` with one value for each pixel of a tile that is not uniform: a plane for each word.
#[inline(always)]
fn with_resolved<S: Simd>(guard: &TileGuard<'_>, then: impl FnOnce(&[Block])) {
    let (tile, words) = (&*guard.tile, guard.surface.format().words());
    if tile.split.is_empty() || !guard.surface.format().is_color() {
        return then(&tile.blocks);
    }
    with_scratch(&RESOLVED, |Resolved(resolved)| {
        resolved.clear();
        resolved.extend_from_slice(&tile.blocks[..words * PLANE]);
        kernel!(S, {
            for block in (0..BLOCKS).filter(|&block| tile.split.contains(block as u8)) {
                for word in 0..words {
                    let samples =
                        each!(4, |sample| I32::<S>::load(&tile.blocks[(sample * words + word) * PLANE + block]));
                    resolved[word * PLANE + block] =
                        if words == 1 { mean::<S, 8>(samples) } else { mean::<S, 16>(samples) }.lanes();
                }
            }
        });
        then(resolved);
    });
}

/// Of each field of `BITS` bits, rounded.
#[inline(always)]
fn mean<S: Simd, const BITS: i32>(samples: [I32<S>; SAMPLES]) -> I32<S> {
    let (fields, two) = if BITS == 8 { (0x00ff_00ff, 0x0002_0002) } else { (0xffff, 2) };
    let [even, odd] = each!(2, |odd| {
        let [a, b, c, d] = each!(4, |sample| samples[sample] >> (BITS * odd as i32) & fields);
        (a + b + c + d + two) >> 2 & fields
    });
    even | odd << BITS
}

pub(crate) fn read_tile<S: Simd>(surface: &Surface, at: [i32; 2], out: &SharedRows<'_>) {
    let placement = &out.placement;
    let Some(mut out) = out.claim(at) else { return };
    let pixels = out.pixels;

    let guard = surface.tile(at);
    let (words, layout) = (surface.format().words(), placement.rows.layout);
    let columns = pixels.relative_to(guard.extent.min).range(0);
    let columns = columns.start as usize..columns.end as usize;
    let is_word_for_word = words == 1 && layout.bytes() == 4 && columns.len() == TILE_SIDE as usize;
    let mut copy_rows = |blocks: &[Block], uniform: Option<Value>| {
        if is_word_for_word {
            return kernel!(S, copy_words::<S>(blocks, uniform, layout == Layout::Bgra8, &mut out));
        }
        kernel!(S, {
            let mut row = each!(2, |word| [Lanes([uniform.unwrap_or_default()[word]; LANES]); 4]);
            for y in pixels.range(1) {
                let (first, lane) = locate([0, y]);
                for (word, row) in row.iter_mut().enumerate().take(if uniform.is_some() { 0 } else { words }) {
                    let blocks = blocks[word * PLANE + first..][..TILE_BLOCKS].as_chunks::<4>().0;
                    for (sixteen, blocks) in row.iter_mut().zip(blocks) {
                        *sixteen =
                            I32::<S>::from_quarters(each!(4, |i| blocks[i].0.as_chunks().0[lane / 4 % 4])).lanes();
                    }
                }
                let [first, second] = each!(2, |word| &bytemuck::cast_slice(&row[word])[columns.clone()]);
                convert::store(layout, first, (words == 2).then_some(second), out.row(y));
            }
        })
    };
    match guard.tile.uniform {
        Some(value) => copy_rows(&[], Some(value)),
        None => with_resolved::<S>(&guard, |blocks| copy_rows(blocks, None)),
    }
}

/// The usual read: whole rows of a tile, four bytes a pixel.
#[inline(always)]
fn copy_words<S: Simd>(blocks: &[Block], uniform: Option<Value>, swaps: bool, out: &mut TileRows<'_>) {
    const ROWS_AHEAD: i32 = 6;
    out.pixels.range(1).take(ROWS_AHEAD as usize).for_each(|y| out.prefetch(y));
    for y in out.pixels.range(1) {
        out.prefetch(y + ROWS_AHEAD);
        let (first, lane) = locate([0, y]);
        let row: &mut [u8; 256] = out.row(y).first_chunk_mut().expect("the row is a tile wide");
        let mut pixels = match uniform {
            Some([value, _]) => [I32::<S>::splat(value as i32); 4],
            None => {
                let blocks = &blocks[first..][..TILE_BLOCKS];
                each!(4, |part| I32::from_quarters(each!(4, |i| blocks[4 * part + i].0.as_chunks().0[lane / 4 % 4])))
            }
        };
        if swaps {
            pixels =
                each!(4, |part| pixels[part] & !0xff_00ff | (pixels[part] & 0xff) << 16 | pixels[part] >> 16 & 0xff);
        }
        *row = bytemuck::cast(each!(4, |part| pixels[part].lanes::<u32>()));
    }
}

pub(crate) fn write_tile(surface: &Surface, at: [i32; 2], placement: &Placement, bytes: &[u8]) {
    let pixels = placement.pixels.intersect(tile_pixels(at));
    let mut guard = surface.tile(at);
    let mut writer = PixelWriter::new(&mut guard, pixels);
    for y in pixels.range(1) {
        let mut row = [[0; TILE_SIDE as usize]; 2];
        convert::load(placement.rows.layout, &bytes[placement.bytes_of(pixels, y)], surface.format(), &mut row);
        for (x, column) in pixels.range(0).zip(0..) {
            writer.set([x, y], [row[0][column], row[1][column]]);
        }
    }
}

/// Sets all samples of single pixels.
struct PixelWriter<'a> {
    tile: &'a mut Tile,
    format: SurfaceFormat,
    samples: usize,
}

impl<'a> PixelWriter<'a> {
    /// All of `pixels` must then be set.
    fn new(guard: &'a mut TileGuard<'_>, pixels: Bounds) -> Self {
        if pixels == guard.extent {
            guard.forget_contents();
        }
        Self { format: guard.surface.format(), samples: guard.surface.samples(), tile: guard.materialize() }
    }

    #[inline(always)]
    fn set(&mut self, at: [i32; 2], value: Value) {
        let (block, lane) = locate(at);
        let words = self.format.words();
        let samples =
            if self.format.shares_samples() && !self.tile.split.contains(block as u8) { 1 } else { self.samples };
        for sample in 0..samples {
            for (word, &value) in value.iter().enumerate().take(words) {
                self.tile.blocks[(sample * words + word) * PLANE + block].0[lane] = value;
            }
        }
    }
}

/// The surfaces differ, and hold the same kind of value.
pub(crate) fn copy_tile<S: Simd>(from: &Surface, to: &Surface, at: [i32; 2], area: Bounds) {
    let pixels = area.intersect(tile_pixels(at));
    // Colour, depth and stencil never meet here, so the order of addresses is the order of locking.
    let (source, mut target);
    if std::ptr::from_ref(from) < std::ptr::from_ref(to) {
        (source, target) = (from.tile(at), to.tile(at));
    } else {
        (target, source) = (to.tile(at), from.tile(at));
    }
    let (format, words) = (to.format(), from.format().words());
    let recode = |value: Value| convert::recode(value, from.format(), format);
    let is_whole = pixels == target.extent && pixels == source.extent;
    let is_alike = from.format() == format || !format.is_color();
    if let Some(value) = source.tile.uniform {
        if pixels == target.extent {
            target.tile.uniform = Some(recode(value));
        } else {
            let mut writer = PixelWriter::new(&mut target, pixels);
            (0..pixels.area()).for_each(|number| writer.set(pixels.point(number), recode(value)));
        }
    } else if from.is_multisampled() && to.is_multisampled() {
        let tile = target.materialize();
        for (block, lane) in (0..pixels.area()).map(|number| locate(pixels.point(number))) {
            let is_single = format.shares_samples() && !source.tile.split.contains(block as u8);
            if format.shares_samples() {
                tile.split_block(block as u8, format.words());
            }
            for sample in 0..SAMPLES {
                let plane = if is_single { 0 } else { sample * words };
                let value =
                    recode(each!(2, |word| source.tile.blocks[(plane + word.min(words - 1)) * PLANE + block].0[lane]));
                for (word, value) in value.into_iter().enumerate().take(format.words()) {
                    tile.blocks[(sample * format.words() + word) * PLANE + block].0[lane] = value;
                }
            }
        }
    } else {
        with_resolved::<S>(&source, |blocks| {
            if is_whole && is_alike && !to.is_multisampled() {
                target.forget_contents();
                return target.tile.blocks.copy_from_slice(&blocks[..words * PLANE]);
            }
            let mut writer = PixelWriter::new(&mut target, pixels);
            for y in pixels.range(1) {
                for x in pixels.range(0) {
                    let (block, lane) = locate([x, y]);
                    let value = each!(2, |word| blocks[word.min(words - 1) * PLANE + block].0[lane]);
                    writer.set([x, y], if is_alike { value } else { recode(value) });
                }
            }
        });
    }
}
