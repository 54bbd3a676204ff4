#include "core/level/statements.h"

#include "core/base/memory.h"
#include "core/base/number.h"
#include "core/world/gate.h"
#include "core/world/obstacle.h"

// A lanes level without a finish runs on this far past the last thing in it.
#define RUN_OUT_METRES 20.0

static bool has_lanes(View view) {
    return VIEWS[view].steering == STEERING_LANES;
}

void level_builder_free(LevelBuilder *builder) {
    free(builder->parts);
    free(builder->coins);
    free(builder->cuts.at);
    *builder = (LevelBuilder){0};
}

static bool take_number(Text *rest, const char *what, double *number, Error *error) {
    return number_read(text_take_word(rest), what, -LEVEL_MAX_METRES, LEVEL_MAX_METRES, number,
                       error);
}

static bool take_point(Text *rest, Vec3 *point, Error *error) {
    return take_number(rest, "x", &point->x, error) && take_number(rest, "y", &point->y, error) &&
           take_number(rest, "z", &point->z, error);
}

static bool take_optional_angle(Text *rest, const char *what, double *degrees, Error *error) {
    return !rest->size || number_read(text_take_word(rest), what, -360, 360, degrees, error);
}

static bool has_room(const LevelBuilder *builder, Error *error) {
    const uint32_t most = builder->most_things ? builder->most_things : LEVEL_MAX_THINGS;
    return level_things_fit(builder->part_count + builder->coin_count + builder->cuts.count + 1,
                            most, error);
}

static bool add_part(LevelBuilder *builder, Part part, Error *error) {
    builder->parts = memory_reserve(builder->parts, &builder->part_capacity,
                                    builder->part_count + 1, sizeof part);
    builder->parts[builder->part_count++] = part;
    return has_room(builder, error);
}

static bool read_start(LevelBuilder *builder, Text *rest, uint32_t line, Error *error) {
    if (builder->start_line)
        return error_set(error, 0, "a second start: the first is on line %u", builder->start_line);
    builder->start_line = line;
    return take_point(rest, &builder->start, error) &&
           take_optional_angle(rest, "the heading", &builder->heading, error);
}

static bool read_finish(LevelBuilder *builder, Text *rest, uint32_t line, Error *error) {
    if (builder->finish_line)
        return error_set(error, 0, "a second finish: the first is on line %u",
                         builder->finish_line);
    builder->finish_line = line;
    return take_number(rest, "x", &builder->finish, error);
}

static bool read_coin(LevelBuilder *builder, Text *rest, uint32_t line, Error *error) {
    (void)line;
    builder->coins = memory_reserve(builder->coins, &builder->coin_capacity,
                                    builder->coin_count + 1, sizeof(Vec3));
    return take_point(rest, &builder->coins[builder->coin_count++], error) &&
           has_room(builder, error);
}

static bool add_in_lengths(LevelBuilder *builder, Part part, Error *error) {
    const double end = part.box.max.x;
    const Trapezoid whole = part_trapezoid(&part);
    while (part.box.min.x < end) {
        part.box.max.x = min_of(end, piece_end_after(part.box.min.x));
        if (part_can_slant(part.kind))
            part = part_with_trapezoid(part,
                                       trapezoid_between(&whole, part.box.min.x, part.box.max.x));
        if (part.box.max.y > part.box.min.y && !add_part(builder, part, error))
            return false;
        part.box.min.x = part.box.max.x;
    }
    return true;
}

static bool add_cut(LevelBuilder *builder, FloorCut cut, Error *error) {
    floor_cuts_add(&builder->cuts, cut);
    return has_room(builder, error);
}

// A zone is one thing to the runner and to the eye, so it is cut only if it is longer than a piece.
static bool can_be_cut(const Part *part) {
    const PartDef *def = &PARTS[part->kind];
    if (part_is_zone(part->kind))
        return def->joins_along && part->box.max.x - part->box.min.x > PIECE_METRES;
    if (part->kind == PART_CRUMBLE && part_is_run_wall(part))
        return part->box.max.x - part->box.min.x > PIECE_METRES && part->yaw == 0;
    return part->yaw == 0 &&
           (part->kind == PART_BOX || part->kind == PART_FLOOR || part->kind == PART_RIVER ||
            part->kind == PART_BRIDGE || part->kind == PART_HILL || part->kind == PART_HAZARD ||
            part_can_slant(part->kind) || (def->joins_along && def->joins_up));
}

