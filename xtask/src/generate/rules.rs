//! What the registry does not say about a command: sections 2.6.3 and 5.4 of the specification.

const ALLOWED_INSIDE_BEGIN: &str = "ArrayElement CallList CallLists Color EdgeFlag EdgeFlagv End EvalCoord EvalPoint1 \
    EvalPoint2 FogCoord Index Material MultiTexCoord Normal SecondaryColor TexCoord Vertex";

const NOT_LISTED: &str = "AreTexturesResident BindBuffer BindFramebuffer BindRenderbuffer BindVertexArray BufferData \
    BufferSubData CheckFramebufferStatus ClientActiveTexture DebugMessageCallback DebugMessageControl \
    DebugMessageInsert DeleteBuffers DeleteFramebuffers DeleteLists DeleteQueries DeleteRenderbuffers DeleteTextures \
    DeleteVertexArrays DisableClientState EnableClientState EndList FeedbackBuffer Finish Flush \
    FlushMappedBufferRange FramebufferRenderbuffer FramebufferTexture1D FramebufferTexture2D FramebufferTexture3D \
    FramebufferTextureLayer InterleavedArrays LockArrays MapBuffer MapBufferRange NewList ObjectLabel ObjectPtrLabel \
    PixelStore PopClientAttrib PopDebugGroup PushClientAttrib PushDebugGroup ReadPixels RenderMode \
    RenderbufferStorage RenderbufferStorageMultisample SelectBuffer UnlockArrays UnmapBuffer";

/// The `ferrogl::Rule` of the commands with this stem.
pub fn rule(stem: &str) -> &'static str {
    let stem = stem.trim_end_matches("EXT");
    let is_in = |list: &str| list.split(' ').any(|name| name == stem);
    if is_in(ALLOWED_INSIDE_BEGIN) {
        "Anywhere"
    } else if is_in(NOT_LISTED)
        || ["Get", "Gen", "Is"].iter().any(|prefix| stem.starts_with(prefix))
        || stem.ends_with("Pointer")
    {
        "Immediate"
    } else {
        "Listed"
    }
}
