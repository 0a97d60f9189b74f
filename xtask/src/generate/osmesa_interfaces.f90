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
