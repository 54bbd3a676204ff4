#include "formats/tiled/import.h"

#include <string.h>

#include "core/base/memory.h"
#include "core/base/number.h"
#include "formats/tiled/import_internal.h"

#define WHOLE_OFFSET 0.1 // cells: a tile layer that is this near the grid is meant to be on it
#define TILE_SLOP 0.04   // of a tile: a corner that is this near its edge is meant to be on it
#define SINKING 0.25     // cells
#define DOOR_METRES 4.0

bool tiled_is_map(Text file) {
    return document_syntax(file) != SYNTAX_OTHER;
}

// Placing things

// A start, a finish or a door. Which of those count is known only at the end.
typedef struct {
    Box bounds;
    Meaning meaning;
    ReportEntry entry;
    bool is_object;
} Mark;

typedef struct {
    Mark *marks;
    size_t mark_count, mark_capacity;
    // Tiles that are guessed to be solid, and have no shape.
    size_t plain_blocks, sparse_blocks, square_slopes, drawn_slopes;
    double hero; // pixels, by the start's object
} MapPlacing;

// Tiled draws a tile from the bottom left corner of its cell.
static Frame frame_of_tile(const Import *import, const Layer *layer, const Thing *thing) {
    const Tileset *tileset = thing->tile.tileset;
    const TiledPoint cell = import->cell, own = thing->tile.size;
    const bool has_size = own.x > 0 && own.y > 0;
    const TiledPoint size = has_size && !(tileset && tileset->fits_grid) ? own : cell;
    TiledPoint offset = layer->offset;
    if (tileset && has_size)
        offset = (TiledPoint){offset.x + tileset->offset.x * size.x / own.x,
                              offset.y + tileset->offset.y * size.y / own.y};
    TiledPoint shift = {offset.x / cell.x, offset.y / cell.y};
    const TiledPoint whole = {floor(shift.x + 0.5), floor(shift.y + 0.5)};
    if (fabs(shift.x - whole.x) < WHOLE_OFFSET && fabs(shift.y - whole.y) < WHOLE_OFFSET)
        shift = whole;
    const Frame space = {{(double)thing->column + shift.x, (double)thing->row + 1 + shift.y},
                         {1 / cell.x, 0},
                         {0, 1 / cell.y}};
    return frame_within(&space,
                        frame_flipped((Frame){{0, -size.y}, {size.x, 0}, {0, size.y}}, thing->gid));
}

static double onto_edge(double share) {
    return fabs(share) < TILE_SLOP ? 0 : fabs(share - 1) < TILE_SLOP ? 1 : share;
}

// One of a tile's collision shapes, which may have a meaning of its own.
static bool place_tile_shape(Import *import, Placing placing, const cJSON *node, TiledPoint size,
                             const Frame *picture, Error *error) {
    TiledObject object;
    TiledShape shape = {0};
    const Frame in_tile = {.across = {1 / size.x, 0}, .down = {0, 1 / size.y}};
    bool ok = import_limits_spend(&import->limits, SPEND_CELLS, 8, error) &&
              object_read(&object, node, &(Tilesets){0}, NULL, &import->classes, error) &&
              object_shape(&object, &in_tile, &shape, &import->limits, error);
    for (size_t i = 0; ok && i < shape.corner_count; i++)
        shape.corners[i] =
            frame_point(picture, onto_edge(shape.corners[i].x), onto_edge(shape.corners[i].y));
    const Role own = ok ? object.meaning.role : ROLE_NONE;
    if (own == PART_ONE_WAY || own == PART_SPIKES_UP || own == PART_HAZARD)
        placing.role = own;
    if (ok && shape.kind != SHAPE_POINT && shape.kind != SHAPE_TEXT) {
        shape.kind = shape.kind == SHAPE_POLYLINE ? SHAPE_POLYLINE : SHAPE_POLYGON;
        ok = shape_place(&placing, &shape, error);
    }
    free(shape.corners);
    return ok;
}

