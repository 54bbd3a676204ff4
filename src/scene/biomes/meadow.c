// The meadow: ripe fields, windmills and limestone on a golden afternoon.
#include "core/base/memory.h"
#include "core/world/obstacle.h"
#include "engine/mesh/primitives.h"
#include "scene/art/biome_def.h"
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
    .light = {.direction = {0.678, 0.596, 0.431},
              .sun = {0.58F, 0.40F, 0.14F, 1},
              .ambient = {0.66F, 0.70F, 0.82F, 1},
              .bounce = {0.58F, 0.52F, 0.62F, 1},
              .lift = {0.03F, 0.02F, 0.07F, 1},
              .fog_near = HEX(0x84A088),
              .fog_far = HEX(0xC8C090),
              .fog_start = 42,
              .fog_density = 0.034,
              .glare = HEX(0xFFF0B8),
              .vignette = {0.2F, 0.14F, 0.27F, 0.6F},
              .gloom = HEX(0x645C9C)},
    .sky = {HEX(0xFBB878), HEX(0xF6CE98), HEX(0xA8BCB4), HEX(0x5C94B0)},
    .sun = HEX(0xFFFBE4),
    .bird = HEX(0x7C6478),
    .mote = HEX(0xFFF6D0),
    .cloud = {HEX(0xFFEAC8), HEX(0xE4BEA8)},
    .peak = {HEX(0xF0BC9C), HEX(0xA08CAC)},
    .snow = HEX(0xFFEAD0),
    .haze = HEX(0xF6C090),
    .ridges = {{HEX(0xBC9C9C), HEX(0xECC094)},
               {HEX(0xA4A08C), HEX(0xE8C48C)},
               {HEX(0x7C9478), HEX(0xCCBC88)},
               {HEX(0x688C6C), HEX(0xB0B890)},
               {HEX(0x588078), HEX(0x9CB09C)},
               {HEX(0x40646C), HEX(0x587880)}},
    .grass = {HEX(0xB8B450), HEX(0x587848)},
    .earth = {HEX(0xA87454), HEX(0x44304C)},
    .stone = {HEX(0xC4B0A4), HEX(0x74646C)},
    .bark = {HEX(0x6E4A44), HEX(0x4C3238)},
    .timber = {HEX(0xA8704C), HEX(0x6A4844)},
    .foliage = {HEX(0xC4BC54), HEX(0x386454)},
    .evergreen = {HEX(0x94B468), HEX(0x2C5858)},
    .blade_tip = HEX(0xE8D878),
    .root = HEX(0xCC9C6C),
    .straw = HEX(0xF0CC80),
    .petals = {HEX(0xFFF6E0), HEX(0xC8B4F0)},
    .plaster = HEX(0xF4E0C0),
    .roof = HEX(0xA85C48),
    .shadow = HEX(0x28403C),
    .dust = HEX(0xFFF1DA),
    .foreground = HEX(0x281C34),
};

