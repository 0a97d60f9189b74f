//! `glut…` and `fglut…`, which call the system's freeglut.

use std::collections::BTreeMap;
use std::ffi::CString;
use std::os::unix::ffi::OsStringExt;
use std::sync::Mutex;

use super::arguments::{Procedure, text};
use super::library::Library;
use super::*;
use crate::winsys::{handles, lock};

static GLUT: Library =
    Library::new(&["libglut.so.3.12", "libglut.so.3"], "the system's freeglut (freeglut3-dev on Debian)");

/// The program's subroutines, by the call that registered them and the window or menu that they serve.
static CALLBACKS: Mutex<BTreeMap<(&str, i32), Procedure>> = Mutex::new(BTreeMap::new());

fn window() -> i32 {
    // SAFETY: the signature is GLUT's.
    unsafe { call!(GLUT.glutGetWindow() -> i32) }
}

fn program() -> i32 {
    0
}

/// Whether the program passed `GLUTNULL`, whose address it may know by a stub of its own.
fn is_null(procedure: Procedure) -> bool {
    // SAFETY: the names are C strings.
    let address = |name: &std::ffi::CStr| unsafe { libc::dlsym(libc::RTLD_DEFAULT, name.as_ptr()) };
    procedure.is_none_or(|procedure| [c"glutnull_", c"glutnull"].map(address).contains(&(procedure as *mut c_void)))
}

/// Calls a subroutine with up to four integers. The C convention lets it ignore the rest.
///
/// # Safety
/// It must take no more than those.
unsafe fn invoke(procedure: Procedure, values: &[i32]) {
    let Some(procedure) = procedure else { return };
    let [a, b, c, d] = &mut std::array::from_fn(|index| values.get(index).copied().unwrap_or(0));
    // SAFETY: the subroutine reads at most these four, and each outlives the call.
    unsafe {
        let procedure: unsafe extern "C" fn(&mut i32, &mut i32, &mut i32, &mut i32) = std::mem::transmute(procedure);
        procedure(a, b, c, d);
    }
}

fn registered(call: &'static str, owner: i32) -> Procedure {
    *lock(&CALLBACKS).get(&(call, owner))?
}

macro_rules! callbacks {
    ($($symbols:tt $name:ident($($parameter:ident: $type:ty),*) of $owner:ident;)+) => {
        entries! {$(
            $symbols (procedure: Procedure) {
                unsafe extern "C" fn relay($($parameter: $type),*) {
                    // SAFETY: the program registered the subroutine for this event.
                    unsafe { invoke(registered(stringify!($name), $owner()), &[$($parameter.into()),*]) }
                }
                let owner = $owner();
                lock(&CALLBACKS).insert((stringify!($name), owner), procedure);
                call!(GLUT.$name(if is_null(procedure) { std::ptr::null() } else { relay as _ } => *const c_void))
            }
        )+}
    };
}

callbacks! {
    ["fglutdisplayfunc" "glutdisplayfunc"] glutDisplayFunc() of window;
    ["fglutreshapefunc" "glutreshapefunc"] glutReshapeFunc(width: i32, height: i32) of window;
    ["fglutkeyboardfunc" "glutkeyboardfunc"] glutKeyboardFunc(key: u8, x: i32, y: i32) of window;
    ["fglutkeyboardupfunc" "glutkeyboardupfunc"] glutKeyboardUpFunc(key: u8, x: i32, y: i32) of window;
    ["fglutspecialfunc" "glutspecialfunc"] glutSpecialFunc(key: i32, x: i32, y: i32) of window;
    ["fglutspecialupfunc" "glutspecialupfunc"] glutSpecialUpFunc(key: i32, x: i32, y: i32) of window;
    ["fglutmousefunc" "glutmousefunc"] glutMouseFunc(button: i32, state: i32, x: i32, y: i32) of window;
    ["fglutmotionfunc" "glutmotionfunc"] glutMotionFunc(x: i32, y: i32) of window;
    ["fglutpassivemotionfunc" "glutpassivemotionfunc"] glutPassiveMotionFunc(x: i32, y: i32) of window;
    ["fglutentryfunc" "glutentryfunc"] glutEntryFunc(state: i32) of window;
    ["fglutvisibilityfunc" "glutvisibilityfunc"] glutVisibilityFunc(state: i32) of window;
    ["fglutwindowstatusfunc" "glutwindowstatusfunc"] glutWindowStatusFunc(state: i32) of window;
    ["fglutidlefunc" "glutidlefunc"] glutIdleFunc() of program;
    ["fglutmenustatefunc" "glutmenustatefunc"] glutMenuStateFunc(state: i32) of program;
    ["fglutmenustatusfunc" "glutmenustatusfunc"] glutMenuStatusFunc(state: i32, x: i32, y: i32) of program;
}

