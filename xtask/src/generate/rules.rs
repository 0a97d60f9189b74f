//! What the registry does not say about a command: sections 2.6.3 and 5.5 of the compatibility profile.

use super::registry::split_vendor;

const ALLOWED_INSIDE_BEGIN: &str = "ArrayElement CallList CallLists Color ColorP EdgeFlag EdgeFlagv End EvalCoord \
    EvalPoint1 EvalPoint2 FogCoord Index Material MultiTexCoord MultiTexCoordP Normal NormalP PrimitiveRestart \
    SecondaryColor SecondaryColorP TexCoord TexCoordP Vertex VertexAttrib VertexAttribI VertexAttribN VertexAttribP \
    VertexP";

const NOT_LISTED: &str = "AreTexturesResident AttachShader BindAttribLocation BindBuffer BindBufferBase \
    BindBufferOffset BindBufferRange BindFragDataLocation BindFragDataLocationIndexed BindFramebuffer \
    BindRenderbuffer BindVertexArray BufferData BufferSubData CheckFramebufferStatus ClientActiveTexture \
    ClientWaitSync CompileShader CopyBufferSubData DebugMessageCallback DebugMessageControl DebugMessageInsert \
    DetachShader DisableClientState DisableVertexAttribArray DiscardFramebuffer EnableClientState \
    EnableVertexAttribArray EndList FeedbackBuffer FenceSync Finish Flush FlushMappedBufferRange \
    FramebufferRenderbuffer FramebufferTexture FramebufferTexture1D FramebufferTexture2D FramebufferTexture3D \
    FramebufferTextureLayer InterleavedArrays LinkProgram LockArrays MapBuffer MapBufferRange NewList ObjectLabel \
    ObjectPtrLabel PixelStore PopClientAttrib PopDebugGroup PrimitiveRestartIndex ProgramBinary ProgramParameteri \
    PushClientAttrib PushDebugGroup QueryMatrixx ReadPixels ReleaseShaderCompiler RenderMode RenderbufferStorage \
    RenderbufferStorageMultisample SelectBuffer ShaderBinary ShaderSource TexBuffer TexImage2DMultisample \
    TexImage3DMultisample TexStorage1D TexStorage2D TexStorage3D TransformFeedbackVaryings UnlockArrays UnmapBuffer \
    ValidateProgram VertexAttribDivisor WaitSync";

const NOT_LISTED_VERBS: [&str; 6] = ["Create", "Delete", "Gen", "Get", "Invalidate", "Is"];

/// The `Rule` of the commands with this stem.
pub fn rule(stem: &str) -> &'static str {
    let (stem, _) = split_vendor(stem);
    let is_in = |list: &str| list.split(' ').any(|name| name == stem);
    if is_in(ALLOWED_INSIDE_BEGIN) {
        "Anywhere"
    } else if is_in(NOT_LISTED)
        || NOT_LISTED_VERBS.iter().any(|verb| stem.starts_with(verb))
        || stem.ends_with("Pointer")
    {
        "Immediate"
    } else {
        "Listed"
    }
}
