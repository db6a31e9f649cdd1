find_package(Threads REQUIRED)
ps_add_layer(audit USES ps_animation ps_content ps_physics ps_visibility PRIVATE Threads::Threads)
