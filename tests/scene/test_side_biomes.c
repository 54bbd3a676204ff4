// The side view's backdrop and weather through the biomes.
#include "watch.h"

#include "scene/art/biome_def.h"
#include "scene/art/palette.h"
#include "scene/effects/weather.h"
#include "views/side/side_view_internal.h"

static ArtContext art_at(double metres, Palette *storage) {
    return biome_art_at(&(ArtContext){.seed = 7, .detail = 1}, VIEW_SIDE, metres, storage);
}

// The mean colour of the corners of what is opaque.
static Vec3 mean_colour(const Model *model) {
    Vec3 sum = {0, 0, 0};
    const Mesh *mesh = &model->layers[LAYER_SHEET];
    for (const Vertex *vertex = mesh->vertices; vertex < mesh->vertices + mesh->count; vertex++)
        sum = vec_add(sum, xyz(vertex->colour[0], vertex->colour[1], vertex->colour[2]));
    return vec_scale(sum, 1 / (double)mesh->count);
}

// The colour of one strip of the foothills, with the camera at `metres`.
static Vec3 ridge_colour(Backdrop *backdrop, double metres, int64_t strip) {
    static DrawList list;
    Palette palette;
    const ArtContext art = art_at(metres, &palette);
    const Framing framing = {.left = metres - 16, .right = metres + 16, .bottom = -6, .top = 12};
    const Camera camera = framing_camera(&framing);
    draw_list_begin(&list, &camera);
    backdrop_draw(backdrop, &list, &art, &framing, 0, 0);
    for (size_t i = 0; i < backdrop->strips.count; i++) {
        const Chunk *chunk = &backdrop->strips.chunks[i];
        if (chunk->id.kind == SKYLINE_FOOTHILLS && chunk->id.x == strip && chunk->is_wanted)
            return mean_colour(&chunk->model);
    }
    fail();
    return xyz(0, 0, 0);
}

TEST(a_far_ridge_changes_colour_by_small_steps_through_every_blend) {
    Backdrop *backdrop = memory_zeroed(1, sizeof *backdrop);
    for (int biome = 1; biome <= BIOME_COUNT; biome++) {
        const double end = biome * BIOME_METRES;
        const int64_t strip = (int64_t)(end / skyline_metres(SKYLINE_FOOTHILLS) / STRIP_WIDTH);
        const Vec3 first = ridge_colour(backdrop, end - BIOME_BLEND_METRES - 2, strip);
        Vec3 last = first;
        for (int left = BIOME_BLEND_METRES; left > -4; left -= 2) {
            const Vec3 colour = ridge_colour(backdrop, end - left, strip);
            assert_true(vec_length(vec_sub(colour, last)) < 5);
            last = colour;
        }
        assert_true(vec_length(vec_sub(last, first)) > 10);
    }
    backdrop_free(backdrop);
    free(backdrop);
}

static const Model *blow(Model *model, WeatherParticles weather) {
    const Camera camera = {.eye = {weather.centre.x, 0, 40},
                           .forward = {0, 0, -1},
                           .up = {0, 1, 0},
                           .spread = 1,
                           .aspect = 1};
    const Pen pen = pen_for(model);
    model_clear(model);
    weather_draw(&weather, &pen, xyz(0, 0, 0), &(ArtContext){.seed = 7, .detail = 1}, &camera);
    return model;
}

static WeatherParticles weather_at(double metres) {
    return (WeatherParticles){
        .half = {18, 10, 5}, .spacing = 3, .size = 1, .metres = metres, .seconds = 9};
}

TEST(every_biome_has_weather_which_keeps_to_its_box) {
    Model model = {0};
    for (int biome = 0; biome < BIOME_COUNT; biome++) {
        assert_in_range(model_triangles(blow(&model, weather_at(biome * BIOME_METRES))), 40, 1400);
        model_seal(&model);
        assert_true(model.bounds.min.x > -19 && model.bounds.max.x < 19);
        assert_true(model.bounds.min.y > -10.5 && model.bounds.max.y < 10.5);
    }
    model_free(&model);
}

TEST(snow_sets_in_a_little_at_a_time) {
    Model model = {0};
    const int start = BIOME_SNOW * BIOME_METRES;
    const size_t first = model_triangles(blow(&model, weather_at(start - BIOME_BLEND_METRES)));
    size_t last = first;
    for (int left = BIOME_BLEND_METRES; left >= 0; left--) {
        const size_t count = model_triangles(blow(&model, weather_at(start - left)));
        assert_true(count < last + 60);
        last = count;
    }
    assert_true(last > first * 4);
    model_free(&model);
}

TEST(a_vast_box_of_weather_costs_no_more_than_its_limit) {
    Model model = {0};
    WeatherParticles weather = weather_at(BIOME_SNOW * BIOME_METRES);
    weather.half = xyz(500, 500, 5);
    assert_true(model_triangles(blow(&model, weather)) <= 5 * (size_t)WEATHER_MOST_CELLS);
    model_free(&model);
}

static double luminance(Tint tint) {
    return 0.2126 * pow(tint.r, 2.2) + 0.7152 * pow(tint.g, 2.2) + 0.0722 * pow(tint.b, 2.2);
}

// As WCAG has it, which asks for 3 between a shape and its ground.
static double contrast(Tint a, Tint b) {
    return (max_of(luminance(a), luminance(b)) + 0.05) /
           (min_of(luminance(a), luminance(b)) + 0.05);
}

// Fog, glare and gloom mix a palette's colours, so this tries every grey and not only those.
TEST(one_of_the_foxs_outlines_shows_on_any_ground) {
    const FoxOutlines lines = side_fox_outlines(xyz(8, 10, 40), 0);
    for (int step = 0; step <= 64; step++) {
        const float grey = (float)step / 64;
        const Tint ground = {grey, grey, grey, 1};
        assert_true(max_of(contrast(lines.dark.tint, ground), contrast(lines.pale.tint, ground)) >
                    3.5);
    }
}

// In pixels of 1280 by 720, and of a phone with two to each of its 390 points.
TEST(each_outline_is_most_of_a_pixel_wide_however_far_the_camera_draws_back) {
    for (int width = 24; width <= 64; width += 8)
        for (int is_upright = 0; is_upright < 2; is_upright++) {
            const Framing framing = {.right = width,
                                     .top = width * (is_upright ? 844.0 / 390 : 9.0 / 16)};
            const FoxOutlines lines = side_fox_outlines(framing_camera(&framing).eye, 0);
            const double pixels = (is_upright ? 780.0 : 1280.0) / width;
            assert_true(lines.dark.width * pixels > 0.9);
            assert_true((lines.pale.width - lines.dark.width) * pixels > 1.3);
        }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_far_ridge_changes_colour_by_small_steps_through_every_blend),
        cmocka_unit_test(every_biome_has_weather_which_keeps_to_its_box),
        cmocka_unit_test(one_of_the_foxs_outlines_shows_on_any_ground),
        cmocka_unit_test(each_outline_is_most_of_a_pixel_wide_however_far_the_camera_draws_back),
        cmocka_unit_test(snow_sets_in_a_little_at_a_time),
        cmocka_unit_test(a_vast_box_of_weather_costs_no_more_than_its_limit),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
