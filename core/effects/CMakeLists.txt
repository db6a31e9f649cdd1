ps_add_layer(effects USES ps_world ps_dat)
