//! Draws validated, typed state into tiled surfaces.