static bool add_rope(LevelBuilder *builder, Vec3 a, Vec3 b, Error *error) {
    const Part whole = part_rope(a, b);
    if (!part_check(&whole, error))
        return false;
    if (builder->keeps_whole || !can_be_cut(&whole))
        return add_part(builder, whole, error);
    Vec3 first, last;
    part_rope_ends(&whole, &first, &last);
    for (Vec3 from = first, to; from.x < last.x; from = to) {
        const double x = piece_end_after(from.x);
        to = x < last.x ? vec_lerp(first, last, (x - first.x) / (last.x - first.x)) : last;
        to.x = min_of(x, last.x);
        if (!add_part(builder, part_rope(from, to), error))
            return false;
    }
    return true;
}

// DX DY DZ [PERIOD [PHASE]], or nothing for the kind's own path.
static bool take_path(Text *rest, MoverPath *path, Error *error) {
    if (!rest->size)
        return true;
    if (!take_number(rest, "the path's x", &path->travel.x, error) ||
        !take_number(rest, "the path's y", &path->travel.y, error) ||
        !take_number(rest, "the path's z", &path->travel.z, error))
        return false;
    path->period = max_of(path->period, 2 * part_least_period(path->travel));
    return (!rest->size || take_number(rest, "the period", &path->period, error)) &&
           (!rest->size ||
            number_read(text_take_word(rest), "the phase", 0, 1, &path->phase, error));
}

// [RISE [UNDER]]
static bool take_slant(Text *rest, Slant *slant, Error *error) {
    return (!rest->size || take_number(rest, "the top's rise", &slant->top, error)) &&
           (!rest->size || take_number(rest, "the underside's rise", &slant->under, error));
}

static bool cuts_floor(PartKind kind) {
    return PARTS[kind].surface != SURFACE_PLAIN || kind == PART_RIVER;
}

// What a lanes level may have and still get its path for nothing.
static bool keeps_path(PartKind kind) {
    return part_is_zone(kind) || cuts_floor(kind) || part_is_marker(kind) || part_is_hill(kind) ||
           kind == PART_TREE || kind == PART_BRANCH || kind == PART_BRIDGE;
}

static bool read_shape(LevelBuilder *builder, Text *rest, PartKind kind, uint32_t line,
                       Error *error) {
    builder->has_boxes |= !keeps_path(kind);
    Vec3 a = {0}, b = {0};
    Part part = part_in(kind, (Box){0});
    if (!take_point(rest, &a, error) || !take_point(rest, &b, error) ||
        (part_can_turn(kind) && !take_optional_angle(rest, "the turn", &part.yaw, error)) ||
        (part_can_slant(kind) && !take_slant(rest, &part.slant, error)) ||
        (part_moves(kind) && !take_path(rest, &part.path, error)))
        return false;
    if (kind == PART_ROPE)
        return add_rope(builder, a, b, error);
    if (a.x == b.x || a.y == b.y || a.z == b.z)
        return error_set(error, 0,
                         "the box has no thickness: its corners must differ in x, y and z");
    part.box = (Box){{min_of(a.x, b.x), min_of(a.y, b.y), min_of(a.z, b.z)},
                     {max_of(a.x, b.x), max_of(a.y, b.y), max_of(a.z, b.z)}};
    return part_check(&part, error) &&
           (!cuts_floor(kind) || add_cut(builder, (FloorCut){part.box, .line = line}, error)) &&
           (can_be_cut(&part) && !builder->keeps_whole ? add_in_lengths : add_part)(builder, part,
                                                                                    error);
}

static bool read_box(LevelBuilder *builder, Text *rest, uint32_t line, Error *error) {
    return read_shape(builder, rest, PART_BOX, line, error);
}

