//! `ferrogl demo`

use crate::support::*;
use std::collections::BTreeSet;
use std::path::Path;

fn draw(folder: &Path, threads: &str) -> Vec<u8> {
    let arguments = ["demo", "Two-Sided", "--size", " 90 X 60", "--out"];
    let output = succeed(ferrogl(&arguments).arg(folder).env("FERROGL_THREADS", threads));
    let (path, report) = (folder.join("two-sided.png"), text(&output.stdout));
    assert!(report.starts_with(path.to_str().unwrap()) && report.ends_with(" ms\n"), "{report}");
    let mut reader = png::Decoder::new(std::io::Cursor::new(std::fs::read(path).unwrap())).read_info().unwrap();
    assert_eq!(reader.info().size(), (90, 60));
    let mut pixels = vec![0; 90 * 60 * 3];
    reader.next_frame(&mut pixels).unwrap();
    pixels
}

#[test]
fn a_picture_is_saved_and_is_the_same_on_any_number_of_threads() {
    let folder = Path::new(SCRATCH).join("a new folder/gallery");
    let pixels = draw(&folder, "1");
    assert!(pixels.chunks(3).collect::<BTreeSet<_>>().len() > 500);
    assert_eq!(pixels, draw(&folder, "3"));
}

#[test]
fn bad_arguments_are_explained() {
    for (arguments, hint) in [
        (&["demo", "teapot"][..], "terrain"),
        (&["demo", "--size", "0x10"], "from 1 to 8192"),
        (&["demo", "--size", "640"], "1200x800"),
        (&["demo", "--out", "/dev/null/x"], "cannot make the folder /dev/null/x"),
    ] {
        let output = ferrogl(arguments).output().unwrap();
        assert!(!output.status.success() && text(&output.stderr).contains(hint), "{arguments:?}");
    }
}
