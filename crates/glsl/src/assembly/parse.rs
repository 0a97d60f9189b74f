//! Parses options and declarations, and keeps the names that they give.

use super::syntax::{FogOption, InputRegister, Opcode, OutputRegister, Syntax};
use super::token::{Token, Tokens};
use super::{Fault, LIMITS, Outcome, Parameter, Target, Usage};
use ferrogl_shader::Attribute;
use std::collections::{HashMap, HashSet};

/// What a name stands for.
#[derive(Clone, Copy)]
pub(super) enum Variable {
    Temporary(usize),
    Address(usize),
    Input(InputRegister),
    Output(OutputRegister),
    Parameter(Parameter),
    Array(usize),
}

pub(super) struct Parser<'a> {
    pub tokens: Tokens<'a>,
    pub target: Target,
    pub syntax: Syntax,
    pub usage: Usage,
    variables: HashMap<&'a str, Variable>,
    inputs: Vec<InputRegister>,
    /// Each counts once against the limit, however often it is named.
    parameters: HashSet<Parameter>,
    /// The elements of all arrays.
    elements: usize,
    /// The arrays that an address register indexes, and what they hold apart from constants.
    relative_arrays: HashSet<usize>,
    relative_parameters: HashSet<Parameter>,
}

/// Arrays may repeat parameters, which the limit on parameters counts once. This bounds their memory.
const MOST_ELEMENTS: usize = 64 * LIMITS.parameters;

pub(super) fn parse(target: Target, text: &[u8]) -> Outcome<(Syntax, Usage)> {
    let header = if target == Target::Vertex { "!!ARBvp1.0" } else { "!!ARBfp1.0" };
    let mut parser = Parser {
        tokens: Tokens::after_header(text, header)?,
        target,
        syntax: Syntax::default(),
        usage: Usage::default(),
        variables: HashMap::new(),
        inputs: Vec::new(),
        parameters: HashSet::new(),
        elements: 0,
        relative_arrays: HashSet::new(),
        relative_parameters: HashSet::new(),
    };
    while parser.tokens.accept(Token::Word("OPTION")) {
        parser.option()?;
        parser.tokens.symbol(b';')?;
    }
    while parser.tokens.next != Token::Word("END") {
        parser.statement()?;
        parser.tokens.symbol(b';')?;
        if let Some(message) = parser.usage.excess() {
            return Err(Fault { position: text.len(), message });
        }
    }
    Ok((parser.syntax, parser.usage))
}

/// The generic attribute that other implementations store in the same place. A program may not read both.
fn alias(attribute: Attribute) -> u8 {
    match attribute {
        Attribute::Generic(number) => number,
        Attribute::Normal => 2,
        Attribute::Color => 3,
        Attribute::SecondaryColor => 4,
        Attribute::FogCoord => 5,
        Attribute::TexCoord(set) => 8 + set,
    }
}

impl<'a> Parser<'a> {
    fn option(&mut self) -> Outcome {
        /// Whether the choice is the first, or the same again.
        fn agrees<T: Copy + PartialEq>(chosen: &mut Option<T>, choice: T) -> bool {
            *chosen.get_or_insert(choice) == choice
        }
        let options = &mut self.syntax.options;
        let name = self.tokens.word("the name of an option")?;
        let mut is_consistent = true;
        match (self.target, name) {
            (Target::Vertex, "ARB_position_invariant") => options.position_invariant = true,
            (Target::Fragment, "ARB_fog_linear") => is_consistent = agrees(&mut options.fog, FogOption::Linear),
            (Target::Fragment, "ARB_fog_exp") => is_consistent = agrees(&mut options.fog, FogOption::Exp),
            (Target::Fragment, "ARB_fog_exp2") => is_consistent = agrees(&mut options.fog, FogOption::Exp2),
            (Target::Fragment, "ARB_precision_hint_fastest") => is_consistent = agrees(&mut options.is_nicest, false),
            (Target::Fragment, "ARB_precision_hint_nicest") => is_consistent = agrees(&mut options.is_nicest, true),
            (Target::Fragment, "ARB_fragment_program_shadow") => options.shadow = true,
            (Target::Fragment, "ARB_draw_buffers") => options.draw_buffers = true,
            (Target::Fragment, "ARB_fragment_coord_origin_upper_left") => options.origin_upper_left = true,
            (Target::Fragment, "ARB_fragment_coord_pixel_center_integer") => options.pixel_center_integer = true,
            _ => return self.tokens.fault(format!("`{name}` is not an option of this kind of program")),
        }
        if is_consistent { Ok(()) } else { self.tokens.fault(format!("`{name}` contradicts an earlier option")) }
    }

    fn statement(&mut self) -> Outcome {
        let first = self.tokens.word("an instruction, a declaration or `END`")?;
        match first {
            "TEMP" => self.declare_each(|usage| Variable::Temporary(count(&mut usage.temporaries))),
            "ADDRESS" if self.target == Target::Vertex => {
                self.declare_each(|usage| Variable::Address(count(&mut usage.address_registers)))
            }
            "ATTRIB" | "OUTPUT" | "ALIAS" | "PARAM" => {
                let name = self.new_name()?;
                let variable = self.definition(first)?;
                self.variables.insert(name, variable);
                Ok(())
            }
            _ => self.instruction(first),
        }
    }

