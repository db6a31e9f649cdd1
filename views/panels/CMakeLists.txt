ps_add_layer(panels USES ps_viewport)
