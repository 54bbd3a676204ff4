// What each thing in a map is, from what it and its layer are called, and which layers are the
// ground where nothing says so.
#include "core/base/key_map.h"
#include "core/base/memory.h"
#include "formats/tiled/import_internal.h"

#define BACKDROP_SHARE 0.85 // of the map's cells that a backdrop fills
#define CLEAR_LEAD 3        // times as large as any other, a layer is the ground without doubt

enum {
    MOST_COVERED = 1 << 20 // cells of collision that are compared with the pictures
};

// One thing

static Meaning by_layer(Role role, Sureness sure) {
    return (Meaning){.role = role, .sure = (uint8_t)sure};
}

static bool guesses_ground(const Import *import) {
    return !import->is_ours && !import->hints->solid_layer_count;
}

// A point among a layer's solids marks something else.
static bool can_be(const Thing *thing, Role role) {
    const bool is_point = thing->object && thing->object->kind == SHAPE_POINT;
    return !is_point || role >= ROLE_COIN || role == PART_EXIT ||
           (part_is_zone((PartKind)role) && !PARTS[role].joins_along);
}

static bool is_ground_layer(const Import *import, const Layer *layer) {
    return layer->is_named_solid || layer->is_taken ||
           (guesses_ground(import) && layer->meaning.role == PART_SOLID &&
            layer->meaning.sure > SURE_IF_ALONE);
}

static bool must_stand_still(Role role) {
    return role < PART_KIND_COUNT && role != PART_EXIT;
}

// For a thing that says nothing of itself.
static Meaning of_plain_thing(const Import *import, const Layer *layer, const Thing *thing) {
    const Tileset *tileset = thing->tile.tileset;
    const bool has_shapes = thing->tile.facts->shapes;
    const bool is_classless = tileset && tileset->has_our_ground && !layer->is_named_solid;
    if (is_classless || (layer->has_collides && thing->gid))
        return by_layer(thing->object ? ROLE_NONE : ROLE_SCENERY, SURE_BY_WORD);
    if (is_ground_layer(import, layer)) {
        const bool lacks_shape = !has_shapes && tileset && tileset->has_full_shapes &&
                                 !layer->is_named_solid && layer->has_shapes &&
                                 layer->meaning.sure != SURE_BY_COLLISION;
        return by_layer(lacks_shape ? ROLE_SCENERY : PART_SOLID, SURE_BY_WORD);
    }
    const Role role = layer->meaning.role;
    // A layer of spawn points has those of enemies and items too.
    if (role && role != PART_SOLID &&
        (role != ROLE_START || !thing->object || !thing->object->has_class))
        return by_layer(role, (Sureness)layer->meaning.sure);
    return by_layer(has_shapes && guesses_ground(import) ? PART_SOLID : ROLE_NONE, SURE_BY_WORD);
}

// For a thing that a convention names.
static Meaning of_named_thing(const Import *import, const Layer *layer, Meaning own) {
    const Role of_layer = layer->is_named_solid ? PART_SOLID : layer->meaning.role;
    const bool is_marker = own.role == ROLE_START || own.role == PART_EXIT;
    if (of_layer >= ROLE_SCENERY && !(is_marker && !layer->has_tiles && own.sure > SURE_IF_ALONE))
        return by_layer(of_layer, SURE_BY_WORD);
    if (own.moves && must_stand_still(own.role))
        own.role = ROLE_UNSUPPORTED;
    // Among other collision, a platform is the kind that can be jumped up through.
    if (own.role == PART_SOLID && own.is_platform && !layer->has_tiles &&
        layer->meaning.sure == SURE_BY_COLLISION)
        own.role = PART_ONE_WAY;
    if (own.role == PART_SOLID && (of_layer == PART_ONE_WAY || of_layer == PART_SPIKES_UP))
        return by_layer(of_layer, SURE_BY_WORD);
    if (own.role == PART_SOLID && !guesses_ground(import) && !layer->is_named_solid)
        own.role = ROLE_NONE;
    return own;
}

// In another game's map, what has one of our words may not be our thing.
static bool is_other_thing(Meaning own) {
    return own.role == PART_LIGHTNING || own.role == PART_SURGE || own.role == PART_BOX ||
           (own.moves && own.role < PART_SPRING);
}

