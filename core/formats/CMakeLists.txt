# Debian ships tinygltf as a library. Elsewhere it is only a header, whose code gltf/Glb.cpp then compiles.
find_package(TinyGLTF QUIET)
ps_add_layer(formats USES ps_audit PRIVATE Qt6::Gui)
if(TARGET TinyGLTF::TinyGLTF)
    target_link_libraries(ps_formats PRIVATE TinyGLTF::TinyGLTF)
else()
    find_path(TINYGLTF_INCLUDE_DIR tiny_gltf.h REQUIRED)
    target_include_directories(ps_formats SYSTEM PRIVATE ${TINYGLTF_INCLUDE_DIR})
    set_source_files_properties(gltf/Glb.cpp PROPERTIES
        COMPILE_DEFINITIONS "TINYGLTF_IMPLEMENTATION;STB_IMAGE_IMPLEMENTATION;STB_IMAGE_WRITE_IMPLEMENTATION")
endif()
