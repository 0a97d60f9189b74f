! Written by `cargo xtask generate`. Do not edit.
module opengl_osmesa
  use opengl_kinds
  implicit none

  integer(GLenum), parameter :: OSMESA_BGRA = 1
  integer(GLenum), parameter :: OSMESA_ARGB = 2
  integer(GLenum), parameter :: OSMESA_BGR = 4
  integer(GLenum), parameter :: OSMESA_RGB_565 = 5
  integer(GLenum), parameter :: OSMESA_ROW_LENGTH = 16
  integer(GLenum), parameter :: OSMESA_Y_UP = 17
  integer(GLenum), parameter :: OSMESA_WIDTH = 32
  integer(GLenum), parameter :: OSMESA_HEIGHT = 33
  integer(GLenum), parameter :: OSMESA_FORMAT = 34
  integer(GLenum), parameter :: OSMESA_TYPE = 35
  integer(GLenum), parameter :: OSMESA_MAX_WIDTH = 36
  integer(GLenum), parameter :: OSMESA_MAX_HEIGHT = 37
  integer(GLenum), parameter :: OSMESA_DEPTH_BITS = 48
  integer(GLenum), parameter :: OSMESA_STENCIL_BITS = 49
  integer(GLenum), parameter :: OSMESA_ACCUM_BITS = 50
  integer(GLenum), parameter :: OSMESA_PROFILE = 51
  integer(GLenum), parameter :: OSMESA_CORE_PROFILE = 52
  integer(GLenum), parameter :: OSMESA_COMPAT_PROFILE = 53
  integer(GLenum), parameter :: OSMESA_CONTEXT_MAJOR_VERSION = 54
  integer(GLenum), parameter :: OSMESA_CONTEXT_MINOR_VERSION = 55
  integer(GLenum), parameter :: OSMESA_COLOR_INDEX = 6400
  integer(GLenum), parameter :: OSMESA_RGB = 6407
  integer(GLenum), parameter :: OSMESA_RGBA = 6408

  interface
    function OSMesaCreateContext(format, share) &
        bind(c, name='OSMesaCreateContext')
      import
      integer(GLint), value :: format
      type(c_ptr), value :: share
      type(c_ptr) :: OSMesaCreateContext
    end function
    function OSMesaCreateContextExt(format, depth_bits, stencil_bits, accum_bits, share) &
        bind(c, name='OSMesaCreateContextExt')
      import
      integer(GLint), value :: format, depth_bits, stencil_bits, accum_bits
      type(c_ptr), value :: share
      type(c_ptr) :: OSMesaCreateContextExt
    end function
    function OSMesaCreateContextAttribs(attributes, share) &
        bind(c, name='OSMesaCreateContextAttribs')
      import
      integer(GLint), intent(in) :: attributes(*)
      type(c_ptr), value :: share
      type(c_ptr) :: OSMesaCreateContextAttribs
    end function
    subroutine OSMesaDestroyContext(context) &
        bind(c, name='OSMesaDestroyContext')
      import
      type(c_ptr), value :: context
    end subroutine
    function OSMesaMakeCurrent(context, buffer, type, width, height) &
        bind(c, name='OSMesaMakeCurrent')
      import
      type(c_ptr), value :: context, buffer
      integer(GLint), value :: type, width, height
      integer(GLboolean) :: OSMesaMakeCurrent
    end function
    function OSMesaGetCurrentContext() &
        bind(c, name='OSMesaGetCurrentContext')
      import
      type(c_ptr) :: OSMesaGetCurrentContext
    end function
    subroutine OSMesaPixelStore(name, value) &
        bind(c, name='OSMesaPixelStore')
      import
      integer(GLint), value :: name, value
    end subroutine
    subroutine OSMesaGetIntegerv(name, value) &
        bind(c, name='OSMesaGetIntegerv')
      import
      integer(GLint), value :: name
      integer(GLint), intent(out) :: value
    end subroutine
    function OSMesaGetColorBuffer(context, width, height, format, buffer) &
        bind(c, name='OSMesaGetColorBuffer')
      import
      type(c_ptr), value :: context
      integer(GLint), intent(out) :: width, height, format
      type(c_ptr), intent(out) :: buffer
      integer(GLboolean) :: OSMesaGetColorBuffer
    end function
    function OSMesaGetDepthBuffer(context, width, height, bytes_per_value, buffer) &
        bind(c, name='OSMesaGetDepthBuffer')
      import
      type(c_ptr), value :: context
      integer(GLint), intent(out) :: width, height, bytes_per_value
      type(c_ptr), intent(out) :: buffer
      integer(GLboolean) :: OSMesaGetDepthBuffer
    end function
  end interface
end module opengl_osmesa
