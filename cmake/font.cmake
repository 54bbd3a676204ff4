# Turns a font from the system into a C file, so that the game is one file with nothing to find at
# run time. src/ui/font_file.h declares what it defines.

set(SUREFOOT_FONT "" CACHE FILEPATH "The font to embed (.otf or .ttf); empty to look for one")

function(surefoot_find_font result)
  set(folders /usr/share/fonts /usr/local/share/fonts $ENV{HOME}/.local/share/fonts
              $ENV{HOME}/Library/Fonts /Library/Fonts)
  foreach(name LeagueSpartan-SemiBold LeagueSpartan-Bold LiberationSans-Bold DejaVuSans-Bold)
    list(TRANSFORM folders APPEND "/${name}.[ot]tf" OUTPUT_VARIABLE patterns)
    file(GLOB_RECURSE found ${patterns})
    if(found)
      list(GET found 0 first)
      set(${result} ${first} PARENT_SCOPE)
      return()
    endif()
  endforeach()
  message(FATAL_ERROR "No font found. Install League Spartan, or pass -DSUREFOOT_FONT=FILE.")
endfunction()

function(surefoot_embed_font output)
  set(font ${SUREFOOT_FONT})
  if(NOT font)
    surefoot_find_font(font)
  elseif(NOT EXISTS ${font})
    message(FATAL_ERROR "SUREFOOT_FONT: there is no file ${font}")
  endif()
  message(STATUS "Embedding the font ${font}")
  set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${font})
  file(READ ${font} hex HEX)
  string(REGEX REPLACE "(..)" "0x\\1," bytes "${hex}")
  file(CONFIGURE OUTPUT ${output} @ONLY
       CONTENT "#include \"ui/font_file.h\"\nconst unsigned char font_file[] = {@bytes@};\n")
endfunction()
