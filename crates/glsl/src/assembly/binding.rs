//! Parses the names of what a program reads and writes: `vertex.…`, `fragment.…`, `result.…`, `program.…`, `state.…`
//! and constants. Each function starts after the first word.

use super::syntax::{InputRegister, Options, OutputRegister};
use super::token::{Token, Tokens};
use super::{ENV_PARAMETERS, LOCAL_PARAMETERS, Outcome, PROGRAM_MATRICES, Parameter, Target};
use crate::{Face, LightProperty, MaterialProperty, MatrixKind, State, limits};
use ferrogl_shader::Attribute;
use std::ops::RangeInclusive;

/// Parses what follows a member's name.
type Rest<'a, T> = fn(&mut Tokens<'a>) -> Outcome<T>;

const REFLECTED: [(&str, MaterialProperty); 3] = [
    ("ambient", MaterialProperty::Ambient),
    ("diffuse", MaterialProperty::Diffuse),
    ("specular", MaterialProperty::Specular),
];

impl<'a> Tokens<'a> {
    fn choose<T>(&mut self, members: &[(&str, Rest<'a, T>)]) -> Outcome<T> {
        self.member(members)?(self)
    }

    fn face(&mut self) -> Face {
        self.accept_member(&[("front", Face::Front), ("back", Face::Back)]).unwrap_or(Face::Front)
    }

    fn is_secondary(&mut self) -> bool {
        self.accept_member(&[("primary", false), ("secondary", true)]).unwrap_or(false)
    }

    fn coordinate_set(&mut self) -> Outcome<u8> {
        self.optional_index(limits::TEXTURE_COORDS as usize, "sets of texture coordinates")
    }

    fn light(&mut self) -> Outcome<u8> {
        self.index(limits::LIGHTS as usize, "lights")
    }

    pub fn input(&mut self, target: Target) -> Outcome<InputRegister> {
        match target {
            Target::Vertex => self.vertex_attribute().map(InputRegister::Vertex),
            Target::Fragment => self.choose(&[
                ("color", |rest| Ok(InputRegister::Color { secondary: rest.is_secondary() })),
                ("texcoord", |rest| rest.coordinate_set().map(InputRegister::TexCoord)),
                ("fogcoord", |_| Ok(InputRegister::FogCoord)),
                ("position", |_| Ok(InputRegister::WindowPosition)),
            ]),
        }
    }

    fn vertex_attribute(&mut self) -> Outcome<Attribute> {
        self.choose(&[
            ("position", |_| Ok(Attribute::Generic(0))),
            ("normal", |_| Ok(Attribute::Normal)),
            ("color", |rest| Ok(if rest.is_secondary() { Attribute::SecondaryColor } else { Attribute::Color })),
            ("fogcoord", |_| Ok(Attribute::FogCoord)),
            ("texcoord", |rest| rest.coordinate_set().map(Attribute::TexCoord)),
            ("attrib", |rest| rest.index(limits::ATTRIBUTES as usize, "attributes").map(Attribute::Generic)),
        ])
    }

    pub fn output(&mut self, target: Target, options: &Options) -> Outcome<OutputRegister> {
        let output = match target {
            Target::Vertex => self.choose(&[
                ("position", |_| Ok(OutputRegister::Position)),
                ("color", |rest| {
                    let back = rest.face() == Face::Back;
                    Ok(OutputRegister::VertexColor { back, secondary: rest.is_secondary() })
                }),
                ("fogcoord", |_| Ok(OutputRegister::FogCoord)),
                ("pointsize", |_| Ok(OutputRegister::PointSize)),
                ("texcoord", |rest| rest.coordinate_set().map(OutputRegister::TexCoord)),
            ])?,
            Target::Fragment => {
                self.member(&[("color", OutputRegister::FragmentColor(0)), ("depth", OutputRegister::Depth)])?
            }
        };
        match output {
            OutputRegister::Position if options.position_invariant => {
                self.fault("a program with ARB_position_invariant cannot write the position")
            }
            OutputRegister::FragmentColor(_) if options.draw_buffers => {
                self.optional_index(limits::DRAW_BUFFERS as usize, "draw buffers").map(OutputRegister::FragmentColor)
            }
            _ => Ok(output),
        }
    }

    /// The parameters that come next: a constant, `program.…` or `state.…`. Only an array takes several.
    pub fn parameters(&mut self, target: Target, in_array: bool) -> Outcome<Vec<Parameter>> {
        if self.accept(Token::Word("program")) {
            self.program_parameters(in_array)
        } else if self.accept(Token::Word("state")) {
            let rows = match self.accept_member(&[("matrix", ())]) {
                Some(()) => self.matrix_rows(in_array)?,
                None => vec![self.state(target)?],
            };
            Ok(rows.into_iter().map(Parameter::State).collect())
        } else {
            Ok(vec![Parameter::Constant(self.constant()?.map(f32::to_bits))])
        }
    }

    fn constant(&mut self) -> Outcome<[f32; 4]> {
        if !self.accept_symbol(b'{') {
            return Ok([self.signed_number()?; 4]);
        }
        let mut vector = [self.signed_number()?, 0.0, 0.0, 1.0];
        for component in &mut vector[1..] {
            if self.accept_symbol(b',') {
                *component = self.signed_number()?;
            }
        }
        self.symbol(b'}')?;
        Ok(vector)
    }

    /// `[n]`, or in an array also `[first..last]`.
    fn range(&mut self, count: usize, things: &str, in_array: bool) -> Outcome<RangeInclusive<usize>> {
        self.symbol(b'[')?;
        let first = self.integer(count, things)?;
        let last = if in_array && self.accept(Token::Range) { self.integer(count, things)? } else { first };
        if last < first {
            return self.fault("the range ends before it starts");
        }
        self.symbol(b']')?;
        Ok(first..=last)
    }

    fn program_parameters(&mut self, in_array: bool) -> Outcome<Vec<Parameter>> {
        Ok(if self.member(&[("env", true), ("local", false)])? {
            self.range(ENV_PARAMETERS, "environment parameters", in_array)?.map(Parameter::Env).collect()
        } else {
            self.range(LOCAL_PARAMETERS, "local parameters", in_array)?.map(Parameter::Local).collect()
        })
    }

    fn matrix_rows(&mut self, in_array: bool) -> Outcome<Vec<State>> {
        let kind = self.choose(&[
            ("modelview", |rest| rest.optional_index(1, "modelview matrices").map(|_| MatrixKind::ModelView)),
            ("projection", |_| Ok(MatrixKind::Projection)),
            ("mvp", |_| Ok(MatrixKind::ModelViewProjection)),
            ("texture", |rest| rest.coordinate_set().map(MatrixKind::Texture)),
            ("program", |rest| rest.index(PROGRAM_MATRICES, "program matrices").map(MatrixKind::Program)),
        ])?;
        let modifiers = [("inverse", (true, false)), ("transpose", (false, true)), ("invtrans", (true, true))];
        let (inverse, transpose) = self.accept_member(&modifiers).unwrap_or_default();
        let rows = if in_array && self.next != Token::Symbol(b'.') {
            0..=3
        } else {
            self.member(&[("row", ())])?;
            self.range(4, "rows", in_array)?
        };
        Ok(rows.map(|row| State::Matrix { kind, inverse, transpose, row: row as u8 }).collect())
    }

    fn state(&mut self, target: Target) -> Outcome<State> {
        let common: [(&str, Rest<State>); 5] = [
            ("material", Self::material),
            ("light", Self::light_property),
            ("lightmodel", Self::light_model),
            ("lightprod", |rest| {
                Ok(State::LightProduct { light: rest.light()?, face: rest.face(), property: rest.member(&REFLECTED)? })
            }),
            ("fog", |rest| rest.member(&[("color", State::FogColor), ("params", State::FogParameters)])),
        ];
        let own: &[(&str, Rest<State>)] = match target {
            Target::Vertex => &[
                ("texgen", Self::generation_plane),
                ("clip", |rest| {
                    let plane = rest.index(limits::CLIP_DISTANCES as usize, "clip planes")?;
                    rest.member(&[("plane", State::ClipPlane(plane))])
                }),
                ("point", |rest| rest.member(&[("size", State::PointSize), ("attenuation", State::PointAttenuation)])),
            ],
            Target::Fragment => &[
                ("texenv", |rest| {
                    let unit = rest.optional_index(limits::TEXTURE_UNITS as usize, "texture environments")?;
                    rest.member(&[("color", State::TextureEnvColor(unit))])
                }),
                ("depth", |rest| rest.member(&[("range", State::DepthRange)])),
            ],
        };
        self.choose(&[&common, own].concat())
    }

    fn material(&mut self) -> Outcome<State> {
        let face = self.face();
        let others = [("emission", MaterialProperty::Emission), ("shininess", MaterialProperty::Shininess)];
        Ok(State::Material { face, property: self.member(&[&REFLECTED[..], &others].concat())? })
    }

    fn light_property(&mut self) -> Outcome<State> {
        let light = self.light()?;
        let property = self.member(&[
            ("ambient", LightProperty::Ambient),
            ("diffuse", LightProperty::Diffuse),
            ("specular", LightProperty::Specular),
            ("position", LightProperty::Position),
            ("attenuation", LightProperty::Attenuation),
            ("spot", LightProperty::SpotDirection),
            ("half", LightProperty::HalfVector),
        ])?;
        if property == LightProperty::SpotDirection {
            self.member(&[("direction", ())])?;
        }
        Ok(State::Light { light, property })
    }

    fn light_model(&mut self) -> Outcome<State> {
        if let Some(ambient) = self.accept_member(&[("ambient", State::LightModelAmbient)]) {
            return Ok(ambient);
        }
        let face = self.face();
        self.member(&[("scenecolor", State::SceneColor(face))])
    }

    fn generation_plane(&mut self) -> Outcome<State> {
        let unit = self.coordinate_set()?;
        let is_eye = self.member(&[("eye", true), ("object", false)])?;
        let coordinate = self.member(&[("s", 0), ("t", 1), ("r", 2), ("q", 3)])?;
        Ok(if is_eye { State::EyePlane { unit, coordinate } } else { State::ObjectPlane { unit, coordinate } })
    }
}
