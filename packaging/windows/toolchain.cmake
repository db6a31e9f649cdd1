# Builds for 64-bit Windows with Debian's MinGW-w64. PORTALSCOPE_WINDOWS_PREFIX names where libraries.sh installs.
set(CMAKE_SYSTEM_NAME Windows)
set(CMAKE_SYSTEM_PROCESSOR x86_64)

# The "posix" compilers are those that have std::thread.
set(CMAKE_C_COMPILER x86_64-w64-mingw32-gcc-posix)
set(CMAKE_CXX_COMPILER x86_64-w64-mingw32-g++-posix)
set(CMAKE_RC_COMPILER x86_64-w64-mingw32-windres)

set(CMAKE_FIND_ROOT_PATH $ENV{PORTALSCOPE_WINDOWS_PREFIX} /usr/x86_64-w64-mingw32)
set(CMAKE_FIND_ROOT_PATH_MODE_PROGRAM NEVER)
set(CMAKE_FIND_ROOT_PATH_MODE_LIBRARY ONLY)
set(CMAKE_FIND_ROOT_PATH_MODE_INCLUDE ONLY)
set(CMAKE_FIND_ROOT_PATH_MODE_PACKAGE ONLY)

# moc and rcc are this system's, of the same version as the sources.
set(QT_HOST_PATH /usr CACHE PATH "")
file(GLOB host_packages LIST_DIRECTORIES true /usr/lib/*/cmake/Qt6HostInfo)
get_filename_component(host_packages "${host_packages}" DIRECTORY)
set(QT_HOST_PATH_CMAKE_DIR ${host_packages} CACHE PATH "")
