ps_add_layer(animation USES ps_base PRIVATE ps_dat ps_world)
