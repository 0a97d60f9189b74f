//! Holds sampling to the formulas of sections 3.8.6 to 3.8.9 and 3.8.14, in double precision.

use crate::picture::{BLUE, GREEN, RED, WHITE, canvas, colors};
use crate::support::Random;
use crate::textured::*;
use ferrogl::*;
use std::array::from_fn;

type Color = [f64; 4];

const SIDE: u32 = 8;

fn mix(a: Color, b: Color, share: f64) -> Color {
    from_fn(|c| a[c] * (1.0 - share) + b[c] * share)
}

#[derive(Debug)]
struct Model {
    target: TextureTarget,
    format: InternalFormat,
    dimensions: usize,
    size: [usize; 3],
    border: bool,
    border_color: [u8; 4],
    wrap: [Wrap; 3],
    minify: MinFilter,
    magnify: Filter,
    bias: f32,
}

type Levels = Vec<Vec<[u8; 4]>>;

impl Model {
    fn random(random: &mut Random) -> Self {
        use TextureTarget::*;
        let (target, dimensions) =
            random.pick(&[(Texture1D, 1), (Texture2D, 2), (Texture2D, 2), (Rectangle, 2), (Texture3D, 3)]);
        let (wraps, filters) =
            if target == Rectangle { (&Wrap::ALL[2..], &MinFilter::ALL[..2]) } else { (Wrap::ALL, MinFilter::ALL) };
        let sizes: &[usize] = if random.flag() { &[1, 2, 4, 8] } else { &[1, 3, 5, 6, 7] };
        Self {
            target,
            format: random.pick(&BASE_FORMATS),
            dimensions,
            size: from_fn(|axis| if axis < dimensions { random.pick(sizes) } else { 1 }),
            border: target != Rectangle && random.flag(),
            border_color: random_texels(random, 1)[0],
            wrap: if random.flag() { [random.pick(wraps); 3] } else { from_fn(|_| random.pick(wraps)) },
            minify: random.pick(filters),
            magnify: random.pick(Filter::ALL),
            bias: random.pick(&[0.0, 0.0, -0.75, 1.25]),
        }
    }

    fn interior(&self, level: usize) -> [usize; 3] {
        self.size.map(|side| (side >> level).max(1))
    }

    fn margin(&self, axis: usize) -> usize {
        usize::from(self.border && axis < self.dimensions)
    }

    fn stored(&self, level: usize) -> [usize; 3] {
        from_fn(|axis| self.interior(level)[axis] + 2 * self.margin(axis))
    }

    fn upload(&self, gl: &mut Context, random: &mut Random) -> Result<Levels> {
        let count =
            if self.target == TextureTarget::Rectangle { 1 } else { self.size.iter().max().unwrap().ilog2() + 1 };
        let levels: Levels =
            (0..count as usize).map(|level| random_texels(random, self.stored(level).iter().product())).collect();
        let image = ImageTarget::try_from(self.target.to_gl())?;
        for (level, texels) in (0..).zip(&levels) {
            let ([w, h, d], pixels) = (self.stored(level as usize).map(|side| side as u32), Pixels::rgba8(texels));
            match self.dimensions {
                1 => gl.tex_image(image, level, self.format, [w], self.border, pixels)?,
                2 => gl.tex_image(image, level, self.format, [w, h], self.border, pixels)?,
                _ => gl.tex_image(image, level, self.format, [w, h, d], self.border, pixels)?,
            }
        }
        use TexParam::*;
        set_all(gl, self.target, &[WrapS(self.wrap[0]), WrapT(self.wrap[1]), WrapR(self.wrap[2]), LodBias(self.bias)])?;
        set_all(gl, self.target, &[MinFilter(self.minify), MagFilter(self.magnify)])?;
        gl.tex_parameter(self.target, BorderColor(self.border_color.map(Number::normalized)))?;
        Ok(levels)
    }