struct Timer(Procedure, i32);

unsafe extern "C" fn on_timer(handle: i32) {
    if let Some(timer) = handles::remove::<Timer>(handle as usize) {
        // SAFETY: the program registered the subroutine for this event.
        unsafe { invoke(timer.0, &[timer.1]) }
    }
}

unsafe extern "C" fn on_menu(value: i32) {
    // SAFETY: as above, and the signature is GLUT's.
    unsafe { invoke(registered("glutCreateMenu", call!(GLUT.glutGetMenu() -> i32)), &[value]) }
}

/// GLUT's pointer to a font. Fortran names it by an `EXTERNAL` of ours, which returns it.
#[repr(transparent)]
struct Font(*mut c_void);

impl Argument for Font {
    type Passed = Option<unsafe extern "C" fn() -> *mut c_void>;

    unsafe fn receive(passed: Self::Passed) -> Option<Self> {
        // SAFETY: the program passed one of `fonts!`.
        passed.map(|font| Self(unsafe { font() }))
    }
}

macro_rules! fonts {
    ($($symbol:literal $name:ident)+) => {
        entries! { $([$symbol] () -> *mut c_void { GLUT.symbol(stringify!($name)) })+ }
    };
}

fonts! {
    "glut_stroke_roman" glutStrokeRoman
    "glut_stroke_mono_roman" glutStrokeMonoRoman
    "glut_bitmap_9_by_15" glutBitmap9By15
    "glut_bitmap_8_by_13" glutBitmap8By13
    "glut_bitmap_times_roman_10" glutBitmapTimesRoman10
    "glut_bitmap_times_roman_24" glutBitmapTimesRoman24
    "glut_bitmap_helvetica_10" glutBitmapHelvetica10
    "glut_bitmap_helvetica_12" glutBitmapHelvetica12
    "glut_bitmap_helvetica_18" glutBitmapHelvetica18
}

entries! {
    ["glutnull"] () {}
    ["fglutinit" "glutinit"] () {
        // GLUT may keep the pointers.
        let words = std::env::args_os().filter_map(|word| CString::new(word.into_vec()).ok()).map(CString::into_raw);
        let words = words.chain([std::ptr::null_mut()]).collect::<Vec<_>>().leak();
        let mut count = words.len() as i32 - 1;
        call!(GLUT.glutInit(&mut count => *mut i32, words.as_mut_ptr() => *mut *mut c_char))
    }
    ["fgluttimerfunc" "gluttimerfunc"] (milliseconds: u32, procedure: Procedure, value: i32) {
        let handle = handles::insert(Timer(procedure, value)) as i32;
        call!(GLUT.glutTimerFunc(milliseconds => u32, on_timer => unsafe extern "C" fn(i32), handle => i32))
    }
    ["fglutcreatemenu" "glutcreatemenu"] (procedure: Procedure) -> i32 {
        let menu = call!(GLUT.glutCreateMenu(on_menu => unsafe extern "C" fn(i32)) -> i32);
        lock(&CALLBACKS).insert(("glutCreateMenu", menu), procedure);
        menu
    }
}

