//! The generated Rust files.

use super::binding::{Binding, core_command, identifier};
use super::level::{LEVELS, Level, extensions};
use super::registry::{Command, Registry};
use super::rules::rule;

const HEADER: &str = "// Written by `cargo xtask generate`. Do not edit.\n";

/// Every `gl*` name that glvnd's libGL exports, less GLX.
const LINKED_NAMES: &str = include_str!("linked_names.txt");

pub fn constants(registry: &Registry) -> String {
    let rows: String = registry
        .constants
        .iter()
        .map(|row| format!("    {} = {:#06X} in {:#06X};\n", row.name, row.value, row.mask))
        .collect();
    format!("{HEADER}\nconstants! {{\n{rows}}}\n")
}

pub fn api_tables() -> String {
    let level = |level: &Level| format!("    {:?} {};\n", level.profile, level.version.replace('.', " "));
    let levels: String = LEVELS.iter().map(level).collect();
    let extensions: String = extensions().map(|row| format!("    {} in {:#06X};\n", row.name, row.mask)).collect();
    format!("{HEADER}\nlevels! {{\n{levels}}}\n\nextensions! {{\n{extensions}}}\n")
}

pub fn commands(registry: &Registry) -> String {
    let rows: String = registry.commands.iter().map(|command| command_row(command, registry)).collect();
    format!("{HEADER}\ncommands! {{\n{rows}}}\n")
}

fn command_row(command: &Command, registry: &Registry) -> String {
    let binding = Binding::of(command, registry);
    // Loaders take whichever name of a command has an address, so a context that has one name has them all.
    let core = core_command(command, registry);
    let aliases = registry.commands.iter().filter(|other| core_command(other, registry).name == core.name);
    let mask = aliases.fold(0, |mask, alias| mask | alias.mask);
    format!(
        "    {:?} {mask:#06X} {} {} [{}] => {}({});\n",
        command.origin,
        rule(&binding.stem),
        signature(command),
        binding.constants(command).join(" "),
        binding.function(),
        binding.arguments.join(", "),
    )
}

fn signature(command: &Command) -> String {
    let parameters: Vec<_> =
        command.parameters.iter().map(|each| format!("{}: {}", identifier(&each.name), each.c_type.rust())).collect();
    let result = if command.result.is_void() { String::new() } else { format!(" -> {}", command.result.rust()) };
    format!("{}({}){result}", command.name, parameters.join(", "))
}

/// All but `glGetString`, whose result has another shape in Fortran.
pub fn fortran_commands(registry: &Registry) -> String {
    let commands = registry.commands.iter().filter(|command| command.name != "glGetString");
    let rows: String = commands
        .map(|command| format!("    [\"f{}\"] {};\n", command.name.to_lowercase(), signature(command)))
        .collect();
    format!("{HEADER}\nforward! {{\n    gl:\n{rows}}}\n")
}

pub fn unsupported_names(registry: &Registry) -> String {
    let names = LINKED_NAMES.lines().filter(|name| registry.command(name).is_none());
    let rows: String = names.map(|name| format!("    {name}\n")).collect();
    format!("{HEADER}\nunsupported! {{\n{rows}}}\n")
}