    /// The texel indices along an axis, with their weights.
    fn taps(&self, axis: usize, s: f64, n: usize, is_linear: bool) -> [(i64, f64); 2] {
        let (wrap, half) = (self.wrap[axis], 0.5 / n as f64);
        let s = match wrap {
            _ if axis >= self.dimensions => return [(0, 1.0), (0, 0.0)],
            Wrap::Repeat => s - s.floor(),
            Wrap::Clamp => s.clamp(0.0, 1.0),
            Wrap::ClampToEdge => s.clamp(half, 1.0 - half),
            Wrap::ClampToBorder => s.clamp(-half, 1.0 + half),
            _ => (1.0 - (s.rem_euclid(2.0) - 1.0).abs()).clamp(half, 1.0 - half),
        };
        let (u, n) = (s * n as f64, n as i64);
        if !is_linear {
            // Coordinates are rounded to 8 bits below the texel.
            let index = ((u * 256.0).round() / 256.0).floor() as i64;
            let index = match wrap {
                Wrap::Repeat => index % n,
                Wrap::ClampToBorder => index,
                _ => index.min(n - 1),
            };
            return [(index, 1.0), (0, 0.0)];
        }
        let (low, share) = ((u - 0.5).floor() as i64, (u - 0.5).rem_euclid(1.0));
        let wrapped = |index: i64| if wrap == Wrap::Repeat { index.rem_euclid(n) } else { index };
        [(wrapped(low), 1.0 - share), (wrapped(low + 1), share)]
    }

    fn filter(&self, levels: &Levels, level: usize, coords: [f64; 3], is_linear: bool) -> Color {
        let taps: [_; 3] = from_fn(|axis| self.taps(axis, coords[axis], self.interior(level)[axis], is_linear));
        let (stored, mut sum) = (self.stored(level), [0.0; 4]);
        for corner in 0..8 {
            let tap: [_; 3] = from_fn(|axis| taps[axis][corner >> axis & 1]);
            let [x, y, z] = from_fn(|axis| (tap[axis].0 + self.margin(axis) as i64) as usize);
            let is_inside = x < stored[0] && y < stored[1] && z < stored[2];
            let texel = if is_inside { levels[level][(z * stored[1] + y) * stored[0] + x] } else { self.border_color };
            let (color, weight) = (source_color(self.format, unit_color(texel)), tap[0].1 * tap[1].1 * tap[2].1);
            sum = from_fn(|c| sum[c] + weight * color[c]);
        }
        sum
    }

    fn sample(&self, levels: &Levels, coords: [f64; 3], lod: f64) -> Color {
        use MinFilter::*;
        let nearest_in_mipmap = matches!(self.minify, NearestMipmapNearest | NearestMipmapLinear);
        let is_linear = self.magnify == Filter::Linear;
        if lod <= if is_linear && nearest_in_mipmap { 0.5 } else { 0.0 } {
            return self.filter(levels, 0, coords, is_linear);
        }
        let is_linear = !nearest_in_mipmap && self.minify != Nearest;
        let at = |level: f64| self.filter(levels, (level as usize).min(levels.len() - 1), coords, is_linear);
        match self.minify {
            Nearest | Linear => at(0.0),
            NearestMipmapNearest | LinearMipmapNearest => at((lod + 0.5).ceil() - 1.0),
            _ => mix(at(lod.floor()), at(lod.floor() + 1.0), lod.fract()),
        }
    }
}

/// Passes the sampled colour on whole, whatever the base format.
fn show_source_color(gl: &mut Context) -> Result {
    use TexEnvParam::*;
    let params = [Mode(TexEnvMode::Combine), CombineRgb(CombineFunc::Replace), CombineAlpha(CombineFunc::Replace)];
    params.into_iter().try_for_each(|param| gl.tex_env(param))
}

#[test]
fn random_samplers_follow_the_formulas() -> Result {
    let (mut gl, mut random) = (canvas(SIDE, SIDE)?, Random(3));
    show_source_color(&mut gl)?;
    for round in 1..=600 {
        let model = Model::random(&mut random);
        let capability = Capability::try_from(model.target.to_gl())?;
        gl.bind_texture(model.target, round)?;
        let levels = model.upload(&mut gl, &mut random)?;
        // s follows x and t follows y, so all the scale factors that the specification allows are the same.
        let (start, range): ([f32; 3], [f32; 2]) = (random.array(-1.5, 1.5), random.array(-1.0, 1.0));
        let (range, q) = (range.map(|range| range * [1.0, 3.0, 8.0][round as usize % 3]), random.pick(&[1.0, 2.5]));
        let coords = |x: f32, y: f32| [start[0] + range[0] * x, start[1] + range[1] * y, start[2]];
        let unit = if model.target == TextureTarget::Rectangle { model.size.map(|side| side as f32) } else { [1.0; 3] };
        gl.enable(capability)?;
        cover_with(&mut gl, |x, y| from_fn(|axis| if axis == 3 { q } else { coords(x, y)[axis] * unit[axis] * q }))?;
        gl.disable(capability)?;
        let rates = (0..model.dimensions.min(2)).map(|axis| range[axis].abs() * model.size[axis] as f32 / SIDE as f32);
        let lod = libm::log2(rates.fold(0.0, f32::max).into()) + f64::from(model.bias);
        for (pixel, found) in (0..).zip(colors(&mut gl)?) {
            let center = |place: u32| (place as f32 + 0.5) / SIDE as f32;
            let exact = coords(center(pixel % SIDE), center(pixel / SIDE)).map(f64::from);
            // Where the formulas jump, the last bit of a coordinate or of the level of detail decides.
            let nudged = |choice: usize| {
                let sign = |bit: usize| if choice >> bit & 1 == 0 { -1.0 } else { 1.0 };
                model.sample(&levels, from_fn(|axis| exact[axis] + 1e-4 * sign(axis)), lod + 0.004 * sign(3))
            };
            let is_right = (0..16).any(|choice| is_near(found, nudged(choice), 2.0));
            let expected = || nudged(0).map(|component| (255.0 * component).round());
            assert!(is_right, "round {round}, {exact:?}, lod {lod}: {found:?}, not {:?}, from {model:?}", expected());
        }
    }
    Ok(())
}

