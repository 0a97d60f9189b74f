//! Blits, reads and writes, against a plain model of each pixel.

use std::sync::{Arc, mpsc};

use bytemuck::{cast_slice, cast_slice_mut};
use ferrogl_raster::*;

use crate::comparison::fast::all_settings;
use crate::comparison::random::Random;

const FORMATS: [SurfaceFormat; 5] = [
    SurfaceFormat::Color { bits: [8; 4] },
    SurfaceFormat::Color { bits: [8, 8, 8, 0] },
    SurfaceFormat::DeepColor { alpha: true },
    SurfaceFormat::Packed(Packing::RGBA_FLOAT),
    SurfaceFormat::Packed(Packing { number: Number::Float, bits: [16, 16, 0, 0] }),
];

struct Sheet {
    surface: Arc<Surface>,
    area: Rect,
    rows: Rows,
}

impl Sheet {
    /// Noise in its left part. The other tiles stay uniform.
    fn random(renderer: &mut Renderer, random: &mut Random, multisampled: bool) -> Self {
        let [width, height] = [0; 2].map(|_| 1 + random.below(150) as u32);
        let surface = Surface::new(random.pick(&FORMATS), [width, height], multisampled).unwrap();
        let rows = Rows { layout: Layout::RgbaFloat, stride: 16 * width as usize, top_down: false };
        let sheet = Self { surface, area: Rect { x: 0, y: 0, width, height }, rows };
        for sample in 0..if random.flag() { sheet.samples() } else { 0 } + 1 {
            let colors: Vec<Vec4> = (0..width * height).map(|_| random.array(0.0, 1.0)).collect();
            let area = Rect { width: width.min(100 - 20 * sample as u32), ..sheet.area };
            match sample {
                0 => renderer.write(&sheet.surface, area, rows, cast_slice(&colors)),
                _ => renderer.write_sample(&sheet.surface, sample as u8 - 1, area, rows, cast_slice(&colors)),
            }
        }
        sheet
    }

    fn samples(&self) -> usize {
        if self.surface.is_multisampled() { SAMPLES } else { 1 }
    }

    /// For each sample, its pixels.
    fn read(&self, renderer: &mut Renderer) -> Vec<Vec<Vec4>> {
        let read = |sample: usize| {
            let mut colors = vec![[0.0; 4]; (self.area.width * self.area.height) as usize];
            renderer.read_sample(&self.surface, sample as u8, self.area, self.rows, cast_slice_mut(&mut colors));
            colors
        };
        (0..self.samples()).map(read).collect()
    }
}

fn linear_of_srgb(value: f64) -> f64 {
    if value <= 0.04045 { value / 12.92 } else { libm::pow((value + 0.055) / 1.055, 2.4) }
}

fn is_bytes(sheet: &Sheet) -> bool {
    matches!(sheet.surface.format(), SurfaceFormat::Color { .. })
}

fn random_blit(random: &mut Random, may_stretch: bool) -> Blit {
    let mut corners = || [0; 4].map(|_| random.below(190) as i32 - 20);
    let (from, mut to) = (corners(), corners());
    if !may_stretch || random.flag() {
        let shift = [0; 2].map(|_| random.pick(&[0, 0, 4, 1, -7, 30]));
        to = [0, 1, 2, 3].map(|corner| from[corner] + shift[corner % 2]);
        if random.one_in(3) {
            to.swap(1, 3);
        }
    }
    Blit {
        from,
        to,
        scissor: random.one_in(4).then_some(Rect { x: 5, y: 9, width: 70, height: 90 }),
        filter: random.pick(&[Filter::Nearest, Filter::Linear]),
        decodes_srgb: random.one_in(4),
        encodes_srgb: random.one_in(4),
    }
}

/// The source pixels that a pixel mixes along an axis, with their weights. `None` if it is not written.
fn taps(blit: &Blit, axis: usize, pixel: u32, side: u32) -> Option<[(usize, f64); 2]> {
    let [from, to] = [blit.from, blit.to].map(|corners| [corners[axis], corners[axis + 2]].map(f64::from));
    let along = f64::from(pixel) + 0.5 - to[0];
    let center = from[0] + along * (from[1] - from[0]) / (to[1] - to[0]);
    let is_written = (0.0..1.0).contains(&(along / (to[1] - to[0]))) && from[0] != from[1];
    let place = if blit.filter == Filter::Linear { center - 0.5 } else { center.floor() };
    let tap = |place: f64| place.floor().clamp(0.0, f64::from(side - 1)) as usize;
    let share = place - place.floor();
    (is_written && (0.0..f64::from(side)).contains(&center))
        .then(|| [(tap(place), 1.0 - share), (tap(place + 1.0), share)])
}

