#include "io/png.h"

#include <stb_image_write.h>

#include "io/file.h"

static void collect(void *buffer, void *bytes, int size) {
    buffer_add(buffer, bytes, (size_t)size);
}

bool png_write(const char *path, const uint8_t *rgb, int32_t width, int32_t height, Error *error) {
    Buffer file = {0};
    const bool written = stbi_write_png_to_func(collect, &file, width, height, 3, rgb, width * 3)
                             ? file_write(path, file.data, file.size, error)
                             : error_set(error, 0, "not enough memory to encode the picture");
    buffer_free(&file);
    return written;
}
