//! Memory grows no faster than the text, and a heap that is too small fails the shader without an abort.

use std::alloc::{GlobalAlloc, Layout, System};
use std::cell::Cell;

use ferrogl_glsl::{Extensions, LinkOptions, Options, Profile, Stage, compile, link};

/// Counts each thread's bytes, and refuses those past its allowance.
struct Counting;

#[global_allocator]
static ALLOCATOR: Counting = Counting;

thread_local! {
    static LIVE: Cell<isize> = const { Cell::new(0) };
    static ALLOWANCE: Cell<isize> = const { Cell::new(isize::MAX) };
    static BLOCKS: Cell<usize> = const { Cell::new(0) };
}

// SAFETY: every block comes from the system's allocator and goes back to it.
unsafe impl GlobalAlloc for Counting {
    unsafe fn alloc(&self, layout: Layout) -> *mut u8 {
        if LIVE.get() + layout.size() as isize > ALLOWANCE.get() {
            return std::ptr::null_mut();
        }
        LIVE.set(LIVE.get() + layout.size() as isize);
        BLOCKS.set(BLOCKS.get() + 1);
        // SAFETY: the system's allocator has the same contract.
        unsafe { System.alloc(layout) }
    }

    unsafe fn dealloc(&self, block: *mut u8, layout: Layout) {
        LIVE.set(LIVE.get() - layout.size() as isize);
        // SAFETY: the block is the system allocator's.
        unsafe { System.dealloc(block, layout) }
    }
}

/// About 150 bytes for each of `parts`.
fn shader(parts: usize) -> String {
    let part = |n| {
        format!(
            "#define K{n} {n}.0\nuniform vec4 u{n}; vec4 f{n}(vec4 v) {{ if (v.x > K{n}) return v; \
                return normalize(v * u{n}); }}\n"
        )
    };
    let calls: String = (0..parts).map(|n| format!("gl_Position += f{n}(gl_Vertex);")).collect();
    format!("{}void main() {{ {calls} }}", (0..parts).map(part).collect::<String>())
}

fn build_within(bytes: usize, source: &str) -> Result<(), String> {
    let options = Options { profile: Profile::Compatibility, newest: 330, newest_es: 0, extensions: Extensions::NONE };
    ALLOWANCE.set(LIVE.get() + bytes as isize);
    let built = compile(Stage::Vertex, source.as_bytes(), &options)
        .and_then(|shader| link(&[&shader], &LinkOptions::default()));
    ALLOWANCE.set(isize::MAX);
    built.map(drop)
}

#[test]
fn memory_grows_with_the_text_and_all_comes_back() {
    let blocks_for = |parts| {
        let source = shader(parts);
        let (live, blocks) = (LIVE.get(), BLOCKS.get());
        build_within(256 * source.len(), &source).unwrap();
        assert_eq!(LIVE.get(), live);
        BLOCKS.get() - blocks
    };
    assert!(blocks_for(3000) <= 10 * blocks_for(300));
}

#[test]
fn a_small_heap_fails_the_shader() {
    let doubled = |line: fn(usize) -> String| (1..17).map(line).collect::<String>();
    let macros = doubled(|n| format!("#define M{n} M{0} M{0}\n", n - 1));
    let calls = doubled(|n| format!("void f{n}() {{ f{0}(); f{0}(); }}", n - 1));
    let sources = [
        shader(3000),
        format!("#define M0 {{}}\n{macros}void main() {{ gl_Position = gl_Vertex; M16 }}"),
        format!("void f0() {{ gl_Position.x++; }} {calls} void main() {{ f15(); }}"),
    ];
    for source in &sources {
        // The library's allocator keeps more than the least of these in reserve.
        let refusals: Vec<_> = (2..9).map_while(|power| build_within(1 << 20 << power, source).err()).collect();
        assert!((1..7).contains(&refusals.len()), "{} refusals", refusals.len());
        assert!(refusals.iter().all(|log| log.contains("not enough memory")), "{refusals:?}");
    }
}
