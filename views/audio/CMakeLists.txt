ps_add_layer(audio USES ps_dat)
