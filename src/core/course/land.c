#include "core/course/land.h"

#define LONGEST_LAND 96.0 // that a hill or a river runs on past the end of its piece

static void end_land_at(Land *land, double x) {
    if (x > land->from)
        land->to = min_of(land->to, x);
}

static void add_hill(Land *land, const Part *part) {
    const Box *box = &part->box;
    const double rise = -PARTS[part->kind].faces_right * (box->max.y - box->min.y);
    const double slope = rise / (box->max.x - box->min.x);
    const double height = (rise > 0 ? box->min.y : box->max.y) + slope * (land->from - box->min.x);
    // Of two that meet here, the one that is higher just beyond.
    if (height + slope / 64 > land->height + land->slope / 64) {
        land->height = height;
        land->slope = slope;
    }
}

static void add_banks(Land *land, const Box *river) {
    const double x = land->from, before = river->min.x - CROSSING_BANK,
                 after = river->max.x + CROSSING_BANK;
    const double wet = min_of(x - before, after - x) / CROSSING_BANK;
    end_land_at(land, before);
    end_land_at(land, after);
    if (x >= before && x < after && wet >= land->wet) {
        land->wet = wet;
        land->wetting = (x < river->min.x ? 1 : -1) / CROSSING_BANK;
    }
}

Land land_from(const Course *course, double x, double reach) {
    Land land = {.from = x, .to = x + reach};
    const Pieces pieces = course_pieces(course, x - LONGEST_LAND, land.to + CROSSING_BANK);
    for (const Piece *piece = pieces.at; piece < pieces.at + pieces.count; piece++)
        for (const Part *part = piece->parts; part < piece->parts + piece->part_count; part++) {
            if (part->kind != PART_RIVER && !part_is_hill(part->kind))
                continue;
            const bool is_here = part->box.min.x <= x && x < part->box.max.x;
            end_land_at(&land, part->box.min.x);
            end_land_at(&land, part->box.max.x);
            if (part->kind == PART_RIVER) {
                land.is_water |= is_here;
                add_banks(&land, &part->box);
            } else if (is_here) {
                add_hill(&land, part);
            }
        }
    return land;
}

bool land_is_splashed(const Course *course, double was, Vec3 feet) {
    return was > CROSSING_LEVEL && feet.y <= CROSSING_LEVEL && land_at(course, feet.x).is_water;
}