// Whether `part` places this kind, which has no statement of its own.
static bool is_plain_part(PartKind kind) {
    return kind != PART_BOX && kind != PART_DEER && !obstacle_kind_of(kind) && !part_is_gate(kind);
}

static bool read_part(LevelBuilder *builder, Text *rest, uint32_t line, Error *error) {
    const Text name = text_take_word(rest);
    const PartKind kind = part_from_name(name);
    if (kind == PART_ROPE)
        builder->form = "part rope X Y Z X Y Z, its two ends";
    else if (kind == PART_CRUMBLE)
        builder->form = "part crumble X Y Z X Y Z [TURN]";
    else if (part_can_slant(kind))
        builder->form = "part earth|plank X Y Z X Y Z [RISE [UNDER]]";
    else if (part_moves(kind))
        builder->form = "part lift|crow X Y Z X Y Z [DX DY DZ [PERIOD [PHASE]]]";
    if (kind != PART_NONE && is_plain_part(kind))
        return read_shape(builder, rest, kind, line, error);
    return error_set(error, 0,
                     "unknown part '%s', unlike solid, ramp_up, spike, floor, spring or rope",
                     text_quote(name).string);
}

static bool read_gate(LevelBuilder *builder, Text *rest, uint32_t line, Error *error) {
    (void)line;
    double x = 0;
    View view = VIEW_SIDE;
    if (!take_number(rest, "x", &x, error) || !view_read(text_take_word(rest), &view, error))
        return false;
    builder->has_lanes_gate |= has_lanes(view);
    return add_part(builder, gate_part(x, 0, view), error);
}

static bool take_x_and_lane(LevelBuilder *builder, Text *rest, uint32_t line, double *x,
                            int32_t *lane, Error *error) {
    int64_t number = 0;
    if (!builder->lanes_line)
        builder->lanes_line = line;
    const bool ok = take_number(rest, "x", x, error) &&
                    number_read_whole(text_take_word(rest), "the lane", -1, 1, &number, error);
    *lane = (int32_t)number;
    return ok;
}

static bool read_gap(LevelBuilder *builder, Text *rest, uint32_t line, Error *error) {
    double a = 0, b = 0;
    if (!take_number(rest, "x", &a, error) || !take_number(rest, "x", &b, error))
        return false;
    if (a == b)
        return error_set(error, 0, "the gap has no length");
    Box box = {{min_of(a, b), -INFINITY, -INFINITY}, {max_of(a, b), INFINITY, INFINITY}};
    if (rest->size) {
        int64_t lane = 0;
        if (!number_read_whole(text_take_word(rest), "the lane", -1, 1, &lane, error))
            return false;
        box.min.z = lane > -1 ? ((double)lane - 0.5) * LANE_WIDTH : -INFINITY;
        box.max.z = lane < 1 ? ((double)lane + 0.5) * LANE_WIDTH : INFINITY;
    }
    return add_cut(builder, (FloorCut){box, line, .is_gap = true}, error);
}

// [Y [LENGTH]]
static bool take_height_and_length(Text *rest, Part *part, Error *error) {
    double y = 0, length = 0;
    if (rest->size && !take_number(rest, "y", &y, error))
        return false;
    part->box.min.y += y;
    part->box.max.y += y;
    if (!rest->size)
        return true;
    if (!number_read(text_take_word(rest), "the length", OBSTACLE_LEAST_METRES,
                     OBSTACLE_MOST_METRES, &length, error))
        return false;
    part->box.max.x = to_millimetre(part->box.min.x + length);
    return true;
}

static bool add_obstacle(LevelBuilder *builder, Text *rest, Part part, Error *error) {
    return take_height_and_length(rest, &part, error) && add_part(builder, part, error);
}

