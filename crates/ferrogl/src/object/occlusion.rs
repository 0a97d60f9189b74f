//! Occlusion queries.

use crate::ObjectKind;
use crate::prelude::*;
use std::sync::Arc;
use std::sync::atomic::{AtomicU64, Ordering};

gl_enum! {
    /// What a query counts.
    pub enum QueryTarget: "GL_SAMPLES_PASSED" {
        SamplesPassed = GL_SAMPLES_PASSED,
    }
}

#[derive(Default)]
pub(crate) struct Occlusion {
    counters: Names<Arc<AtomicU64>>,
    /// The running query's name, or 0.
    active: u32,
}

impl Occlusion {
    /// Where draws count the samples that pass.
    pub fn counter(&self) -> Option<Arc<AtomicU64>> {
        self.counters.get(self.active).cloned()
    }
}

impl Topic for Occlusion {}

impl Context {
    /// `glGenQueries`
    pub fn gen_queries(&mut self, names: &mut [u32]) -> Result {
        self.outside_begin()?;
        self.occlusion.counters.generate(names);
        Ok(())
    }

    /// `glDeleteQueries`. Deleting the running query ends it.
    pub fn delete_queries(&mut self, names: &[u32]) -> Result {
        self.outside_begin()?;
        for &name in names {
            if name == self.occlusion.active {
                self.flush_vertices();
                self.count_into(0);
            }
            self.occlusion.counters.remove(name);
            self.forget_label(ObjectKind::Query, name);
        }
        Ok(())
    }

    /// `glIsQuery`
    pub fn is_query(&self, name: u32) -> Result<bool> {
        self.outside_begin()?;
        Ok(self.occlusion.counters.get(name).is_some())
    }

    /// `glBeginQuery`
    pub fn begin_query(&mut self, _: QueryTarget, name: u32) -> Result {
        self.listed(move |gl| {
            ensure!(name != 0, InvalidOperation, "0 cannot be the name of a query");
            ensure!(gl.occlusion.active == 0, InvalidOperation, "query {} is still running", gl.occlusion.active);
            // A new counter, since draws of the query's last run may still be adding to the old one.
            gl.occlusion.counters.insert(name, Arc::default());
            gl.count_into(name);
            Ok(())
        })
    }

    /// `glEndQuery`
    pub fn end_query(&mut self, _: QueryTarget) -> Result {
        self.listed(|gl| {
            ensure!(gl.occlusion.active != 0, InvalidOperation, "no query is running");
            gl.count_into(0);
            Ok(())
        })
    }

    /// `glGetQueryiv`
    pub fn get_query(&self, _: QueryTarget, parameter: u32) -> Result<Value> {
        self.outside_begin()?;
        match parameter {
            GL_CURRENT_QUERY => Ok(self.occlusion.active.into()),
            // The widest result that a C program can ask for.
            GL_QUERY_COUNTER_BITS => Ok(u32::BITS.into()),
            _ => Err(Error::bad_enum(parameter, "GL_CURRENT_QUERY or GL_QUERY_COUNTER_BITS")),
        }
    }

    /// `glGetQueryObject`: the number of samples that passed. It waits for the drawing.
    pub fn query_result(&mut self, name: u32) -> Result<u64> {
        self.outside_begin()?;
        let counter = self.occlusion.counters.get(name).cloned();
        let counter = counter.ok_or_else(|| gl_error!(InvalidOperation, "{name} is not the name of a query"))?;
        ensure!(name != self.occlusion.active, InvalidOperation, "query {name} is still running");
        self.renderer().finish();
        Ok(counter.load(Ordering::Relaxed))
    }

    fn count_into(&mut self, name: u32) {
        self.occlusion.active = name;
        self.dirty |= Dirty::FRAGMENT;
    }
}