static const Palette lanes_palette = {
    .light = {.direction = LANES_TO_LIGHT,
              .sun = {0.58F, 0.46F, 0.18F, 1},
              .ambient = {0.74F, 0.76F, 0.84F, 1},
              .bounce = {0.88F, 0.82F, 0.76F, 1},
              .lift = {0.03F, 0.02F, 0.06F, 1},
              .fog_near = HEX(0x94B0A4),
              .fog_far = HEX(0xE8D8AC),
              .fog_start = 24,
              .fog_density = 0.0135,
              .glare = HEX(0xFFF4C8),
              .vignette = {0.22F, 0.17F, 0.24F, 0.20F},
              .gloom = HEX(0x645C9C)},
    .sky = {HEX(0xFCCC88), HEX(0xDCDCB8), HEX(0x70B4D0), HEX(0x4088C4)},
    .sun = HEX(0xFFFBE4),
    .bird = HEX(0x7C6478),
    .mote = HEX(0xFFF6D0),
    .cloud = {HEX(0xFFF6E0), HEX(0xF0CCAC)},
    .peak = {HEX(0xF4CCA8), HEX(0x9C94B8)},
    .snow = HEX(0xFFF2DC),
    .haze = HEX(0xF8D49C),
    .ridges = {{HEX(0xB4A8AC), HEX(0xF4D49C)},
               {HEX(0xA0AC94), HEX(0xECD49C)},
               {HEX(0x90A880), HEX(0xE0D098)}},
    .grass = {HEX(0xB4B44C), HEX(0x4C7848)},
    .earth = {HEX(0xD4BC9C), HEX(0x846458)},
    .stone = {HEX(0xD4C4AC), HEX(0x807478)},
    .bark = {HEX(0x74503F), HEX(0x4C3238)},
    .timber = {HEX(0xA87448), HEX(0x603C38)},
    .foliage = {HEX(0xA8BC50), HEX(0x346450)},
    .evergreen = {HEX(0x6C9C54), HEX(0x24504C)},
    .blade_tip = HEX(0xE4DC78),
    .root = HEX(0xE8C490),
    .straw = HEX(0xF8D884),
    .petals = {HEX(0xFFF8E8), HEX(0xA890E8)},
    .plaster = HEX(0xFCE8C4),
    .roof = HEX(0xBC6044),
    .shadow = HEX(0x203850),
    .dust = HEX(0xFFF1DA),
    .foreground = HEX(0x281C34),
    .crowns = {{HEX(0xCCCC54), HEX(0x407050)},
               {HEX(0xE8D860), HEX(0x5C8044)},
               {HEX(0xA4C058), HEX(0x306050)},
               {HEX(0xF4D868), HEX(0x8C8438)}},
    .water = {HEX(0xA4DCD0), HEX(0x4890B0)},
    .obstacle = {HEX(0x888088), HEX(0x444054)},
    .foam = HEX(0xF0FCF0),
    .birch = HEX(0xE8DCC8),
    .litter = HEX(0xF0C45C),
    .hide = HEX(0x8C4428),
    .slate = HEX(0x58789C),
    .window = HEX(0xFFE4A8),
    .flame = {HEX(0xFFF0B0), HEX(0xFF8438)},
};

static const Palette walls_palette = {
    .light = {.direction = WALLS_TO_LIGHT,
              .fill_direction = WALLS_TO_FILL,
              .fog_is_round = true,
              .gloom = HEX(0x645C9C),
              .sun = {0.46F, 0.38F, 0.18F, 1},
              .ambient = {0.70F, 0.73F, 0.84F, 1},
              .bounce = {0.58F, 0.58F, 0.70F, 1},
              .fill = {0.48F, 0.36F, 0.12F, 1},
              .lift = {0.02F, 0.02F, 0.06F, 1},
              .fog_near = HEX(0x6C9CB8),
              .fog_far = HEX(0xE8DCB8),
              .fog_start = 30,
              .fog_density = 0.007,
              .mist = HEX(0x5890C0),
              .glare = HEX(0xFFF0B8)},
    .sky = {HEX(0xFFD898), HEX(0xF8E0AC), HEX(0xA8D4D0), HEX(0x58A8D8)},
    .zenith = HEX(0x3070C0),
    .sun = HEX(0xFFFBE4),
    .bird = HEX(0x6C6078),
    .mote = HEX(0xFFF6D0),
    .cloud = {HEX(0xFFF8E4), HEX(0xF0D0B0)},
    .peak = {HEX(0xF4CCA8), HEX(0x9C94B8)},
    .snow = HEX(0xFFF2DC),
    .haze = HEX(0xF8D49C),
    .ridges = {{HEX(0xA8BCC0), HEX(0xE8DCB8)}, {HEX(0x8CB4A0), HEX(0xDCD8B0)}},
    .grass = {HEX(0xB4C848), HEX(0x488044)},
    .earth = {HEX(0xDCA870), HEX(0x845860)},
    .stone = {HEX(0xF0D8A8), HEX(0xCC9C68)},
    .lawn = {HEX(0xA8C858), HEX(0x68A04C)},
    .wall = {HEX(0xF0A878), HEX(0xCC7850)},
    .paving = {HEX(0xFCECC4), HEX(0xD8BC8C)},
    .bark = {HEX(0x74503F), HEX(0x4C3238)},
    .timber = {HEX(0xB88050), HEX(0x68443C)},
    .foliage = {HEX(0xB0C450), HEX(0x3C7050)},
    .evergreen = {HEX(0x7CA854), HEX(0x28584C)},
    .straw = HEX(0xF8D884),
    .petals = {HEX(0xFFF8E8), HEX(0xB098F0)},
    .plaster = HEX(0xFCE8C4),
    .roof = HEX(0xC46444),
    .slate = HEX(0x58789C),
    .window = HEX(0xFFE4A8),
    .crowns = {{HEX(0xC4CC58), HEX(0x3C7054)},
               {HEX(0xE0D468), HEX(0x68843C)},
               {HEX(0x98C05C), HEX(0x2C6050)},
               {HEX(0xF0D878), HEX(0x98883C)}},
    .water = {HEX(0xE4F8F8), HEX(0x88C4DC)},
    .litter = HEX(0xE0BC60),
    .flame = {HEX(0xFFF0B0), HEX(0xFF8438)},
    .vapour = {HEX(0xFFF0D0), HEX(0xFCF8F4)},
    .shadow = HEX(0x283C5C),
    .dust = HEX(0xFFF1DA),
};

