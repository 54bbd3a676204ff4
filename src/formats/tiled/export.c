#include "formats/tiled/export.h"

#include "core/base/memory.h"
#include "core/base/number.h"
#include "core/base/rng.h"
#include "core/level/ascii_map.h"
#include "core/world/tiles.h"
#include "formats/tiled/import.h"
#include "formats/tiled/meaning.h"

enum {
    SKY_ROWS = 5, // over the highest thing, to draw in
    // Three layers of cells take three quarters of the values that a map may have. Objects have the
    // rest, and take at most this many each.
    MOST_CELLS = TILED_MAX_VALUES / 4,
    COIN_VALUES = 12,
    PART_VALUES = 32
};

typedef struct {
    const Level *level;
    Tiles tiles;
    bool *coins; // a row at a time, from y 0
    ExportObjects objects;
    Buffer *out;
} Export;

static bool refuse(const char *name, double x, const char *reason, Error *error) {
    return error_set(error, 0,
                     "a Tiled map is flat, and the %s at x %s %s: `--format level` keeps it", name,
                     number_text(x).string, reason);
}

#define OFF_PLANE "is not at z 0"

// Why no object could stand for the part, or NULL.
static const char *misfit_of(const Part *part) {
    if (!part_has_class(part->kind))
        return "belongs to another view";
    if (part->yaw != 0 || part->path.travel.z != 0)
        return part->yaw != 0 ? "is turned" : "goes along z";
    return part->box.min.z < 0 && part->box.max.z > 0 ? NULL : OFF_PLANE;
}

static bool check_flat(const Level *level, Error *error) {
    if (!VIEWS[level->view].has_tiles || level_has_gate(level))
        return error_set(error, 0, "a Tiled map holds the side view only, and this level %s",
                         level_has_gate(level) ? "has a gate" : "is of another");
    for (const Piece *piece = level->pieces; piece < level->pieces + level->piece_count; piece++) {
        for (const Part *part = piece->parts; part < piece->parts + piece->part_count; part++)
            if (misfit_of(part))
                return refuse(part_name(part->kind), part->box.min.x, misfit_of(part), error);
        for (const Vec3 *coin = piece->coins; coin < piece->coins + piece->coin_count; coin++)
            if (coin->z != 0)
                return refuse("coin", coin->x, OFF_PLANE, error);
    }
    return level->start.z == 0 || refuse("start", level->start.x, OFF_PLANE, error);
}

// Sorting things into cells and objects

// A zone is one thing to the runner, and tiles would join it to its neighbour.
static bool take_cells(Tiles *tiles, const Part *part) {
    const Box box = part->box;
    if (part_is_zone(part->kind) || !level_part_fits_grid(part) || box.max.x > tiles->columns)
        return false;
    for (int32_t x = (int32_t)box.min.x; x < box.max.x; x++)
        for (int32_t y = (int32_t)box.min.y; y < box.max.y; y++)
            if (tiles_at(tiles, x, y) != PART_NONE)
                return false;
    for (int32_t x = (int32_t)box.min.x; x < box.max.x; x++)
        for (int32_t y = (int32_t)box.min.y; y < box.max.y; y++)
            tiles_set(tiles, x, y, part->kind);
    return true;
}

static bool take_coin_cell(Export *export, Vec3 coin) {
    if (!level_coin_fits_grid(coin) || coin.x > export->tiles.columns)
        return false;
    const int32_t x = (int32_t)coin.x, y = (int32_t)coin.y;
    bool *is_taken = &export->coins[y * export->tiles.columns + x];
    if (*is_taken || tiles_at(&export->tiles, x, y) != PART_NONE)
        return false;
    *is_taken = true;
    return true;
}

