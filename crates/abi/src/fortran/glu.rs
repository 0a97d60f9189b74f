//! `fglu…`, which call the system's GLU.

use std::cell::Cell;
use std::collections::BTreeMap;
use std::io::{self, Write};
use std::sync::Mutex;

use super::arguments::Procedure;
use super::library::Library;
use super::*;
use crate::winsys::handles::{self, Handle};
use crate::winsys::lock;

static GLU: Library = Library::new(&["libGLU.so.1"], "the system's GLU (libglu1-mesa on Debian)");

const QUADRIC: u8 = 0;
const TESSELLATOR: u8 = 1;
const NURBS: u8 = 2;

/// GLU's pointer to an object. Fortran gets a handle in its place, which fits an `INTEGER*4`.
#[derive(Clone, Copy)]
#[repr(transparent)]
struct Object<const KIND: u8>(usize);

type Quadric = Object<QUADRIC>;
type Tessellator = Object<TESSELLATOR>;
type Nurbs = Object<NURBS>;

struct Record {
    kind: u8,
    address: usize,
    callbacks: Mutex<BTreeMap<u32, Procedure>>,
}

thread_local! {
    /// The object of the call in progress. GLU does not tell a callback.
    static IN_USE: Cell<Handle> = const { Cell::new(0) };
}

impl<const KIND: u8> Argument for Object<KIND> {
    type Passed = *const u32;

    unsafe fn receive(passed: Self::Passed) -> Option<Self> {
        // SAFETY: an object is passed as a handle is, by a reference that is null or readable.
        let handle = unsafe { Handle::receive(passed) }?;
        let Some(record) = handles::get::<Record>(handle).filter(|record| record.kind == KIND) else {
            let kind = ["quadric", "tessellator", "NURBS renderer"][usize::from(KIND)];
            drop(writeln!(io::stderr(), "ferrogl: {handle} is not a GLU {kind}"));
            return None;
        };
        IN_USE.set(handle);
        Some(Self(record.address))
    }
}

impl<const KIND: u8> Outcome for Object<KIND> {
    type Returned = Handle;

    fn send(self) -> Handle {
        if self.0 == 0 {
            0
        } else {
            handles::insert(Record { kind: KIND, address: self.0, callbacks: Mutex::default() })
        }
    }
}

/// Calls the subroutine for the event `WHICH`, whose first argument C passes by value. Only some events have `data`.
unsafe extern "C" fn by_reference<const WHICH: u32, T: Into<u32>>(value: T, data: *mut c_void) {
    let handle = IN_USE.get();
    if let Some(procedure) = handles::get::<Record>(handle).and_then(|record| *lock(&record.callbacks).get(&WHICH)?) {
        // SAFETY: the subroutine takes these arguments, or only the first.
        unsafe {
            let procedure: unsafe extern "C" fn(&u32, *mut c_void) = std::mem::transmute(procedure);
            procedure(&value.into(), data);
        }
    }
    IN_USE.set(handle);
}

/// What GLU is to call for `procedure`. The other events pass only addresses, as Fortran does.
fn adapt(which: u32, procedure: Procedure) -> *const c_void {
    macro_rules! events {
        ($($which:literal: $type:ty),+) => {
            match which {
                $($which if procedure.is_some() => by_reference::<$which, $type> as *const c_void,)+
                _ => procedure.map_or(std::ptr::null(), |procedure| procedure as *const c_void),
            }
        };
    }
    handles::get::<Record>(IN_USE.get()).map(|record| lock(&record.callbacks).insert(which, procedure));
    // The tessellator's begin, error and edge flag, the same with data, and the two begins of NURBS.
    events!(100100: u32, 100103: u32, 100104: u8, 100106: u32, 100109: u32, 100110: u8, 100164: u32, 100170: u32)
}

macro_rules! objects {
    ($($type:ty: $callback_symbol:literal $callback:ident, $delete_symbol:literal $delete:ident;)+) => {
        entries! {$(
            [$callback_symbol] (object: $type, which: u32, procedure: Procedure) {
                call!(GLU.$callback(object => $type, which => u32, adapt(which, procedure) => *const c_void))
            }
            [$delete_symbol] (object: $type) {
                handles::remove::<Record>(IN_USE.get());
                call!(GLU.$delete(object => $type))
            }
        )+}
    };
}

objects! {
    Quadric: "fgluquadriccallback" gluQuadricCallback, "fgludeletequadric" gluDeleteQuadric;
    Tessellator: "fglutesscallback" gluTessCallback, "fgludeletetess" gluDeleteTess;
    Nurbs: "fglunurbscallback" gluNurbsCallback, "fgludeletenurbsrenderer" gluDeleteNurbsRenderer;
}

entries! {
    ["fglugetstring"] (result: *mut u8, length: Length, name: u32) {
        return_text(result, length, call!(GLU.gluGetString(name => u32) -> *const c_char))
    }
    ["fgluerrorstring"] (result: *mut u8, length: Length, code: u32) {
        return_text(result, length, call!(GLU.gluErrorString(code => u32) -> *const c_char))
    }
}

