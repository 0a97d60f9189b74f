//! `wglUseFontOutlines`: the characters of a TrueType font as lines or solids. The em square has a side of 1.

use ferrogl::{ListMode, Primitive};
use windows_sys::Win32::Graphics::Gdi::*;

use super::canvas::check_dc;
use super::font::{Codes, define_lists};
use super::tessellator::{Point, Tessellator};
use super::*;
use crate::winsys::{Gl, zeroed_bytes};

const FONT_LINES: i32 = 0;
const FONT_POLYGONS: i32 = 1;
/// The size in pixels at which outlines are read. Most fonts are designed on this grid.
const EM: f32 = 2048.0;
/// The cosine of the sharpest bend in a side wall that is still shaded smoothly.
const SMOOTH_BEND: f32 = 0.8;

/// `GLYPHMETRICSFLOAT`
#[repr(C)]
pub struct Metrics {
    size: Point,
    top_left: Point,
    advance: Point,
}

/// The font of a DC at the size `EM`, in a DC of its own.
struct LargeFont {
    dc: HDC,
    font: HFONT,
}

impl LargeFont {
    fn new(of: HDC) -> Result<Self> {
        let mut description = LOGFONTW::default();
        // SAFETY: `description` has the size that we state, and GDI checks its handles.
        unsafe {
            ensure(GetOutlineTextMetricsW(of, 0, std::ptr::null_mut()) != 0, ERROR_INVALID_DATA)?;
            GetObjectW(
                GetCurrentObject(of, OBJ_FONT as u32),
                size_of_val(&description) as i32,
                (&raw mut description).cast(),
            );
            description =
                LOGFONTW { lfHeight: -EM as i32, lfWidth: 0, lfEscapement: 0, lfOrientation: 0, ..description };
            let large = Self { dc: CreateCompatibleDC(std::ptr::null_mut()), font: CreateFontIndirectW(&description) };
            ensure(!SelectObject(large.dc, large.font).is_null(), ERROR_NOT_ENOUGH_MEMORY).map(|()| large)
        }
    }

    /// The metrics, and the outline in GDI's native form.
    fn glyph(&self, codes: Codes, code: u32) -> Result<(Metrics, Vec<u8>)> {
        let get = if codes == Codes::Ansi { GetGlyphOutlineA } else { GetGlyphOutlineW };
        let one = FIXED { fract: 0, value: 1 };
        let (identity, mut metrics) = (MAT2 { eM11: one, eM22: one, ..MAT2::default() }, GLYPHMETRICS::default());
        let mut read = |bytes: &mut [u8]| {
            let start = if bytes.is_empty() { std::ptr::null_mut() } else { bytes.as_mut_ptr().cast() };
            // SAFETY: `start` has room for the length that we state.
            let size = unsafe {
                get(self.dc, code, GGO_NATIVE | GGO_UNHINTED, &mut metrics, bytes.len() as u32, start, &identity)
            };
            ensure(size != u32::MAX, ERROR_INVALID_DATA).map(|()| size as usize)
        };
        let mut bytes = zeroed_bytes(read(&mut [])?)?;
        read(&mut bytes)?;
        let scaled = |x: i32, y: i32| [x as f32 / EM, y as f32 / EM];
        let metrics = Metrics {
            size: scaled(metrics.gmBlackBoxX as i32, metrics.gmBlackBoxY as i32),
            top_left: scaled(metrics.gmptGlyphOrigin.x, metrics.gmptGlyphOrigin.y),
            advance: scaled(metrics.gmCellIncX.into(), metrics.gmCellIncY.into()),
        };
        Ok((metrics, bytes))
    }
}

impl Drop for LargeFont {
    fn drop(&mut self) {
        // SAFETY: both are ours.
        unsafe {
            DeleteDC(self.dc);
            DeleteObject(self.font);
        }
    }
}

fn mix(a: Point, b: Point, t: f32) -> Point {
    [0, 1].map(|axis| a[axis] + (b[axis] - a[axis]) * t)
}

