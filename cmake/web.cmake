# The game for browsers, built with Emscripten. The folder SUREFOOT_SITE ends up with the page, and
# with nothing else.

set(SUREFOOT_SITE ${PROJECT_BINARY_DIR}/site CACHE PATH "Where the page and the game are put")

# emcc takes longer to start than most of our files take to compile, so they go straight to its
# clang, with the flags that it would pass. If it will not say which clang that is, it is used itself.
function(ask_emscripten answer program question)
  get_filename_component(folder ${CMAKE_C_COMPILER} DIRECTORY)
  execute_process(COMMAND ${folder}/${program} ${question} OUTPUT_VARIABLE output
                  OUTPUT_STRIP_TRAILING_WHITESPACE ERROR_QUIET)
  set(${answer} "${output}" PARENT_SCOPE)
endfunction()
ask_emscripten(emcc_flags emcc --cflags)
ask_emscripten(llvm_folder em-config LLVM_ROOT)
ask_emscripten(clang_version em-config CLANG_ADD_VERSION)
set(clang ${llvm_folder}/clang)
if(clang_version MATCHES "^[0-9]")
  string(APPEND clang -${clang_version})
endif()
if(emcc_flags AND llvm_folder AND EXISTS ${clang})
  string(REPLACE "<CMAKE_C_COMPILER>" "${clang} ${emcc_flags}" CMAKE_C_COMPILE_OBJECT
                 "${CMAKE_C_COMPILE_OBJECT}")
endif()

include(cmake/stb.cmake)
include(cmake/font.cmake)
surefoot_embed_font(${PROJECT_BINARY_DIR}/font_file.c font_licence)
include(cmake/trials.cmake)

# What runs for each sample, triangle or tick is built for speed, and the rest for a small download.
surefoot_sources(quick engine/audio engine/mesh core/collision)
list(APPEND quick ${PROJECT_SOURCE_DIR}/src/core/controller/motion.c ${PROJECT_SOURCE_DIR}/src/engine/render/model.c)
surefoot_sources(sources core engine/render scene views)
surefoot_sources(cold core/autopilot core/course core/level core/replay core/rules core/generator core/walk
                 engine/io/web engine/platform engine/ui save sound scene/biomes scene/gate
                 scene/props scene/sky views/side/art views/lanes/art views/walls/art views/plaza
                 app main/web)
list(FILTER cold EXCLUDE REGEX "/src/engine/platform/(sdl|posix|windows)/")
list(APPEND cold ${stb_sources} src/formats/level_code.c src/formats/level_text.c)
list(REMOVE_ITEM sources ${quick} ${cold})
list(FILTER sources EXCLUDE REGEX "/src/core/api/")
if(NOT CMAKE_BUILD_TYPE)
  set_source_files_properties(${sources} PROPERTIES COMPILE_OPTIONS -Os)
  set_source_files_properties(${cold} PROPERTIES COMPILE_OPTIONS -Oz)
endif()
add_executable(surefoot ${quick} ${sources} ${cold} ${PROJECT_BINARY_DIR}/font_file.c
                        ${PROJECT_BINARY_DIR}/trials_file.c)
target_include_directories(surefoot PRIVATE src include)
target_include_directories(surefoot SYSTEM PRIVATE ${borrowed})
target_compile_definitions(surefoot PRIVATE _POSIX_C_SOURCE=200809L
                                            SUREFOOT_VERSION="${PROJECT_VERSION}")
set_source_files_properties(src/main/web/main.c PROPERTIES COMPILE_DEFINITIONS FONT_BYTES=${font_bytes})
surefoot_warnings(surefoot)
# Every browser since 2021 has these instructions, which stand for longer sequences.
target_compile_options(surefoot PRIVATE -mnontrapping-fptoint -msign-ext -mbulk-memory)
target_compile_options(surefoot PRIVATE -ffile-prefix-map=${PROJECT_SOURCE_DIR}/=)

set(bridge ${PROJECT_SOURCE_DIR}/src/main/web/bridge.js)
set_target_properties(surefoot PROPERTIES LINK_DEPENDS ${bridge})
# Linking with -Oz would sort the functions by use, which parts those that are alike and adds 14 KB
# to the download. The extra passes shrink them instead, and build each one's branches afresh.
target_link_options(surefoot PRIVATE -O2 --js-library=${bridge}
                    -sENVIRONMENT=web,worker -sMODULARIZE=1 -sEXPORT_ES6=1 -sFILESYSTEM=0
                    -sMIN_WEBGL_VERSION=2 -sMAX_WEBGL_VERSION=2
                    -sALLOW_MEMORY_GROWTH=1 -sINITIAL_MEMORY=64MB -sTOTAL_STACK=5MB
                    -sBINARYEN_EXTRA_PASSES=--one-caller-inline-max-function-size=100,--flatten,--rereloop,-Oz,-Oz
                    -sDYNAMIC_EXECUTION=0 -sMALLOC=emmalloc
                    -sEXPORTED_FUNCTIONS=_main,_malloc,_free)
# Newer releases leave out what the page and bridge.js do not ask for by name.
if(EMSCRIPTEN_VERSION VERSION_LESS 4)
  target_link_options(surefoot PRIVATE -sEXPORTED_RUNTIME_METHODS=UTF8ToString)
else()
  target_link_options(surefoot PRIVATE
    -sEXPORTED_RUNTIME_METHODS=UTF8ToString,HEAPU8,stringToUTF8,lengthBytesUTF8,wasmTable)
endif()

file(GLOB page_files CONFIGURE_DEPENDS web/*.html web/*.css web/*.js web/*.png web/*.webmanifest)
list(TRANSFORM page_files REPLACE "^.*/([^/]+)$" "\\1=\\0")
set(icons ${PROJECT_SOURCE_DIR}/packaging/icons)
find_program(NODE node REQUIRED NO_CMAKE_FIND_ROOT_PATH)
add_custom_target(site ALL
  COMMAND ${NODE} ${PROJECT_SOURCE_DIR}/scripts/site.js ${SUREFOOT_SITE} ${page_files}
          surefoot.js=$<TARGET_FILE:surefoot> surefoot.wasm=${PROJECT_BINARY_DIR}/surefoot.wasm
          icon.svg=${icons}/surefoot.svg icon.png=${icons}/surefoot-256.png
          LICENSE.txt=${PROJECT_SOURCE_DIR}/LICENSE FONT-LICENSE.txt=${font_licence}
  VERBATIM)
add_dependencies(site surefoot)
