ps_add_layer(workbench USES ps_control ps_sandbox ps_render)