static void sort_things(Export *export) {
    const Level *level = export->level;
    const Piece *const end = level->pieces + level->piece_count;
    Tiles *tiles = &export->tiles;
    ExportObjects *objects = &export->objects;
    tiles_from_pieces(tiles, level_pieces(level));
    objects->is_off_grid = level->finish != floor(level->finish) || !level_fits_grid(level, tiles);
    if (objects->is_off_grid)
        tiles_from_pieces(tiles, (Pieces){level->pieces, 0});
    for (const Piece *piece = level->pieces; piece < end && objects->is_off_grid; piece++)
        for (const Part *part = piece->parts; part < piece->parts + piece->part_count; part++)
            if (!take_cells(tiles, part))
                objects->parts[objects->part_count++] = *part;
    for (const Piece *piece = level->pieces; piece < end; piece++)
        for (const Vec3 *coin = piece->coins; coin < piece->coins + piece->coin_count; coin++)
            if (!take_coin_cell(export, *coin))
                objects->coins[objects->coin_count++] = *coin;
    objects->is_off_grid |= objects->coin_count > 0;
}

// Writing the map

// The ground goes on below the map and past its ends.
static PartKind tile_at(const Export *export, int32_t x, int32_t y) {
    const int32_t last = export->tiles.columns - 1;
    return tiles_at(&export->tiles, (int32_t)clamp(x, 0, last), y < 0 ? 0 : y);
}

static bool is_block(PartKind kind) {
    return PARTS[kind].collider == COLLIDER_BLOCK;
}

static int open_sides(const Export *export, int32_t x, int32_t y) {
    const PartKind left = tile_at(export, x - 1, y), right = tile_at(export, x + 1, y),
                   above = tile_at(export, x, y + 1), below = tile_at(export, x, y - 1);
    return (is_block(above) || part_is_ramp(above) ? 0 : OPEN_TOP) |
           (is_block(right) || right == PART_RAMP_DOWN ? 0 : OPEN_RIGHT) |
           (is_block(below) || below == PART_SPIKES_DOWN ? 0 : OPEN_BOTTOM) |
           (is_block(left) || left == PART_RAMP_UP ? 0 : OPEN_LEFT);
}

static int32_t roll(int32_t x, int32_t y, int32_t sides) {
    Rng rng = rng_stream((uint64_t)x, "tiles", (uint64_t)y);
    return rng_int(&rng, 0, sides - 1);
}

static Role role_of_art(TileArt art) {
    static const Role ROLES[ART_COUNT] = {
        [ART_RAMP_UP] = PART_RAMP_UP, [ART_RAMP_DOWN] = PART_RAMP_DOWN,
        [ART_ONE_WAY] = PART_ONE_WAY, [ART_COIN] = ROLE_COIN,
        [ART_SPIKE] = PART_SPIKES_UP, [ART_SPIKE_WALL] = PART_SPIKES_FACING,
        [ART_START] = ROLE_START,     [ART_FINISH] = ROLE_FINISH,
        [ART_SPRING] = PART_SPRING,   [ART_ROPE] = PART_ROPE,
        [ART_BRAMBLE] = PART_BRAMBLE, [ART_CROW] = PART_CROW,
        [ART_CRUMBLE] = PART_CRUMBLE, [ART_UPDRAFT] = PART_UPDRAFT,
        [ART_RING] = PART_RING,       [ART_ICE] = PART_ICE};
    return ROLES[art] == ROLE_NONE && art < ART_TUFT ? PART_SOLID : ROLES[art];
}

static TileArt solid_art(const Export *export, int32_t x, int32_t y) {
    const int open = open_sides(export, x, y);
    const PartKind above = tile_at(export, x, y + 1);
    if (open)
        return (TileArt)(ART_GROUND + open);
    if (part_is_ramp(above))
        return above == PART_RAMP_UP ? ART_UNDER_RAMP_UP : ART_UNDER_RAMP_DOWN;
    if (open_sides(export, x, y + 1) & OPEN_TOP)
        return roll(x, y, 7) ? ART_GROUND : ART_ROOTY_GROUND;
    return roll(x, y, 14) ? ART_GROUND : ART_STONY_GROUND;
}

