//! Each version and profile has its own commands, constants and rules, and refuses the others'.

use crate::harness::*;
use ferrogl::consts::*;
use ferrogl::{Api, Profile, Version};

/// Calls, their error where they are refused, and for each of `APIS` whether it accepts them.
#[rustfmt::skip]
const CASES: &[(&str, u32, &str)] = &[
    //                                                               1.5 2.1 3.3 core ES1 ES2 ES3
    ("Begin POINTS; End", GL_INVALID_OPERATION,                      "x   x   x   .    .   .   ."),
    ("LoadIdentity", GL_INVALID_OPERATION,                           "x   x   x   .    x   .   ."),
    ("Color4x 0 0 0 0", GL_INVALID_OPERATION,                        ".   .   .   .    x   .   ."),
    ("VertexAttrib1f 1 0", GL_INVALID_OPERATION,                     ".   x   x   x    .   x   x"),
    ("VertexAttribDivisor 1 1", GL_INVALID_OPERATION,                ".   .   x   x    .   .   x"),
    ("FenceSync SYNC_GPU_COMMANDS_COMPLETE 0", GL_INVALID_OPERATION, ".   x   x   x    .   .   x"),
    ("PolygonMode FRONT_AND_BACK LINE", GL_INVALID_OPERATION,        "x   x   x   x    .   .   ."),
    ("BindBuffer ARRAY_BUFFER 7", GL_INVALID_OPERATION,              "x   x   x   .    x   x   x"),
    ("DrawArrays POINTS 0 0", GL_INVALID_OPERATION,                  "x   x   x   .    x   x   x"),
    ("Enable LIGHTING", GL_INVALID_ENUM,                             "x   x   x   .    x   .   ."),
    ("Enable TEXTURE_2D", GL_INVALID_ENUM,                           "x   x   x   .    x   .   ."),
    ("Enable DEPTH_CLAMP", GL_INVALID_ENUM,                          "x   x   x   x    .   .   ."),
    ("Enable RASTERIZER_DISCARD", GL_INVALID_ENUM,                   ".   .   x   x    .   .   x"),
    ("Enable TEXTURE_GEN_STR_OES", GL_INVALID_ENUM,                  ".   .   .   .    x   .   ."),
    ("BindBuffer UNIFORM_BUFFER 0", GL_INVALID_ENUM,                 ".   .   x   x    .   .   x"),
    ("BindBuffer PIXEL_PACK_BUFFER 0", GL_INVALID_ENUM,              "x   x   x   x    .   .   x"),
    ("BlendFunc SRC1_COLOR ZERO", GL_INVALID_ENUM,                   ".   .   x   x    .   .   ."),
    ("BlendFunc SRC1_ALPHA ZERO", GL_INVALID_ENUM,                   ".   .   x   x    .   .   ."),
    ("TexParameteri TEXTURE_2D TEXTURE_WRAP_S CLAMP", GL_INVALID_ENUM, "x   x   x   .    .   .   ."),
    ("BlendFunc ONE SRC_ALPHA_SATURATE", GL_INVALID_ENUM,            ".   .   x   x    .   .   x"),
    ("Hint GENERATE_MIPMAP_HINT NICEST", GL_INVALID_ENUM,            "x   x   x   .    x   x   x"),
];

#[test]
fn each_api_accepts_its_own_calls_and_no_others() {
    for (script, error, marks) in CASES {
        for (api, mark) in APIS.into_iter().zip(marks.split_whitespace()) {
            let session = Session::of(api);
            session.run(script);
            assert_eq!(session.error(), if mark == "x" { GL_NO_ERROR } else { *error }, "{script} in {api}");
        }
    }
}

/// These constants are too small for the masks to tell from others.
#[test]
fn each_api_draws_its_own_primitives() {
    for (mode, marks) in
        [("QUADS", "xxx...."), ("POLYGON", "xxx...."), ("LINES_ADJACENCY", "..xx..."), ("LINES", "xxxxxxx")]
    {
        for (api, mark) in APIS.into_iter().zip(marks.chars()) {
            let mut session = Session::of(api);
            session.context().gen_vertex_arrays(&mut [0]).unwrap();
            session.run(&format!("BindVertexArray 1; DrawArrays {mode} 0 0"));
            assert_eq!(session.error(), if mark == 'x' { GL_NO_ERROR } else { GL_INVALID_ENUM }, "{mode} in {api}");
        }
    }
}

#[test]
fn a_request_gets_the_newest_version_that_can_stand_in_for_it() {
    use Profile::{Compatibility, Core, Es};
    let granted = |request: Api, newest: &str| request.granted_up_to(newest.parse().unwrap()).ok();
    assert_eq!(granted(Api::default(), "3.3"), Some(COMPATIBILITY));
    assert_eq!(granted(Api::default(), "1.5"), Some(FIXED_ONLY));
    assert_eq!(granted(Api::new(Core, 3, 1), "3.3"), Some(COMPATIBILITY));
    assert_eq!(granted(Api::new(Core, 3, 2), "3.3"), Some(CORE));
    assert_eq!(granted(Api::new(Core, 4, 1), "3.3"), None);
    assert_eq!(granted(Api::new(Core, 4, 1), "4.1"), Some(Api::new(Core, 4, 1)));
    assert_eq!(granted(Api::new(Compatibility, 3, 0), "2.1"), None);
    assert_eq!(granted(Api::new(Es, 1, 0), "3.3"), Some(ES_1));
    assert_eq!(granted(ES_2, "3.3"), Some(ES_3));
    assert_eq!([granted(ES_2, "2.1"), granted(ES_2, "1.5")], [Some(ES_2), None]);
    assert!(["", "3", "3.4", "5.0", "x.y"].iter().all(|text| text.parse::<Version>().is_err()));
}

#[test]
fn a_claimed_version_is_reported_and_adds_nothing() {
    let (mut real, mut claimed) = (Session::of(CORE), Session::of(Api::new(Profile::Core, 4, 1)));
    assert!(claimed.context().get_string(ferrogl::StringName::Version).unwrap().to_bytes().starts_with(b"4.1 "));
    assert!(claimed.context().extensions().eq(real.context().extensions()));
    drop(claimed);
}
