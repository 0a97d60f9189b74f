use std::collections::BTreeSet;
use std::path::{Path, PathBuf};
use std::{env, fs, io};

fn main() -> io::Result<()> {
    println!("cargo::rerun-if-changed=src/gl");
    if env::var("CARGO_CFG_TARGET_OS").is_ok_and(|os| os == "linux") {
        // Without -Bsymbolic, the address of one of our own functions can bind to another OpenGL's.
        println!("cargo::rustc-cdylib-link-arg=-Wl,-Bsymbolic,-soname,libferrogl.so");
        // Worker threads, fork handlers and X callbacks all run our code after a `dlclose`.
        println!("cargo::rustc-cdylib-link-arg=-Wl,-z,nodelete");
    }
    split_commands()
}

/// Gives an entry point to each generated command whose binding exists, and a refusing stub to the rest.
fn split_commands() -> io::Result<()> {
    let mut bindings = BTreeSet::new();
    find_bindings(Path::new("src/gl/bind"), &mut bindings)?;
    let (mut bound, mut unbound) = (String::new(), String::new());
    for row in fs::read_to_string("src/gl/commands.rs")?.lines() {
        let Some((head, call)) = row.split_once(" => ") else { continue };
        if bindings.contains(last_word_before_bracket(call)) {
            bound += row;
        } else {
            unbound += &format!("{} ", last_word_before_bracket(head));
        }
    }
    let names = fs::read_to_string("src/gl/unsupported_names.rs")?.replace('}', &format!("{unbound}}}"));
    let folder = PathBuf::from(env::var_os("OUT_DIR").unwrap_or_default());
    fs::write(folder.join("commands.rs"), format!("commands! {{ {bound} }}"))?;
    fs::write(folder.join("unsupported_names.rs"), names)
}

fn find_bindings(path: &Path, bindings: &mut BTreeSet<String>) -> io::Result<()> {
    if path.is_dir() {
        return fs::read_dir(path)?.try_for_each(|entry| find_bindings(&entry?.path(), bindings));
    }
    let text = fs::read_to_string(path)?;
    let heads = text.lines().filter(|line| line.starts_with("pub fn ") || line.starts_with("pub unsafe fn "));
    bindings.extend(heads.map(|head| last_word_before_bracket(head).into()));
    Ok(())
}

fn last_word_before_bracket(text: &str) -> &str {
    text.split(['(', '<']).next().and_then(|head| head.rsplit(' ').next()).unwrap_or_default()
}
