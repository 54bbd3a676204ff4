#include "art/survey.h"

#include <assert.h>

static int32_t within(int32_t value, int32_t low, int32_t high) {
    if (value < low)
        return low;
    return value > high ? high : value;
}

static int32_t last_column_of(const Course *course) {
    if (isinf(course_finish(course)))
        return INT32_MAX;
    const Pieces all = course_pieces(course, 0, INT32_MAX);
    return all.count ? (int32_t)ceil(all.at[all.count - 1].to) - 1 : 0;
}

void survey_take(Survey *survey, const Course *course, int32_t first_column, int32_t columns) {
    assert(columns <= SURVEY_MAX_COLUMNS);
    survey->last_column = last_column_of(course);
    const int32_t first = within(first_column, 0, survey->last_column);
    const Pieces pieces = course_pieces(course, first, first + columns);
    const int32_t rows = within(tiles_rows_needed(pieces), 1, TILES_MAX_ROWS);
    survey->tiles = (Tiles){first, columns, rows, survey->cells};
    tiles_from_pieces(&survey->tiles, pieces);
}

PartKind survey_at(const Survey *survey, int32_t x, int32_t y) {
    const int32_t column = within(x, 0, survey->last_column);
    PartKind kind = tiles_at(&survey->tiles, column, y < 0 ? 0 : y);
    if (column == x && y >= 0)
        return kind;
    if (kind == PART_NONE || part_is_spikes(kind))
        return PART_NONE;
    // A ramp goes on level, at the height of the side that it is continued from.
    const PartKind low_outward = x < column ? PART_RAMP_UP : PART_RAMP_DOWN;
    return y >= 0 && kind == low_outward ? PART_NONE : PART_SOLID;
}

bool survey_is_earth(const Survey *survey, int32_t x, int32_t y) {
    const PartKind kind = survey_at(survey, x, y);
    return kind != PART_NONE && !part_is_spikes(kind);
}

bool survey_is_surface(const Survey *survey, int32_t x, int32_t y) {
    if (!survey_is_earth(survey, x, y))
        return false;
    return survey_at(survey, x, y) != PART_SOLID || !survey_is_earth(survey, x, y + 1);
}

double survey_top(const Survey *survey, int32_t x, int32_t y, double across) {
    const PartKind kind = survey_at(survey, x, y);
    if (kind == PART_RAMP_UP)
        return y + across;
    return kind == PART_RAMP_DOWN ? y + 1 - across : y + 1;
}

double survey_ground(const Survey *survey, double x, double y) {
    const int32_t column = (int32_t)floor(x);
    int32_t row = (int32_t)clamp(floor(y), -1, survey->tiles.rows);
    while (row >= 0 && !survey_is_earth(survey, column, row))
        row--;
    if (!survey_is_earth(survey, column, row))
        return -INFINITY;
    while (!survey_is_surface(survey, column, row))
        row++;
    return survey_top(survey, column, row, x - column);
}
