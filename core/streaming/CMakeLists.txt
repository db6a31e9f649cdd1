find_package(Threads REQUIRED)
ps_add_layer(streaming USES ps_world PRIVATE Threads::Threads)
