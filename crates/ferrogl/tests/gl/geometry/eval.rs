use super::*;
use ferrogl::{MapTarget, MeshMode, TexCoord, TexGenMode, TexGenParam};

fn bernstein(order: usize, index: usize, t: f64) -> f64 {
    let binomial: f64 = (0..index).map(|k| (order - 1 - k) as f64 / (k + 1) as f64).product();
    binomial * libm::pow(t, index as f64) * libm::pow(1.0 - t, (order - 1 - index) as f64)
}

fn flat_patch() -> Result<Context> {
    let mut gl = context();
    let corners = [[0.0, 0.0, 0.0], [0.0, 0.5, 0.0], [0.5, 0.0, 0.0], [0.5, 0.5, 0.0]];
    gl.map2(MapTarget::Map2Vertex3, [[0.0, 1.0]; 2], [2, 2], corners.as_flattened())?;
    gl.enable(Capability::Map2Vertex3)?;
    Ok(gl)
}

#[test]
fn rational_patches_and_their_normals_follow_the_formulas() -> Result {
    let (mut gl, mut random) = (context(), Random(8));
    for (coord, switch) in
        [(TexCoord::S, GL_TEXTURE_GEN_S), (TexCoord::T, GL_TEXTURE_GEN_T), (TexCoord::R, GL_TEXTURE_GEN_R)]
    {
        gl.tex_gen(coord, TexGenParam::Mode(TexGenMode::NormalMap))?;
        gl.enable(switch.try_into()?)?;
    }
    gl.enable(Capability::Map2Vertex4)?;
    gl.enable(Capability::AutoNormal)?;
    for _ in 0..100 {
        let orders = [2 + random.below(29), 2 + random.below(5)];
        let point = |_| from_fn(|at| if at == 3 { random.between(1.0, 2.0) } else { random.between(-0.9, 0.9) });
        let points: Vec<[f32; 4]> = (0..orders[0] * orders[1]).map(point).collect();
        gl.map2(MapTarget::Map2Vertex4, [[1.0, 3.0], [2.0, -2.0]], orders, points.as_flattened())?;
        let at = |u: f64, v: f64| -> Vector {
            let weight = |k: usize| {
                bernstein(orders[0], k / orders[1], (u - 1.0) / 2.0)
                    * bernstein(orders[1], k % orders[1], (2.0 - v) / 4.0)
            };
            let sum: [f64; 4] = from_fn(|axis| (0..points.len()).map(|k| weight(k) * f64::from(points[k][axis])).sum());
            xyz(sum).map(|coordinate| coordinate / sum[3])
        };
        let (u, v) = (random.between(1.1, 2.9), random.between(-1.9, 1.9));
        let found = vertices(&mut gl, |gl| gl.begin(Primitive::Points).and(gl.eval_coord2(u, v)).and(gl.end()))[0];
        let ([u, v], step) = (wide([u, v]), 1e-6);
        let [x, y, z] = at(u, v);
        assert_close(&found.position[..3], &[16.0 + 16.0 * x, 16.0 + 16.0 * y, 0.5 + 0.5 * z], 1e-5);
        let [a, b]: [Vector; 2] = [(step, 0.0), (0.0, step)]
            .map(|(du, dv)| from_fn(|axis| at(u + du, v + dv)[axis] - at(u - du, v - dv)[axis]));
        let normal =
            unit(from_fn(|axis| a[(axis + 1) % 3] * b[(axis + 2) % 3] - a[(axis + 2) % 3] * b[(axis + 1) % 3]));
        assert_close(&found.tex_coord[..3], &normal, 1e-4);
    }
    Ok(())
}

#[test]
fn maps_replace_current_values_only_for_their_vertex() -> Result {
    let mut gl = context();
    gl.map1(MapTarget::Map1Color4, [0.0, 1.0], [RED, BLUE].as_flattened())?;
    gl.map1(MapTarget::Map1TextureCoord1, [0.0, 1.0], &[9.0])?;
    gl.map1(MapTarget::Map1TextureCoord2, [0.0, 1.0], &[2.0, 3.0])?;
    for switch in [GL_MAP1_COLOR_4, GL_MAP1_TEXTURE_COORD_1, GL_MAP1_TEXTURE_COORD_2, GL_MAP1_VERTEX_3] {
        gl.enable(switch.try_into()?)?;
    }
    gl.map_grid1(4, [0.0, 1.0])?;
    let found =
        vertices(&mut gl, |gl| gl.begin(Primitive::Points).and(gl.eval_point1(1)).and(gl.vertex([0, 0])).and(gl.end()));
    assert_eq!((found[0].color, found[0].tex_coord), ([0.75, 0.0, 0.25, 1.0], [2.0, 3.0, 0.0, 1.0]));
    assert_eq!((found[1].color, found[1].tex_coord), ([1.0; 4], [0.0, 0.0, 0.0, 1.0]));
    Ok(())
}

#[test]
fn meshes_join_the_grid() -> Result {
    let mut gl = flat_patch()?;
    gl.map_grid2([3, 2], [[0.0, 1.0]; 2])?;
    for (mode, count) in [(MeshMode::Point, 12), (MeshMode::Line, 17), (MeshMode::Fill, 12)] {
        assert_eq!(primitives(&mut gl, |gl| gl.eval_mesh2(mode, 0..=3, 0..=2)).len(), count, "{mode}");
    }
    assert_fails(gl.eval_mesh1(MeshMode::Fill, 0..=1), ErrorCode::InvalidEnum);
    Ok(())
}

#[test]
fn maps_are_checked_and_can_be_read_back() -> Result {
    let mut gl = flat_patch()?;
    assert_fails(gl.map1(MapTarget::Map2Index, [0.0, 1.0], &[0.0]), ErrorCode::InvalidEnum);
    assert_fails(gl.map1(MapTarget::Map1Index, [1.0, 1.0], &[0.0]), ErrorCode::InvalidValue);
    assert_fails(gl.map1(MapTarget::Map1Index, [0.0, 1.0], &[0.0; 31]), ErrorCode::InvalidValue);
    assert_fails(gl.map_grid1(0, [0.0, 1.0]), ErrorCode::InvalidValue);
    gl.active_texture(1)?;
    assert_fails(gl.map1(MapTarget::Map1Index, [0.0, 1.0], &[0.0]), ErrorCode::InvalidOperation);
    assert_eq!(numbers(gl.get_map(MapTarget::Map2Vertex3, GL_ORDER)), [2.0, 2.0]);
    assert_eq!(numbers(gl.get_map(MapTarget::Map1Normal, GL_DOMAIN)), [0.0, 1.0]);
    assert_eq!(numbers(gl.get_map(MapTarget::Map1Normal, GL_COEFF)), [0.0, 0.0, 1.0]);
    assert_eq!(numbers(gl.get_map(MapTarget::Map2Vertex4, GL_COEFF)), [0.0, 0.0, 0.0, 1.0]);
    Ok(())
}
