//! Unpacks the embedded library into a cache folder, under every name that programs load, with its headers.

use std::env;
use std::fs::{self, DirBuilder, File, Permissions};
use std::io::{self, Read, Write};
use std::os::unix::ffi::OsStrExt;
use std::os::unix::fs::{DirBuilderExt, MetadataExt, PermissionsExt, symlink};
use std::path::{Path, PathBuf};

use rustix::fs::{StatVfsMountFlags, statvfs};

use crate::failure::Failure;

const LIBRARY: &str = "lib/libferrogl.so";
/// The folders for `LD_LIBRARY_PATH`.
pub const STANDALONE_FOLDER: &str = "lib";
pub const VENDOR_FOLDER: &str = "lib/glvnd";
pub const EGL_VENDOR_FILE: &str = "lib/glvnd/ferrogl.json";

enum Entry {
    File(&'static [u8]),
    Link(&'static str),
}

const STANDALONE: Entry = Entry::Link("libferrogl.so");
const VENDOR: Entry = Entry::Link("../libferrogl.so");

/// A file of the package's `prefix` folder.
macro_rules! shipped {
    ($path:literal) => {
        ($path, Entry::File(include_bytes!(concat!("../prefix/", $path))))
    };
}

static CONTENTS: &[(&str, Entry)] = &[
    (LIBRARY, Entry::File(include_bytes!(env!("FERROGL_LIBRARY")))),
    ("lib/libGL.so", STANDALONE),
    ("lib/libGL.so.1", STANDALONE),
    ("lib/libEGL.so", STANDALONE),
    ("lib/libEGL.so.1", STANDALONE),
    ("lib/libGLESv1_CM.so", STANDALONE),
    ("lib/libGLESv1_CM.so.1", STANDALONE),
    ("lib/libGLESv2.so", STANDALONE),
    ("lib/libGLESv2.so.2", STANDALONE),
    ("lib/libOSMesa.so", STANDALONE),
    ("lib/libOSMesa.so.6", STANDALONE),
    ("lib/libOSMesa.so.8", STANDALONE),
    ("lib/libOpenGL.so", STANDALONE),
    ("lib/libOpenGL.so.0", STANDALONE),
    ("lib/libGLX.so", STANDALONE),
    ("lib/libGLX.so.0", STANDALONE),
    ("lib/libfgl.so", STANDALONE),
    ("lib/glvnd/libGLX_ferrogl.so.0", VENDOR),
    ("lib/glvnd/libEGL_ferrogl.so.0", VENDOR),
    (
        EGL_VENDOR_FILE,
        Entry::File(br#"{"file_format_version": "1.0.0", "ICD": {"library_path": "libEGL_ferrogl.so.0"}}"#),
    ),
    shipped!("include/GL/gl.h"),
    shipped!("include/GL/glext.h"),
    shipped!("include/GL/osmesa.h"),
    shipped!("include/EGL/egl.h"),
    shipped!("include/EGL/eglext.h"),
    shipped!("include/GLES/gl.h"),
    shipped!("include/GLES/glext.h"),
    shipped!("include/GLES2/gl2.h"),
    shipped!("include/GLES2/gl2ext.h"),
    shipped!("include/GLES3/gl3.h"),
    shipped!("include/GLES3/gl3ext.h"),
    shipped!("include/GL/fgl.h"),
    shipped!("include/GL/fglu.h"),
    shipped!("include/GL/fglut.h"),
    shipped!("include/GL/fosmesa.h"),
    shipped!("include/opengl_kinds.f90"),
    shipped!("include/opengl_gl.f90"),
    shipped!("include/opengl_osmesa.f90"),
    shipped!("lib/pkgconfig/ferrogl.pc"),
    shipped!("lib/pkgconfig/fgl.pc"),
    shipped!("lib/pkgconfig/gl.pc"),
    shipped!("lib/pkgconfig/egl.pc"),
    shipped!("lib/pkgconfig/glesv1_cm.pc"),
    shipped!("lib/pkgconfig/glesv2.pc"),
    shipped!("lib/pkgconfig/osmesa.pc"),
];

pub struct Prefix(PathBuf);

impl Prefix {
    /// Finds or makes the folder, in the user's cache or else among the temporary files.
    pub fn unpack() -> Result<Self, Failure> {
        let xdg = env::var_os("XDG_CACHE_HOME").map(PathBuf::from).filter(|path| path.is_absolute());
        let cache = xdg.or_else(|| Some(env::home_dir()?.join(".cache"))).map(|cache| cache.join("ferrogl"));
        let temporary = env::temp_dir().join(format!("ferrogl-{}", user()));
        let name = folder_name();
        let mut causes = Vec::new();
        for parent in cache.into_iter().chain([temporary]) {
            match unpack_into(&parent, &name) {
                Ok(path) => return Ok(Self(path)),
                Err(error) => causes.push(format!("{}: {error}", parent.display())),
            }
        }
        let causes = causes.join("; ");
        Err(Failure::new(format_args!("cannot unpack the library ({causes}). Set XDG_CACHE_HOME to a folder of yours")))
    }

    pub fn path(&self) -> &Path {
        &self.0
    }
}

pub fn user() -> libc::uid_t {
    rustix::process::geteuid().as_raw()
}

/// Named after the contents, so that two builds never share a folder.
fn folder_name() -> String {
    let (mut checksum, mut size) = (crc32fast::Hasher::new(), 0);
    for (path, entry) in CONTENTS {
        let bytes = match entry {
            Entry::File(bytes) => bytes,
            Entry::Link(target) => target.as_bytes(),
        };
        checksum.update(path.as_bytes());
        checksum.update(bytes);
        size += bytes.len();
    }
    format!("{}-{size:x}{:08x}", env!("CARGO_PKG_VERSION"), checksum.finalize())
}

fn unpack_into(parent: &Path, name: &str) -> io::Result<PathBuf> {
    let parent = std::path::absolute(parent)?;
    if parent.as_os_str().as_bytes().iter().any(|byte| b":;$".contains(byte)) {
        return Err(io::Error::other("LD_LIBRARY_PATH cannot hold a name with ':', ';' or '$'"));
    }
    DirBuilder::new().recursive(true).mode(0o755).create(&parent)?;
    // Whoever owns the folder chooses the code that our programs load.
    if fs::symlink_metadata(&parent)?.uid() != user() {
        return Err(io::Error::other("it belongs to another user"));
    }
    if statvfs(&parent).is_ok_and(|file_system| file_system.f_flag.contains(StatVfsMountFlags::NOEXEC)) {
        return Err(io::Error::other("its file system is mounted noexec"));
    }
    let prefix = parent.join(name);
    if is_complete(&prefix) {
        return Ok(prefix);
    }
    // Each file appears whole, by a rename. So any number of runs can unpack at once, and a folder that a cleaner of
    // old files has thinned out, or a crash has damaged, is mended in place.
    let staging = tempfile::Builder::new().prefix(".unpack").tempdir_in(&parent)?;
    let staged = staging.path().join("entry");
    for (path, entry) in CONTENTS {
        let path = prefix.join(path);
        if is_in_place(&path, entry) {
            continue;
        }
        match entry {
            Entry::File(bytes) => {
                let mut file = File::create(&staged)?;
                file.write_all(bytes)?;
                file.set_permissions(Permissions::from_mode(0o644))?;
            }
            Entry::Link(target) => symlink(target, &staged)?,
        }
        DirBuilder::new().recursive(true).mode(0o755).create(path.parent().unwrap_or(&prefix))?;
        fs::rename(&staged, path)?;
    }
    Ok(prefix)
}

fn is_complete(prefix: &Path) -> bool {
    CONTENTS.iter().all(|(path, entry)| is_in_place(&prefix.join(path), entry))
}

fn is_in_place(path: &Path, entry: &Entry) -> bool {
    match entry {
        Entry::File(bytes) => holds(path, bytes).unwrap_or(false),
        Entry::Link(target) => fs::read_link(path).is_ok_and(|found| found == Path::new(target)),
    }
}

/// A crash can leave a file that has its full length and only zeros.
fn holds(path: &Path, bytes: &[u8]) -> io::Result<bool> {
    let (mut file, mut buffer) = (File::open(path)?, vec![0; 1 << 16]);
    for wanted in bytes.chunks(buffer.len()) {
        let found = &mut buffer[..wanted.len()];
        file.read_exact(found)?;
        if found != wanted {
            return Ok(false);
        }
    }
    Ok(file.read(&mut buffer)? == 0)
}
