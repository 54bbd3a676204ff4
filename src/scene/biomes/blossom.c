// The blossom: cherry orchards, pagodas and whitewashed walls at dawn. Its pinks are pale and warm,
// well away from the thorns' magenta.
#include "core/base/memory.h"
#include "core/world/obstacle.h"
#include "engine/mesh/primitives.h"
#include "scene/art/biome_def.h"
#include "scene/props/buildings.h"
#include "scene/props/distant_shapes.h"
#include "scene/props/flank_scenery.h"
#include "scene/props/ground_cover.h"
#include "scene/props/props.h"
#include "scene/props/side_trees.h"
#include "scene/props/small_props.h"
#include "scene/props/wall_ornaments.h"
#include "scene/sky/horizon_landmark.h"
#include "scene/sky/skyline.h"

// Colours

static const Palette side_palette = {
    .light = {.direction = {0.66, 0.56, 0.501},
              .sun = {0.42F, 0.34F, 0.22F, 1},
              .ambient = {0.74F, 0.75F, 0.86F, 1},
              .bounce = {0.62F, 0.60F, 0.74F, 1},
              .lift = {0.03F, 0.02F, 0.07F, 1},
              .fog_near = HEX(0x94A4BC),
              .fog_far = HEX(0xBCB0CC),
              .fog_start = 42,
              .fog_density = 0.034,
              .glare = HEX(0xFFECCC),
              .vignette = {0.17F, 0.14F, 0.31F, 0.6F},
              .gloom = HEX(0x6C68A4)},
    .sky = {HEX(0xFFD4B4), HEX(0xF4BCC0), HEX(0xB0ACDC), HEX(0x6C8CCC)},
    .sun = HEX(0xFFFCF0),
    .bird = HEX(0xFFF8F4),
    .cloud = {HEX(0xFFF0EC), HEX(0xECBCC8)},
    .peak = {HEX(0xC0A8D0), HEX(0x848CC4)},
    .snow = HEX(0xFFF4F0),
    .haze = HEX(0xF8CCBC),
    .ridges = {{HEX(0xB0A4CC), HEX(0xF4D0C8)},
               {HEX(0x98A0C4), HEX(0xE4C8CC)},
               {HEX(0x7C9CB0), HEX(0xC0C0CC)},
               {HEX(0x60909C), HEX(0x9CB4BC)},
               {HEX(0x507C90), HEX(0x88A4B8)},
               {HEX(0x3C5878), HEX(0x547090)}},
    .grass = {HEX(0xA0CC78), HEX(0x40806C)},
    .earth = {HEX(0xC8A098), HEX(0x3C3468)},
    .stone = {HEX(0xD4CCD0), HEX(0x787490)},
    .bark = {HEX(0x604050), HEX(0x402C44)},
    .timber = {HEX(0xB88468), HEX(0x704C50)},
    .foliage = {HEX(0xA8D080), HEX(0x387068)},
    .evergreen = {HEX(0x98C880), HEX(0x40806C)},
    .blade_tip = HEX(0xD8ECA0),
    .root = HEX(0x705060),
    .straw = HEX(0xE8C898),
    .petals = {HEX(0xFFF4F0), HEX(0xF8C4CC)},
    .plaster = HEX(0xFCECE0),
    .roof = HEX(0xB85C54),
    .shadow = HEX(0x284858),
    .dust = HEX(0xFFF4F0),
    .foreground = HEX(0x201E3C),
    .crowns = {{HEX(0xF8CCD0), HEX(0xB87094)},
               {HEX(0xF4E0DC), HEX(0xB088B0)},
               {HEX(0xF4B8B8), HEX(0xA46088)},
               {HEX(0xE0D0FC), HEX(0x8878C0)}},
    .slate = HEX(0x485480),
    .window = HEX(0xFFE0A8),
    .flame = {HEX(0xFFF0C8), HEX(0xFFA860)},
};