without_traps! {
    GLU:
    ["fgluortho2d"] gluOrtho2D(left: f64, right: f64, bottom: f64, top: f64);
    ["fgluperspective"] gluPerspective(fovy: f64, aspect: f64, near: f64, far: f64);
    ["fglulookat"] gluLookAt(eye_x: f64, eye_y: f64, eye_z: f64, at_x: f64, at_y: f64, at_z: f64, up_x: f64, up_y: f64,
        up_z: f64);
    ["fglupickmatrix"] gluPickMatrix(x: f64, y: f64, width: f64, height: f64, viewport: *const i32);
    ["fgluproject"] gluProject(x: f64, y: f64, z: f64, model: *const f64, projection: *const f64, viewport: *const i32,
        to_x: *mut f64, to_y: *mut f64, to_z: *mut f64) -> i32;
    ["fgluunproject"] gluUnProject(x: f64, y: f64, z: f64, model: *const f64, projection: *const f64,
        viewport: *const i32, to_x: *mut f64, to_y: *mut f64, to_z: *mut f64) -> i32;
    ["fgluunproject4"] gluUnProject4(x: f64, y: f64, z: f64, w: f64, model: *const f64, projection: *const f64,
        viewport: *const i32, near: f64, far: f64, to_x: *mut f64, to_y: *mut f64, to_z: *mut f64, to_w: *mut f64) ->
        i32;

    ["fgluscaleimage"] gluScaleImage(format: u32, width: i32, height: i32, kind: u32, pixels: *const c_void,
        to_width: i32, to_height: i32, to_kind: u32, to_pixels: *mut c_void) -> i32;
    ["fglubuild1dmipmaps"] gluBuild1DMipmaps(target: u32, internal: i32, width: i32, format: u32, kind: u32,
        pixels: *const c_void) -> i32;
    ["fglubuild2dmipmaps"] gluBuild2DMipmaps(target: u32, internal: i32, width: i32, height: i32, format: u32,
        kind: u32, pixels: *const c_void) -> i32;
    ["fglubuild3dmipmaps"] gluBuild3DMipmaps(target: u32, internal: i32, width: i32, height: i32, depth: i32,
        format: u32, kind: u32, pixels: *const c_void) -> i32;

    ["fglunewquadric"] gluNewQuadric() -> Quadric;
    ["fgluquadricdrawstyle"] gluQuadricDrawStyle(quadric: Quadric, style: u32);
    ["fgluquadricnormals"] gluQuadricNormals(quadric: Quadric, normals: u32);
    ["fgluquadricorientation"] gluQuadricOrientation(quadric: Quadric, orientation: u32);
    ["fgluquadrictexture"] gluQuadricTexture(quadric: Quadric, is_on: u8);
    ["fglusphere"] gluSphere(quadric: Quadric, radius: f64, slices: i32, stacks: i32);
    ["fglucylinder"] gluCylinder(quadric: Quadric, base: f64, top: f64, height: f64, slices: i32, stacks: i32);
    ["fgludisk"] gluDisk(quadric: Quadric, inner: f64, outer: f64, slices: i32, loops: i32);
    ["fglupartialdisk"] gluPartialDisk(quadric: Quadric, inner: f64, outer: f64, slices: i32, loops: i32, start: f64,
        sweep: f64);

    ["fglunewtess"] gluNewTess() -> Tessellator;
    ["fglutessbeginpolygon"] gluTessBeginPolygon(tessellator: Tessellator, data: *mut c_void);
    ["fglutessbegincontour"] gluTessBeginContour(tessellator: Tessellator);
    ["fglutessvertex"] gluTessVertex(tessellator: Tessellator, position: *const f64, data: *mut c_void);
    ["fglutessendcontour"] gluTessEndContour(tessellator: Tessellator);
    ["fglutessendpolygon"] gluTessEndPolygon(tessellator: Tessellator);
    ["fglutessnormal"] gluTessNormal(tessellator: Tessellator, x: f64, y: f64, z: f64);
    ["fglutessproperty"] gluTessProperty(tessellator: Tessellator, name: u32, value: f64);
    ["fglugettessproperty"] gluGetTessProperty(tessellator: Tessellator, name: u32, value: *mut f64);
    ["fglubeginpolygon"] gluBeginPolygon(tessellator: Tessellator);
    ["fglunextcontour"] gluNextContour(tessellator: Tessellator, kind: u32);
    ["fgluendpolygon"] gluEndPolygon(tessellator: Tessellator);

    ["fglunewnurbsrenderer"] gluNewNurbsRenderer() -> Nurbs;
    ["fglunurbsproperty"] gluNurbsProperty(nurbs: Nurbs, name: u32, value: f32);
    ["fglugetnurbsproperty"] gluGetNurbsProperty(nurbs: Nurbs, name: u32, value: *mut f32);
    ["fglunurbscallbackdata"] gluNurbsCallbackData(nurbs: Nurbs, data: *mut c_void);
    ["fgluloadsamplingmatrices"] gluLoadSamplingMatrices(nurbs: Nurbs, model: *const f32, projection: *const f32,
        viewport: *const i32);
    ["fglubegincurve"] gluBeginCurve(nurbs: Nurbs);
    ["fgluendcurve"] gluEndCurve(nurbs: Nurbs);
    ["fglubeginsurface"] gluBeginSurface(nurbs: Nurbs);
    ["fgluendsurface"] gluEndSurface(nurbs: Nurbs);
    ["fglubegintrim"] gluBeginTrim(nurbs: Nurbs);
    ["fgluendtrim"] gluEndTrim(nurbs: Nurbs);
    ["fglupwlcurve"] gluPwlCurve(nurbs: Nurbs, count: i32, points: *const f32, stride: i32, kind: u32);
    ["fglunurbscurve"] gluNurbsCurve(nurbs: Nurbs, count: i32, knots: *const f32, stride: i32, points: *const f32,
        order: i32, kind: u32);
    ["fglunurbssurface"] gluNurbsSurface(nurbs: Nurbs, s_count: i32, s_knots: *const f32, t_count: i32,
        t_knots: *const f32, s_stride: i32, t_stride: i32, points: *const f32, s_order: i32, t_order: i32, kind: u32);
}