static bool place_shape(Import *import, const Layer *layer, const Thing *thing, Meaning meaning,
                        const TiledShape *shape, Error *error) {
    Placing placing = {&import->placed,
                       &import->limits,
                       meaning.role,
                       meaning.sure != SURE_BY_CLASS,
                       !thing->object,
                       thing->object && layer->is_off_grid,
                       thing->object ? thing->object->path : NULL};
    const PartKind kind = meaning.role < PART_KIND_COUNT ? (PartKind)meaning.role : PART_NONE;
    const bool has_outline = (role_is_ground(meaning.role) && !part_is_ramp(kind)) ||
                             (part_is_spikes(kind) && placing.is_guess);
    const TiledPoint size =
        thing->tile.size.x > 0 && thing->tile.size.y > 0 ? thing->tile.size : import->cell;
    // A plain shape that is called deadly is so throughout.
    if (kind == PART_SPIKES_UP && placing.is_guess && !thing->gid)
        placing.role = PART_HAZARD;
    if (!has_outline || !thing->tile.facts->shapes)
        return shape_place(&placing, shape, error);
    for (const cJSON *node = thing->tile.facts->shapes; node; node = node->next)
        if (!place_tile_shape(import, placing, node, size, &shape->frame, error))
            return false;
    return true;
}

static bool add_mark(Import *import, MapPlacing *map, Mark mark, Error *error) {
    if (!import_limits_spend(&import->limits, SPEND_CELLS, 64, error))
        return false;
    map->marks = memory_reserve(map->marks, &map->mark_capacity, map->mark_count + 1, sizeof mark);
    map->marks[map->mark_count++] = mark;
    return true;
}

// In a map of ours a point marks a cell. A start that has sunk a little into the ground
// marks the cell above.
static void widen_to_cell(TiledShape *point, Role role) {
    const TiledPoint at = point->corners[0];
    const bool stands = role == ROLE_START || role == PART_SPRING || role == PART_RING;
    free(point->corners);
    shape_of_frame(
        point, SHAPE_RECTANGLE,
        (Frame){{floor(at.x), stands ? ceil(at.y - SINKING) - 1 : floor(at.y)}, {1, 0}, {0, 1}});
}

static void doubt_unknown_ground(Import *import, const Layer *layer, const Thing *thing,
                                 Meaning meaning) {
    const bool is_by_layer =
        layer->meaning.says_ground && !layer->is_named_solid && !thing->meaning.unknown;
    const char *unknown = is_by_layer ? layer->meaning.unknown : thing->meaning.unknown;
    if (unknown && role_is_ground(meaning.role) && meaning_is_guess(meaning))
        notes_doubt_ground(&import->notes, unknown);
}

