ps_add_layer(workbench USES ps_control ps_demo ps_render)
