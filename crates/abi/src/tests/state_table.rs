//! Checks `state_table.txt`, which follows the specification's state tables.

use crate::gl::*;
use crate::harness::*;
use ferrogl::consts::*;
use std::collections::BTreeSet;
use std::sync::LazyLock;

struct Variable {
    label: String,
    /// The query's name after "glGet", and its enum arguments.
    query: (String, Vec<u32>),
    /// The texture unit to ask.
    unit: Option<u32>,
    initial: Vec<f64>,
    is_minimum: bool,
    groups: Vec<String>,
}

static VARIABLES: LazyLock<Vec<Variable>> = LazyLock::new(|| {
    let mut variables = Vec::new();
    let text = include_str!("state_table.txt").replace("\n    ", " ");
    let (mut groups, mut prefix, mut units) = ("", Vec::new(), &[None][..]);
    for line in text.lines().filter(|line| !line.is_empty() && !line.starts_with('#')) {
        if let Some((heading, query)) = line.strip_prefix('[').and_then(|rest| rest.split_once(']')) {
            groups = heading;
            prefix = query.split_whitespace().filter(|word| *word != "per-unit").collect();
            units = if query.ends_with("per-unit") {
                &[Some(GL_TEXTURE0), Some(GL_TEXTURE1), Some(GL_TEXTURE7)]
            } else {
                &[None]
            };
            continue;
        }
        let (names, values) = line.split_once(" = ").or_else(|| line.split_once(" >= ")).unwrap();
        for (name, unit) in names.split(' ').flat_map(|name| units.iter().map(move |unit| (name, *unit))) {
            let arguments = prefix.iter().skip(1).chain([&name]).map(|word| constant(word) as u32);
            variables.push(Variable {
                label: format!("{} {name} {unit:x?}", prefix.join(" ")),
                query: (prefix.first().unwrap_or(&"").to_string(), arguments.collect()),
                unit,
                initial: values.split(' ').map(|word| word.parse().unwrap_or_else(|_| constant(word) as f64)).collect(),
                is_minimum: line.contains(">="),
                groups: groups.split_whitespace().map(String::from).collect(),
            });
        }
    }
    variables
});

impl Variable {
    /// As many values as the query writes, by their bits.
    fn read(&self) -> Vec<u32> {
        const UNWRITTEN: f32 = -123.456;
        let mut values = [UNWRITTEN; 32];
        let out = values.as_mut_ptr();
        let [mut server, mut client] = [0; 2];
        unsafe {
            if let Some(unit) = self.unit {
                glGetIntegerv(GL_ACTIVE_TEXTURE, &raw mut server);
                glGetIntegerv(GL_CLIENT_ACTIVE_TEXTURE, &raw mut client);
                glActiveTexture(unit);
                glClientActiveTexture(unit);
            }
            match (self.query.0.as_str(), &self.query.1[..]) {
                ("", &[name]) => glGetFloatv(name, out),
                ("VertexAttrib", &[index, name]) => glGetVertexAttribfv(index, name, out),
                ("Light", &[light, name]) => glGetLightfv(light, name, out),
                ("Material", &[face, name]) => glGetMaterialfv(face, name, out),
                ("TexEnv", &[target, name]) => glGetTexEnvfv(target, name, out),
                ("TexGen", &[coord, name]) => glGetTexGenfv(coord, name, out),
                ("TexParameter", &[target, name]) => glGetTexParameterfv(target, name, out),
                ("TexLevelParameter", &[target, name]) => glGetTexLevelParameterfv(target, 0, name, out),
                ("ColorTableParameter", &[target, name]) => glGetColorTableParameterfv(target, name, out),
                ("ConvolutionParameter", &[target, name]) => glGetConvolutionParameterfv(target, name, out),
                ("HistogramParameter", &[name]) => glGetHistogramParameterfv(GL_HISTOGRAM, name, out),
                ("MinmaxParameter", &[name]) => glGetMinmaxParameterfv(GL_MINMAX, name, out),
                ("Map", &[query, target]) => {
                    let mut all = [UNWRITTEN; 512];
                    glGetMapfv(target, query, all.as_mut_ptr());
                    values.copy_from_slice(&all[..32]);
                }
                ("ClipPlane", &[plane]) => {
                    let mut equation = [0.0; 4];
                    glGetClipPlane(plane, equation.as_mut_ptr());
                    values[..4].copy_from_slice(&equation.map(|value| value as f32));
                }
                _ => panic!("{} has no query", self.label),
            }
            if self.unit.is_some() {
                glActiveTexture(server as u32);
                glClientActiveTexture(client as u32);
            }
        }
        values.iter().take_while(|value| **value != UNWRITTEN).map(|value| value.to_bits()).collect()
    }
}

/// Every variable of the current context.
pub fn snapshot() -> Vec<Vec<u32>> {
    VARIABLES.iter().map(Variable::read).collect()
}

