//! The vertices of one draw, as the renderer takes them.

use super::{Slot, Slots, Values};
use arrayvec::ArrayVec;
use ferrogl_raster::{self as raster, Array, ArrayFormat, Attribute, Bytes, Current, DrawState, Indices, Run, Vec4};

/// It stays where it was declared: moving it would copy all its room.
pub(crate) type ArrayList<'a> = ArrayVec<(Attribute, Array<'a>), { Slot::COUNT }>;

pub(crate) struct Geometry<'a, 'b> {
    arrays: &'b mut ArrayList<'a>,
    current: Current,
    runs: &'a [Run],
    pub indices: Option<Indices<'a>>,
    pub bounds: Option<[[f32; 3]; 2]>,
    pub instances: u32,
    pub first_vertex_id: i32,
    /// The attributes that have their current value as an array, until they get another.
    repeated: Slots,
}

impl<'a, 'b> Geometry<'a, 'b> {
    #[inline(always)]
    pub fn new(values: &'a Values, is_indexed: bool, runs: &'a [Run], arrays: &'b mut ArrayList<'a>) -> Self {
        let value = |slot: Slot| values[slot.index()];
        let [x, y, z, _] = value(Slot::NORMAL);
        let current = Current {
            normal: [x, y, z],
            color: value(if is_indexed { Slot::INDEX } else { Slot::COLOR }),
            secondary_color: value(Slot::SECONDARY_COLOR),
            fog_coord: value(Slot::FOG_COORD)[0],
            edge_flag: value(Slot::EDGE_FLAG)[0] != 0.0,
            tex_coords: std::array::from_fn(|unit| value(Slot::tex_coord(unit))),
        };
        let (instances, first_vertex_id, repeated) = (1, 0, Slots::NONE);
        Self { arrays, current, runs, indices: None, bounds: None, instances, first_vertex_id, repeated }
    }

    /// A shader reads the current value of each attribute that gets no array.
    #[inline(never)]
    pub fn repeat_current_values(&mut self, needed: Slots, values: &'a Values) {
        for slot in needed.and(Slots::GENERIC) {
            self.arrays.push((slot.attribute(), repeated(&values[slot.index()])));
            self.repeated.set(slot, true);
        }
        if needed.has(Slot::POSITION) {
            self.arrays.push((Attribute::Position, repeated(&values[Slot::generic(0).index()])));
            self.repeated.set(Slot::POSITION, true);
        }
    }

    #[inline]
    pub fn array(&mut self, slot: Slot, array: Array<'a>) {
        let attribute = slot.attribute();
        if self.repeated.has(slot) {
            self.arrays.iter_mut().filter(|each| each.0 == attribute).for_each(|each| each.1 = array);
        } else {
            self.arrays.push((attribute, array));
        }
    }

    /// Gives all vertices this value in place of the current one. Positions and materials have no such value.
    #[inline]
    pub fn constant(&mut self, slot: Slot, place: &'a Vec4) {
        let value = *place;
        match slot.attribute() {
            Attribute::Normal => self.current.normal = [value[0], value[1], value[2]],
            Attribute::Color => self.current.color = value,
            Attribute::SecondaryColor => self.current.secondary_color = value,
            Attribute::FogCoord => self.current.fog_coord = value[0],
            Attribute::EdgeFlag => self.current.edge_flag = value[0] != 0.0,
            Attribute::TexCoord(unit) => self.current.tex_coords[usize::from(unit)] = value,
            Attribute::PointSize | Attribute::Generic(_) => self.array(slot, repeated(place)),
            Attribute::Position | Attribute::Material { .. } => {}
        }
    }

    #[inline]
    pub fn under<'c>(&'c self, state: &'c DrawState) -> raster::Draw<'c> {
        let Self { arrays, current, runs, indices, bounds, instances, first_vertex_id, .. } = self;
        raster::Draw {
            state,
            arrays,
            current,
            indices: *indices,
            runs,
            bounds: *bounds,
            instances: *instances,
            first_vertex_id: *first_vertex_id,
            layer: None,
        }
    }
}

/// An array in which every vertex has this value.
fn repeated(value: &Vec4) -> Array<'_> {
    Array { bytes: Bytes::Borrowed(bytemuck::bytes_of(value)), stride: 0, divisor: 0, format: ArrayFormat::floats(4) }
}
