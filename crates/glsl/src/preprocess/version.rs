//! `#version` and `#extension`, and the macros that follow from them.

use super::Preprocessor;
use crate::language::Language;
use crate::text::log::{Result, fail, require};
use crate::text::source::Position;
use crate::text::token::{Kind, Mark, Token};
use crate::{Extension, Extensions, Options, Profile, Stage};

const DESKTOP_VERSIONS: [u16; 6] = [110, 120, 130, 140, 150, 330];
const ES_VERSIONS: [u16; 2] = [100, 300];

/// The language of a shader with no `#version`.
pub fn unstated(stage: Stage, options: &Options) -> Language {
    let es = options.profile == Profile::Es;
    language(stage, if es { 100 } else { 110 }, es, options)
}

fn language(stage: Stage, version: u16, es: bool, options: &Options) -> Language {
    let compatibility = !es && (version < 140 || version == 140 && options.profile == Profile::Compatibility);
    // Rectangle textures are older than `#extension`, and programs use them without it.
    let rectangles = !es && options.extensions.contains(Extension::TextureRectangle);
    let extensions = if rectangles { Extensions::NONE.with(Extension::TextureRectangle) } else { Extensions::NONE };
    Language { stage, version, es, compatibility, extensions, all_invariant: false }
}

impl Preprocessor<'_> {
    pub(super) fn version(&mut self, tokens: &[Token], at: Position) -> Result<()> {
        let (number, profile) = match tokens {
            [number] => (number, None),
            [number, profile] => (number, Some(profile.text(&self.names))),
            _ => fail!(at, "`#version` takes a number, and may take a profile"),
        };
        let version = self.integer(number)?.min(u16::MAX.into()) as u16;
        let es = version == 100 || profile.as_deref() == Some("es");
        self.language = language(self.language.stage, version, es, self.options);
        match profile.as_deref() {
            None => {}
            Some("es") if version != 100 => {}
            Some("core") if version >= 150 => {}
            Some("compatibility") if version >= 150 => {
                require!(
                    self.options.profile == Profile::Compatibility,
                    at,
                    "this context has no compatibility profile"
                );
                self.language.compatibility = true;
            }
            Some(profile) => fail!(at, "`{profile}` is not a profile of version {version}"),
        }
        self.check_version(number.at)
    }

    pub(super) fn check_version(&self, at: Position) -> Result<()> {
        let language = self.language;
        let desktop = DESKTOP_VERSIONS.iter().filter(|&&version| version <= self.options.newest);
        let es = ES_VERSIONS.iter().filter(|&&version| version <= self.options.newest_es);
        let offered = desktop.map(|&version| (version, false)).chain(es.map(|&version| (version, true)));
        if !offered.clone().any(|offer| offer == (language.version, language.es)) {
            let offered: Vec<_> =
                offered.map(|(version, es)| Language { version, es, ..language }.to_string()).collect();
            fail!(at, "{language} is not supported. This context takes {}", offered.join(", "));
        }
        require!(language.stage != Stage::Geometry || !language.es, at, "{language} has no geometry shaders");
        Ok(())
    }

    fn offered_extension(&self, name: &str) -> Option<Extension> {
        let es = self.language.es;
        let extension = *Extension::ALL.iter().find(|extension| extension.name() == name)?;
        let applies = match extension {
            Extension::Compatibility => !es && self.options.profile == Profile::Compatibility,
            _ => extension.is_es() == es,
        };
        (applies && self.options.extensions.contains(extension)).then_some(extension)
    }

    pub(super) fn extension(&mut self, tokens: &[Token], at: Position) -> Result<()> {
        let (name, behavior) = match tokens {
            [Token { kind: Kind::Name(name), .. }, colon, Token { kind: Kind::Name(behavior), .. }]
                if colon.is(Mark::Colon) =>
            {
                (&self.names[*name], &self.names[*behavior])
            }
            _ => fail!(at, "`#extension` takes a name, a colon and a behavior"),
        };
        require!(
            matches!(behavior, "require" | "enable" | "warn" | "disable"),
            tokens[2].at,
            "`{behavior}` is not one of `require`, `enable`, `warn` and `disable`"
        );
        let after_code = !self.output.is_empty() || !self.waiting.is_empty();
        require!(!(after_code && self.language.es), at, "`#extension` must come before the code");
        let chosen = match (name, self.offered_extension(name)) {
            ("all", _) => {
                require!(matches!(behavior, "warn" | "disable"), at, "a shader cannot {behavior} all extensions");
                Extensions::offered(|name| self.offered_extension(name).is_some())
            }
            (_, Some(extension)) => Extensions::NONE.with(extension),
            (_, None) => {
                require!(behavior != "require", tokens[0].at, "the extension `{name}` is not supported");
                self.warnings.add(tokens[0].at, format_args!("the extension `{name}` is not supported"));
                Extensions::NONE
            }
        };
        // One set of extensions serves the whole shader, so code above keeps what it had.
        for &extension in Extension::ALL.iter().filter(|&&extension| chosen.contains(extension)) {
            let enabled = &mut self.language.extensions;
            if behavior != "disable" {
                *enabled = enabled.with(extension);
                self.language.compatibility |= extension == Extension::Compatibility && name != "all";
            } else if !after_code {
                *enabled = enabled.without(extension);
            }
        }
        Ok(())
    }

    /// The value of a predefined macro, where it is used `at`.
    pub(super) fn predefined(&self, name: &str, at: Position) -> Option<u32> {
        if !matches!(name.as_bytes(), [b'_', b'_', ..] | [b'G', b'L', b'_', ..]) {
            return None;
        }
        let Language { es, version, compatibility, .. } = self.language;
        let defined = match name {
            "__LINE__" => return Some(self.source.line_number(at).line),
            "__FILE__" => return Some(self.source.line_number(at).string),
            "__VERSION__" => return Some(version.into()),
            "GL_ES" => es,
            "GL_FRAGMENT_PRECISION_HIGH" => es || version >= 130,
            "GL_core_profile" => !es && version >= 150,
            "GL_compatibility_profile" => version >= 150 && compatibility,
            _ => self.offered_extension(name).is_some(),
        };
        defined.then_some(1)
    }
}
