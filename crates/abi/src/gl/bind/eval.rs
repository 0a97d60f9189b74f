use super::*;
use ferrogl::MapTarget;
use ferrogl::internal::check_map_order;

pub unsafe fn map1<T: Number>(
    gl: &mut Context,
    target: u32,
    u1: T,
    u2: T,
    stride: i32,
    order: i32,
    points: *const T,
) -> Result {
    let target = target.try_into()?;
    // SAFETY: the program passes `order` points, `stride` values apart.
    let points = unsafe { control_points(target, [stride; 2], [order, 1], points) }?;
    gl.map1(target, [u1, u2].map(T::to_f32), &points)
}

pub unsafe fn map2<T: Number>(
    gl: &mut Context,
    target: u32,
    u1: T,
    u2: T,
    u_stride: i32,
    u_order: i32,
    v1: T,
    v2: T,
    v_stride: i32,
    v_order: i32,
    points: *const T,
) -> Result {
    let target = target.try_into()?;
    // SAFETY: the program passes a grid of points with these orders and strides.
    let points = unsafe { control_points(target, [u_stride, v_stride], [u_order, v_order], points) }?;
    let ranges = [[u1, u2], [v1, v2]].map(|range| range.map(T::to_f32));
    gl.map2(target, ranges, [u_order as usize, v_order as usize], &points)
}

/// Closes the gaps between the points.
unsafe fn control_points<T: Number>(
    target: MapTarget,
    strides: [i32; 2],
    orders: [i32; 2],
    points: *const T,
) -> Result<Vec<f32>> {
    let components = target.components();
    for (stride, order) in strides.into_iter().zip(orders) {
        check_map_order(size("an order", order)?)?;
        ensure!(
            stride >= components as i32,
            InvalidValue,
            "a stride is {stride}, but a point of {target} has {components} values"
        );
    }
    let mut packed = Vec::new();
    for (i, j) in (0..orders[0] as usize).flat_map(|i| (0..orders[1] as usize).map(move |j| (i, j))) {
        let offset = i.wrapping_mul(strides[0] as usize).wrapping_add(j.wrapping_mul(strides[1] as usize));
        // SAFETY: the offset is that of one of the points, each of which has these components.
        packed.extend(unsafe { slice(points.wrapping_add(offset), components) }?.iter().map(|value| value.to_f32()));
    }
    Ok(packed)
}

pub fn get_map(gl: &mut Context, target: u32, name: u32, out: Out) -> Result {
    out.write(gl.get_map(target.try_into()?, name)?)
}

pub fn map_grid1<T: Number>(gl: &mut Context, segments: i32, u1: T, u2: T) -> Result {
    gl.map_grid1(segments, [u1, u2].map(T::to_f32))
}

pub fn map_grid2<T: Number>(gl: &mut Context, u_segments: i32, u1: T, u2: T, v_segments: i32, v1: T, v2: T) -> Result {
    gl.map_grid2([u_segments, v_segments], [[u1, u2], [v1, v2]].map(|range| range.map(T::to_f32)))
}

pub fn eval_coord<T: Number, const N: usize>(gl: &mut Context, parameters: [T; N]) -> Result {
    let (u, v) = (parameters[0].to_f32(), parameters[N - 1].to_f32());
    if N == 1 { gl.eval_coord1(u) } else { gl.eval_coord2(u, v) }
}

pub fn eval_point1(gl: &mut Context, i: i32) -> Result {
    gl.eval_point1(i)
}

pub fn eval_point2(gl: &mut Context, i: i32, j: i32) -> Result {
    gl.eval_point2(i, j)
}

pub fn eval_mesh1(gl: &mut Context, mode: u32, i1: i32, i2: i32) -> Result {
    gl.eval_mesh1(mode.try_into()?, i1..=i2)
}

pub fn eval_mesh2(gl: &mut Context, mode: u32, i1: i32, i2: i32, j1: i32, j2: i32) -> Result {
    gl.eval_mesh2(mode.try_into()?, i1..=i2, j1..=j2)
}