static const Palette lanes_palette = {
    .light = {.direction = LANES_TO_LIGHT,
              .sun = {0.46F, 0.36F, 0.22F, 1},
              .ambient = {0.78F, 0.78F, 0.88F, 1},
              .bounce = {0.90F, 0.82F, 0.84F, 1},
              .lift = {0.03F, 0.02F, 0.06F, 1},
              .fog_near = HEX(0xB0A4CC),
              .fog_far = HEX(0xF8D4CC),
              .fog_start = 19,
              .fog_density = 0.016,
              .glare = HEX(0xFFF0D4),
              .vignette = {0.20F, 0.18F, 0.34F, 0.20F},
              .gloom = HEX(0x645C9C)},
    .sky = {HEX(0xFFDCB8), HEX(0xF4C8D0), HEX(0x98A8DC), HEX(0x6880C4)},
    .sun = HEX(0xFFFCEC),
    .bird = HEX(0x7C6C9C),
    .mote = HEX(0xFFE8EC),
    .cloud = {HEX(0xFFF0E8), HEX(0xF0BCC8)},
    .peak = {HEX(0xECC8D4), HEX(0x9498CC)},
    .snow = HEX(0xFFF6F0),
    .haze = HEX(0xFCD8C4),
    .ridges = {{HEX(0xB4A8D0), HEX(0xFCD8C4)},
               {HEX(0xACA4C8), HEX(0xF8D4CC)},
               {HEX(0xA0A4BC), HEX(0xF4D0CC)}},
    .grass = {HEX(0x8CB468), HEX(0x38706C)},
    .earth = {HEX(0xD8C4B8), HEX(0x80708C)},
    .stone = {HEX(0xB8B4C4), HEX(0x68648C)},
    .bark = {HEX(0x644458), HEX(0x402C48)},
    .timber = {HEX(0xB4704C), HEX(0x603848)},
    .foliage = {HEX(0x9CC470), HEX(0x306860)},
    .evergreen = {HEX(0x6CA868), HEX(0x245458)},
    .blade_tip = HEX(0xC8E090),
    .root = HEX(0xECD0A8),
    .straw = HEX(0xE4D490),
    .petals = {HEX(0xFFF6F0), HEX(0xB8A8F0)},
    .plaster = HEX(0xFCECDC),
    .roof = HEX(0xC8644C),
    .shadow = HEX(0x302868),
    .dust = HEX(0xFFF1E8),
    .foreground = HEX(0x281C34),
    .crowns = {{HEX(0xFFD8DC), HEX(0xD08098)},
               {HEX(0xFFF4EC), HEX(0xD0A4B8)},
               {HEX(0xFCC0C0), HEX(0xB86C88)},
               {HEX(0xE4D0F8), HEX(0x907CC0)}},
    .water = {HEX(0xBCE0E0), HEX(0x6890C4)},
    .obstacle = {HEX(0x8884A0), HEX(0x444064)},
    .foam = HEX(0xFFF0F0),
    .birch = HEX(0xE8DCD8),
    .litter = HEX(0xD8B4B4),
    .hide = HEX(0x884430),
    .slate = HEX(0x4C5884),
    .window = HEX(0xFFE4A8),
    .flame = {HEX(0xFFF0C8), HEX(0xFFA060)},
};

