ps_add_layer(render USES ps_animation ps_effects ps_visibility Qt6::Gui PRIVATE Qt6::OpenGL)

file(GLOB shaders CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/resources/shaders/*)
qt_add_resources(ps_render shaders BASE ${PROJECT_SOURCE_DIR}/resources FILES ${shaders} PREFIX /)