static bool read_obstacle(LevelBuilder *builder, Text *rest, uint32_t line, Error *error) {
    const Text name = text_take_word(rest);
    double x = 0;
    int32_t lane = 0;
    Buffer known = {0};
    for (size_t i = 0; i < obstacle_kind_count(); i++) {
        const ObstacleKind *kind = obstacle_kind(i);
        if (text_is(name, part_name(kind->part)))
            return take_x_and_lane(builder, rest, line, &x, &lane, error) &&
                   add_obstacle(builder, rest, obstacle_make(kind, x, lane), error);
    }
    for (size_t i = 0; i < obstacle_kind_count(); i++)
        buffer_print(&known, "%s%s", i ? ", " : "", part_name(obstacle_kind(i)->part));
    error_set(error, 0, "unknown obstacle '%s': the kinds are %s", text_quote(name).string,
              known.data);
    buffer_free(&known);
    return false;
}

static bool read_deer(LevelBuilder *builder, Text *rest, uint32_t line, Error *error) {
    double x = 0;
    int32_t lane = 0;
    if (!take_x_and_lane(builder, rest, line, &x, &lane, error))
        return false;
    const Text way = text_take_word(rest), gait = text_take_word(rest);
    if (!text_is(way, "left") && !text_is(way, "right"))
        return error_set(error, 0, "a deer goes left or right, not '%s'", text_quote(way).string);
    if (gait.size && !text_is(gait, "walk") && !text_is(gait, "bound"))
        return error_set(error, 0, "a deer can walk or bound, not '%s'", text_quote(gait).string);
    const double pace = text_is(gait, "bound") ? DEER_BOUND : DEER_WALK;
    return add_part(builder, obstacle_make_deer(x, lane, text_is(way, "left") ? -pace : pace),
                    error);
}

static const struct {
    const char *word, *form;
    bool (*read)(LevelBuilder *builder, Text *rest, uint32_t line, Error *error);
} STATEMENTS[] = {
    {"start", "start X Y Z [HEADING]", read_start},
    {"finish", "finish X", read_finish},
    {"box", "box X Y Z X Y Z [TURN]", read_box},
    {"part", "part KIND X Y Z X Y Z", read_part},
    {"gap", "gap X X [LANE]", read_gap},
    {"gate", "gate X VIEW", read_gate},
    {"coin", "coin X Y Z", read_coin},
    {"obstacle", "obstacle KIND X LANE [Y [LENGTH]]", read_obstacle},
    {"deer", "deer X LANE left|right [walk|bound]", read_deer},
};

bool level_builder_read(LevelBuilder *builder, Text statement, uint32_t line, Error *error) {
    Text rest = statement;
    const Text word = text_take_word(&rest);
    if (!builder->first_line)
        builder->first_line = line;
    for (size_t i = 0; i < COUNT_OF(STATEMENTS); i++) {
        if (!text_is(word, STATEMENTS[i].word))
            continue;
        Error cause = {0};
        builder->form = STATEMENTS[i].form;
        const bool ok = STATEMENTS[i].read(builder, &rest, line, &cause);
        if (ok && !rest.size)
            return true;
        if (ok)
            error_set(&cause, 0, "unexpected '%s' at the end", text_quote(rest).string);
        return error_set(error, line, "%s (the form is: %s)", cause.message, builder->form);
    }
    if (text_is(word, "map:"))
        return error_set(error, line, "`map:` stands on a line of its own, with the rows below it");
    if (text_is(word, "set"))
        return error_set(error, line, "the form is: set KEY = VALUE");
    const PartKind kind = part_from_name(word);
    if (kind != PART_NONE && is_plain_part(kind))
        return error_set(error, line, "unknown statement '%s': write `part %s`",
                         text_quote(word).string, part_name(kind));
    return error_set(
        error, line,
        "unknown statement '%s': expected view =, speed =, kill_y =, name =, set, map:, start, "
        "finish, box, part, gap, gate, coin, obstacle, deer or a // comment",
        text_quote(word).string);
}

static int compare_numbers(double a, double b) {
    return (a > b) - (a < b);
}

static int compare_points(const void *left, const void *right) {
    const Vec3 *a = left, *b = right;
    if (a->x != b->x)
        return compare_numbers(a->x, b->x);
    return a->y != b->y ? compare_numbers(a->y, b->y) : compare_numbers(a->z, b->z);
}

