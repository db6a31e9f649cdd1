ps_add_layer(workbench USES ps_sandbox ps_render)
