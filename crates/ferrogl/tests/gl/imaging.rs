use crate::picture::*;
use crate::support::*;
use ferrogl::consts::*;
use ferrogl::*;

/// Tables 3.17 and 3.18: for each channel of an image, the channel of the loaded pixel that acts on it.
const FORMATS: [(u32, [Option<usize>; 4]); 6] = [
    (GL_ALPHA8, [None, None, None, Some(3)]),
    (GL_LUMINANCE, [Some(0), Some(0), Some(0), None]),
    (GL_LUMINANCE12_ALPHA4, [Some(0), Some(0), Some(0), Some(3)]),
    (GL_INTENSITY, [Some(0); 4]),
    (GL_R3_G3_B2, [Some(0), Some(1), Some(2), None]),
    (GL_RGBA, [Some(0), Some(1), Some(2), Some(3)]),
];

fn random_colors(random: &mut Random, count: usize, low: f32, high: f32) -> Vec<[f32; 4]> {
    (0..count).map(|_| random.array(low, high)).collect()
}

fn integer(value: Result<Value>) -> i32 {
    value.unwrap().integers().next().unwrap()
}

#[test]
fn tables_replace_the_channels_of_their_format() -> Result {
    let mut random = Random(5);
    for (format, sources) in FORMATS {
        for &target in &ColorTableTarget::ALL[..3] {
            let mut gl = deep_canvas(5, 1)?;
            let (table, image) = (random_colors(&mut random, 8, 0.0, 1.0), random_colors(&mut random, 5, -0.2, 1.2));
            gl.color_table_parameter(target, ColorTableParam::Scale([2.0; 4]))?;
            gl.color_table_parameter(target, ColorTableParam::Bias([-0.5; 4]))?;
            gl.color_table(target, format.try_into()?, 8, float_pixels(&table))?;
            gl.enable(target.to_gl().try_into()?)?;
            let look_up = |value: f32, source: Option<usize>| {
                let entry = table[(value.clamp(0.0, 1.0) * 7.0).round() as usize];
                source.map_or(value, |channel| entry[channel] * 2.0 - 0.5).clamp(0.0, 1.0)
            };
            let expected: Vec<_> =
                image.iter().map(|color| std::array::from_fn(|c| look_up(color[c], sources[c]))).collect();
            assert_colors(&transferred(&mut gl, float_pixels(&image))?, &expected);
        }
    }
    Ok(())
}

#[test]
fn tables_are_copied_edited_and_queried() -> Result {
    let (mut gl, target) = (canvas(4, 1)?, ColorTableTarget::ColorTable);
    gl.draw_pixels(4, 1, Pixels::rgba8(&[[1, 2, 3, 4], [5, 6, 7, 8], [9; 4], [10; 4]]))?;
    gl.copy_color_table(target, GL_LUMINANCE_ALPHA.try_into()?, 0, 0, 4)?;
    gl.color_sub_table(target, 2, 1, Pixels::rgba8(&[WHITE]))?;
    gl.copy_color_sub_table(target, 3, 0, 0, 1)?;
    assert_fails(gl.color_sub_table(target, 4, 1, Pixels::rgba8(&[RED])), ErrorCode::InvalidValue);
    assert_fails(gl.color_table(target, InternalFormat::Rgba, 3, Pixels::rgba8(&[RED; 3])), ErrorCode::InvalidValue);
    let indices = Pixels::new(PixelFormat::ColorIndex, PixelType::Byte, &[0u8]);
    assert_fails(gl.color_table(target, InternalFormat::Rgba, 1, indices), ErrorCode::InvalidEnum);
    assert_fails(gl.copy_color_table(target, GL_DEPTH_COMPONENT.try_into()?, 0, 0, 1), ErrorCode::InvalidEnum);

    let mut found = [BLANK; 4];
    gl.get_color_table(target, PixelsMut::rgba8(&mut found))?;
    assert_eq!(found, [[1, 0, 0, 4], [5, 0, 0, 8], RED, [1, 0, 0, 4]]);
    let names = [GL_COLOR_TABLE_WIDTH, GL_COLOR_TABLE_RED_SIZE, GL_COLOR_TABLE_LUMINANCE_SIZE];
    assert_eq!(names.map(|name| integer(gl.get_color_table_parameter(target, name))), [4, 0, 32]);
    Ok(())
}

