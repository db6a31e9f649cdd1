ps_add_layer(dat USES ps_base)