static uint32_t ground_gid(const Export *export, int32_t x, int32_t y) {
    const PartKind kind = tile_at(export, x, y);
    if (kind == PART_SOLID)
        return tile_art_gid(solid_art(export, x, y));
    if (kind == PART_SPIKES_DOWN)
        return tile_art_gid(ART_SPIKE) | GID_FLIP_DOWN;
    for (TileArt art = 0; art < ART_COUNT && kind != PART_NONE; art++)
        if (role_of_art(art) == kind)
            return tile_art_gid(art);
    return 0;
}

static uint32_t coin_gid(const Export *export, int32_t x, int32_t y) {
    return export->coins[y * export->tiles.columns + x] ? tile_art_gid(ART_COIN) : 0;
}

static uint32_t scenery_gid(const Export *export, int32_t x, int32_t y) {
    const int32_t art = ART_TUFT + roll(x, y, 4 * (ART_SPRING - ART_TUFT));
    const bool is_bare = tile_at(export, x, y) == PART_NONE && !coin_gid(export, x, y);
    return is_bare && tile_at(export, x, y - 1) == PART_SOLID && art < ART_SPRING
               ? tile_art_gid((TileArt)art)
               : 0;
}

static const struct {
    const char *name;
    uint32_t (*gid_at)(const Export *export, int32_t x, int32_t y);
} LAYERS[] = {{"Scenery", scenery_gid}, {"Ground", ground_gid}, {"Coins", coin_gid}};

static void write_layer(const Export *export, size_t index) {
    const Tiles *tiles = &export->tiles;
    buffer_print(
        export->out,
        "  {\"type\":\"tilelayer\",\"id\":%zu,\"name\":\"%s\",\"x\":0,\"y\":0,\"width\":%d,"
        "\"height\":%d,\"opacity\":1,\"visible\":true,\"data\":[",
        index + 1, LAYERS[index].name, tiles->columns, tiles->rows);
    for (int32_t y = tiles->rows - 1; y >= 0; y--)
        for (int32_t x = 0; x < tiles->columns; x++)
            buffer_print(export->out, "%s%u%s", x ? "" : "\n   ",
                         LAYERS[index].gid_at(export, x, y),
                         y || x + 1 < tiles->columns ? "," : "]},\n");
}

// The finish is at any height, and its flag stands on the lowest floor.
static Vec3 finish_foot(const Export *export) {
    const Level *level = export->level;
    const int32_t x = (int32_t)level->finish;
    for (int32_t y = 1; y < export->tiles.rows; y++)
        if (tile_at(export, x, y) == PART_NONE && tile_at(export, x, y - 1) != PART_NONE)
            return (Vec3){level->finish, y, 0};
    return (Vec3){level->finish, level->start.y, 0};
}

// With this, Tiled's terrain brush picks the edges of the ground by itself.
static void write_terrain(Buffer *out) {
    buffer_print(out,
                 "  \"wangsets\":[{\"name\":\"Ground\",\"type\":\"edge\",\"tile\":%d,\"colors\":[{"
                 "\"name\":\"Earth\",\"color\":\"#a8b04c\",\"probability\":1,\"tile\":%d}],"
                 "\"wangtiles\":[",
                 ART_GROUND + OPEN_TOP, ART_GROUND + OPEN_TOP);
    for (int open = 0; open < (OPEN_TOP | OPEN_RIGHT | OPEN_BOTTOM | OPEN_LEFT); open++)
        buffer_print(out, "%s\n   {\"tileid\":%d,\"wangid\":[%d,0,%d,0,%d,0,%d,0]}",
                     open ? "," : "", ART_GROUND + open, !(open & OPEN_TOP), !(open & OPEN_RIGHT),
                     !(open & OPEN_BOTTOM), !(open & OPEN_LEFT));
    buffer_print(out, "]}]");
}

