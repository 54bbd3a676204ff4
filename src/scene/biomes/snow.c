// The snow: firs, lamps and granite by moonlight, under an aurora.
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
    .light = {.direction = {0.559, 0.711, 0.427},
              .sun = {0.42F, 0.42F, 0.32F, 1},
              .ambient = {0.56F, 0.62F, 0.80F, 1},
              .bounce = {0.46F, 0.50F, 0.72F, 1},
              .lift = {0.01F, 0.02F, 0.06F, 1},
              .fog_near = HEX(0x2C4884),
              .fog_far = HEX(0x44649C),
              .fog_start = 42,
              .fog_density = 0.04,
              .glare = HEX(0x6890C8),
              .vignette = {0.08F, 0.09F, 0.22F, 0.6F},
              .gloom = HEX(0x8480B0)},
    .sky = {HEX(0x6C94C4), HEX(0x3C5C9C), HEX(0x1E2E66), HEX(0x101840)},
    .sun = HEX(0xF4F8FF),
    .bird = HEX(0x1E2E66),
    .cloud = {HEX(0x6484BC), HEX(0x3C5494)},
    .peak = {HEX(0x8CA8DC), HEX(0x243874)},
    .snow = HEX(0xDCE8FC),
    .haze = HEX(0x6488BC),
    .ridges = {{HEX(0x3E5C9A), HEX(0x6488BC)},
               {HEX(0x2E4884), HEX(0x587CB4)},
               {HEX(0x283E78), HEX(0x4868A4)},
               {HEX(0x5470AC), HEX(0x34508C)},
               {HEX(0x22386E), HEX(0x385490)},
               {HEX(0x182858), HEX(0x203468)}},
    .grass = {HEX(0xE4EEFC), HEX(0x9CB4E4)},
    .earth = {HEX(0x646C9C), HEX(0x1E2248)},
    .stone = {HEX(0xA8B4DC), HEX(0x545C8C)},
    .bark = {HEX(0x50446C), HEX(0x302848)},
    .timber = {HEX(0x946860), HEX(0x504058)},
    .foliage = {HEX(0xC8D8F4), HEX(0x5068A0)},
    .evergreen = {HEX(0x38788C), HEX(0x183850)},
    .blade_tip = HEX(0x786C90),
    .root = HEX(0x7880B4),
    .straw = HEX(0xC8E8FF),
    .petals = {HEX(0xF4F8FF), HEX(0xC8E8FF)},
    .shadow = HEX(0x384888),
    .dust = HEX(0xF4F8FF),
    .foreground = HEX(0x0C0E26),
    .crowns = {{HEX(0x38788C), HEX(0x183850)}},
    .window = HEX(0xA8C4E8), // side-on, a warm light would look like a coin
    .flame = {HEX(0xFFE8B8), HEX(0xFF9A40)},
};

