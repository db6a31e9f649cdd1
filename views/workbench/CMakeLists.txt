ps_add_layer(workbench USES ps_audit ps_control ps_demo ps_render)
