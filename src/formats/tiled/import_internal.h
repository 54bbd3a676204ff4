// What the files of the Tiled importer share. A map is read in three passes: layers.c lists what is
// in it, roles.c decides what each thing is, and import.c has it placed.
#pragma once

#include "formats/tiled/import.h"
#include "formats/tiled/meaning.h"

// In cells or in pixels, with y going down.
typedef struct {
    double x, y;
} TiledPoint;

// Where a picture or a rectangle lies once it is flipped and turned: its top left corner, and its
// top and left edges.
typedef struct {
    TiledPoint origin, across, down;
} Frame;

static inline TiledPoint frame_point(const Frame *frame, double across, double down) {
    return (TiledPoint){frame->origin.x + across * frame->across.x + down * frame->down.x,
                        frame->origin.y + across * frame->across.y + down * frame->down.y};
}

// Layer data (layer_data.c)

// Fills `gids` with exactly `count` from `data`, which is the layer's own or that of one of its
// chunks. Compressed data is never unpacked further than that.
bool layer_data_read(const cJSON *layer, const cJSON *data, uint32_t *gids, size_t count,
                     Error *error);

// External files (tilesets.c): the tilesets and templates that a map names, each read once

typedef struct {
    Buffer path;
    cJSON *root;
} ExternalFile;

typedef struct {
    TiledFiles files;
    ImportLimits *limits;
    ExternalFile at[TILED_MAX_FILES];
    size_t count;
} ExternalFiles;

void external_files_free(ExternalFiles *externals);

// Where `name` leads from the file at `from`.
Buffer external_path(const char *from, const char *name);

// The file that `name` leads to from the file at `from`, which is "" for the map. NULL on an error.
const ExternalFile *external_files_follow(ExternalFiles *externals, const char *from,
                                          const char *name, Error *error);

// Tilesets (tilesets.c): what each gid stands for

typedef struct {
    uint32_t id;
    Meaning meaning;
    TiledPoint size; // pixels, of a picture of its own; otherwise 0
    const cJSON *node;
    const cJSON *shapes; // the first of its collision shapes, or NULL
} TileFacts;

typedef struct {
    uint32_t first_gid;
    int64_t tile_count;      // of its one picture; 0 if it has many, or does not say
    TiledPoint size, offset; // pixels
    TiledPoint anchor;       // where an object's position lies in its tile, from 0 to 1
    bool fits_grid;          // its tiles are drawn at the size of the map's cells
    // These two say that a tile with no class, or with no shape, is meant not to collide.
    bool has_our_ground, has_full_shapes;
    TileFacts *tiles; // in order of id
    size_t fact_count;
    const cJSON *node;
    const char *path; // of its file, or of the one that it is embedded in
    Error *missing;   // why its file could not be read, or NULL
} Tileset;

// A zeroed Tilesets is empty.
typedef struct {
    Tileset *at; // in order of first_gid
    size_t count, capacity;
} Tilesets;

void tilesets_free(Tilesets *tilesets);

// Adds a tileset that is embedded in the file at `from`, or named there.
bool tilesets_add(Tilesets *tilesets, const cJSON *entry, ExternalFiles *externals,
                  const char *from, ClassHints *hints, Error *error);

typedef struct {
    const Tileset *tileset; // NULL if none has the tile
    const TileFacts *facts; // never NULL
    TiledPoint size;        // pixels; 0 if it is not known
} Tile;

Tile tilesets_find(const Tilesets *tilesets, uint32_t gid);

// Pictures (pictures.c), from which only slopes are read

typedef struct Pictures Pictures;

Pictures *pictures_create(TiledFiles files);
void pictures_destroy(Pictures *pictures);

typedef enum {
    LOOK_BLOCK, // or its picture cannot be read
    LOOK_SLOPE, // ground with a straight slope for its top
    LOOK_SPARSE // largely clear, as a ledge, a ladder or a plant is
} TileLook;

// A slope's `heights` are at the tile's left and its right, as shares of its own.
TileLook pictures_look(Pictures *pictures, Tile tile, uint32_t gid, double heights[2]);

