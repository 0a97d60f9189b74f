//! The two attribute stacks. Each topic says what it saves, in `Topic::save`.

use crate::prelude::*;

const MAX_STACK_DEPTH: usize = 16;

flags! {
    /// Groups of state for [`Context::push_attrib`].
    pub struct Attrib {
        CURRENT = GL_CURRENT_BIT,
        POINT = GL_POINT_BIT,
        LINE = GL_LINE_BIT,
        POLYGON = GL_POLYGON_BIT,
        POLYGON_STIPPLE = GL_POLYGON_STIPPLE_BIT,
        PIXEL_MODE = GL_PIXEL_MODE_BIT,
        LIGHTING = GL_LIGHTING_BIT,
        FOG = GL_FOG_BIT,
        DEPTH_BUFFER = GL_DEPTH_BUFFER_BIT,
        ACCUM_BUFFER = GL_ACCUM_BUFFER_BIT,
        STENCIL_BUFFER = GL_STENCIL_BUFFER_BIT,
        VIEWPORT = GL_VIEWPORT_BIT,
        TRANSFORM = GL_TRANSFORM_BIT,
        ENABLE = GL_ENABLE_BIT,
        COLOR_BUFFER = GL_COLOR_BUFFER_BIT,
        HINT = GL_HINT_BIT,
        EVAL = GL_EVAL_BIT,
        LIST = GL_LIST_BIT,
        TEXTURE = GL_TEXTURE_BIT,
        SCISSOR = GL_SCISSOR_BIT,
        MULTISAMPLE = GL_MULTISAMPLE_BIT,
    }
}

flags! {
    /// Groups of state for [`Context::push_client_attrib`].
    pub struct ClientAttrib {
        PIXEL_STORE = GL_CLIENT_PIXEL_STORE_BIT,
        VERTEX_ARRAY = GL_CLIENT_VERTEX_ARRAY_BIT,
    }
}

type Restore = Box<dyn FnOnce(&mut Context) + Send>;

/// One entry of an attribute stack: what to do when it is popped.
#[derive(Default)]
pub(crate) struct Saved {
    pub groups: Attrib,
    pub client_groups: ClientAttrib,
    steps: Vec<Restore>,
}

impl Saved {
    /// Saves a clone of a field, if `group` is being pushed.
    pub fn field<T: Clone + Send + 'static>(
        &mut self,
        gl: &mut Context,
        group: Attrib,
        field: fn(&mut Context) -> &mut T,
    ) {
        if self.groups.intersects(group) {
            let value = field(gl).clone();
            self.on_pop(move |gl| *field(gl) = value);
        }
    }

    /// For state that takes more than an assignment to restore.
    pub fn on_pop(&mut self, restore: impl FnOnce(&mut Context) + Send + 'static) {
        self.steps.push(Box::new(restore));
    }

    fn of(gl: &mut Context, groups: Attrib, client_groups: ClientAttrib) -> Self {
        let mut saved = Self { groups, client_groups, steps: Vec::new() };
        gl.save_topics(&mut saved);
        saved
    }

    fn restore(self, gl: &mut Context) {
        gl.settle_color_material();
        for step in self.steps {
            step(gl);
        }
        if self.groups != Attrib::NONE {
            gl.dirty = Dirty::ALL;
        }
    }
}

#[derive(Default)]
pub(crate) struct AttribStacks {
    server: Vec<Saved>,
    client: Vec<Saved>,
}

impl Topic for AttribStacks {
    queries! { |gl|
        GL_ATTRIB_STACK_DEPTH => gl.attrib.server.len(),
        GL_CLIENT_ATTRIB_STACK_DEPTH => gl.attrib.client.len(),
        GL_MAX_ATTRIB_STACK_DEPTH | GL_MAX_CLIENT_ATTRIB_STACK_DEPTH => MAX_STACK_DEPTH,
    }
}

impl Context {
    /// `glPushAttrib`
    pub fn push_attrib(&mut self, groups: Attrib) -> Result {
        self.listed(move |gl| {
            let saved = Saved::of(gl, groups, ClientAttrib::NONE);
            push(&mut gl.attrib.server, saved)
        })
    }

    /// `glPopAttrib`
    pub fn pop_attrib(&mut self) -> Result {
        self.listed(|gl| {
            pop(&mut gl.attrib.server)?.restore(gl);
            Ok(())
        })
    }

    /// `glPushClientAttrib`
    pub fn push_client_attrib(&mut self, groups: ClientAttrib) -> Result {
        self.outside_begin()?;
        let saved = Saved::of(self, Attrib::NONE, groups);
        push(&mut self.attrib.client, saved)
    }

    /// `glPopClientAttrib`
    pub fn pop_client_attrib(&mut self) -> Result {
        self.outside_begin()?;
        pop(&mut self.attrib.client)?.restore(self);
        Ok(())
    }

    /// `glXCopyContext` and `wglCopyContext`
    pub(crate) fn copy_attribs_from(&mut self, source: &mut Self, groups: Attrib) {
        Saved::of(source, groups, ClientAttrib::NONE).restore(self);
    }
}

fn push(stack: &mut Vec<Saved>, saved: Saved) -> Result {
    ensure!(
        stack.len() < MAX_STACK_DEPTH,
        StackOverflow,
        "the attribute stack already holds {MAX_STACK_DEPTH} entries"
    );
    stack.push(saved);
    Ok(())
}

fn pop(stack: &mut Vec<Saved>) -> Result<Saved> {
    stack.pop().ok_or_else(|| gl_error!(StackUnderflow, "the attribute stack is empty"))
}
