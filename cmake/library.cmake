# The library: everything that decides a run. The game and the tests link surefoot_core, with its
# internal headers. Hosts get libsurefoot, in which only the sf_ functions can be seen.

file(STRINGS include/surefoot/base.h version_line REGEX "define SF_VERSION \"${PROJECT_VERSION}\"")
if(NOT version_line)
  message(FATAL_ERROR "SF_VERSION in include/surefoot/base.h must be ${PROJECT_VERSION}")
endif()

surefoot_sources(library_sources core)
add_library(surefoot_objects OBJECT ${library_sources})
target_include_directories(surefoot_objects PUBLIC src include)
target_compile_definitions(surefoot_objects PRIVATE $<$<BOOL:${WIN32}>:SF_BUILDING_LIBRARY>)
surefoot_warnings(surefoot_objects)

add_library(surefoot_core STATIC $<TARGET_OBJECTS:surefoot_objects>)
target_include_directories(surefoot_core PUBLIC src include)
target_link_libraries(surefoot_core PUBLIC m)

if(EMSCRIPTEN)
  return()
endif()

include(GNUInstallDirs)
include(CMakePackageConfigHelpers)
set_target_properties(surefoot_objects PROPERTIES POSITION_INDEPENDENT_CODE ON
                                                  C_VISIBILITY_PRESET hidden)

# The controller passes vectors through many small functions, and gains from more inlining. What
# spends its time in the controller, or runs once, is built for a small install.
surefoot_sources(hot_sources core/base core/collision core/controller core/proof core/walk)
if(SUREFOOT_SANITIZE)
  # These checks are a third of the tests' time here. The fuzzers have them.
  surefoot_sources(hottest_sources core/collision core/controller core/proof)
  set_source_files_properties(${hottest_sources} PROPERTIES COMPILE_OPTIONS
    "-fno-sanitize=alignment,object-size,pointer-overflow;-fno-sanitize-address-use-after-scope")
elseif(NOT CMAKE_BUILD_TYPE)
  # For x86, GCC copies a runner with `rep movs`, which takes several times as long as memcpy().
  include(CheckCCompilerFlag)
  check_c_compiler_flag(-mstringop-strategy=libcall has_stringop_strategy)
  set_source_files_properties(${hot_sources} PROPERTIES COMPILE_OPTIONS
    "-O3;$<$<BOOL:${has_stringop_strategy}>:-mstringop-strategy=libcall>")
  surefoot_sources(cold_sources core/generator core/level core/replay)
  set_source_files_properties(${cold_sources} PROPERTIES COMPILE_OPTIONS -Os)
endif()

add_library(surefoot_shared SHARED $<TARGET_OBJECTS:surefoot_objects>)
target_link_libraries(surefoot_shared PRIVATE m)
set_target_properties(surefoot_shared PROPERTIES VERSION ${PROJECT_VERSION} SOVERSION 0
                                                 EXPORT_NAME surefoot)

# An archive shows even hidden names, and ours would clash with a host's. Joined into one object,
# they can be made local, which Apple's linker does by itself.
if(NOT APPLE)
  set(localize COMMAND ${CMAKE_OBJCOPY} --localize-hidden --strip-debug surefoot_joined.o)
endif()
set(joined ${PROJECT_BINARY_DIR}/surefoot_joined.o)
add_custom_command(
  OUTPUT ${joined}
  COMMAND ${CMAKE_LINKER} -r $<TARGET_OBJECTS:surefoot_objects> -o ${joined}
  ${localize}
  DEPENDS surefoot_objects $<TARGET_OBJECTS:surefoot_objects>
  COMMAND_EXPAND_LISTS)
add_library(surefoot_static STATIC ${joined})
target_link_libraries(surefoot_static INTERFACE m)
set_target_properties(surefoot_static PROPERTIES LINKER_LANGUAGE C EXPORT_NAME static)

foreach(target surefoot_shared surefoot_static)
  set_target_properties(${target} PROPERTIES OUTPUT_NAME surefoot)
  target_include_directories(${target} INTERFACE $<BUILD_INTERFACE:${PROJECT_SOURCE_DIR}/include>
                                                 $<INSTALL_INTERFACE:${CMAKE_INSTALL_INCLUDEDIR}>)
endforeach()
add_library(surefoot::surefoot ALIAS surefoot_shared)
add_library(surefoot::static ALIAS surefoot_static)
add_custom_target(libsurefoot)
add_dependencies(libsurefoot surefoot_shared surefoot_static)

# Both package files find the library from where they are, so an install can be moved.
set(package_folder ${CMAKE_INSTALL_LIBDIR}/cmake/surefoot)
file(RELATIVE_PATH to_headers ${CMAKE_INSTALL_FULL_LIBDIR} ${CMAKE_INSTALL_FULL_INCLUDEDIR})
configure_file(cmake/surefoot.pc.in surefoot.pc @ONLY)
write_basic_package_version_file(surefoot-config-version.cmake COMPATIBILITY AnyNewerVersion)

install(TARGETS surefoot_shared surefoot_static EXPORT surefoot COMPONENT library)
install(DIRECTORY include/surefoot TYPE INCLUDE COMPONENT library)
install(EXPORT surefoot NAMESPACE surefoot:: FILE surefoot-config.cmake
        DESTINATION ${package_folder} COMPONENT library)
install(FILES ${PROJECT_BINARY_DIR}/surefoot-config-version.cmake DESTINATION ${package_folder}
        COMPONENT library)
install(FILES ${PROJECT_BINARY_DIR}/surefoot.pc DESTINATION ${CMAKE_INSTALL_LIBDIR}/pkgconfig
        COMPONENT library)
