//! Random state for vertices and rasterisation.

use std::array::from_fn;
use std::sync::Arc;

use ferrogl_raster::*;

use super::super::random::Random;
use super::super::scene::{self, Canvas};
use super::{Theme, rectangle};

/// The distances of the near and the far plane from the eye.
pub const DEPTHS: [f32; 2] = [0.5, 12.0];

/// With the initial fragment state.
pub fn state(theme: Theme, canvas: &Canvas, random: &mut Random) -> DrawState {
    let raster = raster_state(theme, canvas, random);
    DrawState {
        modelview: if random.one_in(4) { IDENTITY } else { affine(random) },
        materials: [material(random), material(random)],
        vertex: Arc::new(vertex_state(theme, raster.zero_to_one_depth, random)),
        raster: Arc::new(raster),
        ..DrawState::default()
    }
}

/// Far from singular.
fn affine(random: &mut Random) -> Matrix {
    let mut columns: [Vec4; 4] = from_fn(|_| random.array(-0.25, 0.25));
    for (axis, column) in columns.iter_mut().enumerate() {
        column[axis] += random.pick(&[-1.0, 1.0]);
        column[3] = f32::from(axis == 3);
    }
    bytemuck::cast(columns)
}

fn projection(is_perspective: bool, zero_to_one: bool) -> Matrix {
    let ([near, far], least) = (DEPTHS, if zero_to_one { 0.0 } else { -1.0 });
    let [at_near, at_far] = if is_perspective { [least * near, far] } else { [least, 1.0] };
    let slope = (at_far - at_near) / (far - near);
    let mut matrix = IDENTITY;
    [matrix[10], matrix[14]] = [-slope, at_near - slope * near];
    if is_perspective {
        [matrix[11], matrix[15]] = [-1.0, 0.0];
    }
    matrix
}

fn vertex_state(theme: Theme, zero_to_one: bool, random: &mut Random) -> VertexState {
    use FogSource::*;
    let planes = if theme.wants(Theme::Geometry, random) && random.flag() { 1 + random.below(3) } else { 0 };
    let plane = |_| {
        let [x, y, z] = random.array(-1.0, 1.0);
        [x, y, z * 0.2, random.between(0.0, 2.0)]
    };
    VertexState {
        clip_planes: (0..planes).map(plane).collect(),
        projection: projection(!random.one_in(3), zero_to_one),
        normals: random.pick(&[NormalScaling::None, NormalScaling::Rescale, NormalScaling::Normalize]),
        lighting: theme.wants(Theme::Geometry, random).then(|| lighting(random)),
        coordinates: from_fn(|unit| if unit < scene::UNITS { coordinates(random) } else { TexCoordState::default() }),
        fog_source: random.pick(&[Coordinate, EyePlane, AbsoluteEyePlane, AbsoluteEyePlane, Radial]),
        indexed: theme.wants(Theme::Unspecified, random) && random.one_in(6),
        ..VertexState::default()
    }
}

fn coordinates(random: &mut Random) -> TexCoordState {
    use TexGen::*;
    let plane = |random: &mut Random| random.array(-0.3, 0.3);
    let generate = match random.below(12) {
        0 => [Some(ObjectLinear(plane(random))), Some(EyeLinear(plane(random))), None, None],
        1 => [Some(SphereMap), Some(SphereMap), None, None],
        2 => from_fn(|c| (c < 3).then(|| random.pick(&[NormalMap, ReflectionMap]))),
        _ => [None; 4],
    };
    TexCoordState { generate, matrix: random.one_in(6).then(|| affine(random)) }
}

fn material(random: &mut Random) -> Material {
    Material {
        emission: random.array(0.0, 0.2),
        ambient: random.array(0.0, 1.0),
        diffuse: random.array(0.0, 1.0),
        specular: if random.one_in(3) { [0.0, 0.0, 0.0, 1.0] } else { random.array(0.0, 1.0) },
        shininess: random.pick(&[0.0, 1.0, 7.3, 40.0]),
        indices: [10.0, 100.0, 200.0],
    }
}

