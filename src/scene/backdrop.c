#include "scene/backdrop.h"

#include "art/noise.h"
#include "art/sky.h"
#include "art/skyline.h"

#define METRES_PER_UNIT 9.0 // in the plane of the course, in a usual picture
#define MOST_RISE 3.0       // metres that the camera's height can shift the layers by
#define HORIZON_LIFT 0.07   // units, which keep the windmills in sight over rising ground
#define BIRD_REMOTENESS 14.0
#define SKY_REMOTENESS 80.0
#define CLOUD_DRIFT 0.006 // units a second
#define BIRD_DRIFT 0.035

// The picture, in backdrop units.
typedef struct {
    Vec3 eye, centre; // in the world; the centre is in the plane of the course
    double unit;      // metres to a unit in that plane
    double half_width, half_height;
    double lift; // of the horizon above the middle of the picture
    double rise; // metres that the camera is above where the backdrop has settled
} Vista;

void backdrop_free(Backdrop *backdrop) {
    chunk_cache_free(&backdrop->strips);
    model_free(&backdrop->mills);
    model_free(&backdrop->birds);
    model_free(&backdrop->sky);
}

static Vista vista_of(const Framing *framing, Vec3 eye) {
    const double half_width = (framing->right - framing->left) / 2;
    const double half_height = (framing->top - framing->bottom) / 2;
    const double unit = min_of(half_height, sqrt(half_width * half_height * 9 / 16));
    return (Vista){.eye = eye,
                   .centre = {framing->left + half_width, framing->bottom + half_height, 0},
                   .unit = unit,
                   .half_width = half_width / unit,
                   .half_height = half_height / unit,
                   // In a tall picture the ground is further below the middle: keep up with it.
                   .lift = HORIZON_LIFT - 0.45 * (half_height / unit - 1) - framing->lowered / unit,
                   .rise = MOST_RISE * tanh((framing->bottom - framing->horizon) / MOST_RISE)};
}

// Where in the world a point of the picture is, at some remoteness.
static Vec3 vista_point(const Vista *vista, double remoteness, double x, double y) {
    return vec_lerp(vista->eye, space_along(vista->centre, xyz(x, y, 0), vista->unit), remoteness);
}

// How far along a layer the middle of the picture is.
static double scroll_of(const Vista *vista, double remoteness) {
    return vista->centre.x / (METRES_PER_UNIT * remoteness);
}

static void place(DrawList *list, const Vista *vista, const Model *model, double remoteness,
                  double x) {
    const double y = remoteness < 1 ? -vista->half_height
                                    : vista->lift - vista->rise / (METRES_PER_UNIT * remoteness);
    draw_list_add(list, model, vista_point(vista, remoteness, x, y), vista->unit * remoteness);
}

static void build_strip(Model *model, ChunkId id, void *style) {
    skyline_add_strip(model, style, (Skyline)id.kind, id.x);
}

static void draw_layer(Backdrop *backdrop, DrawList *list, Style style, const Vista *vista,
                       Skyline layer, double drift) {
    const double remoteness = skyline_remoteness(layer);
    const double scroll = scroll_of(vista, remoteness) + drift;
    const int64_t first = (int64_t)floor((scroll - vista->half_width) / STRIP_WIDTH) - 1;
    const int64_t last = (int64_t)floor((scroll + vista->half_width) / STRIP_WIDTH) + 1;
    for (int64_t index = first; index <= last; index++) {
        const ChunkId id = {(int32_t)layer, index, 0};
        const Model *strip = chunk_cache_get(&backdrop->strips, id, NEED_NOW, build_strip, &style);
        if (strip)
            place(list, vista, strip, remoteness, (double)index * STRIP_WIDTH - scroll);
    }
}

static void draw_mills(Model *model, DrawList *list, const Style *style, const Vista *vista,
                       double seconds) {
    const double remoteness = skyline_remoteness(SKYLINE_MILL_HILLS);
    model_clear(model);
    skyline_add_mills(model, style, scroll_of(vista, remoteness), vista->half_width + 0.5, seconds);
    place(list, vista, model, remoteness, 0);
}

static void draw_birds(Model *model, DrawList *list, const Style *style, const Vista *vista,
                       double seconds) {
    const double spacing = 3.4;
    const double scroll = scroll_of(vista, BIRD_REMOTENESS) - seconds * BIRD_DRIFT;
    const int64_t first = (int64_t)floor((scroll - vista->half_width) / spacing) - 1;
    const int64_t last = (int64_t)floor((scroll + vista->half_width) / spacing);
    model_clear(model);
    for (int64_t flock = first; flock <= last; flock++) {
        Rng rng = rng_stream(style->seed, "birds", (uint64_t)flock);
        const double x = ((double)flock + rng_between(&rng, 0.1, 0.5)) * spacing - scroll;
        const Pen pen = pen_moved(pen_finished(pen_for(model), (Finish){.glare = 0.4}),
                                  xyz(x, rng_between(&rng, 0.45, 0.68), 0));
        sky_add_flock(&pen, &rng, style->palette, seconds);
    }
    place(list, vista, model, BIRD_REMOTENESS, 0);
}

static void draw_sky(Model *model, DrawList *list, const Style *style, const Vista *vista) {
    const Vec3 sun = {vista->half_width * 0.36, 0.47, 0};
    model_clear(model);
    sky_add(model, style->palette, vista->half_width * 1.01,
            vista->half_height - vista->lift + 0.02, sun);
    place(list, vista, model, SKY_REMOTENESS, 0);

    const Vec3 to_sun = vec_sub(vista_point(vista, 1, sun.x, sun.y + vista->lift), vista->eye);
    list->weather.sun_disc = space_unit(to_sun);
    list->weather.glare_angle = 0.47 * vista->unit / vec_length(to_sun);
}

void backdrop_draw(Backdrop *backdrop, DrawList *list, const Style *style, const Framing *framing,
                   double seconds) {
    const Vista vista = vista_of(framing, list->eye);
    chunk_cache_begin_frame(&backdrop->strips);
    for (Skyline layer = 0; layer < SKYLINE_COUNT; layer++) {
        // Each seed starts at its own place among the peaks and clouds, which hardly move.
        const double start = layer >= SKYLINE_PEAKS ? 1.2 + noise_cell(style->seed, layer, 0) : 0;
        const double drift = layer == SKYLINE_CLOUDS ? seconds * CLOUD_DRIFT : 0;
        draw_layer(backdrop, list, *style, &vista, layer, start + drift);
    }
    draw_mills(&backdrop->mills, list, style, &vista, seconds);
    draw_birds(&backdrop->birds, list, style, &vista, seconds);
    draw_sky(&backdrop->sky, list, style, &vista);
}
