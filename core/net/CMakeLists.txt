ps_add_layer(net USES ps_base PRIVATE Qt6::Network ZLIB::ZLIB)
target_compile_definitions(ps_net PRIVATE ZLIB_CONST)

# At -O2, GCC 12 takes the growth of a vector of PaletteSwap for a write out of bounds.
target_compile_options(ps_net PRIVATE $<$<AND:$<CXX_COMPILER_ID:GNU>,$<CONFIG:Release>>:-Wno-stringop-overflow>)
