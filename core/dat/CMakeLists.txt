find_package(Threads REQUIRED)
find_library(SQUISH_LIBRARY squish REQUIRED)
find_path(SQUISH_INCLUDE_DIR squish.h REQUIRED)
find_library(MPG123_LIBRARY mpg123 REQUIRED)
find_path(MPG123_INCLUDE_DIR mpg123.h REQUIRED)

ps_add_layer(dat USES ps_base PRIVATE Qt6::Gui Threads::Threads ZLIB::ZLIB ${SQUISH_LIBRARY} ${MPG123_LIBRARY})
target_include_directories(ps_dat SYSTEM PRIVATE ${SQUISH_INCLUDE_DIR} ${MPG123_INCLUDE_DIR})
ps_compile_apart(container/InstalledGame.cpp container/MappingGuard.cpp)
