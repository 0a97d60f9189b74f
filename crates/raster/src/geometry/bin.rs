//! The output of geometry: vertices and primitives, with a list for each tile.

use std::ops::Range;
use std::time::Duration;

use bytemuck::{Pod, Zeroable};
use ferrogl_simd::{F32, I32, LANES, Simd, each, prefetch_to_write};

use crate::memory::{TILE_SHIFT, TILE_SIDE, TileSet, grow};
use crate::stage::pipeline::Pipeline;
use crate::stage::primitive::{PIXEL, Shape};
use crate::state::{Bounds, Class, Clear, Vec4};

/// An item that touches more tiles than this is large.
const FEW_TILES: usize = 16;
/// Once there are this many pages, a large item is kept once for all its tiles, so that memory stays bounded.
const MOST_PAGES: usize = 4096;
/// The same for a long, thin item. Most tiles of its box would look at it in vain, so it is listed for longer.
const MOST_PAGES_IF_THIN: usize = 4 * MOST_PAGES;
/// From this many pixels in its box on, it pays to ask which tiles a shape misses.
const LARGE_SHAPE: usize = 128 * 256;
/// How early a page starts to load, so that the stores into it do not miss the cache.
const PAGES_AHEAD: usize = 2;

#[derive(Clone, Copy)]
pub enum ItemKind {
    /// A small triangle, line or point, which the tile sets up.
    SmallFront,
    SmallBack,
    Shape,
    Clear,
}

impl ItemKind {
    #[inline(always)]
    pub fn small(back: bool) -> Self {
        if back { Self::SmallBack } else { Self::SmallFront }
    }
}

#[derive(Clone, Copy, Default, Pod, Zeroable)]
#[repr(C)]
pub struct Item {
    /// A small triangle's vertices. A small line's two ends, or a point's vertex and the bits of one over its side,
    /// then the low bytes of its bounds.
    /// Otherwise the first is an index into the shapes or the clears.
    pub data: [u32; 3],
    /// The kind in bits 0 and 1, the class in 2 and 3, and the pipeline from 16 on.
    tag: u32,
}

impl Item {
    #[inline(always)]
    pub fn new(data: [u32; 3], pipeline: u16, class: Class, kind: ItemKind) -> Self {
        Self { data, tag: kind as u32 | (class as u32) << 2 | u32::from(pipeline) << 16 }
    }

    pub fn pipeline(&self) -> u16 {
        (self.tag >> 16) as u16
    }

    pub fn class(&self) -> Class {
        [Class::Polygon, Class::Line, Class::Point, Class::Pixels][(self.tag >> 2 & 3) as usize]
    }

    pub fn is_small(&self) -> bool {
        self.tag & 2 == 0
    }

    /// Whether both have one pipeline and class.
    pub fn is_like(&self, other: &Self) -> bool {
        (self.tag ^ other.tag) >> 2 == 0
    }

    pub fn is_clear(&self) -> bool {
        self.tag & 3 == ItemKind::Clear as u32
    }

    /// The first items that have one pipeline and class, up to sixteen, and whether all of those are small.
    #[inline(always)]
    pub fn group<S: Simd>(items: &[Self]) -> (usize, bool) {
        let tags = Self::columns::<S>(items)[3];
        let is_alike = ((tags ^ items[0].tag as i32) >> 2).equal(I32::splat(0)).signs();
        let count = items.len().min(is_alike.trailing_ones() as usize);
        (count, (tags << 30).signs().trailing_zeros() as usize >= count)
    }

    /// The words of up to sixteen items. The lowest bit of the last says whether it is a back face.
    #[inline(always)]
    pub fn columns<S: Simd>(items: &[Self]) -> [I32<S>; 4] {
        let rows: &[Vec4] = bytemuck::cast_slice(items);
        let columns = match rows.first_chunk::<LANES>() {
            Some(rows) => F32::<S>::from_rows(|lane| rows[lane]),
            None => F32::from_rows(|lane| rows[lane.min(rows.len() - 1)]),
        };
        each!(4, |c| columns[c].bits())
    }
}

#[derive(Clone, Copy, Default)]
#[repr(align(64))]
struct Page([Item; LANES]);

/// Names up to sixteen items that follow one another in a chunk.
#[derive(Clone, Copy)]
pub enum Stretch {
    Listed { page: u32, length: u8 },
    Unlisted { number: u32 },
}

