#include "app/painter.h"

#include "base/memory.h"

enum {
    HIGH_QUALITY_SAMPLES = 4
};

struct Painter {
    Renderer *renderer;
    Overlay *overlay;
    bool antialias;
    Target samples;
};

Painter *painter_create(Quality quality, Error *error) {
    Painter *painter = memory_zeroed(1, sizeof *painter);
    painter->antialias = quality == QUALITY_HIGH;
    painter->renderer = renderer_create(error);
    painter->overlay = painter->renderer ? overlay_create(error) : NULL;
    if (painter->overlay)
        return painter;
    painter_destroy(painter);
    return NULL;
}

void painter_destroy(Painter *painter) {
    target_free(&painter->samples);
    overlay_destroy(painter->overlay);
    if (painter->renderer)
        renderer_destroy(painter->renderer);
    free(painter);
}

// A driver that has no room for the samples still gets a picture, with harder edges.
static void fit_samples(Painter *painter, const Target *target) {
    if (painter->samples.width == target->width && painter->samples.height == target->height)
        return;
    Error unused;
    painter->antialias = target_allocate(&painter->samples, target->width, target->height,
                                         HIGH_QUALITY_SAMPLES, &unused);
}

void painter_draw(Painter *painter, const Target *target, const DrawList *world,
                  OverlayList interface) {
    if (painter->antialias)
        fit_samples(painter, target);
    target_bind(painter->antialias ? &painter->samples : target);
    renderer_draw(painter->renderer, world);
    if (painter->antialias) {
        target_resolve(&painter->samples, target);
        target_bind(target);
    }
    overlay_draw(painter->overlay, interface, target->width, target->height);
}
