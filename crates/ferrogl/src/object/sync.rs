//! Sync objects.
//!
//! A context always sees the effects of its own earlier commands, so only a context that shares with it could tell
//! that they are still under way. A fence finishes them where there is one, and is signalled from the start.

use crate::prelude::*;

/// A sync object, as [`Context::fence_sync`] makes it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Fence(#[doc(hidden)] pub usize);

/// The label of each.
pub(crate) type SharedFences = Names<Vec<u8>>;

impl Fence {
    /// 0 if it cannot be one.
    fn name(self) -> u32 {
        self.0.try_into().unwrap_or(0)
    }
}

impl Context {
    /// `glFenceSync`
    pub fn fence_sync(&mut self) -> Result<Fence> {
        self.outside_begin()?;
        check_room()?;
        if self.shared.is_shared() {
            self.renderer().finish();
        }
        let (mut fences, mut name) = (self.shared.fences(), [0]);
        fences.generate(&mut name);
        fences.insert(name[0], Vec::new());
        Ok(Fence(name[0] as usize))
    }

    /// `glIsSync`
    pub fn is_sync(&self, fence: Fence) -> Result<bool> {
        self.outside_begin()?;
        Ok(self.shared.fences().get(fence.name()).is_some())
    }

    /// `glDeleteSync`
    pub fn delete_sync(&mut self, fence: Fence) -> Result {
        self.check_fence(fence)?;
        self.shared.fences().remove(fence.name());
        Ok(())
    }

    /// `glClientWaitSync` with no time limit.
    pub fn client_wait_sync(&mut self, fence: Fence) -> Result {
        self.check_fence(fence)?;
        self.renderer().finish();
        Ok(())
    }

    /// `glGetSynciv`
    pub fn get_sync(&self, fence: Fence, name: u32) -> Result<Value> {
        self.check_fence(fence)?;
        Ok(Value::from(match name {
            GL_OBJECT_TYPE => GL_SYNC_FENCE,
            GL_SYNC_CONDITION => GL_SYNC_GPU_COMMANDS_COMPLETE,
            GL_SYNC_STATUS => GL_SIGNALED,
            GL_SYNC_FLAGS => 0,
            _ => return Err(Error::bad_enum(name, "a parameter of a sync object")),
        }))
    }

    /// `glWaitSync`, which has nothing to wait for.
    pub fn wait_sync(&self, fence: Fence) -> Result {
        self.check_fence(fence)
    }

    /// `glObjectPtrLabel`. An empty label removes it.
    pub fn fence_label(&mut self, fence: Fence, label: &[u8]) -> Result {
        self.check_fence(fence)?;
        crate::context::debug::check_label(label)?;
        self.shared.fences().insert(fence.name(), label.to_vec());
        Ok(())
    }

    /// `glGetObjectPtrLabel`
    pub fn get_fence_label(&self, fence: Fence) -> Result<Vec<u8>> {
        self.check_fence(fence)?;
        Ok(self.shared.fences().get(fence.name()).cloned().unwrap_or_default())
    }

    fn check_fence(&self, fence: Fence) -> Result {
        ensure!(self.is_sync(fence)?, InvalidValue, "{:#x} is not a sync object", fence.0);
        Ok(())
    }
}
