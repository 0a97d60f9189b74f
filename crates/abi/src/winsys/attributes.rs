//! Attribute lists: arrays of names and values that end with a marker.

/// No meaningful list is this long, so one that lacks its end is refused before it runs far.
const MAX_PAIRS: usize = 1024;

pub struct Unterminated;

/// Reads (name, value) pairs up to the name `end`. Names for which `is_flag` holds have no value, and get 1.
///
/// # Safety
/// `list` must be null, which is an empty list, or readable up to its end.
pub unsafe fn read_with_flags<T>(
    mut list: *const T,
    end: T,
    is_flag: impl Fn(T) -> bool,
) -> Result<Vec<(T, T)>, Unterminated>
where
    T: Copy + PartialEq + From<i8>,
{
    let mut pairs = Vec::new();
    if list.is_null() {
        return Ok(pairs);
    }
    // SAFETY: the caller's promise. Nothing past the end is read.
    let mut next = || unsafe {
        list = list.add(1);
        list.sub(1).read_unaligned()
    };
    while pairs.len() < MAX_PAIRS {
        let name = next();
        if name == end {
            return Ok(pairs);
        }
        pairs.push((name, if is_flag(name) { T::from(1) } else { next() }));
    }
    Err(Unterminated)
}

/// # Safety
/// As for [`read_with_flags`].
pub unsafe fn read<T: Copy + PartialEq + From<i8>>(list: *const T, end: T) -> Result<Vec<(T, T)>, Unterminated> {
    // SAFETY: the caller's promise.
    unsafe { read_with_flags(list, end, |_| false) }
}
