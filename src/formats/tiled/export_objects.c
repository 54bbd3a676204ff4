// The object layers of an exported map: its start and finish, and all that cells cannot hold.
#include "core/base/number.h"
#include "formats/tiled/export.h"
#include "formats/tiled/meaning.h"

typedef struct {
    const ExportObjects *objects;
    Buffer *out;
    size_t next_layer, next_object;
    bool is_layer_empty;
} ObjectWriter;

static NumberText pixels(double metres) {
    return number_text(metres * ART_TILE_SIZE);
}

static void begin_layer(ObjectWriter *writer, const char *name, const char *colour) {
    buffer_print(
        writer->out,
        "  {\"type\":\"objectgroup\",\"id\":%zu,\"name\":\"%s\",\"color\":\"%s\",\"x\":0,\"y\":0,"
        "\"draworder\":\"topdown\",\"opacity\":1,\"visible\":true,",
        writer->next_layer++, name, colour);
    if (writer->objects->is_off_grid)
        buffer_print(writer->out, "\n   \"properties\":[{\"name\":\"" OFF_GRID_PROPERTY
                                  "\",\"type\":\"bool\",\"value\":true}],");
    buffer_print(writer->out, "\"objects\":[");
    writer->is_layer_empty = true;
}

// Leaves the object open, for its shape and properties.
static void begin_object(ObjectWriter *writer, const char *class, Vec3 at, Vec3 size) {
    buffer_print(writer->out,
                 "%s\n   {\"id\":%zu,\"name\":\"\",\"type\":\"%s\",\"x\":%s,\"y\":%s,"
                 "\"width\":%s,\"height\":%s,\"rotation\":0,\"visible\":true",
                 writer->is_layer_empty ? "" : ",", writer->next_object++, class,
                 pixels(at.x).string, pixels(writer->objects->rows - at.y).string,
                 pixels(size.x).string, pixels(size.y).string);
    writer->is_layer_empty = false;
}

// A tile object is placed by its lower left corner, and a rectangle by its upper left.
static void begin_tile(ObjectWriter *writer, const char *class, TileArt art, Vec3 corner,
                       Vec3 size) {
    begin_object(writer, class, corner, size);
    buffer_print(writer->out, ",\"gid\":%u", tile_art_gid(art));
}

static void begin_rope(ObjectWriter *writer, const Part *rope) {
    Vec3 from, to;
    part_rope_ends(rope, &from, &to);
    begin_object(writer, part_name(rope->kind), from, (Vec3){0});
    buffer_print(writer->out, ",\"polyline\":[{\"x\":0,\"y\":0},{\"x\":%s,\"y\":%s}]",
                 pixels(to.x - from.x).string, pixels(from.y - to.y).string);
}

static void begin_trapezoid(ObjectWriter *writer, const Part *part) {
    const Trapezoid outline = part_trapezoid(part);
    const NumberText right = pixels(outline.x[1] - outline.x[0]);
    begin_object(writer, part_name(part->kind), (Vec3){outline.x[0], outline.high[0], 0},
                 (Vec3){0});
    buffer_print(writer->out,
                 ",\"polygon\":[{\"x\":0,\"y\":0},{\"x\":%s,\"y\":%s},{\"x\":%s,\"y\":%s},"
                 "{\"x\":0,\"y\":%s}]",
                 right.string, pixels(outline.high[0] - outline.high[1]).string, right.string,
                 pixels(outline.high[0] - outline.low[1]).string,
                 pixels(outline.high[0] - outline.low[0]).string);
}

static void write_path(MoverPath path, Buffer *out) {
    const PathNumbers numbers = path_numbers(&path);
    for (size_t i = 0; i < PATH_PROPERTY_COUNT; i++)
        buffer_print(out, "%s{\"name\":\"%s\",\"type\":\"float\",\"value\":%s}",
                     i ? "," : ",\n    \"properties\":[", PATH_PROPERTIES[i],
                     number_text(*numbers.at[i]).string);
    buffer_print(out, "]");
}

static void write_part(ObjectWriter *writer, const Part *part) {
    // The pictures that bear stretching. Any other kind is a rectangle.
    static const TileArt PICTURES[PART_KIND_COUNT] = {
        [PART_SPRING] = ART_SPRING,      [PART_BRAMBLE] = ART_BRAMBLE, [PART_CROW] = ART_CROW,
        [PART_UPDRAFT] = ART_UPDRAFT,    [PART_RING] = ART_RING,       [PART_RAMP_UP] = ART_RAMP_UP,
        [PART_RAMP_DOWN] = ART_RAMP_DOWN};
    const char *class = part_name(part->kind);
    const Box box = part->box;
    const Vec3 size = vec_sub(box.max, box.min);
    if (part->kind == PART_ROPE)
        begin_rope(writer, part);
    else if (part_can_slant(part->kind))
        begin_trapezoid(writer, part);
    else if (PICTURES[part->kind] != ART_GROUND)
        begin_tile(writer, class, PICTURES[part->kind], box.min, size);
    else
        begin_object(writer, class, (Vec3){box.min.x, box.max.y, 0}, size);
    if (part_moves(part->kind))
        write_path(part->path, writer->out);
    buffer_print(writer->out, "}");
}

static void write_parts(ObjectWriter *writer, bool markers) {
    const ExportObjects *objects = writer->objects;
    begin_layer(writer, markers ? "Hard roads and surges" : "Parts",
                markers ? "#8a5cc8" : "#12867c");
    for (const Part *part = objects->parts; part && part < objects->parts + objects->part_count;
         part++)
        if (part_is_marker(part->kind) == markers)
            write_part(writer, part);
    buffer_print(writer->out, "]},\n");
}

static void write_coins(ObjectWriter *writer) {
    begin_layer(writer, "Coins off the grid", "#e8b020");
    for (size_t i = 0; i < writer->objects->coin_count; i++) {
        begin_object(writer, role_class(ROLE_COIN), writer->objects->coins[i], (Vec3){0});
        buffer_print(writer->out, ",\"point\":true}");
    }
    buffer_print(writer->out, "]},\n");
}

void export_objects_write(const ExportObjects *objects, size_t first_layer, Buffer *out) {
    ObjectWriter writer = {objects, out, first_layer, .next_object = 1};
    if (objects->is_off_grid) {
        write_parts(&writer, true);
        write_parts(&writer, false);
        write_coins(&writer);
    }
    const Vec3 cell = {1, 1, 0};
    begin_layer(&writer, "Start and finish", "#a0a0a4");
    begin_tile(&writer, role_class(ROLE_START), ART_START,
               vec_sub(objects->start, (Vec3){0.5, 0, 0}), cell);
    buffer_print(out, "}");
    begin_tile(&writer, role_class(ROLE_FINISH), ART_FINISH, objects->finish, cell);
    buffer_print(out, "}]}");
}
