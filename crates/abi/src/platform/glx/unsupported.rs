//! Functions of GLX extensions that we do not offer. The usual `libGL` exports them, so programs may link to them, and
//! one missing name would stop such a program from loading. `glXGetProcAddress` does not hand them out.

macro_rules! unsupported {
    ($($name:ident)+) => {$(
        #[unsafe(no_mangle)]
        extern "C" fn $name() -> usize {
            crate::gl::unsupported::refuse(stringify!($name))
        }
    )+};
}

unsupported! {
    glXAllocateMemoryNV glXBindChannelToWindowSGIX glXBindHyperpipeSGIX glXBindSwapBarrierNV glXBindSwapBarrierSGIX
    glXBindTexImageEXT glXBindVideoCaptureDeviceNV glXBindVideoDeviceNV glXBindVideoImageNV glXBlitContextFramebufferAMD
    glXChannelRectSGIX glXChannelRectSyncSGIX glXChooseFBConfigSGIX glXCopyBufferSubDataNV glXCopyImageSubDataNV
    glXCopySubBufferMESA glXCreateAssociatedContextAMD glXCreateAssociatedContextAttribsAMD
    glXCreateContextWithConfigSGIX glXCreateGLXPbufferSGIX glXCreateGLXPixmapMESA glXCreateGLXPixmapWithConfigSGIX
    glXCushionSGI glXDelayBeforeSwapNV glXDeleteAssociatedContextAMD glXDestroyGLXPbufferSGIX
    glXDestroyHyperpipeConfigSGIX glXEnumerateVideoCaptureDevicesNV glXEnumerateVideoDevicesNV glXFreeContextEXT
    glXFreeMemoryNV glXGetAGPOffsetMESA glXGetContextGPUIDAMD glXGetContextIDEXT glXGetCurrentAssociatedContextAMD
    glXGetCurrentReadDrawableSGI glXGetDriverConfig glXGetFBConfigAttribSGIX glXGetFBConfigFromVisualSGIX
    glXGetGPUIDsAMD glXGetGPUInfoAMD glXGetMscRateOML glXGetRefreshRateSGI glXGetScreenDriver glXGetSelectedEventSGIX
    glXGetSyncValuesOML glXGetTransparentIndexSUN glXGetVideoDeviceNV glXGetVideoInfoNV glXGetVideoSyncSGI
    glXGetVisualFromFBConfigSGIX glXHyperpipeAttribSGIX glXHyperpipeConfigSGIX glXImportContextEXT glXJoinSwapGroupNV
    glXJoinSwapGroupSGIX glXLockVideoCaptureDeviceNV glXMakeAssociatedContextCurrentAMD glXMakeCurrentReadSGI
    glXNamedCopyBufferSubDataNV glXQueryChannelDeltasSGIX glXQueryChannelRectSGIX glXQueryContextInfoEXT
    glXQueryCurrentRendererIntegerMESA glXQueryCurrentRendererStringMESA glXQueryFrameCountNV glXQueryGLXPbufferSGIX
    glXQueryHyperpipeAttribSGIX glXQueryHyperpipeBestAttribSGIX glXQueryHyperpipeConfigSGIX glXQueryHyperpipeNetworkSGIX
    glXQueryMaxSwapBarriersSGIX glXQueryMaxSwapGroupsNV glXQueryRendererIntegerMESA glXQueryRendererStringMESA
    glXQuerySwapGroupNV glXQueryVideoCaptureDeviceNV glXReleaseBuffersMESA glXReleaseTexImageEXT
    glXReleaseVideoCaptureDeviceNV glXReleaseVideoDeviceNV glXReleaseVideoImageNV glXResetFrameCountNV
    glXSelectEventSGIX glXSendPbufferToVideoNV glXSet3DfxModeMESA glXSwapBuffersMscOML glXWaitForMscOML glXWaitForSbcOML
    glXWaitVideoSyncSGI
}
