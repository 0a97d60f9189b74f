//! Tests of the safe API, a module a topic.

mod support;

// State

mod attrib;
mod debug;
mod fog;
mod fragment;
mod list;
mod occlusion;
mod query;

// Geometry

mod geometry;

// Shaders

mod program;

// Textures

mod framebuffer;
mod sampling;
mod texenv;
mod texture_images;
mod texture_objects;
mod textured;
mod textures;

// Pixels

mod drawable;
mod imaging;
mod picture;
mod pixel_formats;
mod pixel_rects;
mod transfer;