#[test]
fn clamp_mixes_the_border_texels_in() -> Result {
    let mut gl = canvas(1, 1)?;
    gl.tex_image(ImageTarget::Texture1D, 0, InternalFormat::Rgba, [4], true, Pixels::rgba8(&[RED, BLUE, BLUE, GREEN]))?;
    set_all(
        &mut gl,
        TextureTarget::Texture1D,
        &[TexParam::MinFilter(MinFilter::Linear), TexParam::WrapS(Wrap::Clamp)],
    )?;
    gl.enable(Capability::Texture1D)?;
    for (s, expected) in [(-3.0, [0.5, 0.0, 0.5, 1.0]), (0.5, [0.0, 0.0, 1.0, 1.0]), (1.0, [0.0, 0.5, 0.5, 1.0])] {
        cover_with(&mut gl, |_, _| [s, 0.0, 0.0, 1.0])?;
        assert!(is_near(colors(&mut gl)?[0], expected, 1.0), "at {s}");
    }
    Ok(())
}

#[test]
fn q_divides() -> Result {
    let mut gl = canvas(1, 1)?;
    show(&mut gl, InternalFormat::Rgba, [2, 1], Pixels::rgba8(&[RED, GREEN]))?;
    cover_with(&mut gl, |_, _| [0.75, 0.0, 0.0, 3.0])?;
    assert_eq!(colors(&mut gl)?, [RED]);
    Ok(())
}

#[test]
fn solid_levels_blend_evenly_and_obey_the_limits() -> Result {
    let mut gl = canvas(1, 1)?;
    for (level, color) in (0..).zip([RED, GREEN, BLUE, WHITE]) {
        gl.tex_image(IMAGE, level, InternalFormat::Rgba, [8 >> level; 2], false, Pixels::rgba8(&[color; 64]))?;
    }
    gl.tex_parameter(PLANE, TexParam::MinFilter(ferrogl::MinFilter::LinearMipmapLinear))?;
    gl.enable(Capability::Texture2D)?;
    use TexParam::*;
    // The whole texture covers one pixel, so the level of detail starts from 3.
    let cases: [(&[TexParam], Color); 6] = [
        (&[LodBias(-2.5)], [0.5, 0.5, 0.0, 1.0]),
        (&[LodBias(-1.5)], [0.0, 0.5, 0.5, 1.0]),
        (&[MaxLod(0.25)], [0.75, 0.25, 0.0, 1.0]),
        (&[LodBias(-9.0), MinLod(2.5)], [0.5, 0.5, 1.0, 1.0]),
        (&[MaxLevel(1)], [0.0, 1.0, 0.0, 1.0]),
        (&[BaseLevel(1), MaxLod(0.5)], [0.0, 0.5, 0.5, 1.0]),
    ];
    for (params, expected) in cases {
        gl.push_attrib(Attrib::TEXTURE)?;
        set_all(&mut gl, PLANE, params)?;
        let found = drawn(&mut gl)?[0];
        assert!(is_near(found, expected, 1.5), "{params:?}: {found:?}");
        gl.pop_attrib()?;
    }
    gl.tex_parameter(PLANE, LodBias(-1.0))?;
    gl.tex_env(TexEnvParam::LodBias(-1.0))?;
    assert_eq!(drawn(&mut gl)?, [GREEN], "the biases of the texture and the unit add up");
    Ok(())
}