/// A tile's chain of pages.
#[derive(Clone, Copy, Default)]
struct List {
    first_page: u32,
    /// The place of the next item, counted through all pages. 0 if the list is empty.
    end: u32,
}

/// What follows a page in its list, and how many items it holds unless it is the last.
#[derive(Clone, Copy)]
struct Link {
    next: u32,
    length: u8,
}

/// A large item, which is in no tile's list.
struct Unlisted {
    item: Item,
    tiles: Bounds,
    /// It is drawn after the items of this many pages, and before those of all later ones.
    earlier_pages: u32,
}

/// The primitives of some consecutive draws. Chunks are filled side by side, and drawn in order.
#[derive(Default)]
pub struct Chunk {
    pub pipelines: Vec<Pipeline>,
    /// Only grows, so that reuse need not fill it.
    pub rows: Vec<Vec4>,
    rows_used: usize,
    pub shapes: Vec<Shape>,
    pub clears: Vec<Clear>,
    pub bitmaps: Vec<u8>,
    /// Only grows too.
    pages: Vec<Page>,
    links: Vec<Link>,
    /// For each tile of the target, and the numbers of those that are not empty.
    lists: Vec<List>,
    lists_in_use: Vec<u32>,
    columns: usize,
    /// The list of each page that has been started since the last unlisted item.
    open_lists: Vec<u32>,
    unlisted: Vec<Unlisted>,
    /// All tiles that an item touches.
    pub tiles: Bounds,
    shape_pixels: usize,
}

impl Chunk {
    /// It must be new or reset.
    pub fn start(&mut self, target: Bounds) {
        let tiles = target.cells(TILE_SHIFT);
        self.columns = tiles.side(0);
        self.lists.resize(tiles.area().max(self.lists.len()), List::default());
    }

    pub fn reset(&mut self) {
        self.pipelines.clear();
        self.rows_used = 0;
        self.shapes.clear();
        self.clears.clear();
        self.bitmaps.clear();
        self.links.clear();
        self.open_lists.clear();
        self.lists_in_use.drain(..).for_each(|tile| self.lists[tile as usize] = List::default());
        self.unlisted.clear();
        self.tiles = Bounds::EMPTY;
        self.shape_pixels = 0;
    }

    /// A low guess at the time that one thread takes to draw it.
    pub fn effort(&self) -> Duration {
        const PIXELS_A_NANOSECOND: usize = 4;
        const NANOSECONDS_A_PAGE: usize = 200;
        let nanoseconds = self.shape_pixels / PIXELS_A_NANOSECOND + NANOSECONDS_A_PAGE * self.links.len();
        Duration::from_nanos((nanoseconds * self.pipelines.iter().map(Pipeline::weight).max().unwrap_or(1)) as u64)
    }

    /// About the memory that it holds.
    pub fn bytes(&self) -> usize {
        fn bytes<T>(vector: &Vec<T>) -> usize {
            vector.capacity() * size_of::<T>()
        }
        bytes(&self.pipelines)
            + bytes(&self.rows)
            + bytes(&self.shapes)
            + bytes(&self.pages)
            + bytes(&self.lists)
            + bytes(&self.bitmaps)
            + bytes(&self.unlisted)
            + bytes(&self.clears)
    }

    /// Adds the tiles that an item may touch.
    pub fn mark_tiles(&self, tiles: &mut TileSet) {
        let columns = self.columns as i32;
        self.lists_in_use.iter().for_each(|&list| tiles.insert([list as i32 % columns, list as i32 / columns]));
        let mut marked = Bounds::EMPTY;
        for unlisted in &self.unlisted {
            if marked.union(unlisted.tiles) != marked {
                marked = unlisted.tiles;
                tiles.insert_all(marked);
            }
        }
    }

    /// Returns where the new rows start. They hold anything.
    pub fn allocate_rows(&mut self, count: usize) -> u32 {
        let start = self.rows_used;
        self.rows_used += count;
        if self.rows.len() < self.rows_used {
            let missing = self.rows_used - self.rows.len();
            grow(&mut self.rows, missing);
            self.rows.resize(self.rows_used, [0.0; 4]);
        }
        start as u32
    }

