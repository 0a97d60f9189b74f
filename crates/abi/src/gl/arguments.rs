//! Turns the C arguments of commands into Rust values. A null pointer is `GL_INVALID_VALUE`.

use ferrogl::internal::{ContextInternals, EnumName, ErrorInternals};
use ferrogl::{ClearMask, Context, Error, Fixed, Number, Result, Value, ensure, gl_error};

/// A count or size that must not be negative. `what` is its name in the message.
pub(crate) fn size(what: &str, value: impl TryInto<usize> + Copy + std::fmt::Display) -> Result<usize> {
    value.try_into().map_err(|_| gl_error!(InvalidValue, "{what} is {value}, but must not be negative"))
}

/// [`size`] for a side of an image, a level and the like.
pub(crate) fn side(what: &str, value: i32) -> Result<u32> {
    size(what, value).map(|side| side as u32)
}

/// For a command that has one target.
pub(crate) fn only(target: u32, wanted: u32) -> Result {
    ensure!(target == wanted, InvalidEnum, "the target is {}, but must be {}", EnumName(target), EnumName(wanted));
    Ok(())
}

pub(crate) fn buffer_mask(mask: u32) -> Result<ClearMask> {
    let buffers = ClearMask::from_bits(mask);
    ensure!(buffers.bits() == mask, InvalidValue, "the mask {mask:#x} has bits that name no buffer");
    Ok(buffers)
}

/// A proxy command runs at once, so its errors are never stored in a display list.
pub(crate) fn for_proxy_if(is_proxy: bool, command: impl FnOnce() -> Result) -> Result {
    command().map_err(|error| if is_proxy { error.immediate() } else { error })
}

/// # Safety
/// `pointer` is null or points to `N` values.
#[inline(always)]
pub(crate) unsafe fn read<T: Copy, const N: usize>(pointer: *const T) -> Result<[T; N]> {
    ensure!(!pointer.is_null(), InvalidValue, "a pointer is null");
    // SAFETY: it is not null, so it points to `N` values.
    Ok(unsafe { pointer.cast::<[T; N]>().read_unaligned() })
}

/// # Safety
/// `pointer` is null or has room for all the values.
pub(crate) unsafe fn write<T>(pointer: *mut T, values: impl IntoIterator<Item = T>) -> Result {
    ensure!(!pointer.is_null(), InvalidValue, "the pointer for the result is null");
    for (index, value) in values.into_iter().enumerate() {
        // SAFETY: it is not null, so it has room for them all.
        unsafe { pointer.add(index).write_unaligned(value) };
    }
    Ok(())
}

/// # Safety
/// `pointer` is null or points to `count` values that last for `'a`.
pub(crate) unsafe fn slice<'a, T>(pointer: *const T, count: usize) -> Result<&'a [T]> {
    if count == 0 {
        return Ok(&[]);
    }
    check_slice(pointer, count)?;
    // SAFETY: it points to `count` values, and is checked to be aligned and not null.
    Ok(unsafe { std::slice::from_raw_parts(pointer, count) })
}

/// # Safety
/// `pointer` is null or points to `count` values that nothing else uses for `'a`.
pub(crate) unsafe fn slice_mut<'a, T>(pointer: *mut T, count: usize) -> Result<&'a mut [T]> {
    if count == 0 {
        return Ok(&mut []);
    }
    check_slice(pointer, count)?;
    // SAFETY: it points to `count` values that nothing else uses, and is checked to be aligned and not null.
    Ok(unsafe { std::slice::from_raw_parts_mut(pointer, count) })
}

fn check_slice<T>(pointer: *const T, count: usize) -> Result {
    ensure!(!pointer.is_null(), InvalidValue, "a pointer is null");
    ensure!(pointer.is_aligned(), InvalidValue, "the pointer {pointer:p} is not aligned for its type");
    ensure!(std::alloc::Layout::array::<T>(count).is_ok(), InvalidValue, "{count} values do not fit in memory");
    Ok(())
}

/// The last argument of a command such as `glLight{i,f}[v]`, in whichever form it came.
#[derive(Clone, Copy)]
pub(crate) struct Params(ParamsForm);

#[derive(Clone, Copy)]
pub(crate) enum ParamsForm {
    Scalar(f64),
    FixedScalar(Fixed),
    Fixeds(*const Fixed),
    Uints(*const u32),
    Ints(*const i32),
    Floats(*const f32),
    Doubles(*const f64),
}

macro_rules! forms {
    ($name:ident: $($variant:ident($type:ty)),+) => {$(
        impl From<$type> for $name {
            fn from(argument: $type) -> Self {
                Self::$variant(argument.into())
            }
        }
    )+};
}

forms!(ParamsForm: Ints(*const i32), Uints(*const u32), Floats(*const f32), Doubles(*const f64));
forms!(ParamsForm: Fixeds(*const Fixed), FixedScalar(Fixed), Scalar(i32), Scalar(f32), Scalar(f64));

