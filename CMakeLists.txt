cmake_minimum_required(VERSION 3.25)
project(Portalscope VERSION 0.2.0 DESCRIPTION "Asheron's Call client and world inspector" LANGUAGES CXX)

option(PORTALSCOPE_TESTS "Build the tests" ON)
option(PORTALSCOPE_WERROR "Treat compiler warnings as errors" OFF)
option(PORTALSCOPE_PCH "Precompile library headers, for quick rebuilds of single files" OFF)
option(PORTALSCOPE_FUZZ "Instrument the core for libFuzzer (Clang, with the address sanitizer)" OFF)
set(PORTALSCOPE_SANITIZE "" CACHE STRING "Sanitizers to build with, as for -fsanitize=")

set(CMAKE_CXX_STANDARD 20)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)
# moc needs no library built, so layers compile side by side and lint builds nothing.
set(CMAKE_AUTOGEN_ORIGIN_DEPENDS OFF)
# Qt 6.4's moc cannot parse libstdc++'s <concepts> when that is the first standard header it meets.
set(CMAKE_AUTOMOC_MOC_OPTIONS -D_GLIBCXX_CONCEPTS)

find_package(Qt6 6.4 REQUIRED COMPONENTS Core Gui Network OpenGL OpenGLWidgets Widgets)
find_package(fmt REQUIRED)
find_package(glm REQUIRED)
find_package(ZLIB REQUIRED)

# ccache keys on relative paths, so that all checkouts share one cache.
find_program(CCACHE ccache)
if(CCACHE AND NOT CMAKE_CXX_COMPILER_LAUNCHER)
    set(CMAKE_CXX_COMPILER_LAUNCHER ${CMAKE_COMMAND} -E env CCACHE_BASEDIR=${PROJECT_SOURCE_DIR} CCACHE_DEPEND=1
        CCACHE_SLOPPINESS=pch_defines,time_macros,include_file_mtime,include_file_ctime ${CCACHE})
endif()

# What every target of ours is compiled with.
add_library(ps_options INTERFACE)
target_include_directories(ps_options INTERFACE ${PROJECT_SOURCE_DIR})
target_compile_definitions(ps_options INTERFACE QT_NO_FOREACH)
if(MSVC)
    target_compile_options(ps_options INTERFACE /W4 /utf-8 /permissive- $<$<BOOL:${PORTALSCOPE_WERROR}>:/WX>)
else()
    # No fused multiply-add: a recording must replay to the same floats on every processor.
    target_compile_options(ps_options INTERFACE
        -ffp-contract=off -fno-math-errno
        -Wall -Wextra -Wpedantic -Wshadow -Wconversion -Wno-sign-conversion -Wold-style-cast -Wnon-virtual-dtor
        -Woverloaded-virtual -Wimplicit-fallthrough -Wno-missing-field-initializers
        $<$<BOOL:${PORTALSCOPE_WERROR}>:-Werror>)
    # GCC 12 reports these falsely inside std::string and std::variant.
    target_compile_options(ps_options INTERFACE "$<$<CXX_COMPILER_ID:GNU>:-Wno-restrict;-Wno-maybe-uninitialized>")
    # A unity build makes every source an included file, and this warning is meant for headers.
    target_compile_options(ps_options INTERFACE "$<$<CXX_COMPILER_ID:GNU>:-Wno-subobject-linkage;-fpch-preprocess>")
endif()
if(WIN32)
    enable_language(RC)
    target_compile_definitions(ps_options INTERFACE NOMINMAX WIN32_LEAN_AND_MEAN)
    # Unity files outgrow the usual object format, and deep BSP trees the usual stack, which is a quarter of Linux's.
    target_compile_options(ps_options INTERFACE "$<IF:$<BOOL:${MSVC}>,/bigobj,-Wa$<COMMA>-mbig-obj>")
    target_link_options(ps_options INTERFACE "$<IF:$<BOOL:${MSVC}>,/STACK:8388608,LINKER:--stack=8388608>")
endif()
if(PORTALSCOPE_SANITIZE)
    target_compile_options(ps_options INTERFACE
        -fsanitize=${PORTALSCOPE_SANITIZE} -fno-sanitize-recover=all -fno-omit-frame-pointer)
    target_link_options(ps_options INTERFACE -fsanitize=${PORTALSCOPE_SANITIZE})
