//! Random scenes, and the two checks on them: against the reference, and between SIMD levels and thread counts.
//! The fuzz target `renderer` includes this module too.

mod algebra;
pub mod fast;
pub mod generate;
pub mod random;
mod reference;
pub mod scene;

use ferrogl_raster::Settings;

use self::fast::{Picture, all_settings, render};
use self::generate::{Scale, Theme};
use self::reference::Reference;
use self::reference::interval::{Interval, exactly};
use self::reference::sample::steps;
use self::scene::{Canvas, Scene, Step};

/// Requires the same bytes from all settings, and returns them.
pub fn render_everywhere(canvas: &Canvas, steps: &[Step]) -> Result<Picture, String> {
    render_with(all_settings(), canvas, steps)
}

fn render_with(mut all: impl Iterator<Item = Settings>, canvas: &Canvas, steps: &[Step]) -> Result<Picture, String> {
    let first = all.next().unwrap();
    let expected = render(canvas, steps, first);
    // A texture that is sampled often gets another sampler, so each level sees both new textures and used ones.
    let differs = |settings: &Settings| match settings.threads.get() {
        1 => render(canvas, &steps.iter().map(Step::with_new_textures).collect::<Vec<_>>(), *settings) != expected,
        _ => render(canvas, steps, *settings) != expected,
    };
    match all.find(differs) {
        Some(other) => Err(format!("{other:?} gives other bytes than {first:?}")),
        None => Ok(expected),
    }
}

/// How much a comparison with the reference proved.
#[derive(Clone, Copy, Debug, Default)]
pub struct Pinned {
    /// The pixels whose colour a draw changed.
    pub drawn: usize,
    /// Those of them for which the reference allows at most 3/255, or one step of a shallow channel.
    pub closely: usize,
}

pub fn compare_with_reference(canvas: &Canvas, steps: &[Step]) -> Result<Pinned, String> {
    compare(&render_everywhere(canvas, steps)?, canvas, steps)
}

fn compare(picture: &Picture, canvas: &Canvas, steps: &[Step]) -> Result<Pinned, String> {
    let mut reference = Reference::new(*canvas);
    let mut pinned = Pinned::default();
    let colors = |reference: &Reference| reference.pixels.iter().map(|samples| samples[0].color).collect::<Vec<_>>();
    let mut cleared = colors(&reference);
    for step in steps {
        reference.run(step);
        if matches!(step, Step::Clear(_)) {
            cleared = colors(&reference);
        }
    }
    for (number, samples) in reference.pixels.iter().enumerate() {
        let check = |name: &str, found: Option<f64>, allowed: Interval| match found {
            Some(found) if !allowed.contains(found) => {
                let [x, y] = [number as u32 % canvas.size[0], number as u32 / canvas.size[0]];
                let depth = picture.depths.get(number);
                let details = format!("The depth is {depth:?}, and the samples should be {samples:?}");
                Err(format!("{name} at ({x}, {y}) is {found}, and the reference allows {allowed:?}\n{details}"))
            }
            _ => Ok(()),
        };
        let mut is_close = true;
        for (c, steps) in self::steps(canvas.color).into_iter().enumerate().filter(|&(_, steps)| steps > 0.0) {
            let mean = samples.iter().fold(exactly(0.0), |sum, sample| sum + sample.color[c]) / samples.len() as f64;
            let found = (f64::from(picture.colors[number][c]) / 65535.0 * steps).round();
            // Samples of few bits are widened to 8 before their mean is taken.
            let rounding = if steps < 255.0 { 0.75 } else { 0.5 };
            check(["red", "green", "blue", "alpha"][c], Some(found), mean.give_or_take(rounding))?;
            is_close &= mean.width() <= (steps * 3.0 / 255.0).max(1.0);
        }
        check("depth", picture.depths.get(number).map(|&depth| depth.into()), samples[0].depth)?;
        check("stencil", picture.stencils.get(number).map(|&stencil| stencil.into()), samples[0].stencil)?;
        if samples[0].color != cleared[number] {
            pinned.drawn += 1;
            pinned.closely += usize::from(is_close);
        }
    }
    match reference.passed.contains(picture.passed as f64) {
        true => Ok(pinned),
        false => Err(format!("{} samples passed, and the reference allows {:?}", picture.passed, reference.passed)),
    }
}

/// Checks a tiny scene on two SIMD levels. Each four bytes are a seed: one for the theme and the canvas, then one a step.
pub fn check_bytes(bytes: &[u8]) {
    use Theme::*;
    const MOST_STEPS: usize = 3;
    let mut seeds = bytes.as_chunks().0.iter().map(|seed| u64::from(u32::from_le_bytes(*seed)));
    let Some(first) = seeds.next() else { return };
    let themes = [Geometry, Strokes, Textures, Fragments, Overdraw, Crowd, Mixed, Unspecified];
    let theme = themes[first as usize % themes.len()];
    let levels: Vec<_> = all_settings().filter(|settings| settings.threads.get() == 1).collect();
    let chosen = levels.iter().copied().cycle().skip(first as usize / themes.len() % levels.len()).take(2);
    let check = |canvas: &Canvas, steps: &[Step]| {
        let picture = render_with(chosen.clone(), canvas, steps)?;
        if theme == Unspecified { Ok(()) } else { compare(&picture, canvas, steps).map(drop) }
    };
    require(
        check,
        &generate::scene(theme, Scale::Tiny, first, seeds.take(MOST_STEPS)),
        &format!("the bytes {bytes:?}"),
    );
}

/// Runs a check. If that fails, it panics with the first step after which it does.
pub fn require<T>(check: impl Fn(&Canvas, &[Step]) -> Result<T, String>, scene: &Scene, name: &str) -> T {
    let Scene { canvas, steps } = scene;
    check(canvas, steps).unwrap_or_else(|fault| {
        let first = (0..steps.len()).find_map(|last| Some((last, check(canvas, &steps[..=last]).err()?)));
        let (last, fault) = first.unwrap_or((steps.len() - 1, fault + ", but not every time"));
        let step: String = format!("{:?}", steps[last]).chars().take(12_000).collect();
        panic!("{name}, after step {last}: {fault}\n{canvas:?}\n{step}")
    })
}
