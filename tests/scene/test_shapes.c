// Meshes: primitives, trees, ridges and the fox.
#include "support/check.h"

#include "engine/mesh/outline.h"
#include "engine/mesh/primitives.h"
#include "scene/fox/fox_mesh.h"
#include "scene/props/trees.h"
#include "scene/sky/skyline.h"

static ArtContext art_with(double detail) {
    return (ArtContext){biome_palette(BIOME_MEADOW, VIEW_SIDE), 7, detail};
}

static Vec3 position_of(const Vertex *vertex) {
    return xyz(vertex->position[0], vertex->position[1], vertex->position[2]);
}

// Back faces are culled, so a face that is wound the wrong way is a hole.
static void assert_faces_look_away_from(const Model *model, Vec3 inside) {
    const Mesh *mesh = &model->layers[LAYER_SOLID];
    assert_true(mesh->count > 0);
    for (const Vertex *face = mesh->vertices; face < mesh->vertices + mesh->count; face += 3) {
        const Vec3 a = position_of(&face[0]);
        const Vec3 normal =
            vec_cross(vec_sub(position_of(&face[1]), a), vec_sub(position_of(&face[2]), a));
        assert_true(vec_dot(normal, vec_sub(a, inside)) > 0);
    }
}

TEST(solids_face_outward_however_they_are_turned) {
    const Tint tint = accents.fur;
    const Section cone[] = {
        {{-1, 0, 0}, 1, 2, tint}, {{1, 0, 0}, 1, 1, tint}, {{2, 0, 0}, 0, 0, tint}};
    Model model = {0};
    Rng rng = rng_stream(1, "test", 0);
    for (int sides = 4; sides <= 8; sides++) {
        const Pen pen = pen_turned(pen_for(&model), (Axis)(sides % 3), sides * 37);
        pen_loft(&pen, &(Loft){cone, 3, sides, .up = {0, 1, 0}});
        pen_lump(&pen, &rng, xyz(0, 0, 0), xyz(1, 2, 3), sides, art_with(1).palette->stone);
        pen_limb(&pen, corner(0, 0, -1, tint), corner(0, 0, 1, tint), 0.5, 0.2, sides);
    }
    assert_faces_look_away_from(&model, xyz(0, 0, 0));
    model_free(&model);
}

TEST(a_translucent_corner_makes_the_triangle_blended) {
    Model model = {0};
    const Pen pen = pen_for(&model);
    pen_disc(&pen, circle(xyz(0, 0, 0), 1, 5), accents.coin, accents.coin);
    pen_halo(&pen, circle(xyz(0, 0, 0), 1, 7), accents.coin);
    assert_int_equal(model.layers[LAYER_SHEET].count, 5 * 3);
    assert_int_equal(model.layers[LAYER_BLENDED].count, 7 * 3);
    model_free(&model);
}

static void grow(Model *model, double detail, uint64_t seed, double height) {
    const ArtContext art = art_with(detail);
    Rng rng = rng_stream(seed, "test", 0);
    const Foliage foliage = foliage_of(&art);
    model_clear(model);
    const Pen pen = pen_for(model);
    tree_grow(&pen, &rng, &foliage, height);
    model_seal(model);
}

TEST(grown_trees_differ_but_keep_to_their_size) {
    Model model = {0};
    for (uint64_t seed = 0; seed < 200; seed++) {
        const uint64_t last = model.key;
        const double height = seed % 4 < 2 ? 5 : 8.8;
        grow(&model, 1, seed, height);
        assert_true(model.key != last);
        assert_true(model.bounds.max.y > height * 0.8 && model.bounds.max.y < height * 1.25);
        assert_true(model.bounds.min.x > -height * 0.8 && model.bounds.max.x < height * 0.8);
    }
    model_free(&model);
}

TEST(less_detail_thins_the_leaves) {
    Model model = {0};
    grow(&model, 1, 1, 8);
    const size_t leaves = model.layers[LAYER_SHEET].count;
    grow(&model, 0.55, 1, 8);
    assert_in_range(model.layers[LAYER_SHEET].count, leaves / 4, leaves * 2 / 3);
    model_free(&model);
}