static bool place_thing(Import *import, Layer *layer, const Thing *thing, void *context,
                        Error *error) {
    MapPlacing *map = context;
    const Meaning meaning = role_of_thing(import, layer, thing);
    const bool is_plain = import->is_ours && meaning.sure == SURE_BY_CLASS;
    ReportEntry entry = {meaning.role ? meaning.role : ROLE_UNSUPPORTED,
                         layer->name,
                         meaning.role == ROLE_SCENERY ? NULL : meaning.label,
                         1,
                         !thing->object,
                         is_plain};
    if (!meaning.role && thing->gid && !thing->tile.tileset && !thing->object && import->is_ours)
        return error_set(
            error, 0,
            "tile %u is in no tileset: in Tiled, erase it, or open its tileset and save that again",
            thing->gid & GID_TILE);
    const bool is_mark = meaning.role == ROLE_START || meaning.role == ROLE_FINISH ||
                         (meaning.role == PART_EXIT && meaning_is_guess(meaning));
    if (!is_mark)
        notes_count(&import->notes, entry);
    if (entry.role >= ROLE_SCENERY)
        return true;
    doubt_unknown_ground(import, layer, thing, meaning);
    const bool is_block = thing->gid && meaning.role == PART_SOLID && meaning_is_guess(meaning) &&
                          !thing->tile.facts->shapes;
    double heights[2];
    const TileLook look =
        is_block ? pictures_look(import->pictures, thing->tile, thing->gid, heights) : LOOK_BLOCK;
    const bool is_slope = look == LOOK_SLOPE;
    map->sparse_blocks += look == LOOK_SPARSE && !meaning.is_property;
    map->drawn_slopes += is_slope;
    map->plain_blocks += is_block && !is_slope;
    map->square_slopes +=
        is_block && !is_slope && (thing->meaning.is_slope || layer->meaning.is_slope);
    const Frame space = layer_space(import, layer);
    TiledShape shape;
    bool ok = true;
    if (thing->object)
        ok = object_shape(thing->object, &space, &shape, &import->limits, error);
    else
        shape_of_frame(&shape, SHAPE_RECTANGLE, frame_of_tile(import, layer, thing));
    if (ok && is_plain && shape.kind == SHAPE_POINT && !layer->is_off_grid)
        widen_to_cell(&shape, meaning.role);
    if (ok && is_slope && shape.kind == SHAPE_RECTANGLE) {
        shape.kind = SHAPE_POLYGON;
        for (int end = 0; end < 2; end++)
            shape.corners[end] = frame_point(&shape.frame, end, 1 - heights[end]);
    }
    ok = ok &&
         (is_mark ? add_mark(import, map,
                             (Mark){shape_bounds(&shape), meaning, entry, thing->object}, error)
                  : place_shape(import, layer, thing, meaning, &shape, error));
    free(shape.corners);
    return ok;
}

// The start and the finish

static Vec3 foot_of(const Mark *mark) {
    return (Vec3){box_centre(mark->bounds).x, mark->bounds.min.y, 0};
}

static void leave_out(Import *import, const Mark *mark) {
    ReportEntry entry = mark->entry;
    entry.role = ROLE_UNSUPPORTED;
    notes_count(&import->notes, entry);
}

// Of other games' starts the surest counts, and one that says so itself before one of a layer.
static bool place_start(Import *import, MapPlacing *map, LevelKeys *keys, Error *error) {
    const Mark *best = NULL, *const end = map->marks ? map->marks + map->mark_count : NULL;
    for (const Mark *mark = map->marks; mark < end; mark++) {
        if (mark->meaning.role != ROLE_START)
            continue;
        const bool are_ours = best && import->is_ours && mark->meaning.sure == SURE_BY_CLASS &&
                              best->meaning.sure == SURE_BY_CLASS;
        if (are_ours && vec_length(vec_sub(foot_of(best), foot_of(mark))) >= 0.5)
            return error_set(
                error, 0,
                "layer '%s' has a second start, and the first is at %.0f, %.0f: delete one",
                text_quote(text_of(mark->entry.layer)).string, floor(foot_of(best).x),
                ceil(-foot_of(best).y) - 1);
        if (!best || 2 * mark->meaning.sure + !!mark->meaning.label >
                         2 * best->meaning.sure + !!best->meaning.label)
            best = mark;
    }
    if (!best)
        return true;
    for (const Mark *mark = map->marks; mark < end; mark++)
        if (mark->meaning.role == ROLE_START && mark != best &&
            vec_length(vec_sub(foot_of(best), foot_of(mark))) > 2)
            leave_out(import, mark);
    notes_count(&import->notes, best->entry);
    import->placed.has_start = true;
    import->placed.start = foot_of(best);
    keys->is_start_exact = import->is_ours;
    map->hero = best->is_object && !import->is_ours
                    ? (best->bounds.max.y - best->bounds.min.y) * import->cell.y
                    : 0;
    return true;
}

static bool is_door(const Import *import, const Mark *mark) {
    return mark->meaning.sure == SURE_IF_ALONE &&
           (!import->placed.has_start ||
            vec_length(vec_sub(foot_of(mark), import->placed.start)) > DOOR_METRES / 2);
}

