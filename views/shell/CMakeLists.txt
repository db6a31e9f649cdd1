ps_add_layer(shell USES ps_panels)
