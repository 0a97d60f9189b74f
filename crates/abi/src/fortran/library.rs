//! A library of the system's, loaded at the first call that needs it.
//!
//! Its own OpenGL calls bind to ferrogl, which the program links and so comes first in the loader's search.

use std::io::{self, Write};
use std::sync::OnceLock;

pub struct Library {
    files: &'static [&'static str],
    /// What to install.
    advice: &'static str,
    loaded: OnceLock<Result<libloading::Library, String>>,
}

impl Library {
    pub const fn new(files: &'static [&'static str], advice: &'static str) -> Self {
        Self { files, advice, loaded: OnceLock::new() }
    }

    /// Without the library the program ends, as it would have at its start had it been linked with it.
    ///
    /// # Safety
    /// `T` must be the type of the symbol's address.
    pub unsafe fn symbol<T: Copy>(&self, name: &str) -> T {
        let find = || -> Result<T, String> {
            let library = self.loaded.get_or_init(|| self.load()).as_ref()?;
            // SAFETY: `T` is the symbol's type, and the library stays loaded.
            unsafe { library.get(name.as_bytes()) }.map(|symbol| *symbol).map_err(|error| error.to_string())
        };
        find().unwrap_or_else(|cause| {
            drop(writeln!(io::stderr(), "ferrogl: {name} needs {}: {cause}", self.advice));
            std::process::exit(127)
        })
    }

    fn load(&self) -> Result<libloading::Library, String> {
        let mut causes = Vec::new();
        for file in self.files {
            // SAFETY: the libraries that we name have harmless initialisers.
            match unsafe { libloading::Library::new(file) } {
                Ok(library) => return Ok(library),
                Err(error) => causes.push(error.to_string()),
            }
        }
        Err(causes.join("; "))
    }
}
