//! Sorts a fragment shader's inputs by the rows that they come from, and packs its own varyings into rows.

use ferrogl_shader::{Error, Input, Interpolation, Varying};

use crate::stage::layout::{MAX_USER_ROWS, POINT_COORD_ROW, Reads, VertexLayout};
use crate::state::UNITS;

/// A row of a vertex, before a layout has given it a place.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum RowName {
    Color,
    Secondary,
    Fog,
    TexCoord(u8),
    User(u8),
    ClipW,
    PrimitiveId,
    PointCoord,
}

impl RowName {
    pub fn row(self, layout: &VertexLayout) -> u32 {
        match self {
            Self::Color => layout.color,
            Self::Secondary => layout.secondary,
            Self::Fog => layout.distances,
            Self::TexCoord(set) => layout.tex_coords[usize::from(set) % UNITS],
            Self::User(number) => layout.user + u32::from(number),
            Self::ClipW => layout.clip_w,
            Self::PrimitiveId => layout.primitive_id,
            Self::PointCoord => POINT_COORD_ROW,
        }
    }
}

/// The planes of the inputs that one row fills.
#[derive(Debug)]
pub struct RowRead {
    pub name: RowName,
    pub centroid: bool,
    pub planes: [Option<u16>; 4],
}

#[derive(Debug, Default)]
pub struct InputPlan {
    pub rows: Vec<RowRead>,
    /// The planes of the window's x, y and depth, and of the side.
    pub window: [Option<u16>; 3],
    pub front_facing: Option<u16>,
    /// What each of the shader's own rows holds, and how it is interpolated.
    pub user: Vec<Vec<Varying>>,
    user_interpolations: Vec<Interpolation>,
    colors: [Option<Interpolation>; 2],
}

impl InputPlan {
    /// A part of a shader finds its varyings where the `whole` has them.
    pub fn new(inputs: &[Input], whole: Option<&Self>) -> Result<Self, Error> {
        let mut plan = Self::default();
        if let Some(whole) = whole {
            (plan.user, plan.user_interpolations) = (whole.user.clone(), whole.user_interpolations.clone());
        }
        for (&input, plane) in inputs.iter().zip(0..) {
            let (name, component, centroid) = match input {
                Input::Varying { varying, interpolation, centroid } => {
                    let (name, component) = plan.place(varying, interpolation)?;
                    (name, component, centroid)
                }
                Input::FragCoord(axis @ 0..3) => {
                    plan.window[usize::from(axis)] = Some(plane);
                    continue;
                }
                Input::FrontFacing => {
                    plan.front_facing = Some(plane);
                    continue;
                }
                Input::FragCoord(_) => (RowName::ClipW, 0, false),
                Input::PrimitiveId => (RowName::PrimitiveId, 0, false),
                Input::PointCoord(axis) => (RowName::PointCoord, usize::from(axis), false),
                Input::Attribute { .. } | Input::VertexId | Input::InstanceId | Input::Corner { .. } => {
                    unreachable!("only earlier stages read {input:?}")
                }
            };
            let has_room =
                |read: &RowRead| (read.name, read.centroid, read.planes[component]) == (name, centroid, None);
            let read = plan.rows.iter().position(has_room).unwrap_or_else(|| {
                plan.rows.push(RowRead { name, centroid, planes: [None; 4] });
                plan.rows.len() - 1
            });
            plan.rows[read].planes[component] = Some(plane);
        }
        Ok(plan)
    }

    /// A varying's row, and its component there.
    fn place(&mut self, varying: Varying, interpolation: Interpolation) -> Result<(RowName, usize), Error> {
        Ok(match varying {
            Varying::Color { secondary, component, .. } => {
                self.colors[usize::from(secondary)] = Some(interpolation);
                (if secondary { RowName::Secondary } else { RowName::Color }, component.into())
            }
            Varying::Fog => (RowName::Fog, 0),
            Varying::TexCoord { set, component } => (RowName::TexCoord(set), component.into()),
            Varying::ClipDistance(_) | Varying::User(_) => {
                let find = |(row, number): (&Vec<Varying>, u8)| {
                    Some((RowName::User(number), row.iter().position(|&known| known == varying)?))
                };
                if let Some(place) = self.user.iter().zip(0..).find_map(find) {
                    return Ok(place);
                }
                let interpolation =
                    if interpolation == Interpolation::Default { Interpolation::Smooth } else { interpolation };
                let mut rows = self.user.iter().zip(&self.user_interpolations);
                let row =
                    rows.position(|(row, &kind)| kind == interpolation && row.len() < 4).unwrap_or(self.user.len());
                if row == MAX_USER_ROWS {
                    return Err(Error::TooManyVaryings);
                } else if row == self.user.len() {
                    self.user.push(Vec::new());
                    self.user_interpolations.push(interpolation);
                }
                self.user[row].push(varying);
                (RowName::User(row as u8), self.user[row].len() - 1)
            }
        })
    }

    pub fn reads(&self) -> Reads<'_> {
        let [color, secondary] = self.colors;
        let mut reads = Reads { color, secondary, user: &self.user_interpolations, ..Reads::default() };
        for read in &self.rows {
            match read.name {
                RowName::Fog => reads.fog = true,
                RowName::TexCoord(set) => reads.tex_coords[usize::from(set) % UNITS] = true,
                RowName::ClipW => reads.clip_w = true,
                RowName::PrimitiveId => reads.primitive_id = true,
                RowName::PointCoord => reads.point_coord = true,
                RowName::Color | RowName::Secondary | RowName::User(_) => {}
            }
        }
        reads
    }
}
