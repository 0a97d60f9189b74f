//! Keeps a copy of the front buffer up to date, at the cost of what has changed.

use ferrogl_raster::Mirror;

use super::{Drawable, MemoryLayout, Side, with_renderer};
use crate::pixel::{Bytes, Extent, PixelImage, PixelWriter, direct_rows, read_surface, write_surface};
use crate::prelude::*;

pub(crate) type TouchUp<'a> = &'a dyn Fn(&mut [u8]);

impl Drawable {
    /// Like `store`, but only of what has changed since `mirror` was last used with these bytes.
    /// `touch_up` gets each piece of a row that was stored.
    pub(crate) fn store_changes(
        &self,
        gl: Option<&mut Context>,
        memory: MemoryLayout,
        bytes: &mut [u8],
        mirror: &mut Mirror,
        touch_up: Option<TouchUp>,
    ) -> Result {
        let outcome = with_renderer(gl, |renderer| {
            let surface = self.surface(Side::Front, memory.format)?;
            let layout = memory.resolve(&surface)?;
            let mut writer = PixelWriter::new(layout, bytes)?;
            if let (Some(rows), None) = (direct_rows(&layout, &surface), touch_up) {
                renderer.read_changes(&surface, whole(surface.size()), rows, writer.pixels_mut(), mirror);
                return Ok(renderer.take_failure()?);
            }
            for area in renderer.changes(&surface, mirror) {
                let extent = Extent::two(area.width as usize, area.height as usize);
                let mut part = writer.window(area.x as usize, area.y as usize, extent);
                read_surface(renderer, &surface, [area.x, area.y], &mut part)?;
                if let Some(touch_up) = touch_up {
                    extent.rows().for_each(|(y, z)| touch_up(part.row_mut(y, z)));
                }
            }
            Ok(())
        });
        outcome.inspect_err(|_| *mirror = Mirror::default())
    }

    /// Like `load`, but what the buffer holds already does not count as a change.
    pub(crate) fn load_changes(&self, gl: Option<&mut Context>, memory: MemoryLayout, bytes: &[u8]) -> Result {
        with_renderer(gl, |renderer| {
            self.separate(renderer, true);
            let surface = self.surface(Side::Front, memory.format)?;
            let image = PixelImage::new(memory.resolve(&surface)?, Bytes::Borrowed(bytes))?;
            match direct_rows(image.layout(), &surface) {
                Some(rows) => renderer.write_changes(&surface, whole(surface.size()), rows, image.pixels()),
                None => write_surface(renderer, &surface, [0, 0], &image)?,
            }
            Ok(())
        })
    }
}

fn whole([width, height]: [u32; 2]) -> ferrogl_raster::Rect {
    ferrogl_raster::Rect { x: 0, y: 0, width, height }
}
