# The examples, as a host's own project would build them against an installed libsurefoot.
cmake_minimum_required(VERSION 3.18)
project(surefoot_examples LANGUAGES C)

find_package(surefoot 0.1 REQUIRED)
find_package(SDL2 REQUIRED)

add_executable(print_course print_course.c)
target_link_libraries(print_course PRIVATE surefoot::surefoot)

add_executable(check_level check_level.c)
target_link_libraries(check_level PRIVATE surefoot::static)

add_executable(run_and_verify run_and_verify.c)
target_link_libraries(run_and_verify PRIVATE surefoot::surefoot)

add_executable(tile_game tile_game.c)
target_link_libraries(tile_game PRIVATE surefoot::surefoot SDL2::SDL2 m)
