find_package(Qt6 REQUIRED COMPONENTS Test)
# Qt would also define the checkout's path, which we do not use and which defeats the compiler and lint caches.
set_target_properties(Qt6::Test PROPERTIES INTERFACE_COMPILE_DEFINITIONS QT_TESTLIB_LIB)

set(core_layers "")
set(all_layers "")
foreach(layer IN LISTS PORTALSCOPE_LAYERS)
    get_filename_component(name ${layer} NAME)
    if(NOT layer STREQUAL app)
        list(APPEND all_layers ps_${name})
        if(layer MATCHES "^core/")
            list(APPEND core_layers ps_${name})
        endif()
    endif()
endforeach()

if(CMAKE_SYSTEM_NAME STREQUAL Linux)
    add_subdirectory(bench)
endif()

# Tests are compiled far more often than they are slow.
if(NOT MSVC AND CMAKE_BUILD_TYPE STREQUAL Release)
    add_compile_options(-Og)
endif()

file(GLOB support_sources CONFIGURE_DEPENDS support/*.cpp support/*.h)
add_library(ps_test_support STATIC ${support_sources})
target_link_libraries(ps_test_support PUBLIC ${core_layers} Qt6::Gui Qt6::Network Qt6::Test)
ps_precompile(ps_test_support Core Gui Network Test)

file(GLOB fuzz_sources CONFIGURE_DEPENDS fuzz/*.cpp fuzz/*.h)
add_library(ps_fuzz STATIC ${fuzz_sources})
target_link_libraries(ps_fuzz PUBLIC ps_test_support)
ps_precompile(ps_fuzz Core Gui Network Test)
if(PORTALSCOPE_FUZZ)
    add_executable(fuzzer EXCLUDE_FROM_ALL mains/fuzzer.cpp)
    target_link_options(fuzzer PRIVATE -fsanitize=fuzzer)
else()
    add_library(fuzzer OBJECT EXCLUDE_FROM_ALL mains/fuzzer.cpp) # only so that lint sees it
endif()
target_link_libraries(fuzzer PRIVATE ps_fuzz)

if(CMAKE_SYSTEM_NAME STREQUAL Linux)
    add_library(ps_tsan_clone OBJECT EXCLUDE_FROM_ALL mains/tsan-clone.cpp) # in every build, so that lint sees it
    target_link_libraries(ps_tsan_clone PRIVATE ps_options)
endif()

# A suite is skipped if it ran none of its functions. QtTest counts initTestCase and cleanupTestCase as two passes.
set(nothing_ran "Totals: [012] passed, 0 failed, [1-9][0-9]* skipped")

# One executable for all suites in FOLDERS. The class in FooTest.cpp is FooTest, and is the ctest test of that name.
# Under ctest -j, suites with one LOCK take turns.
function(ps_add_tests name)
    cmake_parse_arguments(TESTS "" "LOCK" "FOLDERS;USES" ${ARGN})
    add_executable(${name}-tests mains/${name}.cpp)
    target_link_libraries(${name}-tests PRIVATE ps_test_support ${TESTS_USES})
    set_target_properties(${name}-tests PROPERTIES UNITY_BUILD_MODE GROUP)
    foreach(folder IN LISTS TESTS_FOLDERS)
        file(GLOB_RECURSE sources CONFIGURE_DEPENDS RELATIVE ${CMAKE_CURRENT_SOURCE_DIR} ${folder}/*.cpp ${folder}/*.h)
        foreach(source IN LISTS sources)
            target_sources(${name}-tests PRIVATE ${source})
            string(REGEX MATCH "^[^/]+(/[^/.]+/)?" group ${source})
            string(MAKE_C_IDENTIFIER ${group} group)
            set_source_files_properties(${source} PROPERTIES UNITY_GROUP ${group})
            if(source MATCHES "([A-Za-z0-9]+Test)\\.cpp$")
                add_test(NAME ${CMAKE_MATCH_1} COMMAND ${name}-tests ${CMAKE_MATCH_1})
                set_tests_properties(${CMAKE_MATCH_1} PROPERTIES
                    LABELS ${name} SKIP_REGULAR_EXPRESSION "${nothing_ran}"
                    ENVIRONMENT PORTALSCOPE_PROGRAM=$<TARGET_FILE:portalscope> RESOURCE_LOCK "${TESTS_LOCK}")
            endif()
        endforeach()
    endforeach()
    ps_automoc(${name}-tests)
    if(PORTALSCOPE_SANITIZE)
        target_compile_options(${name}-tests PRIVATE -O0) # optimising checked code takes longer than the suites run
    endif()
    if(PORTALSCOPE_SANITIZE STREQUAL thread)
        target_link_libraries(${name}-tests PRIVATE ps_tsan_clone)
    endif()
endfunction()

ps_compile_apart(core/dat/InstalledGameTest.cpp)
ps_add_tests(core FOLDERS core conformance USES ps_fuzz)
ps_add_tests(window FOLDERS views app USES ${all_layers} Qt6::Widgets LOCK keyboard-focus)
add_dependencies(window-tests portalscope)
qt_add_resources(core-tests recordings PREFIX / BASE core/session FILES core/session/format-1.psrec)
qt_add_resources(core-tests adventure PREFIX / BASE core/demo FILES core/demo/adventure.txt)
ps_precompile(core-tests Core Gui Network Test)
ps_precompile(window-tests Core Network Widgets Test)

# Under another name Mesa's software OpenGL is treated as a GPU, and gets multisampling and the finer texture filters.
foreach(suite IN ITEMS DrawingTest RendererTest)
    add_test(NAME ${suite}AsGpu COMMAND window-tests ${suite})
    set_tests_properties(${suite}AsGpu PROPERTIES
        LABELS window SKIP_REGULAR_EXPRESSION "${nothing_ran}" ENVIRONMENT force_gl_renderer=Pretend
        RESOURCE_LOCK keyboard-focus)
endforeach()

# Without that extension it draws as on OpenGL 3.3, where small surfaces are merged.
foreach(suite IN ITEMS DrawingTest EffectPictureTest LightPictureTest)
    add_test(NAME ${suite}AsGl33 COMMAND window-tests ${suite})
    set_tests_properties(${suite}AsGl33 PROPERTIES
        LABELS window SKIP_REGULAR_EXPRESSION "${nothing_ran}"
        ENVIRONMENT MESA_EXTENSION_OVERRIDE=-GL_ARB_multi_draw_indirect RESOURCE_LOCK keyboard-focus)
endforeach()
