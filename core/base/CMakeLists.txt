ps_add_layer(base USES fmt::fmt glm::glm PRIVATE ZLIB::ZLIB)
