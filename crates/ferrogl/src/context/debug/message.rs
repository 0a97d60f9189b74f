//! Debug messages, and the filter that picks among them.

use crate::prelude::*;
use std::collections::BTreeMap;

gl_enum! {
    /// Who sent a [`DebugMessage`].
    pub enum DebugSource: "a source of debug messages" {
        Api = GL_DEBUG_SOURCE_API,
        WindowSystem = GL_DEBUG_SOURCE_WINDOW_SYSTEM,
        ShaderCompiler = GL_DEBUG_SOURCE_SHADER_COMPILER,
        ThirdParty = GL_DEBUG_SOURCE_THIRD_PARTY,
        Application = GL_DEBUG_SOURCE_APPLICATION,
        Other = GL_DEBUG_SOURCE_OTHER,
    }
}

gl_enum! {
    /// What a [`DebugMessage`] is about.
    pub enum DebugType: "a type of debug message" {
        Error = GL_DEBUG_TYPE_ERROR,
        DeprecatedBehavior = GL_DEBUG_TYPE_DEPRECATED_BEHAVIOR,
        UndefinedBehavior = GL_DEBUG_TYPE_UNDEFINED_BEHAVIOR,
        Portability = GL_DEBUG_TYPE_PORTABILITY,
        Performance = GL_DEBUG_TYPE_PERFORMANCE,
        Other = GL_DEBUG_TYPE_OTHER,
        Marker = GL_DEBUG_TYPE_MARKER,
        PushGroup = GL_DEBUG_TYPE_PUSH_GROUP,
        PopGroup = GL_DEBUG_TYPE_POP_GROUP,
    }
}

gl_enum! {
    /// How much a [`DebugMessage`] matters.
    pub enum DebugSeverity: "a severity of debug messages" {
        High = GL_DEBUG_SEVERITY_HIGH,
        Medium = GL_DEBUG_SEVERITY_MEDIUM,
        Low = GL_DEBUG_SEVERITY_LOW,
        Notification = GL_DEBUG_SEVERITY_NOTIFICATION,
    }
}

/// A message of `KHR_debug`.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct DebugMessage {
    /// Who sent it.
    pub source: DebugSource,
    /// What it is about.
    pub kind: DebugType,
    /// For an error, its GL code.
    pub id: u32,
    /// How much it matters.
    pub severity: DebugSeverity,
    /// UTF-8, unless a C program inserted something else.
    pub text: Vec<u8>,
}

/// The messages that [`Context::debug_message_control`] switches. `None` stands for any.
#[derive(Clone, Copy, Debug, Default)]
pub struct DebugSelection<'a> {
    /// Only from this source.
    pub source: Option<DebugSource>,
    /// Only of this kind.
    pub kind: Option<DebugType>,
    /// Only of this severity.
    pub severity: Option<DebugSeverity>,
    /// If not empty, only these. They need a source and a kind, and no severity.
    pub ids: &'a [u32],
}

/// Whether messages of each severity pass.
type Severities = [bool; DebugSeverity::ALL.len()];

const INITIAL: Severities = [true, true, false, true];

/// An entry with no id holds for the ids that have none of their own.
#[derive(Clone, Default)]
pub(super) struct Filter(BTreeMap<(DebugSource, DebugType, Option<u32>), Severities>);

impl Filter {
    pub fn passes(&self, message: &DebugMessage) -> bool {
        let entry = [Some(message.id), None].iter().find_map(|id| self.0.get(&(message.source, message.kind, *id)));
        entry.unwrap_or(&INITIAL)[message.severity as usize]
    }

    pub fn switch(&mut self, selection: DebugSelection, on: bool) -> Result {
        let DebugSelection { source, kind, severity, ids } = selection;
        if !ids.is_empty() {
            let (Some(source), Some(kind), None) = (source, kind, severity) else {
                return Err(gl_error!(InvalidOperation, "ids need a source, a type and the severity GL_DONT_CARE"));
            };
            self.0.extend(ids.iter().map(|id| ((source, kind, Some(*id)), [on; _])));
            return Ok(());
        }
        for &source in DebugSource::ALL {
            for &kind in DebugType::ALL {
                self.0.entry((source, kind, None)).or_insert(INITIAL);
            }
        }
        for (key, severities) in &mut self.0 {
            if source.is_none_or(|source| source == key.0) && kind.is_none_or(|kind| kind == key.1) {
                match severity {
                    Some(severity) => severities[severity as usize] = on,
                    None => severities.fill(on),
                }
            }
        }
        Ok(())
    }
}
