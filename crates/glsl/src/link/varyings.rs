//! Matches each stage's inputs with the outputs of the stage before, and numbers what travels.

use std::collections::{BTreeMap, HashMap};
use std::sync::Arc;

use ferrogl_shader::{Input, Interpolation, Output, Varying};

use super::join::have_same_members;
use super::{Result, built_in, ensure, feedback, outer_name};
use crate::builtin::variables::BuiltIn;
use crate::code::Class;
use crate::code::joined::{Global, Home, Joined};
use crate::language::since;
use crate::parse::syntax::{self, Qualifiers};
use crate::{LinkOptions, Program, Stage, limits};

/// Gives numbers to those outputs of a stage that something reads. The others stay private, and so are dropped.
pub struct Numbering {
    stage: Stage,
    next: u32,
}

impl Numbering {
    pub fn outputs<'g>(&mut self, global: &'g mut Global) -> Result<&'g [Output]> {
        if matches!(global.home, Home::Private) {
            let (first, limit) = (self.next, limits::VARYING_COMPONENTS);
            self.next += global.words();
            ensure!(
                self.next <= limit,
                "the {} shader is past the limit of {limit} varying components",
                self.stage.name()
            );
            global.home =
                Home::Outputs((first..self.next).map(|word| Output::Varying(Varying::User(word as u16))).collect());
        }
        Ok(if let Home::Outputs(outputs) = &global.home { outputs } else { &[] })
    }
}

/// Inputs that are an error if they matter, with their names.
pub type Unwritten = BTreeMap<Input, Arc<str>>;

pub fn connect(stages: &mut [Joined], options: &LinkOptions, program: &mut Program) -> Result<Unwritten> {
    let mut unwritten = Unwritten::new();
    stages.iter_mut().for_each(place_built_ins);
    let last = stages.iter().rposition(|joined| joined.stage != Stage::Fragment);
    ensure!(last.is_some() || options.captured.is_empty(), "transform feedback needs a vertex shader");
    for index in 0..last.map_or(0, |last| last + 1) {
        let [producer, later @ ..] = &mut stages[index..] else { break };
        let mut numbering = Numbering { stage: producer.stage, next: 0 };
        if let Some(consumer) = later.first_mut() {
            unwritten = match_stages(producer, consumer, &mut numbering)?;
        }
        if Some(index) == last {
            program.captured = feedback::capture(producer, options, &mut numbering)?;
            let distances = built_in(producer, Class::Output, BuiltIn::ClipDistance);
            program.clip_distances = distances.filter(|it| it.uses.written).map_or(0, |it| it.words() as u8);
        }
    }
    Ok(unwritten)
}

fn place_built_ins(joined: &mut Joined) {
    for global in &mut joined.globals {
        let Some(built_in) = global.variable.built_in else { continue };
        let words = 0..global.ty.words();
        let outputs: Vec<_> = words.clone().filter_map(|word| built_in.output(word)).collect();
        global.home = match global.variable.class {
            Class::Output => Home::Outputs(outputs),
            Class::Input => match words.map(|word| built_in.input(word)).collect() {
                Some(inputs) => Home::Inputs(inputs),
                None => Home::Inputs(inputs(global, &outputs)),
            },
            _ => continue,
        };
    }
}

/// How a geometry shader or a fragment shader reads `outputs`.
fn inputs(global: &Global, outputs: &[Output]) -> Vec<Input> {
    if global.unit.language.stage == Stage::Geometry {
        let corners = (global.words() / outputs.len() as u32) as u8;
        return (0..corners)
            .flat_map(|corner| outputs.iter().map(move |&value| Input::Corner { corner, value }))
            .collect();
    }
    let Qualifiers { interpolation, centroid, .. } = global.qualifiers;
    let interpolation = match interpolation {
        None => Interpolation::Default,
        Some(syntax::Interpolation::Smooth) => Interpolation::Smooth,
        Some(syntax::Interpolation::Flat) => Interpolation::Flat,
        Some(syntax::Interpolation::Linear) => Interpolation::Linear,
    };
    let input = |output: &Output| match *output {
        Output::Varying(varying) => Input::Varying { varying, interpolation, centroid },
        _ => unreachable!("a fragment shader reads only varyings"),
    };
    outputs.iter().map(input).collect()
}

/// Members of blocks match by the names of the blocks, and not by those of their instances.
fn key<'a>(global: &Global<'a>) -> (Option<&'a str>, &'a str) {
    (global.block().map(|block| &*block.name), &global.variable.name)
}

