! A shaded triangle from vertex arrays, through the Fortran 2003 modules. It writes triangle.ppm.
!
!   P=$(ferrogl prefix)
!   gfortran $P/include/opengl_{kinds,gl,osmesa}.f90 triangle.f90 -L$P/lib -lGL -lOSMesa
!   ferrogl run -- ./a.out
program triangle
  use opengl_kinds
  use opengl_gl
  use opengl_osmesa
  implicit none
  integer(GLsizei), parameter :: side = 256
  integer(GLubyte), target, save :: pixels(3, side, side)
  real(GLfloat), target :: corners(2, 3) = reshape([-1.0, -1.0, 1.0, -1.0, 0.0, 1.0], [2, 3])
  real(GLfloat), target :: colors(3, 3) = reshape([1.0, 0.0, 0.0, 0.0, 1.0, 0.0, 0.0, 0.0, 1.0], [3, 3])
  type(c_ptr) :: context

  context = OSMesaCreateContext(OSMESA_RGB, c_null_ptr)
  if (OSMesaMakeCurrent(context, c_loc(pixels), GL_UNSIGNED_BYTE, side, side) == GL_FALSE) stop 1

  call glDepthMask(GL_FALSE)
  call glClearColor(1.0, 1.0, 1.0, 1.0)
  call glClear(GL_COLOR_BUFFER_BIT)
  call glVertexPointer(2, GL_FLOAT, 0, c_loc(corners))
  call glColorPointer(3, GL_FLOAT, 0, c_loc(colors))
  call glEnableClientState(GL_VERTEX_ARRAY)
  call glEnableClientState(GL_COLOR_ARRAY)
  call glDrawArrays(GL_TRIANGLES, 0, 3)
  call glFinish()
  if (glGetError() /= GL_NO_ERROR) stop 2

  open (10, file='triangle.ppm', access='stream', status='replace')
  write (10) 'P6 256 256 255', new_line('a'), pixels(:, :, side:1:-1)
  close (10)
  call OSMesaDestroyContext(context)
end program triangle
