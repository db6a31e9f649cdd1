ps_add_layer(effects USES ps_world PRIVATE ps_dat)
