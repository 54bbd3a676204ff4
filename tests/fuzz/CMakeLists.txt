# The readers alone, instrumented for libFuzzer. scripts/fuzz.sh builds this with clang.
cmake_minimum_required(VERSION 3.18)
project(surefoot_fuzzer LANGUAGES C)

find_package(PkgConfig REQUIRED)
pkg_check_modules(libraries REQUIRED IMPORTED_TARGET libcjson expat zlib libzstd libpng)
include(../../cmake/stb.cmake)

set(patterns core/*/* engine/io/destination engine/io/file* engine/io/posix/* formats/tiled/*
    formats/course_json formats/level_code formats/level_text
    save/profile* save/score_entry save/save_archive save/missions save/replay_index
    save/unlocks app/settings/* app/input/bindings*)
list(TRANSFORM patterns REPLACE "(.+)" "${PROJECT_SOURCE_DIR}/../../src/\\1.c")
file(GLOB sources CONFIGURE_DEPENDS ${patterns})
list(FILTER sources EXCLUDE REGEX "/api/")

set(sanitizers -fsanitize=fuzzer,address,undefined,float-cast-overflow -fno-sanitize-recover=all)
add_executable(fuzzer fuzzer.c ${sources} ${stb_sources})
set_source_files_properties(${stb_sources} PROPERTIES COMPILE_OPTIONS -fno-sanitize=undefined)
target_include_directories(fuzzer SYSTEM PRIVATE ${borrowed})
target_include_directories(fuzzer PRIVATE ../../src)
target_compile_definitions(fuzzer PRIVATE _POSIX_C_SOURCE=200809L)
target_compile_options(fuzzer PRIVATE -std=c11 -O1 -gline-tables-only -ffp-contract=off
                                      -ffunction-sections ${sanitizers})
target_link_options(fuzzer PRIVATE -Wl,--gc-sections ${sanitizers})
target_link_libraries(fuzzer PRIVATE PkgConfig::libraries m)