// A door is the exit only if nothing else is, and there is no other but the one that the hero comes
// in by.
static bool has_one_door(const Import *import, const MapPlacing *map) {
    const Mark *first = NULL;
    for (const Mark *mark = map->marks; mark && mark < map->marks + map->mark_count; mark++) {
        if (mark->meaning.role != ROLE_START && mark->meaning.sure > SURE_IF_ALONE)
            return false;
        if (!is_door(import, mark))
            continue;
        first = first ? first : mark;
        if (vec_length(vec_sub(foot_of(mark), foot_of(first))) > DOOR_METRES)
            return false;
    }
    return !import->placed.has_exit;
}

// Our own finish is a line to pass. Another game's is a place to get to.
static bool place_finish(Import *import, const MapPlacing *map, Error *error) {
    Placed *placed = &import->placed;
    const Mark *const end = map->marks ? map->marks + map->mark_count : NULL;
    for (const Mark *mark = map->marks; mark < end; mark++) {
        if (mark->meaning.role != ROLE_FINISH ||
            (!import->is_ours && mark->meaning.sure != SURE_BY_USER))
            continue;
        if (placed->has_finish && floor(placed->finish) != floor(mark->bounds.min.x))
            return error_set(
                error, 0,
                "layer '%s' has a second finish, and the first is in column %.0f: delete one",
                text_quote(text_of(mark->entry.layer)).string, floor(placed->finish));
        placed->has_finish = true;
        placed->finish = mark->bounds.min.x;
        notes_count(&import->notes, mark->entry);
    }
    const bool takes_door = has_one_door(import, map);
    for (const Mark *mark = map->marks; mark < end; mark++) {
        if (mark->meaning.role == ROLE_START ||
            (mark->meaning.role == ROLE_FINISH && placed->has_finish))
            continue;
        if (placed->has_finish ||
            (mark->meaning.sure == SURE_IF_ALONE && !(takes_door && is_door(import, mark)))) {
            leave_out(import, mark);
            continue;
        }
        ReportEntry entry = mark->entry;
        entry.role = PART_EXIT;
        notes_count(&import->notes, entry);
        TiledPoint corners[] = {{mark->bounds.min.x, -mark->bounds.min.y},
                                {mark->bounds.max.x, -mark->bounds.max.y}};
        if (!shape_place(&(Placing){.placed = placed, .limits = &import->limits, .role = PART_EXIT},
                         &(TiledShape){.corners = corners, .corner_count = 2}, error))
            return false;
    }
    return true;
}

// The map as a whole

static bool check_kind(const cJSON *map, Error *error) {
    const Text type = text_of(field_text(map, "type"));
    if (text_is(type, "tileset") || text_is(type, "template") || text_is(type, "world"))
        return error_set(error, 0, "this is a %s, not a map: give the .tmx or .tmj file of a map",
                         text_quote(type).string);
    if (!text_is(type, "map") && !field(map, "layers"))
        return error_set(error, 0,
                         "this is neither a Tiled map nor a level file (`gen` writes those with "
                         "--format tmj and --format level)");
    const Text orientation = text_of(field_text(map, "orientation"));
    return !orientation.size || text_is(orientation, "orthogonal") ||
           error_set(
               error, 0,
               "the map is %s, and a level is seen from the side: in Tiled, set Orientation to "
               "Orthogonal in Map > Map Properties",
               text_quote(orientation).string);
}

static bool read_size(Import *import, const cJSON *map, Error *error) {
    int64_t width = 0, height = 0, columns = 0, rows = 0;
    if (!field_whole(map, "tilewidth", 1, INT32_MAX, &width, error) ||
        !field_whole(map, "tileheight", 1, INT32_MAX, &height, error))
        return false;
    if (!width || !height)
        return error_set(error, 0, "the map has no tile size: save it again from Tiled");
    import->cell = (TiledPoint){(double)width, (double)height};
    if (field_flag(map, "infinite", false))
        return true;
    const bool ok = field_whole(map, "width", 1, LEVEL_MAX_METRES, &columns, error) &&
                    field_whole(map, "height", 1, LEVEL_MAX_METRES, &rows, error);
    import->placed.columns = (int32_t)columns;
    import->placed.rows = (int32_t)rows;
    return ok && ((columns && rows) ||
                  error_set(error, 0, "the map has no size: save it again from Tiled"));
}

