use super::*;
use crate::gl::pixel_data::{destination, source};
use ferrogl::internal::Extent;
use ferrogl::{
    ColorTableParam, ConvolutionParam, FilterTarget, HistogramTarget, PixelDataMut, PixelsMut, TableTarget, Value,
};

fn row_of(width: Value) -> Extent {
    Extent::one(width.integers().sum::<i32>() as usize)
}

pub unsafe fn color_sub_table(
    gl: &mut Context,
    target: u32,
    start: i32,
    count: i32,
    format: u32,
    data_type: u32,
    data: *const c_void,
) -> Result {
    let (target, count) = (TableTarget::try_from(target)?, side("the count", count)?);
    // SAFETY: the program passes pixels of this extent, as the unpack modes lay them out.
    let pixels = unsafe { source(gl, format, data_type, Extent::one(count as usize), data) }?;
    gl.color_sub_table(target, side("the start", start)?, count, pixels)
}

pub unsafe fn color_table(
    gl: &mut Context,
    target: u32,
    internalformat: u32,
    width: i32,
    format: u32,
    data_type: u32,
    table: *const c_void,
) -> Result {
    let target = TableTarget::try_from(target)?;
    for_proxy_if(target.is_proxy(), || {
        let width = side("the width", width)?;
        let table = if target.is_proxy() { std::ptr::null() } else { table };
        // SAFETY: the program passes pixels of this extent, as the unpack modes lay them out.
        let pixels = unsafe { source(gl, format, data_type, Extent::one(width as usize), table) }?;
        gl.color_table(target, internalformat.try_into()?, width, pixels)
    })
}

pub fn color_table_parameter(gl: &mut Context, target: u32, pname: u32, params: Params) -> Result {
    let param = match pname {
        GL_COLOR_TABLE_SCALE => ColorTableParam::Scale(params.floats()?),
        GL_COLOR_TABLE_BIAS => ColorTableParam::Bias(params.floats()?),
        _ => return Err(Error::bad_enum(pname, "GL_COLOR_TABLE_SCALE or GL_COLOR_TABLE_BIAS")),
    };
    gl.color_table_parameter(target.try_into()?, param)
}

pub unsafe fn convolution_filter_1d(
    gl: &mut Context,
    target: u32,
    internalformat: u32,
    width: i32,
    format: u32,
    data_type: u32,
    image: *const c_void,
) -> Result {
    only(target, GL_CONVOLUTION_1D)?;
    let width = side("the width", width)?;
    // SAFETY: the program passes pixels of this extent, as the unpack modes lay them out.
    let pixels = unsafe { source(gl, format, data_type, Extent::one(width as usize), image) }?;
    gl.convolution_filter_1d(internalformat.try_into()?, width, pixels)
}

pub unsafe fn convolution_filter_2d(
    gl: &mut Context,
    target: u32,
    internalformat: u32,
    width: i32,
    height: i32,
    format: u32,
    data_type: u32,
    image: *const c_void,
) -> Result {
    only(target, GL_CONVOLUTION_2D)?;
    let (width, height) = (side("the width", width)?, side("the height", height)?);
    // SAFETY: the program passes pixels of this extent, as the unpack modes lay them out.
    let pixels = unsafe { source(gl, format, data_type, Extent::of(width, height), image) }?;
    gl.convolution_filter_2d(internalformat.try_into()?, width, height, pixels)
}

pub fn convolution_parameter(gl: &mut Context, target: u32, pname: u32, params: Params) -> Result {
    let param = match pname {
        GL_CONVOLUTION_BORDER_MODE => ConvolutionParam::BorderMode(params.enumerant(gl)?),
        GL_CONVOLUTION_BORDER_COLOR => ConvolutionParam::BorderColor(params.color()?),
        GL_CONVOLUTION_FILTER_SCALE => ConvolutionParam::FilterScale(params.floats()?),
        GL_CONVOLUTION_FILTER_BIAS => ConvolutionParam::FilterBias(params.floats()?),
        _ => return Err(Error::bad_enum(pname, "a convolution parameter that can be set")),
    };
    gl.convolution_parameter(target.try_into()?, param)
}

pub fn copy_color_sub_table(gl: &mut Context, target: u32, start: i32, x: i32, y: i32, width: i32) -> Result {
    let target = TableTarget::try_from(target)?;
    gl.copy_color_sub_table(target, side("the start", start)?, x, y, side("the width", width)?)
}

pub fn copy_color_table(gl: &mut Context, target: u32, internalformat: u32, x: i32, y: i32, width: i32) -> Result {
    gl.copy_color_table(TableTarget::try_from(target)?, internalformat.try_into()?, x, y, side("the width", width)?)
}

pub fn copy_convolution_filter_1d(
    gl: &mut Context,
    target: u32,
    internalformat: u32,
    x: i32,
    y: i32,
    width: i32,
) -> Result {
    only(target, GL_CONVOLUTION_1D)?;
    gl.copy_convolution_filter_1d(internalformat.try_into()?, x, y, side("the width", width)?)
}

pub fn copy_convolution_filter_2d(
    gl: &mut Context,
    target: u32,
    internalformat: u32,
    x: i32,
    y: i32,
    width: i32,
    height: i32,
) -> Result {
    only(target, GL_CONVOLUTION_2D)?;
    let (width, height) = (side("the width", width)?, side("the height", height)?);
    gl.copy_convolution_filter_2d(internalformat.try_into()?, x, y, width, height)
}

