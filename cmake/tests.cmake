# Each tests/FOLDER/test_NAME.c is a cmocka program, and each tests/FOLDER/test_NAME.sh a script
# that is given the built game. Both run from the project's root.

enable_testing()
find_package(PkgConfig REQUIRED)
pkg_check_modules(cmocka REQUIRED IMPORTED_TARGET cmocka)

# What follows spends its time in the game's code, so it need not be slow to compile.
if(NOT CMAKE_BUILD_TYPE)
  add_compile_options(-O1)
endif()
# A case that main() does not list would never run.
add_compile_options(-Werror=unused-function)

# gold, where binutils has it, links each of these programs in half the time.
include(CheckLinkerFlag)
if(CMAKE_SYSTEM_NAME STREQUAL Linux AND NOT SUREFOOT_SANITIZE)
  check_linker_flag(C -fuse-ld=gold HAS_GOLD)
  add_link_options($<$<BOOL:${HAS_GOLD}>:-fuse-ld=gold>)
endif()

file(GLOB support_sources CONFIGURE_DEPENDS tests/support/*.c)
add_library(test_support STATIC ${support_sources})
target_include_directories(test_support PUBLIC tests)
target_link_libraries(test_support PUBLIC surefoot_core PkgConfig::cmocka)

if(SUREFOOT_SANITIZE AND SUREFOOT_PROGRAM)
  target_sources(surefoot_program INTERFACE ${PROJECT_SOURCE_DIR}/tests/sanitize/keep_drivers.c)
  target_compile_options(surefoot_program PRIVATE -O1) # a third quicker to build, with these checks
endif()

# These fork, glob, or set limits and modes, as Windows cannot.
set(posix_tests save_safety app_replay_file app_interruptions cli_verify platform_audio editor_kill fuzz_cases)
if(WIN32)
  target_compile_options(test_support PUBLIC -include ${PROJECT_SOURCE_DIR}/tests/windows/posix.h)
  target_link_libraries(test_support PUBLIC winpthread) # for nanosleep()
endif()

add_custom_target(unit_tests)
file(GLOB test_files CONFIGURE_DEPENDS RELATIVE ${PROJECT_SOURCE_DIR} tests/*/test_*.c
     tests/*/test_*.sh)
foreach(file ${test_files})
  string(REGEX REPLACE "^tests/(.+)/test_(.+)\\.[a-z]+$" "\\1_\\2" name ${file})
  if(WIN32 AND (file MATCHES "\\.sh$" OR name IN_LIST posix_tests))
    continue()
  elseif(file MATCHES "\\.sh$")
    add_test(NAME ${name} COMMAND bash ${file} $<TARGET_FILE:surefoot>
             WORKING_DIRECTORY ${PROJECT_SOURCE_DIR})
    continue()
  endif()
  add_executable(test_${name} ${file})
  set_target_properties(test_${name} PROPERTIES RUNTIME_OUTPUT_DIRECTORY tests)
  target_link_libraries(test_${name} PRIVATE test_support)
  if(NOT file MATCHES "^tests/(base|collision|controller|proof|walk|generator|course|run|replay)/")
    target_link_libraries(test_${name} PRIVATE surefoot_program)
  endif()
  add_dependencies(unit_tests test_${name})
  add_test(NAME ${name} COMMAND test_${name} WORKING_DIRECTORY ${PROJECT_SOURCE_DIR})
endforeach()

# A sanitizer's report must not pass for one of the game's own exit statuses.
set(environment ASAN_OPTIONS=exitcode=99 UBSAN_OPTIONS=exitcode=99:print_stacktrace=1
    LSAN_OPTIONS=print_suppressions=0:suppressions=${PROJECT_SOURCE_DIR}/tests/sanitize/leaks.supp)
# No test may read or write the settings or saves of whoever runs it.
list(APPEND environment XDG_CONFIG_HOME=${PROJECT_BINARY_DIR}/tests/config
     XDG_DATA_HOME=${PROJECT_BINARY_DIR}/tests/data)
# Nor may one be heard.
list(APPEND environment SDL_AUDIODRIVER=dummy)
get_directory_property(all_tests TESTS)
set_tests_properties(${all_tests} PROPERTIES ENVIRONMENT "${environment}" TIMEOUT 600)
# The longest start first, so that none is left to run alone at the end.
set(longest ${all_tests})
list(FILTER longest INCLUDE REGEX "^(window|soak)_|^app_(interruptions|frame_search)$")
set_tests_properties(${longest} PROPERTIES COST 60)

# tests/ci/same_bits.sh builds this for other targets. Building it here keeps it from going stale.
add_executable(verifier tests/ci/verifier.c)
set_target_properties(verifier PROPERTIES RUNTIME_OUTPUT_DIRECTORY tests)
target_link_libraries(verifier PRIVATE surefoot_core)

if(SUREFOOT_PROGRAM)
  add_executable(adventure_saves tests/window/adventure_saves.c)
  add_executable(fast_surefoot src/main/cli/main.c tests/window/fast_timestep.c)
  add_executable(key_labels tests/window/key_labels.c)
  # For scripts/contact-sheet.sh and scripts/readme-pictures.sh.
  file(GLOB photographer_sources CONFIGURE_DEPENDS tests/pictures/*.c)
  add_executable(photographer ${photographer_sources})
  target_link_libraries(photographer PRIVATE test_support)
  target_include_directories(adventure_saves PRIVATE tests)
  add_executable(lab_pictures tests/lab/pictures.c) # for scripts/lab-pictures.sh
  file(GLOB soak_sources CONFIGURE_DEPENDS tests/soak/*.c)
  add_executable(soak ${soak_sources}) # for scripts/soak.sh
  target_link_libraries(soak PRIVATE test_support)
  foreach(helper adventure_saves fast_surefoot key_labels lab_pictures soak photographer)
    set_target_properties(${helper} PROPERTIES RUNTIME_OUTPUT_DIRECTORY tests)
    target_link_libraries(${helper} PRIVATE surefoot_program)
  endforeach()
endif()
