# What the scripts in bench/ need. Only the target `bench_tools` builds them.

add_library(swap_log MODULE EXCLUDE_FROM_ALL bench/swap_log.c)
target_link_libraries(swap_log PRIVATE ${CMAKE_DL_LIBS})
add_executable(bare_window EXCLUDE_FROM_ALL bench/bare_window.c)
target_link_libraries(bare_window PRIVATE PkgConfig::program_libraries)
add_executable(marathon EXCLUDE_FROM_ALL bench/marathon.c)
target_link_libraries(marathon PRIVATE surefoot_program)
add_executable(frame_work EXCLUDE_FROM_ALL bench/frame_work.c)
target_link_libraries(frame_work PRIVATE surefoot_program)
add_executable(tour EXCLUDE_FROM_ALL bench/tour.c)
target_link_libraries(tour PRIVATE surefoot_program)

set(bench_tools swap_log bare_window marathon frame_work tour)
set_target_properties(${bench_tools} PROPERTIES RUNTIME_OUTPUT_DIRECTORY bench
                                                LIBRARY_OUTPUT_DIRECTORY bench)
foreach(tool ${bench_tools})
  surefoot_warnings(${tool})
endforeach()
add_custom_target(bench_tools DEPENDS surefoot ${bench_tools})