static const Palette walls_palette = {
    .light = {.direction = WALLS_TO_LIGHT,
              .fill_direction = WALLS_TO_FILL,
              .fog_is_round = true,
              .gloom = HEX(0x645C9C),
              .sun = {0.40F, 0.31F, 0.20F, 1},
              .ambient = {0.72F, 0.72F, 0.86F, 1},
              .bounce = {0.60F, 0.58F, 0.76F, 1},
              .fill = {0.40F, 0.28F, 0.14F, 1},
              .lift = {0.03F, 0.02F, 0.07F, 1},
              .fog_near = HEX(0x8488C4),
              .fog_far = HEX(0xF8CCC4),
              .fog_start = 28,
              .fog_density = 0.0075,
              .mist = HEX(0x6870B8),
              .glare = HEX(0xFFF0D0)},
    .sky = {HEX(0xFFD8A4), HEX(0xFCC8B4), HEX(0xDCB8D4), HEX(0x8C9CDC)},
    .zenith = HEX(0x4860B4),
    .sun = HEX(0xFFFCEC),
    .bird = HEX(0x6C5C8C),
    .mote = HEX(0xFFE8EC),
    .cloud = {HEX(0xFFF0E4), HEX(0xECB0C0)},
    .peak = {HEX(0xECC8D4), HEX(0x9498CC)},
    .snow = HEX(0xFFF6F0),
    .haze = HEX(0xFCD8C4),
    .ridges = {{HEX(0xD8B8D0), HEX(0xF8CCC4)}, {HEX(0xB8A4C8), HEX(0xECC0C4)}},
    .grass = {HEX(0x90C468), HEX(0x347068)},
    .earth = {HEX(0x9C98A8), HEX(0x485474)},
    .stone = {HEX(0xF4ECDC), HEX(0xD4C4B8)},
    .lawn = {HEX(0x98C870), HEX(0x58986C)},
    .wall = {HEX(0xF49478), HEX(0xD86C5C)},
    .paving = {HEX(0xE8D8CC), HEX(0xB8A4AC)},
    .bark = {HEX(0x644458), HEX(0x402C48)},
    .timber = {HEX(0x987080), HEX(0x583C58)},
    .foliage = {HEX(0x9CC470), HEX(0x306860)},
    .evergreen = {HEX(0x6CA868), HEX(0x245458)},
    .straw = HEX(0xE4D490),
    .petals = {HEX(0xF0E0FF), HEX(0x9C84E0)},
    .plaster = HEX(0xFCECDC),
    .roof = HEX(0xC8644C),
    .slate = HEX(0x546090),
    .window = HEX(0xFFE4A8),
    .crowns = {{HEX(0xFFD8DC), HEX(0xD08098)},
               {HEX(0xFFF4EC), HEX(0xD0A4B8)},
               {HEX(0xFCC0C0), HEX(0xB86C88)},
               {HEX(0xFFE0E0), HEX(0xC890B0)}},
    .water = {HEX(0xF4F4FF), HEX(0xA4BCE8)},
    .litter = HEX(0xD8B4B4),
    .flame = {HEX(0xFFF0C8), HEX(0xFFA060)},
    .vapour = {HEX(0xFFE0D0), HEX(0xECD4EC)},
    .shadow = HEX(0x302868),
    .dust = HEX(0xFFF1E8),
};

// Props of the three-lane view

#define OAK_CLOSENESS 0.9

static void blossom_cherry(const PropSite *site) {
    static const SmallTree shapes[] = {TREE_FORKED, TREE_WINDSWEPT, TREE_ROUND};
    // Behind the first rows a sapling, made large, gives the same mass in half the triangles.
    const bool is_far = site->closeness < 0.75;
    const SmallTree shape =
        is_far ? TREE_SAPLING : shapes[rng_int(site->rng, 0, COUNT_OF(shapes) - 1)];
    const double scale = rng_between(site->rng, 2.2, 3) * (is_far ? 1.4 : 1);
    Foliage foliage = plant_foliage(site, scale);
    foliage.leaf_size *= 0.9;
    foliage.density *= 0.8;
    Pen pen = pen_stretched(site->pen, xyz(scale, scale * 1.05, scale * 0.9));
    pen = pen_turned(pen, AXIS_Y, rng_between(site->rng, -25, 25));
    tree_small(&pen, site->rng, &foliage, shape);
}

