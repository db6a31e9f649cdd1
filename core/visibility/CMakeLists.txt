ps_add_layer(visibility USES ps_world)
