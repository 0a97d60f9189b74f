//! Colour tables. The same commands fill the palettes of textures.

use super::colors_or_zeros;
use crate::pixel::table::{ColorTable, Components};
use crate::pixel::transfer::ScaleBias;
use crate::pixel::{Extent, PixelImage, quantize};
use crate::prelude::*;
use crate::{InternalFormat, PaletteTarget, Pixels, PixelsMut};
use std::sync::Arc;

const MAX_WIDTH: u32 = 65536;

gl_enum! {
    /// One of the colour tables of the pixel path, or its proxy.
    pub enum ColorTableTarget: "a colour table" {
        ColorTable = GL_COLOR_TABLE,
        PostConvolution = GL_POST_CONVOLUTION_COLOR_TABLE,
        PostColorMatrix = GL_POST_COLOR_MATRIX_COLOR_TABLE,
        ProxyColorTable = GL_PROXY_COLOR_TABLE,
        ProxyPostConvolution = GL_PROXY_POST_CONVOLUTION_COLOR_TABLE,
        ProxyPostColorMatrix = GL_PROXY_POST_COLOR_MATRIX_COLOR_TABLE,
    }
}

/// What [`Context::color_table`] fills: a table of the pixel path, or a texture's palette.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum TableTarget {
    /// A table of the pixel path.
    Table(ColorTableTarget),
    /// The bound texture's palette, or the shared one.
    Palette(PaletteTarget),
}

impl From<ColorTableTarget> for TableTarget {
    fn from(target: ColorTableTarget) -> Self {
        Self::Table(target)
    }
}

impl From<PaletteTarget> for TableTarget {
    fn from(target: PaletteTarget) -> Self {
        Self::Palette(target)
    }
}

impl TryFrom<u32> for TableTarget {
    type Error = Error;

    fn try_from(value: u32) -> Result<Self> {
        value.try_into().map(Self::Palette).or_else(|_: Error| value.try_into().map(Self::Table))
    }
}

impl TableTarget {
    pub(crate) fn is_proxy(self) -> bool {
        match self {
            Self::Table(target) => target >= ColorTableTarget::ProxyColorTable,
            Self::Palette(target) => target.is_proxy(),
        }
    }

    fn check_real(self) -> Result {
        ensure!(!self.is_proxy(), InvalidEnum, "a proxy has no entries, scale or bias");
        Ok(())
    }
}

/// A parameter of [`Context::color_table_parameter`], which applies to entries as they are loaded.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub enum ColorTableParam {
    /// `GL_COLOR_TABLE_SCALE`
    Scale([f32; 4]),
    /// `GL_COLOR_TABLE_BIAS`
    Bias([f32; 4]),
}

#[derive(Clone, Copy)]
pub(crate) enum TableStage {
    First,
    PostConvolution,
    PostColorMatrix,
}

impl Context {
    /// `glColorTable`. `width` is 0 or a power of two, up to 65536.
    pub fn color_table(
        &mut self,
        target: impl Into<TableTarget>,
        format: InternalFormat,
        width: u32,
        pixels: Pixels<'_>,
    ) -> Result {
        let target = target.into();
        if target.is_proxy() {
            let checked = self
                .outside_begin()
                .and(self.unpack_entries(Pixels { data: crate::PixelData::Absent, ..pixels }, Extent::one(0)));
            return checked.and_then(|_| self.define_table(target, format, width, None)).map_err(Error::immediate);
        }
        check_width(width)?;
        let image = self.unpack_entries(pixels, Extent::one(width as usize))?;
        self.listed_with_image(image, move |gl, image| gl.define_table(target, format, width, image))
    }

    /// `glCopyColorTable`
    pub fn copy_color_table(
        &mut self,
        target: impl Into<TableTarget>,
        format: InternalFormat,
        x: i32,
        y: i32,
        width: u32,
    ) -> Result {
        let target = target.into();
        self.listed(move |gl| {
            target.check_real()?;
            check_width(width)?;
            let image = gl.copy_entries(x, y, Extent::one(width as usize))?;
            gl.define_table(target, format, width, Some(&image))
        })
    }

    /// `glColorSubTable`
    pub fn color_sub_table(
        &mut self,
        target: impl Into<TableTarget>,
        start: u32,
        count: u32,
        pixels: Pixels<'_>,
    ) -> Result {
        let target = target.into();
        let image = self.unpack_entries(pixels, Extent::one(count as usize))?;
        self.listed_with_image(image, move |gl, image| {
            gl.check_entries(target, start, count)?;
            image.map_or(Ok(()), |image| gl.replace_entries(target, start, image))
        })
    }

    /// `glCopyColorSubTable`
    pub fn copy_color_sub_table(
        &mut self,
        target: impl Into<TableTarget>,
        start: u32,
        x: i32,
        y: i32,
        count: u32,
    ) -> Result {
        let target = target.into();
        self.listed(move |gl| {
            gl.check_entries(target, start, count)?;
            let image = gl.copy_entries(x, y, Extent::one(count as usize))?;
            gl.replace_entries(target, start, &image)
        })
    }

    /// `glColorTableParameter`
    pub fn color_table_parameter(&mut self, target: ColorTableTarget, param: ColorTableParam) -> Result {
        self.listed(move |gl| {
            TableTarget::Table(target).check_real()?;
            let modes = &mut gl.imaging.table_modes[target as usize];
            match param {
                ColorTableParam::Scale(scale) => modes.scale = scale,
                ColorTableParam::Bias(bias) => modes.bias = bias,
            }
            Ok(())
        })
    }