/// Functions with one `CHARACTER` argument, which stands at the `text`.
macro_rules! with_text {
    ($($symbols:tt $name:ident([$($before:ident)?] text [$($after:ident)?]) $(-> $result:ty)?;)+) => {
        entries! {$(
            $symbols ($($before: i32,)? start: *const u8, $($after: i32,)? length: Length) $(-> $result)? {
                let text = text(start, length);
                call!(GLUT.$name($($before => i32,)? text.as_ptr() => *const c_char $(, $after => i32)?) $(-> $result)?)
            }
        )+}
    };
}

with_text! {
    ["fglutinitdisplaystring" "glutinitdisplaystring"] glutInitDisplayString([] text []);
    ["fglutcreatewindow" "glutcreatewindow"] glutCreateWindow([] text []) -> i32;
    ["fglutsetwindowtitle" "glutsetwindowtitle"] glutSetWindowTitle([] text []);
    ["fglutseticontitle" "glutseticontitle"] glutSetIconTitle([] text []);
    ["fglutextensionsupported" "glutextensionsupported"] glutExtensionSupported([] text []) -> i32;
    ["fglutaddmenuentry" "glutaddmenuentry"] glutAddMenuEntry([] text [value]);
    ["fglutaddsubmenu" "glutaddsubmenu"] glutAddSubMenu([] text [menu]);
    ["fglutchangetomenuentry" "glutchangetomenuentry"] glutChangeToMenuEntry([item] text [value]);
    ["fglutchangetosubmenu" "glutchangetosubmenu"] glutChangeToSubMenu([item] text [menu]);
}

macro_rules! glut {
    ($($symbols:tt $name:ident($($parameter:ident: $type:ty),*) $(-> $result:ty)?;)+) => {
        entries! {$(
            $symbols ($($parameter: $type),*) $(-> $result)? { call!(GLUT.$name($($parameter => $type),*) $(-> $result)?) }
        )+}
    };
}

glut! {
    ["fglutinitdisplaymode" "glutinitdisplaymode"] glutInitDisplayMode(mode: u32);
    ["fglutinitwindowposition" "glutinitwindowposition"] glutInitWindowPosition(x: i32, y: i32);
    ["fglutinitwindowsize" "glutinitwindowsize"] glutInitWindowSize(width: i32, height: i32);
    ["fglutmainloop" "glutmainloop"] glutMainLoop();
    ["fglutmainloopevent" "glutmainloopevent"] glutMainLoopEvent();
    ["fglutleavemainloop" "glutleavemainloop"] glutLeaveMainLoop();
    ["fglutget" "glutget"] glutGet(name: u32) -> i32;
    ["fglutdeviceget" "glutdeviceget"] glutDeviceGet(name: u32) -> i32;
    ["fglutgetmodifiers" "glutgetmodifiers"] glutGetModifiers() -> i32;
    ["fglutignorekeyrepeat" "glutignorekeyrepeat"] glutIgnoreKeyRepeat(ignore: i32);
    ["fglutreporterrors" "glutreporterrors"] glutReportErrors();

    ["fglutcreatesubwindow" "glutcreatesubwindow"] glutCreateSubWindow(parent: i32, x: i32, y: i32, width: i32,
        height: i32) -> i32;
    ["fglutdestroywindow" "glutdestroywindow"] glutDestroyWindow(window: i32);
    ["fglutgetwindow" "glutgetwindow"] glutGetWindow() -> i32;
    ["fglutsetwindow" "glutsetwindow"] glutSetWindow(window: i32);
    ["fglutpostredisplay" "glutpostredisplay"] glutPostRedisplay();
    ["fglutpostwindowredisplay" "glutpostwindowredisplay"] glutPostWindowRedisplay(window: i32);
    ["fglutswapbuffers" "glutswapbuffers"] glutSwapBuffers();
    ["fglutpositionwindow" "glutpositionwindow"] glutPositionWindow(x: i32, y: i32);
    ["fglutreshapewindow" "glutreshapewindow"] glutReshapeWindow(width: i32, height: i32);
    ["fglutpopwindow" "glutpopwindow"] glutPopWindow();
    ["fglutpushwindow" "glutpushwindow"] glutPushWindow();
    ["fgluticonifywindow" "gluticonifywindow"] glutIconifyWindow();
    ["fglutshowwindow" "glutshowwindow"] glutShowWindow();
    ["fgluthidewindow" "gluthidewindow"] glutHideWindow();
    ["fglutfullscreen" "glutfullscreen"] glutFullScreen();
    ["fglutsetcursor" "glutsetcursor"] glutSetCursor(cursor: i32);
    ["fglutwarppointer" "glutwarppointer"] glutWarpPointer(x: i32, y: i32);
    ["fglutsetcolor" "glutsetcolor"] glutSetColor(index: i32, red: f32, green: f32, blue: f32);
    ["fglutgetcolor" "glutgetcolor"] glutGetColor(index: i32, channel: i32) -> f32;
    ["fglutcopycolormap" "glutcopycolormap"] glutCopyColormap(window: i32);

    ["fglutdestroymenu" "glutdestroymenu"] glutDestroyMenu(menu: i32);
    ["fglutgetmenu" "glutgetmenu"] glutGetMenu() -> i32;
    ["fglutsetmenu" "glutsetmenu"] glutSetMenu(menu: i32);
    ["fglutremovemenuitem" "glutremovemenuitem"] glutRemoveMenuItem(item: i32);
    ["fglutattachmenu" "glutattachmenu"] glutAttachMenu(button: i32);
    ["fglutdetachmenu" "glutdetachmenu"] glutDetachMenu(button: i32);

    ["fglutbitmapcharacter" "glutbitmapcharacter"] glutBitmapCharacter(font: Font, character: i32);
    ["fglutbitmapwidth" "glutbitmapwidth"] glutBitmapWidth(font: Font, character: i32) -> i32;
    ["fglutstrokecharacter" "glutstrokecharacter"] glutStrokeCharacter(font: Font, character: i32);
    ["fglutstrokewidth" "glutstrokewidth"] glutStrokeWidth(font: Font, character: i32) -> i32;
}

