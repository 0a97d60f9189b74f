use crate::support::*;
use ferrogl::*;

fn message(id: u32, severity: DebugSeverity) -> DebugMessage {
    DebugMessage { source: DebugSource::Application, kind: DebugType::Marker, id, severity, text: b"text".to_vec() }
}

fn logged_ids(gl: &mut Context) -> Vec<u32> {
    std::iter::from_fn(|| gl.take_debug_message(|_| true).unwrap()).map(|message| message.id).collect()
}

#[test]
fn later_controls_override_earlier_ones_until_the_group_ends() -> Result {
    let mut gl = Context::new();
    let insert_all = |gl: &mut Context| -> Result<Vec<u32>> {
        for (id, severity) in (1..).zip(DebugSeverity::ALL) {
            gl.debug_message_insert(message(id, *severity))?;
        }
        Ok(logged_ids(gl))
    };
    assert_eq!(insert_all(&mut gl)?, []);
    gl.enable(Capability::DebugOutput)?;
    gl.push_debug_group(DebugSource::ThirdParty, 9, b"group")?;
    assert_eq!(insert_all(&mut gl)?, [9, 1, 2, 4], "low severity starts off");
    let any = DebugSelection::default();
    let by_id =
        DebugSelection { source: Some(DebugSource::Application), kind: Some(DebugType::Marker), ids: &[2, 3], ..any };
    gl.debug_message_control(any, false)?;
    gl.debug_message_control(by_id, true)?;
    assert_eq!(insert_all(&mut gl)?, [2, 3]);
    gl.debug_message_control(DebugSelection { severity: Some(DebugSeverity::Medium), ..any }, false)?;
    assert_eq!(insert_all(&mut gl)?, [3]);
    assert_fails(gl.debug_message_control(DebugSelection { kind: None, ..by_id }, true), ErrorCode::InvalidOperation);
    gl.pop_debug_group()?;
    assert_eq!(insert_all(&mut gl)?, [9, 1, 2, 4]);
    assert_fails(gl.pop_debug_group(), ErrorCode::StackUnderflow);
    Ok(())
}

#[test]
fn the_log_keeps_the_oldest_messages_and_refuses_bad_ones() -> Result {
    let mut gl = Context::new();
    gl.enable(Capability::DebugOutput)?;
    let high = |id| message(id, DebugSeverity::High);
    assert_fails(gl.debug_message_insert(DebugMessage { source: DebugSource::Api, ..high(0) }), ErrorCode::InvalidEnum);
    assert_fails(gl.debug_message_insert(DebugMessage { text: vec![b'x'; 4096], ..high(0) }), ErrorCode::InvalidValue);
    (1..200).try_for_each(|id| gl.debug_message_insert(high(id)))?;
    assert_eq!(logged_ids(&mut gl), Vec::from_iter(1..=128));
    Ok(())
}