// A total order, since qsort may leave equal things in any order and the order settles ties.
static int compare_parts(const void *left, const void *right) {
    const Part *a = left, *b = right;
    int order = compare_points(&a->box.min, &b->box.min);
    if (!order)
        order = compare_points(&a->box.max, &b->box.max);
    if (!order)
        order = compare_numbers(a->kind, b->kind);
    if (!order)
        order = compare_points(&a->path.travel, &b->path.travel);
    if (!order)
        order = compare_points(&(Vec3){a->slant.top, a->slant.under, 0},
                               &(Vec3){b->slant.top, b->slant.under, 0});
    return order ? order
                 : compare_points(&(Vec3){a->yaw, a->path.period, a->path.phase},
                                  &(Vec3){b->yaw, b->path.period, b->path.phase});
}

// Finds the x range from the start of the first thing to the end of the last.
static void measure(const LevelBuilder *builder, double *from, double *to) {
    *from = *to = builder->start.x;
    for (size_t i = 0; i < builder->part_count; i++) {
        *from = min_of(*from, builder->parts[i].box.min.x);
        *to = max_of(*to, builder->parts[i].box.max.x);
    }
    for (size_t i = 0; i < builder->coin_count; i++) {
        *from = min_of(*from, builder->coins[i].x);
        *to = max_of(*to, builder->coins[i].x);
    }
    for (size_t i = 0; i < builder->cuts.count; i++) {
        *from = min_of(*from, builder->cuts.at[i].box.min.x);
        *to = max_of(*to, builder->cuts.at[i].box.max.x);
    }
}

// A runner who cannot turn round finishes on coming level with the last exit ahead.
static double last_exit_or(const LevelBuilder *builder, double end) {
    double last = builder->start.x;
    for (size_t i = 0; i < builder->part_count; i++)
        if (builder->parts[i].kind == PART_EXIT)
            last = max_of(last, builder->parts[i].box.min.x);
    return last > builder->start.x ? last : end;
}

static bool add_floor(void *builder, Box box, Error *error) {
    return add_part(builder, part_in(PART_FLOOR, box), error);
}

static bool cut_floors(LevelBuilder *builder, Error *error) {
    if (!builder->cuts.count)
        return true;
    floor_cuts_sort(&builder->cuts);
    Part *parts = builder->parts;
    const size_t count = builder->part_count;
    builder->parts = NULL;
    builder->part_count = builder->part_capacity = 0;
    bool ok = true;
    for (size_t i = 0; ok && i < count; i++)
        ok = parts[i].kind == PART_FLOOR ? floor_cuts_apply(&builder->cuts, parts[i].box,
                                                            (FloorLayer){add_floor, builder}, error)
                                         : add_part(builder, parts[i], error);
    free(parts);
    return ok && floor_cuts_check(&builder->cuts, error);
}

// A piece is all of one view, so one begins at each gate.
static void split_at_gates(const LevelBuilder *builder, size_t first, Piece *piece) {
    for (size_t i = first; i < builder->part_count && builder->parts[i].box.min.x < piece->to;
         i++) {
        const Part *part = &builder->parts[i];
        if (part_is_gate(part->kind) && part->box.min.x < piece->from + 1)
            piece->view = PARTS[part->kind].gate_to;
        else if (part_is_gate(part->kind))
            piece->to = floor(part->box.min.x);
    }
}

static bool cut_pieces(LevelBuilder *builder, double from, double to, Level *level, Error *error) {
    if (builder->part_count)
        qsort(builder->parts, builder->part_count, sizeof(Part), compare_parts);
    if (builder->coin_count)
        qsort(builder->coins, builder->coin_count, sizeof(Vec3), compare_points);
    size_t part = 0, coin = 0;
    View view = level->view;
    for (Piece piece = {.to = floor(from / PIECE_METRES) * PIECE_METRES}; piece.to <= to;) {
        piece = piece_named("level", view, piece.to);
        piece.to = piece_end_after(piece.from);
        split_at_gates(builder, part, &piece);
        view = piece.view;
        for (; part < builder->part_count && builder->parts[part].box.min.x < piece.to; part++)
            if (!piece.part_count++)
                piece.parts = &builder->parts[part];
        for (; coin < builder->coin_count && builder->coins[coin].x < piece.to; coin++)
            if (!piece.coin_count++)
                piece.coins = &builder->coins[coin];
        if (!level_add_piece(level, &piece, error))
            return false;
    }
    return true;
}

