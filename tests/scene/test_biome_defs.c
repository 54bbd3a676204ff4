// Every biome's definition is whole: no field is left zero unless it is optional.
#include "support/check.h"

#include <stdio.h>
#include <string.h>

#include "core/base/memory.h"
#include "scene/art/biome_def.h"
#include "scene/props/flank_scenery.h"
#include "scene/sky/horizon_landmark.h"
#include "scene/sky/skyline.h"

// The views whose palettes must set a field. A field of BiomeDef is just OPTIONAL or REQUIRED.
typedef enum {
    OPTIONAL = 0,
    SIDE = 1 << VIEW_SIDE,
    LANES = 1 << VIEW_LANES,
    WALLS = 1 << VIEW_WALLS,
    REQUIRED = (1 << VIEW_COUNT) - 1
} Requirement;

typedef struct {
    const char *name;
    size_t offset, size;
    size_t item_size; // each item of an array, and each end of a Tones, must be set
    Requirement need;
} Field;

#define SIZE_OF(Type, field) sizeof(((Type *)0)->field)
#define FIELD(Type, field, item_size, need)                                                        \
    { #field, offsetof(Type, field), SIZE_OF(Type, field), item_size, need }
#define VALUE(field, need) FIELD(BiomeDef, field, SIZE_OF(BiomeDef, field), need)
#define ITEMS(field, Item) FIELD(BiomeDef, field, sizeof(Item), REQUIRED)
#define LIGHT(field, need) FIELD(Palette, light.field, SIZE_OF(Palette, light.field), need)
#define TINTS(field, need) FIELD(Palette, field, sizeof(Tint), need)

// In the order of the struct.
static const Field BIOME_FIELDS[] = {
    ITEMS(palettes, const Palette *),
    VALUE(sound.song, REQUIRED), // NOLINT(bugprone-sizeof-expression): the pointer is the value
    ITEMS(sound.footsteps, Sfx),
    VALUE(sky.landmark, REQUIRED),
    VALUE(sky.landmark_motion, OPTIONAL),
    VALUE(sky.night, OPTIONAL),
    VALUE(sky.aurora, OPTIONAL),
    VALUE(sky.stars, OPTIONAL),
    VALUE(weather.shape, REQUIRED),
    VALUE(weather.wind, REQUIRED),
    VALUE(weather.density, REQUIRED),
    VALUE(weather.radius, REQUIRED),
    VALUE(weather.flutter, REQUIRED),
    ITEMS(weather.tones, Tint),
    VALUE(snowy, OPTIONAL),
    VALUE(skyline.woodland.cover, REQUIRED),
    ITEMS(skyline.woodland.orchard, ShapePainter *),
    VALUE(skyline.woodland.grove, REQUIRED),
    VALUE(skyline.woodland.has_thickets, OPTIONAL),
    VALUE(skyline.woodland.broadleaf, OPTIONAL),
    VALUE(skyline.woodland.slim, OPTIONAL),
    VALUE(skyline.woodland.colour, OPTIONAL),
    VALUE(skyline.peaks.great, REQUIRED),
    VALUE(skyline.peaks.lesser, REQUIRED),
    VALUE(skyline.peaks.great_size, REQUIRED),
    VALUE(skyline.peaks.lesser_size, REQUIRED),
    VALUE(skyline.house, REQUIRED),
    VALUE(skyline.monument, OPTIONAL),
    VALUE(skyline.terraces, OPTIONAL),
    VALUE(skyline.is_arid, OPTIONAL),
    VALUE(gate.tree, REQUIRED),
    VALUE(gate.has_dark_lanes, OPTIONAL),
    VALUE(side.sun, REQUIRED),
    VALUE(side.stars, OPTIONAL),
    VALUE(side.turf_edge.depth, REQUIRED),
    VALUE(side.turf_edge.billow, REQUIRED),
    VALUE(side.turf_edge.raggedness, OPTIONAL),
    VALUE(side.turf, REQUIRED),
    VALUE(side.fringe, OPTIONAL),
    VALUE(side.stonework, OPTIONAL),
    VALUE(side.rock_beds, OPTIONAL),
    VALUE(side.roots, OPTIONAL),
    VALUE(side.buried, REQUIRED),
    ITEMS(side.verge, ShapePainter *),
    VALUE(lanes.sun, REQUIRED),
    VALUE(lanes.tufts, REQUIRED),
    VALUE(lanes.leaves, OPTIONAL),
    VALUE(lanes.ripe_fields, OPTIONAL),
    VALUE(lanes.path, OPTIONAL),
    ITEMS(lanes.props, PropPainter *),
    ITEMS(walls.sun, double),
    VALUE(walls.landmark_azimuth, REQUIRED),
    VALUE(walls.hills.height, REQUIRED),
    ITEMS(walls.hills.levels, double[2]),
    VALUE(walls.style.stone_length, REQUIRED),
    VALUE(walls.style.stone_height, REQUIRED),
    VALUE(walls.style.frieze, REQUIRED),
    VALUE(walls.style.emblem, REQUIRED),
    VALUE(walls.style.hanging, REQUIRED),
    VALUE(walls.style.coping, REQUIRED),
    VALUE(walls.style.finial, REQUIRED),
    VALUE(walls.style.post, OPTIONAL),
    VALUE(walls.rocks.height, REQUIRED),
    VALUE(walls.rocks.girth, REQUIRED),
    VALUE(walls.rocks.flare, REQUIRED),
    VALUE(walls.rocks.peak, REQUIRED),
    VALUE(walls.rocks.cap, OPTIONAL),
    VALUE(walls.rocks.trees, OPTIONAL),
    ITEMS(walls.trees, PropPainter *),
    VALUE(walls.grove_tree, REQUIRED),
    VALUE(walls.grove_scale, REQUIRED),
    ITEMS(walls.sights, FlankPainter *),
};

// An optional colour is one that only some painters use.
static const Field PALETTE_FIELDS[] = {
    LIGHT(direction, REQUIRED),
    LIGHT(sun, REQUIRED),
    LIGHT(ambient, REQUIRED),
    LIGHT(bounce, REQUIRED),
    LIGHT(fill_direction, WALLS),
    LIGHT(fill, WALLS),
    LIGHT(lift, REQUIRED),
    LIGHT(fog_near, REQUIRED),
    LIGHT(fog_far, REQUIRED),
    LIGHT(fog_start, REQUIRED),
    LIGHT(fog_density, REQUIRED),
    LIGHT(fog_is_round, WALLS),
    LIGHT(mist, WALLS),
    LIGHT(glare, REQUIRED),
    LIGHT(vignette, SIDE | LANES),
    LIGHT(gloom, REQUIRED),
    TINTS(sky, REQUIRED),
    TINTS(sun, REQUIRED),
    TINTS(bird, REQUIRED),
    TINTS(mote, LANES | WALLS),
    TINTS(cloud, REQUIRED),
    TINTS(peak, SIDE | LANES),
    TINTS(snow, REQUIRED),
    TINTS(haze, REQUIRED),
    TINTS(ridges[0], REQUIRED),
    TINTS(ridges[1], REQUIRED),
    TINTS(ridges[2], SIDE | LANES),
    TINTS(ridges[3], SIDE),
    TINTS(ridges[4], SIDE),
    TINTS(ridges[5], SIDE),
    TINTS(grass, REQUIRED),
    TINTS(earth, REQUIRED),
    TINTS(stone, REQUIRED),
    TINTS(bark, REQUIRED),
    TINTS(timber, REQUIRED),
    TINTS(foliage, REQUIRED),
    TINTS(evergreen, SIDE | LANES),
    TINTS(blade_tip, SIDE | LANES),
    TINTS(root, SIDE | LANES),
    TINTS(straw, SIDE | LANES),
    TINTS(petals, REQUIRED),
    TINTS(plaster, LANES),
    TINTS(roof, LANES),
    TINTS(shadow, REQUIRED),
    TINTS(dust, REQUIRED),
    TINTS(foreground, SIDE | LANES),
    TINTS(crowns, LANES | WALLS),
    TINTS(water, LANES | WALLS),
    TINTS(obstacle, LANES),
    TINTS(foam, LANES),
    TINTS(birch, LANES),
    TINTS(litter, LANES),
    TINTS(hide, LANES),
    TINTS(slate, LANES | WALLS),
    TINTS(window, LANES | WALLS),
    TINTS(zenith, WALLS),
    TINTS(star, OPTIONAL),
    TINTS(wall, WALLS),
    TINTS(lawn, WALLS),
    TINTS(paving, WALLS),
    TINTS(flame, LANES | WALLS),
    TINTS(vapour, WALLS),
};

static bool is_zero(const unsigned char *bytes, size_t size) {
    for (size_t i = 0; i < size; i++)
        if (bytes[i])
            return false;
    return true;
}

// Prints each needed field that is zero after `prefix`, and returns how many there are.
static int count_missing(const void *record, const Field *fields, size_t count, Requirement need,
                         const char *prefix) {
    int missing = 0;
    for (const Field *field = fields; field < fields + count; field++)
        for (size_t at = 0; (field->need & need) && at < field->size; at += field->item_size) {
            if (!is_zero((const unsigned char *)record + field->offset + at, field->item_size))
                continue;
            if (field->item_size == field->size)
                print_error("%s%s is not set\n", prefix, field->name);
            else
                print_error("%s%s lacks item %zu\n", prefix, field->name, at / field->item_size);
            missing++;
        }
    return missing;
}

TEST(every_biome_sets_every_required_field) {
    int missing = 0;
    char prefix[64];
    for (Biome biome = 0; biome < BIOME_COUNT; biome++) {
        (void)snprintf(prefix, sizeof prefix, "%s: ", biome_name(biome));
        missing +=
            count_missing(BIOMES[biome], BIOME_FIELDS, COUNT_OF(BIOME_FIELDS), REQUIRED, prefix);
        for (View view = 0; view < VIEW_COUNT; view++) {
            const Palette *palette = biome_palette(biome, view);
            (void)snprintf(prefix, sizeof prefix, "%s: %s_palette.", biome_name(biome),
                           view_name(view));
            if (palette)
                missing += count_missing(palette, PALETTE_FIELDS, COUNT_OF(PALETTE_FIELDS),
                                         (Requirement)(1 << view), prefix);
        }
    }
    assert_int_equal(missing, 0);
}

TEST(an_optional_part_is_whole_or_absent) {
    for (Biome biome = 0; biome < BIOME_COUNT; biome++) {
        const Monument *monument = &BIOMES[biome]->skyline.monument;
        const Stonework *stonework = &BIOMES[biome]->side.stonework;
        if (!monument->paint != !monument->size || !monument->paint != !monument->fog)
            fail_msg("%s: skyline.monument is partly set", biome_name(biome));
        if (!stonework->courses != !stonework->least_cut ||
            !stonework->courses != !stonework->most_cut)
            fail_msg("%s: side.stonework is partly set", biome_name(biome));
    }
}

// The only gaps allowed are the padding that rounds a small field up to the next one's alignment.
static void assert_covers(const Field *fields, size_t count, size_t struct_size) {
    for (size_t i = 0; i < count; i++) {
        const size_t next = i + 1 < count ? fields[i + 1].offset : struct_size;
        if (next - (fields[i].offset + fields[i].size) >= sizeof(void *))
            fail_msg("the field after %s has no row in this test's table", fields[i].name);
    }
    assert_int_equal(fields[0].offset, 0);
}

TEST(the_tables_here_list_every_field) {
    assert_covers(BIOME_FIELDS, COUNT_OF(BIOME_FIELDS), sizeof(BiomeDef));
    assert_covers(PALETTE_FIELDS, COUNT_OF(PALETTE_FIELDS), sizeof(Palette));
}

static void paint_side_props(const Pen *pen, Rng *rng, const BiomeDef *def, const ArtContext *art) {
    for (int i = 0; i < 2; i++) {
        for (VergeSlot slot = 0; slot < VERGE_SLOT_COUNT; slot++)
            def->side.verge[slot][i](pen, rng, art);
        def->skyline.woodland.orchard[i](pen, rng, art);
        def->skyline.house(&(HouseSite){*pen, rng, art->palette, .place = i});
    }
    if (def->skyline.monument.paint)
        def->skyline.monument.paint(pen, rng, art->palette);
}

static void paint_walls_props(const Pen *pen, Rng *rng, const BiomeDef *def,
                              const ArtContext *art) {
    const WallStyle *style = &def->walls.style;
    FlankSite site = {art, &def->walls.rocks, *rng, .depth = 20};
    for (int i = 0; i < FLANK_SIGHTS; i++)
        def->walls.sights[i](pen, &site);
    def->sky.landmark(&(LandmarkSite){*pen, rng, art->palette, 0});
    style->hanging(pen, rng, art, 2);
    style->coping(pen, rng, art, (Vec3){12, 6, 1});
    style->finial(pen, rng, art);
    if (style->post)
        style->post(pen, rng, art);
}

// A hash of the props that a biome picks for a view, drawn with `palette`.
static uint64_t props_key(Biome biome, View view, const Palette *palette) {
    const ArtContext art = {palette, 1, 1, {biome, biome, 0}};
    Model model = {0};
    const Pen pen = pen_for(&model);
    Rng rng = rng_stream(1, "props", 0);
    for (int round = 0; round < 3; round++)
        (view == VIEW_SIDE ? paint_side_props : paint_walls_props)(&pen, &rng, BIOMES[biome], &art);
    model_seal(&model);
    const uint64_t key = model.key;
    model_free(&model);
    return key;
}

// Whether setting the unset tints of a field changes what is drawn.
static bool uses_unset_tints(Biome biome, View view, const Field *field) {
    static const Tint white = HEX(0xFFFFFF);
    const Palette *own = biome_palette(biome, view);
    Palette filled = *own;
    bool has_unset = false;
    for (size_t at = field->offset; at < field->offset + field->size; at += sizeof white)
        if (is_zero((unsigned char *)&filled + at, sizeof white)) {
            memcpy((unsigned char *)&filled + at, &white, sizeof white);
            has_unset = true;
        }
    return has_unset && props_key(biome, view, &filled) != props_key(biome, view, own);
}

// The three-lane palette has no optional colour that a prop uses.
TEST(no_prop_is_drawn_in_a_colour_that_its_biome_leaves_out) {
    static const View views[] = {VIEW_SIDE, VIEW_WALLS};
    int missing = 0;
    for (Biome biome = 0; biome < BIOME_COUNT; biome++)
        for (const View *view = views; view < views + COUNT_OF(views); view++)
            for (const Field *field = PALETTE_FIELDS;
                 field < PALETTE_FIELDS + COUNT_OF(PALETTE_FIELDS); field++)
                if (field->offset >= sizeof(Light) && uses_unset_tints(biome, *view, field)) {
                    print_error("%s: a prop needs %s_palette.%s\n", biome_name(biome),
                                view_name(*view), field->name);
                    missing++;
                }
    assert_int_equal(missing, 0);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_biome_sets_every_required_field),
        cmocka_unit_test(an_optional_part_is_whole_or_absent),
        cmocka_unit_test(the_tables_here_list_every_field),
        cmocka_unit_test(no_prop_is_drawn_in_a_colour_that_its_biome_leaves_out),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
