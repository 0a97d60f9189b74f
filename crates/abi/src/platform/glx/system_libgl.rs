//! What glvnd's `libGL` needs of `libGLX.so.0`, whose name we have taken. With these it loads, and calls us.

use super::*;

#[repr(transparent)]
pub struct Function(*const c_void);

// SAFETY: the pointer is to code.
unsafe impl Sync for Function {}

macro_rules! functions {
    ($($name:ident)+) => { [$(Function($name as *const c_void)),+] };
}

/// GLX 1.4 without `glXGetCurrentDisplay`, in alphabetical order.
#[unsafe(no_mangle)]
pub static __GLXGL_CORE_FUNCTIONS: [Function; 39] = functions! {
    glXChooseFBConfig glXChooseVisual glXCopyContext glXCreateContext glXCreateGLXPixmap glXCreateNewContext
    glXCreatePbuffer glXCreatePixmap glXCreateWindow glXDestroyContext glXDestroyGLXPixmap glXDestroyPbuffer
    glXDestroyPixmap glXDestroyWindow glXGetClientString glXGetConfig glXGetCurrentContext glXGetCurrentDrawable
    glXGetCurrentReadDrawable glXGetFBConfigAttrib glXGetFBConfigs glXGetProcAddress glXGetProcAddressARB
    glXGetSelectedEvent glXGetVisualFromFBConfig glXIsDirect glXMakeContextCurrent glXMakeCurrent glXQueryContext
    glXQueryDrawable glXQueryExtension glXQueryExtensionsString glXQueryServerString glXQueryVersion glXSelectEvent
    glXSwapBuffers glXUseXFont glXWaitGL glXWaitX
};

/// Finds any other function. The lock guards `cache`, which only ever gets one value.
#[unsafe(no_mangle)]
pub extern "C" fn __glXGLLoadGLXFunction(name: Text, cache: Place<*const c_void>, _lock: *mut c_void) -> *const c_void {
    let address = crate::platform::proc_address(name);
    cache.put(address);
    address
}
