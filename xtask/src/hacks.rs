//! Runs each of Debian's xscreensaver GL hacks in a window. It must stay up, make no call that we lack, and show a
//! picture. A hack that fails the same check on llvmpipe is not held against us.

use std::fs::{self, File};
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};
use std::time::{Duration, Instant};

use crate::Result;
use crate::system::{Options, Xvfb, fresh_folder, on_servers, terminate};

const PACKAGES: [&str; 2] = ["xscreensaver-gl", "xscreensaver-gl-extra"];
const SIZE: &str = "640x480";
const RUN_TIME: Duration = Duration::from_secs(3);
/// Some hacks fade in, or first wait for an image.
const LONGEST_BLANK: Duration = Duration::from_secs(30);
/// It downloads map tiles.
const NEEDS_NETWORK: &str = "mapscroller";
/// By default the text hacks fetch a news feed, and `sonar` pings the local network.
const OFFLINE: [&str; 4] =
    ["-xrm", "*program: echo ferrogl draws fixed-function OpenGL on the CPU", "-xrm", "*ping: simulation"];
const PREFERENCES: &str =
    "textMode: literal\ntextLiteral: ferrogl\nchooseRandomImages: False\ngrabVideoFrames: False\n";

#[derive(Clone, Copy, PartialEq)]
enum Verdict {
    Passed,
    Failed,
    FailsOnLlvmpipeToo,
}

pub fn run(options: Options) -> Result {
    options.need_packages(&[&PACKAGES[..], &["xvfb", "libgl1-mesa-dri", "libegl-mesa0"]].concat())?;
    let hacks: Vec<_> = installed_hacks()?.into_iter().filter(|hack| options.selects(&name(hack))).collect();
    if hacks.is_empty() {
        return Err("no hack matches".into());
    }
    let (ferrogl, folder) = (options.build_command()?, fresh_folder("hacks")?);
    fs::write(folder.join(".xscreensaver"), PREFERENCES)?;
    let judge = |server: &Xvfb, hack: &PathBuf| {
        let (mut ours, mut theirs) = (Command::new(&ferrogl), Command::new(hack));
        ours.args(["run", "--debug", "--"]).arg(hack);
        theirs.env("LIBGL_ALWAYS_SOFTWARE", "1");
        let Err(cause) = watch(ours, server, &folder, &name(hack)) else { return Verdict::Passed };
        let is_our_fault = watch(theirs, server, &folder, &(name(hack) + "-llvmpipe")).is_ok();
        println!("{}: {cause}{}", name(hack), if is_our_fault { "" } else { " (fails on llvmpipe too)" });
        if is_our_fault { Verdict::Failed } else { Verdict::FailsOnLlvmpipeToo }
    };
    let verdicts = on_servers(SIZE, &folder, &hacks, judge)?;
    let [passed, failed, excused] = [Verdict::Passed, Verdict::Failed, Verdict::FailsOnLlvmpipeToo]
        .map(|wanted| verdicts.iter().filter(|&&verdict| verdict == wanted).count());
    println!(
        "{passed} passed, {failed} failed, {excused} fail on llvmpipe too. Pictures and logs are in {}",
        folder.display()
    );
    if failed == 0 && passed > 0 { Ok(()) } else { Err("the sweep failed".into()) }
}

fn name(hack: &Path) -> String {
    hack.file_name().unwrap_or_default().display().to_string()
}

fn installed_hacks() -> Result<Vec<PathBuf>> {
    let listing = Command::new("dpkg-query").arg("--listfiles").args(PACKAGES).output()?.stdout;
    let files = String::from_utf8(listing)?;
    let programs =
        files.lines().map(PathBuf::from).filter(|file| file.parent() == Some(Path::new("/usr/libexec/xscreensaver")));
    Ok(programs
        .filter(|program| !name(program).starts_with("xscreensaver-") && !name(program).starts_with(NEEDS_NETWORK))
        .collect())
}

fn watch(mut command: Command, server: &Xvfb, folder: &Path, name: &str) -> Result {
    let log = folder.join(format!("{name}.log"));
    command
        .args(["-window", "-geometry", &format!("{SIZE}+0+0")])
        .args(OFFLINE)
        .env("DISPLAY", &server.display)
        .env("HOME", folder);
    let mut process = command.stdin(Stdio::null()).stdout(Stdio::null()).stderr(File::create(&log)?).spawn()?;
    let (start, mut picture) = (Instant::now(), None);
    let ended = loop {
        std::thread::sleep(RUN_TIME / 3);
        picture = Screen::read(&server.screen_file).filter(|screen| !screen.is_blank()).or(picture);
        let ended = process.try_wait()?;
        if ended.is_some() || start.elapsed() >= if picture.is_some() { RUN_TIME } else { LONGEST_BLANK } {
            break ended;
        }
    };
    terminate(&mut process);
    if let Some(status) = ended {
        return Err(format!("ended with {status}").into());
    }
    picture.ok_or("the picture is blank")?.save(&folder.join(format!("{name}.png")))?;
    let log = String::from_utf8_lossy(&fs::read(log)?).into_owned();
    let is_fault = |line: &&str| {
        ["not part of OpenGL", "panicked", "without using ferrogl"].iter().any(|sign| line.contains(sign))
    };
    log.lines().find(is_fault).map_or(Ok(()), |line| Err(line.into()))
}

pub struct Screen {
    size: [u32; 2],
    rgb: Vec<u8>,
}

impl Screen {
    /// An XWD file has a header of big-endian words, a colour map, and then here rows of BGRX.
    pub fn read(file: &Path) -> Option<Self> {
        let bytes = fs::read(file).ok()?;
        let word = |index: usize| bytes.as_chunks().0.get(index).copied().map(u32::from_be_bytes);
        let size = [word(4)?, word(5)?];
        let pixels = bytes.get(bytes.len().checked_sub((size[0] * size[1] * 4) as usize)?..)?;
        Some(Self {
            size,
            rgb: pixels.as_chunks().0.iter().flat_map(|&[blue, green, red, _]| [red, green, blue]).collect(),
        })
    }

    /// The window's border does not count.
    pub fn is_blank(&self) -> bool {
        const MARGIN: usize = 4;
        let rows = self.rgb.as_chunks::<3>().0.chunks(self.size[0] as usize).skip(MARGIN);
        let mut pixels = rows.flat_map(|row| &row[MARGIN..]);
        pixels.next().is_none_or(|first| pixels.filter(|pixel| *pixel != first).nth(50).is_none())
    }

    fn save(&self, file: &Path) -> Result {
        let mut encoder = png::Encoder::new(File::create(file)?, self.size[0], self.size[1]);
        encoder.set_color(png::ColorType::Rgb);
        encoder.set_compression(png::Compression::Fast);
        Ok(encoder.write_header()?.write_image_data(&self.rgb)?)
    }
}
