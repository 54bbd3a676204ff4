// A side level as a map in Tiled's JSON, with its tilesets embedded.
#pragma once

#include "core/level/level.h"

// What cells cannot hold becomes objects off the grid. Fails, and writes nothing, if the level is
// not flat, or could not be read back.
bool tiled_export(const Level *level, Buffer *out, Error *error);

#define TILED_PROJECT_NAME "surefoot.tiled-project"

// A project that offers our classes in Tiled's menus, from its version 1.9.
void tiled_export_project(Buffer *out);

// The object layers of an exported map (export_objects.c)

typedef struct {
    bool is_off_grid;
    Part *parts; // that no tile stands for
    Vec3 *coins;
    size_t part_count, coin_count;
    Vec3 start, finish; // the foot of each: its middle, and its left end
    int32_t rows;       // of the map
} ExportObjects;

enum {
    EXPORT_OBJECT_LAYERS = 4 // at most
};

// Objects have the ids from 1 up to their count, and layers those from `first_layer` on.
void export_objects_write(const ExportObjects *objects, size_t first_layer, Buffer *out);

static inline size_t export_objects_count(const ExportObjects *objects) {
    return objects->part_count + objects->coin_count + 2;
}

// The tilesets that an exported map is drawn with (export_tileset.c)

// Pixels, and tiles across the picture.
enum {
    ART_TILE_SIZE = 32,
    ART_COLUMNS = 8
};

// The sides of a piece of ground that face the air.
enum {
    OPEN_TOP = 1,
    OPEN_RIGHT = 2,
    OPEN_BOTTOM = 4,
    OPEN_LEFT = 8
};

// Maps store these numbers, and share their pictures: keep each where it is.
typedef enum {
    ART_GROUND = 0, // plus its open sides
    ART_RAMP_UP = 16,
    ART_RAMP_DOWN,
    ART_UNDER_RAMP_UP,
    ART_UNDER_RAMP_DOWN,
    ART_STONY_GROUND,
    ART_ROOTY_GROUND,
    ART_ONE_WAY,
    ART_COIN,
    ART_SPIKE,
    ART_SPIKE_WALL,
    ART_START,
    ART_FINISH,
    // Scenery.
    ART_TUFT,
    ART_FLOWERS,
    ART_BUSH,
    ART_ROCK,
    // The parts that move, bounce or break.
    ART_SPRING,
    ART_ROPE,
    ART_BRAMBLE,
    ART_CROW,
    ART_CRUMBLE,
    ART_UPDRAFT,
    ART_RING,
    ART_ICE,
    ART_COUNT
} TileArt;

static inline uint32_t tile_art_gid(TileArt art) {
    return (uint32_t)art + 1;
}

// A picture that lies beside a map is never replaced, so it cannot grow: more tiles need another
// tileset.
typedef struct {
    const char *name;
    const char *picture; // the file that a map looks for beside itself
    TileArt first;
    int count; // whole rows of tiles
} TileSheet;

enum {
    TILE_SHEET_COUNT = 2
};

extern const TileSheet TILE_SHEETS[TILE_SHEET_COUNT];

// Appends the tileset's picture to `png`. False if there is no memory for that.
bool tile_art_write(const TileSheet *sheet, Buffer *png);
