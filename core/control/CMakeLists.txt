ps_add_layer(control USES ps_session PRIVATE Qt6::Network)
