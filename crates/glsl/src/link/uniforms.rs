//! Matches the stages' uniforms and uniform blocks, and gives each its place.

use std::collections::HashMap;

use ferrogl_shader::{Type as Word, Value};

use super::block_layout::Layout;
use super::join::have_same_members;
use super::{Result, ensure, outer_name};
use crate::builtin::state;
use crate::code::joined::{Global, Home, Joined};
use crate::code::{Class, Constant};
use crate::room::{OUT_OF_MEMORY, Room};
use crate::types::{Leaf, Length, Type};
use crate::{FIRST_NAMED_BLOCK, Program, Stages, Uniform, UniformBlock, UniformStorage, limits};

/// The names of all the uniforms, with their structures spelled out, may have this many bytes.
const NAME_BYTES: usize = 4 * limits::SOURCE_BYTES;

/// A uniform of the program.
struct Shared<'a, 'b> {
    name: String,
    /// Its declaration in the first stage that has one.
    first: &'b Global<'a>,
    /// The longest, if the stages gave no size.
    length: Length,
    /// That of its active part.
    active_length: Option<u32>,
    initial: Option<&'a Constant>,
    active: bool,
}

impl Shared<'_, '_> {
    fn active_type(&self) -> Type {
        self.active_length.map_or(self.first.ty, |length| self.first.ty.array(length))
    }
}

struct Placer<'p> {
    program: &'p mut Program,
    name_bytes: usize,
    room: Room,
}

pub fn place(stages: &mut [Joined], program: &mut Program) -> Result<()> {
    stages.iter().try_for_each(check_limits)?;
    let (mut shared, mut by_name, mut blocks) = (Vec::<Shared>::new(), HashMap::new(), HashMap::new());
    let mut indices = Vec::new();
    for (stage, joined) in stages.iter().enumerate() {
        for global in joined.globals.iter().filter(|global| is_uniform(global)) {
            if let Some(block) = global.block() {
                let (last_stage, first) = blocks.entry(&*block.name).or_insert((stage, global));
                if std::mem::replace(last_stage, stage) != stage {
                    match_blocks(first, global)?;
                }
            }
            let key = (
                global.block().filter(|block| block.instance.is_some()).map(|block| &block.name),
                &global.variable.name,
            );
            let index = *by_name.entry(key).or_insert(shared.len());
            match shared.get_mut(index) {
                Some(uniform) => merge(uniform, global)?,
                None => {
                    let Global { ty, initial, active, .. } = *global;
                    let active_length = active_type(global).array_size();
                    shared.push(Shared {
                        name: outer_name(global),
                        first: global,
                        length: ty.length,
                        active_length,
                        initial,
                        active,
                    });
                }
            }
            indices.push(index);
        }
    }
    let mut placer = Placer { program, name_bytes: 0, room: Room::default() };
    let mut homes = Vec::new();
    let block_name = |uniform: &Shared| uniform.first.block().map(|block| block.name.clone());
    for run in shared.chunk_by(|a, b| block_name(a) == block_name(b)) {
        match block_name(&run[0]) {
            Some(name) => placer.block(&name, run, &mut homes)?,
            None => run.iter().try_for_each(|uniform| placer.free(uniform).map(|home| homes.push(home)))?,
        }
    }
    let globals = stages.iter_mut().flat_map(|joined| &mut joined.globals).filter(|global| is_uniform(global));
    globals.zip(indices).for_each(|(global, index)| global.home = homes[index].clone());
    Ok(())
}

fn is_uniform(global: &Global) -> bool {
    global.variable.class == Class::Uniform
}

/// An array ends with the last element that can be read.
fn active_type(global: &Global) -> Type {
    let is_cut = global.ty.is_array()
        && global.block().is_none()
        && global.initial.is_none()
        && !global.uses.indexed
        && !global.uses.whole;
    if is_cut { global.ty.array(global.least_length.max(1)) } else { global.ty }
}

fn check_limits(joined: &Joined) -> Result<()> {
    let (stage, uniforms) = (joined.stage.name(), joined.globals.iter().filter(|global| is_uniform(global)));
    let is_counted = |global: &&Global| global.active && global.block().is_none() && global.variable.built_in.is_none();
    let components: u64 =
        uniforms.clone().filter(is_counted).map(|global| u64::from(active_type(global).words())).sum();
    let limit = limits::UNIFORM_COMPONENTS;
    ensure!(components <= limit.into(), "the {stage} shader is past the limit of {limit} uniform components");
    let blocks: HashMap<_, _> = uniforms.filter_map(|global| Some((&global.block()?.name, global.instances))).collect();
    let count: u64 = blocks.values().map(|instances| u64::from(instances.unwrap_or(1))).sum();
    let limit = limits::UNIFORM_BLOCKS;
    ensure!(count <= limit.into(), "the {stage} shader is past the limit of {limit} uniform blocks");
    Ok(())
}

/// Takes a member of each declaration.
fn match_blocks(first: &Global, second: &Global) -> Result<()> {
    if let Some((a, b)) = first.block().zip(second.block()) {
        let is_same = have_same_members((first.unit, a), (second.unit, b))
            && first.instances == second.instances
            && a.instance.is_some() == b.instance.is_some();
        ensure!(is_same, "two stages declare the block `{}` in different ways", a.name);
    }
    Ok(())
}

