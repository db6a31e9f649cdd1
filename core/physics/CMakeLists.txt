ps_add_layer(physics USES ps_base PRIVATE ps_world)
