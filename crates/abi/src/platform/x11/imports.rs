//! Finds out whether any part of the process calls a function of another library.

use std::ffi::{CStr, c_int, c_void};
use std::slice;

/// `Elf64_Dyn`
#[repr(C)]
struct DynamicEntry {
    tag: i64,
    value: usize,
}

const END: i64 = 0;
const NAMES: i64 = 5;
const NAMES_LENGTH: i64 = 10;

/// Whether a loaded file has `symbol` among its dynamic names, other than the library whose file name starts with `home`.
pub fn is_imported(symbol: &CStr, home: &str) -> bool {
    unsafe extern "C" fn visit(file: *mut libc::dl_phdr_info, _: usize, wanted: *mut c_void) -> c_int {
        // SAFETY: the loader describes a file that stays mapped during the call, and hands back our own pointer.
        let (path, names, (symbol, home)) = unsafe {
            let names = dynamic_names(&*file).unwrap_or_default();
            (CStr::from_ptr((*file).dlpi_name), names, *wanted.cast::<(&CStr, &str)>())
        };
        let is_home =
            path.to_bytes().rsplit(|&byte| byte == b'/').next().is_some_and(|name| name.starts_with(home.as_bytes()));
        (!is_home && names.split(|&byte| byte == 0).any(|name| name == symbol.to_bytes())).into()
    }

    let mut wanted = (symbol, home);
    // SAFETY: `wanted` outlives the walk, and is what `visit` expects.
    unsafe { libc::dl_iterate_phdr(Some(visit), (&raw mut wanted).cast()) != 0 }
}

/// # Safety
/// `file` must come from the loader, and the file must stay mapped.
unsafe fn dynamic_names(file: &libc::dl_phdr_info) -> Option<&[u8]> {
    let base = file.dlpi_addr as usize;
    // SAFETY: the headers come with their count. The dynamic section ends with `END`, and gives the table's length.
    unsafe {
        let headers = slice::from_raw_parts(file.dlpi_phdr, file.dlpi_phnum.into());
        let section = base + headers.iter().find(|header| header.p_type == libc::PT_DYNAMIC)?.p_vaddr as usize;
        let entries =
            (0..).map(|index| &*(section as *const DynamicEntry).add(index)).take_while(|entry| entry.tag != END);
        let value = |tag| entries.clone().find(|entry| entry.tag == tag).map(|entry| entry.value);
        // The loader makes the address absolute only where it may write to the section.
        let start = value(NAMES).map(|start| if start < base { base + start } else { start })?;
        Some(slice::from_raw_parts(start as *const u8, value(NAMES_LENGTH)?))
    }
}