// Props of the three-lane view

static void meadow_poplar(const PropSite *site) {
    const double height = rng_between(site->rng, 6.5, 9.5);
    Foliage foliage = plant_foliage(site, 1.6);
    foliage.density *= 0.7;
    pen_limb(&site->pen, corner(0, -0.3, 0, foliage.bark.dark),
             corner(0, height * 0.3, 0, foliage.bark.light), 0.2, 0.13, 5);
    const Pen pen = pen_stretched(site->pen, xyz(height * 0.17, height * 0.42, height * 0.17));
    foliage.leaf_size *= 0.62;
    for (int i = 0; i < 3; i++)
        tree_clump(&pen, site->rng, &foliage, xyz(i % 2 * 0.08, 0.85 + 0.52 * i, 0),
                   0.68 - 0.07 * i * i);
}

static void meadow_wheat(const PropSite *site) {
    const Palette *palette = site->art->palette;
    const Tint root = tint_mix(palette->litter, palette->grass.dark, 0.45);
    Pen pen = site->pen;
    pen.finish.sway = 1;
    for (int left = art_count(site->art, 4 + 20 * site->radius); left > 0; left--) {
        const Vec3 foot = vec_scatter(site->rng, xyz(site->radius * 1.3, 0, site->radius));
        const double lean = rng_between(site->rng, 0, 0.25);
        const Vec3 stalk = {lean, rng_between(site->rng, 0.7, 1.15), 0};
        const Tint ear = tint_scale(palette->straw, rng_between(site->rng, 0.88, 1.04));
        const double half = lerp(0.1, 0.05, site->closeness);
        pen_stroke(&pen, (MeshPoint){vec_add(foot, xyz(0, -0.2, 0)), root},
                   (MeshPoint){vec_add(foot, stalk), ear}, half * 0.8, 0);
        pen_diamond(&pen, vec_add(foot, stalk), vec_scale(stalk, 0.22), xyz(half, 0, 0), ear);
    }
}

// Sheaves, bound at the waist. Nothing here is both golden and round, as a coin is.
static void meadow_stooks(const PropSite *site) {
    const Palette *palette = site->art->palette;
    const Tint stalks = tint_scale(palette->straw, 0.84);
    static const LatheLevel sheaf[] = {
        {-200, 500, 0}, {800, 200, 1}, {920, 200, 0}, {1400, 440, 2}, {1680, 0, 2}};
    const Tint tints[] = {stalks, palette->timber.dark, palette->straw};
    for (int i = 0; i < 2; i++) {
        const Pen foot = pen_moved(site->pen, xyz(0.75 * i - 0.35, 0, 0.3 * i));
        const Pen pen = pen_turned(pen_scaled(foot, 1.1 - 0.25 * i), AXIS_Z, 16 * i - 5);
        pen_lathe(&pen, sheaf, COUNT_OF(sheaf), tints, 6, LATHE_BANDED | LATHE_OPEN);
    }
}

// Trees stand near the path, and give way to fields further out.
static void meadow_tree(const PropSite *site) {
    if (rng_chance(site->rng, lerp(0.3, 0.85, site->closeness)))
        plant_maple(site);
    else
        meadow_wheat(site);
}

// Open country: wheat, poplars and stooks.
static void meadow_field(const PropSite *site) {
    static PropPainter *const crops[] = {meadow_poplar, meadow_wheat, meadow_wheat,
                                         meadow_stooks, meadow_wheat, meadow_poplar};
    crops[rng_int(site->rng, 0, COUNT_OF(crops) - 1)](site);
}

// Ground

