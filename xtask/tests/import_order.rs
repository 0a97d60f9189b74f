//! Holds the order of the folders in each crate: a folder imports only those before it.

use proc_macro2::{TokenStream, TokenTree};
use std::collections::{BTreeMap, BTreeSet};
use std::fs;
use std::path::{Path, PathBuf};

struct Layers {
    package: &'static str,
    order: &'static [&'static str],
    /// Modules that put the others together. They may import any, and any may import them.
    hubs: &'static [&'static str],
}

const RASTER: Layers = Layers {
    package: "raster",
    order: &["statistics", "state", "memory", "sampler", "stage", "geometry", "tile", "transfer", "schedule"],
    hubs: &[],
};

const FERROGL: Layers = Layers {
    package: "ferrogl",
    order: &[
        "consts",
        "object",
        "buffer",
        "vertex",
        "pipeline",
        "format",
        "pixel",
        "texture",
        "framebuffer",
        "program",
        "fixed",
        "draw",
        "internal",
    ],
    hubs: &["context"],
};

const ABI: Layers =
    Layers { package: "abi", order: &["thread", "winsys", "gl", "platform", "fortran", "harness", "tests"], hubs: &[] };

/// A source file, by its path from `src/`. Its tokens are flat, with each bracket as one.
struct File {
    path: PathBuf,
    tokens: Vec<String>,
}

impl File {
    fn new(path: impl Into<PathBuf>, text: &str) -> Self {
        fn flatten(stream: TokenStream, tokens: &mut Vec<String>) {
            for tree in stream {
                if let TokenTree::Group(group) = tree {
                    tokens.push("{".into());
                    flatten(group.stream(), tokens);
                    tokens.push("}".into());
                } else {
                    tokens.push(tree.to_string());
                }
            }
        }
        let mut tokens = Vec::new();
        flatten(text.parse().unwrap(), &mut tokens);
        Self { path: path.into(), tokens }
    }

    /// The names of its module and of those around it, from the top.
    fn modules(&self) -> Vec<String> {
        let parts = self.path.with_extension("");
        parts.iter().map(|part| part.to_string_lossy().into()).filter(|part| part != "mod").collect()
    }

    /// Each place where `pattern` stands, as the tokens after it.
    fn after<'a>(&'a self, pattern: &'a [&str]) -> impl Iterator<Item = &'a [String]> {
        let places = self.tokens.windows(pattern.len()).enumerate().filter(move |(_, tokens)| *tokens == pattern);
        places.map(|(start, _)| &self.tokens[start + pattern.len()..])
    }

    /// The names at the crate's top that it uses, through `crate::` or enough of `super::`.
    fn imports(&self) -> BTreeSet<&str> {
        let to_top = ["super", ":", ":"].repeat(self.modules().len());
        let places = (0..self.tokens.len()).filter_map(|start| {
            let rest = &self.tokens[start..];
            let mut prefixes = [&["crate", ":", ":"][..], &to_top].into_iter();
            prefixes
                .find(|prefix| rest.get(..prefix.len()).is_some_and(|found| found == *prefix))
                .map(|prefix| &rest[prefix.len()..])
        });
        places.flat_map(first_names).collect()
    }
}

/// The first name of a path, or of each path in a bracket.
fn first_names(tokens: &[String]) -> Vec<&str> {
    if tokens[0] != "{" {
        return vec![&tokens[0]];
    }
    let pairs = bracket(tokens).windows(2).scan(0, |depth, pair| {
        *depth += i32::from(pair[0] == "{") - i32::from(pair[0] == "}");
        Some((*depth, pair))
    });
    pairs.filter(|(depth, pair)| *depth == 1 && ["{", ","].contains(&&*pair[0])).map(|(_, pair)| &*pair[1]).collect()
}

/// From the opening bracket that `tokens` start with to its closing one.
fn bracket(tokens: &[String]) -> &[String] {
    let mut depth = 0;
    let is_last = |token: &String| {
        depth += i32::from(token == "{") - i32::from(token == "}");
        depth == 0
    };
    &tokens[..=tokens.iter().position(is_last).unwrap()]
}