fn lighting(random: &mut Random) -> Lighting {
    use ColorMaterial::*;
    let light = |random: &mut Random| {
        let [x, y, z] = random.array(-4.0, 4.0);
        Light {
            ambient: random.array(0.0, 0.1),
            diffuse: random.array(0.0, 0.8),
            specular: random.array(0.0, 0.8),
            position: [x, y, z, random.pick(&[0.0, 1.0])],
            spot_direction: [random.between(-1.0, 1.0), random.between(-1.0, 1.0), -1.0],
            spot_exponent: random.pick(&[0.0, 2.5, 10.0]),
            spot_cutoff: random.pick(&[180.0, 180.0, 180.0, 80.0, 45.0]),
            attenuation: if random.flag() { [1.0, 0.0, 0.0] } else { random.array(0.05, 0.3) },
        }
    };
    let part = random.pick(&[Emission, Ambient, Diffuse, Specular, AmbientAndDiffuse, AmbientAndDiffuse]);
    let [front, back] = random.pick(&[[true, true], [true, true], [true, false], [false, true]]);
    Lighting {
        lights: (0..random.below(4)).map(|_| light(random)).collect(),
        scene_ambient: random.array(0.0, 0.3),
        local_viewer: random.flag(),
        two_sided: random.flag(),
        separate_specular: random.one_in(3),
        color_material: random.flag().then_some((Faces { front, back }, part)),
    }
}

fn raster_state(theme: Theme, canvas: &Canvas, random: &mut Random) -> RasterState {
    let mut wants = || theme.wants(Theme::Geometry, random) && random.flag();
    let [moved, ranged, depth_clamp, zero_to_one_depth, upper_left_origin, scissored] = from_fn(|_| wants());
    let [flat, front_is_clockwise, culls, stippled, offset] = from_fn(|_| wants());
    let ([width, height], front) = (canvas.size, random.flag());
    let mut state = RasterState {
        provokes_first: false,
        viewport: if moved { rectangle(canvas, random) } else { Rect { x: 0, y: 0, width, height } },
        depth_range: if ranged { random.array(0.0, 1.0) } else { [0.0, 1.0] },
        depth_clamp,
        zero_to_one_depth,
        upper_left_origin,
        scissor: scissored.then(|| rectangle(canvas, random)),
        multisample: !random.one_in(8),
        flat,
        point: PointState { size: random.pick(&[1.0, 1.0, 2.0, 3.3, 8.0, 20.7]), ..PointState::default() },
        line: LineState { width: random.pick(&[1.0, 1.0, 1.0, 2.0, 3.3, 7.6]), ..LineState::default() },
        polygon: PolygonState {
            front_is_clockwise,
            cull: Faces { front: culls && front, back: culls && !front },
            stipple: stippled.then(|| from_fn(|_| random.bits() as u32)),
            offset: PolygonOffset {
                factor: random.between(-2.0, 2.0),
                units: random.between(-200.0, 200.0),
                point: offset,
                line: offset,
                fill: offset,
            },
            ..PolygonState::default()
        },
    };
    if theme.wants(Theme::Unspecified, random) {
        use PolygonMode::*;
        [state.point.smooth, state.line.smooth, state.polygon.smooth] = from_fn(|_| random.flag());
        state.polygon.modes = from_fn(|_| random.pick(&[Point, Line, Fill, Fill]));
        state.point.sprite = random.one_in(3).then(|| from_fn(|_| random.flag()));
        state.point.attenuation = if random.flag() { [1.0, 0.0, 0.0] } else { random.array(0.0, 0.5) };
        let stipple = LineStipple { pattern: random.bits() as u16, factor: 1 + random.below(4) as u16 };
        state.line.stipple = random.flag().then_some(stipple);
    }
    state
}
