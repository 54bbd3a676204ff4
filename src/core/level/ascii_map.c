#include "core/level/ascii_map.h"

#include <stdio.h>
#include <string.h>

#include "core/base/memory.h"

// Fitting the grid

static bool is_on_grid(double x, double y) {
    return x >= 0 && y >= 0 && y <= TILES_MAX_ROWS && x == floor(x) && y == floor(y);
}

static bool has_usual_path(const Part *part) {
    const MoverPath *usual = &PARTS[part->kind].path;
    return vec_length(vec_sub(part->path.travel, usual->travel)) == 0 &&
           part->path.period == usual->period && part->path.phase == usual->phase;
}

// A level rope is the top edge of its cells, however thin its box.
static Box cells_of(const Part *part) {
    Box box = part->box;
    if (part->kind == PART_ROPE)
        box.min.y = box.max.y - 1;
    return box;
}

bool level_part_fits_grid(const Part *part) {
    const PartDef *def = &PARTS[part->kind];
    const Box box = cells_of(part);
    if (!part_is_tile(part->kind) || !has_usual_path(part))
        return false;
    const bool has_one_size = part_is_ramp(part->kind) || part_is_zone(part->kind);
    const bool is_whole = !has_one_size || ((def->joins_along || box.max.x - box.min.x == 1) &&
                                            (def->joins_up || box.max.y - box.min.y == 1));
    return is_whole && is_on_grid(box.min.x, box.min.y) && is_on_grid(box.max.x, box.max.y) &&
           box.min.z < 0 && box.max.z > 0;
}

static bool is_in_a_cell(Vec3 place, double height) {
    return is_on_grid(place.x - 0.5, place.y - height) && place.y < TILES_MAX_ROWS && place.z == 0;
}

bool level_coin_fits_grid(Vec3 coin) {
    return is_in_a_cell(coin, 0.5);
}

double level_top(const Level *level) {
    double top = level->start.y + 1;
    for (const Piece *piece = level->pieces; piece < level->pieces + level->piece_count; piece++) {
        for (uint32_t i = 0; i < piece->part_count; i++)
            top = max_of(top, piece->parts[i].box.max.y);
        for (uint32_t i = 0; i < piece->coin_count; i++)
            top = max_of(top, piece->coins[i].y + 0.5);
    }
    return top;
}

// A zone that reaches above its box would lose that reach by joining the one below it.
static bool has_own_cells(const Part *part, const Tiles *tiles) {
    const PartDef *def = &PARTS[part->kind];
    const Box box = cells_of(part);
    for (int32_t x = (int32_t)box.min.x; x < box.max.x; x++) {
        if (def->joins_up && def->least_height > 0 &&
            tiles_at(tiles, x, (int32_t)box.min.y - 1) == part->kind)
            return false;
        for (int32_t y = (int32_t)box.min.y; y < box.max.y; y++)
            if (tiles_at(tiles, x, y) != part->kind)
                return false;
    }
    return true;
}

static bool is_in_empty_cell(Vec3 place, const Tiles *tiles) {
    return tiles_at(tiles, (int32_t)place.x, (int32_t)place.y) == PART_NONE;
}

bool level_fits_grid(const Level *level, const Tiles *tiles) {
    for (const Piece *piece = level->pieces; piece < level->pieces + level->piece_count; piece++) {
        for (const Part *part = piece->parts; part < piece->parts + piece->part_count; part++)
            if (!level_part_fits_grid(part) || !has_own_cells(part, tiles))
                return false;
        for (const Vec3 *coin = piece->coins; coin < piece->coins + piece->coin_count; coin++)
            if (!level_coin_fits_grid(*coin) || !is_in_empty_cell(*coin, tiles))
                return false;
    }
    return is_in_a_cell(level->start, 0) && is_in_empty_cell(level->start, tiles);
}

// Reading a map

// The cells that are no kind of part.
static const char OTHER_CELLS[] = ". oSF";

// A map is cut into pieces this wide, so that nothing has to look at all of a long one.
enum {
    PIECE_COLUMNS = 32,
    MAX_CELLS = 64 << 20
};

typedef struct {
    Text rows[TILES_MAX_ROWS]; // from the top
    int32_t row_count, columns;
    int32_t start_row, start_column, finish_column;
    uint32_t start_line, finish_line; // 0 until found
} Map;

static bool is_cell(char cell) {
    return cell && (strchr(OTHER_CELLS, cell) || part_from_cell(cell) != PART_NONE);
}

bool level_map_is_row(Text line) {
    for (size_t i = 0; i < line.size; i++)
        if (!is_cell(line.at[i]))
            return false;
    return true;
}

bool level_map_is_plain_row(Text line) {
    for (size_t i = 0; i < line.size; i++) {
        const PartKind kind = part_from_cell(line.at[i]);
        if (!is_cell(line.at[i]) || part_is_zone(kind) || PARTS[kind].surface != SURFACE_PLAIN)
            return false;
    }
    return true;
}

