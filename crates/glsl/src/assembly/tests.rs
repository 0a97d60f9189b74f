use super::{LIMITS, Parameter, Target, assemble};

const PLAIN: &str = "!!ARBfp1.0\n# tint\nTEMP a;\nMUL a, fragment.color, program.env[3];\nMOV result.color, a;\nEND\n";

#[test]
fn text_as_editors_save_it_gives_the_same_program() {
    let dump = |text: &[u8]| format!("{:?}", assemble(Target::Fragment, text).unwrap());
    let forms = [
        PLAIN.replace('\n', "\r\n").into_bytes(),
        PLAIN.replace('\n', "\r").into_bytes(),
        format!("\u{feff}{PLAIN}").into_bytes(),
        format!("\n\n  {PLAIN}").into_bytes(),
        format!("{}\0", PLAIN.trim_end()).into_bytes(),
        PLAIN.trim_end().into(),
        PLAIN
            .bytes()
            .map(|byte| if byte == b'#' { vec![b'#', 0xff, 0xe9] } else { vec![byte] })
            .collect::<Vec<_>>()
            .concat(),
    ];
    for form in forms {
        assert_eq!(dump(&form), dump(PLAIN.as_bytes()), "{}", form.escape_ascii());
    }
}

#[test]
fn a_fault_has_its_position_and_line() {
    let text = PLAIN.replace("color, a", "color, b");
    let fault = assemble(Target::Fragment, text.as_bytes()).unwrap_err();
    assert_eq!(fault.position, text.find("b;").unwrap());
    assert_eq!(fault.message, "line 5: error: `b` is not declared");
}

#[test]
fn usage_is_counted_as_the_extension_says() {
    let text = "!!ARBfp1.0 TEMP a, b; TEX a, fragment.texcoord, texture[2], 2D; TEX b, a, texture[1], CUBE;
        MAD result.color, b, program.local[1], program.local[1]; END";
    let program = assemble(Target::Fragment, text.as_bytes()).unwrap();
    let usage = program.usage;
    assert_eq!((usage.instructions, usage.texture_instructions, usage.texture_indirections), (3, 2, 2));
    assert_eq!((usage.temporaries, usage.parameters, usage.attributes), (2, 1, 1));
    assert_eq!(program.parameters, [Parameter::Local(1)]);
}

#[test]
fn programs_past_a_limit_are_refused_with_its_name() {
    let names: Vec<_> = (0..=LIMITS.temporaries).map(|number| format!("t{number}")).collect();
    let bodies = [
        ("MOV result.color, vertex.color;".repeat(100_000), "instructions"),
        (format!("TEMP {};", names.join(",")), "temporaries"),
        (format!("PARAM a[] = {{ {} 1 }};", "program.local[0..1023],".repeat(100_000)), "parameters"),
        (" ".repeat(crate::limits::SOURCE_BYTES), "bytes of source"),
    ];
    for (body, limit) in bodies {
        let fault = assemble(Target::Vertex, format!("!!ARBvp1.0 {body} END").as_bytes()).unwrap_err();
        assert!(fault.message.contains(limit), "{}", fault.message);
    }
}

#[test]
fn no_cut_or_changed_byte_causes_a_panic() {
    let text =
        b"!!ARBvp1.0 OPTION ARB_position_invariant; ADDRESS A; PARAM m[5] = { state.matrix.mvp.invtrans, {1e3,.5} };
        ARL A.x, vertex.attrib[3].y; SWZ result.color.back.xy, m[A.x - 2], -0, 1, +z, w; END";
    assert!(assemble(Target::Vertex, text).is_ok());
    for at in 0..text.len() {
        assert!(assemble(Target::Vertex, &text[..at]).is_err());
        for byte in *b"\0\xff9.[-e;" {
            let mut changed = *text;
            changed[at] = byte;
            assert!(assemble(Target::Vertex, &changed).err().is_none_or(|fault| fault.position <= text.len()));
        }
    }
}