#[test]
fn proxies_answer_at_once_and_hold_zeros_when_too_large() -> Result {
    let (mut gl, proxy) = (Context::new(), ColorTableTarget::ProxyColorTable);
    let absent = Pixels { data: PixelData::Absent, ..Pixels::rgba8(&[]) };
    assert_fails(
        gl.color_table(ColorTableTarget::ColorTable, InternalFormat::Rgba, 1 << 30, absent),
        ErrorCode::TableTooLarge,
    );
    assert_fails(
        gl.histogram(HistogramTarget::Histogram, 1 << 30, InternalFormat::Rgba, false),
        ErrorCode::TableTooLarge,
    );
    gl.new_list(1, ListMode::Compile)?;
    for (width, expected) in [(256, [256, GL_RGBA as i32]), (1 << 30, [0, 0])] {
        gl.color_table(proxy, InternalFormat::Rgba, width, absent)?;
        gl.histogram(HistogramTarget::Proxy, width, InternalFormat::Rgba, false)?;
        let table = [GL_COLOR_TABLE_WIDTH, GL_COLOR_TABLE_FORMAT].map(|name| gl.get_color_table_parameter(proxy, name));
        let histogram = [GL_HISTOGRAM_WIDTH, GL_HISTOGRAM_FORMAT]
            .map(|name| gl.get_histogram_parameter(HistogramTarget::Proxy, name));
        assert_eq!([table.map(integer), histogram.map(integer)], [expected; 2]);
    }
    Ok(())
}

#[test]
fn convolution_follows_the_formulas_in_every_border_mode() -> Result {
    let mut random = Random(6);
    let (width, height) = (6, 5);
    for round in 0..108 {
        let ((format, sources), border) = (FORMATS[round % 6], BorderMode::ALL[round / 6 % 3]);
        let target = if round < 54 { FilterTarget::Convolution2D } else { FilterTarget::Separable2D };
        let (columns, rows, outside) = (1 + random.below(4), 1 + random.below(4), random.array(0.0, 1.0));
        let weights = random_colors(&mut random, 16, -0.4, 0.6);
        let image = random_colors(&mut random, width * height, 0.0, 1.0);

        let mut gl = deep_canvas(width as u32, height as u32)?;
        let (format, filter) = (format.try_into()?, float_pixels(&weights));
        match target {
            FilterTarget::Convolution2D => gl.convolution_filter_2d(format, columns as u32, rows as u32, filter)?,
            _ => {
                gl.separable_filter_2d(format, columns as u32, rows as u32, filter, float_pixels(&weights[4..]).data)?
            }
        }
        gl.convolution_parameter(target, ConvolutionParam::BorderMode(border))?;
        gl.convolution_parameter(target, ConvolutionParam::BorderColor(outside))?;
        gl.enable(target.to_gl().try_into()?)?;
        gl.pixel_transfer(TransferMode::PostConvolutionBlueBias, 0.125)?;

        let weight = |n: usize, m: usize, c: usize| match target {
            FilterTarget::Convolution2D => weights[m * columns + n][c],
            _ => weights[n][c] * weights[4 + m][c],
        };
        let source = |x: usize, y: usize| {
            let [left, below] = if border == BorderMode::Reduce { [0, 0] } else { [columns / 2, rows / 2] };
            let is_inside = (left..left + width).contains(&x) && (below..below + height).contains(&y);
            let nearest = y.saturating_sub(below).min(height - 1) * width + x.saturating_sub(left).min(width - 1);
            if is_inside || border == BorderMode::Replicate { image[nearest] } else { outside }
        };
        let expected = (0..width * height).map(|at| (at % width, at / width)).map(|(x, y)| {
            if border == BorderMode::Reduce && (x + columns > width || y + rows > height) {
                return [0.0; 4];
            }
            std::array::from_fn(|c| {
                let taps = (0..columns * rows).map(|tap| (tap % columns, tap / columns));
                let sum = sources[c].map(|from| taps.map(|(n, m)| source(x + n, y + m)[c] * weight(n, m, from)).sum());
                let value = sum.unwrap_or(source(x + columns / 2, y + rows / 2)[c]);
                (value + if c == 2 { 0.125 } else { 0.0 }).clamp(0.0, 1.0)
            })
        });
        assert_colors(&transferred(&mut gl, float_pixels(&image))?, &expected.collect::<Vec<_>>());
    }
    Ok(())
}

#[test]
fn a_reducing_filter_shrinks_what_is_read_and_only_2d_filters_apply() -> Result {
    let mut gl = canvas(3, 2)?;
    gl.draw_pixels(3, 2, Pixels::rgba8(&[2, 4, 8, 16, 32, 64].map(|level| [level; 4])))?;
    gl.convolution_filter_1d(InternalFormat::Rgba, 1, float_pixels(&[[0.0; 4]]))?;
    gl.enable(Capability::Convolution1D)?;
    gl.convolution_parameter(FilterTarget::Convolution2D, ConvolutionParam::FilterScale([0.5; 4]))?;
    gl.convolution_filter_2d(InternalFormat::Rgba, 2, 1, Pixels::rgba8(&[WHITE; 2]))?;
    gl.enable(Capability::Convolution2D)?;
    assert_eq!(colors(&mut gl)?, [3, 6, 24, 48, 0, 0].map(|level| [level; 4]));
    gl.read_pixels(0, 0, 1, 1, PixelsMut::rgba8(&mut []))
}