    pub fn copy_rows(&mut self, from: u32, count: u32) -> u32 {
        let copy = self.allocate_rows(count as usize);
        self.rows.copy_within(from as usize..(from + count) as usize, copy as usize);
        copy
    }

    /// The bytes of `tiles` are the first column and row, then the last.
    #[inline(always)]
    pub fn push(&mut self, item: Item, tiles: u32) {
        if tiles == tiles.rotate_left(16) {
            self.append(item, [tiles as u8, (tiles >> 8) as u8]);
        } else {
            self.push_to_many(bytemuck::cast(item), tiles.to_le_bytes());
        }
    }

    #[inline(always)]
    fn append(&mut self, item: Item, tile: [u8; 2]) {
        let number = usize::from(tile[1]) * self.columns + usize::from(tile[0]);
        let mut end = self.lists[number].end as usize;
        if end.is_multiple_of(LANES) {
            end = self.add_page(number, tile.map(i32::from));
        }
        self.pages[end / LANES].0[end % LANES] = item;
        self.lists[number].end = end as u32 + 1;
    }

    #[inline(never)]
    fn add_page(&mut self, number: usize, tile: [i32; 2]) -> usize {
        let (list, page) = (&mut self.lists[number], self.links.len());
        if page == self.pages.len() {
            grow(&mut self.pages, 1);
            self.pages.push(Page::default());
        } else if let Some(Page(later)) = self.pages.get(page + PAGES_AHEAD) {
            (0..LANES).step_by(4).for_each(|first_of_line| prefetch_to_write(later, first_of_line));
        }
        if list.end == 0 {
            list.first_page = page as u32;
            self.lists_in_use.push(number as u32);
            self.tiles = self.tiles.union(Bounds { min: tile, max: tile });
        } else {
            self.links[list.end as usize / LANES - 1].next = page as u32;
        }
        self.links.push(Link { next: 0, length: LANES as u8 });
        self.open_lists.push(number as u32);
        page * LANES
    }

    /// The item comes in registers. Built on the stack for this call, it would stall the usual case too.
    #[inline(never)]
    fn push_to_many(&mut self, item: u128, [left, bottom, right, top]: [u8; 4]) {
        let tiles = Bounds { min: [left.into(), bottom.into()], max: [right.into(), top.into()] };
        if tiles.area() > FEW_TILES && (self.links.is_empty() || self.links.len() + tiles.area() > MOST_PAGES) {
            self.push_unlisted(bytemuck::cast(item), tiles);
        } else {
            self.push_to_rows(bytemuck::cast(item), tiles.range(1), |_| tiles.range(0));
        }
    }

    #[inline(always)]
    fn push_to_rows(&mut self, item: Item, rows: Range<i32>, columns: impl Fn(i32) -> Range<i32>) {
        for row in rows {
            columns(row).for_each(|column| self.append(item, [column as u8, row as u8]));
        }
    }

    /// Ends each list's page, so that a page lies wholly before or wholly after the item.
    fn push_unlisted(&mut self, item: Item, tiles: Bounds) {
        for number in self.open_lists.drain(..) {
            let end = &mut self.lists[number as usize].end;
            if !end.is_multiple_of(LANES as u32) {
                self.links[*end as usize / LANES].length = (*end % LANES as u32) as u8;
                *end = end.next_multiple_of(LANES as u32);
            }
        }
        grow(&mut self.unlisted, 1);
        self.unlisted.push(Unlisted { item, tiles, earlier_pages: self.links.len() as u32 });
        self.tiles = self.tiles.union(tiles);
    }

    /// Lists a shape only in the tiles that its edges let it reach.
    #[inline(never)]
    fn push_large_shape(&mut self, item: Item, shape: &Shape) {
        let tiles = shape.bounds.cells(TILE_SHIFT);
        let reached: usize = tiles.range(1).map(|row| columns_reached(shape, row).len()).sum();
        let is_thin = 3 * reached < tiles.area();
        self.shape_pixels += shape.bounds.area() / tiles.area() * if is_thin { reached / 4 } else { reached };
        if self.links.len() + reached <= if is_thin { MOST_PAGES_IF_THIN } else { MOST_PAGES } {
            self.push_to_rows(item, tiles.range(1), |row| columns_reached(shape, row));
        } else {
            self.push_unlisted(item, tiles);
        }
    }

