//! Every entry point as data, callable with a list of arguments.

use crate::gl::DebugProc;
use ferrogl::Fixed;
use ferrogl::internal::{EnumName, Levels, Rule};
use std::ffi::{c_char, c_void};
use std::fmt;

pub struct Command {
    pub name: &'static str,
    pub binding: &'static str,
    pub rule: Rule,
    pub levels: Levels,
    /// Names and Rust types.
    pub parameters: &'static [(&'static str, &'static str)],
    call: unsafe fn(&[Argument]),
}

impl Command {
    pub fn named(name: &str) -> &'static Self {
        let index = COMMANDS.binary_search_by_key(&name, |command| command.name);
        &COMMANDS[index.unwrap_or_else(|_| panic!("there is no {name}"))]
    }
}

#[derive(Clone, Debug)]
pub enum Argument {
    Int(i64),
    Float(f64),
    Address(usize),
    /// A pointer to values that the call only reads, and what they are.
    Block(Vec<u64>, Vec<f64>),
}

pub struct Call {
    pub command: &'static Command,
    pub arguments: Vec<Argument>,
}

impl Call {
    /// # Safety
    /// The addresses must be valid for the command, in the current context's state.
    pub unsafe fn run(&self) {
        // SAFETY: the arguments' addresses are valid for this command.
        unsafe { (self.command.call)(&self.arguments) }
    }
}

impl fmt::Display for Call {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        let shown = self.arguments.iter().zip(self.command.parameters).map(|pair| match pair {
            (Argument::Int(value), (_, "u32")) => EnumName(*value as u32).to_string(),
            (Argument::Int(value), _) => value.to_string(),
            (Argument::Float(value), _) => format!("{value:?}"),
            (Argument::Address(address), _) => format!("{address:#x}"),
            (Argument::Block(_, values), _) => format!("{:?}…", &values[..4]),
        });
        write!(formatter, "{}({})", self.command.name, shown.collect::<Vec<_>>().join(", "))
    }
}

trait FromArgument {
    fn from_argument(argument: &Argument) -> Self;
}

macro_rules! from_arguments {
    ($($type:ty),+) => {$(
        impl FromArgument for $type {
            fn from_argument(argument: &Argument) -> Self {
                match *argument {
                    Argument::Int(value) => value as Self,
                    Argument::Float(value) => value as Self,
                    _ => panic!("{argument:?} is not a number"),
                }
            }
        }
    )+};
}

from_arguments!(i8, u8, i16, u16, i32, u32, i64, u64, isize, usize, f32, f64);

impl FromArgument for Fixed {
    fn from_argument(argument: &Argument) -> Self {
        match *argument {
            Argument::Float(value) => Self::from_f64(value),
            _ => Self(i32::from_argument(argument)),
        }
    }
}

impl<T> FromArgument for *const T {
    fn from_argument(argument: &Argument) -> Self {
        match argument {
            Argument::Address(address) => std::ptr::with_exposed_provenance(*address),
            Argument::Int(offset) => std::ptr::without_provenance(*offset as usize),
            Argument::Block(words, _) => words.as_ptr().cast(),
            Argument::Float(_) => panic!("{argument:?} is not a pointer"),
        }
    }
}

impl<T> FromArgument for *mut T {
    fn from_argument(argument: &Argument) -> Self {
        <*const T>::from_argument(argument).cast_mut()
    }
}

impl FromArgument for DebugProc {
    fn from_argument(_: &Argument) -> Self {
        None
    }
}

macro_rules! commands {
    ($(
        $origin:literal $levels:literal $rule:ident $name:ident($($parameter:ident: $type:ty),*) $(-> $result:ty)?
            [$($constant:ident)*] => $binding:ident($($argument:expr),*);
    )+) => {
        pub static COMMANDS: &[Command] = &[$(Command {
            name: stringify!($name),
            binding: stringify!($binding),
            rule: Rule::$rule,
            levels: Levels($levels),
            parameters: &[$((stringify!($parameter), stringify!($type))),*],
            call: |arguments| {
                let [$($parameter),*] = arguments else { panic!("{} has other arguments", stringify!($name)) };
                // SAFETY: the contract of `Call::run`.
                unsafe { crate::gl::$name($(<$type>::from_argument($parameter)),*) };
            },
        }),+];
    };
}

include!("../gl/commands.rs");
