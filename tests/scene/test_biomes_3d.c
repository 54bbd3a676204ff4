// The biomes of the three-lane and first-person views.
#include "support/check.h"

#include "core/base/memory.h"
#include "core/world/obstacle.h"
#include "engine/render/draw_list.h"
#include "scene/art/biome_def.h"
#include "scene/art/palette.h"
#include "scene/sky/horizon_landmark.h"
#include "support/play.h"
#include "views/lanes/art/lanes_art.h"
#include "views/scene.h"

static const ArtContext plain = {.seed = 1, .detail = 1};

static double grey_of(Tint tint) {
    return 0.3 * tint.r + 0.59 * tint.g + 0.11 * tint.b;
}

TEST(hazards_and_the_band_differ_in_grey_from_what_is_round_them) {
    for (Biome biome = 0; biome < BIOME_COUNT; biome++) {
        const Palette *lanes = biome_palette(biome, VIEW_LANES),
                      *walls = biome_palette(biome, VIEW_WALLS);
        const double path = grey_of(lanes->earth.light);
        assert_between(path - grey_of(lanes->hide), 0.2, 1);
        assert_between(path - grey_of(tones_at(lanes->obstacle, 0.5)), 0.2, 1);
        assert_between(path - grey_of(tones_at(lanes->timber, 0.5)), 0.2, 1);
        assert_between(grey_of(walls->stone.dark) - grey_of(accents.band.light), 0.18, 1);
        assert_between(grey_of(walls->wall.dark) - grey_of(accents.band.light), 0.18, 1);
    }
}

TEST(a_wall_to_run_on_has_sky_behind_it_and_is_unlike_that_sky) {
    for (Biome biome = 0; biome < BIOME_COUNT; biome++) {
        const Palette *palette = biome_palette(biome, VIEW_WALLS);
        const Tint wall = tones_at(palette->wall, 0.5);
        for (int stop = 0; stop < PALETTE_SKY_STOPS - 1; stop++) {
            const Tint sky = palette->sky[stop];
            assert_between(vec_length(xyz(wall.r - sky.r, wall.g - sky.g, wall.b - sky.b)), 0.25,
                           2);
        }
        assert_between(fabs(BIOMES[biome]->walls.landmark_azimuth), 30, 45);
    }
}

static Model made_by(void (*add)(const LanesChunk *), double from, double to) {
    static const LaneScenery bare;
    Model model = {0};
    add(&(LanesChunk){&plain, &bare, from, to, from, .model = &model});
    return model;
}

// The grey level of the path's left edge.
static double grey_at(const Model *path, float x) {
    const Mesh *mesh = &path->layers[LAYER_SOLID];
    for (const Vertex *at = mesh->vertices; at < mesh->vertices + mesh->count; at++)
        if (at->position[0] == x && at->position[2] < 0.3 - PATH_HALF_WIDTH)
            return at->colour[0] + at->colour[1] + 2 * at->colour[2];
    return NAN;
}

TEST(the_path_changes_colour_without_a_seam) {
    double change = 0;
    for (int x = 4 * BIOME_METRES - 144; x < 4 * BIOME_METRES + 24; x += 12) {
        Model near = made_by(lanes_chunk_add_path, x, x + 12),
              far = made_by(lanes_chunk_add_path, x + 12, x + 24);
        assert_between(grey_at(&near, 12) - grey_at(&far, 0), -1, 1);
        change += grey_at(&near, 0) - grey_at(&near, 12);
        model_free(&near);
        model_free(&far);
    }
    assert_between(change, 40, 500);
}

TEST(trim_lies_flat_in_the_lanes) {
    Model model = made_by(lanes_chunk_add_trim, 0, BIOME_COUNT * BIOME_METRES);
    const Mesh *mesh = &model.layers[LAYER_SOLID];
    assert_true(mesh->count > 0);
    for (const Vertex *at = mesh->vertices; at < mesh->vertices + mesh->count; at++)
        if (fabsf(at->position[2]) < LANE_WIDTH * 1.3)
            assert_between(at->position[1], 0, 0.02);
    model_free(&model);
}

// The height of the part of the landmark that is above the horizon.
static double landmark_height(double metres) {
    Palette blend;
    const ArtContext art = biome_art_at(&plain, VIEW_LANES, metres, &blend);
    Model model = {0};
    const Pen pen = pen_for(&model);
    if (horizon_is_still(&art))
        horizon_landmark_add(&pen, &art, VIEW_LANES);
    horizon_landmark_add_moving(&pen, &art, VIEW_LANES, 0);
    model_seal(&model);
    const double height = max_of(model.bounds.max.y, 0);
    model_free(&model);
    return height;
}

TEST(one_landmark_sinks_before_the_next_rises) {
    for (int end = BIOME_METRES; end <= BIOME_COUNT * BIOME_METRES; end += BIOME_METRES) {
        assert_between(landmark_height(end), 0.9, 1.3);
        assert_between(landmark_height(end - BIOME_BLEND_METRES / 2.0), 0, 0.25);
        for (int x = end - BIOME_BLEND_METRES - 1; x <= end; x++)
            assert_between(landmark_height(x + 1) - landmark_height(x), -0.03, 0.03);
    }
}

static void check_frame(const Run *run, Quality quality, const Palette *pure, size_t most) {
    Scene *scene = scene_create(quality);
    scene_reset(scene, run);
    const DrawList *list = scene_frame(scene, run, 0, 16.0F / 9);
    assert_true(list->count < DRAW_LIST_MAX_ITEMS);
    assert_in_range(draw_list_triangles(list), most / 4, most);
    assert_true(!pure || list->light.fog_far.g == pure->light.fog_far.g);
    scene_destroy(scene);
}

// In the middle of each biome and of each blend.
static void check_frames(View view, size_t high, size_t low) {
    Play *play = play_seed("c", view, "");
    for (int stop = 0; stop < 2 * BIOME_COUNT; stop++) {
        const int biome = stop / 2;
        const Palette *pure = stop % 2 ? NULL : biome_palette(biome, view);
        run_skip_to(play->run, biome * BIOME_METRES + (pure ? 400 : 830));
        check_frame(play->run, QUALITY_HIGH, pure, high);
        check_frame(play->run, QUALITY_LOW, pure, low);
    }
    play_free(play);
}

TEST(each_biome_has_its_own_air_and_keeps_to_the_budget) {
    check_frames(VIEW_LANES, 65000, 44000);
    check_frames(VIEW_WALLS, 85000, 46000);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(hazards_and_the_band_differ_in_grey_from_what_is_round_them),
        cmocka_unit_test(a_wall_to_run_on_has_sky_behind_it_and_is_unlike_that_sky),
        cmocka_unit_test(the_path_changes_colour_without_a_seam),
        cmocka_unit_test(trim_lies_flat_in_the_lanes),
        cmocka_unit_test(one_landmark_sinks_before_the_next_rises),
        cmocka_unit_test(each_biome_has_its_own_air_and_keeps_to_the_budget),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