static const Palette lanes_palette = {
    .light = {.direction = LANES_TO_LIGHT,
              .sun = {0.34F, 0.34F, 0.24F, 1},
              .ambient = {0.62F, 0.67F, 0.82F, 1},
              .bounce = {0.62F, 0.66F, 0.84F, 1},
              .lift = {0.01F, 0.02F, 0.06F, 1},
              .fog_near = HEX(0x385494),
              .fog_far = HEX(0x5478B4),
              .fog_start = 17,
              .fog_density = 0.0165,
              .glare = HEX(0x9CC4EC),
              .vignette = {0.10F, 0.13F, 0.34F, 0.30F},
              .gloom = HEX(0x645C9C)},
    .sky = {HEX(0x6C94C4), HEX(0x34549C), HEX(0x1A2860), HEX(0x101840)},
    .sun = HEX(0xF4F8FF),
    .bird = HEX(0x24346C),
    .mote = HEX(0xF4F8FF),
    .cloud = {HEX(0x6884BC), HEX(0x40589C)},
    .peak = {HEX(0x7C9CD4), HEX(0x2C4484)},
    .snow = HEX(0xECF4FF),
    .haze = HEX(0x5C84BC),
    .ridges = {{HEX(0x3E5C9A), HEX(0x6488BC)},
               {HEX(0x34508C), HEX(0x587CB4)},
               {HEX(0x2C4480), HEX(0x5478B4)}},
    .grass = {HEX(0xE8F0FF), HEX(0x8098D4)},
    .earth = {HEX(0xC8D4F4), HEX(0x5864A8)},
    .stone = {HEX(0x949CC8), HEX(0x484C80)},
    .bark = {HEX(0x54486C), HEX(0x2C2848)},
    .timber = {HEX(0x987064), HEX(0x48385C)},
    .foliage = {HEX(0xD8E4FC), HEX(0x6C84C4)},
    .evergreen = {HEX(0x347080), HEX(0x143050)},
    .blade_tip = HEX(0xB4A8B8),
    .root = HEX(0xD0C0B8),
    .straw = HEX(0xC8B8A8),
    .petals = {HEX(0xD8F0FF), HEX(0x88B8F0)},
    .plaster = HEX(0xC8A898),
    .roof = HEX(0xECF4FF),
    .shadow = HEX(0x182470),
    .dust = HEX(0xF4F8FF),
    .foreground = HEX(0x10122E),
    .crowns = {{HEX(0xDCE8FC), HEX(0x7890CC)},
               {HEX(0xC8DCF8), HEX(0x6880C0)},
               {HEX(0xE4EEFC), HEX(0x8CA4D8)},
               {HEX(0xB8D0F4), HEX(0x5C74B4)}},
    .water = {HEX(0xB4D8F8), HEX(0x5888CC)},
    .obstacle = {HEX(0x646C9C), HEX(0x282C54)},
    .foam = HEX(0xE4F4FF),
    .birch = HEX(0xC8D0EC),
    .litter = HEX(0xB8C8F4),
    .hide = HEX(0x844434),
    .slate = HEX(0xDCE8FC),
    .window = HEX(0xFFD078),
    .flame = {HEX(0xFFE8A8), HEX(0xFF9A40)},
};

static const Palette walls_palette = {
    .light = {.direction = WALLS_TO_LIGHT,
              .fill_direction = WALLS_TO_FILL,
              .fog_is_round = true,
              .gloom = HEX(0x645C9C),
              .sun = {0.36F, 0.36F, 0.26F, 1},
              .ambient = {0.68F, 0.74F, 0.86F, 1},
              .bounce = {0.56F, 0.60F, 0.78F, 1},
              .fill = {0.30F, 0.28F, 0.18F, 1},
              .lift = {0.01F, 0.02F, 0.06F, 1},
              .fog_near = HEX(0x38549C),
              .fog_far = HEX(0x4C70AC),
              .fog_start = 24,
              .fog_density = 0.008,
              .mist = HEX(0x20306C),
              .glare = HEX(0x94BCE8)},
    .sky = {HEX(0x6C94C4), HEX(0x5078B4), HEX(0x30488C), HEX(0x1C2A64)},
    .zenith = HEX(0x0E1438),
    .sun = HEX(0xF4F8FF),
    .bird = HEX(0x24346C),
    .mote = HEX(0xF4F8FF),
    .cloud = {HEX(0x6884BC), HEX(0x3C5498)},
    .peak = {HEX(0x7C9CD4), HEX(0x2C4484)},
    .snow = HEX(0xF0F6FF),
    .haze = HEX(0x5C84BC),
    .ridges = {{HEX(0x6484C0), HEX(0x4C70AC)}, {HEX(0x3C5898), HEX(0x486CA8)}},
    .grass = {HEX(0xFFFFFF), HEX(0xC0D0F4)},
    .earth = {HEX(0x7C84B8), HEX(0x383C70)},
    .stone = {HEX(0xBCC8E4), HEX(0x8490BC)},
    .lawn = {HEX(0xFFFFFF), HEX(0xD0DCF8)},
    .wall = {HEX(0xFFD498), HEX(0xF0A060)},
    .paving = {HEX(0xC8C4D4), HEX(0x9898BC)},
    .bark = {HEX(0x54486C), HEX(0x2C2848)},
    .timber = {HEX(0x786074), HEX(0x403458)},
    .foliage = {HEX(0xB4C4E8), HEX(0x50608C)},
    .evergreen = {HEX(0x347080), HEX(0x143050)},
    .straw = HEX(0xC8B8A8),
    .petals = {HEX(0xD8F0FF), HEX(0x88B8F0)},
    .plaster = HEX(0xC8A898),
    .roof = HEX(0xECF4FF),
    .slate = HEX(0xDCE8FC),
    .window = HEX(0xFFD078),
    .crowns = {{HEX(0xDCE8FC), HEX(0x7890CC)},
               {HEX(0xC8DCF8), HEX(0x6880C0)},
               {HEX(0xE4EEFC), HEX(0x8CA4D8)},
               {HEX(0xB8D0F4), HEX(0x5C74B4)}},
    .water = {HEX(0xD0ECFF), HEX(0x6898DC)},
    .litter = HEX(0xB8C8F4),
    .flame = {HEX(0xFFE8A8), HEX(0xFF9A40)},
    .vapour = {HEX(0x90B0E4), HEX(0x88A0DC)},
    .shadow = HEX(0x182470),
    .dust = HEX(0xF4F8FF),
};

