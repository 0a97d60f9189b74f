//! The output of geometry: vertices and primitives, with a list for each tile.

use crate::bounds::Bounds;
use crate::primitive::Shape;
use crate::program::{Class, Program};
use crate::surface::TILE_SHIFT;
use crate::{Clear, Vec4};

/// An item that touches more tiles than this is not listed in each, so that memory does not grow with its size.
const MOST_LISTED_TILES: usize = 12;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum ItemKind {
    FrontTriangle,
    BackTriangle,
    Shape,
    Clear,
}

#[derive(Clone, Copy)]
pub struct Item {
    /// A small triangle's vertices; else the first is an index into the shapes or the clears.
    pub data: [u32; 3],
    pub program: u16,
    pub class: Class,
    pub kind: ItemKind,
}

/// The primitives of some consecutive draws. Chunks are filled side by side, and drawn in order.
#[derive(Default)]
pub struct Chunk {
    pub programs: Vec<Program>,
    /// Only grows, so that reuse need not fill it.
    pub rows: Vec<Vec4>,
    rows_used: usize,
    pub items: Vec<Item>,
    pub shapes: Vec<Shape>,
    pub clears: Vec<Clear>,
    pub bitmaps: Vec<u8>,
    /// A tile's column and row, and an item, until `finish` sorts them.
    placements: Vec<([u8; 2], u32)>,
    /// Items that are too large to list, with the tiles that they touch.
    large: Vec<(Bounds, u32)>,
    listed_tiles: Bounds,
    list_ends: Vec<u32>,
    lists: Vec<u32>,
    /// All tiles that an item touches.
    pub tiles: Bounds,
    /// A guess at the pixels to draw.
    pub pixels: usize,
}

impl Chunk {
    pub fn reset(&mut self) {
        self.programs.clear();
        self.rows_used = 0;
        self.items.clear();
        self.shapes.clear();
        self.clears.clear();
        self.bitmaps.clear();
        self.placements.clear();
        self.large.clear();
        self.tiles = Bounds::EMPTY;
        self.pixels = 0;
    }

    /// Returns where the new rows start. They hold anything.
    pub fn allocate_rows(&mut self, count: usize) -> u32 {
        let start = self.rows_used;
        self.rows_used += count;
        if self.rows.len() < self.rows_used {
            self.rows.resize(self.rows_used, [0.0; 4]);
        }
        start as u32
    }

    pub fn copy_rows(&mut self, from: u32, count: u32) -> u32 {
        let copy = self.allocate_rows(count as usize);
        self.rows.copy_within(from as usize..(from + count) as usize, copy as usize);
        copy
    }

    /// `tiles` are the first column and row, then the last.
    #[inline(always)]
    pub fn push(&mut self, item: Item, [left, bottom, right, top]: [u8; 4]) {
        let number = self.items.len() as u32;
        self.items.push(item);
        if [left, bottom] == [right, top] {
            self.placements.push(([left, bottom], number));
        } else {
            self.place_in_many(number, Bounds { min: [left.into(), bottom.into()], max: [right.into(), top.into()] });
        }
    }

    fn place_in_many(&mut self, item: u32, tiles: Bounds) {
        if tiles.area() > MOST_LISTED_TILES {
            self.large.push((tiles, item));
            self.tiles = self.tiles.union(tiles);
        } else {
            for row in tiles.range(1) {
                self.placements.extend(tiles.range(0).map(|column| ([column as u8, row as u8], item)));
            }
        }
    }

    #[inline(always)]
    pub fn push_over(&mut self, item: Item, pixels: Bounds) {
        self.push(item, [pixels.min[0], pixels.min[1], pixels.max[0], pixels.max[1]].map(|v| (v >> TILE_SHIFT) as u8));
    }

    /// The shape's bounds must lie in the target.
    #[inline(always)]
    pub fn push_shape(&mut self, shape: Shape, program: u16, class: Class) {
        if !shape.bounds.is_empty() {
            self.pixels += shape.bounds.area();
            let item = Item { data: [self.shapes.len() as u32, 0, 0], program, class, kind: ItemKind::Shape };
            self.push_over(item, shape.bounds);
            self.shapes.push(shape);
        }
    }

    pub fn push_clear(&mut self, clear: &Clear, target: Bounds) {
        let pixels = target.scissored(clear.scissor);
        if !pixels.is_empty() {
            self.pixels += pixels.area() / 256;
            let data = [self.clears.len() as u32, 0, 0];
            self.push_over(Item { data, program: u16::MAX, class: Class::Pixels, kind: ItemKind::Clear }, pixels);
            self.clears.push(*clear);
        }
    }

    /// Sorts the items into the tiles' lists, by counting.
    pub fn finish(&mut self) {
        let (mut min, mut max) = ([u8::MAX; 2], [0; 2]);
        for (tile, _) in &self.placements {
            min = [min[0].min(tile[0]), min[1].min(tile[1])];
            max = [max[0].max(tile[0]), max[1].max(tile[1])];
        }
        let any = !self.placements.is_empty();
        self.listed_tiles =
            if any { Bounds { min: min.map(i32::from), max: max.map(i32::from) } } else { Bounds::EMPTY };
        self.tiles = self.tiles.union(self.listed_tiles);
        self.pixels += 16 * self.items.len();

        let columns = self.listed_tiles.side(0);
        let number = |tile: [u8; 2]| usize::from(tile[1] - min[1]) * columns + usize::from(tile[0] - min[0]);
        self.list_ends.clear();
        self.list_ends.resize(self.listed_tiles.area() + 2, 0);
        for &(tile, _) in &self.placements {
            self.list_ends[number(tile) + 2] += 1;
        }
        let mut total = 0;
        for end in &mut self.list_ends {
            total += *end;
            *end = total;
        }
        self.lists.resize(self.placements.len().max(self.lists.len()), 0);
        for &(tile, item) in &self.placements {
            let end = &mut self.list_ends[number(tile) + 1];
            self.lists[*end as usize] = item;
            *end += 1;
        }
    }

    /// The items that may touch a tile, in order. `merged` is room to work in.
    pub fn items_in<'a>(&'a self, tile: [i32; 2], merged: &'a mut Vec<u32>) -> &'a [u32] {
        let mut listed: &[u32] = &[];
        if self.listed_tiles.contains(tile) {
            let number = self.listed_tiles.number(tile);
            listed = &self.lists[self.list_ends[number] as usize..self.list_ends[number + 1] as usize];
        }
        merged.clear();
        for &(_, large) in self.large.iter().filter(|(tiles, _)| tiles.contains(tile)) {
            let (before, after) = listed.split_at(listed.iter().take_while(|&&item| item < large).count());
            merged.extend_from_slice(before);
            merged.push(large);
            listed = after;
        }
        if merged.is_empty() {
            return listed;
        }
        merged.extend_from_slice(listed);
        merged
    }
}
