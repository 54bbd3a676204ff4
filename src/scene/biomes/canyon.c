// The canyon: cactus, mesas and sandstone ruins at dusk. The sun sets in a ring of stones.
#include "core/base/memory.h"
#include "engine/mesh/primitives.h"
#include "scene/art/biome_def.h"
#include "scene/props/buildings.h"
#include "scene/props/distant_shapes.h"
#include "scene/props/flank_scenery.h"
#include "scene/props/ground_cover.h"
#include "scene/props/props.h"
#include "scene/props/rock_stacks.h"
#include "scene/props/ruin_props.h"
#include "scene/props/side_trees.h"
#include "scene/props/small_props.h"
#include "scene/props/wall_ornaments.h"
#include "scene/sky/horizon_landmark.h"
#include "scene/sky/panorama.h"
#include "scene/sky/skyline.h"

// Colours

static const Palette side_palette = {
    .light = {.direction = {0.76, 0.5, 0.415},
              .sun = {0.56F, 0.40F, 0.16F, 1},
              .ambient = {0.66F, 0.62F, 0.80F, 1},
              .bounce = {0.56F, 0.46F, 0.64F, 1},
              .lift = {0.03F, 0.02F, 0.08F, 1},
              .fog_near = HEX(0x84548C),
              .fog_far = HEX(0x9C6890),
              .fog_start = 42,
              .fog_density = 0.034,
              .glare = HEX(0xFFCCB0),
              .vignette = {0.17F, 0.11F, 0.28F, 0.65F},
              .gloom = HEX(0x645C9C)},
    // Rose and violet, since the fox and the coins would be lost on orange.
    .sky = {HEX(0xE8A0A0), HEX(0xB87498), HEX(0x705090), HEX(0x38306C)},
    .sun = HEX(0xFFF4D0),
    .bird = HEX(0x583060),
    .cloud = {HEX(0xC06C90), HEX(0xFCA888)},
    .peak = {HEX(0xC87880), HEX(0x84507C)},
    .snow = HEX(0xFFDCB8),
    .haze = HEX(0xD494A0),
    .ridges = {{HEX(0xAC7094), HEX(0xD094A0)},
               {HEX(0x9C688C), HEX(0xC48C9C)},
               {HEX(0x8C6088), HEX(0xB48498)},
               {HEX(0x807098), HEX(0xB098B0)},
               {HEX(0x605C90), HEX(0x9084B4)},
               {HEX(0x3C386C), HEX(0x585088)}},
    .grass = {HEX(0xF0CC98), HEX(0xC07C58)},
    .earth = {HEX(0xD88458), HEX(0x502C50)},
    .stone = {HEX(0xE8BC90), HEX(0xA06860)},
    .bark = {HEX(0x70404C), HEX(0x4C2C44)},
    .timber = {HEX(0xB06050), HEX(0x743C4C)},
    .foliage = {HEX(0xA8AC68), HEX(0x485C58)},
    .evergreen = {HEX(0x88B070), HEX(0x346060)},
    .blade_tip = HEX(0xF8D898),
    .root = HEX(0xE8B488),
    .straw = HEX(0xFFE8C8),
    .petals = {HEX(0xFFF0D0), HEX(0xF8B890)},
    .shadow = HEX(0x582C50),
    .dust = HEX(0xFFE0B8),
    .foreground = HEX(0x201434),
    .crowns = {{HEX(0xA8AC68), HEX(0x485C58)}},
};

