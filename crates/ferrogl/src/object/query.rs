//! Queries of samples, primitives and time, and rendering that depends on one.

use crate::ObjectKind;
use crate::prelude::*;
use std::sync::Arc;
use std::sync::atomic::Ordering::{Acquire, Relaxed};
use std::sync::atomic::{AtomicU64, fence};
use std::time::Instant;

gl_enum! {
    /// What a query counts.
    pub enum QueryTarget: "a query target" {
        SamplesPassed = GL_SAMPLES_PASSED,
        AnySamplesPassed = GL_ANY_SAMPLES_PASSED,
        AnySamplesPassedConservative = GL_ANY_SAMPLES_PASSED_CONSERVATIVE,
        PrimitivesGenerated = GL_PRIMITIVES_GENERATED,
        TransformFeedbackPrimitivesWritten = GL_TRANSFORM_FEEDBACK_PRIMITIVES_WRITTEN,
        /// In nanoseconds.
        TimeElapsed = GL_TIME_ELAPSED,
        /// In nanoseconds, for [`Context::query_counter`].
        Timestamp = GL_TIMESTAMP,
    }
}

gl_enum! {
    /// How [`Context::begin_conditional_render`] may treat a result that is not there yet. Here each mode waits for it.
    pub enum ConditionMode: "a mode of conditional rendering" {
        Wait = GL_QUERY_WAIT,
        NoWait = GL_QUERY_NO_WAIT,
        ByRegionWait = GL_QUERY_BY_REGION_WAIT,
        ByRegionNoWait = GL_QUERY_BY_REGION_NO_WAIT,
    }
}

impl QueryTarget {
    fn is_boolean(self) -> bool {
        matches!(self, Self::AnySamplesPassed | Self::AnySamplesPassedConservative)
    }

    /// Its place among the running queries. Those of samples share one.
    #[inline]
    fn place(self) -> usize {
        (if self.is_boolean() { Self::SamplesPassed } else { self }) as usize
    }
}

#[derive(Clone)]
struct Query {
    name: u32,
    target: QueryTarget,
    /// While a timer runs, the time of its start.
    count: Arc<AtomicU64>,
}

pub(crate) struct Queries {
    objects: Names<Query>,
    running: [Option<Query>; QueryTarget::ALL.len()],
    /// The query of `glBeginConditionalRender`.
    condition: Option<u32>,
    /// Time 0 of the timestamps.
    epoch: Instant,
}

impl Default for Queries {
    fn default() -> Self {
        Self { objects: Names::default(), running: Default::default(), condition: None, epoch: Instant::now() }
    }
}

impl Queries {
    /// Where draws count, if such a query is running.
    #[inline]
    pub fn counter(&self, target: QueryTarget) -> Option<&Arc<AtomicU64>> {
        self.running[target.place()].as_ref().map(|query| &query.count)
    }

    fn running_as(&self, name: u32) -> Option<QueryTarget> {
        self.running.iter().flatten().find(|query| query.name == name).map(|query| query.target)
    }

    fn now(&self) -> u64 {
        self.epoch.elapsed().as_nanos() as u64
    }
}

impl Topic for Queries {
    queries! { |gl|
        GL_TIMESTAMP => gl.query.now(),
        // In nanoseconds. No wait comes near it.
        GL_MAX_SERVER_WAIT_TIMEOUT => i32::MAX,
    }
}

impl Context {
    /// `glGenQueries`
    pub fn gen_queries(&mut self, names: &mut [u32]) -> Result {
        self.outside_begin()?;
        self.query.objects.generate(names);
        Ok(())
    }

    /// `glDeleteQueries`. Deleting a running query ends it.
    pub fn delete_queries(&mut self, names: &[u32]) -> Result {
        self.outside_begin()?;
        for &name in names {
            if let Some(target) = self.query.running_as(name) {
                self.flush_vertices();
                self.replace_running(target, None);
            }
            self.query.objects.remove(name);
            self.forget_label(ObjectKind::Query, name);
        }
        Ok(())
    }

    /// `glIsQuery`
    pub fn is_query(&self, name: u32) -> Result<bool> {
        self.outside_begin()?;
        Ok(self.query.objects.get(name).is_some())
    }

    /// `glBeginQuery`
    pub fn begin_query(&mut self, target: QueryTarget, name: u32) -> Result {
        self.listed(move |gl| {
            ensure!(target != QueryTarget::Timestamp, InvalidEnum, "{target} is only for glQueryCounter");
            if let Some(other) = &gl.query.running[target.place()] {
                return Err(gl_error!(InvalidOperation, "query {} is still running", other.name));
            }
            let query = gl.restart_query(target, name, !gl.api().has_fixed_function())?;
            gl.replace_running(target, Some(query));
            Ok(())
        })
    }

