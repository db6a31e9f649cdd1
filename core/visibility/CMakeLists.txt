find_package(Threads REQUIRED)
ps_add_layer(visibility USES ps_world PRIVATE Threads::Threads)