fn merge<'a>(uniform: &mut Shared<'a, '_>, global: &Global<'a>) -> Result<()> {
    let (name, first) = (&uniform.name, uniform.first);
    let is_in_same_block = first.block().map(|block| &block.name) == global.block().map(|block| &block.name);
    ensure!(is_in_same_block, "two stages put the uniform `{name}` in different blocks");
    let is_open = |global: &Global| global.variable.ty.length == Length::Unsized;
    let sizes_agree = match (uniform.length, global.ty.length) {
        (Length::Sized(old), Length::Sized(new)) => {
            uniform.length = Length::Sized(old.max(new));
            old == new || if old < new { is_open(first) } else { is_open(global) }
        }
        (old, new) => old == new,
    };
    let is_same = first.unit.structs.identity(first.ty.element()) == global.unit.structs.identity(global.ty.element());
    ensure!(is_same && sizes_agree, "two stages give the uniform `{name}` different types");
    let values_agree = uniform.initial.zip(global.initial).is_none_or(|(old, new)| old == new);
    ensure!(values_agree, "two stages give the uniform `{name}` different values");
    let is_strict =
        global.block().is_none() && (global.unit.language.version >= 300 || first.uses.named && global.uses.named);
    let precisions_agree = first.qualifiers.precision == global.qualifiers.precision;
    ensure!(precisions_agree || !is_strict, "two stages give the uniform `{name}` different precisions");
    uniform.initial = uniform.initial.or(global.initial);
    uniform.active_length = uniform.active_length.max(active_type(global).array_size());
    uniform.active |= global.active;
    Ok(())
}

impl Placer<'_> {
    /// Adds a uniform's leaves to the program's list.
    fn list(&mut self, uniform: &Shared, mut storage: impl FnMut(&Leaf) -> UniformStorage) -> Result<()> {
        for leaf in uniform.first.unit.structs.leaves(&uniform.name, uniform.active_type()) {
            self.name_bytes += leaf.path.len();
            ensure!(
                self.name_bytes <= NAME_BYTES,
                "the names of the uniforms are past the limit of {NAME_BYTES} bytes"
            );
            let bytes = self.name_bytes + self.program.uniforms.len() * 4 * size_of::<Uniform>();
            ensure!(self.room.covers(bytes), "{OUT_OF_MEMORY}");
            let (storage, Leaf { path: name, value_type, array_size, .. }) = (storage(&leaf), leaf);
            self.program.uniforms.push(Uniform { name, value_type, array_size, storage });
        }
        Ok(())
    }

    /// A uniform that is in no block.
    fn free(&mut self, uniform: &Shared) -> Result<Home> {
        if !uniform.active {
            return Ok(Home::Private);
        }
        if let Some(state) = state::uniform(&uniform.name) {
            self.list(uniform, |_| UniformStorage::State)?;
            return Ok(Home::State(state.words()));
        }
        let words = &mut self.program.default_block;
        let first = words.len() as u32;
        let bits =
            |value: &Value| value.constant().map_or(0, |bits| if value.ty() == Word::Bool { bits & 1 } else { bits });
        words.extend(uniform.initial.iter().flat_map(|initial| initial.iter().map(bits)));
        words.resize((first + uniform.active_type().words()) as usize, 0);
        self.list(uniform, |leaf| UniformStorage::Default { word: first + leaf.offset })?;
        Ok(Home::Default(first))
    }

    /// Every member of a block is active.
    fn block(&mut self, name: &str, members: &[Shared], homes: &mut Vec<Home>) -> Result<()> {
        let (number, first_uniform) = (self.program.blocks.len() as u32, self.program.uniforms.len() as u32);
        let Global { unit, variable, .. } = members[0].first;
        let mut layout = Layout::new(unit.blocks[variable.block.expect("it is a member")].packing);
        for member in members {
            let row_major = member.first.qualifiers.layout.row_major == Some(true);
            let placed = layout.add(&member.first.unit.structs, member.active_type(), row_major, number);
            let limit = limits::UNIFORM_BLOCK_BYTES;
            ensure!(layout.bytes() <= limit, "the block `{name}` is past the limit of {limit} bytes");
            let mut leaves = placed.leaves.into_iter();
            self.list(member, |_| UniformStorage::Block(leaves.next().expect("each leaf has a place")))?;
            homes.push(Home::Block { first: FIRST_NAMED_BLOCK + number as u8, places: placed.places });
        }
        let uniforms: Vec<_> = (first_uniform..self.program.uniforms.len() as u32).collect();
        let names = match members[0].first.instances {
            Some(count) => (0..count).map(|index| format!("{name}[{index}]")).collect(),
            None => vec![name.to_owned()],
        };
        let block =
            |name| UniformBlock { name, bytes: layout.bytes(), uniforms: uniforms.clone(), stages: Stages::default() };
        self.program.blocks.extend(names.into_iter().map(block));
        Ok(())
    }
}