Meaning role_of_thing(const Import *import, const Layer *layer, const Thing *thing) {
    const Meaning own = thing->meaning, of_layer = layer->meaning;
    const bool is_drawn =
        !layer->is_hidden || layer->is_named_solid || of_layer.sure == SURE_BY_USER;
    if (import->is_ours && !is_drawn)
        return by_layer(ROLE_NONE, SURE_NOT);
    if (own.sure == SURE_BY_CLASS && !import->is_ours && is_other_thing(own))
        return (Meaning){.role = ROLE_UNSUPPORTED, .label = own.label};
    if (!meaning_is_guess(own) && own.sure >= of_layer.sure)
        return own;
    const bool is_named =
        own.role && (own.sure > SURE_IF_ALONE ||
                     (own.role == PART_EXIT && !import->is_ours && !layer->is_named_solid));
    Meaning meaning = !meaning_is_guess(of_layer) && !layer->is_named_solid
                          ? by_layer(of_layer.role, (Sureness)of_layer.sure)
                      : is_named ? of_named_thing(import, layer, own)
                                 : of_plain_thing(import, layer, thing);
    if (own.moves && thing->object && meaning.role && meaning_is_guess(meaning) &&
        must_stand_still(meaning.role))
        meaning.role = ROLE_UNSUPPORTED;
    // A "SkyWall" may be either, so the verdict names it.
    if (thing->object && own.role == ROLE_SCENERY && !own.is_property &&
        meaning_is_guess(meaning) && of_layer.role != ROLE_SCENERY &&
        (own.says_ground || is_ground_layer(import, layer)))
        meaning.role = ROLE_UNSUPPORTED;
    if (!can_be(thing, meaning.role))
        meaning.role = ROLE_NONE;
    if (layer->is_picture &&
        (!meaning.role || (meaning.role == PART_SOLID && meaning_is_guess(meaning))))
        return by_layer(ROLE_SCENERY, SURE_BY_WORD);
    meaning.label = meaning.role ? meaning.label : own.label;
    return meaning;
}

// The whole map

typedef struct {
    double things, surfaces, covered; // `covered` are the surfaces that have collision near them
    double ground;                    // about how many metres there are to stand on
    double plain;                     // things that have no role
} LayerSize;

typedef struct {
    bool has_our_ground, has_our_start;
    KeyMap collision;
    double cells;    // that have been offered to it
    LayerSize *size; // of the layer at hand
} MapSurvey;

static uint64_t cell_key(int64_t column, int64_t row) {
    return (uint64_t)column << 32 ^ (uint32_t)row;
}

static bool note_marks(Import *import, Layer *layer, const Thing *thing, void *context,
                       Error *error) {
    (void)import;
    MapSurvey *survey = context;
    const Meaning own = thing->meaning, sure = meaning_is_guess(own) ? layer->meaning : own;
    const bool is_ours = sure.sure == SURE_BY_CLASS && !layer->is_hidden;
    survey->has_our_ground |=
        is_ours && role_is_ground(sure.role) && (sure.role != PART_BOX || layer->is_off_grid);
    survey->has_our_start |= is_ours && sure.role == ROLE_START;
    layer->has_collides |= own.is_property && own.sure == SURE_BY_COLLISION && thing->gid;
    layer->has_shapes |= thing->tile.facts->shapes != NULL;
    const Error *missing = thing->tile.tileset ? thing->tile.tileset->missing : NULL;
    return !missing || layer->meaning.role == ROLE_SCENERY ||
           error_set(error, 0, "%s", missing->message);
}

// Collision is what is solid without being a picture.
static bool note_collision(Import *import, Layer *layer, const Thing *thing, void *context,
                           Error *error) {
    MapSurvey *survey = context;
    const bool is_picture =
        thing->gid && layer->meaning.sure != SURE_BY_COLLISION && !layer->is_named_solid;
    if (is_picture || !role_is_ground(role_of_thing(import, layer, thing).role))
        return true;
    Box box = {{(double)thing->column, (double)-thing->row - 1, 0},
               {(double)thing->column + 1, (double)-thing->row, 0}};
    if (thing->object) {
        const Frame space = layer_space(import, layer);
        TiledShape shape;
        const bool ok = object_shape(thing->object, &space, &shape, &import->limits, error);
        box = ok ? shape_bounds(&shape) : box;
        free(shape.corners);
        if (!ok)
            return false;
    }
    const double area = (box.max.x - box.min.x + 1) * (box.max.y - box.min.y + 2);
    survey->cells += area;
    if (survey->cells > MOST_COVERED || vec_length(box.min) > LEVEL_MAX_METRES)
        return true;
    for (int64_t column = (int64_t)floor(box.min.x); (double)column < box.max.x; column++)
        for (int64_t row = (int64_t)floor(-box.max.y - 0.5); (double)row <= -box.min.y; row++)
            key_map_add(&survey->collision, cell_key(column, row));
    return true;
}