static void add_cane(const PropSite *site, Vec3 foot, Vec3 rise) {
    const Palette *palette = site->art->palette;
    const int joints = 5;
    Pen leaves = site->pen;
    leaves.finish.sway = 0.6;
    for (int joint = 0; joint < joints; joint++) {
        const Vec3 top = vec_along(foot, rise, (joint + 1.0) / joints);
        const double girth = 0.11 - 0.014 * joint;
        pen_limb(&site->pen,
                 (MeshPoint){vec_along(foot, rise, (double)joint / joints),
                             tones_at(palette->evergreen, 0.45)},
                 (MeshPoint){top, palette->foliage.light}, girth, girth, 3);
        for (int leaf = 0; leaf < joint; leaf++) {
            const double reach = rng_between(site->rng, 0.3, 0.5);
            const Vec3 out = {(leaf % 2 ? 1 : -1) * reach, rng_between(site->rng, -0.3, 0.25),
                              0.05};
            pen_diamond(&leaves, vec_add(top, out), out, xyz(-out.y * 0.25, out.x * 0.25, 0),
                        tones_at(palette->foliage, rng_between(site->rng, 0.3, 1)));
        }
    }
}

static void blossom_bamboo(const PropSite *site) {
    for (int left = art_count(site->art, 2 + 2 * site->closeness); left > 0; left--) {
        const Vec3 foot = vec_scatter(site->rng, xyz(0.55, 0, 0.55));
        add_cane(site, vec_add(foot, xyz(0, -0.2, 0)),
                 xyz(foot.x * 1.6, rng_between(site->rng, 5, 8), 0));
    }
}

// An oak in blossom. Behind the first row its many boughs would go unseen, so a cherry stands in.
static void blossom_oak(const PropSite *site) {
    if (site->closeness > OAK_CLOSENESS)
        plant_oak(site);
    else
        blossom_cherry(site);
}

// Cherries and some bamboo, thinning away from the path.
static void blossom_grove(const PropSite *site) {
    if (rng_chance(site->rng, 0.14))
        blossom_bamboo(site);
    else if (rng_chance(site->rng, lerp(0.25 * site->art->detail, 0.8, site->closeness)))
        blossom_cherry(site);
}

static void blossom_pavilion(const PropSite *site) {
    const Pen pen = pen_turned(pen_scaled(pen_lit(site->pen, 0.7), site->radius * 0.6), AXIS_Y,
                               site->inward * rng_between(site->rng, 10, 35));
    const Pen raised = pen_moved(pen, xyz(0, 0.3, 0));
    pen_block(&pen, (Box){{-1.25, -0.4, -1.25}, {1.25, 0.25, 1.25}}, 0.05,
              site->art->palette->stone);
    village_pagoda(&raised, site->art->palette, rng_int(site->rng, 1, 3));
}

// Ground

static void add_turf(const TurfSite *site) {
    turf_flowers(site);
    for (int i = turf_count(site, 5); i > 0; i--)
        turf_add_leaf(site, site->palette->petals[i % 2], 0.09, 0);
}

static void add_fringe(const TurfSite *site) {
    for (int i = turf_count(site, 1.6); i > 0; i--)
        turf_add_leaf(site, site->palette->petals[i % 2], 0.07, rng_between(site->rng, 0.15, 0.3));
    for (int i = turf_has_earth_below(site) && site->lushness > 0.6 ? turf_count(site, 2) : 0;
         i > 0; i--)
        turf_add_vine(site, site->palette->crowns[PALETTE_CROWNS - 1], rng_int(site->rng, 5, 11),
                      0.14);
}

// Long slabs between kerbs, and stone lanterns.
static void add_path(const PathSite *site) {
    const Palette *palette = site->art->palette;
    const Tones kerb = {palette->earth.light, palette->stone.light};
    for (int lane = -1; lane <= 1; lane++)
        path_add_paver(site, xyz(0, 0, lane * LANE_WIDTH), xyz(0.47, 0, 0.8),
                       tint_scale(palette->earth.light, rng_between(site->rng, 0.98, 1.07)));
    for (int side = -1; side <= 1; side += 2)
        pen_block(&site->pen,
                  box_around(xyz(0, 0, side * PATH_HALF_WIDTH),
                             xyz(0.46, rng_between(site->rng, 0.1, 0.16), 0.17)),
                  0, kerb);
    path_add_post(site, village_stone_lantern);
}

// The biome

