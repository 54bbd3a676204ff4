// Stands each prop of the surroundings on the ground, with its shadow.
#include "art/forest/patch.h"
#include "art/forest/shadows.h"
#include "art/forest/site.h"
#include "art/noise.h"

// The light is from the left. Shadows from further out than this fall among the trees, unseen.
#define SHADOWS_LEFT (-15.0)
#define SHADOWS_RIGHT 9.0

static const struct {
    void (*draw)(const Site *site);
    bool casts_shadow;
} looks[PROP_KIND_COUNT] = {
    [PROP_OAK] = {flora_oak, true},
    [PROP_MAPLE] = {flora_maple, true},
    [PROP_BIRCH] = {flora_birch, true},
    [PROP_PINE] = {flora_pine, true},
    [PROP_BUSH] = {flora_bush, true},
    [PROP_FERN] = {flora_fern, false},
    [PROP_MUSHROOMS] = {flora_mushrooms, false},
    [PROP_FLOWERS] = {flora_flowers, false},
    [PROP_STUMP] = {flora_stump, true},
    [PROP_ROCK] = {stonework_rock, true},
    [PROP_CRAG] = {stonework_crag, true},
    [PROP_COLUMN] = {stonework_column, true},
    [PROP_RUIN] = {stonework_ruin, true},
    [PROP_COTTAGE] = {hamlet_cottage, true},
    [PROP_FENCE] = {hamlet_fence, true},
    [PROP_HAYSTACK] = {hamlet_haystack, true},
    [PROP_LANTERN] = {hamlet_lantern, true},
};

static Tones crown_of(const Patch *patch, const Prop *prop) {
    const double luck =
        noise_cell(patch->style->seed + 120, (int64_t)patch->surroundings->from, prop->cluster);
    return patch->style->palette->crowns[(int)(luck * (PALETTE_CROWNS - 0.5))];
}

static void add_prop(const Patch *patch, const Prop *prop) {
    const Style *style = patch->style;
    Rng rng = patch_rng(patch, "prop", prop->x, prop->z);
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
    const bool is_worth_it = style->detail == 1 || prop->z < 0;
    if (looks[prop->kind].casts_shadow && is_worth_it && prop->z > SHADOWS_LEFT &&
        prop->z < SHADOWS_RIGHT)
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
