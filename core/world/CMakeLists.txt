ps_add_layer(world USES ps_dat)
