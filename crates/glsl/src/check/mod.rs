//! Syntax to a [`Unit`]: it finds what each name means, applies the rules of the shader's version, and folds constants.
//!
//! It goes once through the flat syntax, and stops at the first error.

mod access;
mod block;
mod built_in;
mod call;
mod declaration;
mod expression;
mod function;
mod operator;
mod qualifier;
mod scope;
mod statement;

use std::collections::HashMap;
use std::rc::Rc;

use ferrogl_shader::{Builder, Value};

use crate::builtin::functions::Overload;
use crate::code::step::{Op, Step, Then};
use crate::code::{BlockId, Class, Constant, FunctionId, Unit, VariableId};
use crate::language::Language;
use crate::limits;
use crate::parse::syntax::{Item, Layout, Node, Primitives, Syntax};
use crate::room::{OUT_OF_MEMORY, Room};
use crate::text::log::{Result, require};
use crate::text::names::{Names, Symbol};
use crate::text::source::Position;
use crate::types::{StructId, Structs, Type};
use expression::Operand;
use scope::Scopes;

struct Checker<'a> {
    nodes: &'a [(Node, Position)],
    names: &'a mut Names,

    language: Language,
    unit: Unit,
    scopes: Scopes,
    /// Those of the function that is being checked, or else the initializers.
    steps: Vec<Step>,
    operands: Vec<Operand>,
    /// The function that is being checked, and its first parameter.
    function: Option<(FunctionId, VariableId)>,
    /// That function has a `return` with a value.
    has_returned: bool,
    open: Vec<statement::Open>,
    depths: statement::Depths,
    /// In the order of their definitions.
    defined_structs: Vec<Type>,
    /// The index of each field.
    fields: HashMap<(StructId, Symbol), usize>,
    members: HashMap<(BlockId, Symbol), VariableId>,
    blocks: HashMap<(Class, Symbol), BlockId>,
    functions: HashMap<Symbol, Vec<FunctionId>>,
    built_in_functions: HashMap<Symbol, Rc<[Overload]>>,
    /// The globals that hold constants with indices that are not constant.
    tables: HashMap<(Type, Constant), VariableId>,
    /// Each built-in output that is written, and the first of the others.
    written_outputs: Vec<VariableId>,
    /// What `layout(…) uniform;` has set.
    uniform_layout: Layout,
    /// The length of a geometry shader's inputs, once something has given it.
    corners: Option<u32>,
    /// Folds constants.
    folder: Builder,
    work: usize,
    room: Room,
}

pub fn check(syntax: &Syntax, names: &mut Names, language: Language) -> Result<Unit> {
    let mut checker = Checker {
        nodes: &syntax.nodes,
        names,
        language,
        unit: Unit {
            language,
            structs: Structs::default(),
            variables: Vec::new(),
            blocks: Vec::new(),
            functions: Vec::new(),
            initializers: Vec::new(),
            primitives: Primitives::default(),
            conventions: None,
        },
        scopes: Scopes::default(),
        steps: Vec::new(),
        operands: Vec::new(),
        function: None,
        has_returned: false,
        open: Vec::new(),
        depths: statement::Depths::default(),
        defined_structs: Vec::new(),
        fields: HashMap::new(),
        members: HashMap::new(),
        blocks: HashMap::new(),
        functions: HashMap::new(),
        built_in_functions: HashMap::new(),
        tables: HashMap::new(),
        written_outputs: Vec::new(),
        uniform_layout: Layout::default(),
        corners: None,
        folder: Builder::new(),
        work: 0,
        room: Room::default(),
    };
    for (item, at) in &syntax.items {
        checker.item(item, *at)?;
    }
    Ok(Unit { initializers: checker.steps, ..checker.unit })
}

impl Checker<'_> {
    fn item(&mut self, item: &Item, at: Position) -> Result<()> {
        match item {
            Item::Struct { name, members } => self.structure(*name, members, at),
            Item::Variables(declaration) => self.variables(declaration),
            Item::Block(block) => self.block(block, at),
            Item::DefaultPrecision(precision, specifier) => self.default_precision(*precision, specifier),
            Item::Defaults(qualifiers) => self.defaults(qualifiers, at),
            Item::Invariant(name) => self.make_invariant(*name, at),
            Item::Prototype(signature) => self.prototype(signature, at),
            Item::Function(signature) => self.begin_function(signature, at),
            Item::EndFunction => self.end_function(at),
            _ => self.statement(item, at),
        }
    }

    /// Adds a step, and gives its position.
    fn emit(&mut self, op: Op, ty: Type) -> usize {
        self.steps.push(Step { op, ty, then: Then::Keep });
        self.steps.len() - 1
    }

    /// Counts work that the length of the text does not bound.
    fn spend(&mut self, work: usize, at: Position) -> Result<()> {
        self.work += work;
        require!(self.work <= limits::WORK, at, "the shader is past the limit of {} operations", limits::OPERATIONS);
        require!(self.room.covers(self.work * size_of::<Value>()), at, "{OUT_OF_MEMORY}");
        Ok(())
    }

    fn show(&self, ty: Type) -> impl std::fmt::Display {
        self.unit.structs.show(ty)
    }
}
