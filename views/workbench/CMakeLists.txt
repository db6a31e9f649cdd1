ps_add_layer(workbench USES ps_audio ps_control ps_demo ps_formats ps_presentation ps_render)
