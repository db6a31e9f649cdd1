find_path(PCAP_INCLUDE_DIR pcap/pcap.h REQUIRED)
find_library(PCAP_LIBRARY NAMES pcap wpcap REQUIRED)

ps_add_layer(net USES ps_base PRIVATE Qt6::Network ${PCAP_LIBRARY})
target_include_directories(ps_net SYSTEM PRIVATE ${PCAP_INCLUDE_DIR})

# At -O2, GCC 12 takes the growth of a vector of PaletteSwap for a write out of bounds.
target_compile_options(ps_net PRIVATE $<$<AND:$<CXX_COMPILER_ID:GNU>,$<CONFIG:Release>>:-Wno-stringop-overflow>)