#[test]
fn cube_maps_follow_table_3_19() -> Result {
    let (mut gl, mut random) = (canvas(1, 1)?, Random(4));
    let faces = ImageTarget::FACES.map(|_| random_texels(&mut random, 16));
    for (face, texels) in ImageTarget::FACES.into_iter().zip(&faces) {
        gl.tex_image(face, 0, InternalFormat::Rgba, [4, 4], false, Pixels::rgba8(texels))?;
    }
    set_all(
        &mut gl,
        TextureTarget::CubeMap,
        &[TexParam::MinFilter(MinFilter::Nearest), TexParam::MagFilter(Filter::Nearest)],
    )?;
    gl.enable(Capability::TextureCubeMap)?;
    for _ in 0..200 {
        let [x, y, z] = random.array(-3.0, 3.0);
        let sides = [(x, -z, -y), (-x, z, -y), (y, x, z), (-y, x, -z), (z, x, -y), (-z, -x, -y)];
        let (texels, (major, s, t)) = faces.iter().zip(sides).max_by(|a, b| a.1.0.total_cmp(&b.1.0)).unwrap();
        let index = |coord: f32| ((coord / major + 1.0) * 2.0) as usize;
        cover_with(&mut gl, |_, _| [x, y, z, 1.0])?;
        assert_eq!(colors(&mut gl)?, [texels[4 * index(t) + index(s)]], "towards {x} {y} {z}");
    }
    Ok(())
}

#[test]
fn shadow_comparisons_come_before_filtering() -> Result {
    let mut gl = canvas(1, 1)?;
    let depths = Pixels::new(PixelFormat::DepthComponent, PixelType::Float, &[0.25_f32, 0.75]);
    show(&mut gl, InternalFormat::Depth32F, [2, 1], depths)?;
    show_source_color(&mut gl)?;
    use TexParam::*;
    set_all(
        &mut gl,
        PLANE,
        &[MagFilter(Filter::Linear), CompareMode(ferrogl::CompareMode::RToTexture), CompareFailValue(0.2)],
    )?;
    let modes = [InternalFormat::Luminance, InternalFormat::Intensity, InternalFormat::Alpha];
    // The low three bits of a function's number say whether less, equal and greater pass.
    for (&func, (&mode, format)) in
        ferrogl::CompareFunc::ALL.iter().zip(DepthTextureMode::ALL.iter().zip(modes).cycle())
    {
        for r in [-1.0_f32, 0.25, 0.5, 0.75, 2.0] {
            set_all(&mut gl, PLANE, &[CompareFunc(func), DepthMode(mode)])?;
            cover_with(&mut gl, |_, _| [0.375, 0.5, r, 1.0])?;
            let result = |depth: f32| if func.to_gl() >> (r.total_cmp(&depth) as i32 + 1) & 1 == 1 { 1.0 } else { 0.2 };
            let expected = source_color(format, [0.75 * result(0.25) + 0.25 * result(0.75); 4]);
            let found = colors(&mut gl)?[0];
            assert!(is_near(found, expected, 1.5), "{func} {mode} with r = {r}: {found:?}");
        }
    }
    Ok(())
}

#[test]
fn srgb_is_decoded_before_filtering() -> Result {
    let mut gl = canvas(1, 1)?;
    show(&mut gl, InternalFormat::Srgb8Alpha8, [2, 1], Pixels::rgba8(&[[0, 188, 0, 0], [255, 188, 0, 188]]))?;
    set_all(&mut gl, PLANE, &[TexParam::MinFilter(MinFilter::Linear)])?;
    assert!(is_near(drawn(&mut gl)?[0], [0.5, 0.503, 0.0, 94.0 / 255.0], 1.0));
    Ok(())
}

#[test]
fn anisotropy_keeps_stripes_that_trilinear_blurs() -> Result {
    let mut gl = canvas(8, 1)?;
    let stripes: [[u8; 4]; 64] = from_fn(|texel| if texel % 2 == 0 { RED } else { BLUE });
    gl.tex_parameter(PLANE, TexParam::GenerateMipmap(true))?;
    show(&mut gl, InternalFormat::Rgba, [8, 8], Pixels::rgba8(&stripes))?;
    gl.tex_parameter(PLANE, TexParam::MinFilter(MinFilter::LinearMipmapLinear))?;
    assert!(drawn(&mut gl)?.iter().all(|&found| is_near(found, [0.5, 0.0, 0.5, 1.0], 1.0)));
    gl.tex_parameter(PLANE, TexParam::MaxAnisotropy(8.0))?;
    assert!(drawn(&mut gl)?.iter().zip(stripes).all(|(&found, stripe)| is_near(found, unit_color(stripe), 2.0)));
    Ok(())
}
