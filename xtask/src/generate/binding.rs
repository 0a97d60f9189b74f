//! Which function of `crates/abi/src/gl/bind` serves an entry point, and with what arguments.
//!
//! All forms and aliases of a command share one binding, named as the command is without its suffixes.

use super::registry::{Command, Registry};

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
}

const FAMILIES: [(Shape, &str); 4] = [
    (
        Shape::Vector,
        "Color EvalCoord FogCoord Index MultiTexCoord Normal RasterPos SecondaryColor TexCoord Vertex WindowPos",
    ),
    (
        Shape::Setter,
        "ColorTableParameter ConvolutionParameter Fog Light LightModel Material PixelStore PixelTransfer \
         PointParameter TexEnv TexGen TexParameter",
    ),
    (
        Shape::Getter,
        "Get GetBufferParameter GetColorTableParameter GetConvolutionParameter GetFramebufferAttachmentParameter \
         GetHistogramParameter GetLight GetMap GetMaterial GetMinmaxParameter GetQuery GetQueryObject \
         GetRenderbufferParameter GetTexEnv GetTexGen GetTexLevelParameter GetTexParameter",
    ),
    (
        Shape::Generic,
        "GetPixelMap LoadMatrix LoadTransposeMatrix Map1 Map2 MapGrid1 MapGrid2 MultMatrix MultTransposeMatrix \
         PixelMap Rect Rotate Scale Translate",
    ),
];

const TYPE_SUFFIXES: &str = "b s i f d ub us ui Boolean Integer Float Double";

/// Extension commands with the arguments of their core namesake, but other rules.
const FALSE_ALIASES: [&str; 3] = ["glBindFramebufferEXT", "glBindRenderbufferEXT", "glPolygonOffsetEXT"];

pub struct Binding {
    /// The command's name without "gl" and without the suffixes of its form, such as "TexGen".
    pub stem: String,
    pub arguments: Vec<String>,
}

impl Binding {
    pub fn of(command: &Command, registry: &Registry) -> Self {
        let core = core_command(command, registry);
        let mut arguments: Vec<_> = (command.parameters.iter().zip(&core.parameters))
            .map(|(own, core)| match (identifier(&own.name), core.c_type.rust()) {
                (name, wanted) if wanted == own.c_type.rust() => name,
                (name, wanted) => format!("{name} as {wanted}"),
            })
            .collect();
        let name = &core.name["gl".len()..];
        let Some(form) = Form::parse(name) else { return Self { stem: name.into(), arguments } };
        let mut wrap_last = |function: &str| {
            let last = arguments.pop().expect("a family's commands have arguments");
            arguments.push(if form.is_pointer && form.shape == Shape::Vector {
                format!("{function}({last})?")
            } else {
                format!("{function}({last})")
            });
        };
        match (form.shape, form.is_pointer) {
            (Shape::Vector, true) => wrap_last(&format!("read::<_, {}>", form.components)),
            (Shape::Vector, false) => {
                let components = arguments.split_off(arguments.len() - form.components);
                arguments.push(format!("[{}]", components.join(", ")));
            }
            (Shape::Setter, true) => wrap_last("Params::vector"),
            (Shape::Setter, false) => wrap_last("Params::scalar"),
            (Shape::Getter, _) => wrap_last("Out::new"),
            (Shape::Generic, true) if form.stem == "Rect" => return Self { stem: "RectCorners".into(), arguments },
            (Shape::Generic, _) => {}
        }
        Self { stem: form.stem.into(), arguments }
    }

    pub fn function(&self) -> String {
        snake_case(&self.stem)
    }
}

struct Form {
    stem: &'static str,
    shape: Shape,
    components: usize,
    is_pointer: bool,
}

impl Form {
    fn parse(name: &str) -> Option<Self> {
        let mut families = FAMILIES.iter().flat_map(|(shape, stems)| stems.split(' ').map(|stem| (*shape, stem)));
        families.find_map(|(shape, stem)| {
            let suffix = name.strip_prefix(stem)?;
            let components = suffix.get(..1)?.parse().ok();
            let suffix = &suffix[usize::from(components.is_some())..];
            TYPE_SUFFIXES.split(' ').find(|known| *known == suffix.trim_end_matches('v'))?;
            Some(Self { stem, shape, components: components.unwrap_or(1), is_pointer: suffix.ends_with('v') })
        })
    }
}

/// The core command that an extension's command is an alias of, or else the command itself.
fn core_command<'a>(command: &'a Command, registry: &'a Registry) -> &'a Command {
    (["ARB", "EXT"].iter())
        .find_map(|vendor| registry.command(command.name.strip_suffix(vendor)?))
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
    let name = ["1", "2", "3"].iter().fold(name.replace("EXT", "Ext").replace("RGB", "Rgb"), |name, n| {
        name.replace(&format!("{n}D"), &format!("_{n}d"))
    });
    for letter in name.chars() {
        if letter.is_ascii_uppercase() && !words.is_empty() {
            words.push('_');
        }
        words.push(letter.to_ascii_lowercase());
    }
    words
}
