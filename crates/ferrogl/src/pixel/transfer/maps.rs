//! `glPixelMap`

use crate::pixel::{Element, SignedRule, quantize, with_element};
use crate::prelude::*;
use crate::{PixelData, PixelDataMut, PixelType};

const MAX_MAP_SIZE: usize = 65536;

gl_enum! {
    /// A look-up table of [`Context::pixel_map`].
    pub enum PixelMap: "a pixel map" {
        IndexToIndex = GL_PIXEL_MAP_I_TO_I,
        StencilToStencil = GL_PIXEL_MAP_S_TO_S,
        IndexToRed = GL_PIXEL_MAP_I_TO_R,
        IndexToGreen = GL_PIXEL_MAP_I_TO_G,
        IndexToBlue = GL_PIXEL_MAP_I_TO_B,
        IndexToAlpha = GL_PIXEL_MAP_I_TO_A,
        RedToRed = GL_PIXEL_MAP_R_TO_R,
        GreenToGreen = GL_PIXEL_MAP_G_TO_G,
        BlueToBlue = GL_PIXEL_MAP_B_TO_B,
        AlphaToAlpha = GL_PIXEL_MAP_A_TO_A,
    }
}

impl PixelMap {
    fn holds_indices(self) -> bool {
        self <= Self::StencilToStencil
    }

    fn check_size(self, size: usize) -> Result {
        ensure!((1..=MAX_MAP_SIZE).contains(&size), InvalidValue, "a map has 1 to {MAX_MAP_SIZE} entries, not {size}");
        let is_masked = self <= Self::IndexToAlpha;
        ensure!(!is_masked || size.is_power_of_two(), InvalidValue, "{self} needs a power of two entries, not {size}");
        Ok(())
    }
}

/// No map is ever empty. Doubles hold every 32-bit index.
pub(crate) struct PixelMaps([Vec<f64>; PixelMap::ALL.len()]);

impl Default for PixelMaps {
    fn default() -> Self {
        Self(std::array::from_fn(|_| vec![0.0]))
    }
}

impl Topic for PixelMaps {
    fn query(gl: &Context, name: u32) -> Option<Value> {
        match name {
            GL_MAX_PIXEL_MAP_TABLE => Some(MAX_MAP_SIZE.into()),
            GL_PIXEL_MAP_I_TO_I_SIZE..=GL_PIXEL_MAP_A_TO_A_SIZE => {
                Some(gl.pixel_maps.0[(name - GL_PIXEL_MAP_I_TO_I_SIZE) as usize].len().into())
            }
            _ => None,
        }
    }
}

impl PixelMaps {
    fn by_index(&self, map: usize, index: u32) -> f64 {
        let entries = &self.0[map];
        entries[index as usize & (entries.len() - 1)]
    }

    pub(super) fn index(&self, map: PixelMap, index: u32) -> u32 {
        libm::round(self.by_index(map as usize, index)) as i64 as u32
    }

    pub(super) fn index_to_color(&self, index: u32) -> [f32; 4] {
        std::array::from_fn(|c| self.by_index(PixelMap::IndexToRed as usize + c, index) as f32)
    }

    pub(super) fn color(&self, color: [f32; 4]) -> [f32; 4] {
        std::array::from_fn(|c| {
            let entries = &self.0[PixelMap::RedToRed as usize + c];
            entries[quantize(color[c], entries.len() as u32 - 1) as usize] as f32
        })
    }
}

impl Context {
    /// `glPixelMap`. Colours are clamped to 0..1. A map that an index looks up has a power of two entries.
    pub fn pixel_map(&mut self, map: PixelMap, values: &[f32]) -> Result {
        self.unpack_pixel_map(map, values.len(), PixelType::Float, PixelData::Memory(bytemuck::cast_slice(values)))
    }

    /// `glGetPixelMap`
    pub fn get_pixel_map(&self, map: PixelMap) -> Result<Vec<f64>> {
        self.outside_begin()?;
        try_copied(&self.pixel_maps.0[map as usize])
    }

    pub(crate) fn unpack_pixel_map(
        &mut self,
        map: PixelMap,
        size: usize,
        kind: PixelType,
        data: PixelData<'_>,
    ) -> Result {
        map.check_size(size)?;
        let Some(bytes) = self.unpack_bytes(data, size * kind.element_bytes())? else { return Ok(()) };
        let entries = with_element!(kind, E => try_collected((0..size).map(|at| {
            let value = E::load(&bytes, at, false);
            match (map.holds_indices(), kind) {
                (true, PixelType::Float) => value.to_component(SignedRule::Offset).into(),
                (true, _) => value.to_integer() as f64,
                (false, _) => saturate(value.to_component(SignedRule::Offset)).into(),
            }
        })))?;
        self.listed(move |gl| {
            gl.pixel_maps.0[map as usize] = try_copied(&entries)?;
            Ok(())
        })
    }

    pub(crate) fn pack_pixel_map(&self, map: PixelMap, kind: PixelType, data: PixelDataMut<'_>) -> Result {
        let entries = self.get_pixel_map(map)?;
        self.pack_bytes(data, entries.len() * kind.element_bytes(), |bytes| {
            with_element!(kind, E => for (at, &entry) in entries.iter().enumerate() {
                let value = match map.holds_indices() && kind != PixelType::Float {
                    true => E::from_index(libm::round(entry) as i64 as u32),
                    false => E::from_component(entry as f32, SignedRule::Offset),
                };
                value.store(bytes, at, false);
            });
        })
    }
}
