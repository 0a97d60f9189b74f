//! Makes up the arguments of any command, and keeps the caller's one duty: pointers are valid.

use super::pools::pool;
use super::programs::{FRAGMENT_ASSEMBLY, NAMES, SOURCES, VERTEX_ASSEMBLY};
use super::{Argument, Call, Command, Entropy, Session, matches_any};
use ferrogl::consts::*;
use std::collections::BTreeMap;
use std::sync::LazyLock;

/// How far arguments stray from the likely ones.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Temper {
    Tame,
    /// Anything, except large sizes of client memory.
    WildValues,
    /// Anything. Arrays and images come from buffer objects or are null, so no size can overrun client memory.
    WildSizes,
}

const WILD_INTS: &[i64] = &[
    -1,
    -2,
    -70_000,
    i32::MIN as i64,
    i32::MIN as i64 + 1,
    i32::MAX as i64,
    i32::MAX as i64 - 1,
    255,
    256,
    1000,
    16_384,
    16_387,
    65_535,
    65_536,
    1 << 24,
    1 << 28,
    1 << 30,
    i64::MAX,
    i64::MIN,
    1 << 40,
];

const WILD_FLOATS: &[f64] = &[
    f64::NAN,
    f64::INFINITY,
    f64::NEG_INFINITY,
    f64::MAX,
    f32::MAX as f64,
    f32::MIN as f64,
    1e-40,
    -1e-40,
    5e-324,
    1e-20,
    -0.0,
    1e4,
    -1e5,
    1e9,
    4_294_967_296.0,
    -1e19,
];

/// Parameters that say how much client memory a call touches.
fn is_size(name: &str) -> bool {
    matches!(
        name,
        "width" | "height" | "depth" | "n" | "first" | "start" | "end" | "i" | "basevertex" | "num_attachments"
    ) || ["count", "size", "stride", "order", "length"].iter().any(|ending| name.ends_with(ending))
}

/// Parameters that only say how long a call takes.
const LOOP_BOUNDS: [&str; 6] = ["i1", "i2", "j1", "j2", "instancecount", "primcount"];

/// The most strings, addresses or matrices that a tame count asks for.
const MOST_ELEMENTS: usize = 64;

/// Larger than any image, array or query result of tame sizes.
const ARENA_WORDS: usize = 1 << 19;

static NOISE: LazyLock<Vec<u64>> = LazyLock::new(|| {
    let mut entropy = Entropy::seeded(1);
    (0..ARENA_WORDS).map(|_| entropy.generate()).collect()
});

/// Floats that make visible vertices.
static COORDINATES: LazyLock<Vec<f32>> = LazyLock::new(|| {
    let mut entropy = Entropy::seeded(2);
    (0..2 * ARENA_WORDS).map(|_| entropy.below(1000) as f32 / 400.0 - 1.25).collect()
});

/// Below 64, whether they are read as bytes, shorts or ints.
static INDICES: LazyLock<Vec<u32>> = LazyLock::new(|| (0..1 << 15).map(|index| index * 37 % 64).collect());

/// It must outlive the contexts that it makes calls for, since they keep pointers to `output`.
pub struct Generator {
    pub entropy: Entropy,
    temper: Temper,
    /// One in so many arguments of this call is wild. Overflows take several at once.
    wild_odds: usize,
    output: Vec<u64>,
    /// For feedback and selection.
    kept_output: Vec<u32>,
}

impl Generator {
    pub fn new(entropy: Entropy, temper: Temper) -> Self {
        Self { entropy, temper, wild_odds: 1, output: vec![0; ARENA_WORDS], kept_output: vec![0; 128] }
    }

