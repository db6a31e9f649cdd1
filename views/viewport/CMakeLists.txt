ps_add_layer(viewport USES ps_workbench Qt6::OpenGLWidgets)