bool level_builder_to_level(LevelBuilder *builder, Level *level, Error *error) {
    if (builder->lanes_line && !has_lanes(level->view) && !builder->has_lanes_gate)
        return error_set(error, builder->lanes_line,
                         "obstacles and deer stand in lanes: add `view = lanes`");
    const bool on_path = has_lanes(level->view) && !builder->has_boxes;
    if (!builder->start_line && !has_lanes(level->view))
        return error_set(error, builder->first_line, "the level has no start: add `start X Y Z`");
    double from, to;
    measure(builder, &from, &to);
    if (on_path) {
        from -= RUN_OUT_METRES;
        to = max_of(to, builder->finish_line ? builder->finish : to) + RUN_OUT_METRES;
        if (!add_in_lengths(builder, obstacle_make_floor(from, to), error))
            return false;
    }
    if (!cut_floors(builder, error))
        return false;
    level->start = builder->start;
    level->heading = VIEWS[level->view].steering == STEERING_LOOK ? builder->heading : 0;
    level->start_line = builder->start_line;
    level->finish = builder->finish_line ? builder->finish : last_exit_or(builder, to);
    if (level->finish <= level->start.x)
        return error_set(
            error, builder->finish_line ? builder->finish_line : builder->first_line,
            "the level must have a finish, or something to pass, at a greater x than its start");
    return cut_pieces(builder, from, max_of(to, level->finish), level, error);
}

// Writing statements

static void write_point(Buffer *out, Vec3 point) {
    buffer_print(out, " %s %s %s", number_text(point.x).string, number_text(point.y).string,
                 number_text(point.z).string);
}

static void write_box(Buffer *out, const Part *part) {
    buffer_print(out, "%s%s", part->kind == PART_BOX ? "" : "part ", part_name(part->kind));
    Box corners = part->box;
    if (part->kind == PART_ROPE)
        part_rope_ends(part, &corners.min, &corners.max);
    write_point(out, corners.min);
    write_point(out, corners.max);
    if (part_moves(part->kind)) {
        write_point(out, part->path.travel);
        buffer_print(out, " %s %s", number_text(part->path.period).string,
                     number_text(part->path.phase).string);
    }
    if (part->yaw != 0)
        buffer_print(out, " %s", number_text(part->yaw).string);
    if (part->slant.top != 0 || part->slant.under != 0)
        buffer_print(out, " %s %s", number_text(part->slant.top).string,
                     number_text(part->slant.under).string);
    buffer_print(out, "\n");
}

static void write_obstacle(Buffer *out, const Part *part) {
    const Box box = part->box;
    const double length = to_millimetre(box.max.x - box.min.x);
    const bool has_own_length = length != obstacle_kind_of(part->kind)->length;
    buffer_print(out, "obstacle %s %s %d", part_name(part->kind), number_text(box.min.x).string,
                 obstacle_lane(part));
    if (box.min.y != 0 || has_own_length)
        buffer_print(out, " %s", number_text(box.min.y).string);
    if (has_own_length)
        buffer_print(out, " %s", number_text(length).string);
    buffer_print(out, "\n");
}

static void write_part(Buffer *out, const Part *part, bool with_floor) {
    const NumberText x = number_text(part->box.min.x);
    if (part->kind == PART_DEER)
        buffer_print(out, "deer %s %d %s %s\n", x.string, obstacle_lane(part),
                     part->drift < 0 ? "left" : "right",
                     fabs(part->drift) > DEER_WALK ? "bound" : "walk");
    else if (obstacle_kind_of(part->kind))
        write_obstacle(out, part);
    else if (part_is_gate(part->kind))
        buffer_print(out, "gate %s %s\n", x.string, view_name(PARTS[part->kind].gate_to));
    else if (part->kind != PART_FLOOR || with_floor)
        write_box(out, part);
}

