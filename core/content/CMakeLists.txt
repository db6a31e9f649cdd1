ps_add_layer(content USES ps_base)
