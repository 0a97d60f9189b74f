//! The part of `gl.xml` that ferrogl implements: OpenGL 1.5 and the advertised extensions.

use crate::Result;
use roxmltree::{Document, Node};
use std::collections::{BTreeMap, BTreeSet};

pub const EXTENSIONS: &str = include_str!("../../../crates/ferrogl/src/context/extensions.txt");

/// Values that the specification defines only as `GL_CLIP_PLANE0 + i`.
const UNREGISTERED: [(&str, u32); 2] = [("GL_CLIP_PLANE6", 0x3006), ("GL_CLIP_PLANE7", 0x3007)];

pub struct Registry {
    /// Sorted by name.
    pub commands: Vec<Command>,
    /// Core names first, so the first name of a value is its usual one.
    pub constants: Vec<Constant>,
}

pub struct Command {
    pub name: String,
    /// The version ("GL_VERSION_1_1") or the extension that introduced it.
    pub origin: String,
    pub result: CType,
    pub parameters: Vec<Parameter>,
}

pub struct Parameter {
    pub name: String,
    pub c_type: CType,
}

pub struct Constant {
    pub name: String,
    pub value: u32,
}

pub struct CType {
    /// The type without `const` and stars, such as "GLfloat" or "void".
    pub base: String,
    pub is_const: bool,
    pub pointer_depth: usize,
}

impl Registry {
    pub fn load() -> Result<Self> {
        let document = Document::parse(std::str::from_utf8(khronos_api::GL_XML)?.trim_start_matches('\u{feff}'))?;
        let top = document.root_element();
        let definitions: BTreeMap<_, _> = children(top, "commands")
            .flat_map(|list| children(list, "command"))
            .filter_map(|command| Some((declared_name(children(command, "proto").next()?), command)))
            .collect();
        let values: BTreeMap<_, _> = children(top, "enums")
            .flat_map(|list| children(list, "enum"))
            .filter(is_for_desktop)
            .map(|constant| (name(constant), constant.attribute("value").unwrap_or_default()))
            .collect();

        let mut origins: Vec<_> = children(top, "feature")
            .filter(|feature| is_for_desktop(feature) && name(*feature).starts_with("GL_VERSION_1_"))
            .collect();
        // A few old extensions add no names and are absent from the registry.
        origins.extend(EXTENSIONS.lines().filter_map(|wanted| {
            children(top, "extensions").flat_map(|list| children(list, "extension")).find(|node| name(*node) == wanted)
        }));

        let mut registry = Self { commands: Vec::new(), constants: Vec::new() };
        let mut seen = BTreeSet::new();
        for origin in origins {
            let items = children(origin, "require").filter(is_for_desktop).flat_map(|list| list.children());
            for item in items.filter(|item| seen.insert(name(*item))) {
                match item.tag_name().name() {
                    "command" => registry.commands.push(Command::parse(definitions[name(item)], name(origin))?),
                    "enum" => registry
                        .constants
                        .push(Constant { name: name(item).into(), value: number(values[name(item)])? }),
                    _ => {}
                }
            }
        }
        registry.constants.extend(UNREGISTERED.map(|(name, value)| Constant { name: name.into(), value }));
        registry.commands.sort_by(|a, b| a.name.cmp(&b.name));
        Ok(registry)
    }

    pub fn command(&self, name: &str) -> Option<&Command> {
        self.commands.iter().find(|command| command.name == name)
    }
}

impl Command {
    /// Windows exports these, and offers the rest through `wglGetProcAddress`.
    pub fn is_in_1_1(&self) -> bool {
        matches!(&*self.origin, "GL_VERSION_1_0" | "GL_VERSION_1_1")
    }

    fn parse(node: Node, origin: &str) -> Result<Self> {
        let prototype = children(node, "proto").next().ok_or("a command has no prototype")?;
        Ok(Self {
            name: declared_name(prototype).into(),
            origin: origin.into(),
            result: CType::parse(prototype),
            parameters: children(node, "param")
                .map(|node| Parameter { name: declared_name(node).into(), c_type: CType::parse(node) })
                .collect(),
        })
    }
}

impl CType {
    fn parse(declaration: Node) -> Self {
        let text: String =
            declaration.children().filter(|part| !part.has_tag_name("name")).filter_map(|part| part.text()).collect();
        Self {
            base: text.replace("const", "").replace('*', "").trim().into(),
            is_const: text.starts_with("const"),
            pointer_depth: text.matches('*').count(),
        }
    }

    pub fn is_void(&self) -> bool {
        self.base == "void" && self.pointer_depth == 0
    }

    pub fn c(&self) -> String {
        match (self.is_const, self.pointer_depth) {
            (_, 0) => self.base.clone(),
            (true, depth) => format!("const {} {}*", self.base, "*const ".repeat(depth - 1)),
            (false, depth) => format!("{} {}", self.base, "*".repeat(depth)),
        }
    }

    pub fn rust(&self) -> String {
        let base = match self.base.trim_end_matches("ARB") {
            "void" => "c_void",
            "GLchar" => "c_char",
            "GLbyte" => "i8",
            "GLubyte" | "GLboolean" => "u8",
            "GLshort" => "i16",
            "GLushort" => "u16",
            "GLint" | "GLsizei" => "i32",
            "GLuint" | "GLenum" | "GLbitfield" => "u32",
            "GLintptr" | "GLsizeiptr" => "isize",
            "GLfloat" | "GLclampf" => "f32",
            "GLdouble" | "GLclampd" => "f64",
            "GLDEBUGPROC" => "DebugProc",
            other => panic!("no Rust type for {other}"),
        };
        (if self.is_const { "*const " } else { "*mut " }).repeat(self.pointer_depth) + base
    }
}

fn children<'a, 'i>(node: Node<'a, 'i>, tag: &'static str) -> impl Iterator<Item = Node<'a, 'i>> {
    node.children().filter(move |child| child.has_tag_name(tag))
}

fn name<'a>(node: Node<'a, '_>) -> &'a str {
    node.attribute("name").unwrap_or_default()
}

fn declared_name<'a>(declaration: Node<'a, '_>) -> &'a str {
    children(declaration, "name").find_map(|node| node.text()).unwrap_or_default()
}

fn is_for_desktop(node: &Node) -> bool {
    node.attribute("api").is_none_or(|api| api == "gl")
}

fn number(text: &str) -> Result<u32> {
    Ok(text.strip_prefix("0x").map_or_else(|| text.parse(), |digits| u32::from_str_radix(digits, 16))?)
}
