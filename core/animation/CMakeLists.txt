ps_add_layer(animation USES ps_base)