static const Palette lanes_palette = {
    .light = {.direction = LANES_TO_LIGHT,
              .sun = {0.46F, 0.38F, 0.20F, 1},
              .ambient = {0.68F, 0.66F, 0.82F, 1},
              .bounce = {0.80F, 0.70F, 0.78F, 1},
              .lift = {0.03F, 0.02F, 0.08F, 1},
              .fog_near = HEX(0x8060A0),
              .fog_far = HEX(0xF0A898),
              .fog_start = 19,
              .fog_density = 0.0155,
              .glare = HEX(0xFFD898),
              .vignette = {0.24F, 0.13F, 0.32F, 0.28F},
              .gloom = HEX(0x645C9C)},
    .sky = {HEX(0xFFB078), HEX(0xE88484), HEX(0x74509C), HEX(0x2C2C68)},
    .sun = HEX(0xFFF4D0),
    .bird = HEX(0x683C68),
    .mote = HEX(0xFFF1DA),
    .cloud = {HEX(0xFCB898), HEX(0xC8749C)},
    .peak = {HEX(0xE8948C), HEX(0xA86490)},
    .snow = HEX(0xF8B898),
    .haze = HEX(0xF4A890),
    .ridges = {{HEX(0xD8848C), HEX(0xF4A890)},
               {HEX(0xC87488), HEX(0xF0A090)},
               {HEX(0xB86888), HEX(0xEC9C94)}},
    .grass = {HEX(0xE0B07C), HEX(0xA06864)},
    .earth = {HEX(0xECD0A8), HEX(0xA07468)},
    .stone = {HEX(0xE0AC80), HEX(0x985C60)},
    .bark = {HEX(0x7C4850), HEX(0x4C2C48)},
    .timber = {HEX(0xA86848), HEX(0x5C3444)},
    .foliage = {HEX(0x98AC68), HEX(0x3C5C58)},
    .evergreen = {HEX(0x74A468), HEX(0x28505C)},
    .blade_tip = HEX(0xF4D494),
    .root = HEX(0xE8C490),
    .straw = HEX(0xECC488),
    .petals = {HEX(0xFFE8C0), HEX(0xF8B078)},
    .plaster = HEX(0xF0BC8C),
    .roof = HEX(0xB85C44),
    .shadow = HEX(0x381C60),
    .dust = HEX(0xFFE0C0),
    .foreground = HEX(0x281C34),
    .crowns = {{HEX(0xA8AC68), HEX(0x4C6058)},
               {HEX(0xC8B070), HEX(0x786050)},
               {HEX(0x88A070), HEX(0x385458)},
               {HEX(0xD89860), HEX(0x844848)}},
    .water = {HEX(0x90D0C0), HEX(0x4878A0)},
    .obstacle = {HEX(0x8C7084), HEX(0x44344C)},
    .foam = HEX(0xFCE0D0),
    .birch = HEX(0xE8C8A8),
    .litter = HEX(0xD88C5C),
    .hide = HEX(0x6C3430),
    .slate = HEX(0x685488),
    .window = HEX(0xFFD080),
    .flame = {HEX(0xFFF0B0), HEX(0xFF8438)},
};

static const Palette walls_palette = {
    .light = {.direction = WALLS_TO_LIGHT,
              .sun = {0.50F, 0.40F, 0.18F, 1},
              .ambient = {0.62F, 0.60F, 0.80F, 1},
              .bounce = {0.46F, 0.40F, 0.62F, 1},
              .fill_direction = WALLS_TO_FILL,
              .fill = {0.54F, 0.39F, 0.08F, 1},
              .lift = {0.03F, 0.02F, 0.09F, 1},
              .fog_near = HEX(0x6C4488),
              .fog_far = HEX(0xDC8C9C),
              .fog_start = 22,
              .fog_density = 0.014,
              .fog_is_round = true,
              .mist = HEX(0x584C9C),
              .glare = HEX(0xFFD898),
              .gloom = HEX(0x645C9C)},
    .sky = {HEX(0xFFC080), HEX(0xFCA070), HEX(0xC86C8C), HEX(0x644C90)},
    .zenith = HEX(0x2C2C68),
    .sun = HEX(0xFFF4D0),
    .bird = HEX(0x683C68),
    .mote = HEX(0xFFF1DA),
    .cloud = {HEX(0xFCB090), HEX(0xB86C98)},
    .haze = HEX(0xF0A490),
    .ridges = {{HEX(0xE8908C), HEX(0xF0A490)}, {HEX(0xD07C8C), HEX(0xE89898)}},
    .earth = {HEX(0xE8A470), HEX(0x8C4C54)},
    .stone = {HEX(0xE0B488), HEX(0xC07858)},
    .lawn = {HEX(0xA8AC68), HEX(0x708458)},
    .wall = {HEX(0xFFF4D8), HEX(0xF0D4A0)},
    .paving = {HEX(0xFFDCAC), HEX(0xE0A880)},
    .bark = {HEX(0x8C4C54), HEX(0x643850)},
    .timber = {HEX(0xB06050), HEX(0x743C4C)},
    .foliage = {HEX(0x94A458), HEX(0x3C5C54)},
    .flame = {HEX(0xFFF0B0), HEX(0xFF8438)},
    .vapour = {HEX(0xFCBCA8), HEX(0xAC94DC)},
    // The rest are for blending with the biomes on either side.
    .grass = {HEX(0xC89058), HEX(0x8C4C54)},
    .crowns = {{HEX(0xE8884C), HEX(0x8C4440)},
               {HEX(0xE8B070), HEX(0xA06448)},
               {HEX(0xC86050), HEX(0x703450)},
               {HEX(0xE09858), HEX(0x905048)}},
    .water = {HEX(0xE8E0F8), HEX(0x8C90D0)},
    .snow = HEX(0xF0E4F4),
    .petals = {HEX(0xF0D0C0), HEX(0xC890B8)},
    .slate = HEX(0x685488),
    .window = HEX(0xFFD080),
    .shadow = HEX(0x40285C),
    .dust = HEX(0xFFF1DA),
};

