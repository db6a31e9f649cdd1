file(GLOB_RECURSE sources CONFIGURE_DEPENDS *.cpp *.h)
add_library(ps_app OBJECT ${sources})
target_link_libraries(ps_app PUBLIC ps_shell ps_demo Qt6::Widgets)
target_compile_definitions(ps_app PRIVATE PORTALSCOPE_VERSION="${PROJECT_VERSION}")
ps_precompile(ps_app Core Widgets)
ps_compile_apart(Interrupt.cpp Terminal.cpp)

function(ps_add_program name)
    add_executable(${name})
    target_link_libraries(${name} PRIVATE ps_app)
    set_target_properties(${name} PROPERTIES OUTPUT_NAME portalscope RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})
    if(WIN32)
        set(windows ${PROJECT_SOURCE_DIR}/resources/windows)
        configure_file(${windows}/portalscope.rc.in portalscope.rc @ONLY)
        target_sources(${name} PRIVATE ${CMAKE_CURRENT_BINARY_DIR}/portalscope.rc)
        target_link_options(${name} PRIVATE "$<$<BOOL:${MSVC}>:/MANIFEST:NO;/ENTRY:mainCRTStartup>")
    endif()
endfunction()

ps_add_program(portalscope)

# A Windows program either always has a console, or no shell waits for it. So there is one of each kind:
# portalscope.exe for a double click, and portalscope.com, which a shell prefers when `portalscope` is typed.
if(WIN32)
    set_target_properties(portalscope PROPERTIES WIN32_EXECUTABLE ON qt_no_entrypoint ON)
    ps_add_program(portalscope-console)
    set_target_properties(portalscope-console PROPERTIES SUFFIX .com)
    add_dependencies(portalscope portalscope-console)
endif()
