#include "app/compositor.h"

#include "core/base/memory.h"

enum {
    SAMPLES = 4,
    STRIPS = 2 // which saves 16 MB at 1280x720, and costs a twentieth more time
};

struct Compositor {
    Renderer *renderer;
    Overlay *overlay;
    bool antialias;
    int32_t strips;
    double scale;
    Target multisampled, scaled_down;
    bool lacks_room; // the multisampled target could not be allocated
};

Compositor *compositor_create(bool antialias, Error *error) {
    Compositor *compositor = memory_zeroed(1, sizeof *compositor);
    compositor->antialias = antialias;
    compositor->scale = 1;
    compositor->strips = target_prefers_strips() ? STRIPS : 1;
    compositor->renderer =
        renderer_create(target_is_software() ? RASTERISER_SOFTWARE : RASTERISER_GPU, error);
    compositor->overlay = compositor->renderer ? overlay_create(error) : NULL;
    if (compositor->overlay)
        return compositor;
    compositor_destroy(compositor);
    return NULL;
}

void compositor_destroy(Compositor *compositor) {
    target_free(&compositor->multisampled);
    target_free(&compositor->scaled_down);
    overlay_destroy(compositor->overlay);
    if (compositor->renderer)
        renderer_destroy(compositor->renderer);
    free(compositor);
}

void compositor_set_options(Compositor *compositor, bool antialias, double scale,
                            ViewFilter view_filter) {
    compositor->antialias = antialias;
    compositor->lacks_room &= compositor->antialias;
    if (!compositor->antialias && compositor->multisampled.framebuffer)
        target_free(&compositor->multisampled);
    compositor->scale = scale;
    renderer_set_view_filter(compositor->renderer, view_filter);
}

// Reallocates the target if its size differs.
static bool fit(Target *target, int32_t width, int32_t height, int32_t samples) {
    Error unused;
    return (target->width == width && target->height == height) ||
           target_allocate(target, width, height, samples, &unused);
}

// A driver that has no room for the samples still gets a picture, with harder edges.
static void draw_world(Compositor *compositor, const Target *target, const DrawList *world) {
    Target *strip = &compositor->multisampled;
    const int32_t rows = (target->height + compositor->strips - 1) / compositor->strips;
    if (compositor->antialias && !compositor->lacks_room)
        compositor->lacks_room = !fit(strip, target->width, rows, SAMPLES);
    if (!compositor->antialias || compositor->lacks_room) {
        target_bind(target);
        renderer_draw(compositor->renderer, world, target_whole(target));
        return;
    }
    for (int32_t bottom = 0; bottom < target->height; bottom += rows) {
        target_bind(strip);
        renderer_draw(compositor->renderer, world,
                      (PictureStrip){target->width, target->height, bottom, rows, true});
        target_resolve(strip, target, bottom);
    }
}

void compositor_draw(Compositor *compositor, const Target *target, const DrawList *world,
                     OverlayList interface) {
    const bool is_small =
        compositor->scale < 1 &&
        fit(&compositor->scaled_down, (int32_t)ceil(target->width * compositor->scale),
            (int32_t)ceil(target->height * compositor->scale), 0);
    draw_world(compositor, is_small ? &compositor->scaled_down : target, world);
    if (is_small)
        target_stretch(&compositor->scaled_down, target);
    target_bind(target);
    overlay_draw(compositor->overlay, interface, target->width, target->height);
}
