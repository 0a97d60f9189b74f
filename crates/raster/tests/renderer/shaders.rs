//! The shader stages: what they are given, and that no batching shows in a picture.

use std::sync::Arc;

use ferrogl_raster::*;
use ferrogl_shader::{Builder, Function, Input, Interpolation, Output, Type, Varying};

use crate::comparison::fast::{Fast, Picture, all_settings};
use crate::comparison::random::Random;
use crate::comparison::scene::{Canvas, Mesh, Step, Vertex};

const SIDE: u32 = 64;

fn function(write: impl FnOnce(&mut Builder)) -> Function {
    let mut code = Builder::new();
    write(&mut code);
    code.finish().unwrap()
}

fn put(code: &mut Builder, output: Output, value: ferrogl_shader::Value) {
    let variable = code.output(output, value.ty());
    code.store(variable, value);
}

fn bound<T>(shader: Arc<T>) -> Option<Bound<T>> {
    Some(Bound { shader, resources: Arc::default() })
}

/// It discards where alpha is below 0.1, and shows the slope of red in blue.
fn translucent_shader(sets_depth: bool) -> Function {
    function(|code| {
        let mut color = [0, 1, 2, 3].map(|component| {
            let varying = Varying::Color { back: false, secondary: false, component };
            code.input(Input::Varying { varying, interpolation: Interpolation::Default, centroid: true }, Type::Float)
        });
        let slope = code.derivative_x(color[0]);
        let wave = code.sin(slope);
        color[2] = code.mul(wave, 8.0);
        let is_faint = code.less(color[3], 0.1);
        code.begin_if(is_faint);
        code.discard();
        code.end();
        (0..).zip(color).for_each(|(component, value)| put(code, Output::AllColors(component), value));
        if sets_depth {
            put(code, Output::Depth, color[1]);
        }
    })
}

fn random_triangle(random: &mut Random) -> Vec<Vertex> {
    let ([x, y], reach, is_solid) = (random.array(-1.0, 1.0), random.pick(&[0.1, 0.3, 1.0]), !random.one_in(6));
    let depth = random.one_in(3).then_some(0.25);
    let mut corner = || {
        let ([right, up], [red, green, alpha]) = (random.array(-reach, reach), random.array(0.0, 1.0));
        let position = [x + right, y + up, depth.unwrap_or(random.between(-1.0, 1.0)), 1.0];
        Vertex { position, color: [red, green, 0.0, if is_solid { 1.0 } else { alpha }], ..Vertex::default() }
    };
    vec![corner(), corner(), corner()]
}

#[test]
fn shading_together_gives_the_bytes_of_shading_one_by_one() {
    use BlendFactor::{One, OneMinusSourceAlpha, SourceAlpha};
    for (seed, settings) in (0..48).zip(all_settings().collect::<Vec<_>>().into_iter().cycle()) {
        let random = &mut Random(seed);
        let (color, depth) = (SurfaceFormat::Color { bits: [8; 4] }, Some(SurfaceFormat::Depth { bits: Some(24) }));
        let canvas = Canvas { size: [SIDE; 2], multisampled: random.flag(), color, depth, stencil: true };
        let over = |source| BlendFunction { equation: BlendEquation::Add, source, destination: OneMinusSourceAlpha };
        let blend = Blend { rgb: over(SourceAlpha), alpha: over(random.pick(&[One, SourceAlpha])), constant: [0.0; 4] };
        let count = |pass| {
            let (fail, depth_fail) = (StencilOp::Keep, StencilOp::Invert);
            Stencil {
                compare: Compare::Always,
                reference: 0,
                read_mask: 0xff,
                write_mask: 0xff,
                fail,
                depth_fail,
                pass,
            }
        };
        let fragment = FragmentState {
            depth: Some(DepthTest {
                compare: random.pick(&[Compare::Less, Compare::LessEqual, Compare::Always]),
                write: true,
            }),
            blend: Some(blend).filter(|_| !random.one_in(3)),
            stencil: random.one_in(6).then_some([count(StencilOp::IncrementWrap), count(StencilOp::DecrementWrap)]),
            ..FragmentState::default()
        };
        let state = DrawState {
            raster: Arc::new(RasterState {
                viewport: Rect { x: 0, y: 0, width: SIDE, height: SIDE },
                ..Default::default()
            }),
            fragment: Arc::new(fragment),
            fragment_shader: bound(FragmentShader::new(&translucent_shader(random.one_in(3)), settings).unwrap()),
            ..DrawState::default()
        };
        let triangles: Vec<_> = (0..150).map(|_| random_triangle(random)).collect();
        let render = |together: usize| -> Picture {
            let mut fast = Fast::new(&canvas, settings);
            for some in triangles.chunks(together) {
                let runs = vec![Run { mode: Mode::Triangles, first: 0, count: 3 * some.len() as u32 }];
                fast.run(&Step::Draw(
                    state.clone(),
                    Arc::new(Mesh { vertices: some.concat(), indices: None, runs, is_baked: false }),
                ));
                fast.renderer.finish();
            }
            fast.picture()
        };
        let together = render(triangles.len());
        assert!(together.colors.iter().filter(|color| color[3] != 0).count() > 2000, "seed {seed} draws too little");
        assert!(together == render(1), "seed {seed}");
    }
}