    fn declare_each(&mut self, next: fn(&mut Usage) -> Variable) -> Outcome {
        loop {
            let name = self.new_name()?;
            self.variables.insert(name, next(&mut self.usage));
            if !self.tokens.accept_symbol(b',') {
                return Ok(());
            }
        }
    }

    fn definition(&mut self, keyword: &str) -> Outcome<Variable> {
        if keyword == "PARAM" && self.tokens.accept_symbol(b'[') {
            return self.array();
        }
        self.tokens.symbol(b'=')?;
        match keyword {
            "PARAM" => self.single_parameter().map(Variable::Parameter),
            "ALIAS" => self.variable(),
            "ATTRIB" if self.tokens.accept(Token::Word(self.input_word())) => self.input().map(Variable::Input),
            "ATTRIB" => self.tokens.expected(&format!("`{}`", self.input_word())),
            _ if self.tokens.accept(Token::Word("result")) => {
                self.tokens.output(self.target, &self.syntax.options).map(Variable::Output)
            }
            _ => self.tokens.expected("`result`"),
        }
    }

    fn array(&mut self) -> Outcome<Variable> {
        let has_size = self.tokens.next != Token::Symbol(b']');
        let size = has_size.then(|| self.tokens.integer(LIMITS.parameters + 1, "sizes of array")).transpose()?;
        b"]={".iter().try_for_each(|symbol| self.tokens.symbol(*symbol))?;
        let mut elements = Vec::new();
        loop {
            elements.extend(self.tokens.parameters(self.target, true)?);
            if elements.len() > LIMITS.parameters || self.elements + elements.len() > MOST_ELEMENTS {
                return self.tokens.fault(format!("the limit of {} parameters is passed", LIMITS.parameters));
            }
            if !self.tokens.accept_symbol(b',') {
                break;
            }
        }
        self.tokens.symbol(b'}')?;
        if let Some(size) = size.filter(|size| *size != elements.len()) {
            return self.tokens.fault(format!("the array's size is {size}, but it has {} elements", elements.len()));
        }
        elements.iter().for_each(|element| self.count_parameter(*element));
        self.elements += elements.len();
        self.syntax.arrays.push(elements);
        Ok(Variable::Array(self.syntax.arrays.len() - 1))
    }

    fn count_parameter(&mut self, parameter: Parameter) {
        self.usage.parameters += usize::from(self.parameters.insert(parameter));
    }

    pub fn single_parameter(&mut self) -> Outcome<Parameter> {
        let parameter = self.tokens.parameters(self.target, false)?[0];
        self.count_parameter(parameter);
        Ok(parameter)
    }

    /// The elements of such an array lie in a row, so each constant in it counts, and nothing else may repeat.
    pub fn index_by_address(&mut self, array: usize) -> Outcome {
        if !self.relative_arrays.insert(array) {
            return Ok(());
        }
        for element in &self.syntax.arrays[array] {
            let is_new = self.relative_parameters.insert(*element);
            if !is_new && !matches!(element, Parameter::Constant(_)) {
                return self.tokens.fault("the arrays that an address register indexes hold a parameter twice");
            }
            self.usage.parameters += usize::from(!is_new);
        }
        Ok(())
    }

    pub fn input_word(&self) -> &'static str {
        if self.target == Target::Vertex { "vertex" } else { "fragment" }
    }

    /// What follows the `input_word`.
    pub fn input(&mut self) -> Outcome<InputRegister> {
        let input = self.tokens.input(self.target)?;
        if self.inputs.contains(&input) {
            return Ok(input);
        }
        let place = |input: &InputRegister| match input {
            InputRegister::Vertex(attribute) => Some(alias(*attribute)),
            _ => None,
        };
        if let Some(number) = place(&input).filter(|number| self.inputs.iter().any(|old| place(old) == Some(*number))) {
            return self.tokens.fault(format!("`vertex.attrib[{number}]` and its named alias are both used"));
        }
        self.inputs.push(input);
        self.usage.attributes += 1;
        Ok(input)
    }

    pub fn variable(&mut self) -> Outcome<Variable> {
        let name = self.tokens.word("a name")?;
        self.variables.get(name).map_or_else(|| self.tokens.fault(format!("`{name}` is not declared")), |it| Ok(*it))
    }

    fn new_name(&mut self) -> Outcome<&'a str> {
        let name = self.tokens.word("a name")?;
        let is_reserved = match name {
            "ALIAS" | "ATTRIB" | "END" | "OPTION" | "OUTPUT" | "PARAM" | "TEMP" | "program" | "result" | "state" => {
                true
            }
            "ADDRESS" | "vertex" => self.target == Target::Vertex,
            "fragment" | "texture" => self.target == Target::Fragment,
            _ => name.starts_with(|first: char| first.is_ascii_digit()),
        };
        if is_reserved || Opcode::named(self.without_saturation(name), self.target).is_some() {
            self.tokens.fault(format!("`{name}` is a reserved word"))
        } else if self.variables.contains_key(name) {
            self.tokens.fault(format!("`{name}` is declared twice"))
        } else {
            Ok(name)
        }
    }

    pub fn without_saturation(&self, name: &'a str) -> &'a str {
        name.strip_suffix("_SAT").filter(|stem| self.target == Target::Fragment && *stem != "KIL").unwrap_or(name)
    }
}

/// Counts one more, and returns its number.
fn count(total: &mut usize) -> usize {
    *total += 1;
    *total - 1
}
