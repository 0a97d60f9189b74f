//! The Python wheel: the module, the command with the library inside it, and the library's other names.

use std::fs;
use std::path::PathBuf;
use std::process::Command;

use super::linux::{GLIBC, Machine, product_path};
use super::{DESCRIPTION, LICENCES, VERSION};
use crate::system::{Options, succeed};
use crate::{Result, root};

const ENTRY_POINTS: &str =
    "[console_scripts]\nferrogl = ferrogl.__main__:main\n\n[pytest11]\nferrogl = ferrogl.pytest_plugin\n";

pub fn build(machine: Machine, options: &Options) -> Result<PathBuf> {
    let tree = machine.stage(options)?;
    let wheel = tree.with_file_name("wheel");
    let [names, bin, licences] =
        ["ferrogl/names", "ferrogl/bin", &format!("ferrogl-{VERSION}.dist-info/licenses")].map(|path| wheel.join(path));
    [&names, &bin, &licences].into_iter().try_for_each(fs::create_dir_all)?;

    for entry in fs::read_dir(root().join("python/ferrogl"))? {
        let entry = entry?;
        if entry.file_type()?.is_file() {
            fs::copy(entry.path(), wheel.join("ferrogl").join(entry.file_name()))?;
        }
    }
    fs::copy(tree.join("bin/ferrogl"), bin.join("ferrogl"))?;
    // Each name is an empty library that depends on the real one. The module explains why.
    for entry in fs::read_dir(tree.join("lib"))? {
        let entry = entry?;
        if entry.file_type()?.is_symlink() {
            let name = entry.file_name().display().to_string();
            let mut cc = machine.compiler();
            // With no object file to say otherwise, the linker would ask for an executable stack.
            cc.args(["-shared", "-nostdlib", &format!("-Wl,-soname,{name},--no-as-needed,-z,noexecstack"), "-o"]);
            succeed(cc.arg(names.join(name)).arg(tree.join("lib/libferrogl.so")))?;
        }
    }

    // A pip before 20.3 knows only the second name of this platform.
    let platforms = [format!("manylinux_{}", GLIBC.replace('.', "_")), "manylinux2014".into()];
    let mut platforms = platforms.map(|platform| format!("{platform}_{}", machine.name()));
    platforms.sort();
    let mut metadata = format!(
        "Metadata-Version: 2.4\nName: ferrogl\nVersion: {VERSION}\nSummary: {DESCRIPTION}\nRequires-Python: >=3.9\n\
         License-Expression: {}\nClassifier: Typing :: Typed\nClassifier: Framework :: Pytest\n\
         Provides-Extra: pytest\nRequires-Dist: pytest>=7; extra == 'pytest'\nRequires-Dist: pillow; extra == 'pytest'\n",
        env!("CARGO_PKG_LICENSE")
    );
    for licence in LICENCES {
        fs::copy(tree.join(licence), licences.join(licence))?;
        metadata += &format!("License-File: {licence}\n");
    }
    fs::write(licences.with_file_name("METADATA"), metadata)?;
    fs::write(licences.with_file_name("entry_points.txt"), ENTRY_POINTS)?;
    let tags: String = platforms.iter().map(|platform| format!("Tag: py3-none-{platform}\n")).collect();
    let form = format!("Wheel-Version: 1.0\nGenerator: xtask\nRoot-Is-Purelib: false\n{tags}");
    fs::write(licences.with_file_name("WHEEL"), form)?;

    let mut pack = Command::new(options.need_python(&["wheel"])?);
    succeed(pack.args(["-m", "wheel", "pack", "--dest-dir"]).arg(product_path("")?).arg(wheel))?;
    product_path(&format!("ferrogl-{VERSION}-py3-none-{}.whl", platforms.join(".")))
}