    /// `glGetColorTable`
    pub fn get_color_table(&self, target: impl Into<TableTarget>, pixels: PixelsMut<'_>) -> Result {
        let target = target.into();
        self.outside_begin()?;
        target.check_real()?;
        let table = self.table(target);
        let entries = table.entries.iter().map(|&entry| table.components.queried(entry));
        self.pack_entries(pixels, Extent::one(table.entries.len()), entries)
    }

    /// `glGetColorTableParameter`. `name` is one of [`consts`](crate::consts).
    pub fn get_color_table_parameter(&self, target: impl Into<TableTarget>, name: u32) -> Result<Value> {
        let target = target.into();
        self.outside_begin()?;
        let table = self.table(target);
        Ok(match (name, self.table_modes(target)) {
            (GL_COLOR_TABLE_SCALE, Some(modes)) => modes.scale.into(),
            (GL_COLOR_TABLE_BIAS, Some(modes)) => modes.bias.into(),
            (GL_COLOR_TABLE_FORMAT, _) => table.format.map_or(0, GlEnum::to_gl).into(),
            (GL_COLOR_TABLE_WIDTH, _) => table.entries.len().into(),
            (GL_COLOR_TABLE_RED_SIZE..=GL_COLOR_TABLE_INTENSITY_SIZE, _) => {
                let size = table.components.sizes()[(name - GL_COLOR_TABLE_RED_SIZE) as usize];
                if table.entries.is_empty() { 0 } else { size }.into()
            }
            _ => return Err(Error::bad_enum(name, "a parameter of this colour table")),
        })
    }

    pub(crate) fn look_up_colors(&self, stage: TableStage, colors: &mut [[f32; 4]]) {
        use Capability::{PostColorMatrixColorTable, PostConvolutionColorTable};
        let switch = [Capability::ColorTable, PostConvolutionColorTable, PostColorMatrixColorTable][stage as usize];
        let ColorTable { entries, components, .. } = &*self.imaging.tables[stage as usize];
        if !self.enabled(switch) || entries.is_empty() {
            return;
        }
        for channel in (0..4).filter(|&channel| components.acts_on(channel)) {
            for color in colors.iter_mut() {
                color[channel] = entries[quantize(color[channel], entries.len() as u32 - 1) as usize][channel];
            }
        }
    }

    fn table(&self, target: TableTarget) -> Arc<ColorTable> {
        match target {
            TableTarget::Table(target) => self.imaging.tables[target as usize].clone(),
            TableTarget::Palette(target) => self.palette(target),
        }
    }

    fn table_modes(&self, target: TableTarget) -> Option<&ScaleBias> {
        match target {
            TableTarget::Table(target) => self.imaging.table_modes.get(target as usize),
            TableTarget::Palette(_) => None,
        }
    }

    fn set_table(&mut self, target: TableTarget, table: ColorTable) {
        match target {
            TableTarget::Table(target) => self.imaging.tables[target as usize] = Arc::new(table),
            TableTarget::Palette(target) => self.set_palette(target, Arc::new(table)),
        }
    }

    /// Entries as they are stored.
    fn loaded_entries(
        &self,
        target: TableTarget,
        components: Components,
        image: Option<&PixelImage>,
        count: usize,
    ) -> Result<Vec<[f32; 4]>> {
        let mut colors = colors_or_zeros(image, Extent::one(count))?;
        self.table_modes(target).inspect(|modes| modes.apply(&mut colors));
        colors.iter_mut().for_each(|color| *color = components.spread(color.map(saturate)));
        Ok(colors)
    }

    fn define_table(
        &mut self,
        target: TableTarget,
        format: InternalFormat,
        width: u32,
        image: Option<&PixelImage>,
    ) -> Result {
        let components = Components::of(format)?;
        match check_width(width) {
            Err(error) if error.code() == ErrorCode::TableTooLarge && target.is_proxy() => {
                self.set_table(target, ColorTable { format: None, ..Default::default() });
                return Ok(());
            }
            checked => checked?,
        }
        let entries = self.loaded_entries(target, components, image, width as usize)?;
        self.set_table(target, ColorTable { entries, format: Some(format), components });
        Ok(())
    }

    fn check_entries(&self, target: TableTarget, start: u32, count: u32) -> Result {
        target.check_real()?;
        let (end, width) = (u64::from(start) + u64::from(count), self.table(target).entries.len());
        ensure!(end <= width as u64, InvalidValue, "entries {start} to {end} lie outside a table of {width}");
        Ok(())
    }

    fn replace_entries(&mut self, target: TableTarget, start: u32, image: &PixelImage) -> Result {
        let old = self.table(target);
        let colors = self.loaded_entries(target, old.components, Some(image), image.extent().width)?;
        let mut entries = try_copied(&old.entries)?;
        entries.iter_mut().skip(start as usize).zip(colors).for_each(|(entry, color)| *entry = color);
        self.set_table(target, ColorTable { entries, ..*old });
        Ok(())
    }
}

/// For histograms too.
pub(super) fn check_width(width: u32) -> Result {
    ensure!(width == 0 || width.is_power_of_two(), InvalidValue, "the width {width} is not a power of two");
    ensure!(width <= MAX_WIDTH, TableTooLarge, "the width is {width}, and the most is {MAX_WIDTH}");
    Ok(())
}