static bool refuse_cell(Text row, size_t column, uint32_t line, Error *error) {
    if (row.at[column] == '\t')
        return error_set(error, line,
                         "a tab in column %zu of the map: use spaces or dots, one for each cell",
                         column + 1);
    size_t size = 1;
    while (column + size < row.size && utf8_is_continuation(row.at[column + size]))
        size++;
    Text before, after;
    const bool has_comment = text_split((Text){row.at, column}, "//", &before, &after);
    const bool is_title =
        text_split((Text){row.at, column}, "#", &before, &after) && !before.size && !after.size;
    char cells[2 * PART_KIND_COUNT + 40] = "the cells are";
    for (PartKind kind = PART_NONE + 1; kind <= PART_KIND_COUNT; kind++) {
        const size_t used = strlen(cells);
        if (kind == PART_KIND_COUNT)
            (void)snprintf(cells + used, sizeof cells - used, " o S F . and space");
        else if (part_is_tile(kind))
            (void)snprintf(cells + used, sizeof cells - used, " %c", PARTS[kind].cell);
    }
    return error_set(error, line, "unknown cell '%s' in column %zu of the map: %s",
                     text_quote((Text){row.at + column, size}).string, column + 1,
                     has_comment ? "a map has no comments"
                     : is_title  ? "# is a solid, so begin a comment above a map with //"
                                 : cells);
}

static bool note_cell(Map *map, char cell, int32_t column, uint32_t line, Error *error) {
    if (cell == 'S') {
        if (map->start_line)
            return error_set(error, line, "a second start 'S': the first is on line %u",
                             map->start_line);
        map->start_line = line;
        map->start_row = map->row_count;
        map->start_column = column;
    } else if (cell == 'F') {
        if (map->finish_line && map->finish_column != column)
            return error_set(error, line,
                             "a second finish 'F', in another column than the one on line %u",
                             map->finish_line);
        map->finish_line = line;
        map->finish_column = column;
    }
    return true;
}

static bool add_row(Map *map, Text row, uint32_t line, Error *error) {
    if (map->row_count == TILES_MAX_ROWS)
        return error_set(error, line, "the map has more than the limit of %d rows", TILES_MAX_ROWS);
    if (row.size > LEVEL_MAX_METRES)
        return error_set(error, line, "the row is longer than the limit of %d cells",
                         LEVEL_MAX_METRES);
    if ((int32_t)row.size > map->columns)
        map->columns = (int32_t)row.size;
    if ((int64_t)map->columns * (map->row_count + 1) > MAX_CELLS)
        return error_set(error, line, "the map has more than the limit of %d cells", MAX_CELLS);
    for (size_t column = 0; column < row.size; column++) {
        if (!is_cell(row.at[column]))
            return refuse_cell(row, column, line, error);
        if (!note_cell(map, row.at[column], (int32_t)column, line, error))
            return false;
    }
    map->rows[map->row_count++] = row;
    return true;
}

// Whether spaces rather than dots stand for the empty cells. A row of nothing but dots counts as
// one dot, since a map of either kind may have it.
static bool is_drawn_with_spaces(Text row, Lines lines) {
    size_t spaces = 0, dots = 0;
    do {
        size_t in_row = 0;
        for (size_t i = 0; i < row.size; i++) {
            spaces += row.at[i] == ' ';
            in_row += row.at[i] == '.';
        }
        dots += in_row && in_row == row.size ? 1 : in_row;
    } while (lines_next(&lines, &row));
    return spaces >= dots;
}

// In a map that is drawn with spaces, a blank line between two rows is an empty row.
static bool add_rows(Map *map, Text first_row, Lines *lines, Error *error) {
    const bool keeps_blanks = is_drawn_with_spaces(first_row, *lines);
    if (first_row.size && !add_row(map, first_row, lines->number, error))
        return false;
    uint32_t line = lines->number;
    for (Text row; lines_next(lines, &row); line = lines->number) {
        while (keeps_blanks && map->row_count && ++line < lines->number)
            if (!add_row(map, text_of(""), line, error))
                return false;
        if (!add_row(map, row, lines->number, error))
            return false;
    }
    return true;
}

static void cut_piece(const Map *map, Tiles *tiles, Piece *piece) {
    for (int32_t x = tiles->first_column; x < tiles->first_column + tiles->columns; x++) {
        for (int32_t y = 0; y < map->row_count; y++) {
            const Text row = map->rows[map->row_count - 1 - y];
            if ((size_t)x >= row.size)
                continue;
            if (row.at[x] == 'o')
                piece->coins[piece->coin_count++] = (Vec3){x + 0.5, y + 0.5, 0};
            else if (!strchr(OTHER_CELLS, row.at[x]))
                tiles_set(tiles, x, y, part_from_cell(row.at[x]));
        }
    }
    piece->part_count =
        tiles_take_parts(tiles, piece->parts, (uint32_t)(tiles->columns * tiles->rows));
}

