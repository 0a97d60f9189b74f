//! Which function of `crates/abi/src/gl/bind` serves an entry point, and with what arguments.
//!
//! All forms and aliases of a command share one binding, named as the command is without its suffixes.

use super::registry::{Command, Registry, split_vendor};

/// How the forms of a family differ.
#[derive(Clone, Copy, PartialEq)]
enum Shape {
    /// In the number and type of components, which the binding gets as an array.
    Vector,
    /// In the last argument, a scalar or a pointer, which the binding gets as `Params`.
    Setter,
    /// In the type of the result, which the binding writes to an `Out`.
    Getter,
    /// In one type, over which the binding is generic.
    Generic,
    /// In the type and size of an array's elements. The binding gets the size as its last arguments.
    Elements,
    /// In the number of components of one word. The binding gets the word, and then the number.
    Packed,
}

const FAMILIES: [(Shape, &str); 6] = [
    (
        Shape::Vector,
        "Color DrawTex EvalCoord FogCoord Index MultiTexCoord Normal ProgramEnvParameter ProgramLocalParameter \
         RasterPos SecondaryColor TexCoord Uniform Vertex VertexAttrib VertexAttribI VertexAttribN WindowPos",
    ),
    (
        Shape::Setter,
        "ColorTableParameter ConvolutionParameter Fog Light LightModel Material PixelStore PixelTransfer \
         PointParameter SamplerParameter SamplerParameterI TexEnv TexGen TexParameter TexParameterI",
    ),
    (
        Shape::Getter,
        "Get GetBufferParameter GetColorTableParameter GetConvolutionParameter GetFramebufferAttachmentParameter \
         GetClipPlane GetHistogramParameter GetIndexed GetLight GetMap GetMaterial GetMinmaxParameter GetObjectParameter \
         GetProgram GetProgramEnvParameter GetProgramLocalParameter GetQuery GetQueryObject \
         GetRenderbufferParameter GetSamplerParameter GetSamplerParameterI GetShader GetTexEnv GetTexGen \
         GetTexLevelParameter GetTexParameter GetTexParameterI GetUniform GetVertexAttrib GetVertexAttribI",
    ),
    (
        Shape::Generic,
        "ClipPlane GetPixelMap LoadMatrix LoadTransposeMatrix Map1 Map2 MapGrid1 MapGrid2 MultMatrix \
         MultTransposeMatrix PixelMap Rect RectCorners Rotate Scale Translate",
    ),
    (Shape::Elements, "UniformArray UniformMatrix"),
    (Shape::Packed, "ColorP MultiTexCoordP NormalP SecondaryColorP TexCoordP VertexAttribP VertexP"),
];

const TYPE_SUFFIXES: &str = "b s i f d x ub us ui i64 ui64 Boolean Integer Integer64 Float Double Fixed";

/// Extension commands with the arguments of their core namesake, but other rules.
const FALSE_ALIASES: [&str; 5] =
    ["glBindFramebufferEXT", "glBindRenderbufferEXT", "glGetProgramivARB", "glIsProgramARB", "glPolygonOffsetEXT"];

/// Their constant is `GL_TEXTURE0 + unit`, which can have the value of an unrelated one.
const TAKE_A_UNIT: [&str; 3] = ["ActiveTexture", "MultiTexCoord", "MultiTexCoordP"];

pub struct Binding {
    /// The command's name without "gl" and without the suffixes of its form, such as "TexGen".
    pub stem: String,
    pub arguments: Vec<String>,
}

impl Binding {
    pub fn of(command: &Command, registry: &Registry) -> Self {
        let core = core_command(command, registry);
        let (name, vendor) = split_vendor(&core.name["gl".len()..]);
        let Some(form) = Form::parse(&regular_name(name)) else {
            // ES has fixed-point and float forms of commands that are in no family.
            let floating = name.strip_suffix(['x', 'f']).and_then(|name| registry.command(&format!("gl{name}")));
            let core = floating.unwrap_or(core);
            return Self { stem: core.name["gl".len()..].into(), arguments: converted_arguments(command, core) };
        };
        let mut arguments = converted_arguments(command, core);
        let mut wrap_last = |before: &str, after: &str| {
            let last = arguments.last_mut().expect("a family's commands have arguments");
            *last = format!("{before}({last}){after}");
        };
        let components = if form.stem == "DrawTex" { 5 } else { form.size.first().copied().unwrap_or(1) };
        match (form.shape, form.is_pointer) {
            (Shape::Vector, true) => wrap_last(&format!("read::<_, {components}>"), "?"),
            (Shape::Vector, false) => {
                let components = arguments.split_off(arguments.len() - components);
                arguments.push(format!("[{}]", components.join(", ")));
            }
            (Shape::Setter, true) => wrap_last("Params::vector", ""),
            (Shape::Setter, false) => wrap_last("Params::scalar", ""),
            (Shape::Getter, _) => wrap_last("Out::new", ""),
            (Shape::Packed, true) => wrap_last("read::<_, 1>", "?[0]"),
            (Shape::Generic | Shape::Elements, _) | (Shape::Packed, false) => {}
        }
        if matches!(form.shape, Shape::Elements | Shape::Packed) {
            arguments.extend(form.size.iter().map(usize::to_string));
        }
        // The fixed-point forms of `glTexGen` have no core name, but are no different.
        let vendor = if form.stem.ends_with("TexGen") { "" } else { vendor };
        Self { stem: format!("{}{vendor}", form.stem), arguments }
    }

