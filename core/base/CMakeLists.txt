find_package(Threads REQUIRED)
ps_add_layer(base USES fmt::fmt glm::glm PRIVATE Threads::Threads ZLIB::ZLIB)
