#include "engine/render/target.h"

#include <string.h>

#include "core/base/memory.h"
#include "engine/render/gl.h"

static GLint driver_limit(GLenum name) {
    GLint limit = 0;
    glGetIntegerv(name, &limit);
    return limit;
}

static GLuint attach(const Target *target, GLenum attachment, GLenum format, GLint samples) {
    GLuint buffer = 0;
    glGenRenderbuffers(1, &buffer);
    glBindRenderbuffer(GL_RENDERBUFFER, buffer);
    glRenderbufferStorageMultisample(GL_RENDERBUFFER, samples, format, target->width,
                                     target->height);
    glFramebufferRenderbuffer(GL_FRAMEBUFFER, attachment, GL_RENDERBUFFER, buffer);
    return buffer;
}

bool target_allocate(Target *target, int32_t width, int32_t height, int32_t samples, Error *error) {
    target_free(target);
    const GLint longest = driver_limit(GL_MAX_RENDERBUFFER_SIZE);
    if (width > longest || height > longest)
        return error_set(error, 0, "the graphics driver draws at most %d pixels a side", longest);
    const GLint most_samples = driver_limit(GL_MAX_SAMPLES);
    samples = samples < most_samples ? samples : most_samples;

    *target = (Target){.width = width, .height = height};
    glGenFramebuffers(1, &target->framebuffer);
    glBindFramebuffer(GL_FRAMEBUFFER, target->framebuffer);
    target->colour = attach(target, GL_COLOR_ATTACHMENT0, GL_RGBA8, samples);
    target->depth = attach(target, GL_DEPTH_STENCIL_ATTACHMENT, GL_DEPTH24_STENCIL8, samples);
    if (glCheckFramebufferStatus(GL_FRAMEBUFFER) == GL_FRAMEBUFFER_COMPLETE)
        return true;
    target_free(target);
    return error_set(error, 0, "the graphics driver has no room for %dx%d pixels", width, height);
}

void target_free(Target *target) {
    glDeleteFramebuffers(1, &target->framebuffer);
    glDeleteRenderbuffers(1, &target->colour);
    glDeleteRenderbuffers(1, &target->depth);
    *target = (Target){0};
}

void target_bind(const Target *target) {
    glBindFramebuffer(GL_FRAMEBUFFER, target->framebuffer);
    glViewport(0, 0, target->width, target->height);
}

static void blit(const Target *from, const Target *to, int32_t bottom, int32_t top, GLenum filter) {
    glBindFramebuffer(GL_READ_FRAMEBUFFER, from->framebuffer);
    glBindFramebuffer(GL_DRAW_FRAMEBUFFER, to->framebuffer);
    glBlitFramebuffer(0, 0, from->width, from->height, 0, bottom, to->width, top,
                      GL_COLOR_BUFFER_BIT, filter);
}

// A tiled GPU would otherwise write every sample out to memory. OpenGL 3.3 has no way to say so.
void target_resolve(const Target *from, const Target *to, int32_t bottom) {
    static const GLenum SPENT[] = {GL_COLOR_ATTACHMENT0, GL_DEPTH_STENCIL_ATTACHMENT};
    blit(from, to, bottom, bottom + from->height, GL_NEAREST);
    if (!gl_is_desktop())
        glInvalidateFramebuffer(GL_READ_FRAMEBUFFER, COUNT_OF(SPENT), SPENT);
}

void target_stretch(const Target *from, const Target *to) {
    blit(from, to, 0, to->height, GL_LINEAR);
}

uint8_t *target_read(const Target *target) {
    const size_t width = (size_t)target->width, height = (size_t)target->height;
    uint8_t *rgb = memory_zeroed(width * height, 3);
    // ES reads only RGBA, and GL counts rows from the bottom.
    uint8_t *row = memory_zeroed(width, 4);
    glBindFramebuffer(GL_READ_FRAMEBUFFER, target->framebuffer);
    for (size_t y = 0; y < height; y++) {
        glReadPixels(0, (GLint)(height - 1 - y), target->width, 1, GL_RGBA, GL_UNSIGNED_BYTE, row);
        for (size_t x = 0; x < width; x++)
            memcpy(&rgb[(y * width + x) * 3], &row[x * 4], 3);
    }
    free(row);
    return rgb;
}

bool target_is_software(void) {
    static const char *const rasterisers[] = {"llvmpipe", "softpipe", "SwiftShader", "Software",
                                              "Basic Render"};
    const char *name = (const char *)glGetString(GL_TRUE_RENDERER);
    for (size_t i = 0; name && i < COUNT_OF(rasterisers); i++)
        if (strstr(name, rasterisers[i]))
            return true;
    return false;
}

// OpenGL ES resolves only to the very same rectangle.
bool target_prefers_strips(void) {
    return gl_is_desktop() && target_is_software();
}
