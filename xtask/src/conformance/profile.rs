//! Reads piglit's own lists of tests, and keeps those for a version and extensions that ferrogl has.

use std::collections::BTreeSet;
use std::fs::File;
use std::io::read_to_string;
use std::path::Path;

use flate2::read::GzDecoder;
use roxmltree::{Document, Node};

use crate::Result;
use crate::generate::extensions;

const NEWEST_DESKTOP: f32 = 3.3;
const NEWEST_ES: f32 = 3.0;

/// The groups that are named after a version, and the newest of each that applies.
const VERSIONED_GROUPS: [(&str, f32); 4] =
    [("!opengl es ", NEWEST_ES), ("!opengl ", NEWEST_DESKTOP), ("glsl-es-", NEWEST_ES), ("glsl-", NEWEST_DESKTOP)];

pub struct Test {
    /// Its groups and its own name, joined by `@`.
    pub name: String,
    /// A program of piglit's `bin/`, and its arguments.
    pub command: Vec<String>,
    pub needs_egl: bool,
}

/// The tests of a profile that apply, as far as their names and declared needs tell. The others skip themselves.
pub fn tests_that_apply(piglit: &Path, profile: &str) -> Result<Vec<Test>> {
    let path = piglit.join(format!("tests/{profile}.xml.gz"));
    let file = File::open(&path).map_err(|error| format!("{}: {error}", path.display()))?;
    let mut tests = select(&read_to_string(GzDecoder::new(file))?)?;
    // Debian does not build every program that the profiles name.
    tests.retain(|test| test.command.first().is_some_and(|program| piglit.join("bin").join(program).exists()));
    Ok(tests)
}

fn select(xml: &str) -> Result<Vec<Test>> {
    let offered: BTreeSet<_> = extensions().map(|extension| extension.name.to_lowercase()).collect();
    let document = Document::parse(xml)?;
    let tests = document.root_element().children().filter(|node| node.has_tag_name("Test"));
    Ok(tests.filter(|test| has_our_group(*test, &offered) && has_needs_met(*test, &offered)).map(parse).collect())
}

fn has_our_group(test: Node, offered: &BTreeSet<String>) -> bool {
    let Some(rest) = test.attribute("name").and_then(|name| name.strip_prefix("spec@")) else { return true };
    let group = rest.split('@').next().unwrap_or(rest);
    if let Some((version, newest)) =
        VERSIONED_GROUPS.iter().find_map(|(prefix, newest)| Some((group.strip_prefix(prefix)?, newest)))
    {
        return version.parse().is_ok_and(|version: f32| version <= *newest);
    }
    let is_extension = group.contains('_') && !group.starts_with("egl") && !group.starts_with("glx");
    !is_extension || offered.contains(&format!("gl_{group}"))
}

fn has_needs_met(test: Node, offered: &BTreeSet<String>) -> bool {
    let newest = if option(test, "api").contains("gles") { NEWEST_ES } else { NEWEST_DESKTOP };
    let is_too_new = |name| option(test, name).parse().is_ok_and(|version: f32| version > newest);
    !is_too_new("api_version")
        && !is_too_new("shader_version")
        && !option(test, "require_platforms").contains("wgl")
        && strings(option(test, "extensions")).all(|extension| offered.contains(&extension.to_lowercase()))
}

fn parse(test: Node) -> Test {
    let mut command: Vec<_> = match test.attribute("type") {
        Some("asm_parser") => {
            let arguments = strings(option(test, "type_")).chain(strings(option(test, "filename")));
            ["asmparsertest"].into_iter().chain(arguments).map(String::from).collect()
        }
        _ => strings(option(test, "command")).map(String::from).collect(),
    };
    if let (Some("gl_builtin"), [_, file]) = (test.attribute("type"), &mut command[..]) {
        file.insert_str(0, "tests/");
    }
    let needs_egl = option(test, "exclude_platforms").contains("glx")
        || command.first().is_some_and(|program| program.starts_with("egl") || program.contains("gles"));
    if !matches!(test.attribute("type"), Some("asm_parser" | "glsl_parser")) {
        command.push("-auto".into());
    }
    Test { name: test.attribute("name").unwrap_or_default().into(), command, needs_egl }
}

/// As Python source, or empty.
fn option<'a>(test: Node<'a, '_>, name: &str) -> &'a str {
    let option = test.children().find(|option| option.attribute("name") == Some(name));
    option.and_then(|option| option.attribute("value")).unwrap_or_default()
}

/// The strings in a Python list or set. None of piglit's holds a quote.
fn strings(source: &str) -> impl Iterator<Item = &str> {
    source.split('\'').skip(1).step_by(2)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_our_versions_and_extensions_are_chosen() {
        let rows = [
            ("shaders@a", "", true),
            ("spec@!opengl 3.3@b", "", true),
            ("spec@!opengl 4.0@c", "", false),
            ("spec@!opengl es 3.1@d", "", false),
            ("spec@glsl-es-3.00@e", "", true),
            ("spec@arb_sync@f", "", true),
            ("spec@arb_compute_shader@g", "", false),
            ("spec@glsl-1.50@h", r#"<option name="extensions" value="{'GL_ARB_sync', 'GL_ARB_gpu_shader5'}"/>"#, false),
            ("spec@arb_sync@i", r#"<option name="shader_version" value="4.0"/>"#, false),
        ];
        let command = r#"<option name="command" value="['program', 'two words']"/>"#;
        let xml = rows.map(|(name, options, _)| format!(r#"<Test type="gl" name="{name}">{options}{command}</Test>"#));
        let chosen = select(&format!("<List>{}</List>", xml.concat())).unwrap();
        assert!(chosen.iter().map(|test| &test.name).eq(rows.iter().filter(|row| row.2).map(|row| row.0)));
        assert_eq!(chosen[0].command, ["program", "two words", "-auto"]);
    }
}