static bool is_path_from(const Part *part, double x) {
    const Box box = part->box, path = obstacle_make_floor(box.min.x, box.max.x).box;
    return box.min.x <= x && vec_length(vec_sub(box.min, path.min)) == 0 &&
           vec_length(vec_sub(box.max, path.max)) == 0;
}

// A lanes level without boxes has a floor anyway: one unbroken path from its start to its finish.
static bool needs_floor(const Level *level) {
    double path_to = level->start.x;
    for (const Piece *piece = level->pieces; piece < level->pieces + level->piece_count; piece++) {
        for (const Part *part = piece->parts; part < piece->parts + piece->part_count; part++) {
            const PartKind kind = part->kind;
            if (kind == PART_FLOOR && is_path_from(part, path_to))
                path_to = max_of(path_to, part->box.max.x);
            else if (kind == PART_BOX || cuts_floor(kind) ||
                     (is_plain_part(kind) && !keeps_path(kind)))
                return true;
        }
    }
    return !has_lanes(level->view) || path_to < level->finish;
}

void level_statements_write(const Level *level, Buffer *out) {
    const bool with_floor = needs_floor(level);
    level_thing_write(&(LevelThing){THING_START, {.box.min = level->start, .yaw = level->heading}},
                      out);
    for (const Piece *piece = level->pieces; piece < level->pieces + level->piece_count; piece++) {
        for (uint32_t i = 0; i < piece->part_count; i++)
            write_part(out, &piece->parts[i], with_floor);
        for (uint32_t i = 0; i < piece->coin_count; i++)
            level_thing_write(&(LevelThing){THING_COIN, {.box.min = piece->coins[i]}}, out);
    }
    buffer_print(out, "finish %s\n", number_text(level->finish).string);
}

// One statement

bool level_thing_read(Text statement, LevelThing *thing) {
    LevelBuilder builder = {.keeps_whole = true};
    const bool ok = level_builder_read(&builder, statement, 1, &(Error){0});
    if (ok && builder.part_count) {
        *thing = (LevelThing){THING_PART, builder.parts[0]};
    } else if (ok && builder.cuts.count) {
        const Box cut = builder.cuts.at[0].box;
        *thing = (LevelThing){THING_GAP,
                              {.box = {{cut.min.x, -1, max_of(cut.min.z, -PATH_HALF_WIDTH)},
                                       {cut.max.x, 0, min_of(cut.max.z, PATH_HALF_WIDTH)}}}};
    } else if (ok) {
        *thing = builder.coin_count   ? level_thing_at(THING_COIN, builder.coins[0])
                 : builder.start_line ? level_thing_at(THING_START, builder.start)
                                      : level_thing_at(THING_FINISH, (Vec3){builder.finish, 0, 0});
        thing->part.yaw = builder.heading;
    }
    level_builder_free(&builder);
    return ok;
}

void level_thing_write(const LevelThing *thing, Buffer *out) {
    const Part *part = &thing->part;
    const NumberText x = number_text(part->box.min.x);
    switch (thing->kind) {
    case THING_PART:
        write_part(out, part, true);
        return;
    case THING_COIN:
    case THING_START:
        buffer_print(out, thing->kind == THING_COIN ? "coin" : "start");
        write_point(out, part->box.min);
        if (thing->kind == THING_START)
            buffer_print(out, " %s", number_text(part->yaw).string);
        break;
    case THING_FINISH:
        buffer_print(out, "finish %s", x.string);
        break;
    case THING_GAP:
        buffer_print(out, "gap %s %s", x.string, number_text(part->box.max.x).string);
        if (box_half(part->box).z < LANE_WIDTH)
            buffer_print(out, " %d", obstacle_lane(part));
        break;
    }
    buffer_print(out, "\n");
}