#[test]
fn a_blit_gives_each_pixel_the_colour_at_its_centre() {
    let mut written = 0;
    for (seed, settings) in (0..300).zip(all_settings().collect::<Vec<_>>().into_iter().cycle()) {
        let (renderer, random) = (&mut Renderer::new(settings), &mut Random(seed));
        let [from, other] =
            [seed % 5 < 2, seed % 7 < 2].map(|multisampled| Sheet::random(renderer, random, multisampled));
        let to = if random.one_in(6) { &from } else { &other };
        let blit = random_blit(random, from.samples() + to.samples() == 2);
        let (source, before) = (from.read(renderer), to.read(renderer));
        renderer.blit(&from.surface, &to.surface, &blit);

        let decoded = |value: f32, is_srgb: bool| if is_srgb { linear_of_srgb(value.into()) } else { value.into() };
        let channels = match to.surface.format() {
            SurfaceFormat::Color { bits } | SurfaceFormat::Packed(Packing { bits, .. }) => bits,
            _ => [16; 4],
        };
        for (sample, colors) in to.read(renderer).iter().enumerate() {
            let samples = if from.samples() == to.samples() { &source[sample..=sample] } else { &source[..] };
            for (number, color) in (0..).zip(colors) {
                let (x, y) = (number % to.area.width, number / to.area.width);
                let is_cut = blit.scissor.is_some() && !((5..75).contains(&x) && (9..99).contains(&y));
                let taps = taps(&blit, 0, x, from.area.width).zip(taps(&blit, 1, y, from.area.height));
                let Some((columns, rows)) = taps.filter(|_| !is_cut) else {
                    assert_eq!(*color, before[sample][number as usize], "seed {seed}, at {x} {y}");
                    continue;
                };
                written += 1;
                for c in (0..4).filter(|&c| channels[c] > 0) {
                    let mut expected = 0.0;
                    for (pixels, corner) in samples.iter().flat_map(|pixels| (0..4).map(move |corner| (pixels, corner)))
                    {
                        let ((x, across), (y, up)) = (columns[corner % 2], rows[corner / 2]);
                        let value = pixels[y * from.area.width as usize + x][c];
                        expected += decoded(value, c < 3 && blit.decodes_srgb && is_bytes(&from)) * across * up;
                    }
                    let found = decoded(color[c], c < 3 && blit.encodes_srgb && is_bytes(to));
                    // Half a step at the bright end of the sRGB curve, and a 256th of a pixel along each axis.
                    let slack = if blit.filter == Filter::Linear { 0.014 } else { 0.007 };
                    assert!(
                        (found - expected / samples.len() as f64).abs() < slack,
                        "seed {seed}, at {x} {y}: {blit:?}"
                    );
                }
            }
        }
    }
    assert!(written > 100_000, "only {written} pixels were written");
}

/// The bytes of a colour whose channels are 0 or 1.
fn bytes_in(layout: Layout, [red, green, blue, alpha]: Vec4) -> Vec<u8> {
    let bytes = |channels: &[f32]| channels.iter().map(|&channel| channel as u8 * 255).collect();
    match layout {
        Layout::Rgba8 => bytes(&[red, green, blue, alpha]),
        Layout::Bgra8 => bytes(&[blue, green, red, alpha]),
        Layout::Rgb8 => bytes(&[red, green, blue]),
        Layout::Bgr8 => bytes(&[blue, green, red]),
        Layout::Rgba16 => bytes(&[red, red, green, green, blue, blue, alpha, alpha]),
        Layout::Packed(Packing::RED8) => bytes(&[red]),
        Layout::Packed(_) => cast_slice(&[red, green, blue]).to_vec(),
        _ => cast_slice(&[red, green, blue, alpha]).to_vec(),
    }
}

