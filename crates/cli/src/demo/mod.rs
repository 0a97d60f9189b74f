//! `ferrogl demo`: a gallery drawn through the safe Rust API.

mod chrome;
mod combiners;
mod fur;
mod math;
mod mesh;
mod shadows;
mod solid;
mod sponge;
mod stage;
mod terrain;
mod two_sided;

use std::path::PathBuf;
use std::process::ExitCode;
use std::time::{Duration, Instant};

use clap::ValueEnum;
use ferrogl::{
    Api, Attrib, Config, Context, Drawable, PixelFormat, PixelStoreMode, PixelType, PixelsMut, Profile, ShareGroup,
};

use crate::failure::{Explain, Failure};

const EXAMPLES: &str = "\
Examples:
  ferrogl demo                                   every picture, into ./gallery
  ferrogl demo chrome --size 3840x2160 --out .   one picture, larger";

const LARGEST_SIDE: u32 = 8192;

#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub struct Options {
    /// The pictures to draw [default: all]
    #[arg(ignore_case = true)]
    pictures: Vec<Picture>,
    /// The folder for the PNG files, made if it is missing
    #[arg(long, value_name = "DIR", default_value = "gallery")]
    out: PathBuf,
    /// The size in pixels
    #[arg(long, value_name = "WIDTHxHEIGHT", default_value = "1200x800", value_parser = parse_size)]
    size: [u32; 2],
}

#[derive(Clone, Copy, ValueEnum)]
enum Picture {
    /// Contour lines and tints from generated texture coordinates
    Terrain,
    /// Sphere-mapped metal
    Chrome,
    /// A bump-mapped planet, in one pass of texture combiners
    Combiners,
    /// Shapes carved from a 3D texture
    Solid,
    /// A material for each side of a surface
    TwoSided,
    /// A molecule under a shadow map
    Shadows,
    /// A fractal, ray-marched in a fragment shader
    Sponge,
    /// Strands of hair from a geometry shader
    Fur,
}

/// Draws one frame of a scene whose textures and meshes are ready.
type Frame = Box<dyn Fn(&mut Context) -> ferrogl::Result>;

fn parse_size(text: &str) -> Result<[u32; 2], String> {
    let side = |text: &str| text.trim().parse().ok().filter(|side| (1..=LARGEST_SIDE).contains(side));
    let size = text.split_once(['x', 'X', '×']).and_then(|(width, height)| Some([side(width)?, side(height)?]));
    size.ok_or_else(|| format!("give a width and a height from 1 to {LARGEST_SIDE}, as in 1200x800"))
}

pub fn run(options: &Options) -> Result<ExitCode, Failure> {
    let Options { pictures, out, size: [width, height] } = options;
    std::fs::create_dir_all(out).explain(format_args!("cannot make the folder {}", out.display()))?;
    for picture in if pictures.is_empty() { Picture::value_variants() } else { pictures } {
        let name = picture.to_possible_value().unwrap_or_default();
        let (pixels, time) = render(*picture, options.size).explain(format_args!("cannot draw {}", name.get_name()))?;
        let path = out.join(name.get_name()).with_extension("png");
        crate::picture::save_rgb(&path, *width, *height, &pixels)?;
        crate::print(format!("{:<24} {:6.1} ms\n", path.display(), 1e3 * time.as_secs_f64()).as_bytes())?;
    }
    Ok(ExitCode::SUCCESS)
}

/// RGB rows from the top, and the time to draw and read the second frame.
fn render(picture: Picture, [width, height]: [u32; 2]) -> ferrogl::Result<(Vec<u8>, Duration)> {
    let mut config = Config::default();
    config.samples = 4;
    let gl = &mut Context::with_api(Api::new(Profile::Compatibility, 3, 3), ShareGroup::default());
    let drawable = Drawable::new(config, width, height)?;
    gl.bind_drawables(Some((&drawable, &drawable)));
    let frame = match picture {
        Picture::Terrain => terrain::prepare(gl),
        Picture::Chrome => chrome::prepare(gl),
        Picture::Combiners => combiners::prepare(gl),
        Picture::Solid => solid::prepare(gl),
        Picture::TwoSided => two_sided::prepare(gl),
        Picture::Shadows => shadows::prepare(gl),
        Picture::Sponge => sponge::prepare(gl),
        Picture::Fur => fur::prepare(gl),
    }?;
    gl.pixel_store(PixelStoreMode::PackAlignment, 1)?;
    gl.pixel_store(PixelStoreMode::PackInvert, 1)?;
    let (mut pixels, mut time) = (vec![0; 3 * width as usize * height as usize], Duration::ZERO);
    for _ in 0..2 {
        let start = Instant::now();
        with_state(gl, &frame)?;
        gl.read_pixels(0, 0, width, height, PixelsMut::new(PixelFormat::Rgb, PixelType::UnsignedByte, &mut pixels))?;
        time = start.elapsed();
    }
    Ok((pixels, time))
}

/// Undoes what `draw` does to the attributes and the modelview matrix.
fn with_state(gl: &mut Context, draw: impl FnOnce(&mut Context) -> ferrogl::Result) -> ferrogl::Result {
    gl.push_attrib(Attrib::ALL)?;
    gl.push_matrix()?;
    draw(gl)?;
    gl.pop_matrix()?;
    gl.pop_attrib()
}
