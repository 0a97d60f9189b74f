//! Follows a plan for one batch of lanes.
//!
//! Around calls, branches and loops are taken here. The set of active vectors narrows as they go, so that a vector
//! whose lanes have all left costs nothing more.

mod interpreter;
mod services;
mod tape;

use bytemuck::Zeroable;
use ferrogl_simd::{I32, Kernel, Lanes, Simd, dispatch, kernel};
pub use tape::Tape;

use crate::masked::Flow;
use crate::native::Native;
use crate::plan::{Frame, MOST_GROUPED, PLANE_STRIDE, Place, Step};
use crate::{BATCH, Blocks, Error, Executable, Host, Plane};

/// Working memory for one thread. It serves every executable.
#[derive(Default)]
pub struct Scratch {
    vectors: Vec<Lanes<u32>>,
    /// The vectors that were active before each open branch or loop.
    outer_sets: Vec<VectorSet>,
}

pub struct Run<'a> {
    /// From `Executable::prepare`.
    pub constants: &'a [u32],
    pub blocks: &'a dyn Blocks,
    /// A plane for each of `Executable::inputs`.
    pub inputs: &'a [Plane],
    /// A plane for each of `Executable::outputs`. Lanes that do not run may be overwritten too.
    pub outputs: &'a mut [Plane],
    /// For each vector, `BATCH` at most: the lanes that run, helpers for derivatives included. A discard clears bits.
    pub lanes: &'a mut [u16],
    pub scratch: &'a mut Scratch,
    pub host: &'a mut dyn Host,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Outcome {
    /// An invocation had `MAX_LOOP_TURNS` turns, so its loops were ended.
    pub hit_loop_limit: bool,
}

pub enum Kernels {
    Interpreted(Tape),
    Native(Native),
    #[cfg(test)]
    Simulated(crate::tests::Simulation),
}

impl Kernels {
    /// How many vectors a kernel works on at a time. It is a power of two, `MOST_GROUPED` at most.
    fn group(&self) -> usize {
        match self {
            Self::Interpreted(_) => tape::GROUP,
            Self::Native(native) => native.group(),
            #[cfg(test)]
            Self::Simulated(simulation) => simulation.group(),
        }
    }
}

/// A bit for each vector of a batch.
#[derive(Clone, Copy, Default)]
struct VectorSet(u32);

const _: () = assert!(BATCH == u32::BITS as usize && BATCH.is_multiple_of(MOST_GROUPED));

impl VectorSet {
    fn first(count: usize) -> Self {
        Self(((1u64 << count) - 1) as u32)
    }

    fn is_empty(self) -> bool {
        self.0 == 0
    }

    #[inline(always)]
    fn vectors(mut self) -> impl Iterator<Item = usize> {
        std::iter::from_fn(move || {
            let vector = (self.0 != 0).then_some(self.0.trailing_zeros() as usize % BATCH);
            self.0 &= self.0.wrapping_sub(1);
            vector
        })
    }

    /// Each stretch of neighbours.
    #[inline(always)]
    fn stretches(mut self) -> impl Iterator<Item = std::ops::Range<usize>> {
        std::iter::from_fn(move || {
            let start = (self.0 != 0).then_some(self.0.trailing_zeros() as usize)?;
            let end = start + (self.0 >> start).trailing_ones() as usize;
            self.0 &= !Self::first(end).0;
            Some(start..end)
        })
    }

    /// With the other members of each group that has one.
    fn in_whole_groups(self, group: usize) -> Self {
        let members = Self::first(group).0;
        let any = (0..group).fold(0, |any, shift| any | self.0 >> shift);
        let leaders = u32::MAX / members;
        Self((any & leaders) * members)
    }
}

struct Runner<'a> {
    executable: &'a Executable,
    frame: Frame,
    blocks: &'a dyn Blocks,
    lanes: &'a mut [u16],
    /// The arrays of each vector in turn.
    arrays: &'a mut [Lanes<u32>],
    outer_sets: &'a mut Vec<VectorSet>,
    host: &'a mut dyn Host,
    /// Always whole groups.
    active: VectorSet,
    outcome: Outcome,
}