// `value` is NAN if the map has no such property. Another game's may mean something else, and is
// left out if it is no number of ours.
static bool read_key(Import *import, const cJSON *map, const char *name, int32_t low, int32_t high,
                     double *value, Error *error) {
    *value = NAN;
    const Property property = property_find(map, name);
    if (!property.holder)
        return true;
    if (field_number(property.holder, property.name, value, error) && *value >= low &&
        *value <= high) {
        notes_add(&import->notes, NULL, "property: %s = %s", name, number_text(*value).string);
        return true;
    }
    *value = NAN;
    notes_add(&import->notes, NULL, "note: the property `%s` is not from %d to %d, and is not used",
              name, low, high);
    return !import->is_ours || error_set(error, 0,
                                         "the property `%s` must be a number from %d to %d: change "
                                         "it in Map > Map Properties",
                                         name, low, high);
}

// A property is tuning if it is named for a key. In another game's map, `friction` and the like are
// that game's, unless they have `set` before them.
static bool read_tuning_property(Import *import, Property property, const char *name, Tuning *own,
                                 Error *error) {
    Text key = text_trim(text_of(name)), rest = key;
    const bool is_set = text_is(text_take_word(&rest), "set") && rest.size;
    key = is_set ? text_trim(rest) : key;
    if (!is_set && !tuning_has_key(key))
        return true;
    if (!is_set && !import->is_ours && !text_is(key, "auto_run")) {
        notes_add(&import->notes, NULL,
                  "note: the property `%s` is not used: if it is meant as ours, name it `set %s`",
                  text_quote(key).string, text_quote(key).string);
        return true;
    }
    const Text word = text_of(field_text(property.holder, property.name));
    double value = field_flag(property.holder, property.name, false);
    Error cause;
    const bool is_switch = cJSON_IsBool(field(property.holder, property.name)) ||
                           text_is(word, "true") || text_is(word, "false");
    if ((is_switch || field_number(property.holder, property.name, &value, &cause)) &&
        tuning_set(own, key, value, &cause)) {
        notes_add(&import->notes, NULL, "property: %s = %s", text_quote(key).string,
                  number_text(value).string);
        return true;
    }
    notes_add(&import->notes, NULL, "note: the property `%s` is not used: %s",
              text_quote(key).string, cause.message);
    return !is_set && !import->is_ours ? true
                                       : error_set(error, 0, "the property `%s`: %s",
                                                   text_quote(text_of(name)).string, cause.message);
}

// As read_key(), for the property `biome` or `runner`. `value` is left alone if it is not used.
static bool read_named_key(Import *import, const cJSON *map, const char *name, const char **value,
                           Error *error) {
    const Property property = property_find(map, name);
    if (!property.holder)
        return true;
    const Text word = text_trim(text_of(field_text(property.holder, property.name)));
    const bool is_biome = strcmp(name, "biome") == 0;
    Biome biome;
    Character character;
    Error cause;
    if (is_biome ? level_read_biome(word, &biome, &cause)
                 : level_read_runner(word, &character, &cause)) {
        *value = is_biome ? biome_name(biome) : CHARACTERS[character].key;
        notes_add(&import->notes, NULL, "property: %s = %s", name, *value);
        return true;
    }
    notes_add(&import->notes, NULL, "note: the property `%s` is not used: %s", name, cause.message);
    return !import->is_ours || error_set(error, 0, "the property `%s`: %s", name, cause.message);
}