// The highest point of the ridge itself, which lies at z = 0, on the upright line through `x`.
static double crest_at(const Model *model, double x) {
    const Mesh *mesh = &model->layers[LAYER_SHEET];
    double crest = -INFINITY;
    for (size_t i = 0; i < mesh->count; i++) {
        const Vec3 at = position_of(&mesh->vertices[i]);
        if (at.x == x && at.z == 0)
            crest = max_of(crest, at.y);
    }
    return crest;
}

TEST(ridges_meet_from_strip_to_strip) {
    for (Skyline layer = SKYLINE_NEAR_PINES; layer <= SKYLINE_FOOTHILLS; layer++)
        for (int64_t index = -1; index < 100000; index += 9973) {
            Model left = {0};
            Model right = {0};
            const ArtContext full = art_with(1);
            skyline_add_strip(&left, &full, layer, index);
            skyline_add_strip(&right, &full, layer, index + 1);
            assert_true(fabs(crest_at(&left, STRIP_WIDTH) - crest_at(&right, 0)) < 1e-6);
            model_free(&left);
            model_free(&right);
        }
}

TEST(the_stride_loops_without_a_jump) {
    Pose last = pose_of(CHARACTER_FOX, STANCE_RUN, 0);
    for (int step = 1; step <= 400; step++) {
        const Pose pose = pose_of(CHARACTER_FOX, STANCE_RUN, step / 200.0);
        for (int joint = 0; joint < JOINT_COUNT; joint++)
            assert_true(fabs(pose.joints[joint] - last.joints[joint]) < 4);
        last = pose;
    }
}

static double lowest_point(Stance stance, double stride) {
    Model model = {0};
    const Pen pen = pen_for(&model);
    const Pose pose = pose_of(CHARACTER_FOX, stance, stride);
    fox_add(&pen, CHARACTER_FOX, &pose, SCARF_COURIER);
    model_seal(&model);
    const double lowest = model.bounds.min.y;
    model_free(&model);
    return lowest;
}

TEST(the_fox_stands_on_the_ground_and_not_in_it) {
    for (int step = 0; step < 32; step++)
        assert_true(lowest_point(STANCE_RUN, step / 32.0) > -0.08);
    const Stance grounded[] = {STANCE_RUN, STANCE_SLIDE, STANCE_BLOCKED, STANCE_DOWN, STANCE_CHEER};
    for (size_t i = 0; i < sizeof grounded / sizeof grounded[0]; i++)
        assert_true(fabs(lowest_point(grounded[i], 0.125)) < 0.15);
}

TEST(an_outline_lies_just_outside_the_silhouette) {
    const Tint tint = accents.fur;
    const Section bar[] = {{{-1, 0, 0}, 0.5, 0.5, tint}, {{1, 0, 0}, 0.5, 0.5, tint}};
    Model model = {0};
    const Pen pen = pen_for(&model);
    pen_loft(&pen, &(Loft){bar, 2, 4, .up = {0, 1, 0}});
    double top = 0;
    const Mesh *solids = &model.layers[LAYER_SOLID], *line = &model.layers[LAYER_SHEET];
    for (size_t i = 0; i < solids->count; i++)
        top = max_of(top, solids->vertices[i].position[1]);
    outline_add((ModelMark){&model}, &(Outline){{0, 0, 1000}, 0.1, accents.eye}, 1);
    double line_top = 0;
    for (size_t i = 0; i < line->count; i++) {
        const Vec3 at = position_of(&line->vertices[i]);
        assert_between(max_of(fabs(at.x) - 1, fabs(at.y) - top), -0.01, 0.11);
        line_top = max_of(line_top, at.y);
    }
    assert_near(line_top, top + 0.1, 0.01);
    model_free(&model);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(solids_face_outward_however_they_are_turned),
        cmocka_unit_test(a_translucent_corner_makes_the_triangle_blended),
        cmocka_unit_test(grown_trees_differ_but_keep_to_their_size),
        cmocka_unit_test(less_detail_thins_the_leaves),
        cmocka_unit_test(ridges_meet_from_strip_to_strip),
        cmocka_unit_test(the_stride_loops_without_a_jump),
        cmocka_unit_test(the_fox_stands_on_the_ground_and_not_in_it),
        cmocka_unit_test(an_outline_lies_just_outside_the_silhouette),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