// Props of the three-lane view

// Further from the path, buttes grow into the canyon's walls.
static void canyon_butte(const PropSite *site) {
    Palette rock = *site->art->palette;
    rock.earth =
        (Tones){tint_scale(rock.grass.light, 1.08), tint_mix(rock.grass.dark, rock.roof, 0.5)};
    const double radius = site->radius * lerp(2.3, 0.7, site->closeness);
    const double height = rng_between(site->rng, 0.6, 1.1) * lerp(11, 5, site->closeness);
    const Pen top = pen_moved(site->pen, xyz(0, height, 0));
    rock_stack_add(&top, site->rng, &rock,
                   &(RockStack){radius, radius, height + 1.5, 1.5, 1.7 / sqrt(site->art->detail),
                                0.3, .sides = 7});
}

// A pillar of soft rock under a hard cap.
static void canyon_hoodoo(const PropSite *site) {
    static const struct {
        double height, girth, lightness;
    } strata[] = {{-0.1, 1.25, 0.2}, {0.16, 0.8, 0.75}, {0.3, 0.86, 0.35}, {0.42, 0.58, 1},
                  {0.6, 0.66, 0.5},  {0.7, 0.42, 0.9},  {0.86, 0.3, -1},   {0.89, 0.85, -1},
                  {0.97, 0.74, -1},  {1.02, 0.3, -1}};
    const Palette *palette = site->art->palette;
    const double radius = min_of(site->radius, 2), height = radius * rng_between(site->rng, 4, 5.5);
    Section sections[COUNT_OF(strata)];
    for (size_t i = 0; i < COUNT_OF(strata); i++) {
        const double girth = radius * strata[i].girth * rng_between(site->rng, 0.9, 1.1);
        sections[i] =
            (Section){{radius * 0.15 * strata[i].height, height * strata[i].height, 0},
                      girth,
                      girth,
                      strata[i].lightness < 0 ? tones_at(palette->timber, 0.7)
                                              : tones_at(palette->grass, strata[i].lightness)};
    }
    const Pen pen = pen_turned(site->pen, AXIS_Y, rng_between(site->rng, 0, 360));
    pen_loft(&pen, &(Loft){sections, COUNT_OF(sections), 7, {1, 0, 0}, .banded = true});
}

static void canyon_saguaro(const PropSite *site) {
    const Pen pen = pen_turned(site->pen, AXIS_Y, rng_between(site->rng, -35, 35));
    cactus_column(&pen, site->rng, site->art->palette->evergreen, rng_between(site->rng, 3.4, 5.6));
}

static void canyon_palm(const PropSite *site) {
    ruin_palm(&site->pen, site->rng, site->art->palette, rng_between(site->rng, 5, 7.5));
}

