//! A spinning cube in a window of `winit`, shown through `softbuffer`.
//!
//!     cargo run --release --manifest-path examples/window/Cargo.toml

use std::num::NonZeroU32;
use std::rc::Rc;
use std::time::Instant;

use ferrogl::{
    Capability, ClearMask, Config, Context, Drawable, MatrixMode, MemoryLayout, PixelFormat, PixelType, Side,
};
use winit::application::ApplicationHandler;
use winit::event::WindowEvent;
use winit::event_loop::{ActiveEventLoop, EventLoop};
use winit::window::{Window, WindowId};

type Result<T = ()> = std::result::Result<T, Box<dyn std::error::Error>>;

fn draw_cube(gl: &mut Context, width: u32, height: u32, seconds: f32) -> ferrogl::Result {
    let aspect = f64::from(width) / f64::from(height);
    gl.viewport(0, 0, width, height)?;
    gl.matrix_mode(MatrixMode::Projection)?;
    gl.load_identity()?;
    gl.frustum(-aspect, aspect, -1.0, 1.0, 3.0, 10.0)?;
    gl.matrix_mode(MatrixMode::Modelview)?;
    gl.load_identity()?;
    gl.translate(0.0, 0.0, -6.0)?;
    gl.rotate(40.0 * seconds, 0.5, 1.0, 0.2)?;

    for capability in [Capability::CullFace, Capability::Lighting, Capability::Light0, Capability::ColorMaterial] {
        gl.enable(capability)?;
    }
    gl.clear(ClearMask::COLOR)?;
    let faces = [(0.0, 0.0), (90.0, 0.0), (0.0, 90.0), (180.0, 0.0), (270.0, 0.0), (0.0, 270.0)];
    for ((yaw, pitch), color) in faces.into_iter().zip([[0.9, 0.3, 0.2], [0.1, 0.6, 0.7], [1.0, 0.7, 0.2]].repeat(2)) {
        gl.push_matrix()?;
        gl.rotate(yaw, 0.0, 1.0, 0.0)?;
        gl.rotate(pitch, 1.0, 0.0, 0.0)?;
        gl.translate(0.0, 0.0, 1.0)?;
        gl.color(color)?;
        gl.rect(-1.0, -1.0, 1.0, 1.0)?;
        gl.pop_matrix()?;
    }
    Ok(())
}

struct View {
    surface: softbuffer::Surface<Rc<Window>, Rc<Window>>,
    drawable: Drawable,
    gl: Context,
    start: Instant,
}

impl View {
    fn open(events: &ActiveEventLoop) -> Result<Self> {
        let window = Rc::new(events.create_window(Window::default_attributes().with_title("ferrogl"))?);
        let surface = softbuffer::Surface::new(&softbuffer::Context::new(window.clone())?, window)?;
        let mut config = Config::default();
        config.samples = 4;
        let (drawable, mut gl) = (Drawable::new(config, 1, 1)?, Context::new());
        gl.bind_drawables(Some((&drawable, &drawable)));
        // softbuffer's pixels are words of 0RGB.
        gl.color_mask([true, true, true, false])?;
        Ok(Self { surface, drawable, gl, start: Instant::now() })
    }

    fn redraw(&mut self) -> Result {
        let size = self.surface.window().inner_size();
        let Some((width, height)) = NonZeroU32::new(size.width).zip(NonZeroU32::new(size.height)) else {
            return Ok(());
        };
        self.surface.resize(width, height)?;
        self.drawable.resize(size.width, size.height)?;
        draw_cube(&mut self.gl, size.width, size.height, self.start.elapsed().as_secs_f32())?;

        let (format, kind) = (PixelFormat::Bgra, PixelType::UnsignedInt8888Rev);
        let layout = MemoryLayout { format, kind, stride: 4 * size.width as usize, top_down: true };
        let mut frame = self.surface.buffer_mut()?;
        self.drawable.store(Some(&mut self.gl), Side::Front, layout, bytemuck::cast_slice_mut(&mut frame))?;
        frame.present()?;
        self.surface.window().request_redraw();
        Ok(())
    }
}

/// `Ok(None)` until the window is open.
struct App(Result<Option<View>>);

impl ApplicationHandler for App {
    fn resumed(&mut self, events: &ActiveEventLoop) {
        self.0 = View::open(events).map(Some);
    }

    fn window_event(&mut self, events: &ActiveEventLoop, _: WindowId, event: WindowEvent) {
        match (event, &mut self.0) {
            (WindowEvent::CloseRequested, _) => events.exit(),
            (WindowEvent::RedrawRequested, Ok(Some(view))) => {
                if let Err(error) = view.redraw() {
                    self.0 = Err(error);
                }
            }
            _ => {}
        }
    }

    fn about_to_wait(&mut self, events: &ActiveEventLoop) {
        if self.0.is_err() {
            events.exit();
        }
    }
}

fn main() -> Result {
    let mut app = App(Ok(None));
    EventLoop::new()?.run_app(&mut app)?;
    app.0.map(drop)
}
