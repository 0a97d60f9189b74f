//! Converts between a row of pixels and colours, whose channels are floats or integers.

use super::element::{Element, SignedRule, quantize, with_element};
use super::{Layout, PixelType};

/// One channel of a colour.
pub(super) trait Channel: Copy {
    /// A colour none of whose components is stored.
    const ABSENT: [Self; 4];

    fn from_element(element: impl Element, rule: SignedRule) -> Self;
    fn to_element<E: Element>(self, rule: SignedRule) -> E;
    /// From a field of a packed type, which holds up to `max`.
    fn from_level(level: u32, max: u32) -> Self;
    fn to_level(self, max: u32) -> u32;
}

impl Channel for f32 {
    const ABSENT: [Self; 4] = [0.0, 0.0, 0.0, 1.0];

    fn from_element(element: impl Element, rule: SignedRule) -> Self {
        element.to_component(rule)
    }

    fn to_element<E: Element>(self, rule: SignedRule) -> E {
        E::from_component(self, rule)
    }

    fn from_level(level: u32, max: u32) -> Self {
        level as f32 / max as f32
    }

    fn to_level(self, max: u32) -> u32 {
        quantize(self, max)
    }
}

/// Wide enough for signed and unsigned words alike.
impl Channel for i64 {
    const ABSENT: [Self; 4] = [0, 0, 0, 1];

    fn from_element(element: impl Element, _: SignedRule) -> Self {
        element.to_integer()
    }

    fn to_element<E: Element>(self, _: SignedRule) -> E {
        E::from_integer(self)
    }

    fn from_level(level: u32, _: u32) -> Self {
        level.into()
    }

    fn to_level(self, max: u32) -> u32 {
        self.clamp(0, max.into()) as u32
    }
}

pub(super) fn decode<C: Channel>(layout: &Layout, row: &[u8], out: &mut [[C; 4]]) {
    let (kind, channels) = (layout.encoding.kind(), layout.encoding.format().channels());
    let (fields, swap, rule) = (kind.fields(), layout.swap_bytes, layout.signed_rule);
    if fields.is_empty() && channels == [0, 1, 2, 3] {
        let out = out.as_flattened_mut();
        return with_element!(kind, E => for (out, bytes) in out.iter_mut().zip(row.chunks_exact(E::BYTES)) {
            *out = C::from_element(E::load(bytes, 0, swap), rule);
        });
    }
    out.fill(C::ABSENT);
    with_element!(kind, E => for (place, &channel) in channels.iter().enumerate() {
        if let Some(field) = fields.get(place) {
            for (x, color) in out.iter_mut().enumerate() {
                let level = E::load(row, x, swap).to_index() >> field.shift & field.max();
                color[channel] = C::from_level(level, field.max());
            }
        } else {
            for (color, pixel) in out.iter_mut().zip(row.chunks_exact(channels.len() * E::BYTES)) {
                color[channel] = C::from_element(E::load(pixel, place, swap), rule);
            }
        }
    });
}

pub(super) fn encode(layout: &Layout, row: &mut [u8], colors: &[[impl Channel; 4]]) {
    let (kind, channels) = (layout.encoding.kind(), layout.encoding.format().channels());
    let (fields, swap, rule) = (kind.fields(), layout.swap_bytes, layout.signed_rule);
    with_element!(kind, E => if fields.is_empty() && channels == [0, 1, 2, 3] {
        for (component, bytes) in colors.as_flattened().iter().zip(row.chunks_exact_mut(E::BYTES)) {
            component.to_element::<E>(rule).store(bytes, 0, swap);
        }
    } else if fields.is_empty() {
        for (place, &channel) in channels.iter().enumerate() {
            for (color, pixel) in colors.iter().zip(row.chunks_exact_mut(channels.len() * E::BYTES)) {
                color[channel].to_element::<E>(rule).store(pixel, place, swap);
            }
        }
    } else {
        for (x, color) in colors.iter().enumerate() {
            let levels = fields.iter().zip(channels).map(|(field, &c)| color[c].to_level(field.max()) << field.shift);
            E::from_index(levels.sum()).store(row, x, swap);
        }
    });
}
