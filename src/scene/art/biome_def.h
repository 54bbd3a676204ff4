// A biome as data: all that it changes about the picture and the sound. Each is defined by one file
// in scene/biomes, which picks painters from scene/props and scene/sky or brings its own. Code that
// draws asks the BiomeDef, and never which biome it is.
//
// To add a biome, write scene/biomes/NAME.c and sound/songs/NAME.c, and add a line to BIOME_LIST.
// tests/scene/test_biome_defs.c fails on any field left zero, except those called optional here.
#pragma once

#include "core/course/lane_scenery.h"
#include "core/view/view.h"
#include "engine/mesh/mesh_builder.h"
#include "scene/art/art_context.h"
#include "sound/music.h"

// Painters

// What a painter is told of the place where it draws. Each is defined beside its stock painters.
typedef struct PropSite PropSite;         // props/props.h
typedef struct TurfSite TurfSite;         // props/ground_cover.h
typedef struct PathSite PathSite;         // props/ground_cover.h
typedef struct FlankSite FlankSite;       // props/flank_scenery.h
typedef struct HouseSite HouseSite;       // sky/skyline.h
typedef struct LandmarkSite LandmarkSite; // sky/horizon_landmark.h

typedef void ShapePainter(const Pen *pen, Rng *rng, const ArtContext *art);
typedef void PropPainter(const PropSite *site);
typedef void TurfPainter(const TurfSite *site);
typedef void SoilPainter(const Pen *pen, Rng *rng, Tint tint);
typedef void PathPainter(const PathSite *site);
typedef void FlankPainter(const Pen *pen, FlankSite *site);
typedef void HousePainter(const HouseSite *site);
typedef void LandmarkPainter(const LandmarkSite *site);
typedef void PeakPainter(const Pen *pen, Rng *rng, const Palette *palette, double x, double height);
typedef void MonumentPainter(const Pen *pen, Rng *rng, const Palette *palette);

// What the views share

typedef struct {
    LandmarkPainter *landmark;        // on the horizon of the three-lane and first-person views
    LandmarkPainter *landmark_motion; // optional: the parts of it that move
    double night;                     // optional: 1 brings out the moon, and a pale edge on thorns
    double aurora;                    // optional: 0 to 1
    double stars; // optional: their opacity in the three-lane and first-person views
} BiomeSky;

typedef enum {
    FLAKE_SPECK = 1,
    FLAKE_LEAF,
    FLAKE_STREAK
} FlakeShape;

// What blows through the air: seeds, leaves, dust, snow or petals.
typedef struct {
    FlakeShape shape;
    Vec3 wind;      // metres a second
    double density; // the share of the grid's cells that hold a flake
    double radius;  // metres
    double flutter; // metres that a flake wanders
    Tones tones;
} BiomeWeather;

// The trees along the skyline's ridges.
typedef struct {
    double cover;             // 1 for unbroken woods, and -1 for none
    ShapePainter *orchard[2]; // on SKYLINE_ORCHARD, the commoner first
    double grove;             // the chance that an orchard tree has a near neighbour
    bool has_thickets;        // optional: pines behind the orchard
    double broadleaf;         // optional: added to each ridge's share of trees that are not pines
    double slim;              // optional: the share of broadleaved trees that are poplars
    double colour;            // optional: how much of the crowns' colour shows through the haze
} Woodland;

typedef struct {
    PeakPainter *great, *lesser;
    double great_size, lesser_size; // factors of height
} MountainRange;

typedef struct {
    MonumentPainter *paint;
    double size; // backdrop units
    double fog;  // 0 to 1
} Monument;

// The parallax layers of the side view. The three-lane view has some of them on its horizon.
typedef struct {
    Woodland woodland;
    MountainRange peaks;
    HousePainter *house;
    Monument monument; // optional
    double terraces;   // optional: 1 cuts the hills into tables and cliffs
    bool is_arid;      // optional: the foreground has little grass, and no reeds
} BiomeSkyline;

typedef enum {
    GATE_TREE_BROADLEAF = 1,
    GATE_TREE_SNOWY_FIR,
    GATE_TREE_CACTUS
} GateTree;

// The picture in a gate to the three-lane view. The other gates' pictures need only a palette.
typedef struct {
    GateTree tree;
    bool has_dark_lanes; // optional: for ground on which pale lanes would be lost
} BiomeGate;

// The side view

// The shape of the turf's front edge.
typedef struct {
    double depth;      // metres that it hangs
    double billow;     // metres by which its depth wanders
    double raggedness; // optional: 1 for the teeth of grass
} TurfEdge;

// The blocks in the cut face of the ground.
typedef struct {
    double least_cut, most_cut; // metres knocked off each corner
    int courses;                // to a tile
} Stonework;

// What grows on the verge, in the order that it claims a tile. There are only trees and thin
// plants: anything built, round or spiky at the runner's height would look like part of the course.
typedef enum {
    VERGE_GREAT_TREE,
    VERGE_SMALL_TREE,
    VERGE_HERBS,
    VERGE_SLOT_COUNT
} VergeSlot;

typedef struct {
    Vec3 sun;     // x is a share of the picture's half width; y and the radius z are backdrop units
    double stars; // optional: their opacity
    TurfEdge turf_edge;
    TurfPainter *turf;   // what grows or lies on a tile
    TurfPainter *fringe; // optional: what hangs from the turf's edge
    Stonework stonework; // optional
    double rock_beds;    // optional: 1 lays the earth in level beds
    double roots;        // optional: the chance of a root, where there is room for one
    SoilPainter *buried;
    ShapePainter *verge[VERGE_SLOT_COUNT][2]; // the first of a pair is twice as common
} SideBiome;

