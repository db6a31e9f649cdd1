ps_add_layer(server USES ps_content ps_session Qt6::Network)