const BiomeDef blossom_biome = {
    .palettes =
        {[VIEW_SIDE] = &side_palette, [VIEW_LANES] = &lanes_palette, [VIEW_WALLS] = &walls_palette},
    .sound = {.song = &song_blossom,
              .footsteps = {[VIEW_SIDE] = SFX_STEP_GRASS,
                            [VIEW_LANES] = SFX_STEP_EARTH,
                            [VIEW_WALLS] = SFX_STEP_STONE}},
    .sky = {.landmark = landmark_pagoda},
    .weather = {.shape = FLAKE_LEAF,
                .wind = {-1.4, -0.7, 0.2},
                .density = 0.4,
                .radius = 0.14,
                .flutter = 0.5,
                .tones = {HEX(0xFFF4F0), HEX(0xF8C4CC)}},
    .skyline = {.woodland = {.cover = 0.25,
                             .orchard = {side_tree_small_crown, side_tree_small_crown},
                             .grove = 0.55,
                             .broadleaf = 0.7,
                             .colour = 0.45},
                .peaks = {distant_cone, distant_peak, .great_size = 1.04, .lesser_size = 0.6},
                .house = skyline_gateway_or_cottage,
                .monument = {building_pagoda, .size = 0.58, .fog = 0.28}},
    .gate = {.tree = GATE_TREE_BROADLEAF},
    .side = {.sun = {0.66, 0.3, 0.12},
             .turf_edge = {.depth = 0.32, .billow = 0.09, .raggedness = 0.55},
             .turf = add_turf,
             .fringe = add_fringe,
             .stonework = {.least_cut = 0.04, .most_cut = 0.12, .courses = 2},
             .buried = soil_straw,
             .verge = {[VERGE_GREAT_TREE] = {side_tree_great_crown, side_tree_great_crown},
                       [VERGE_SMALL_TREE] = {side_tree_small_crown, side_tree_bamboo},
                       [VERGE_HERBS] = {herbs_flowers, herbs_ferns}}},
    .lanes = {.sun = {-0.3, 0.33, 0},
              .tufts = 3,
              .leaves = 12,
              .path = add_path,
              .props = {[PROP_OAK] = blossom_oak,
                        [PROP_MAPLE] = blossom_cherry,
                        [PROP_BIRCH] = blossom_grove,
                        [PROP_PINE] = blossom_grove,
                        [PROP_BUSH] = plant_bush,
                        [PROP_FERN] = plant_fern,
                        [PROP_MUSHROOMS] = plant_flowers,
                        [PROP_FLOWERS] = plant_lupins,
                        [PROP_STUMP] = rock_boulder,
                        [PROP_ROCK] = rock_boulder,
                        [PROP_CRAG] = rock_crag,
                        [PROP_COLUMN] = village_stone_lantern,
                        [PROP_RUIN] = blossom_pavilion,
                        [PROP_COTTAGE] = blossom_pavilion,
                        [PROP_FENCE] = village_fence,
                        [PROP_HAYSTACK] = ornament_beehive,
                        [PROP_LANTERN] = village_stone_lantern}},
    .walls =
        {.sun = {-10, 9},
         .landmark_azimuth = 34,
         .hills = {1.6, {{1, 0.15}, {0.9, 0.45}, {0.4, 0.8}, {-0.2, 2}}},
         .style = {.stone_length = 2.2,
                   .stone_height = 0.9,
                   .frieze = frieze_of_timber,
                   .emblem = emblem_blossom,
                   .hanging = hang_wisteria,
                   .coping = coping_tiles,
                   .finial = finial_lantern,
                   .post = post_tree},
         .rocks = {.height = 1, .girth = 0.65, .flare = 1.7, .peak = 0.45, .cap = 0.5, .trees = 2},
         .trees = {flank_broadleaf, flank_broadleaf},
         .grove_tree = blossom_cherry,
         .grove_scale = 1.7,
         .sights = {flank_pagoda, flank_grove, flank_grove, flank_pagoda, flank_grove}},
};