const FIRST: Output = Output::Varying(Varying::User(0));
const SECOND: Output = Output::Varying(Varying::User(1));

fn numbering_shader() -> Function {
    function(|code| {
        let [vertex, instance] = [Input::VertexId, Input::InstanceId].map(|input| code.input(input, Type::Int));
        put(code, FIRST, vertex);
        put(code, SECOND, instance);
    })
}

fn capture(
    stages: VertexStages<'_>,
    provokes_first: bool,
    indices: Option<Indices<'_>>,
    run: Run,
    instances: u32,
) -> Vec<[u32; 2]> {
    let state = DrawState {
        raster: Arc::new(RasterState { provokes_first, ..RasterState::default() }),
        vertex_shader: bound(VertexShader::new(stages, None, Settings::default()).unwrap()),
        ..DrawState::default()
    };
    let (current, runs) = (&Current::default(), &[run]);
    let draw = Draw {
        state: &state,
        arrays: &[],
        current,
        indices,
        runs,
        bounds: None,
        instances,
        first_vertex_id: 0,
        layer: None,
    };
    let mut words = Vec::new();
    Renderer::new(Settings::default()).capture(&draw, &mut |some, _| words.extend_from_slice(some.as_chunks().0));
    words
}

fn firsts(pairs: Vec<[u32; 2]>) -> Vec<u32> {
    pairs.into_iter().map(|[first, _]| first).collect()
}

#[test]
fn captured_triangles_keep_their_provoking_vertex_in_its_place() {
    let stages = VertexStages { vertex: &numbering_shader(), geometry: None, captured: &[FIRST, SECOND] };
    let of = |mode, provokes_first| firsts(capture(stages, provokes_first, None, Run { mode, first: 0, count: 4 }, 1));
    assert_eq!(of(Mode::TriangleStrip, false), [0, 1, 2, 2, 1, 3]);
    assert_eq!(of(Mode::TriangleStrip, true), [0, 1, 2, 1, 3, 2]);
    assert_eq!(of(Mode::TriangleFan, false), [0, 1, 2, 0, 2, 3]);
    assert_eq!(of(Mode::TriangleFan, true), [1, 2, 0, 2, 3, 0]);
}

#[test]
fn instances_restarts_and_the_base_vertex_keep_their_order() {
    let stages = VertexStages { vertex: &numbering_shader(), geometry: None, captured: &[FIRST, SECOND] };
    let bytes = Bytes::Borrowed(&[0, 1, 2, 255, 7, 255, 4, 5]);
    let indices = Indices { bytes, width: IndexWidth::U8, base_vertex: 100, restart: Some(255) };
    let found = capture(stages, false, Some(indices), Run { mode: Mode::LineStrip, first: 0, count: 8 }, 3000);
    let expected = (0..3000).flat_map(|instance| [100, 101, 101, 102, 104, 105].map(|vertex| [vertex, instance]));
    assert!(found.into_iter().eq(expected));
}

/// Table 2.4 of OpenGL 3.3, which counts vertices from 1. The shader tries to emit more than it may.
#[test]
fn a_geometry_shader_sees_the_neighbours_in_a_strip() {
    let function = &function(|code| {
        for corner in [0, 1, 2, 3, 4, 5, 0] {
            let inputs = [Input::Corner { corner, value: FIRST }, Input::PrimitiveId];
            let [vertex, primitive] = inputs.map(|input| code.input(input, Type::Int));
            let from_one = code.add(vertex, 1);
            put(code, FIRST, from_one);
            put(code, SECOND, primitive);
            code.emit_vertex();
        }
    });
    let geometry = Some(GeometryStage { function, output: Mode::Points, max_vertices: 6 });
    let stages = VertexStages { vertex: &numbering_shader(), geometry, captured: &[FIRST, SECOND] };
    let of = |count| capture(stages, false, None, Run { mode: Mode::TriangleStripAdjacency, first: 0, count }, 1);
    assert_eq!(firsts(of(6)), [1, 2, 3, 6, 5, 4]);
    assert_eq!(firsts(of(10)), [[1, 2, 3, 7, 5, 4], [5, 1, 3, 6, 7, 9], [5, 3, 7, 10, 9, 8]].concat());
    let many = of(2 * 5000 + 4);
    assert!(many.iter().map(|[_, primitive]| *primitive).eq((0..5000).flat_map(|primitive| [primitive; 6])));
}