endif()

# Gives a target the precompiled header for the Qt modules that it sees: Core, then Widgets or Test or both.
function(ps_precompile target)
    if(NOT PORTALSCOPE_PCH)
        return()
    endif()
    string(JOIN "_" shared ps_pch ${ARGN})
    if(NOT TARGET ${shared})
        file(CONFIGURE OUTPUT ${shared}.cpp CONTENT "")
        add_library(${shared} OBJECT ${CMAKE_CURRENT_BINARY_DIR}/${shared}.cpp)
        list(TRANSFORM ARGN PREPEND Qt6:: OUTPUT_VARIABLE modules)
        target_link_libraries(${shared} PRIVATE ps_options fmt::fmt ${modules})
        target_precompile_headers(${shared} PRIVATE
            <algorithm> <array> <chrono> <deque> <functional> <map> <memory> <optional> <set> <span> <unordered_map>
            <variant> <vector> <fmt/format.h> <glm/ext/quaternion_float.hpp> <glm/geometric.hpp> <QJsonObject>
            <QObject> <QVariant> "$<$<IN_LIST:Test,${ARGN}>:<QTest$<ANGLE-R>>"
            "$<$<IN_LIST:Widgets,${ARGN}>:<QApplication$<ANGLE-R>;<QBoxLayout$<ANGLE-R>;<QTreeView$<ANGLE-R>>")
    endif()
    target_precompile_headers(${target} REUSE_FROM ${shared})
endfunction()

# Runs moc for a target. CMake 3.25 would not do so again when a source is only added, so it also depends on their list.
function(ps_automoc target)
    get_target_property(sources ${target} SOURCES)
    set(listing ${CMAKE_CURRENT_BINARY_DIR}/${target}-sources.txt)
    file(CONFIGURE OUTPUT ${listing} CONTENT "${sources}")
    set_target_properties(${target} PROPERTIES AUTOMOC ON AUTOGEN_TARGET_DEPENDS ${listing})
endfunction()

# For sources that include windows.h, whose macros (near, ERROR) would spill into the rest of a unity file.
function(ps_compile_apart)
    if(WIN32)
        set_source_files_properties(${ARGN} PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)
    endif()
endfunction()

# One layer: every source in this folder and below, as the library ps_<name>. USES is what its headers need,
# PRIVATE what only its sources need.
function(ps_add_layer name)
    cmake_parse_arguments(LAYER "" "" "USES;PRIVATE" ${ARGN})
    file(GLOB_RECURSE sources CONFIGURE_DEPENDS *.cpp *.h)
    add_library(ps_${name} STATIC ${sources})
    target_link_libraries(ps_${name} PUBLIC ps_options Qt6::Core ${LAYER_USES} PRIVATE ${LAYER_PRIVATE})
    ps_automoc(ps_${name})
    if(CMAKE_CURRENT_SOURCE_DIR MATCHES "/views/[^/]+$")
        target_link_libraries(ps_${name} PUBLIC Qt6::Widgets)
        ps_precompile(ps_${name} Core Widgets)
    else()
        ps_precompile(ps_${name} Core)
    endif()
    # The demo world's generator reads no outside data, and is much slower with coverage counters.
    if(PORTALSCOPE_FUZZ AND CMAKE_CURRENT_SOURCE_DIR MATCHES "/core/[^/]+$" AND NOT name STREQUAL demo)
        target_compile_options(ps_${name} PRIVATE -fsanitize=fuzzer-no-link)
    endif()
endfunction()

# Lowest first: a layer includes only those before it. tests/lint/lint.py reads this list to check that.
set(PORTALSCOPE_LAYERS
    core/base core/dat core/world core/visibility core/physics core/animation core/effects core/content core/audit
    core/formats core/streaming core/net core/client core/session core/presentation core/control core/server core/demo
    views/audio views/render views/workbench views/viewport views/panels views/shell
    app)
foreach(layer IN LISTS PORTALSCOPE_LAYERS)
    add_subdirectory(${layer})
endforeach()
add_subdirectory(resources)

if(PORTALSCOPE_TESTS)
    enable_testing()
    add_subdirectory(tests)
endif()
