# Writes the C file `output`, which defines the bytes of `input` as the array `name`, and
# `name`_size. `header` declares them.
function(surefoot_embed input header name output)
  set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${input})
  file(READ ${input} hex HEX)
  string(REGEX REPLACE "(..)" "0x\\1," bytes "${hex}")
  file(CONFIGURE OUTPUT ${output} @ONLY CONTENT "#include \"@header@\"
const unsigned char @name@[] = {@bytes@};
const unsigned long @name@_size = sizeof @name@;
")
endfunction()
