//! `ferrogl info`: what a program gets on this machine.

use clap::Args;
use ferrogl::consts::*;
use ferrogl::{Api, Config, Context, Drawable, Profile, ShareGroup, StringName};

use crate::environment::Tuning;
use crate::failure::{Explain, Failure};

#[derive(Args)]
#[command(after_help = EXAMPLES)]
pub struct Options {
    #[command(flatten)]
    tuning: Tuning,
    /// Print one JSON object
    #[arg(long)]
    json: bool,
}

const EXAMPLES: &str = "\
Examples:
  ferrogl info
  ferrogl info --json | jq .threads
  srun ferrogl info                   what a job's share of a node gets";

macro_rules! named {
    ($($name:ident)+) => { &[$((stringify!($name), $name)),+] };
}

const LIMITS: &[(&str, u32)] = named!(
    GL_MAX_VIEWPORT_DIMS GL_MAX_RENDERBUFFER_SIZE GL_MAX_TEXTURE_SIZE GL_MAX_CUBE_MAP_TEXTURE_SIZE
    GL_MAX_3D_TEXTURE_SIZE GL_MAX_TEXTURE_UNITS GL_MAX_TEXTURE_MAX_ANISOTROPY_EXT GL_MAX_LIGHTS GL_MAX_CLIP_PLANES
    GL_MAX_SAMPLES GL_MAX_LIST_NESTING GL_MAX_MODELVIEW_STACK_DEPTH GL_MAX_PROJECTION_STACK_DEPTH
    GL_MAX_TEXTURE_STACK_DEPTH GL_MAX_ATTRIB_STACK_DEPTH
);

const REQUESTS: [Api; 4] = [
    Api::new(Profile::Compatibility, 1, 0),
    Api::new(Profile::Core, 3, 2),
    Api::new(Profile::Es, 1, 0),
    Api::new(Profile::Es, 2, 0),
];

/// Those that only later versions have.
const SHADER_LIMITS: &[(&str, u32)] = named!(
    GL_MAX_VERTEX_ATTRIBS GL_MAX_VARYING_FLOATS GL_MAX_TEXTURE_IMAGE_UNITS GL_MAX_DRAW_BUFFERS
    GL_MAX_VERTEX_UNIFORM_COMPONENTS GL_MAX_FRAGMENT_UNIFORM_COMPONENTS GL_MAX_UNIFORM_BLOCK_SIZE
    GL_MAX_ARRAY_TEXTURE_LAYERS GL_MAX_TEXTURE_BUFFER_SIZE GL_MAX_GEOMETRY_OUTPUT_VERTICES
);

/// No string in it needs escaping in JSON.
struct Info {
    version: &'static str,
    /// The newest context of each API and profile.
    contexts: Vec<String>,
    simd: &'static str,
    threads: usize,
    limits: Vec<(&'static str, i32)>,
    extensions: Vec<&'static str>,
}

pub fn describe(options: &Options) -> Result<String, Failure> {
    let settings = options.tuning.resolve()?;
    let gather = || -> ferrogl::Result<Info> {
        let newest = options.tuning.version();
        let mut gl = Context::with_api(Api::default().granted_up_to(newest)?, ShareGroup::default());
        let drawable = Drawable::new(Config::default(), 1, 1)?;
        gl.bind_drawables(Some((&drawable, &drawable)));
        let text = |name| gl.get_string(name).map(|text| text.to_str().unwrap_or_default());
        let limit = |&(name, code)| Ok((name, gl.get(code)?.integers().min().unwrap_or(0)));
        let mut limits: Vec<_> = LIMITS.iter().map(limit).collect::<ferrogl::Result<_>>()?;
        limits.extend(SHADER_LIMITS.iter().filter_map(|row| limit(row).ok()));
        Ok(Info {
            version: text(StringName::Version)?,
            contexts: REQUESTS.iter().filter_map(|api| Some(api.granted_up_to(newest).ok()?.to_string())).collect(),
            simd: settings.simd.name(),
            threads: settings.threads.get(),
            limits,
            extensions: text(StringName::Extensions)?.split_whitespace().collect(),
        })
    };
    let info = gather().explain("cannot query a context")?;
    Ok(if options.json { info.json() } else { info.text() })
}

impl Info {
    fn text(&self) -> String {
        let Self { version, simd, threads, .. } = self;
        let limits: String = self.limits.iter().map(|(name, value)| format!("  {name:35} {value}\n")).collect();
        let extensions: String = self.extensions.iter().map(|name| format!("  {name}\n")).collect();
        let (count, contexts) = (self.extensions.len(), self.contexts.join(", "));
        format!(
            "OpenGL {version}\nContexts: {contexts}\nSIMD: {simd}\nThreads: {threads}\n\nLimits:\n{limits}\
             \nExtensions ({count}):\n{extensions}"
        )
    }

    fn json(&self) -> String {
        let Self { version, simd, threads, contexts, extensions, .. } = self;
        let limits: Vec<_> = self.limits.iter().map(|(name, value)| format!("{name:?}: {value}")).collect();
        let (release, limits) = (env!("CARGO_PKG_VERSION"), limits.join(", "));
        format!(
            "{{\"version\": {release:?}, \"gl_version\": {version:?}, \"simd\": {simd:?}, \"threads\": {threads}, \
             \"contexts\": {contexts:?}, \"limits\": {{{limits}}}, \"extensions\": {extensions:?}}}\n"
        )
    }
}
