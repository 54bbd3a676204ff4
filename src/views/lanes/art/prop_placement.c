// Stands each prop of the lane scenery on the ground, with its shadow.
#include "engine/mesh/mesh_math.h"
#include "scene/props/props.h"
#include "views/lanes/art/lanes_art.h"

// The light is from the left. Shadows from further out than this fall among the trees, unseen.
#define SHADOWS_LEFT (-15.0)
#define SHADOWS_RIGHT 8.0
#define FRONT_ROW 13.0  // the |z| within which low detail keeps every large prop
#define CAMERA_ROOM 2.4 // the |z| that crowns keep out of

typedef enum {
    STATURE_TINY, // casts no shadow
    STATURE_SMALL,
    STATURE_LARGE
} Stature;

static const Stature statures[PROP_KIND_COUNT] = {
    [PROP_OAK] = STATURE_LARGE,      [PROP_MAPLE] = STATURE_LARGE,   [PROP_BIRCH] = STATURE_LARGE,
    [PROP_PINE] = STATURE_LARGE,     [PROP_BUSH] = STATURE_SMALL,    [PROP_FERN] = STATURE_TINY,
    [PROP_MUSHROOMS] = STATURE_TINY, [PROP_FLOWERS] = STATURE_TINY,  [PROP_STUMP] = STATURE_LARGE,
    [PROP_ROCK] = STATURE_LARGE,     [PROP_CRAG] = STATURE_LARGE,    [PROP_COLUMN] = STATURE_LARGE,
    [PROP_RUIN] = STATURE_LARGE,     [PROP_COTTAGE] = STATURE_LARGE, [PROP_FENCE] = STATURE_LARGE,
    [PROP_HAYSTACK] = STATURE_LARGE, [PROP_LANTERN] = STATURE_LARGE,
};

static Tones crown_of(const LanesChunk *chunk, const Palette *palette, const Prop *prop) {
    const double luck =
        noise_cell(chunk->art->seed + 120, (int64_t)chunk->layout->from, prop->cluster);
    return palette->crowns[(int)(luck * (PALETTE_CROWNS - 0.5))];
}

// Tilts what has just been drawn away from the path, as far as its crown needs to clear the camera.
static void lean_back(const ShadowCaster *drawn, double side) {
    Mesh *layers = drawn->start.model->layers;
    double lean = 0;
    for (Layer layer = LAYER_SOLID; layer <= LAYER_SHEET; layer++)
        for (size_t i = drawn->start.first[layer]; i < layers[layer].count; i++) {
            const float *at = layers[layer].vertices[i].position;
            lean = max_of(lean, (CAMERA_ROOM - at[2] * side) / max_of(at[1] - drawn->ground, 3));
        }
    for (Layer layer = LAYER_SOLID; lean > 0 && layer <= LAYER_SHEET; layer++)
        for (size_t i = drawn->start.first[layer]; i < layers[layer].count; i++) {
            float *at = layers[layer].vertices[i].position;
            at[2] += (float)(side * lean * (at[1] - drawn->ground));
        }
}

static void add_prop(const LanesChunk *chunk, const Prop *prop) {
    Rng rng = lanes_chunk_rng(chunk, "prop", prop->x, prop->z);
    Palette blend;
    const ArtContext local = lanes_chunk_art(chunk, prop->x, &blend), *art = &local;
    // In a blend a prop keeps its own biome's colours, and only its shadow takes the blended ones.
    const Biome biome = biome_pick(art, rng_unit(&rng));
    const ArtContext own = {
        biome_palette(biome, VIEW_LANES), art->seed, art->detail, {biome, biome, 0}, art->shift};
    // Less detail loses some of the trees behind the first row, and some of the undergrowth.
    const bool can_spare = fabs(prop->z) > FRONT_ROW || statures[prop->kind] != STATURE_LARGE;
    if (!rng_chance(&rng, art->detail) && can_spare)
        return;
    const Vec3 foot = {prop->x, lanes_ground_height(art->seed, prop->x, prop->z), prop->z};
    const PropSite site = {.pen = pen_facing_back(lanes_chunk_pen(chunk, foot)),
                           .rng = &rng,
                           .art = &own,
                           .radius = prop->radius,
                           .inward = prop->z > 0 ? -1 : 1,
                           .closeness = smoothstep(22, 7, fabs(prop->z)),
                           .crown = crown_of(chunk, own.palette, prop)};
    const ShadowCaster caster = lanes_shadow_begin(&site.pen);
    BIOMES[biome]->lanes.props[prop->kind](&site);
    lean_back(&caster, -site.inward);
    if (statures[prop->kind] != STATURE_TINY && prop->z > SHADOWS_LEFT &&
        prop->z < SHADOWS_RIGHT * art->detail)
        lanes_shadow_cast(&caster, art, xyz(chunk->origin, 0, 0));
}

void lanes_chunk_add_props(const LanesChunk *chunk, double least_z, double most_z) {
    const LaneScenery *layout = chunk->layout;
    for (size_t i = 0; i < layout->prop_count; i++) {
        const Prop *prop = &layout->props[i];
        if (prop->x >= chunk->from && prop->x < chunk->to && prop->z >= least_z && prop->z < most_z)
            add_prop(chunk, prop);
    }
}