#[test]
fn filters_are_copied_and_queried() -> Result {
    let mut gl = canvas(2, 1)?;
    gl.draw_pixels(2, 1, Pixels::rgba8(&[RED, GREEN]))?;
    gl.copy_convolution_filter_1d(InternalFormat::Rgba, 0, 0, 2)?;
    assert_fails(gl.copy_convolution_filter_2d(InternalFormat::Rgba, 0, 0, 1, 32), ErrorCode::InvalidValue);
    let (mut row, mut column) = ([BLANK; 2], BLANK);
    gl.get_convolution_filter(FilterTarget::Convolution1D, PixelsMut::rgba8(&mut row))?;
    assert_eq!(row, [RED, GREEN]);
    gl.separable_filter_2d(InternalFormat::Rgba, 2, 1, Pixels::rgba8(&[BLUE, RED]), PixelData::Memory(&WHITE))?;
    gl.get_separable_filter(PixelsMut::rgba8(&mut row), PixelDataMut::Memory(&mut column))?;
    assert_eq!((row, column), ([BLUE, RED], WHITE));
    let size = [GL_CONVOLUTION_WIDTH, GL_CONVOLUTION_HEIGHT];
    assert_eq!(size.map(|name| integer(gl.get_convolution_parameter(FilterTarget::Separable2D, name))), [2, 1]);
    Ok(())
}

#[test]
fn the_colour_matrix_mixes_channels_before_its_scale_and_bias() -> Result {
    let mut gl = deep_canvas(1, 1)?;
    gl.matrix_mode(MatrixMode::Color)?;
    gl.load_matrix([0., 1., 0., 0., 0., 0., 2., 0., 0.5, 0., 0., 0., 0.5, 0., 0., 1.])?;
    gl.pixel_transfer(TransferMode::PostColorMatrixRedScale, 2.0)?;
    gl.pixel_transfer(TransferMode::PostColorMatrixBlueBias, 0.5)?;
    assert_colors(&transferred(&mut gl, float_pixels(&[[0.1, 0.2, 0.3, 0.4]]))?, &[[0.7, 0.1, 0.9, 0.4]]);
    Ok(())
}

#[test]
fn the_histogram_counts_and_can_swallow_pixels() -> Result {
    let mut gl = canvas(1, 1)?;
    gl.histogram(HistogramTarget::Histogram, 4, GL_LUMINANCE_ALPHA.try_into()?, true)?;
    gl.enable(Capability::Histogram)?;
    gl.draw_pixels(300, 1, float_pixels(&[[0.4, 1.0, 1.0, 2.0]; 300]))?;
    gl.draw_pixels(1, 1, float_pixels(&[[0.6, 1.0, 1.0, -1.0]]))?;
    gl.disable(Capability::Histogram)?;
    assert_eq!(colors(&mut gl)?, [BLANK]);

    let (mut bytes, mut counts) = ([0u8; 4], [[9u32; 2]; 4]);
    gl.get_histogram(false, PixelsMut::new(PixelFormat::Red, PixelType::UnsignedByte, &mut bytes))?;
    assert_eq!(bytes, [0, 255, 1, 0]);
    for expected in [[[0, 1], [300, 0], [1, 0], [0, 300]], [[0; 2]; 4]] {
        gl.get_histogram(true, PixelsMut::new(PixelFormat::LuminanceAlpha, PixelType::UnsignedInt, &mut counts))?;
        assert_eq!(counts, expected);
    }
    Ok(())
}

#[test]
fn minmax_sees_unclamped_values() -> Result {
    let mut gl = canvas(1, 1)?;
    assert_fails(gl.minmax(GL_INTENSITY.try_into()?, false), ErrorCode::InvalidEnum);
    gl.enable(Capability::Minmax)?;
    gl.draw_pixels(2, 1, float_pixels(&[[1.0, -1.0, 0.0, 3.0], [0.5, 0.25, f32::NAN, 2.0]]))?;
    let mut range = [[0.0; 4]; 2];
    gl.get_minmax(true, float_room(&mut range))?;
    assert_eq!(range, [[0.5, -1.0, 0.0, 2.0], [1.0, 0.25, 0.0, 3.0]]);
    gl.get_minmax(false, float_room(&mut range))?;
    assert_eq!(range, [[f32::MAX; 4], [f32::MIN; 4]]);
    assert_eq!(colors(&mut gl)?, [RED]);
    Ok(())
}