fn length([x, y]: Point) -> f32 {
    (x * x + y * y).sqrt()
}

fn unit(vector: Point) -> Point {
    vector.map(|part| part / length(vector))
}

/// Adds a Bézier curve that starts at the last point, as chords that stray from it by at most `deviation`.
fn add_curve(contour: &mut Vec<Point>, controls: &[Point], deviation: f32) {
    let points = [&contour[contour.len() - 1..], controls].concat();
    let bend = |p: &[Point]| length([0, 1].map(|axis| p[0][axis] - 2.0 * p[1][axis] + p[2][axis]));
    let degree = controls.len() as f32;
    let error_of_one_chord = degree * (degree - 1.0) / 8.0 * points.windows(3).map(bend).fold(0.0, f32::max);
    let chords = (error_of_one_chord / deviation).sqrt() as u32 + 1;
    for chord in 1..chords {
        let mut points = points.clone();
        while points.len() > 1 {
            points = points.windows(2).map(|pair| mix(pair[0], pair[1], chord as f32 / chords as f32)).collect();
        }
        contour.push(points[0]);
    }
    contour.extend(controls.last());
}

/// Reads `TTPOLYGONHEADER`s and their `TTPOLYCURVE`s. Outer contours run clockwise.
fn contours(bytes: &[u8], deviation: f32) -> Option<Vec<Vec<Point>>> {
    let words: Vec<i32> = bytes.as_chunks().0.iter().map(|&word| i32::from_le_bytes(word)).collect();
    let point = |pair: &[i32; 2]| pair.map(|fixed| fixed as f32 / (65536.0 * EM));
    let (mut contours, mut rest) = (Vec::new(), &words[..]);
    while let [size, _, x, y, after @ ..] = rest {
        let mut curves;
        (curves, rest) = after.split_at_checked((*size as usize / 4).checked_sub(4)?)?;
        let mut contour = vec![point(&[*x, *y])];
        while let [header, after @ ..] = curves {
            let numbers;
            (numbers, curves) = after.split_at_checked(2 * (*header as u32 >> 16) as usize)?;
            let points: Vec<Point> = numbers.as_chunks().0.iter().map(point).collect();
            match *header as u32 & 0xffff {
                TT_PRIM_LINE => contour.extend(points),
                // Between two control points, the curve passes through their middle.
                TT_PRIM_QSPLINE => points.windows(2).enumerate().for_each(|(index, pair)| {
                    let end = if index + 2 == points.len() { pair[1] } else { mix(pair[0], pair[1], 0.5) };
                    add_curve(&mut contour, &[pair[0], end], deviation);
                }),
                _ => points.chunks_exact(3).for_each(|controls| add_curve(&mut contour, controls, deviation)),
            }
        }
        contour.dedup();
        if contour.first() == contour.last() {
            contour.pop();
        }
        contours.extend((contour.len() > 2).then_some(contour));
    }
    Some(contours)
}

/// Each edge of a contour, with the outward normals at its two ends.
fn edges(contour: &[Point]) -> impl Iterator<Item = [(Point, Point); 2]> {
    let at = |index: usize| contour[index % contour.len()];
    let normal = move |edge: usize| unit([at(edge)[1] - at(edge + 1)[1], at(edge + 1)[0] - at(edge)[0]]);
    let blend = |own: Point, other: Point| {
        if own[0] * other[0] + own[1] * other[1] > SMOOTH_BEND { unit(mix(own, other, 0.5)) } else { own }
    };
    (contour.len()..2 * contour.len()).map(move |edge| {
        [(at(edge), blend(normal(edge), normal(edge - 1))), (at(edge + 1), blend(normal(edge), normal(edge + 1)))]
    })
}

fn draw(
    gl: &mut Gl,
    mode: Primitive,
    vertices: impl Iterator<Item = (Point, f32, Option<[f32; 3]>)>,
) -> ferrogl::Result {
    gl.begin(mode)?;
    for ([x, y], z, normal) in vertices {
        normal.map_or(Ok(()), |normal| gl.normal(normal))?;
        gl.vertex([x, y, z])?;
    }
    gl.end()
}