#[test]
fn rows_of_any_layout_are_written_and_read_at_any_place() {
    use Layout::*;
    let rgb_float = Packed(Packing { number: Number::Float, bits: [32, 32, 32, 0] });
    let layouts = [Rgba8, Bgra8, Rgb8, Bgr8, Rgba16, RgbaFloat, Packed(Packing::RED8), rgb_float];
    for (seed, settings) in (0..200).zip(all_settings().collect::<Vec<_>>().into_iter().cycle()) {
        let (renderer, random) = (&mut Renderer::new(settings), &mut Random(seed));
        let sheet = Sheet::random(renderer, random, seed % 4 == 0);
        let [x, y] = [0; 2].map(|_| random.pick(&[0, 0, -3, 5, 62]));
        let [width, height] = [0; 2].map(|_| random.pick(&[1, 7, 64, 131]));
        let (area, written, read) = (Rect { x, y, width, height }, random.pick(&layouts), random.pick(&layouts));
        // Red and green alone, which every surface holds.
        let green = |number: u32| f32::from(number.is_multiple_of(5) && written != layouts[6]);
        let colors =
            Vec::from_iter((0..width * height).map(|number| [f32::from(random.flag()), green(number), 0.0, 1.0]));
        let rows = |layout| Rows { layout, stride: width as usize * bytes_in(layout, [0.0; 4]).len(), top_down: false };
        let all_in = |layout| Vec::from_iter(colors.iter().flat_map(|&color| bytes_in(layout, color)));
        let before = sheet.read(renderer);
        renderer.write(&sheet.surface, area, rows(written), &all_in(written));

        for (sample, found) in sheet.read(renderer).iter().enumerate() {
            for (number, color) in (0..).zip(found) {
                let at = [(number % sheet.area.width, x), (number / sheet.area.width, y)];
                let [column, row] = at.map(|(pixel, first)| pixel.wrapping_add_signed(-first));
                let is_written = column < width && row < height;
                let expected =
                    if is_written { colors[(row * width + column) as usize] } else { before[sample][number as usize] };
                assert_eq!(*color, expected, "seed {seed}, {written:?} at {at:?}");
            }
        }
        let (expected, size) = (all_in(read), bytes_in(read, [0.0; 4]).len());
        let mut found = vec![7; expected.len()];
        renderer.read(&sheet.surface, area, rows(read), &mut found);
        for (number, (found, expected)) in (0..).zip(found.chunks(size).zip(expected.chunks(size))) {
            let [column, row] = [(number % width).wrapping_add_signed(x), (number / width).wrapping_add_signed(y)];
            let is_read = column < sheet.area.width && row < sheet.area.height;
            assert_eq!(
                found,
                if is_read { expected } else { &[7; 16][..size] },
                "seed {seed}, {read:?} at {column} {row}"
            );
        }
    }
}

/// A window's memory, which lasts from one picture to the next.
#[derive(Default)]
struct Screen {
    bytes: Vec<u8>,
    plain_tiles: PlainTiles,
}

struct Lent(Screen, mpsc::Sender<Screen>);

impl Presenter for Lent {
    fn pixels(&mut self) -> &mut [u8] {
        &mut self.0.bytes
    }

    fn take_plain_tiles(&mut self) -> PlainTiles {
        std::mem::take(&mut self.0.plain_tiles)
    }

    fn present(self: Box<Self>, plain_tiles: PlainTiles) {
        self.1.send(Screen { plain_tiles, ..self.0 }).unwrap();
    }
}

#[test]
fn a_presented_picture_is_whole_though_plain_tiles_are_written_once() {
    const AREA: Rect = Rect { x: 0, y: 0, width: 300, height: 200 };
    for (seed, settings) in (0..).zip(all_settings()) {
        let (renderer, random) = (&mut Renderer::new(settings), &mut Random(seed));
        let surface = Surface::new(FORMATS[0], [AREA.width, AREA.height], false).unwrap();
        let colors = [ColorTarget { slot: 0, surface: surface.clone() }].into_iter().collect();
        renderer.set_target(&Target { colors, ..Target::default() });
        let mut expected = vec![0; 4 * (AREA.width * AREA.height) as usize];
        let mut screen = Screen { bytes: expected.clone(), ..Screen::default() };
        for _ in 0..40 {
            let [x, y, width, height] = [0; 4].map(|_| random.below(200));
            let part = Rect { x: x as i32, y: y as i32, width: width as u32, height: height as u32 };
            let mut clear =
                Clear { scissor: random.flag().then_some(part), colors: [None; _], depth: None, stencil: None };
            let value = ColorValue::Float([random.pick(&[0.0, 1.0]), 0.5, 0.0, 1.0]);
            clear.colors[0] = Some(ColorClear { value, mask: [0xff; 4], srgb: false });
            renderer.clear(&clear);
            if random.flag() {
                renderer.flush();
            }
            let layout = if random.one_in(8) { Layout::Rgba8 } else { Layout::Bgra8 };
            let rows = Rows { layout, stride: 4 * AREA.width as usize, top_down: true };
            let (sender, receiver) = mpsc::channel();
            renderer.present(&surface, rows, Box::new(Lent(screen, sender)));
            renderer.read(&surface, AREA, rows, &mut expected);
            screen = receiver.try_recv().expect("a read waits for the picture");
            assert!(screen.bytes == expected, "seed {seed}");
        }
    }
}