static bool measure(Import *import, Layer *layer, const Thing *thing, void *context, Error *error) {
    (void)error;
    MapSurvey *survey = context;
    LayerSize *size = survey->size;
    const Role role = role_of_thing(import, layer, thing).role;
    const TiledObject *object = thing->object;
    const double metres =
        object ? max_of(object->size.x / import->cell.x, 1 + 3 * (object->points != NULL))
               : thing->is_surface;
    const bool is_plain =
        !role &&
        (!object || (!object->gid && !thing->meaning.label && object->kind != SHAPE_POINT));
    size->things++;
    size->surfaces += is_plain || role == PART_SOLID ? metres : 0;
    size->covered += !object && thing->is_surface && (is_plain || role == PART_SOLID) &&
                     key_map_get(&survey->collision, cell_key(thing->column, thing->row));
    size->ground += role_is_ground(role) ? max_of(metres, 0.1) : 0;
    size->plain += is_plain ? max_of(metres, 1) : 0;
    return true;
}

static bool visit_all(Import *import, ThingVisitor visit, MapSurvey *survey, LayerSize *sizes,
                      Error *error) {
    for (size_t i = 0; i < import->layer_count; i++) {
        survey->size = &sizes[i];
        if (!layer_visit(import, &import->layers[i], visit, survey, error))
            return false;
    }
    return true;
}

static void find_pictures(Import *import, LayerSize *sizes) {
    const double cells = (double)import->placed.columns * import->placed.rows;
    for (size_t i = 0; i < import->layer_count; i++) {
        Layer *layer = &import->layers[i];
        const bool is_backdrop = cells > 0 && sizes[i].plain >= BACKDROP_SHARE * cells;
        layer->is_picture = layer->has_tiles && layer->meaning.sure < SURE_BY_COLLISION &&
                            !layer->is_named_solid &&
                            (is_backdrop || 2 * sizes[i].covered > sizes[i].surfaces);
        if (layer->is_picture)
            sizes[i].ground = sizes[i].plain = 0;
    }
}

static Buffer names_of_candidates(const Import *import, const LayerSize *sizes) {
    Buffer names = {0};
    for (size_t i = 0; i < import->layer_count && names.size < 140; i++)
        if (sizes[i].plain > 0)
            buffer_print(&names, "%s'%s'", names.size ? ", " : "",
                         text_quote(text_of(import->layers[i].name)).string);
    return names;
}

// Where little or nothing is called ground, it is the layer that is clearly the largest.
static bool take_largest(Import *import, const LayerSize *sizes, Error *error) {
    double ground = 0, second = 0;
    size_t largest = 0;
    for (size_t i = 0; i < import->layer_count; i++) {
        ground += sizes[i].ground;
        if (i)
            second = max_of(second, min_of(sizes[i].plain, sizes[largest].plain));
        largest = sizes[i].plain > sizes[largest].plain ? i : largest;
    }
    if (!import->layer_count || sizes[largest].plain == 0 ||
        (ground > 0 && sizes[largest].surfaces < CLEAR_LEAD * ground))
        return true;
    Buffer names = names_of_candidates(import, sizes);
    Layer *layer = &import->layers[largest];
    layer->is_taken = sizes[largest].plain >= CLEAR_LEAD * second;
    const bool ok = layer->is_taken || ground > 0;
    if (layer->is_taken)
        notes_add(&import->notes, NULL,
                  "note: '%s' is only guessed to be ground%s%s. --solid-layer NAME says which is",
                  text_quote(text_of(layer->name)).string, second > 0 ? ", as the largest of " : "",
                  second > 0 ? names.data : "");
    else if (ok)
        notes_add(&import->notes, NULL,
                  "note: more ground may be in %s. --solid-layer NAME says which is", names.data);
    else
        error_set(error, 0,
                  "the ground is in doubt: name each of its layers with --solid-layer NAME. It may "
                  "be: %s",
                  names.data);
    buffer_free(&names);
    return ok;
}

bool roles_decide(Import *import, Error *error) {
    MapSurvey survey = {0};
    LayerSize *sizes = memory_zeroed(import->layer_count + 1, sizeof *sizes);
    bool ok = visit_all(import, note_marks, &survey, sizes, error);
    import->is_ours = survey.has_our_ground && survey.has_our_start;
    if (ok && !import->is_ours) {
        ok = visit_all(import, note_collision, &survey, sizes, error) &&
             visit_all(import, measure, &survey, sizes, error);
        find_pictures(import, sizes);
        ok = ok && (!guesses_ground(import) || take_largest(import, sizes, error));
    }
    key_map_free(&survey.collision);
    free(sizes);
    return ok;
}
