# It takes the fixtures as sources, since ps_test_support is barely optimised and replaces operator new.
file(GLOB_RECURSE sources CONFIGURE_DEPENDS *.cpp *.h)
add_executable(portalscope-bench EXCLUDE_FROM_ALL ${sources}
    ../support/ConformanceKit.cpp ../support/DemoData.cpp ../support/RoomKit.cpp ../support/TestWorld.cpp
    ../support/SimulatedLink.cpp)
target_link_libraries(portalscope-bench PRIVATE ${all_layers} Qt6::Widgets)
set_target_properties(portalscope-bench PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})
