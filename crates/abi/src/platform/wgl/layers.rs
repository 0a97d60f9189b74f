//! The exports for layer planes and for OpenGL inside metafiles. No pixel format has either, so they fail as
//! Microsoft's do for such a format.

use super::canvas::wglSwapBuffers;
use super::context::wglCreateContext;
use super::*;

const SWAP_MAIN_PLANE: u32 = 1;

#[unsafe(no_mangle)]
pub extern "system" fn wglCreateLayerContext(dc: HDC, plane: i32) -> Handle {
    if plane == 0 { wglCreateContext(dc) } else { answer(|| Err(Error(ERROR_INVALID_FUNCTION))) }
}

#[unsafe(no_mangle)]
pub extern "system" fn wglSwapLayerBuffers(dc: HDC, planes: u32) -> BOOL {
    let swapped = if planes & SWAP_MAIN_PLANE == 0 { TRUE } else { wglSwapBuffers(dc) };
    swapped & succeeds(|| ensure(planes & !SWAP_MAIN_PLANE == 0, ERROR_INVALID_FUNCTION))
}

/// Under stdcall the callee pops the arguments, so each needs its true number of them.
macro_rules! refused {
    ($($name:ident($($type:ty),*))+) => {$(
        #[unsafe(no_mangle)]
        pub extern "system" fn $name($(_: $type),*) -> BOOL {
            answer(|| Err(Error(ERROR_INVALID_FUNCTION)))
        }
    )+};
}

refused! {
    wglDescribeLayerPlane(HDC, i32, i32, u32, *mut c_void)
    wglGetLayerPaletteEntries(HDC, i32, i32, i32, *mut COLORREF)
    wglSetLayerPaletteEntries(HDC, i32, i32, i32, *const COLORREF)
    wglRealizeLayerPalette(HDC, i32, BOOL)
    GlmfBeginGlsBlock(HDC)
    GlmfCloseMetaFile(HDC)
    GlmfEndGlsBlock(HDC)
    GlmfEndPlayback(HDC)
    GlmfInitPlayback(HDC, *const c_void, *const RECTL)
    GlmfPlayGlsRecord(HDC, u32, *const u8, *const RECTL)
    glDebugEntry(u32, u32)
}