fn read(package: &str) -> Vec<File> {
    fn visit(top: &Path, path: &Path, files: &mut Vec<File>) {
        if path.is_dir() {
            fs::read_dir(path).unwrap().for_each(|entry| visit(top, &entry.unwrap().path(), files));
        } else if path.extension().is_some_and(|extension| extension == "rs") {
            files.push(File::new(path.strip_prefix(top).unwrap(), &fs::read_to_string(path).unwrap()));
        }
    }
    let (top, mut files) =
        (Path::new(env!("CARGO_MANIFEST_DIR")).join("../crates").join(package).join("src"), Vec::new());
    visit(&top, &top, &mut files);
    files
}

/// The folder of each name that `lib.rs` exports.
fn homes(library: &File) -> BTreeMap<&str, &str> {
    let exports = library.after(&["pub", "use"]).map(|rest| rest.split(|token| token == ";").next().unwrap());
    let names = exports.flat_map(|path| {
        path.windows(2)
            .filter(|pair| pair[1] != ":")
            .chain([&path[path.len() - 1..]])
            .map(|pair| (&*pair[0], &*path[0]))
    });
    names.collect()
}

fn wrong_imports(layers: &Layers, files: &[File]) -> Vec<String> {
    let (library, files): (Vec<_>, Vec<_>) = files.iter().partition(|file| file.path == Path::new("lib.rs"));
    let homes = homes(library[0]);
    let rank = |folder: &str| layers.order.iter().position(|each| *each == folder);
    let mut faults = Vec::new();
    for file in files.iter().filter(|file| !layers.hubs.contains(&&*file.modules()[0])) {
        let (path, own) = (file.path.display(), rank(&file.modules()[0]));
        faults.extend(own.is_none().then(|| format!("{path} is in no folder of the order")));
        for name in file.imports() {
            let folder = if rank(name).is_some() { name } else { homes.get(name).copied().unwrap_or(name) };
            if own.is_some() && rank(folder) > own {
                faults.push(format!("{path} imports {name}, but {folder} comes later"));
            }
        }
    }
    faults
}

/// Methods of `Context` need no import, so those of `fixed/` and its fields are found by name.
fn calls_into_fixed(files: &[File]) -> Vec<String> {
    let mut names = BTreeSet::new();
    for file in files {
        if file.path.starts_with("fixed") {
            let methods = file.after(&["impl", "Context"]).flat_map(|rest| bracket(rest).windows(2));
            names.extend(methods.filter(|pair| pair[0] == "fn").map(|pair| &pair[1]));
        } else if file.path == Path::new("context/mod.rs") {
            let fields = file.tokens.windows(6).filter(|field| field[1..] == [":", "crate", ":", ":", "fixed"]);
            names.extend(fields.map(|field| &field[0]));
        }
    }
    let mut faults = BTreeSet::new();
    for file in files.iter().filter(|file| !["context", "draw", "fixed", "internal"].contains(&&*file.modules()[0])) {
        let in_methods = file.after(&["impl", "Context"]).flat_map(|rest| bracket(rest).windows(3));
        let uses =
            in_methods.filter(|used| used[0] == "self").chain(file.tokens.windows(3).filter(|used| used[0] == "gl"));
        let wrong = uses.filter(|used| used[1] == "." && names.contains(&used[2]));
        faults.extend(wrong.map(|used| format!("{} uses {} of fixed/", file.path.display(), used[2])));
    }
    faults.into_iter().collect()
}

#[test]
fn each_folder_imports_only_those_before_it() {
    let faults = [RASTER, FERROGL, ABI].map(|layers| wrong_imports(&layers, &read(layers.package))).concat();
    assert!(faults.is_empty(), "{}", faults.join("\n"));
}

#[test]
fn only_the_context_and_draws_call_into_fixed_function() {
    let faults = calls_into_fixed(&read(FERROGL.package));
    assert!(faults.is_empty(), "{}", faults.join("\n"));
}

#[test]
fn a_wrong_import_is_found_however_it_is_written() {
    let faults = |text: &str| {
        let mut files = read(FERROGL.package);
        files.push(File::new("buffer/new.rs", text));
        wrong_imports(&FERROGL, &files).len() + calls_into_fixed(&files).len()
    };
    for text in [
        "use crate::texture::Texture;",
        "use crate::{object::{lock, names}, draw::Draw};",
        "use super::super::fixed;",
        "fn mode() { crate::FogMode::Exp }",
        "impl Context { fn draw(&mut self) { self.push_matrix() } }",
        "fn start(gl: &Context) { gl.fog.start }",
    ] {
        assert_eq!(faults(text), faults("") + 1, "{text}");
    }
    assert_eq!(faults("use crate::{Context, object::draw}; // crate::draw"), faults(""));
}