    /// `glEndQuery`
    pub fn end_query(&mut self, target: QueryTarget) -> Result {
        self.listed(move |gl| {
            ensure!(target != QueryTarget::Timestamp, InvalidEnum, "{target} is only for glQueryCounter");
            ensure!(gl.running_name(target) != 0, InvalidOperation, "no query of {target} is running");
            if let Some(query) = gl.replace_running(target, None).filter(|_| target == QueryTarget::TimeElapsed) {
                query.count.store(gl.time_when_finished() - query.count.load(Relaxed), Relaxed);
            }
            Ok(())
        })
    }

    /// `glQueryCounter`: the query's result becomes the time at which all earlier drawing is done.
    pub fn query_counter(&mut self, name: u32) -> Result {
        self.listed(move |gl| gl.restart_query(QueryTarget::Timestamp, name, true).map(drop))
    }

    fn restart_query(&mut self, target: QueryTarget, name: u32, must_be_generated: bool) -> Result<Query> {
        let Queries { objects, condition, .. } = &self.query;
        ensure!(name != 0, InvalidOperation, "0 cannot be the name of a query");
        ensure!(!must_be_generated || objects.is_used(name), InvalidOperation, "{name} is no name from glGenQueries");
        ensure!(self.query.running_as(name).is_none(), InvalidOperation, "query {name} is still running");
        ensure!(*condition != Some(name), InvalidOperation, "query {name} is the condition of rendering");
        let old = objects.get(name).map_or(target, |query| query.target);
        ensure!(old == target, InvalidOperation, "query {name} is one of {old}");
        check_room()?;
        let is_timed = matches!(target, QueryTarget::TimeElapsed | QueryTarget::Timestamp);
        // A new counter, since draws of the query's last run may still be adding to the old one.
        let count = Arc::new(AtomicU64::new(if is_timed { self.time_when_finished() } else { 0 }));
        let query = Query { name, target, count };
        self.query.objects.insert(name, query.clone());
        Ok(query)
    }

    fn time_when_finished(&mut self) -> u64 {
        self.renderer().finish();
        self.query.now()
    }

    fn replace_running(&mut self, target: QueryTarget, query: Option<Query>) -> Option<Query> {
        self.dirty |= Dirty::FRAGMENT | Dirty::RASTER;
        std::mem::replace(&mut self.query.running[target.place()], query)
    }

    fn running_name(&self, target: QueryTarget) -> u32 {
        self.query.running[target.place()].as_ref().filter(|query| query.target == target).map_or(0, |query| query.name)
    }

    /// `glGetQueryiv`
    pub fn get_query(&self, target: QueryTarget, parameter: u32) -> Result<Value> {
        self.outside_begin()?;
        match parameter {
            GL_CURRENT_QUERY => Ok(self.running_name(target).into()),
            GL_QUERY_COUNTER_BITS if target.is_boolean() => Ok(1.into()),
            // The widest result that a C program can ask for.
            GL_QUERY_COUNTER_BITS => Ok(if self.has_constant(GL_TIMESTAMP) { u64::BITS } else { u32::BITS }.into()),
            _ => Err(Error::bad_enum(parameter, "GL_CURRENT_QUERY or GL_QUERY_COUNTER_BITS")),
        }
    }

    /// `glGetQueryObject`: what the query counted. It waits for the drawing, if that is not done.
    pub fn query_result(&mut self, name: u32) -> Result<u64> {
        self.outside_begin()?;
        let query = self.query.objects.get(name).cloned();
        let query = query.ok_or_else(|| gl_error!(InvalidOperation, "{name} is not the name of a query"))?;
        ensure!(self.query.running_as(name).is_none(), InvalidOperation, "query {name} is still running");
        // Each draw that may yet add to the counter holds it, besides the query and this clone.
        if Arc::strong_count(&query.count) > 2 {
            self.renderer().finish();
        }
        fence(Acquire);
        let count = query.count.load(Relaxed);
        Ok(if query.target.is_boolean() { count.min(1) } else { count })
    }

    /// `glBeginConditionalRender`: draws, clears and blits do nothing unless some sample passed in the query.
    pub fn begin_conditional_render(&mut self, name: u32, _: ConditionMode) -> Result {
        self.listed(move |gl| {
            ensure!(gl.query.condition.is_none(), InvalidOperation, "conditional rendering has begun already");
            let query = gl.query.objects.get(name);
            let target = query.ok_or_else(|| gl_error!(InvalidValue, "{name} is not the name of a query"))?.target;
            let counts_samples = target.place() == QueryTarget::SamplesPassed.place();
            ensure!(counts_samples, InvalidOperation, "query {name} is one of {target}, not of samples");
            gl.draw.is_skipped = gl.query_result(name)? == 0;
            gl.query.condition = Some(name);
            Ok(())
        })
    }

    /// `glEndConditionalRender`
    pub fn end_conditional_render(&mut self) -> Result {
        self.listed(|gl| {
            ensure!(gl.query.condition.take().is_some(), InvalidOperation, "conditional rendering has not begun");
            gl.draw.is_skipped = false;
            Ok(())
        })
    }
}