    pub fn function(&self) -> String {
        snake_case(&self.stem)
    }

    /// The parameters that are constants, which the context must have.
    pub fn constants(&self, command: &Command) -> Vec<String> {
        let parameters = command.parameters.iter().filter(|_| !TAKE_A_UNIT.contains(&&*self.stem));
        parameters.filter(|each| each.c_type.c() == "GLenum").map(|each| identifier(&each.name)).collect()
    }
}

/// The arguments of `command`, in the types that `core` has.
fn converted_arguments(command: &Command, core: &Command) -> Vec<String> {
    let pairs = command.parameters.iter().zip(&core.parameters);
    pairs
        .map(|(own, core)| match (identifier(&own.name), core.c_type.rust()) {
            (name, wanted) if wanted == own.c_type.rust() => name,
            (name, wanted) if own.c_type.rust() == "Fixed" => format!("{name}.to_{wanted}()"),
            (name, wanted) => format!("{name} as {wanted}"),
        })
        .collect()
}

/// Respells a name as its family's stem, the size, the type and "v".
fn regular_name(name: &str) -> String {
    if let Some(kind) = name.strip_prefix("Get").and_then(|rest| rest.strip_suffix("i_v")) {
        return format!("GetIndexed{kind}v");
    }
    if let Some(kind) = name.strip_prefix("GetClipPlane") {
        return format!("GetClipPlane{}v", if kind.is_empty() { "d" } else { kind });
    }
    match (name.strip_prefix("Uniform"), name.strip_prefix("Rect")) {
        (Some(rest), _) if rest.starts_with(char::is_numeric) && rest.ends_with('v') => format!("UniformArray{rest}"),
        (_, Some(rest)) if rest.ends_with('v') => format!("RectCorners{rest}"),
        _ => [("4N", "N4"), ("Matrix2f", "Matrix2x2f"), ("Matrix3f", "Matrix3x3f"), ("Matrix4f", "Matrix4x4f")]
            .iter()
            .fold(name.into(), |name, (irregular, regular)| name.replace(irregular, regular)),
    }
}

struct Form {
    stem: &'static str,
    shape: Shape,
    /// The components, or a matrix's columns and rows.
    size: Vec<usize>,
    is_pointer: bool,
}

impl Form {
    fn parse(name: &str) -> Option<Self> {
        let mut families = FAMILIES.iter().flat_map(|(shape, stems)| stems.split(' ').map(|stem| (*shape, stem)));
        families.find_map(|(shape, stem)| {
            let suffix = name.strip_prefix(stem)?;
            let size_length = match stem {
                "UniformMatrix" => "2x3".len(),
                _ => suffix.starts_with(char::is_numeric).into(),
            };
            let (size, kind) = suffix.split_at_checked(size_length)?;
            let is_known = TYPE_SUFFIXES.split(' ').any(|known| known == kind.trim_end_matches('v'));
            let size = size.split('x').filter_map(|number| number.parse().ok()).collect();
            is_known.then_some(Self { stem, shape, size, is_pointer: kind.ends_with('v') })
        })
    }
}

/// The core command that an extension's command is an alias of, or else the command itself.
pub fn core_command<'a>(command: &'a Command, registry: &'a Registry) -> &'a Command {
    let namesake = registry.command(split_vendor(&command.name).0);
    (namesake.or_else(|| registry.command(command.alias.as_ref()?)))
        .filter(|core| core.parameters.len() == command.parameters.len() && !FALSE_ALIASES.contains(&&*command.name))
        .unwrap_or(command)
}

/// A parameter's name in Rust.
pub fn identifier(name: &str) -> String {
    match name {
        "type" => "data_type".into(),
        "ref" => "reference".into(),
        _ => snake_case(name),
    }
}

fn snake_case(name: &str) -> String {
    let mut words = String::new();
    let (name, vendor) = split_vendor(name);
    let name = name.replace("RGB", "Rgb")
        + &if vendor.is_empty() { String::new() } else { format!("_{}", vendor.to_lowercase()) };
    let name = ["1", "2", "3"].iter().fold(name, |name, n| name.replace(&format!("{n}D"), &format!("_{n}d")));
    for letter in name.chars() {
        if letter.is_ascii_uppercase() && !words.is_empty() {
            words.push('_');
        }
        words.push(letter.to_ascii_lowercase());
    }
    words
}
