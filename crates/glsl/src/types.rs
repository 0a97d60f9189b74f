//! The types of the language. A type is a small value, and a table holds the members of structures.

use std::fmt;
use std::hash::{DefaultHasher, Hash, Hasher};
use std::sync::Arc;

use crate::{SamplerType, Scalar, ValueType};

/// An index into [`Structs`].
pub type StructId = u32;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Base {
    Void,
    Value(ValueType),
    Struct { id: StructId, words: u32 },
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Length {
    NotArray,
    /// The linker settles it.
    Unsized,
    Sized(u32),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Type {
    pub base: Base,
    pub length: Length,
}

/// A scalar, a vector or a matrix.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Numeric {
    pub scalar: Scalar,
    pub columns: u8,
    pub rows: u8,
}

impl Numeric {
    pub fn is_scalar(self) -> bool {
        self.rows == 1
    }

    pub fn is_matrix(self) -> bool {
        self.columns > 1
    }

    pub fn is_integer(self) -> bool {
        matches!(self.scalar, Scalar::Int | Scalar::Uint)
    }
}

impl Scalar {
    pub(crate) fn in_ir(self) -> ferrogl_shader::Type {
        match self {
            Scalar::Float => ferrogl_shader::Type::Float,
            Scalar::Int => ferrogl_shader::Type::Int,
            Scalar::Uint => ferrogl_shader::Type::Uint,
            Scalar::Bool => ferrogl_shader::Type::Bool,
        }
    }
}

/// A type as any shader would know it. Two shaders' types are the same if their identities are.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct Identity {
    /// A structure in it has the number 0.
    ty: Type,
    /// Of a structure's name and members, at any depth. Comparing those one by one could take exponential time.
    digest: u64,
}

impl Type {
    pub const VOID: Type = Type::of(Base::Void);
    pub const FLOAT: Type = Type::vector(Scalar::Float, 1);
    pub const INT: Type = Type::vector(Scalar::Int, 1);
    pub const UINT: Type = Type::vector(Scalar::Uint, 1);
    pub const BOOL: Type = Type::vector(Scalar::Bool, 1);
    pub const VEC2: Type = Type::vector(Scalar::Float, 2);
    pub const VEC3: Type = Type::vector(Scalar::Float, 3);
    pub const VEC4: Type = Type::vector(Scalar::Float, 4);

    pub const fn of(base: Base) -> Type {
        Type { base, length: Length::NotArray }
    }

    /// A scalar has one row.
    pub const fn vector(scalar: Scalar, rows: u8) -> Type {
        Type::of(Base::Value(ValueType::Numeric { scalar, columns: 1, rows }))
    }

    pub const fn matrix(columns: u8, rows: u8) -> Type {
        Type::of(Base::Value(ValueType::Numeric { scalar: Scalar::Float, columns, rows }))
    }

    pub const fn of_sampler(sampler: SamplerType) -> Type {
        Type::of(Base::Value(ValueType::Sampler(sampler)))
    }

    pub const fn with_length(self, length: Length) -> Type {
        Type { base: self.base, length }
    }

    pub const fn array(self, length: u32) -> Type {
        self.with_length(Length::Sized(length))
    }

    /// Gives an array that has no size one of `length`, or of 1.
    pub fn at_least(self, length: u32) -> Type {
        if self.length == Length::Unsized { self.array(length.max(1)) } else { self }
    }

    pub const fn element(self) -> Type {
        Type::of(self.base)
    }

    pub fn is_array(self) -> bool {
        self.length != Length::NotArray
    }

    pub fn array_size(self) -> Option<u32> {
        match self.length {
            Length::Sized(length) => Some(length),
            _ => None,
        }
    }

    pub fn numeric(self) -> Option<Numeric> {
        match self {
            Type { base: Base::Value(ValueType::Numeric { scalar, columns, rows }), length: Length::NotArray } => {
                Some(Numeric { scalar, columns, rows })
            }
            _ => None,
        }
    }

    /// That of a numeric type, or of an array of one.
    pub fn scalar(self) -> Option<Scalar> {
        self.element().numeric().map(|numeric| numeric.scalar)
    }

    /// The same shape, of another scalar.
    pub fn with_scalar(self, scalar: Scalar) -> Type {
        self.numeric().map_or(self, |Numeric { columns, rows, .. }| {
            Type::of(Base::Value(ValueType::Numeric { scalar, columns, rows }))
        })
    }

    pub fn sampler(self) -> Option<SamplerType> {
        match self {
            Type { base: Base::Value(ValueType::Sampler(sampler)), length: Length::NotArray } => Some(sampler),
            _ => None,
        }
    }

    /// What indexing gives, and how many there are of those. An unsized array has no count.
    pub fn parts(self) -> Option<(Type, Option<u32>)> {
        match self.numeric() {
            None => self.is_array().then_some((self.element(), self.array_size())),
            Some(matrix) if matrix.is_matrix() => {
                Some((Type::vector(matrix.scalar, matrix.rows), Some(matrix.columns.into())))
            }
            Some(vector) => (!vector.is_scalar()).then_some((Type::vector(vector.scalar, 1), Some(vector.rows.into()))),
        }
    }

    /// The number of scalars, or `u32::MAX` if there are more.
    pub fn words(self) -> u32 {
        let element = match self.base {
            Base::Void => 0,
            Base::Value(value) => value.components(),
            Base::Struct { words, .. } => words,
        };
        element.saturating_mul(self.array_size().unwrap_or(1))
    }
}

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Field {
    pub name: Arc<str>,
    pub ty: Type,
    /// The words before it.
    pub offset: u32,
}