    #[inline(always)]
    pub fn push_over(&mut self, item: Item, Bounds { min, max }: Bounds) {
        let byte = |v: i32, number: u32| ((v >> TILE_SHIFT) as u32) << (8 * number);
        self.push(item, byte(min[0], 0) | byte(min[1], 1) | byte(max[0], 2) | byte(max[1], 3));
    }

    /// The shape's bounds must lie in the target.
    #[inline(always)]
    pub fn push_shape(&mut self, shape: Shape, pipeline: u16, class: Class) {
        let bounds = shape.bounds;
        if bounds.is_empty() {
            return;
        }
        let item = Item::new([self.shapes.len() as u32, 0, 0], pipeline, class, ItemKind::Shape);
        grow(&mut self.shapes, 1);
        self.shapes.push(shape);
        if bounds.area() > LARGE_SHAPE {
            self.push_large_shape(item, &shape);
        } else {
            self.shape_pixels += bounds.area();
            self.push_over(item, bounds);
        }
    }

    pub fn push_clear(&mut self, clear: &Clear, target: Bounds) {
        let pixels = target.scissored(clear.scissor);
        if !pixels.is_empty() {
            self.shape_pixels += pixels.area() / 256;
            self.push_over(
                Item::new([self.clears.len() as u32, 0, 0], u16::MAX, Class::Pixels, ItemKind::Clear),
                pixels,
            );
            self.clears.push(*clear);
        }
    }

    /// The clear that comes before all other items, if it is a large one.
    pub fn first_clear(&self) -> Option<&Clear> {
        let first = self.unlisted.first().filter(|first| first.earlier_pages == 0 && first.item.is_clear())?;
        self.clears.get(first.item.data[0] as usize)
    }

    /// Reports the items that may touch one of its `tiles`, in order.
    pub fn stretches_in(&self, tile: [i32; 2], mut report: impl FnMut(Stretch)) {
        let mut unlisted = self.unlisted.iter().zip(0..).filter(|(large, _)| large.tiles.contains(tile)).peekable();
        let list = self.lists[tile[1] as usize * self.columns + tile[0] as usize];
        if let Some(last) = list.end.checked_sub(1) {
            let mut page = list.first_page;
            loop {
                while let Some((_, number)) = unlisted.next_if(|(large, _)| large.earlier_pages <= page) {
                    report(Stretch::Unlisted { number });
                }
                let Link { next, length } = self.links[page as usize];
                if page == last / LANES as u32 {
                    report(Stretch::Listed { page, length: length.min((last % LANES as u32 + 1) as u8) });
                    break;
                }
                report(Stretch::Listed { page, length });
                page = next;
            }
        }
        unlisted.for_each(|(_, number)| report(Stretch::Unlisted { number }));
    }

    #[inline(always)]
    pub fn items(&self, stretch: Stretch) -> &[Item] {
        match stretch {
            Stretch::Listed { page, length } => &self.pages[page as usize].0[..length.into()],
            Stretch::Unlisted { number } => std::slice::from_ref(&self.unlisted[number as usize].item),
        }
    }
}

/// The columns of tiles in which a shape may cover a sample of one row of tiles.
fn columns_reached(shape: &Shape, row: i32) -> Range<i32> {
    let (tile, pixel) = (i64::from(TILE_SIDE * PIXEL), i64::from(PIXEL));
    // A tile's samples lie within this far of its first pixel's centre, along either axis.
    let (near, far) = (-pixel / 2, tile - pixel / 2);
    let columns = shape.bounds.cells(TILE_SHIFT).range(0);
    let (mut start, mut end) = (i64::from(columns.start), i64::from(columns.end));
    for edge in &shape.edges {
        let [across, up] = edge.step.map(i64::from);
        let greatest = |step: i64| step * if step > 0 { far } else { near };
        let in_first_column = edge.constant + up * i64::from(row) * tile + greatest(across) + greatest(up);
        match across.signum() {
            1 => start = start.max(-in_first_column.div_euclid(across * tile)),
            -1 => end = end.min(in_first_column.div_euclid(-across * tile) + 1),
            _ if in_first_column < 0 => return 0..0,
            _ => {}
        }
    }
    if start < end { start as i32..end as i32 } else { 0..0 }
}