// Objects (objects.c), with what they take from their templates and tiles

typedef enum {
    SHAPE_RECTANGLE, // a tile object too
    SHAPE_POINT,
    SHAPE_ROUND,
    SHAPE_POLYGON,
    SHAPE_POLYLINE,
    SHAPE_TEXT
} TiledShapeKind;

// As the map gives it, in pixels.
typedef struct {
    TiledShapeKind kind;
    int64_t id, gid;
    bool is_hidden, has_class;
    Meaning meaning;
    Property path[PATH_PROPERTY_COUNT];
    Tile tile;
    TiledPoint at, size;
    double rotation;     // degrees clockwise
    const cJSON *points; // the first
} TiledObject;

// An object's shape. Release `corners` with free().
typedef struct {
    TiledShapeKind kind;
    Frame frame;         // of a rectangle or an ellipse
    TiledPoint *corners; // at least one
    size_t corner_count;
} TiledShape;

typedef struct Templates Templates;

Templates *templates_create(ExternalFiles *externals);
void templates_destroy(Templates *templates);

// `templates` may be NULL, as for a tile's collision shape.
bool object_read(TiledObject *object, const cJSON *node, const Tilesets *tilesets,
                 Templates *templates, ClassHints *hints, Error *error);

// `space` is where a pixel's square at the object's origin lies, in cells.
bool object_shape(const TiledObject *object, const Frame *space, TiledShape *shape,
                  ImportLimits *limits, Error *error);

void shape_of_frame(TiledShape *shape, TiledShapeKind kind, Frame frame);

// `inner` is given in the units of `outer`.
Frame frame_within(const Frame *outer, Frame inner);

// An upright `frame` with a gid's flips. A diagonal one swaps its sides, and keeps its bottom left
// corner.
Frame frame_flipped(Frame frame, uint32_t gid);

// The report (import_report.c)

typedef struct {
    Role role;
    const char *layer, *label; // the label may be NULL
    size_t count;
    bool are_tiles;
    bool is_plain; // it is so by our class, in a map of ours, and needs only counting
} ReportEntry;

enum {
    MOST_REPORT_ENTRIES = 256
};

typedef struct {
    ReportEntry at[MOST_REPORT_ENTRIES];
    size_t count, last;
    size_t plain[ROLE_COUNT];
    Buffer notes, doubts; // more `lines`, and more that is `left_out`: see TiledReport
    Buffer unknown;       // names, each ended by a 0
} ImportNotes;

void notes_count(ImportNotes *notes, ReportEntry entry);

// For a thing that is taken as ground, though its name or class might mean something else.
void notes_doubt_ground(ImportNotes *notes, const char *name);

// Adds a line, and what a verdict should then say was left out, which may be NULL.
void notes_add(ImportNotes *notes, const char *doubt, const char *format, ...) PRINTF_LIKE(3, 4);
void notes_write(const ImportNotes *notes, TiledReport *report);

// What has been placed (placed.c), in cells. The y of parts and coins goes up from the map's top.

typedef struct {
    int32_t x, y;
} Cell;

// A run of like cells along a row.
typedef struct {
    Cell first;
    uint16_t length;
    char cell;      // of a level's map, or CELL_ANY_SPIKE
    bool gives_way; // it fills only cells that are empty or hold a coin
} CellRun;

// The cells that are no kind of part.
enum {
    CELL_EMPTY = '.',
    CELL_COIN = 'o',
    CELL_START = 'S',
    CELL_FINISH = 'F',
    CELL_ANY_SPIKE = '!' // spikes that face away from whatever they are next to
};

// A zeroed Placed is empty.
typedef struct {
    int32_t columns, rows; // of the map; 0 if it is infinite
    CellRun *runs;         // a later run covers an earlier
    Part *parts;           // that fit no cells
    Vec3 *coins;
    size_t run_count, run_capacity, part_count, part_capacity, coin_count, coin_capacity;
    bool has_ground, has_start, has_finish, has_exit;
    bool has_sloping_surface; // ice or crumble, which became plain ground
    Vec3 start;
    double finish;
} Placed;

