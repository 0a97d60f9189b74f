//! OSMesa, so that a batch job needs no C. A context is an `INTEGER`, and 0 is none.

use super::*;
use crate::platform::osmesa;
use crate::winsys::handles::Handle;
use crate::winsys::{AttributeList, Place};

forward! {
    osmesa:
    ["fosmesacreatecontext" "osmesacreatecontext"] OSMesaCreateContext(format: u32, sharer: Handle) -> Handle;
    ["fosmesacreatecontextext" "osmesacreatecontextext"] OSMesaCreateContextExt(format: u32, depth: i32, stencil: i32,
        accum: i32, sharer: Handle) -> Handle;
    ["fosmesacreatecontextattribs" "osmesacreatecontextattribs"] OSMesaCreateContextAttribs(list: AttributeList,
        sharer: Handle) -> Handle;
    ["fosmesadestroycontext" "osmesadestroycontext"] OSMesaDestroyContext(context: Handle);
    ["fosmesamakecurrent" "osmesamakecurrent"] OSMesaMakeCurrent(context: Handle, buffer: *mut c_void, kind: u32,
        width: i32, height: i32) -> u8;
    ["fosmesagetcurrentcontext" "osmesagetcurrentcontext"] OSMesaGetCurrentContext() -> Handle;
    ["fosmesapixelstore" "osmesapixelstore"] OSMesaPixelStore(name: i32, value: i32);
    ["fosmesagetintegerv" "osmesagetintegerv"] OSMesaGetIntegerv(name: i32, value: Place<i32>);
    ["fosmesagetcolorbuffer" "osmesagetcolorbuffer"] OSMesaGetColorBuffer(context: Handle, width: Place<i32>,
        height: Place<i32>, format: Place<i32>, buffer: Place<*mut c_void>) -> u8;
    ["fosmesagetdepthbuffer" "osmesagetdepthbuffer"] OSMesaGetDepthBuffer(context: Handle, width: Place<i32>,
        height: Place<i32>, bytes: Place<i32>, buffer: Place<*mut c_void>) -> u8;
}
