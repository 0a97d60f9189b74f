//! Runs Windows programs under Wine, on an X server of their own.

use std::path::{Path, PathBuf};
use std::process::Command;
use std::{env, fs};

use crate::Result;
use crate::cross::{Target, WINDOWS_32};
use crate::system::{Options, Xvfb, cache_folder, output_of, succeed, target_folder};

const PACKAGES: &[&str] = &["wine", "wine64", "fonts-wine", "xvfb", "patchelf"];

/// Wine for 32 bits, and what it needs for windows and fonts. Given FreeType but no Fontconfig, Wine 8 starts
/// `explorer.exe` without end.
const I386_PACKAGES: &str = "wine32 libwine libc6 libgcc-s1 libx11-6 libxext6 libxcb1 libxau6 libxdmcp6 libbsd0 libmd0 \
    libfreetype6 libpng16-16 libbrotli1 zlib1g libfontconfig1 libexpat1";

pub struct Wine {
    prefix: PathBuf,
    /// Where the 32-bit packages are unpacked.
    i386: Option<PathBuf>,
    server: Xvfb,
}

impl Wine {
    pub fn start(target: &Target, options: &Options) -> Result<Self> {
        options.need_packages(PACKAGES)?;
        let i386 = (*target == WINDOWS_32).then(|| need_i386(options)).transpose()?;
        let prefix = cache_folder(&format!("wine-{}", target.name))?;
        let wine = Self { prefix, i386, server: Xvfb::start("1024x768", &target_folder().join("wine-server"))? };
        if !wine.prefix.join("system.reg").exists() {
            output_of(&mut wine.command(Path::new("wineboot")))?;
        }
        Ok(wine)
    }

    /// Runs a program under a cap on time. It gets the `opengl32.dll` beside it, or none.
    pub fn command(&self, program: &Path) -> Command {
        let mut command = Command::new("timeout");
        command.arg("600").env("WINEPREFIX", &self.prefix).env("DISPLAY", &self.server.display);
        // The debugger would hold a crashed program until the cap.
        command.env("WINEDLLOVERRIDES", "opengl32=n;mscoree,mshtml,winemenubuilder.exe,winedbg.exe=");
        command.env("WINEDEBUG", env::var_os("WINEDEBUG").unwrap_or("-all".into()));
        match &self.i386 {
            None => command.arg("wine"),
            Some(root) => {
                let mut libraries = root.join("lib/i386-linux-gnu:").into_os_string();
                libraries.push(root.join("usr/lib/i386-linux-gnu"));
                command.arg(root.join("usr/lib/wine/wine")).env("WINEARCH", "win32").env("LD_LIBRARY_PATH", libraries)
            }
        };
        command.arg(program);
        command
    }
}

impl Drop for Wine {
    /// Wine's services, and programs that hang, would outlive the X server.
    fn drop(&mut self) {
        drop(Command::new("wineserver").arg("--kill").env("WINEPREFIX", &self.prefix).status());
    }
}

/// Unpacks the packages in private, because adding the architecture to the system's can break other packages.
fn need_i386(options: &Options) -> Result<PathBuf> {
    let version = output_of(Command::new("dpkg-query").args(["--show", "--showformat=${Version}", "wine"]))?;
    let folder = cache_folder(&format!("wine-i386-{}", version.replace(':', "-")))?;
    let (root, staged, apt) = (folder.join("root"), folder.join("apt/root"), folder.join("apt"));
    if root.is_dir() {
        return Ok(root);
    }
    if !options.install {
        return Err("Wine for 32 bits is missing. Add --install to install it".into());
    }
    for part in ["lists/partial", "archives/partial", "root/usr/share"] {
        fs::create_dir_all(apt.join(part))?;
    }
    fs::write(apt.join("status"), "")?;
    let apt_get = || {
        let mut command = Command::new("apt-get");
        command.current_dir(&apt).args(["-qq", "-oAPT::Architecture=i386", "-oAPT::Architectures=i386"]);
        let places = [("State", ""), ("Cache", ""), ("State::status", "status")];
        command.args(places.map(|(name, file)| format!("-oDir::{name}={}", apt.join(file).display())));
        command
    };
    succeed(apt_get().arg("update"))?;
    succeed(apt_get().arg("download").args(I386_PACKAGES.split(' ')))?;
    for entry in fs::read_dir(&apt)? {
        let package = entry?.path();
        if package.extension().is_some_and(|extension| extension == "deb") {
            succeed(Command::new("dpkg").arg("--extract").args([&package, &staged]))?;
        }
    }
    let loader = root.join("lib/i386-linux-gnu/ld-linux.so.2");
    succeed(Command::new("patchelf").arg("--set-interpreter").args([loader, staged.join("usr/lib/wine/wine")]))?;
    // The packages for 64 bits hold these for both.
    let zlib = |architecture: &str| format!("usr/lib/{architecture}-linux-gnu/wine/i386-windows/zlib1.dll");
    fs::copy(Path::new("/").join(zlib("x86_64")), staged.join(zlib("i386")))?;
    succeed(Command::new("cp").args(["--recursive", "/usr/share/wine"]).arg(staged.join("usr/share")))?;
    fs::rename(staged, &root)?;
    fs::remove_dir_all(apt)?;
    Ok(root)
}