// Props of the three-lane view

typedef struct {
    Vec3 from;
    double angle, length, radius;
    int forks; // still to come
} Twig;

static void snow_bare_tree(const PropSite *site) {
    const Palette *palette = site->art->palette;
    const double trunk = rng_between(site->rng, 2, 2.6) * sqrt(site->radius);
    // Each fork takes one twig off the stack and puts two on.
    Twig stack[6] = {
        {{0, -0.3, 0}, FULL_TURN / 4, trunk, trunk * 0.13, site->closeness > 0.4 ? 4 : 3}};
    for (size_t count = 1; count > 0;) {
        const Twig twig = stack[--count];
        Vec3 tip = vec_along(twig.from, vec_at_angle(twig.angle), twig.length);
        tip.z += twig.length * rng_between(site->rng, -0.25, 0.25);
        // Frost whitens the tree towards its tips.
        const MeshPoint from = {
            twig.from, tint_mix(palette->bark.light, palette->snow, 0.6 - 0.3 * twig.forks)};
        const MeshPoint to = {vec_lerp(twig.from, tip, 1.06),
                              tint_mix(palette->bark.light, palette->snow, 0.9 - 0.3 * twig.forks)};
        pen_limb(&site->pen, from, to, twig.radius, twig.forks ? twig.radius * 0.68 : 0,
                 twig.forks > 2 ? 5 : 3);
        for (int side = -1; side <= 1 && twig.forks > 0; side += 2) {
            const double turn = side * rng_between(site->rng, 0.3, 0.7);
            stack[count++] = (Twig){tip, lerp(twig.angle, FULL_TURN / 4, 0.15) + turn,
                                    twig.length * rng_between(site->rng, 0.62, 0.85),
                                    twig.radius * 0.64, twig.forks - 1};
        }
    }
}

static void snow_drift(const PropSite *site) {
    const Palette *palette = site->art->palette;
    const double radius = site->radius;
    const Pen pen = site->pen;
    pen_lump(&pen, site->rng, xyz(0, -0.1, 0), xyz(radius * 1.1, radius * 0.8, radius * 1.1), 7,
             (Tones){palette->grass.light, tones_at(palette->grass, 0.55)});
}

