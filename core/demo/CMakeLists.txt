ps_add_layer(demo USES ps_server ps_visibility)

# The cached demo world is named for a digest of the code that makes it, so a stale one is never used.
file(GLOB_RECURSE generator CONFIGURE_DEPENDS *.cpp *.h)
list(FILTER generator EXCLUDE REGEX "/(DemoPopulation\\.(cpp|h)|adventure/[^/]*)$") # they make no records
set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${generator})
set(digest "")
foreach(source IN LISTS generator)
    file(SHA1 ${source} part)
    string(SHA1 digest "${digest}${part}")
endforeach()
string(SUBSTRING ${digest} 0 12 digest)
file(CONFIGURE OUTPUT DemoVersion.cpp CONTENT [[
#include <string_view>
namespace ps::demo {
std::string_view demoGeneratorVersion() { return "@digest@"; }
}
]] @ONLY)
target_sources(ps_demo PRIVATE ${CMAKE_CURRENT_BINARY_DIR}/DemoVersion.cpp)
set_source_files_properties(${CMAKE_CURRENT_BINARY_DIR}/DemoVersion.cpp PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)