/// What a type has in it, at any depth.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Contents {
    pub sampler: bool,
    pub array: bool,
    pub boolean: bool,
    pub integer: bool,
    pub matrix: bool,
    /// How many structures lie inside each other.
    pub depth: usize,
}

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Struct {
    pub name: Arc<str>,
    pub fields: Vec<Field>,
    contents: Contents,
    digest: u64,
}

/// A structure comes after those that it holds.
#[derive(Clone, Debug, Default)]
pub struct Structs(pub Vec<Struct>);

/// A member of a value, at any depth, that is neither a structure nor an array of structures.
pub struct Leaf {
    /// Such as `lights[1].color`.
    pub path: String,
    pub value_type: ValueType,
    pub array_size: Option<u32>,
    pub offset: u32,
}

impl Structs {
    pub fn add(&mut self, name: Arc<str>, members: impl IntoIterator<Item = (Arc<str>, Type)>) -> Type {
        let (mut words, mut contents) = (0u32, Contents::default());
        let (mut fields, mut digest) = (Vec::new(), DefaultHasher::new());
        name.hash(&mut digest);
        for (name, ty) in members {
            (&name, self.identity(ty)).hash(&mut digest);
            let inner = self.contents(ty);
            contents = Contents {
                sampler: contents.sampler | inner.sampler,
                array: contents.array | inner.array,
                boolean: contents.boolean | inner.boolean,
                integer: contents.integer | inner.integer,
                matrix: contents.matrix | inner.matrix,
                depth: contents.depth.max(inner.depth + 1),
            };
            fields.push(Field { name, ty, offset: words });
            words = words.saturating_add(ty.words());
        }
        self.0.push(Struct { name, fields, contents, digest: digest.finish() });
        Type::of(Base::Struct { id: self.0.len() as StructId - 1, words })
    }

    pub fn identity(&self, ty: Type) -> Identity {
        match ty.base {
            Base::Struct { id, words } => {
                Identity { ty: Type { base: Base::Struct { id: 0, words }, ..ty }, digest: self.0[id as usize].digest }
            }
            _ => Identity { ty, digest: 0 },
        }
    }

    /// Those of a structure, or of an array's structure. Other types have none.
    pub fn fields(&self, ty: Type) -> &[Field] {
        match ty.base {
            Base::Struct { id, .. } => &self.0[id as usize].fields,
            _ => &[],
        }
    }

    pub fn contents(&self, ty: Type) -> Contents {
        let element = match ty.base {
            Base::Struct { id, .. } => self.0[id as usize].contents,
            _ => Contents {
                sampler: ty.element().sampler().is_some(),
                boolean: ty.scalar() == Some(Scalar::Bool),
                integer: matches!(ty.scalar(), Some(Scalar::Int | Scalar::Uint)),
                matrix: ty.element().numeric().is_some_and(Numeric::is_matrix),
                ..Contents::default()
            },
        };
        Contents { array: element.array || ty.is_array(), ..element }
    }

    /// The type of each word of a value, in order.
    pub fn word_types(&self, ty: Type) -> Vec<ValueType> {
        let mut words = Vec::with_capacity(ty.words() as usize);
        let mut pending = vec![ty];
        while let Some(ty) = pending.pop() {
            match (ty.base, ty.array_size()) {
                (Base::Value(value), _) => words.resize(words.len() + ty.words() as usize, value),
                (_, Some(length)) => pending.resize(pending.len() + length as usize, ty.element()),
                (_, None) => pending.extend(self.fields(ty).iter().rev().map(|field| field.ty)),
            }
        }
        words
    }

    /// The leaves of the variable `name`, in order.
    pub fn leaves(&self, name: &str, ty: Type) -> impl Iterator<Item = Leaf> {
        // Each pending part has the length of its parent's path, and what it adds to that.
        let mut path = String::new();
        let mut pending = vec![(0, name.to_owned(), ty, 0)];
        std::iter::from_fn(move || {
            loop {
                let (parent, step, ty, offset) = pending.pop()?;
                path.truncate(parent);
                path.push_str(&step);
                match (ty.base, ty.array_size()) {
                    (Base::Value(value_type), array_size) => {
                        return Some(Leaf { path: path.clone(), value_type, array_size, offset });
                    }
                    (_, Some(length)) => pending.extend((0..length).rev().map(|index| {
                        (path.len(), format!("[{index}]"), ty.element(), offset + index * ty.element().words())
                    })),
                    (_, None) => pending.extend(
                        (self.fields(ty).iter().rev())
                            .map(|field| (path.len(), format!(".{}", field.name), field.ty, offset + field.offset)),
                    ),
                }
            }
        })
    }

    /// The name of a type in GLSL.
    pub fn show(&self, ty: Type) -> impl fmt::Display {
        fmt::from_fn(move |f| {
            match ty.base {
                Base::Void => f.write_str("void"),
                Base::Value(value) => write!(f, "{value}"),
                Base::Struct { id, .. } => match &*self.0[id as usize].name {
                    "" => f.write_str("struct"),
                    name => f.write_str(name),
                },
            }?;
            match ty.length {
                Length::NotArray => Ok(()),
                Length::Unsized => f.write_str("[]"),
                Length::Sized(length) => write!(f, "[{length}]"),
            }
        })
    }
}
