ps_add_layer(presentation USES ps_effects ps_session)