static bool read_keys(Import *import, const cJSON *map, LevelKeys *keys, Error *error) {
    keys->own = tuning_unset();
    keys->wants_wide_start = !import->hints->solid_layer_count;
    size_t count = 0;
    for (const cJSON *item = field_first(map, "properties"); item && count++ < 4 * TUNING_KEY_COUNT;
         item = item->next) {
        const Property property = item->string ? (Property){field(map, "properties"), item->string}
                                               : (Property){item, "value"};
        if (!read_tuning_property(import, property,
                                  as_word(item->string ? item->string : field_text(item, "name")),
                                  &keys->own, error))
            return false;
    }
    return read_named_key(import, map, "biome", &keys->biome, error) &&
           read_named_key(import, map, "runner", &keys->runner, error) &&
           read_key(import, map, "speed", 1, 60, &keys->speed, error) &&
           read_key(import, map, "kill_y", -LEVEL_MAX_METRES, LEVEL_MAX_METRES, &keys->kill_y,
                    error);
}

// The map is scaled to the runner, so that all of its moves keep their proportions. A hero whose
// jump is given has that one jump, as most have.
static bool fit_runner(Import *import, LevelKeys *keys, Error *error) {
    const TiledHints *hints = import->hints;
    Tuning tuning = tuning_default();
    const TuningChanges own = tuning_changes_of(&keys->own);
    tuning_apply(&tuning, &own);
    const double height = tuning.views[VIEW_SIDE].body_height;
    keys->scale = hints->hero > 0 ? height / hints->hero * import->cell.y : 1;
    if (keys->scale < 0.05 || keys->scale > 20)
        return error_set(
            error, 0, "--hero: with tiles of %.0f pixels, it must be from %.0f to %.0f",
            import->cell.y, ceil(height * import->cell.y / 20), height * import->cell.y * 20);
    if (hints->hero > 0)
        notes_add(&import->notes, NULL, "scale: a metre is %.4g pixels",
                  import->cell.y / keys->scale);
    Error cause;
    const double jump = to_millimetre(hints->jump / import->cell.y * keys->scale);
    return hints->jump == 0 ||
           (tuning_set(&keys->own, text_of("side.jump_height"), jump, &cause) &&
            tuning_read(
                &keys->own,
                text_of("side.air_jumps = 0\nside.keep_jump_off_ledge = 0\nside.dash_time = 0"),
                &cause)) ||
           error_set(error, 0, "--jump: that is %s m, and %s", number_text(jump).string,
                     cause.message);
}

static void note_doubts(Import *import, const MapPlacing *map) {
    ImportNotes *notes = &import->notes;
    const Placed *placed = &import->placed;
    for (const Layer *layer = import->layers; layer && layer < import->layers + import->layer_count;
         layer++)
        if ((layer->is_hidden || layer->is_distant) && !layer->block_count && !layer->object_count)
            notes_count(notes, (ReportEntry){.role = layer->is_distant ||
                                                             layer->meaning.role == ROLE_SCENERY
                                                         ? ROLE_SCENERY
                                                         : ROLE_UNSUPPORTED,
                                             .layer = layer->name});
    if (!placed->has_finish && !placed->has_exit && !import->is_ours)
        notes_add(
            notes, NULL,
            "note: nothing marks the finish, so it is the right edge. --class NAME=exit names one");
    if (map->drawn_slopes)
        notes_add(notes, NULL, "note: slopes are read from the pictures of %zu tile%s",
                  map->drawn_slopes, text_plural(map->drawn_slopes));
    if (map->square_slopes && !map->drawn_slopes)
        notes_add(notes, "slopes",
                  "note: the slope of %zu tile%s is not known, and they are blocks: give them "
                  "collision shapes",
                  map->square_slopes, text_plural(map->square_slopes));
    if (map->sparse_blocks)
        notes_add(
            notes, "true shapes of thin tiles",
            "note: some full blocks look like ledges, ladders, spikes or plants (%zu tile%s): give "
            "them a class or a collision shape",
            map->sparse_blocks, text_plural(map->sparse_blocks));
    else if (map->plain_blocks)
        notes_add(notes, NULL,
                  "note: a solid tile with no collision shape is a full block, even if it shows a "
                  "ladder or a plant");
    if (placed->has_sloping_surface)
        notes_add(notes, "sloping ice or crumble",
                  "note: ice and crumble cannot slope, and are plain ground where they do");
    const double runner = tuning_default().views[VIEW_SIDE].body_height * import->cell.y;
    if (import->hints->hero == 0 && map->hero > 0 && fabs(map->hero - runner) > runner / 5)
        notes_add(notes, NULL,
                  "note: the runner is %.0f pixels tall, and the start %.0f. --hero %.0f fits it",
                  runner, map->hero, map->hero);
}