static void canyon_agave(const PropSite *site) {
    const Palette *palette = site->art->palette;
    const Pen pen = pen_scaled(site->pen, site->radius * 1.3);
    for (int leaf = 0; leaf < 9; leaf++) {
        const Vec3 out = vec_at_angle(0.25 + leaf * 0.33 + rng_between(site->rng, -0.08, 0.08));
        const double z = leaf % 2 ? 0.2 : 0;
        const Vec3 across = {out.y * 0.13, -out.x * 0.13, z};
        const Tint tint = tones_at(palette->crowns[2], leaf % 2 ? 0.95 : 0.55);
        pen_quad(&pen, corner(0, -0.05, z, palette->evergreen.dark),
                 (MeshPoint){vec_along(across, out, 0.4), tint},
                 corner(out.x, out.y * 1.1, z, tint_mix(tint, palette->blade_tip, 0.5)),
                 corner(out.x * 0.4 - across.x, out.y * 0.4 - across.y, z, tint_scale(tint, 0.8)));
    }
}

static void canyon_pear(const PropSite *site) {
    const Palette *palette = site->art->palette;
    const Pen pen = pen_scaled(site->pen, site->radius * 1.3);
    cactus_pear(&pen, site->rng, palette->evergreen, palette->petals[1]);
}

static void canyon_urn(const PropSite *site) {
    const Palette *palette = site->art->palette;
    static const LatheLevel urn[] = {
        {-50, 300, 0}, {550, 600, 1}, {720, 600, 0}, {1150, 240, 0}, {1340, 360, 2}};
    const Tint tints[] = {palette->roof, palette->plaster, palette->bark.dark};
    const Pen pen = pen_turned(pen_scaled(site->pen, site->radius * 1.3), AXIS_Z,
                               rng_between(site->rng, -9, 9));
    pen_lathe(&pen, urn, COUNT_OF(urn), tints, 7, LATHE_BANDED);
}

static void canyon_brazier(const PropSite *site) {
    const Palette *palette = site->art->palette;
    const Pen top = pen_moved(site->pen, xyz(0, 1.3, 0));
    stone_block(&site->pen, site->rng, palette, (Box){{-0.32, -0.1, -0.32}, {0.32, 1.3, 0.32}});
    ruin_brazier(&top, palette);
}

// Two storeys of mud brick, with their roof beams showing.
static void canyon_adobe(const PropSite *site) {
    const Palette *palette = site->art->palette;
    const Tones mud = {palette->plaster, tint_mix(palette->plaster, palette->roof, 0.5)};
    Pen pen = pen_turned(pen_scaled(site->pen, site->radius / 3), AXIS_Y,
                         site->inward * rng_between(site->rng, 5, 40));
    for (int storey = 0; storey < 2; storey++) {
        const Pen glass = pen_lit(pen, 0);
        pen_block(&pen, (Box){{-2, -0.6, -2}, {2, 2.8, 2}}, 0.18, mud);
        for (int beam = -2; beam <= 2; beam++)
            pen_block(&pen, box_around(xyz(beam * 0.75, 2.25, 2.2), xyz(0.08, 0.08, 0.25)), 0,
                      palette->bark);
        pen_block(&pen, (Box){{0.4, 0, 2}, {1.25, 1.7, 2.04}}, 0, palette->bark);
        pen_block(&glass, (Box){{-1.3, 1, 2}, {-0.6, 1.7, 2.04}}, 0, palette->flame);
        pen = pen_scaled(pen_moved(pen, xyz(-site->inward * 0.55, 2.8, -0.4)), 0.68);
    }
}

// Ground

static void add_turf(const TurfSite *site) {
    turf_add_tufts(site, site->lushness > 0.6 ? 2.5 : 0);
    if (rng_chance(site->rng, 0.3)) {
        const Pen pen = turf_pen(site, GROUND_BACK_Z, -0.7);
        const double size = rng_between(site->rng, 0.07, 0.15);
        pen_lump(&pen, site->rng, xyz(0, 0.03, 0), xyz(size * 1.4, size, size), 4,
                 site->palette->stone);
    }
}

// An old road of flagstones, half lost in the sand.
static void add_path(const PathSite *site) {
    const Palette *palette = site->art->palette;
    for (int lane = -1; lane <= 1; lane++) {
        const double joint = rng_between(site->rng, -0.35, 0.35);
        for (int side = -1; side <= 1; side += 2) {
            const double half = (0.84 - side * joint) / 2;
            const Tint tint = tint_scale(palette->earth.light, rng_between(site->rng, 0.97, 1.08));
            if (rng_chance(site->rng, 0.8))
                path_add_paver(site, xyz(0, 0, lane * LANE_WIDTH + joint + side * half),
                               xyz(0.48, 0, half - 0.02), tint);
        }
    }
    path_add_post(site, canyon_brazier);
}

