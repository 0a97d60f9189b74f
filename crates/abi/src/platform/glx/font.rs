//! `glXUseXFont`.

use super::*;
use crate::platform::x11::Font;

#[unsafe(no_mangle)]
pub extern "C" fn glXUseXFont(font: Xid, first: c_int, count: c_int, first_list: c_int) {
    let Some(server) = current_server() else { return };
    let define = |server: &Server| {
        let found = Font::query(&server.display, font).ok_or(Error::Font(font))?;
        ensure(count >= 0, Error::Value(count))?;
        let list_of = |code: i64| (i64::from(first_list) + code - i64::from(first)) as u32;
        // X has no character beyond 16 bits, and a list that does not exist is as good as an empty one.
        let codes = i64::from(first).max(0)..(i64::from(first) + i64::from(count)).min(1 << 16);
        let define_all = |gl: &mut winsys::Gl| {
            let mut outcome = codes.clone().try_for_each(|code| winsys::define_glyph(gl, list_of(code), None));
            found.glyphs(codes.clone().map(|code| code as u16), |code, glyph| {
                if outcome.is_ok() {
                    outcome = winsys::define_glyph(gl, list_of(code.into()), Some(&glyph));
                }
            });
            outcome
        };
        winsys::with_gl(define_all).unwrap_or(Ok(())).map_err(|error| match error.code() {
            ferrogl::ErrorCode::OutOfMemory => Error::Alloc,
            ferrogl::ErrorCode::InvalidValue => Error::Value(first_list),
            _ => Error::GlxContextState,
        })
    };
    request_on(&server, Opcode::UseXFont, define)
}
