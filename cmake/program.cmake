# The game: everything that needs a window, OpenGL or files.

find_package(PkgConfig REQUIRED)
set(modules sdl2 epoxy libcjson expat zlib libzstd libpng libutf8proc)
if(WIN32)
  set(other_systems "posix|web")
else()
  set(other_systems "windows|web")
  list(APPEND modules pangocairo)
endif()
pkg_check_modules(program_libraries REQUIRED IMPORTED_TARGET ${modules})

include(cmake/stb.cmake)
add_library(surefoot_stb STATIC ${stb_sources})
target_include_directories(surefoot_stb SYSTEM PUBLIC ${borrowed})
target_compile_options(surefoot_stb PRIVATE -Os -ffunction-sections -fno-sanitize=all)
target_link_libraries(surefoot_stb PRIVATE m)

surefoot_sources(program_sources engine formats save sound scene views app main)
list(FILTER program_sources EXCLUDE REGEX "/src/(main/cli/main|[a-z/]+/(${other_systems})/[a-z_]+)\\.c$")
include(cmake/font.cmake)
surefoot_embed_font(${PROJECT_BINARY_DIR}/font_file.c font_licence)
surefoot_embed(${PROJECT_SOURCE_DIR}/packaging/icons/surefoot-48.png engine/platform/sdl/backend.h icon_file
               ${PROJECT_BINARY_DIR}/icon_file.c)
include(cmake/trials.cmake)
add_library(surefoot_program STATIC ${program_sources} ${PROJECT_BINARY_DIR}/font_file.c
                                    ${PROJECT_BINARY_DIR}/icon_file.c ${PROJECT_BINARY_DIR}/trials_file.c)
target_compile_definitions(surefoot_program PUBLIC _POSIX_C_SOURCE=200809L
                                                   SUREFOOT_VERSION="${PROJECT_VERSION}")
# SDL.h would include immintrin.h, which takes longer to compile than most of our files.
target_compile_definitions(surefoot_program PUBLIC SDL_DISABLE_IMMINTRIN_H)
target_link_libraries(surefoot_program PUBLIC surefoot_core surefoot_stb)
if(WIN32)
  # SDL's flags would make a windowed program of each test, and rename its main().
  set(flags ${program_libraries_STATIC_LDFLAGS})
  list(FILTER flags EXCLUDE REGEX "^-mwindows$|SDL2main")
  target_link_libraries(surefoot_program PUBLIC ${flags})
  target_include_directories(surefoot_program SYSTEM PUBLIC ${program_libraries_INCLUDE_DIRS})
  target_compile_definitions(surefoot_program PUBLIC XML_STATIC UTF8PROC_STATIC CJSON_HIDE_SYMBOLS
                                                     EPOXY_PUBLIC=extern)
else()
  target_link_libraries(surefoot_program PUBLIC PkgConfig::program_libraries)
endif()
surefoot_warnings(surefoot_program)

# For a small install. Nothing unwinds the game's stack but a debugger, which has the debug
# information, and what is not run for each mesh or sample of a run is built for size.
if(NOT CMAKE_BUILD_TYPE AND NOT SUREFOOT_SANITIZE)
  target_compile_options(surefoot_program PRIVATE $<$<PLATFORM_ID:Linux>:-fno-asynchronous-unwind-tables>)
  surefoot_sources(small_sources app formats save main engine/io engine/platform views/plaza)
  set_source_files_properties(${small_sources} PROPERTIES COMPILE_OPTIONS -Os)
endif()

add_executable(surefoot src/main/cli/main.c)
target_link_libraries(surefoot PRIVATE surefoot_program)
surefoot_warnings(surefoot)

# Packed relocations need a linker and a libc that both know them.
include(CheckCSourceRuns)
if(CMAKE_SYSTEM_NAME STREQUAL Linux AND NOT CMAKE_CROSSCOMPILING)
  set(small_link -Wl,--gc-sections,-z,pack-relative-relocs)
  set(CMAKE_REQUIRED_LINK_OPTIONS ${small_link})
  check_c_source_runs("int one = 1, *at = &one; int main(void) { return *at - 1; }" CAN_PACK_RELOCATIONS)
  unset(CMAKE_REQUIRED_LINK_OPTIONS)
  target_link_options(surefoot PRIVATE $<$<BOOL:${CAN_PACK_RELOCATIONS}>:${small_link}>)
endif()