static bool check_ground(const Import *import, Error *error) {
    const char *names = import->layer_names.size ? import->layer_names.data : "none";
    if (import->placed.has_ground)
        return true;
    if (import->hints->solid_layer_count)
        return error_set(error, 0,
                         "--solid-layer: layer '%s' has nothing to stand on. The map has: %s",
                         text_quote(text_of(import->hints->solid_layers[0])).string, names);
    return error_set(error, 0,
                     "nothing that is shown is solid: in Tiled, give the ground's tiles the class "
                     "`solid`, or name their layer with --solid-layer. The map has: %s",
                     names);
}

static bool place_all(Import *import, LevelKeys *keys, Error *error) {
    MapPlacing map = {0};
    bool ok = true;
    for (size_t i = 0; ok && i < import->layer_count; i++)
        ok = layer_visit(import, &import->layers[i], place_thing, &map, error);
    ok = ok && check_ground(import, error) && place_start(import, &map, keys, error) &&
         place_finish(import, &map, error);
    note_doubts(import, &map);
    free(map.marks);
    return ok;
}

static bool read_name(const Import *import, const cJSON *map, Level *level, Error *error) {
    const Property name = property_find(map, "name");
    return level_set_name(level, text_trim(text_of(field_text(name.holder, name.name))), error) ||
           !import->is_ours;
}

static bool read_map(Import *import, const cJSON *map, Level *level, Error *error) {
    if (!class_hints_read(&import->classes, import->hints, error) || !check_kind(map, error) ||
        !read_size(import, map, error))
        return false;
    for (const cJSON *entry = field_first(map, "tilesets"); entry; entry = entry->next)
        if (!tilesets_add(&import->tilesets, entry, &import->externals, "", &import->classes,
                          error))
            return false;
    LevelKeys keys = {0};
    if (!layers_read(import, map, error) || !class_hints_check(&import->classes, error) ||
        !roles_decide(import, error) || !read_keys(import, map, &keys, error) ||
        !fit_runner(import, &keys, error) || !place_all(import, &keys, error) ||
        !placed_to_level(&import->placed, &keys, level, error))
        return false;
    if (!import->placed.has_start)
        notes_add(
            &import->notes, NULL,
            "note: nothing marks the start, so it is at (%.4g, %.4g). --class NAME=start names one",
            level->start.x, level->start.y);
    return read_name(import, map, level, error);
}

bool tiled_import(Level *level, Text map, const TiledHints *hints, TiledFiles files,
                  TiledReport *report, Error *error) {
    *level = (Level){0};
    *report = (TiledReport){0};
    Import *import = memory_zeroed(1, sizeof *import);
    import->hints = hints;
    import->externals.files = files;
    import->externals.limits = &import->limits;
    import->templates = templates_create(&import->externals);
    import->pictures = pictures_create(files);
    cJSON *root = document_read(map, &import->limits, error);
    const bool ok = root && read_map(import, root, level, error);
    if (ok)
        notes_write(&import->notes, report);
    report->is_guessed = !import->is_ours;
    report->lacks_finish =
        report->is_guessed && !import->placed.has_finish && !import->placed.has_exit;
    layers_free(import);
    templates_destroy(import->templates);
    pictures_destroy(import->pictures);
    tilesets_free(&import->tilesets);
    external_files_free(&import->externals);
    cJSON_Delete(root);
    placed_free(&import->placed);
    buffer_free(&import->notes.notes);
    buffer_free(&import->notes.doubts);
    buffer_free(&import->notes.unknown);
    free(import);
    return ok;
}