fn draw_lines(gl: &mut Gl, contours: &[Vec<Point>], depth: f32) -> ferrogl::Result {
    for contour in contours {
        draw(gl, Primitive::LineLoop, contour.iter().map(|&point| (point, 0.0, None)))?;
        if depth > 0.0 {
            draw(gl, Primitive::LineLoop, contour.iter().map(|&point| (point, -depth, None)))?;
            draw(gl, Primitive::Lines, contour.iter().flat_map(|&point| [(point, 0.0, None), (point, -depth, None)]))?;
        }
    }
    Ok(())
}

/// Every face is counter-clockwise from outside.
fn draw_solid(gl: &mut Gl, contours: &[Vec<Point>], face: &[Point], depth: f32) -> ferrogl::Result {
    draw(gl, Primitive::Triangles, face.iter().map(|&point| (point, 0.0, Some([0.0, 0.0, 1.0]))))?;
    if depth > 0.0 {
        draw(gl, Primitive::Triangles, face.iter().rev().map(|&point| (point, -depth, Some([0.0, 0.0, -1.0]))))?;
        let wall = |[from, to]: [(Point, Point); 2]| [(from, 0.0), (to, 0.0), (to, -depth), (from, -depth)];
        let corners = contours.iter().flat_map(|contour| edges(contour)).flat_map(wall);
        draw(gl, Primitive::Quads, corners.map(|((point, [x, y]), z)| (point, z, Some([x, y, 0.0]))))?;
    }
    Ok(())
}

/// # Safety
/// `metrics` must be null, or have an element for each character.
unsafe fn use_outlines(
    dc: HDC,
    codes: Codes,
    range: [u32; 3],
    [deviation, depth]: [f32; 2],
    format: i32,
    metrics: *mut Metrics,
) -> Result {
    check_dc(dc)?;
    ensure(deviation >= 0.0 && depth >= 0.0 && matches!(format, FONT_LINES | FONT_POLYGONS), ERROR_INVALID_PARAMETER)?;
    let font = LargeFont::new(dc)?;
    let tessellator =
        (format == FONT_POLYGONS).then(|| Tessellator::load().ok_or(Error(ERROR_MOD_NOT_FOUND))).transpose()?;
    define_lists(range, |gl, code, list| {
        let (measured, outline) = font.glyph(codes, code)?;
        let contours = contours(&outline, deviation.max(1.0 / EM)).ok_or(Error(ERROR_INVALID_DATA))?;
        let face =
            tessellator.as_ref().map(|glu| glu.fill(&contours).ok_or(Error(ERROR_NOT_ENOUGH_MEMORY))).transpose()?;
        gl.new_list(list, ListMode::Compile)?;
        let drawn = match face {
            Some(face) => draw_solid(gl, &contours, &face, depth),
            None => draw_lines(gl, &contours, depth),
        };
        let moved = gl.translate(measured.advance[0], measured.advance[1], 0.0);
        gl.end_list().and(drawn).and(moved)?;
        if !metrics.is_null() {
            // SAFETY: the array has an element for each code of the range.
            unsafe { metrics.add((code - range[0]) as usize).write_unaligned(measured) };
        }
        Ok(())
    })
}

macro_rules! exports {
    ($($name:ident: $codes:ident)+) => {$(
        /// # Safety
        /// `metrics` must be null, or have `count` elements.
        #[unsafe(no_mangle)]
        pub unsafe extern "system" fn $name(
            dc: HDC, first: u32, count: u32, first_list: u32, deviation: f32, depth: f32, format: i32, metrics: *mut Metrics,
        ) -> BOOL {
            let range = [first, count, first_list];
            // SAFETY: `metrics` comes with its count, which is the range's.
            succeeds(|| unsafe { use_outlines(dc, Codes::$codes, range, [deviation, depth], format, metrics) })
        }
    )+};
}

exports!(wglUseFontOutlinesA: Ansi wglUseFontOutlinesW: Unicode);
