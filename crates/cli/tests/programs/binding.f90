! The conventions of the Fortran 77 binding, from free form. Run as `PROGRAM CASE`; it exits with 0 if the case holds.
module support
  implicit none
  include 'GL/fgl.h'
  include 'GL/fglu.h'
  include 'GL/fglut.h'
  include 'GL/fosmesa.h'
  integer(4) :: pixels(32, 32), context
  integer(4), parameter :: black = 0, red = int(z'ff'), green = int(z'ff00')
  ! What the callbacks have seen.
  integer :: primitives = 0, vertices = 0, frames = 0, window_size(2) = 0
contains
  subroutine check(holds, what)
    logical, intent(in) :: holds
    character(*), intent(in) :: what
    if (.not. holds) error stop what
  end subroutine

  integer(4) function pixel(x, y)
    integer, intent(in) :: x, y
    call fglReadPixels(x, y, 1, 1, GL_RGBA, GL_UNSIGNED_BYTE, pixel)
    pixel = iand(pixel, int(z'ffffff'))
  end function

  subroutine open_buffer
    context = OSMesaCreateContextExt(OSMESA_RGBA, 24, 0, 0, 0)
    if (.not. OSMesaMakeCurrent(context, pixels, GL_UNSIGNED_BYTE, 32, 32)) error stop 'no context'
    call check(fglGetString(GL_RENDERER) == 'ferrogl', 'the renderer')
    call fglClear(GL_COLOR_BUFFER_BIT)
  end subroutine

  subroutine argument_types
    real(8) :: matrix(4, 4)
    real(4) :: color(4)
    logical(1) :: mask(4)
    call fglTranslated(1d0, 2d0, 3d0)
    call fglScalef(2.0, 4.0, 8.0)
    call fglGetDoublev(GL_MODELVIEW_MATRIX, matrix)
    call check(all(matrix(:, 4) == [1, 2, 3, 1]) .and. matrix(3, 3) == 8, 'reals')
    call fglColor4s(32767_2, -32767_2, 32767_2, 32767_2)
    call fglGetFloatv(GL_CURRENT_COLOR, color)
    call check(all(abs(color - [1, -1, 1, 1]) < 1e-4), 'shorts')
    call fglColor3ub(char(255), char(0), char(51))
    call fglGetFloatv(GL_CURRENT_COLOR, color)
    call check(all(abs(color - [1.0, 0.0, 0.2, 1.0]) < 1e-6), 'bytes')
    call fglColorMask(.true._1, .false._1, .true., GL_FALSE)
    call fglGetBooleanv(GL_COLOR_WRITEMASK, mask)
    call check(logical(all(mask .eqv. [.true., .false., .true., .false.])), 'flags')
    call check(fglIsEnabled(FGL_DITHER) .and. .not. fglIsEnabled(GL_FOG) .and. .true., 'logical results')
    call check(fglGenLists(3) == 1, 'integer results')
    call check(GL_MAX_CLIENT_ATTRIB_STACK_DEPT == 3387 .and. FGL_MAX_CLIENT_ATTRIB_STACK_DEPT == 3387, 'cut names')
    call fglEnable(-1)
    call check(fglGetError() == GL_INVALID_ENUM, 'errors')
  end subroutine

  subroutine buffer_objects
    real(4) :: corners(2, 4) = reshape([9, 9, -1, -1, 3, -1, -1, 3], [2, 4])
    call fglBindBuffer(GL_ARRAY_BUFFER, 1)
    call fglBufferData(GL_ARRAY_BUFFER, 32, corners, GL_STATIC_DRAW)
    call fglVertexPointer(2, GL_FLOAT, 0, %val(8_8))
    call fglEnableClientState(GL_VERTEX_ARRAY)
    call fglColor3f(1.0, 0.0, 0.0)
    call fglDrawArrays(GL_TRIANGLES, 0, 3)
    call check(pixel(31, 31) == red, 'an offset by value')
    call check(fglMapBuffer(GL_ARRAY_BUFFER, GL_READ_ONLY) /= 0, 'an address as a result')
  end subroutine

  ! Each of these divides by zero, overflows or makes a NaN somewhere inside.
  subroutine traps
    use, intrinsic :: ieee_exceptions
    logical :: halts(3)
    call fglEnable(GL_LIGHTING)
    call fglEnable(GL_LIGHT0)
    call fglEnable(GL_NORMALIZE)
    call fglScalef(0.0, 1e38, 1e38)
    call fglScalef(1.0, 1e38, 1.0)
    call fglRotatef(30.0, 0.0, 0.0, 0.0)
    call fglBegin(GL_TRIANGLES)
    call fglNormal3d(0d0, 0d0, 1d300)
    call fglColor3d(1d300, 0d0, 0d0)
    call fglTexCoord2d(1d300, 0d0)
    call fglVertex4f(1.0, 1.0, 0.0, 0.0)
    call fglVertex3d(1d300, 0d0, 0d0)
    call fglVertex4f(0.0, 0.0, 0.0, 0.0)
    call fglEnd
    call fglRasterPos4f(0.0, 0.0, 0.0, 0.0)
    call fgluLookAt(0d0, 0d0, 0d0, 0d0, 0d0, 0d0, 0d0, 0d0, 1d300)
    call fglFinish
    call ieee_get_halting_mode(ieee_usual, halts)
    call check(all(halts), 'the traps are still on')
  end subroutine

  subroutine on_begin(mode)
    integer(4) :: mode
    primitives = primitives + 1
    call fglBegin(mode)
  end subroutine

  subroutine on_vertex(position)
    real(8) :: position(3)
    vertices = vertices + 1
    call fglVertex3dv(position)
  end subroutine

  subroutine glu
    external :: fglEnd
    real(8) :: notched(3, 4) = reshape([0, 0, 0, 16, 24, 0, 32, 0, 0, 16, 32, 0], [3, 4])
    integer(4) :: quadric, tessellator, corner
    call check(fgluErrorString(GLU_INVALID_VALUE) == 'invalid value', 'a string')
    quadric = fgluNewQuadric()
    call fglColor3f(1.0, 0.0, 0.0)
    call fgluDisk(quadric, 0.5d0, 1d0, 32, 1)
    call check(pixel(16, 16) == black .and. pixel(16, 3) == red, 'a ring')
    call fgluDeleteQuadric(quadric)

    call fgluOrtho2D(0d0, 32d0, 0d0, 32d0)
    call fglColor3f(0.0, 1.0, 0.0)
    tessellator = fgluNewTess()
    call fgluTessCallback(tessellator, GLU_TESS_BEGIN, on_begin)
    call fgluTessCallback(tessellator, GLU_TESS_VERTEX, on_vertex)
    call fgluTessCallback(tessellator, GLU_TESS_END, fglEnd)
    call fgluBeginPolygon(tessellator)
    do corner = 1, 4
      call fgluTessVertex(tessellator, notched(1, corner), notched(1, corner))
    end do
    call fgluEndPolygon(tessellator)
    call fgluDeleteTess(tessellator)
    call check(primitives > 0 .and. vertices >= 4 .and. fglGetError() == GL_NO_ERROR, 'the callbacks')
    call check(pixel(16, 28) == green .and. pixel(16, 16) == black, 'a concave polygon')
  end subroutine

  ! A bilinear patch on the left half.
  subroutine nurbs
    real(4) :: knots(4) = [0, 0, 1, 1], corners(3, 2, 2) = reshape([-1, -1, 0, 0, -1, 0, -1, 1, 0, 0, 1, 0], [3, 2, 2])
    real(4) :: tolerance
    integer(4) :: renderer
    renderer = fgluNewNurbsRenderer()
    call fgluNurbsProperty(renderer, GLU_SAMPLING_TOLERANCE, 5.0)
    call fgluGetNurbsProperty(renderer, GLU_SAMPLING_TOLERANCE, tolerance)
    call fglColor3f(1.0, 0.0, 0.0)
    call fgluBeginSurface(renderer)
    call fgluNurbsSurface(renderer, 4, knots, 4, knots, 3, 6, corners, 2, 2, GL_MAP2_VERTEX_3)
    call fgluEndSurface(renderer)
    call fgluDeleteNurbsRenderer(renderer)
    call check(tolerance == 5 .and. pixel(15, 9) == red .and. pixel(16, 9) == black, 'a surface')
  end subroutine

  subroutine stale_quadric
    integer(4) :: quadric
    quadric = fgluNewQuadric()
    call fgluDeleteQuadric(quadric)
    call fgluSphere(quadric, 1d0, 8, 8)
    call check(pixel(16, 16) == black, 'nothing is drawn')
  end subroutine

  subroutine on_reshape(width, height)
    integer(4) :: width, height
    window_size = [width, height]
  end subroutine

  subroutine on_display
    integer :: x, y
    call fglClear(GL_COLOR_BUFFER_BIT)
    call fglColor3f(1.0, 0.0, 0.0)
    call fglutSolidTeapot(0.4d0)
    call fglColor3f(0.0, 1.0, 0.0)
    call fglWindowPos2i(0, 0)
    call glutBitmapCharacter(GLUT_BITMAP_9_BY_15, ichar('H'))
    call check(pixel(48, 32) == red .and. any([((pixel(x, y) == green, x = 0, 8), y = 0, 8)]), 'a teapot and a letter')
    call glutSwapBuffers
    frames = frames + 1
    call glutTimerFunc(1, on_timer, 77)
  end subroutine

  subroutine on_timer(value)
    integer(4) :: value
    call check(value == 77 .and. frames > 0 .and. all(window_size == [96, 64]), 'the callbacks')
    call check(glutBitmapWidth(GLUT_BITMAP_8_BY_13, ichar('x')) == 8, 'a font')
    call glutPassiveMotionFunc(on_motion)
    call glutWarpPointer(12, 34)
  end subroutine

  subroutine on_motion(x, y)
    integer(4) :: x, y
    call check(x == 12 .and. y == 34, 'the pointer')
    stop
  end subroutine

  subroutine glut
    call glutInit
    call glutInitDisplayMode(GLUT_RGB + GLUT_DOUBLE)
    call glutInitWindowSize(96, 64)
    call check(glutCreateWindow('a title   ') == 1, 'a window')
    call check(fglGetString(GL_RENDERER) == 'ferrogl', 'the renderer')
    call check(glutExtensionSupported('GL_ARB_multitexture  ') == 1, 'a padded string')
    call glutReshapeFunc(on_reshape)
    call glutDisplayFunc(on_display)
    call glutIdleFunc(GLUTNULL)
    call glutMainLoop
    error stop 'the loop ended'
  end subroutine
end module

! Old programs declare the function themselves, with a length of their own.
subroutine strings
  character(3), external :: fglGetString
  character(4) :: guarded
  guarded = '...!'
  guarded(1:3) = fglGetString(7938)
  if (guarded /= '3.3!') error stop 'a cut string'
  if (fglGetString(0) /= '') error stop 'no string'
end subroutine

program binding
  use support
  character(20) :: name
  call get_command_argument(1, name)
  if (name /= 'glut') call open_buffer
  select case (name)
  case ('argument_types'); call argument_types
  case ('strings'); call strings
  case ('buffer_objects'); call buffer_objects
  case ('traps'); call traps
  case ('glu'); call glu
  case ('nurbs'); call nurbs
  case ('stale_quadric'); call stale_quadric
  case ('glut'); call glut
  case default; error stop 'no such case'
  end select
end program