fn match_stages<'a>(
    producer: &mut Joined<'a>,
    consumer: &mut Joined<'a>,
    numbering: &mut Numbering,
) -> Result<Unwritten> {
    let mut unwritten = Unwritten::new();
    match_blocks(producer, consumer)?;
    match_built_ins(producer, consumer)?;
    let outputs = producer.globals.iter().enumerate().filter(|(_, global)| global.variable.class == Class::Output);
    let by_key: HashMap<_, _> = outputs.map(|(index, global)| (key(global), index)).collect();
    let is_declared =
        |global: &&mut Global| global.variable.class == Class::Input && global.variable.built_in.is_none();
    for input in consumer.globals.iter_mut().filter(is_declared) {
        let Some(&index) = by_key.get(&key(input)) else {
            let (reader, writer) = (consumer.stage.name(), producer.stage.name());
            ensure!(
                !input.active,
                "the {reader} shader reads `{}`, which the {writer} shader does not have",
                outer_name(input)
            );
            continue;
        };
        let output = &mut producer.globals[index];
        match_variables(output, input)?;
        if input.active {
            let words = inputs(input, numbering.outputs(output)?);
            if !output.uses.written && !input.unit.language.has(since(130, 100)) {
                unwritten.extend(words.iter().map(|&word| (word, input.variable.name.clone())));
            }
            input.home = Home::Inputs(words);
        }
    }
    Ok(unwritten)
}

fn match_variables(output: &Global, input: &Global) -> Result<()> {
    let (name, language) = (&input.variable.name, input.unit.language);
    let (ty, instances) = match (language.stage, input.block()) {
        (Stage::Geometry, None) => (input.ty.element(), None),
        (Stage::Geometry, Some(_)) => (input.ty, None),
        _ => (input.ty, input.instances),
    };
    let is_same = output.unit.structs.identity(output.ty) == input.unit.structs.identity(ty);
    ensure!(is_same && output.instances == instances, "two stages give `{name}` different types");
    let interpolation = |global: &Global| global.qualifiers.interpolation.unwrap_or(syntax::Interpolation::Smooth);
    ensure!(interpolation(output) == interpolation(input), "two stages give `{name}` different interpolations");
    let invariance_agrees = output.qualifiers.invariant == input.qualifiers.invariant
        || input.qualifiers.invariant && output.unit.language.all_invariant;
    ensure!(invariance_agrees || language.is_es_300(), "`{name}` is invariant in only one stage");
    Ok(())
}

fn match_blocks<'a>(producer: &Joined<'a>, consumer: &Joined<'a>) -> Result<()> {
    let declared = |joined: &Joined<'a>, class| -> Vec<_> {
        let all = joined.units.iter().flat_map(|&unit| unit.blocks.iter().map(move |block| (unit, block)));
        all.filter(|(_, block)| block.class == class).collect()
    };
    let outputs: HashMap<_, _> = declared(producer, Class::Output).into_iter().map(|it| (&it.1.name, it)).collect();
    for input in declared(consumer, Class::Input) {
        let is_same =
            outputs.get(&input.1.name).is_none_or(|&output| !input.1.implicit && have_same_members(output, input));
        ensure!(is_same, "two stages declare the block `{}` in different ways", input.1.name);
    }
    Ok(())
}

fn match_built_ins(producer: &Joined, consumer: &Joined) -> Result<()> {
    let output = |which| built_in(producer, Class::Output, which);
    for input in consumer.globals.iter().filter(|global| global.variable.class == Class::Input) {
        let name = &input.variable.name;
        let sources = match input.variable.built_in {
            Some(BuiltIn::Color { secondary, .. }) if consumer.stage == Stage::Fragment && input.uses.named => {
                [false, true].map(|back| output(BuiltIn::Color { back, secondary }))
            }
            Some(which @ (BuiltIn::FragCoord | BuiltIn::PointCoord)) if input.qualifiers.invariant => {
                let source = output(if which == BuiltIn::FragCoord { BuiltIn::Position } else { BuiltIn::PointSize });
                let is_invariant =
                    source.is_some_and(|source| source.qualifiers.invariant || source.unit.language.all_invariant);
                ensure!(
                    is_invariant || !input.unit.language.es,
                    "`{name}` is invariant, but what it comes from is not"
                );
                continue;
            }
            _ => continue,
        };
        for source in sources.into_iter().flatten().filter(|source| source.uses.written) {
            let is_same = source.qualifiers.interpolation == input.qualifiers.interpolation;
            ensure!(is_same, "`{}` and `{name}` have different interpolations", source.variable.name);
        }
    }
    Ok(())
}