// The three-lane view

typedef struct {
    Vec3 sun;           // or moon: backdrop units from the foot of the landmark
    double tufts;       // of grass, to each metre of path
    double leaves;      // optional: fallen, to each metre of path
    double ripe_fields; // optional: 1 turns the slopes the colour of `litter`
    PathPainter *path;  // optional: paving and edging
    // The layout names each prop as a forest would have it. This is what stands in its place.
    PropPainter *props[PROP_KIND_COUNT];
} LanesBiome;

// The first-person view

// Degrees right of +x, and above the horizon.
typedef struct {
    double azimuth, elevation;
} SkyBearing;

// The outline of a hill on the horizon.
typedef struct {
    double height; // a factor
    struct {
        double y, half_width; // factors of the hill's size
    } levels[4];              // from the top down
} HillShape;

typedef Tones FriezeTones(const Palette *palette);
typedef void EmblemPainter(const Pen *pen, Vec3 centre, double radius, Tint tint);
typedef void HangingPainter(const Pen *pen, Rng *rng, const ArtContext *art, double length);
typedef void CopingPainter(const Pen *pen, Rng *rng, const ArtContext *art, Vec3 wall_size);

typedef struct {
    double stone_length, stone_height; // metres
    FriezeTones *frieze;     // the carved course above a run marker: light ground, dark carving
    EmblemPainter *emblem;   // a carving or an inlay that faces +z
    HangingPainter *hanging; // hangs from the pen, on a face that looks along +z
    CopingPainter *coping;   // lies on a wall; the pen is at the middle of its top
    ShapePainter *finial;    // stands on a wall's near end
    ShapePainter *post;      // optional: stands beside a terrace; a ruin has broken columns instead
} WallStyle;

// The great rocks on either side of the course.
typedef struct {
    double height, girth; // factors
    double flare;         // girth at the foot, as a share of that at the top
    double peak;          // metres of summit, for each metre of radius
    double cap;           // optional: metres of turf or snow, for each metre of radius
    int trees;            // optional: on each rock
} FlankRocks;

enum {
    FLANK_SIGHTS = 5
};

typedef struct {
    SkyBearing sun;          // or moon
    double landmark_azimuth; // degrees; 30 or more to one side keeps it from behind the route
    HillShape hills;
    WallStyle style;
    FlankRocks rocks;
    PropPainter *trees[2];   // on the rocks, the commoner first; about 7 m tall, in few triangles
    PropPainter *grove_tree; // the large tree of flank_grove()
    double grove_scale;
    FlankPainter *sights[FLANK_SIGHTS]; // the nearest row of scenery takes these in turn
} WallsBiome;

// The whole biome

// Shadows are baked as scenery is built, so these views are lit from the same side in every biome.
// clang-format off
#define LANES_TO_LIGHT {-0.1, 0.6, -0.794}
#define WALLS_TO_LIGHT {0.33, 0.46, 0.824}
#define WALLS_TO_FILL {-0.55, 0.1, -0.829}
// clang-format on

typedef struct {
    const Palette *palettes[VIEW_COUNT];
    BiomeSound sound;
    BiomeSky sky;
    BiomeWeather weather;
    double snowy; // optional: 1 whitens one-way platforms, and the crowns over the lanes
    BiomeSkyline skyline;
    BiomeGate gate;
    SideBiome side;
    LanesBiome lanes;
    WallsBiome walls;
} BiomeDef;

#define DECLARE_BIOME(ID, name) extern const BiomeDef name##_biome;
BIOME_LIST(DECLARE_BIOME)
#undef DECLARE_BIOME

extern const BiomeDef *const BIOMES[BIOME_COUNT];

static inline const Palette *biome_palette(Biome biome, View view) {
    return BIOMES[biome]->palettes[view];
}

// Blending

// A number of the BiomeDef, such as `sky.night`, at a place where two biomes may blend.
#define BIOME_BLEND(mix, field)                                                                    \
    (BIOMES[(mix).here]->field * (1 - (mix).blend) + BIOMES[(mix).next]->field * (mix).blend)

// A copy of `art` with the biomes and the view's palette at `metres` from the start. The result
// may point to `storage`, which receives a blend of two palettes.
static inline ArtContext biome_art_at(const ArtContext *art, View view, double metres,
                                      Palette *storage) {
    ArtContext local = *art;
    local.biome = biome_at(metres + art->shift);
    local.palette = biome_palette(local.biome.here, view);
    if (local.biome.blend > 0) {
        *storage =
            palette_mix(local.palette, biome_palette(local.biome.next, view), local.biome.blend);
        local.palette = storage;
    }
    return local;
}

// The biome of one thing, such as a tree, given `chance` from 0 to 1. Over a blend the two mingle.
static inline Biome biome_pick(const ArtContext *art, double chance) {
    return chance < art->biome.blend ? art->biome.next : art->biome.here;
}

// How much of the place is of this biome, from 0 to 1.
static inline double biome_share(const ArtContext *art, Biome biome) {
    return (art->biome.here == biome) * (1 - art->biome.blend) +
           (art->biome.next == biome) * art->biome.blend;
}

// A cached backdrop follows a blend in this many steps, each too small to see.
enum {
    BIOME_BLEND_STEPS = 60
};

// The cache key for a backdrop: it changes at each step of a blend.
static inline int64_t biome_blend_step(const ArtContext *art) {
    return (int64_t)art->biome.here * BIOME_BLEND_STEPS +
           llround(art->biome.blend * BIOME_BLEND_STEPS);
}