// Grass grows between the lanes, and flowers crowd the edges.
static void add_path(const PathSite *site) {
    const Palette *palette = site->art->palette;
    for (int side = -1; side <= 1; side += 2) {
        path_add_paver(site, xyz(0, 0, side * LANE_WIDTH / 2),
                       xyz(0.56, 0, rng_between(site->rng, 0.12, 0.2)),
                       tint_mix(tones_at(palette->grass, 0.8), palette->earth.light, 0.2));
        for (int left = art_count(site->art, 3); left > 0; left--) {
            const double along = rng_between(site->rng, -0.5, 0.5);
            const Vec3 at = {along, 0,
                             side * (PATH_HALF_WIDTH + 0.1 + 2.2 * pow(rng_unit(site->rng), 2))};
            const Pen pen = pen_facing_back(pen_moved(site->pen, at));
            prop_flower(&pen, site->rng, palette);
        }
    }
}

// The biome

const BiomeDef meadow_biome = {
    .palettes =
        {[VIEW_SIDE] = &side_palette, [VIEW_LANES] = &lanes_palette, [VIEW_WALLS] = &walls_palette},
    .sound = {.song = &song_meadow,
              .footsteps = {[VIEW_SIDE] = SFX_STEP_GRASS,
                            [VIEW_LANES] = SFX_STEP_EARTH,
                            [VIEW_WALLS] = SFX_STEP_STONE}},
    .sky = {.landmark = landmark_mill, .landmark_motion = landmark_mill_sails},
    .weather = {.shape = FLAKE_SPECK,
                .wind = {0.7, 0.12, 0},
                .density = 0.12,
                .radius = 0.075,
                .flutter = 0.5,
                .tones = {HEX(0xFFF6D0), HEX(0xFFECC0)}},
    .skyline = {.woodland = {.cover = 0.1,
                             .orchard = {side_tree_poplar, side_tree_green},
                             .grove = 0.6,
                             .slim = 0.35},
                .peaks = {distant_peak, distant_peak, .great_size = 1, .lesser_size = 1},
                .house = skyline_mill_or_cottage},
    .gate = {.tree = GATE_TREE_BROADLEAF},
    .side = {.sun = {0.36, 0.47, 0.11},
             .turf_edge = {.depth = 0.3, .billow = 0.06, .raggedness = 1},
             .turf = turf_flowers,
             .stonework = {.least_cut = 0.06, .most_cut = 0.24, .courses = 1},
             .roots = 0.5,
             .buried = soil_straw,
             .verge = {[VERGE_GREAT_TREE] = {side_tree_oak, side_tree_oak},
                       [VERGE_SMALL_TREE] = {side_tree_green, side_tree_green},
                       [VERGE_HERBS] = {herbs_flowers, herbs_reeds}}},
    .lanes = {.sun = {-0.5, 0.4, 0},
              .tufts = 8,
              .ripe_fields = 1,
              .path = add_path,
              .props = {[PROP_OAK] = plant_oak,
                        [PROP_MAPLE] = meadow_tree,
                        [PROP_BIRCH] = meadow_poplar,
                        [PROP_PINE] = meadow_field,
                        [PROP_BUSH] = plant_bush,
                        [PROP_FERN] = meadow_wheat,
                        [PROP_MUSHROOMS] = plant_lupins,
                        [PROP_FLOWERS] = plant_lupins,
                        [PROP_STUMP] = ornament_beehive,
                        [PROP_ROCK] = rock_boulder,
                        [PROP_CRAG] = meadow_field,
                        [PROP_COLUMN] = meadow_stooks,
                        [PROP_RUIN] = village_cottage,
                        [PROP_COTTAGE] = village_cottage,
                        [PROP_FENCE] = village_fence,
                        [PROP_HAYSTACK] = village_haystack,
                        [PROP_LANTERN] = village_lantern}},
    .walls = {.sun = {19, 18},
              .landmark_azimuth = -35,
              .hills = {0.8, {{1, 0.4}, {0.88, 1.2}, {0.5, 2.4}, {-0.3, 4.6}}},
              .style = {.stone_length = 1.4,
                        .stone_height = 0.6,
                        .frieze = frieze_of_tile,
                        .emblem = emblem_daisy,
                        .hanging = hang_roses,
                        .coping = coping_turf,
                        .finial = finial_pennant,
                        .post = post_tree},
              .rocks = {.height = 0.6,
                        .girth = 1.1,
                        .flare = 1.45,
                        .peak = 0.25,
                        .cap = 0.3,
                        .trees = 2},
              .trees = {flank_broadleaf, flank_broadleaf},
              .grove_tree = plant_oak,
              .grove_scale = 1.15,
              .sights = {flank_mill, flank_grove, flank_balloon, flank_cottage, flank_aqueduct}},
};