// The biome

const BiomeDef canyon_biome = {
    .palettes =
        {[VIEW_SIDE] = &side_palette, [VIEW_LANES] = &lanes_palette, [VIEW_WALLS] = &walls_palette},
    .sound = {.song = &song_canyon,
              .footsteps = {[VIEW_SIDE] = SFX_STEP_EARTH,
                            [VIEW_LANES] = SFX_STEP_EARTH,
                            [VIEW_WALLS] = SFX_STEP_STONE}},
    .sky = {.landmark = landmark_temple, .stars = 0.7},
    .weather = {.shape = FLAKE_STREAK,
                .wind = {-6, 0.1, 1},
                .density = 0.2,
                .radius = 0.06,
                .flutter = 0.25,
                .tones = {HEX(0xFFDCAC), HEX(0xF0A490)}},
    .skyline = {.woodland = {.cover = -1,
                             .orchard = {side_tree_cactus, side_tree_cactus},
                             .grove = 0.4},
                .peaks = {distant_mesa, distant_mesa, .great_size = 0.82, .lesser_size = 0.95},
                .house = skyline_hoodoo,
                .monument = {building_pyramid, .size = 0.56, .fog = 0.85},
                .terraces = 1,
                .is_arid = true},
    .gate = {.tree = GATE_TREE_CACTUS, .has_dark_lanes = true},
    .side = {.sun = {0.45, 0.32, 0.17},
             .stars = 0.45,
             .turf_edge = {.depth = 0.27, .billow = 0.03, .raggedness = 0.15},
             .turf = add_turf,
             .rock_beds = 1,
             .buried = soil_fossil,
             .verge = {[VERGE_GREAT_TREE] = {side_tree_great_palms, side_tree_oak},
                       [VERGE_SMALL_TREE] = {side_tree_palm, side_tree_palm},
                       [VERGE_HERBS] = {herbs_reeds, herbs_flowers}}},
    .lanes = {.sun = {0, LANDMARK_SUN_HEIGHT *LANDMARK_LANES_SCALE, 0},
              .tufts = 1.5,
              .path = add_path,
              .props = {[PROP_OAK] = canyon_hoodoo,
                        [PROP_MAPLE] = canyon_saguaro,
                        [PROP_BIRCH] = canyon_palm,
                        [PROP_PINE] = canyon_butte,
                        [PROP_BUSH] = canyon_pear,
                        [PROP_FERN] = canyon_agave,
                        [PROP_MUSHROOMS] = rock_boulder,
                        [PROP_FLOWERS] = canyon_agave,
                        [PROP_STUMP] = canyon_urn,
                        [PROP_ROCK] = rock_boulder,
                        [PROP_CRAG] = canyon_hoodoo,
                        [PROP_COLUMN] = rock_column,
                        [PROP_RUIN] = rock_ruin,
                        [PROP_COTTAGE] = canyon_adobe,
                        [PROP_FENCE] = village_fence,
                        [PROP_HAYSTACK] = canyon_urn,
                        [PROP_LANTERN] = canyon_brazier}},
    .walls = {.sun = {PANORAMA_SUNSET_AZIMUTH, PANORAMA_SUNSET_ELEVATION},
              .landmark_azimuth = PANORAMA_SUNSET_AZIMUTH,
              .hills = {1, {{1, 1}, {0.9, 1.06}, {0.45, 1.2}, {-0.3, 3.4}}},
              .style = {.stone_length = 1.25,
                        .stone_height = 0.6,
                        .frieze = frieze_of_same_stone,
                        .emblem = emblem_sun,
                        .hanging = ruin_ivy,
                        .coping = coping_broken,
                        .finial = finial_brazier},
              .rocks = {.height = 1, .girth = 1, .flare = 1.55, .peak = 0.15, .trees = 1},
              .trees = {canyon_palm, canyon_palm},
              .grove_tree = canyon_palm,
              .grove_scale = 1.15,
              .sights = {flank_aqueduct, flank_shrine, flank_spires, flank_aqueduct, flank_beacon}},
};
