ps_add_layer(workbench USES ps_sandbox $<TARGET_NAME_IF_EXISTS:ps_render> Qt6::OpenGL)