// Half of these are drifts, so that the snow shows between the trees.
static void snow_wood(const PropSite *site) {
    static PropPainter *const kinds[] = {plant_snowy_pine, snow_bare_tree, snow_drift, snow_drift};
    kinds[rng_int(site->rng, 0, COUNT_OF(kinds) - 1)](site);
}

static void snow_snowman(const PropSite *site) {
    const Pen pen = pen_scaled(pen_turned(site->pen, AXIS_Y, site->inward * 25), 1.35);
    ornament_snowman(&pen, site->rng, site->art);
}

// A lantern that is lit, over a pool of its own light.
static void snow_lamp(const PropSite *site) {
    const Tint warm = site->art->palette->flame.dark;
    const Pen light = pen_finished(site->pen, (Finish){.additive = 0.55});
    const Pen ground = pen_turned(pen_moved(light, xyz(0, 0.07, 0)), AXIS_X, -90);
    const double x = site->inward * 0.6;
    village_lantern(site);
    pen_halo(&ground, circle(xyz(x, 0, 0), 2.6, 10), tint_fade(warm, 0.5));
    pen_halo(&light, circle(xyz(x, 2.48, 0.3), 1.3, 12), tint_fade(warm, 0.75));
}

// Ground

static void add_turf(const TurfSite *site) {
    if (site->lushness > 0.72 && rng_chance(site->rng, 0.7)) {
        const Pen pen = turf_pen(site, GROUND_BACK_Z, -1);
        prop_reed(&pen, site->rng, rng_between(site->rng, 0.5, 0.8), site->palette->blade_tip);
    }
    if (tile_neighbour(site->tile, 0, 0) == PART_SOLID && tile_has_earth(site->tile, -1, 0) &&
        tile_has_earth(site->tile, 1, 0) && rng_chance(site->rng, 0.3)) {
        const Pen pen = pen_lit(turf_pen(site, -1.7, -1.3), 0.7);
        pen_lump(&pen, site->rng, xyz(0, 0, 0), xyz(0.8, rng_between(site->rng, 0.14, 0.3), 0.35),
                 6, site->palette->grass);
    }
}

static void add_fringe(const TurfSite *site) {
    const Tint ice = site->palette->straw;
    for (int i = turf_count(site, 4.5 * smoothstep(0.3, 0.8, site->lushness)); i > 0; i--) {
        const Pen pen = pen_lit(turf_edge_pen(site, site->hem - 0.12, GROUND_FRONT_Z + 0.2), 0);
        const double length =
            rng_between(site->rng, 0.35, turf_has_earth_below(site) ? 0.95 : 0.55);
        pen_stroke(&pen, corner(0, 0, 0, tint_scale(ice, 0.8)), corner(0, -length, 0, ice), 0.085,
                   0);
    }
}

// Banks of cleared snow, a trail of prints, and lamps to show the way.
static void add_path(const PathSite *site) {
    const Palette *palette = site->art->palette;
    const double side = site->metre % 2 ? 1 : -1;
    const Pen soft = pen_lit(site->pen, 0.6);
    const double depth = rng_between(site->rng, 0.4, 0.6);
    pen_lump(&soft, site->rng, xyz(0, 0, side * (PATH_HALF_WIDTH + 0.3)),
             xyz(1.7, rng_between(site->rng, 0.22, 0.42), depth), 6,
             (Tones){palette->grass.light, tones_at(palette->grass, 0.3)});
    for (int foot = -1; foot <= 1; foot += 2)
        path_add_paver(site,
                       xyz(foot * 0.25, 0, 2.2 * sin((double)site->metre * 0.06) + foot * 0.11),
                       xyz(0.11, 0, 0.065), tones_at(palette->earth, 0.6));
    path_add_post(site, snow_lamp);
}

// The biome