static void write_tileset(const TileSheet *sheet, Buffer *out) {
    buffer_print(out,
                 "{\"firstgid\":%u,\"name\":\"%s\",\"tilewidth\":%d,"
                 "\"tileheight\":%d,\"tilecount\":%d,\"columns\":%d,\"margin\":0,\"spacing\":0,\n"
                 "  \"image\":\"%s\",\"imagewidth\":%d,\"imageheight\":%d,\n"
                 "  \"tiles\":[",
                 tile_art_gid(sheet->first), sheet->name, ART_TILE_SIZE, ART_TILE_SIZE,
                 sheet->count, ART_COLUMNS, sheet->picture, ART_COLUMNS * ART_TILE_SIZE,
                 sheet->count / ART_COLUMNS * ART_TILE_SIZE);
    for (int id = 0; id < sheet->count; id++) {
        const Role role = role_of_art((TileArt)((int)sheet->first + id));
        if (role != ROLE_NONE)
            buffer_print(out, "%s\n   {\"id\":%d,\"type\":\"%s\"}", id ? "," : "", id,
                         role_class(role));
    }
    buffer_print(out, "]");
    if (sheet->first == ART_GROUND) {
        buffer_print(out, ",\n");
        write_terrain(out);
    }
    buffer_print(out, "}");
}

// Takes over `value`.
static void add_property(cJSON *list, const char *name, const char *type, cJSON *value) {
    cJSON *property = cJSON_CreateObject();
    cJSON_AddStringToObject(property, "name", name);
    cJSON_AddStringToObject(property, "type", type);
    cJSON_AddItemToObject(property, "value", value);
    cJSON_AddItemToArray(list, property);
}

static void add_number(cJSON *list, const char *name, double value) {
    add_property(list, name, "float", cJSON_CreateRaw(number_text(value).string));
}

static void write_properties(const Level *level, Buffer *out) {
    cJSON *list = cJSON_CreateArray();
    if (level->name[0])
        add_property(list, "name", "string", cJSON_CreateString(level->name));
    if (level->kill_y != level_default_kill_y(level))
        add_number(list, "kill_y", level->kill_y);
    if (level->speed > 0)
        add_number(list, "speed", level->speed);
    if (level_biome(level) != BIOME_FIRST)
        add_property(list, "biome", "string", cJSON_CreateString(biome_name(level_biome(level))));
    if (level->has_character)
        add_property(list, "runner", "string",
                     cJSON_CreateString(CHARACTERS[level->character].key));
    Buffer key = {0};
    double value;
    for (size_t next = 0; tuning_changes_next(&level->tuning, &next, &key, &value);)
        add_number(list, key.data, value);
    char *text = cJSON_PrintUnformatted(list);
    if (list->child)
        buffer_print(out, " \"properties\":%s,\n", text);
    cJSON_free(text);
    cJSON_Delete(list);
    buffer_free(&key);
}

static void write_map(const Export *export) {
    Buffer *out = export->out;
    buffer_print(out,
                 "{\"type\":\"map\",\"version\":\"1.8\",\"orientation\":\"orthogonal\","
                 "\"renderorder\":\"right-down\",\"infinite\":false,\n"
                 " \"width\":%d,\"height\":%d,\"tilewidth\":%d,\"tileheight\":%d,"
                 "\"backgroundcolor\":\"#b4d0cc\",\"nextlayerid\":%zu,\"nextobjectid\":%zu,\n",
                 export->tiles.columns, export->tiles.rows, ART_TILE_SIZE, ART_TILE_SIZE,
                 COUNT_OF(LAYERS) + EXPORT_OBJECT_LAYERS + 1,
                 export_objects_count(&export->objects) + 1);
    write_properties(export->level, out);
    buffer_print(out, " \"layers\":[\n");
    for (size_t i = 0; i < COUNT_OF(LAYERS); i++)
        write_layer(export, i);
    export_objects_write(&export->objects, COUNT_OF(LAYERS) + 1, out);
    buffer_print(out, "],\n \"tilesets\":[");
    for (size_t i = 0; i < TILE_SHEET_COUNT; i++) {
        buffer_print(out, "%s", i ? ",\n  " : "");
        write_tileset(&TILE_SHEETS[i], out);
    }
    buffer_print(out, "]}\n");
}

