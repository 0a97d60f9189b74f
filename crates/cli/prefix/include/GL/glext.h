/* GL/gl.h has all that ferrogl offers. Programs that choose a path at run time also need the names of later versions,
   which the system's header adds where there is one. */
#ifdef __GNUC__
#pragma GCC system_header
#endif

#include <GL/gl.h>

#ifdef __has_include_next
#if __has_include_next(<GL/glext.h>)
#include_next <GL/glext.h>
#endif
#endif
