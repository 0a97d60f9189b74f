//! The macros that every topic uses.

/// An [`Error`](crate::Error): `gl_error!(InvalidValue, "the width {width} is negative")`.
#[doc(hidden)]
#[macro_export]
macro_rules! gl_error {
    ($code:ident, $($message:tt)+) => {
        <$crate::Error as $crate::internal::ErrorInternals>::new($crate::ErrorCode::$code, format_args!($($message)+))
    };
}

/// Returns an error unless a condition holds: `ensure!(width >= 0, InvalidValue, "the width {width} is negative")`.
#[doc(hidden)]
#[macro_export]
macro_rules! ensure {
    ($condition:expr, $code:ident, $($message:tt)+) => {
        let holds: bool = $condition;
        if !holds {
            return Err($crate::gl_error!($code, $($message)+));
        }
    };
}

/// An enum whose variants stand for GL constants. The string completes "GL_FOG is not …".
/// With `as TYPE`, `to_raster` gives the variant of the same name in that enum of the renderer.
macro_rules! gl_enum {
    (
        $(#[$meta:meta])*
        $visibility:vis enum $name:ident as $raster:ty: $what:literal {
            $($(#[$variant_meta:meta])* $variant:ident = $constant:ident),+ $(,)?
        }
    ) => {
        gl_enum! { $(#[$meta])* $visibility enum $name: $what { $($(#[$variant_meta])* $variant = $constant),+ } }

        impl $name {
            #[inline]
            pub(crate) fn to_raster(self) -> $raster {
                match self {
                    $(Self::$variant => <$raster>::$variant),+
                }
            }
        }
    };
    (
        $(#[$meta:meta])*
        $visibility:vis enum $name:ident: $what:literal {
            $($(#[$variant_meta:meta])* $variant:ident = $constant:ident),+ $(,)?
        }
    ) => {
        $(#[$meta])*
        #[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
        #[non_exhaustive]
        $visibility enum $name {
            $($(#[$variant_meta])* #[doc = concat!("`", stringify!($constant), "`")] $variant),+
        }

        impl $crate::sealed::Sealed for $name {}

        impl $crate::GlEnum for $name {
            const ALL: &'static [Self] = &[$(Self::$variant),+];

            #[inline]
            fn to_gl(self) -> u32 {
                match self {
                    $(Self::$variant => $crate::consts::$constant),+
                }
            }

            #[inline]
            fn find(value: u32) -> Option<Self> {
                match value {
                    $($crate::consts::$constant => Some(Self::$variant),)+
                    _ => None,
                }
            }
        }

        impl TryFrom<u32> for $name {
            type Error = $crate::Error;

            #[inline]
            fn try_from(value: u32) -> $crate::Result<Self> {
                <Self as $crate::GlEnum>::find(value).ok_or_else(|| $crate::Error::bad_enum(value, $what))
            }
        }

        impl std::fmt::Display for $name {
            fn fmt(&self, formatter: &mut std::fmt::Formatter) -> std::fmt::Result {
                formatter.write_str(match self {
                    $(Self::$variant => stringify!($constant)),+
                })
            }
        }
    };
}

/// A topic's `glGet` rows, inside `impl Topic`. Each value is anything that converts to a `Value`.
macro_rules! queries {
    (|$gl:ident| $($($constant:ident)|+ => $value:expr),+ $(,)?) => {
        fn query($gl: &$crate::Context, name: u32) -> Option<$crate::Value> {
            Some(match name {
                $($($crate::consts::$constant)|+ => $crate::Value::from($value),)+
                _ => return None,
            })
        }
    };
}

/// A public set of flags. The API promises a `from_bits` that drops unknown bits, which `bitflags` spells otherwise.
macro_rules! flags {
    ($(#[$meta:meta])* $visibility:vis struct $name:ident { $($(#[$flag_meta:meta])* $flag:ident = $bits:expr),+ $(,)? }) => {
        $(#[$meta])*
        #[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
        $visibility struct $name(u32);

        impl $name {
            $($(#[$flag_meta])* #[doc = concat!("The bit `", stringify!($bits), "`.")] pub const $flag: Self = Self($bits);)+
            /// The empty set.
            pub const NONE: Self = Self(0);
            /// Every flag, including those that later versions add.
            pub const ALL: Self = Self(0 $(| $bits)+);

            /// Unknown bits are dropped.
            pub const fn from_bits(bits: u32) -> Self {
                Self(bits & Self::ALL.0)
            }

            /// The mask as C has it.
            pub const fn bits(self) -> u32 {
                self.0
            }

            /// Whether the two have a flag in common.
            pub const fn intersects(self, other: Self) -> bool {
                self.0 & other.0 != 0
            }
        }

        impl std::ops::BitOr for $name {
            type Output = Self;

            fn bitor(self, other: Self) -> Self {
                Self(self.0 | other.0)
            }
        }

        impl std::ops::BitOrAssign for $name {
            fn bitor_assign(&mut self, other: Self) {
                self.0 |= other.0;
            }
        }
    };
}

macro_rules! constants {
    ($($name:ident = $value:literal in $levels:literal;)+) => {
        $(pub const $name: u32 = $value;)+

        #[doc(hidden)]
        pub static CONSTANTS: &[$crate::internal::Constant] =
            &[$($crate::internal::Constant { name: stringify!($name), value: $value, levels: $crate::internal::Levels($levels) }),+];
    };
}

/// A `&'static CStr` with a text that is known at compile time.
macro_rules! c_string {
    ($text:expr) => {
        const {
            match std::ffi::CStr::from_bytes_with_nul(concat!($text, "\0").as_bytes()) {
                Ok(text) => text,
                Err(_) => panic!("the text holds a NUL"),
            }
        }
    };
}
