//! The part of `gl.xml` that ferrogl implements: its versions and extensions, and who has each name.

use super::level::{LEVELS, Level, Mask, Profile, extensions, mask_of};
use crate::Result;
use roxmltree::{Document, Node};
use std::collections::{BTreeMap, BTreeSet};

const VENDORS: [&str; 5] = ["ARB", "EXT", "KHR", "NV", "OES"];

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
    pub mask: Mask,
    /// The command that the registry says it is another name for.
    pub alias: Option<String>,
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
    pub mask: Mask,
}

pub struct CType {
    /// The type without `const` and stars, such as "GLfloat" or "void".
    pub base: String,
    pub is_const: bool,
    pub pointer_depth: usize,
}

impl Registry {
    /// What the levels of `wanted` have.
    pub fn load(wanted: Mask) -> Result<Self> {
        let document = Document::parse(std::str::from_utf8(khronos_api::GL_XML)?.trim_start_matches('\u{feff}'))?;
        let top = document.root_element();
        let definitions: BTreeMap<_, _> = children(top, "commands")
            .flat_map(|list| children(list, "command"))
            .filter_map(|command| Some((declared_name(children(command, "proto").next()?), command)))
            .collect();
        let values: BTreeMap<_, _> = children(top, "enums")
            .flat_map(|list| children(list, "enum"))
            .filter(|constant| constant.attribute("api").is_none_or(|api| api == "gl"))
            .map(|constant| (name(constant), constant.attribute("value").unwrap_or_default()))
            .collect();

        let mut masks = BTreeMap::<&str, Mask>::new();
        let mut items = Vec::new();
        for index in (0..LEVELS.len()).filter(|index| wanted & 1 << index != 0) {
            for item in requirements(top, index) {
                let mask = masks.entry(name(item)).or_default();
                if *mask == 0 {
                    items.push(item);
                }
                *mask |= 1 << index;
            }
        }

        let mut registry = Self { commands: Vec::new(), constants: Vec::new() };
        for item in items {
            let (origin, mask) = (item.ancestors().nth(2).map(name).unwrap_or_default(), masks[name(item)]);
            if item.has_tag_name("command") {
                registry.commands.push(Command::parse(definitions[name(item)], origin, mask)?);
            } else if let Ok(value) = number(values[name(item)]) {
                // This leaves out `GL_TIMEOUT_IGNORED`, the one constant of 64 bits.
                registry.constants.push(Constant { name: name(item).into(), value, mask });
            }
        }
        for constant in &mut registry.constants {
            match split_vendor(&constant.name).0 {
                // Programs ask for it in every ES and get an answer elsewhere, though only ES 1.1 has clip planes.
                "GL_MAX_CLIP_PLANES" => constant.mask |= mask_of(|level| level.profile == Profile::Es),
                // 3.3 core has no quads and refuses it, though the registry still lists it.
                "GL_QUADS_FOLLOW_PROVOKING_VERTEX_CONVENTION" => {
                    constant.mask &= !mask_of(|level| level.profile == Profile::Core && level.version == "3.3");
                }
                _ => {}
            }
        }
        let mask = mask_of(|level| level.profile == Profile::Compatibility || level.api() == "gles1");
        registry.constants.extend(UNREGISTERED.map(|(name, value)| Constant { name: name.into(), value, mask }));
        registry.commands.sort_by(|a, b| a.name.cmp(&b.name));
        Ok(registry)
    }

    pub fn command(&self, name: &str) -> Option<&Command> {
        self.commands.binary_search_by_key(&name, |command| &command.name).ok().map(|index| &self.commands[index])
    }
}