// A level may have what a map may not, such as no ground, or too many rows.
static bool check_readable(Text map, Error *error) {
    Level level;
    TiledReport report;
    Error cause;
    const bool ok = tiled_import(&level, map, &(TiledHints){0}, (TiledFiles){0}, &report, &cause);
    tiled_report_free(&report);
    level_free(&level);
    return ok || error_set(error, 0, "the map could not be read back, so it is not written: %s",
                           cause.message);
}

bool tiled_export(const Level *level, Buffer *out, Error *error) {
    if (!check_flat(level, error))
        return false;
    const int32_t rows = (int32_t)clamp(level_top(level), 1, TILES_MAX_ROWS) + SKY_ROWS,
                  columns = (int32_t)max_of(ceil(level->pieces[level->piece_count - 1].to), 1);
    if ((int64_t)columns * rows > MOST_CELLS)
        return error_set(error, 0, "a map of this height holds %d m, and the course is %d m long",
                         MOST_CELLS / rows, columns);
    Export export = {.level = level,
                     .tiles = {0, columns, rows, memory_zeroed((size_t)columns, (size_t)rows)},
                     .coins = memory_zeroed((size_t)columns * (size_t)rows, sizeof(bool)),
                     .objects = {.parts = memory_zeroed(level->thing_count, sizeof(Part)),
                                 .coins = memory_zeroed(level->thing_count, sizeof(Vec3)),
                                 .start = level->start,
                                 .rows = rows},
                     .out = out};
    sort_things(&export);
    export.objects.finish = finish_foot(&export);
    const bool fits =
        export.objects.part_count * PART_VALUES + export.objects.coin_count * COIN_VALUES <
        MOST_CELLS;
    const size_t start = out->size;
    if (fits)
        write_map(&export);
    free(export.tiles.cells);
    free(export.coins);
    free(export.objects.parts);
    free(export.objects.coins);
    if (!fits)
        return error_set(
            error, 0,
            "the course has too many things off the grid for one map: use fewer --metres");
    if (check_readable((Text){out->data + start, out->size - start}, error))
        return true;
    out->size = start;
    return false;
}

// The project

static cJSON *class_of(Role role, int id) {
    static const char *const USES[] = {"layer", "object", "tile"};
    const PartKind kind = role < PART_KIND_COUNT ? (PartKind)role : PART_NONE;
    const bool has_tile = !kind || part_is_tile(kind);
    cJSON *class = cJSON_CreateObject();
    cJSON_AddStringToObject(class, "type", "class");
    cJSON_AddNumberToObject(class, "id", id);
    cJSON_AddStringToObject(class, "name", role_class(role));
    cJSON_AddStringToObject(class, "color",
                            role_is_ground(role)   ? "#ffa87454"
                            : part_is_deadly(kind) ? "#fff03aa8"
                            : part_is_zone(kind)   ? "#ff12867c"
                                                   : "#ffe8b020");
    cJSON_AddItemToObject(class, "useAs",
                          cJSON_CreateStringArray(USES + !has_tile, has_tile ? 3 : 1));
    cJSON *members = cJSON_AddArrayToObject(class, "members");
    MoverPath path = PARTS[kind].path;
    const PathNumbers numbers = path_numbers(&path);
    for (size_t i = 0; i < PATH_PROPERTY_COUNT && part_moves(kind); i++)
        add_number(members, PATH_PROPERTIES[i], *numbers.at[i]);
    return class;
}

void tiled_export_project(Buffer *out) {
    cJSON *project = cJSON_CreateObject();
    cJSON_AddItemToObject(project, "folders",
                          cJSON_CreateStringArray((const char *const[]){"."}, 1));
    cJSON *classes = cJSON_AddArrayToObject(project, "propertyTypes");
    for (int role = ROLE_NONE + 1; role < ROLE_SCENERY; role++)
        if (role >= PART_KIND_COUNT || part_has_class((PartKind)role))
            cJSON_AddItemToArray(classes, class_of((Role)role, cJSON_GetArraySize(classes) + 1));
    char *text = cJSON_Print(project);
    buffer_print(out, "%s\n", text);
    cJSON_free(text);
    cJSON_Delete(project);
}