without_traps! {
    GLUT:
    ["fglutsolidsphere" "glutsolidsphere"] glutSolidSphere(radius: f64, slices: i32, stacks: i32);
    ["fglutwiresphere" "glutwiresphere"] glutWireSphere(radius: f64, slices: i32, stacks: i32);
    ["fglutsolidcone" "glutsolidcone"] glutSolidCone(base: f64, height: f64, slices: i32, stacks: i32);
    ["fglutwirecone" "glutwirecone"] glutWireCone(base: f64, height: f64, slices: i32, stacks: i32);
    ["fglutsolidtorus" "glutsolidtorus"] glutSolidTorus(inner: f64, outer: f64, sides: i32, rings: i32);
    ["fglutwiretorus" "glutwiretorus"] glutWireTorus(inner: f64, outer: f64, sides: i32, rings: i32);
    ["fglutsolidcube" "glutsolidcube"] glutSolidCube(size: f64);
    ["fglutwirecube" "glutwirecube"] glutWireCube(size: f64);
    ["fglutsolidteapot" "glutsolidteapot"] glutSolidTeapot(size: f64);
    ["fglutwireteapot" "glutwireteapot"] glutWireTeapot(size: f64);
    ["fglutsolidtetrahedron" "glutsolidtetrahedron"] glutSolidTetrahedron();
    ["fglutwiretetrahedron" "glutwiretetrahedron"] glutWireTetrahedron();
    ["fglutsolidoctahedron" "glutsolidoctahedron"] glutSolidOctahedron();
    ["fglutwireoctahedron" "glutwireoctahedron"] glutWireOctahedron();
    ["fglutsoliddodecahedron" "glutsoliddodecahedron"] glutSolidDodecahedron();
    ["fglutwiredodecahedron" "glutwiredodecahedron"] glutWireDodecahedron();
    ["fglutsolidicosahedron" "glutsolidicosahedron"] glutSolidIcosahedron();
    ["fglutwireicosahedron" "glutwireicosahedron"] glutWireIcosahedron();
}