pub fn run(executable: &Executable, run: Run) -> Result<Outcome, Error> {
    let Run { constants, blocks, inputs, outputs, lanes, scratch, host } = run;
    // Every place that the plan names lies within these.
    assert!(constants.len() >= executable.prologue.words() && lanes.len() <= BATCH);
    assert!(inputs.len() >= executable.inputs().len() && outputs.len() >= executable.outputs().len());
    let active = VectorSet::first(lanes.len()).in_whole_groups(executable.kernels.group());
    let planes = executable.plan.planes * PLANE_STRIDE;
    let locals = executable.plan.locals * MOST_GROUPED;
    let arrays = executable.array_words * active.0.count_ones() as usize;
    scratch.grow(planes + locals + arrays)?;
    let (planes, rest) = scratch.vectors.split_at_mut(planes);
    let (locals, rest) = rest.split_at_mut(locals);
    let arrays = &mut rest[..arrays];
    bytemuck::fill_zeroes(arrays);
    scratch.outer_sets.clear();

    let frame = Frame {
        inputs: inputs.as_ptr().cast(),
        outputs: outputs.as_mut_ptr().cast(),
        planes: planes.as_mut_ptr(),
        locals: locals.as_mut_ptr(),
        constants: constants.as_ptr(),
    };
    let (outer_sets, outcome) = (&mut scratch.outer_sets, Outcome::default());
    Ok(dispatch(
        executable.level,
        Runner { executable, frame, blocks, lanes, arrays, outer_sets, host, active, outcome },
    ))
}

impl Scratch {
    fn grow(&mut self, vectors: usize) -> Result<(), Error> {
        if let Some(more @ 1..) = vectors.checked_sub(self.vectors.len()) {
            self.vectors.try_reserve_exact(more).map_err(|_| Error::OutOfMemory)?;
            self.vectors.resize(vectors, Lanes::zeroed());
        }
        Ok(())
    }
}

impl Kernel for Runner<'_> {
    type Output = Outcome;

    fn run<S: Simd>(mut self) -> Outcome {
        kernel!(S, self.follow_plan::<S>());
        self.outcome
    }
}

impl Runner<'_> {
    #[inline(always)]
    fn follow_plan<S: Simd>(&mut self) {
        let plan = &self.executable.plan;
        let (mut at, mut served) = (0, Default::default());
        while let Some(step) = plan.steps.get(at) {
            let partner = plan.partners[at];
            at += 1;
            match *step {
                Step::Kernel(kernel) => self.run_kernel::<S>(kernel),
                Step::Serve(mask) => served = self.served::<S>(mask),
                Step::Call(ref call) => self.serve::<S>(call, &served),
                Step::Flow(Flow::Loop) => self.outer_sets.push(self.active),
                Step::Flow(Flow::Repeat) => at = partner + 1,
                Step::Flow(Flow::EndIf) => self.leave_construct(),
                Step::Flow(flow @ (Flow::If(mask) | Flow::While(mask))) => {
                    if matches!(flow, Flow::If(_)) {
                        self.outer_sets.push(self.active);
                    }
                    self.narrow::<S>(mask);
                    if self.active.is_empty() {
                        self.leave_construct();
                        at = partner + 1;
                    }
                }
            }
        }
    }

    fn leave_construct(&mut self) {
        self.active = self.outer_sets.pop().expect("each end has a beginning");
    }

    #[inline(always)]
    fn run_kernel<S: Simd>(&mut self, kernel: usize) {
        for vectors in self.active.stretches() {
            // SAFETY: `run` made the frame for this executable, and the active vectors are whole groups of the batch.
            unsafe {
                match &self.executable.kernels {
                    Kernels::Interpreted(tape) => kernel!(S, tape.run::<S>(kernel, &self.frame, vectors)),
                    Kernels::Native(native) => native.run(kernel, &self.frame, vectors),
                    #[cfg(test)]
                    Kernels::Simulated(simulation) => simulation.run(kernel, &self.frame, vectors),
                }
            }
        }
    }

    /// Keeps the groups in which the mask has a lane.
    #[inline(always)]
    fn narrow<S: Simd>(&mut self, mask: Place) {
        let mut kept = 0;
        for vector in self.active.vectors() {
            kept |= u32::from(self.load::<S>(mask, vector).signs() != 0) << vector;
        }
        self.active = VectorSet(kept).in_whole_groups(self.executable.kernels.group());
    }

    #[inline(always)]
    fn load<S: Simd>(&self, place: Place, vector: usize) -> I32<S> {
        // SAFETY: `run` made the frame for the plan that names this place, and the vector is in the batch.
        unsafe {
            match place {
                Place::Constant(index) => I32::splat(*self.frame.constants.add(index as usize) as i32),
                _ => I32::load(&*self.frame.plane(place).add(vector % BATCH)),
            }
        }
    }

    #[inline(always)]
    fn store<S: Simd>(&mut self, place: Place, vector: usize, value: I32<S>) {
        // SAFETY: as in `load`. The results of a call are planes of the scratch memory, to which no reference lives.
        unsafe { *self.frame.plane(place).add(vector % BATCH) = value.lanes() }
    }
}
