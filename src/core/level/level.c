#include "core/level/level.h"

#include <string.h>

#include "core/base/memory.h"

void level_free(Level *level) {
    for (size_t i = 0; i < level->piece_count; i++) {
        free(level->pieces[i].parts);
        free(level->pieces[i].coins);
    }
    free(level->pieces);
    *level = (Level){0};
}

static void *copy_of(const void *items, size_t count, size_t item_size) {
    void *copy = memory_zeroed(count, item_size);
    return count ? memcpy(copy, items, count * item_size) : copy;
}

double level_span_of(const Piece *piece) {
    double span = 0;
    for (uint32_t i = 0; i < piece->part_count; i++) {
        const Vec3 size = vec_sub(piece->parts[i].box.max, piece->parts[i].box.min);
        span += piece->parts[i].yaw == 0 ? size.x : size.x + size.z;
    }
    return span;
}

bool level_things_fit(size_t count, size_t most, Error *error) {
    return count <= most ||
           error_set(error, 0, "the level has more than the limit of %zu solids, hazards and coins",
                     most);
}

bool level_add_piece(Level *level, const Piece *piece, Error *error) {
    level->thing_count += (size_t)piece->part_count + piece->coin_count;
    level->span += level_span_of(piece);
    if (!level_things_fit(level->thing_count, LEVEL_MAX_THINGS, error))
        return false;
    if (level->span > LEVEL_MAX_SPAN)
        return error_set(error, 0, "the level's solids are longer in all than the limit of %d m",
                         LEVEL_MAX_SPAN);

    level->pieces = memory_reserve(level->pieces, &level->piece_capacity, level->piece_count + 1,
                                   sizeof *piece);
    Piece *copy = &level->pieces[level->piece_count];
    *copy = *piece;
    copy->index = (uint32_t)level->piece_count++;
    copy->first_coin = copy->index ? copy[-1].first_coin + copy[-1].coin_count : 0;
    copy->parts = copy_of(piece->parts, piece->part_count, sizeof(Part));
    copy->coins = copy_of(piece->coins, piece->coin_count, sizeof(Vec3));
    return true;
}

bool level_set_name(Level *level, Text name, Error *error) {
    if (name.size > LEVEL_MAX_NAME_BYTES)
        return error_set(error, 0, "the name is longer than the limit of %d bytes",
                         LEVEL_MAX_NAME_BYTES);
    Buffer printable = {0};
    text_add_printable(&printable, name);
    buffer_add(&printable, "", 0);
    memcpy(level->name, printable.data, printable.size + 1);
    buffer_free(&printable);
    return true;
}

Tuning level_tuned(const Level *level, Tuning tuning) {
    if (level)
        tuning_apply(&tuning, &level->tuning);
    return tuning;
}

bool level_has_gate(const Level *level) {
    for (const Piece *piece = level->pieces; piece < level->pieces + level->piece_count; piece++)
        for (uint32_t i = 0; i < piece->part_count; i++)
            if (part_is_gate(piece->parts[i].kind))
                return true;
    return false;
}

Biome level_biome(const Level *level) {
    const int32_t number = level->piece_count ? piece_number(level->pieces, "biome") : 0;
    return number > 0 && number < BIOME_COUNT ? (Biome)number : BIOME_FIRST;
}

View level_view_at(const Level *level, double x) {
    View view = level->view;
    for (size_t i = 0; i < level->piece_count && level->pieces[i].from <= x; i++)
        view = level->pieces[i].view;
    return view;
}

static double lowest_y_of(const Part *part) {
    const double descent = min_of(part->path.travel.y, 0);
    return part->kind == PART_ROPE ? part->box.max.y - fabs(part->path.travel.y)
                                   : part->box.min.y + descent;
}

double level_default_kill_y(const Level *level) {
    double lowest = level->start.y;
    for (const Piece *piece = level->pieces; piece < level->pieces + level->piece_count; piece++)
        for (const Part *part = piece->parts; part < piece->parts + piece->part_count; part++)
            if (part_is_solid(part->kind) || part_is_zone(part->kind))
                lowest = min_of(lowest, lowest_y_of(part));
    return lowest - KILL_DEPTH;
}

Level level_copy(const Level *level) {
    Level copy = *level;
    copy.pieces = NULL;
    copy.piece_count = copy.piece_capacity = copy.thing_count = 0;
    copy.span = 0;
    for (size_t i = 0; i < level->piece_count; i++)
        (void)level_add_piece(&copy, &level->pieces[i], &(Error){0});
    return copy;
}
