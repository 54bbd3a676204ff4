# The library: everything that decides a run.

surefoot_sources(library_sources base world move proof course game)
add_library(surefoot_core STATIC ${library_sources})
set_target_properties(surefoot_core PROPERTIES OUTPUT_NAME surefoot)
target_include_directories(surefoot_core PUBLIC src)
target_link_libraries(surefoot_core PUBLIC m)
surefoot_warnings(surefoot_core)
