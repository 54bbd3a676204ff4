// Stands each prop of the surroundings on the ground, with its shadow.
#include "art/forest/patch.h"
#include "art/forest/shadows.h"
#include "art/forest/site.h"
#include "art/noise.h"
#include "base/memory.h"

// The light is from the left. Shadows from further out than this fall among the trees, unseen.
#define SHADOWS_LEFT (-15.0)
#define SHADOWS_RIGHT 8.0
#define FRONT_ROW 13.0
#define CAMERA_ROOM 2.4 // the |z| that crowns keep out of

typedef enum {
    STATURE_TINY, // casts no shadow
    STATURE_SMALL,
    STATURE_LARGE
} Stature;

static const struct {
    void (*draw)(const Site *site);
    Stature stature;
} looks[PROP_KIND_COUNT] = {
    [PROP_OAK] = {flora_oak, STATURE_LARGE},
    [PROP_MAPLE] = {flora_maple, STATURE_LARGE},
    [PROP_BIRCH] = {flora_birch, STATURE_LARGE},
    [PROP_PINE] = {flora_pine, STATURE_LARGE},
    [PROP_BUSH] = {flora_bush, STATURE_SMALL},
    [PROP_FERN] = {flora_fern, STATURE_TINY},
    [PROP_MUSHROOMS] = {flora_mushrooms, STATURE_TINY},
    [PROP_FLOWERS] = {flora_flowers, STATURE_TINY},
    [PROP_STUMP] = {flora_stump, STATURE_LARGE},
    [PROP_ROCK] = {stonework_rock, STATURE_LARGE},
    [PROP_CRAG] = {stonework_crag, STATURE_LARGE},
    [PROP_COLUMN] = {stonework_column, STATURE_LARGE},
    [PROP_RUIN] = {stonework_ruin, STATURE_LARGE},
    [PROP_COTTAGE] = {hamlet_cottage, STATURE_LARGE},
    [PROP_FENCE] = {hamlet_fence, STATURE_LARGE},
    [PROP_HAYSTACK] = {hamlet_haystack, STATURE_LARGE},
    [PROP_LANTERN] = {hamlet_lantern, STATURE_LARGE},
};

static Tones crown_of(const Patch *patch, const Prop *prop) {
    const double luck =
        noise_cell(patch->style->seed + 120, (int64_t)patch->surroundings->from, prop->cluster);
    return patch->style->palette->crowns[(int)(luck * (PALETTE_CROWNS - 0.5))];
}

// Tilts what has just been drawn away from the path, as far as its crown needs to clear the camera.
static void lean_back(const Caster *drawn, double side) {
    Mesh *solids = &drawn->model->layers[LAYER_SOLID], *sheets = &drawn->model->layers[LAYER_SHEET];
    const struct {
        Mesh *mesh;
        size_t first;
    } parts[] = {{solids, drawn->first_solid}, {sheets, drawn->first_sheet}};
    double lean = 0;
    for (size_t part = 0; part < COUNT_OF(parts); part++)
        for (size_t i = parts[part].first; i < parts[part].mesh->count; i++) {
            const float *at = parts[part].mesh->vertices[i].position;
            lean = max_of(lean, (CAMERA_ROOM - at[2] * side) / max_of(at[1] - drawn->ground, 3));
        }
    for (size_t part = 0; lean > 0 && part < COUNT_OF(parts); part++)
        for (size_t i = parts[part].first; i < parts[part].mesh->count; i++) {
            float *at = parts[part].mesh->vertices[i].position;
            at[2] += (float)(side * lean * (at[1] - drawn->ground));
        }
}

static void add_prop(const Patch *patch, const Prop *prop) {
    const Style *style = patch->style;
    Rng rng = patch_rng(patch, "prop", prop->x, prop->z);
    // Less detail loses some of the trees behind the first row, and some of the undergrowth.
    const bool can_spare = fabs(prop->z) > FRONT_ROW || looks[prop->kind].stature != STATURE_LARGE;
    if (!rng_chance(&rng, style->detail) && can_spare)
        return;
    const Vec3 foot = {prop->x, forest_height(style->seed, prop->x, prop->z), prop->z};
    const Site site = {.pen = pen_facing_back(patch_pen(patch, foot)),
                       .rng = &rng,
                       .style = style,
                       .radius = prop->radius,
                       .inward = prop->z > 0 ? -1 : 1,
                       .closeness = smoothstep(22, 7, fabs(prop->z)),
                       .crown = crown_of(patch, prop)};
    const Caster caster = shadow_begin(&site.pen);
    looks[prop->kind].draw(&site);
    lean_back(&caster, -site.inward);
    if (looks[prop->kind].stature != STATURE_TINY && prop->z > SHADOWS_LEFT &&
        prop->z < SHADOWS_RIGHT * style->detail)
        shadow_cast(&caster, style, xyz(patch->origin, 0, 0));
}

void patch_add_props(const Patch *patch, double least_z, double most_z) {
    const Surroundings *surroundings = patch->surroundings;
    for (size_t i = 0; i < surroundings->prop_count; i++) {
        const Prop *prop = &surroundings->props[i];
        if (prop->x >= patch->from && prop->x < patch->to && prop->z >= least_z && prop->z < most_z)
            add_prop(patch, prop);
    }
}
