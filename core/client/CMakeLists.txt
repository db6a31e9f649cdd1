ps_add_layer(client USES ps_animation ps_net ps_physics ps_streaming)