static bool cut_pieces(const Map *map, Level *level, Error *error) {
    const size_t cells = (size_t)PIECE_COLUMNS * (size_t)map->row_count;
    Tiles tiles = {0, PIECE_COLUMNS, map->row_count, memory_zeroed(cells, 1)};
    Part *parts = memory_zeroed(cells, sizeof *parts);
    Vec3 *coins = memory_zeroed(cells, sizeof *coins);
    bool ok = true;
    for (; ok && tiles.first_column < map->columns; tiles.first_column += PIECE_COLUMNS) {
        Piece piece = piece_named("level", VIEW_SIDE, tiles.first_column);
        piece.to = min_of(piece.from + PIECE_COLUMNS, map->columns);
        piece.parts = parts;
        piece.coins = coins;
        cut_piece(map, &tiles, &piece);
        ok = level_add_piece(level, &piece, error);
    }
    free(tiles.cells);
    free(parts);
    free(coins);
    return ok;
}

bool level_map_read(Level *level, Text first_row, Lines *lines, Error *error) {
    const uint32_t first_line = lines->number;
    Map map = {0};
    if (!add_rows(&map, first_row, lines, error))
        return false;
    if (!map.row_count)
        return error_set(error, first_line, "the map has no rows");
    if (!map.start_line)
        return error_set(error, first_line,
                         "the map has no start: put an 'S' where the runner begins");
    if (map.finish_line && map.finish_column <= map.start_column)
        return error_set(error, map.finish_line,
                         "the finish 'F' must be to the right of the start 'S'; an end elsewhere "
                         "needs statements, with `part exit`");
    level->start = (Vec3){map.start_column + 0.5, map.row_count - 1 - map.start_row, 0};
    level->start_line = map.start_line;
    level->finish = map.finish_line ? map.finish_column : map.columns;
    if (cut_pieces(&map, level, error))
        return true;
    error->line = first_line;
    return false;
}

// Writing a map

static double columns_of(const Level *level) {
    return level->pieces[level->piece_count - 1].to;
}

// There is a spare row for the finish, if it fits.
static int32_t rows_of(const Level *level) {
    return (int32_t)clamp(level_top(level) + 1, 1, TILES_MAX_ROWS);
}

static bool is_within_a_map(const Level *level) {
    if (!VIEWS[level->view].has_tiles || !level->thing_count || level_has_gate(level))
        return false;
    const double columns = floor(columns_of(level));
    for (const Piece *piece = level->pieces; piece < level->pieces + level->piece_count; piece++) {
        for (uint32_t i = 0; i < piece->part_count; i++)
            if (piece->parts[i].box.max.x > columns)
                return false;
        for (uint32_t i = 0; i < piece->coin_count; i++)
            if (piece->coins[i].x > columns)
                return false;
    }
    return level->finish == floor(level->finish) && level->finish > level->start.x &&
           level->finish <= columns && columns >= 1 && columns <= LEVEL_MAX_METRES &&
           columns * rows_of(level) <= MAX_CELLS;
}

bool level_map_write(const Level *level, Buffer *out) {
    if (!is_within_a_map(level))
        return false;
    const int32_t columns = (int32_t)columns_of(level), rows = rows_of(level);
    Tiles tiles = {0, columns, rows, memory_zeroed((size_t)columns, (size_t)rows)};
    tiles_from_pieces(&tiles, level_pieces(level));
    if (!level_fits_grid(level, &tiles)) {
        free(tiles.cells);
        return false;
    }
    buffer_print(out, "map:\n");
    const size_t first_cell = out->size;
    for (int32_t y = rows - 1; y >= 0; y--) {
        for (int32_t x = 0; x < columns; x++)
            buffer_add(out, &PARTS[tiles_at(&tiles, x, y)].cell, 1);
        buffer_add(out, "\n", 1);
    }
    free(tiles.cells);

    const int64_t stride = columns + 1;
    char *origin = out->data + first_cell + (rows - 1) * stride;
    for (size_t i = 0; i < level->piece_count; i++) {
        for (uint32_t coin = 0; coin < level->pieces[i].coin_count; coin++) {
            const Vec3 at = level->pieces[i].coins[coin];
            origin[(int64_t)at.x - (int64_t)at.y * stride] = 'o';
        }
    }
    origin[(int64_t)level->start.x - (int64_t)level->start.y * stride] = 'S';
    if (level->finish < columns) {
        char *cell = out->data + first_cell + (int64_t)level->finish;
        while (*cell != '.' && cell < origin)
            cell += stride;
        *cell = 'F';
    }
    return true;
}