/// The commands and constants that the level at `index` has, from its versions and then its extensions.
fn requirements<'a, 'i>(top: Node<'a, 'i>, index: usize) -> Vec<Node<'a, 'i>> {
    let level = LEVELS[index];
    let features = || children(top, "feature").filter(|feature| feature.attribute("api") == Some(level.api()));
    let removed: BTreeSet<_> = features().flat_map(|feature| listed(feature, "remove", level)).map(name).collect();
    let versions = features().filter(|feature| feature.attribute("number").is_some_and(|n| n <= level.version));
    // A few extensions add no names and are absent from the registry.
    let offered = extensions().filter(|extension| extension.mask & 1 << index != 0).filter_map(|extension| {
        let mut all = children(top, "extensions").flat_map(|list| children(list, "extension"));
        all.find(|node| name(*node) == extension.name)
    });
    let mut items = Vec::new();
    for origin in versions.chain(offered) {
        // No other extension brings back what the core profile removed.
        let is_kept = |item: &Node| name(origin) == "GL_KHR_debug" || !removed.contains(split_vendor(name(*item)).0);
        items.extend(listed(origin, "require", level).filter(is_kept));
    }
    items
}

/// The commands and constants in those lists of a version or extension that apply to `level`.
fn listed<'a, 'i>(origin: Node<'a, 'i>, tag: &'static str, level: Level) -> impl Iterator<Item = Node<'a, 'i>> {
    let profile = match level.profile {
        Profile::Compatibility => "compatibility",
        Profile::Core => "core",
        Profile::Es => "common",
    };
    // `GL_KHR_debug` is also for ES 1.1, but the registry has its names only for the later ES.
    let own = if level.api() == "gles1" && name(origin) == "GL_KHR_debug" { "gles2" } else { level.api() };
    children(origin, tag)
        .filter(move |list| list.attribute("api").is_none_or(|api| api == own))
        .filter(move |list| list.attribute("profile").is_none_or(|only| only == profile))
        .flat_map(|list| list.children())
        .filter(|item| item.has_tag_name("command") || item.has_tag_name("enum"))
}

/// A name without its vendor's suffix, and the suffix.
pub fn split_vendor(name: &str) -> (&str, &'static str) {
    let split = VENDORS.iter().find_map(|vendor| Some((name.strip_suffix(vendor)?.trim_end_matches('_'), *vendor)));
    split.unwrap_or((name, ""))
}

impl Command {
    /// Windows exports these, and offers the rest through `wglGetProcAddress`.
    pub fn is_in_1_1(&self) -> bool {
        matches!(&*self.origin, "GL_VERSION_1_0" | "GL_VERSION_1_1")
    }

    fn parse(node: Node, origin: &str, mask: Mask) -> Result<Self> {
        let prototype = children(node, "proto").next().ok_or("a command has no prototype")?;
        Ok(Self {
            name: declared_name(prototype).into(),
            origin: origin.into(),
            mask,
            alias: children(node, "alias").next().map(|alias| name(alias).into()),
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
        let base = match split_vendor(&self.base).0 {
            "void" => "c_void",
            "GLchar" => "c_char",
            "GLbyte" => "i8",
            "GLubyte" | "GLboolean" => "u8",
            "GLshort" => "i16",
            "GLushort" => "u16",
            "GLint" | "GLsizei" => "i32",
            "GLuint" | "GLenum" | "GLbitfield" | "GLhandle" => "u32",
            "GLint64" => "i64",
            "GLuint64" => "u64",
            "GLfixed" | "GLclampx" => "Fixed",
            "GLsync" => "usize",
            "GLintptr" | "GLsizeiptr" => "isize",
            "GLfloat" | "GLclampf" => "f32",
            "GLdouble" | "GLclampd" => "f64",
            "GLDEBUGPROC" => "DebugProc",
            other => panic!("no Rust type for {other}"),
        };
        (if self.is_const { "*const " } else { "*mut " }).repeat(self.pointer_depth) + base
    }
}

pub fn children<'a, 'i>(node: Node<'a, 'i>, tag: &'static str) -> impl Iterator<Item = Node<'a, 'i>> {
    node.children().filter(move |child| child.has_tag_name(tag))
}

fn name<'a>(node: Node<'a, '_>) -> &'a str {
    node.attribute("name").unwrap_or_default()
}

fn declared_name<'a>(declaration: Node<'a, '_>) -> &'a str {
    children(declaration, "name").find_map(|node| node.text()).unwrap_or_default()
}

fn number(text: &str) -> Result<u32> {
    Ok(text.strip_prefix("0x").map_or_else(|| text.parse(), |digits| u32::from_str_radix(digits, 16))?)
}