    /// A call that is safe to run next on the session, or in a list that is compiled now.
    pub fn call(&mut self, command: &'static Command, session: &mut Session) -> Call {
        self.wild_odds = self.entropy.pick(&[40, 40, 10, 3]);
        let has_buffer = buffer_binding(command).is_some_and(|name| {
            session.context().get(name).is_ok_and(|value| value.booleans().all(|is_bound| is_bound))
        });
        let has_pointer = command.parameters.iter().any(|(_, kind)| kind.starts_with('*'));
        // A shader needs no array, so nothing would end a draw of billions of vertices early.
        let may_be_endless = command.binding.starts_with("draw_arrays") && session.is_shading();
        let avoids_memory = self.temper == Temper::WildSizes
            && !may_be_endless
            && !matches_any("multi_draw_* *_pixel_map pixel_map", command.binding)
            && (!has_pointer || buffer_binding(command).is_some() || self.entropy.one_in(8));
        let mut call = Call { command, arguments: Vec::new() };
        for &(name, kind) in command.parameters {
            let is_data = kind.ends_with("void") || kind.ends_with("u8") || name == "values";
            let argument = match kind.split_once(' ') {
                None if kind == "DebugProc" => Argument::Address(0),
                None if name == "image_size" && !self.is_wild() => compressed_size(&call, &mut self.entropy),
                None if name == "len" => {
                    Argument::Int(assembly(&call).count_bytes() as i64 - i64::from(self.is_wild()))
                }
                None => self.number(command, name, kind, avoids_memory),
                Some(_) if command.binding == "program_string_arb" => {
                    Argument::Address(assembly(&call).as_ptr().expose_provenance())
                }
                Some(_) if command.binding == "shader_source" && name == "length" => Argument::Address(0),
                Some(_) if command.binding.starts_with("multi_draw_elements") && name == "indices" => {
                    addresses(|| if has_buffer { 0 } else { INDICES.as_ptr().expose_provenance() })
                }
                Some(_) if has_buffer && is_data => self.number(command, "offset", "isize", true),
                Some(_) if avoids_memory || self.is_wild() => Argument::Address(0),
                Some(("*mut", _)) if matches!(command.binding, "feedback_buffer" | "select_buffer") => {
                    Argument::Address(self.kept_output.as_mut_ptr().expose_provenance())
                }
                Some(("*mut", _)) => Argument::Address(self.output.as_mut_ptr().expose_provenance()),
                Some((_, element)) => self.input(command, name, element),
            };
            call.arguments.push(argument);
        }
        if let (Temper::Tame | Temper::WildValues, "bind_buffer", [Argument::Int(target), name]) =
            (self.temper, command.binding, &mut call.arguments[..])
            && *target as u32 == GL_ELEMENT_ARRAY_BUFFER
        {
            // Indices from a buffer could be anything, and overrun a client array.
            *name = Argument::Int(0);
        }
        call
    }

    fn is_wild(&mut self) -> bool {
        self.temper != Temper::Tame && self.entropy.one_in(self.wild_odds)
    }

    fn number(&mut self, command: &Command, name: &'static str, kind: &str, may_be_huge: bool) -> Argument {
        let is_float = kind.starts_with(['f', 'F']);
        if self.is_wild() {
            let is_size = is_size(name) || (command.binding, name) == ("pixel_store", "param");
            return match self.entropy.below(4) {
                _ if is_size && !may_be_huge || LOOP_BOUNDS.contains(&name) => Argument::Int(-1),
                0 => Argument::Int(CONSTANTS[self.entropy.below(CONSTANTS.len())].value.into()),
                _ if is_float => Argument::Float(self.entropy.pick(WILD_FLOATS)),
                _ => Argument::Int(self.entropy.pick(WILD_INTS)),
            };
        }
        let is_mixed = name.starts_with("param");
        match pool(command, name) {
            Some(values) if if is_mixed { self.entropy.one_in(2) } else { !is_float } => {
                Argument::Int(self.entropy.pick(values))
            }
            _ if is_float => Argument::Float(self.entropy.below(41) as f64 / 16.0 - 1.0),
            _ if kind == "u8" => Argument::Int(self.entropy.pick(&[0, 0, 1, 128, 255])),
            _ => Argument::Int(self.entropy.pick(&[0, 0, 1, 1, 2, 3, 4, 8, 13])),
        }
    }