impl Params {
    pub fn scalar(value: impl Number + Into<ParamsForm>) -> Self {
        Self(value.into())
    }

    /// # Safety
    /// `pointer` is null or points to as many values as the parameter's name calls for. The binding reads no more.
    pub unsafe fn vector(pointer: impl Into<ParamsForm>) -> Self {
        Self(pointer.into())
    }

    /// Several values are `GL_INVALID_ENUM` in a scalar form.
    pub fn doubles<const N: usize>(self) -> Result<[f64; N]> {
        // SAFETY: the contract of `vector`.
        unsafe {
            match self.0 {
                ParamsForm::Scalar(value) if N == 1 => Ok([value; N]),
                ParamsForm::FixedScalar(value) if N == 1 => Ok([value.to_f64(); N]),
                ParamsForm::Scalar(_) | ParamsForm::FixedScalar(_) => {
                    Err(gl_error!(InvalidEnum, "this parameter has {N} values, so it needs a v form"))
                }
                ParamsForm::Ints(pointer) => Ok(read(pointer)?.map(f64::from)),
                ParamsForm::Uints(pointer) => Ok(read(pointer)?.map(f64::from)),
                ParamsForm::Fixeds(pointer) => Ok(read(pointer)?.map(Fixed::to_f64)),
                ParamsForm::Floats(pointer) => Ok(read(pointer)?.map(f64::from)),
                ParamsForm::Doubles(pointer) => read(pointer),
            }
        }
    }

    pub fn floats<const N: usize>(self) -> Result<[f32; N]> {
        Ok(self.doubles()?.map(Number::to_f32))
    }

    /// Four floats, of which integers are normalised.
    pub fn color(self) -> Result<[f32; 4]> {
        match self.0 {
            ParamsForm::Ints(_) => Ok(self.doubles()?.map(|value| (value as i32).normalized())),
            _ => self.floats(),
        }
    }

    pub fn float(self) -> Result<f32> {
        Ok(self.floats::<1>()?[0])
    }

    /// Rounded to the nearest.
    pub fn int(self) -> Result<i32> {
        Ok(self.doubles::<1>()?[0].round() as i32)
    }

    pub fn boolean(self) -> Result<bool> {
        Ok(self.doubles::<1>()?[0] != 0.0)
    }

    /// A constant that the context's API has.
    pub fn enumerant<E: TryFrom<u32, Error = Error>>(self, gl: &Context) -> Result<E> {
        let constant = self.constant()?;
        gl.check_constant(constant)?;
        constant.try_into()
    }

    /// The fixed-point forms pass a constant as it is, without scaling.
    pub fn constant(self) -> Result<u32> {
        Ok(match self.0 {
            ParamsForm::FixedScalar(_) | ParamsForm::Fixeds(_) => Fixed::from_f64(self.doubles::<1>()?[0]).0 as u32,
            _ => self.int()? as u32,
        })
    }
}

/// The last argument of a command such as `glGetLight{i,f}v`.
pub(crate) struct Out(OutForm);

pub(crate) enum OutForm {
    Booleans(*mut u8),
    Ints(*mut i32),
    Uints(*mut u32),
    Longs(*mut i64),
    Fixeds(*mut Fixed),
    Floats(*mut f32),
    Doubles(*mut f64),
}

forms!(OutForm: Booleans(*mut u8), Ints(*mut i32), Uints(*mut u32), Floats(*mut f32), Doubles(*mut f64));
forms!(OutForm: Longs(*mut i64), Fixeds(*mut Fixed));

impl From<*mut u64> for OutForm {
    fn from(pointer: *mut u64) -> Self {
        Self::Longs(pointer.cast())
    }
}

impl Out {
    /// # Safety
    /// `pointer` is null or has room for as many values as the query calls for. The binding writes no more.
    pub unsafe fn new(pointer: impl Into<OutForm>) -> Self {
        Self(pointer.into())
    }

    pub fn write(self, value: impl Into<Value>) -> Result {
        let value = value.into();
        // SAFETY: the contract of `new`.
        unsafe {
            match self.0 {
                OutForm::Booleans(pointer) => write(pointer, value.booleans().map(u8::from)),
                OutForm::Ints(pointer) => write(pointer, value.integers()),
                OutForm::Uints(pointer) => write(pointer, value.doubles().map(|number| number as u32)),
                OutForm::Longs(pointer) => write(pointer, value.integers64()),
                OutForm::Fixeds(pointer) => write(pointer, value.fixed()),
                OutForm::Floats(pointer) => write(pointer, value.floats()),
                OutForm::Doubles(pointer) => write(pointer, value.doubles()),
            }
        }
    }
}

/// The index of a constant in a row such as `GL_LIGHT0` to `GL_LIGHT7`. The command checks it.
#[inline]
pub(crate) fn offset_from(first: u32, constant: u32) -> usize {
    constant.wrapping_sub(first) as usize
}