pub unsafe fn get_color_table(
    gl: &mut Context,
    target: u32,
    format: u32,
    data_type: u32,
    table: *mut c_void,
) -> Result {
    let target = TableTarget::try_from(target)?;
    let extent = row_of(gl.get_color_table_parameter(target, GL_COLOR_TABLE_WIDTH)?);
    // SAFETY: the program has room for pixels of this extent, as the pack modes lay them out.
    gl.get_color_table(target, unsafe { destination(gl, format, data_type, extent, table) }?)
}

pub fn get_color_table_parameter(gl: &mut Context, target: u32, pname: u32, out: Out) -> Result {
    out.write(gl.get_color_table_parameter(TableTarget::try_from(target)?, pname)?)
}

pub unsafe fn get_convolution_filter(
    gl: &mut Context,
    target: u32,
    format: u32,
    data_type: u32,
    image: *mut c_void,
) -> Result {
    let target = target.try_into()?;
    // SAFETY: the program has room for pixels of this extent, as the pack modes lay them out.
    gl.get_convolution_filter(target, unsafe { destination(gl, format, data_type, gl.filter_extent(target), image) }?)
}

pub fn get_convolution_parameter(gl: &mut Context, target: u32, pname: u32, out: Out) -> Result {
    out.write(gl.get_convolution_parameter(target.try_into()?, pname)?)
}

pub unsafe fn get_histogram(
    gl: &mut Context,
    target: u32,
    reset: u8,
    format: u32,
    data_type: u32,
    values: *mut c_void,
) -> Result {
    only(target, GL_HISTOGRAM)?;
    let extent = row_of(gl.get_histogram_parameter(HistogramTarget::Histogram, GL_HISTOGRAM_WIDTH)?);
    // SAFETY: the program has room for pixels of this extent, as the pack modes lay them out.
    let pixels = unsafe { destination(gl, format, data_type, extent, values) }?;
    gl.get_histogram(reset != 0, pixels)
}

pub fn get_histogram_parameter(gl: &mut Context, target: u32, pname: u32, out: Out) -> Result {
    out.write(gl.get_histogram_parameter(target.try_into()?, pname)?)
}

pub unsafe fn get_minmax(
    gl: &mut Context,
    target: u32,
    reset: u8,
    format: u32,
    data_type: u32,
    values: *mut c_void,
) -> Result {
    only(target, GL_MINMAX)?;
    // SAFETY: the program has room for pixels of this extent, as the pack modes lay them out.
    let pixels = unsafe { destination(gl, format, data_type, Extent::one(2), values) }?;
    gl.get_minmax(reset != 0, pixels)
}

pub fn get_minmax_parameter(gl: &mut Context, target: u32, pname: u32, out: Out) -> Result {
    only(target, GL_MINMAX)?;
    out.write(gl.get_minmax_parameter(pname)?)
}

pub unsafe fn get_separable_filter(
    gl: &mut Context,
    target: u32,
    format: u32,
    data_type: u32,
    row: *mut c_void,
    column: *mut c_void,
    _span: *mut c_void,
) -> Result {
    only(target, GL_SEPARABLE_2D)?;
    let extent = gl.filter_extent(FilterTarget::Separable2D);
    // One at a time, since the two may span some of the same bytes.
    // SAFETY: the program has room for pixels of this extent, as the pack modes lay them out.
    let row = unsafe { destination(gl, format, data_type, Extent::one(extent.width), row) }?;
    gl.get_separable_filter(row, PixelDataMut::Absent)?;
    // SAFETY: the program has room for pixels of this extent, as the pack modes lay them out.
    let column = unsafe { destination(gl, format, data_type, Extent::one(extent.height), column) }?;
    gl.get_separable_filter(PixelsMut { data: PixelDataMut::Absent, ..column }, column.data)
}

pub fn histogram(gl: &mut Context, target: u32, width: i32, internalformat: u32, sink: u8) -> Result {
    let target = target.try_into()?;
    for_proxy_if(target == HistogramTarget::Proxy, || {
        gl.histogram(target, side("the width", width)?, internalformat.try_into()?, sink != 0)
    })
}

pub fn minmax(gl: &mut Context, target: u32, internalformat: u32, sink: u8) -> Result {
    only(target, GL_MINMAX)?;
    gl.minmax(internalformat.try_into()?, sink != 0)
}

pub fn reset_histogram(gl: &mut Context, target: u32) -> Result {
    only(target, GL_HISTOGRAM)?;
    gl.reset_histogram()
}

pub fn reset_minmax(gl: &mut Context, target: u32) -> Result {
    only(target, GL_MINMAX)?;
    gl.reset_minmax()
}

pub unsafe fn separable_filter_2d(
    gl: &mut Context,
    target: u32,
    internalformat: u32,
    width: i32,
    height: i32,
    format: u32,
    data_type: u32,
    row: *const c_void,
    column: *const c_void,
) -> Result {
    only(target, GL_SEPARABLE_2D)?;
    let (width, height) = (side("the width", width)?, side("the height", height)?);
    // SAFETY: the program passes pixels of this extent, as the unpack modes lay them out.
    let row = unsafe { source(gl, format, data_type, Extent::one(width as usize), row) }?;
    // SAFETY: the program passes pixels of this extent, as the unpack modes lay them out.
    let column = unsafe { source(gl, format, data_type, Extent::one(height as usize), column) }?;
    gl.separable_filter_2d(internalformat.try_into()?, width, height, row, column.data)
}