void placed_free(Placed *placed);

// `x` and `y` are whole numbers. An error does not name the cell.
bool placed_add_cell(Placed *placed, double x, double y, char cell, bool gives_way, Error *error);

// Joins it to a recent part that it continues.
bool placed_add_part(Placed *placed, Part part, Error *error);
bool placed_add_coin(Placed *placed, Vec3 coin, Error *error);

// What a level has beside its things.
typedef struct {
    double speed, kill_y;       // NAN leaves one out
    const char *biome, *runner; // NULL leaves one out
    double scale;               // metres to a cell
    Tuning own;                 // unset but for the map's own
    bool wants_wide_start;      // one that is found should not be on top of a wall
    bool is_start_exact;        // it may not be moved far to make room
} LevelKeys;

// There must be ground. Without a start, the runner begins on the first ground from the left. Call
// it once.
bool placed_to_level(Placed *placed, const LevelKeys *keys, Level *level, Error *error);

// Shapes as parts (shapes.c)

typedef struct {
    Placed *placed;
    ImportLimits *limits;
    Role role;
    bool is_guess, is_tile, is_off_grid;
    const Property *path; // PATH_PROPERTY_COUNT of them, or NULL
} Placing;

// For any role that is a part, or a coin.
bool shape_place(const Placing *placing, const TiledShape *shape, Error *error);

// As the level has it: y goes up from the top of the map.
Box shape_bounds(const TiledShape *shape);

// Layers (layers.c)

// A whole tile layer, or one chunk of it.
typedef struct {
    int64_t x, y, columns, rows;
    uint32_t *gids;
} TileBlock;

typedef struct {
    const char *name;
    Meaning meaning;   // its own, or else its group's
    TiledPoint offset; // pixels
    bool is_hidden, is_distant, is_named_solid, is_off_grid, has_tiles;
    // These are empty in a layer that is not read.
    TileBlock *blocks;
    TiledObject *objects;
    size_t block_count, block_capacity, object_count, object_capacity;
    // What roles.c finds.
    bool has_collides; // some of it has such a property, so the rest does not collide
    bool has_shapes;   // some of its tiles have collision shapes
    bool is_picture;   // it only shows what another layer makes solid, or is a backdrop
    bool is_taken;     // as the ground, for want of any other
} Layer;

typedef struct {
    const TiledHints *hints;
    ClassHints classes;
    ImportLimits limits;
    ExternalFiles externals;
    Tilesets tilesets;
    Templates *templates;
    Pictures *pictures;
    TiledPoint cell; // pixels
    Layer *layers;   // but for groups
    size_t layer_count, layer_capacity;
    bool found_layers[TILED_MAX_NAMES]; // of the hints
    Buffer layer_names;
    bool is_ours; // its ground and its start have our classes
    Placed placed;
    ImportNotes notes;
} Import;

bool layers_read(Import *import, const cJSON *map, Error *error);
void layers_free(Import *import);

// One tile of a layer, or one object.
typedef struct {
    const TiledObject *object; // NULL for a tile
    uint32_t gid;
    Tile tile;
    Meaning meaning;
    int64_t column, row; // of a tile
    bool is_surface;     // no tile is above it in its block
} Thing;

typedef bool (*ThingVisitor)(Import *import, Layer *layer, const Thing *thing, void *context,
                             Error *error);

// Visits all that is shown in a layer, until `visit` fails. The error then names the place.
bool layer_visit(Import *import, Layer *layer, ThingVisitor visit, void *context, Error *error);

// Where the layer's first pixel lies, in cells.
Frame layer_space(const Import *import, const Layer *layer);

// Roles (roles.c)

// Finds which layers are the ground. Fails if none is, or if that is in doubt.
bool roles_decide(Import *import, Error *error);

// What a thing is, once that is decided. Its label is NULL if it is so by its layer.
Meaning role_of_thing(const Import *import, const Layer *layer, const Thing *thing);