fn shown(bits: &[u32]) -> Vec<f32> {
    bits.iter().copied().map(f32::from_bits).collect()
}

#[test]
fn every_variable_has_its_initial_value() {
    let session = Session::of(COMPATIBILITY);
    let mut faults = Vec::new();
    for variable in VARIABLES.iter() {
        let values = shown(&variable.read());
        let fits = |(value, initial): (&f32, &f64)| {
            *value == *initial as f32 || variable.is_minimum && *value > *initial as f32
        };
        let error = session.error();
        if error != GL_NO_ERROR
            || values.len() != variable.initial.len()
            || !values.iter().zip(&variable.initial).all(fits)
        {
            faults.push(format!("{} is {values:?}, not {:?} (error {error:#x})", variable.label, variable.initial));
        }
    }
    assert!(faults.is_empty(), "{}", faults.join("\n"));
}

/// The bindings that set state in some attribute group, and how many calls it takes to reach most of it.
const SETTERS: &[(&str, usize)] = &[
    ("enable disable", 70),
    ("tex_env tex_parameter", 150),
    ("*_pointer *client_state light material fog pixel_store pixel_transfer tex_gen *_parameter light_model hint", 12),
    ("clip_plane raster_pos multi_tex_coord bind_texture bind_buffer vertex_attrib* *able_vertex_attrib_array", 4),
    (
        "color normal index fog_coord secondary_color edge_flag *active_* *_func* *_mask *_op blend_* clear_* clip_control
        color_material *_face *_buffer depth_range line_* list_base map_grid? matrix_mode pixel_zoom point_size polygon_mode
        polygon_offset *_separate provoking_vertex primitive_restart_index sample_coverage scissor shade_model viewport",
        2,
    ),
];

fn scramble(generator: &mut Generator, session: &mut Session) {
    static DECK: LazyLock<Vec<Vec<&Command>>> = LazyLock::new(|| {
        let mut session = Session::of(COMPATIBILITY);
        let known: Vec<_> = COMMANDS.iter().filter(|command| session.has(command)).collect();
        let bindings: BTreeSet<_> = known.iter().map(|command| command.binding).collect();
        let copies =
            |binding| SETTERS.iter().find(|(bindings, _)| matches_any(bindings, binding)).map_or(0, |row| row.1);
        let forms = |binding| known.iter().copied().filter(|command| command.binding == binding).collect();
        let setters = bindings
            .into_iter()
            .filter(|binding| !matches_any("get_* is_* *map_buffer tex_buffer clear_buffer*", binding));
        setters.flat_map(|binding| vec![forms(binding); copies(binding)]).collect()
    });
    for _ in 0..2 * DECK.len() {
        let forms = &DECK[generator.entropy.below(DECK.len())];
        let command = generator.entropy.pick(forms);
        unsafe { generator.call(command, session).run() };
    }
    // The clamping of fragments would change how other groups' colours read.
    session.run(&format!(
        "ClampColor CLAMP_VERTEX_COLOR {0}; ClampColor CLAMP_READ_COLOR {0}",
        generator.entropy.below(2)
    ));
}

#[test]
fn popping_a_group_restores_its_variables_and_no_others() {
    let groups: BTreeSet<_> = VARIABLES.iter().flat_map(|variable| &variable.groups).collect();
    let mut generator = Generator::new(Entropy::seeded(0), Temper::Tame);
    let mut faults = BTreeSet::new();
    for group in groups {
        let stack = if group.starts_with("CLIENT_") { "ClientAttrib" } else { "Attrib" };
        let mut unproven: BTreeSet<_> = VARIABLES
            .iter()
            .filter(|variable| variable.groups.contains(group))
            .map(|variable| &variable.label)
            .collect();
        for _ in 0..400 {
            if unproven.is_empty() {
                break;
            }
            let mut session = Session::of(COMPATIBILITY);
            scramble(&mut generator, &mut session);
            session.run(&format!("Push{stack} {group}_BIT"));
            let pushed = snapshot();
            scramble(&mut generator, &mut session);
            let changed = snapshot();
            session.run(&format!("Pop{stack}"));
            let popped = snapshot();
            let tracks_color = unsafe { glIsEnabled(GL_COLOR_MATERIAL) } != 0;
            for (index, variable) in VARIABLES.iter().enumerate() {
                if variable.label.contains("ATTRIB_STACK_DEPTH") || tracks_color && variable.query.0 == "Material" {
                    continue;
                }
                let expected = if variable.groups.contains(group) { &pushed[index] } else { &changed[index] };
                if popped[index] != *expected {
                    faults.insert(format!("{} is wrong after popping {group}", variable.label));
                }
                if pushed[index] != changed[index] {
                    unproven.remove(&variable.label);
                }
            }
        }
        faults.extend(unproven.iter().map(|label| format!("{label} never changed")));
    }
    assert!(faults.is_empty(), "{}", Vec::from_iter(faults).join("\n"));
}