const BiomeDef snow_biome = {
    .palettes =
        {[VIEW_SIDE] = &side_palette, [VIEW_LANES] = &lanes_palette, [VIEW_WALLS] = &walls_palette},
    .sound = {.song = &song_snow,
              .footsteps = {[VIEW_SIDE] = SFX_STEP_SNOW,
                            [VIEW_LANES] = SFX_STEP_SNOW,
                            [VIEW_WALLS] = SFX_STEP_STONE}},
    .sky = {.landmark = landmark_ice_palace, .night = 1, .aurora = 1, .stars = 1},
    .weather = {.shape = FLAKE_SPECK,
                .wind = {-0.8, -1.5, 0},
                .density = 0.85,
                .radius = 0.085,
                .flutter = 0.3,
                .tones = {HEX(0xF4F8FF), HEX(0xB8CCF0)}},
    .snowy = 1,
    .skyline = {.woodland = {.cover = 0.55,
                             .orchard = {side_tree_snowy_fir, side_tree_snowy_fir},
                             .grove = 0.75,
                             .broadleaf = -1},
                .peaks = {distant_peak, distant_peak, .great_size = 1.04, .lesser_size = 1.25},
                .house = skyline_cabin,
                .monument = {building_observatory, .size = 0.52, .fog = 0.25}},
    .gate = {.tree = GATE_TREE_SNOWY_FIR, .has_dark_lanes = true},
    .side = {.sun = {0.36, SKYLINE_SET_HEIGHT, 0.15},
             .stars = 1,
             .turf_edge = {.depth = 0.46, .billow = 0.15},
             .turf = add_turf,
             .fringe = add_fringe,
             .stonework = {.least_cut = 0.03, .most_cut = 0.3, .courses = 1},
             .roots = 0.25,
             .buried = soil_crystals,
             .verge = {[VERGE_GREAT_TREE] = {side_tree_great_snowy_fir, side_tree_great_bare},
                       [VERGE_SMALL_TREE] = {side_tree_snowy_fir, side_tree_snowy_fir},
                       [VERGE_HERBS] = {herbs_reeds, herbs_reeds}}},
    .lanes = {.sun = {-0.42, 0.48, 0},
              .tufts = 0.8,
              .path = add_path,
              .props = {[PROP_OAK] = snow_bare_tree,
                        [PROP_MAPLE] = snow_wood,
                        [PROP_BIRCH] = snow_bare_tree,
                        [PROP_PINE] = plant_snowy_pine,
                        [PROP_BUSH] = snow_drift,
                        [PROP_FERN] = snow_drift,
                        [PROP_MUSHROOMS] = rock_crystals,
                        [PROP_FLOWERS] = rock_crystals,
                        [PROP_STUMP] = snow_snowman,
                        [PROP_ROCK] = rock_boulder,
                        [PROP_CRAG] = rock_crag,
                        [PROP_COLUMN] = rock_crystals,
                        [PROP_RUIN] = rock_ruin,
                        [PROP_COTTAGE] = village_cottage,
                        [PROP_FENCE] = village_fence,
                        [PROP_HAYSTACK] = snow_snowman,
                        [PROP_LANTERN] = snow_lamp}},
    .walls = {.sun = {-12, 21},
              .landmark_azimuth = 34,
              .hills = {1.8, {{1, 0}, {0.7, 0.7}, {0.35, 1.8}, {-0.2, 4}}},
              .style = {.stone_length = 1.6,
                        .stone_height = 0.8,
                        .frieze = frieze_of_dark_stone,
                        .emblem = emblem_snowflake,
                        .hanging = hang_icicles,
                        .coping = coping_snow,
                        .finial = finial_brazier,
                        .post = post_lamp},
              .rocks = {.height = 1.15, .girth = 0.55, .flare = 4.6, .peak = 2, .cap = 3.4},
              .trees = {plant_snowy_pine, plant_snowy_pine},
              .grove_tree = plant_snowy_pine,
              .grove_scale = 1.15,
              .sights = {flank_grove, flank_cottage, flank_crystals, flank_grove, flank_beacon}},
};