    fn input(&mut self, command: &Command, name: &'static str, element: &str) -> Argument {
        if matches!(name, "indices" | "lists" | "first" | "count" | "basevertex") {
            return Argument::Address(INDICES.as_ptr().expose_provenance());
        }
        if element.starts_with("*const") {
            let texts = if name == "string" { &SOURCES[..] } else { &NAMES };
            return addresses(|| self.entropy.pick(texts).as_ptr().expose_provenance());
        }
        if element == "c_char" && name.ends_with("name") {
            return Argument::Address(self.entropy.pick(&NAMES).as_ptr().expose_provenance());
        }
        if element == "c_char" {
            return Argument::Address(c"long enough for any tame length".as_ptr().expose_provenance());
        }
        if element == "c_void" || matches!(name, "bitmap" | "mask" | "pointer") {
            let arena: &[u8] =
                if self.entropy.one_in(2) { bytemuck::cast_slice(&NOISE) } else { bytemuck::cast_slice(&COORDINATES) };
            let offset = if self.is_wild() { 1 } else { 8 * self.entropy.below(64) };
            return Argument::Address(arena[offset..].as_ptr().expose_provenance());
        }
        let count = if matches!(name, "v" | "c" | "params") { 4 } else { 16 };
        let values: Vec<_> = (0..count)
            .map(|_| match self.number(command, name, element, true) {
                Argument::Int(value) => value as f64,
                Argument::Float(value) => value,
                other => unreachable!("{other:?} is not a number"),
            })
            .collect();
        let is_counted = command.parameters.iter().any(|(name, _)| *name == "count");
        let length = match name {
            _ if is_counted => 16 * MOST_ELEMENTS,
            "v" | "c" | "params" | "m" => count,
            _ => 256,
        };
        let mut bytes = Vec::new();
        for &value in values.iter().cycle().take(length) {
            match element {
                "f64" => bytes.extend(value.to_ne_bytes()),
                "f32" => bytes.extend((value as f32).to_ne_bytes()),
                "Fixed" if value.abs() <= 2.0 => bytes.extend(ferrogl::Fixed::from_f64(value).0.to_ne_bytes()),
                "i32" | "u32" | "Fixed" => bytes.extend((value as i64 as i32).to_ne_bytes()),
                "i16" | "u16" => bytes.extend((value as i64 as i16).to_ne_bytes()),
                _ => bytes.push(value as i64 as u8),
            }
        }
        Argument::Block(bytemuck::pod_collect_to_vec(&bytes), values)
    }
}

fn addresses(mut address: impl FnMut() -> usize) -> Argument {
    let addresses: [usize; MOST_ELEMENTS] = std::array::from_fn(|_| address());
    Argument::Block(bytemuck::pod_collect_to_vec(&addresses), vec![0.0; 4])
}

/// A program for the target of a call of `glProgramStringARB`.
fn assembly(call: &Call) -> &'static std::ffi::CStr {
    let is_vertex = matches!(call.arguments[0], Argument::Int(target) if target == GL_VERTEX_PROGRAM_ARB.into());
    if is_vertex { VERTEX_ASSEMBLY } else { FRAGMENT_ASSEMBLY }
}

/// The query for the buffer that turns the command's pointer into an offset.
fn buffer_binding(command: &Command) -> Option<u32> {
    const TABLE: [(&str, u32); 4] = [
        ("*_pointer *_pointer_ext *_pointer_oes interleaved_arrays", GL_ARRAY_BUFFER_BINDING),
        ("*_elements*", GL_ELEMENT_ARRAY_BUFFER_BINDING),
        (
            "read_pixels get_*_image get_*_filter get_color_table get_histogram get_minmax get_pixel_map get_polygon_stipple",
            GL_PIXEL_PACK_BUFFER_BINDING_ARB,
        ),
        (
            "draw_pixels bitmap *tex_*image_?d *_filter_?d color_*table pixel_map polygon_stipple",
            GL_PIXEL_UNPACK_BUFFER_BINDING_ARB,
        ),
    ];
    static BY_BINDING: LazyLock<BTreeMap<&str, u32>> = LazyLock::new(|| {
        let row = |binding| Some((binding, TABLE.iter().find(|(bindings, _)| matches_any(bindings, binding))?.1));
        super::COMMANDS.iter().filter_map(|command| row(command.binding)).collect()
    });
    BY_BINDING.get(command.binding).copied()
}

/// The size of an S3TC image with the arguments so far, for one of the two block sizes.
fn compressed_size(call: &Call, entropy: &mut Entropy) -> Argument {
    let blocks = call.arguments.iter().zip(call.command.parameters).map(|pair| match pair {
        (Argument::Int(side), ("width" | "height", _)) => i64::from((*side as u32).div_ceil(4)),
        _ => 1,
    });
    Argument::Int(blocks.fold(entropy.pick(&[8, 16]), i64::wrapping_mul) % (1 << 20))
}
