// Lays a phrase of the three-lane view by playing its beats.
#include "core/generator/lanes_line.h"

#include "core/base/memory.h"

// The standard runner, for whom beats are written.
#define STANDARD_JUMP 1.4 // m
#define STANDARD_SPRING 2.2

// Seconds.
#define RUN_OUT 0.12
#define FORK_RUN_OUT 0.3
#define ROW_LEAD 0.2    // from the end of a change of lane to the row that asks for it
#define SLIDE_LEAD 0.25 // from the press to what is slid under
#define DOUBLE_PRESS 0.2
#define HOP_OVERLAP 0.22 // for which two footings run side by side, before a hop and after it
#define COIN_GAP 0.16
#define FORK_COIN_GAP 0.085

// Metres.
#define OPEN_METRES 200.0 // of a footing that has not been left yet
#define BRANCH_HALF_WIDTH 0.75
#define BRANCH_DEPTH 0.4
#define TREE_ROOTS 1.0 // beyond the edge of the path
#define HERD_PITCH 2.5
#define CROW_PITCH 2.0
#define CROW_SWOOP 12.0

enum {
    MOST_BEAT_TICKS = 3 * TICKS_PER_SECOND,
    MOST_IN_A_ROW = 5, // crows
    BOOST_TICKS = 6
};

static const Runner *runner_of(const LanesLine *line) {
    return &line->state.runner;
}

static const ViewTuning *tuning_of(const LanesLine *line) {
    return &line->move_context.views[VIEW_LANES].tuning;
}

static double metres_in(const LanesLine *line, double seconds) {
    return seconds * max_of(runner_of(line)->velocity.x, line->request->speed);
}

static double x_in(const LanesLine *line, double seconds) {
    return runner_of(line)->position.x + metres_in(line, seconds);
}

static GroundSpan *last_span(LanesLine *line) {
    return &line->spans[line->span_count - 1];
}

static char cell_in(const LanesLine *line, const char *cells, int32_t lane) {
    return cells[lane * line->mirror + 1];
}

// Placing things

Box lane_box(int32_t lane, double half_width, double from, double to, double bottom, double top) {
    const double z = lane * LANE_WIDTH;
    return (Box){{to_millimetre(from), to_millimetre(bottom), to_millimetre(z - half_width)},
                 {to_millimetre(to), to_millimetre(top), to_millimetre(z + half_width)}};
}

Part *lanes_line_add(LanesLine *line, Part part) {
    line->has_failed |= line->part_count == LANES_MOST_PARTS;
    line->part_count -= line->part_count == LANES_MOST_PARTS;
    line->parts[line->part_count] = part;
    return &line->parts[line->part_count++];
}

static void lanes_line_add_coin(LanesLine *line, Vec3 at) {
    if (line->coin_count < LANES_MOST_COINS)
        line->coins[line->coin_count++] =
            (Vec3){to_millimetre(at.x), to_millimetre(at.y), to_millimetre(at.z)};
}

static bool is_well_formed(const Part *part) {
    const Vec3 size = vec_sub(part->box.max, part->box.min);
    return size.x > 0 && size.y > 0 && part_check(part, &(Error){0});
}

static void update_world(LanesLine *line) {
    Part ground[PIECE_MAX_PARTS];
    Piece pieces[] = {{.parts = ground}, {.parts = line->parts, .part_count = line->part_count}};
    line->has_failed |=
        !lanes_ground_add(line, line->request->cursor.x, x_in(line, 0) + OPEN_METRES, pieces);
    for (uint32_t i = 0; i < line->part_count; i++)
        line->has_failed |= !is_well_formed(&line->parts[i]);
    if (!line->has_failed)
        pieces_to_world((Pieces){pieces, COUNT_OF(pieces)}, line->request->scratch);
}

static void begin_span(LanesLine *line, double x, const char *cells, double y, double to_y) {
    line->has_failed |= line->span_count == MOST_GROUND_SPANS;
    if (line->has_failed)
        return;
    GroundSpan span = {max_of(floor(x + 0.5), last_span(line)->from + 1), .y = y, .to_y = to_y};
    for (int32_t lane = -1; lane <= 1; lane++)
        span.cells[lane + 1] = cell_in(line, cells, lane);
    line->spans[line->span_count++] = span;
}

static void add_tree(LanesLine *line, const char *cells, int32_t lane, double x, double y) {
    const char cell = cell_in(line, cells, lane);
    if (lane > -1 && cell_in(line, cells, lane - 1) == cell)
        return;
    int32_t last = lane;
    while (last < 1 && cell_in(line, cells, last + 1) == cell)
        last++;
    const bool is_propped = lanes_cell(cell).move == MOVE_SLIDE;
    const double bottom = y + (is_propped ? ARCH_CLEARANCE : 0),
                 edge = PATH_HALF_WIDTH + TREE_ROOTS;
    Box box = lane_box(lane, OBSTACLE_HALF_WIDTH, x, x + 0.9, bottom,
                       bottom + (is_propped ? 0.9 : 0.8 * min_of(line->scale, 1)));
    box.min.z = lane == -1 ? -edge : box.min.z;
    box.max.z = last == 1 ? edge : to_millimetre(last * LANE_WIDTH + OBSTACLE_HALF_WIDTH);
    lanes_line_add(line, part_in(PART_TREE, box));
}

// A crow in a row swoops down the lane at the runner, and is at its lowest as they meet.
static Part swooping_crow(int32_t lane, double x, double y) {
    Part crow = part_in(PART_CROW, lane_box(lane, 0.5, x, x + 1, y + 0.85, y + 1.65));
    crow.path = (MoverPath){{CROW_SWOOP, 2.5, 0}, 8 * CROW_SWOOP, 0};
    return crow;
}

static Part part_for(const LanesLine *line, PartKind kind, int32_t lane, double x, double y) {
    const double low = min_of(line->scale, 1);
    switch (kind) {
    case PART_BRAMBLE:
        return part_in(kind, lane_box(lane, LANE_WIDTH / 2, x, x + 1.2, y, y + 2.2));
    case PART_LIGHTNING:
        return part_in(kind, lane_box(lane, OBSTACLE_HALF_WIDTH, x, x + 0.8, y, y + 0.75 * low));
    case PART_SPRING:
        return part_in(kind, lane_box(lane, 0.7, x, x + 1.4, y, y + 0.6));
    case PART_RING:
        return part_in(kind, lane_box(lane, 0.9, x, x + 0.5, y, y + 2.4));
    case PART_CROW:
        return swooping_crow(lane, x, y);
    case PART_DEER:
        return obstacle_make_deer(x, lane, line->mirror * DEER_WALK);
    default: {
        // A low jump gets a log for a hedge.
        Part part = obstacle_make(obstacle_kind_of(kind == PART_HEDGE && low < 1 ? PART_LOG : kind),
                                  x, lane);
        part.box = box_moved(part.box, (Vec3){0, y, 0});
        return part;
    }
    }
}

// Returns where the last of it ends. A cell that has no room in its lane is left empty.
static double add_row(LanesLine *line, const char *cells, double x) {
    const double y = last_span(line)->to_y;
    double end = x;
    for (int32_t lane = -1; lane <= 1; lane++) {
        const PartKind kind = lanes_cell(cell_in(line, cells, lane)).part;
        double *taken_to = &line->taken_to[lane + 1];
        if (kind == PART_NONE || (*taken_to > x && kind != PART_CART))
            continue;
        if (kind == PART_TREE) {
            add_tree(line, cells, lane, x, y);
            end = max_of(end, x + 1);
            continue;
        }
        const Part *part = lanes_line_add(line, part_for(line, kind, lane, x, y));
        // Deer go in herds, but for one that is to be leapt.
        if (kind == PART_DEER && lane != runner_of(line)->lane)
            part = lanes_line_add(line, part_for(line, kind, lane, x + HERD_PITCH, y));
        end = max_of(end, part->box.max.x);
        *taken_to = part->box.max.x + (kind == PART_CART ? CART_ROLL_METRES + 1 : 0);
    }
    update_world(line);
    return end;
}

// Playing

static Events step(LanesLine *line, Press press) {
    const Runner *runner = runner_of(line);
    const Events events = search_state_step(&line->state, press, &line->move_context);
    const Vec3 feet = runner->position;
    line->has_failed |= events & (MISHAPS | EVENT_BIT(EVENT_CRUMBLE)) || feet.y < -0.5;
    const bool is_fork = line->phrase->role == LANES_FORK;
    const double last = line->coin_count ? line->coins[line->coin_count - 1].x : -INFINITY;
    if ((is_fork ? feet.y > 0 : line->has_moved) &&
        feet.x - last >= metres_in(line, is_fork ? FORK_COIN_GAP : COIN_GAP))
        lanes_line_add_coin(line, vec_add(feet, (Vec3){0, LANE_COIN_HEIGHT, 0}));
    if (line->footing && runner->grounded && feet.y >= line->footing->box.max.y - SKIN) {
        Box *road = &line->road;
        *road = (Box){
            {min_of(road->min.x, feet.x), min_of(road->min.y, feet.y), min_of(road->min.z, feet.z)},
            {feet.x, feet.y, max_of(road->max.z, feet.z)}};
    }
    return events;
}

static void run_for(LanesLine *line, double seconds) {
    for (int32_t tick = 0; tick < seconds * TICKS_PER_SECOND && !line->has_failed; tick++)
        step(line, PRESS_NONE);
}

static void run_to(LanesLine *line, double x) {
    for (int32_t tick = 0; runner_of(line)->position.x < x && !line->has_failed; tick++) {
        step(line, PRESS_NONE);
        line->has_failed |= tick == MOST_BEAT_TICKS;
    }
}

// Plays on until one of `events`, or if there are none until the runner is on its feet.
static void run_until(LanesLine *line, Events events) {
    for (int32_t tick = 0; !line->has_failed && (events || !runner_of(line)->grounded); tick++) {
        if (step(line, PRESS_NONE) & events)
            return;
        line->has_failed |= tick == MOST_BEAT_TICKS;
    }
}

// Where the runner will have fallen to `height`, or will be at the top of its flight if that is
// INFINITY. The line fails if the flight never gets that high.
static Vec3 look_ahead(LanesLine *line, double height) {
    SearchState ahead = line->state;
    const Runner *runner = &ahead.runner;
    double highest = runner->position.y;
    for (int32_t tick = 0;
         !runner->grounded && (runner->velocity.y > 0 || runner->position.y > height); tick++) {
        if (search_state_step(&ahead, PRESS_NONE, &line->move_context) & MISHAPS ||
            tick == MOST_BEAT_TICKS) {
            line->has_failed = true;
            break;
        }
        highest = max_of(highest, runner->position.y);
    }
    line->has_failed |= isfinite(height) && highest < height + 0.1;
    return runner->position;
}

static void pause_between_moves(LanesLine *line) {
    if (line->has_moved)
        run_for(line, line->pause);
    line->has_moved = true;
}

// Returns whether that took a press. The line is left just after the last.
static bool change_to(LanesLine *line, int32_t lane) {
    const int32_t wanted = lane * line->mirror, steps = abs(wanted - runner_of(line)->lane);
    for (int32_t i = 0; i < steps; i++) {
        run_for(line, i ? DOUBLE_PRESS + line->room : 0);
        step(line, wanted > runner_of(line)->lane ? PRESS_RIGHT : PRESS_LEFT);
    }
    return steps > 0;
}

// Seconds from a change of lane to what has asked for it.
static double lead_of_change(const LanesLine *line) {
    return tuning_of(line)->lane_change_time + ROW_LEAD;
}

// Beats on the ground

static void play_row(LanesLine *line, const LaneBeat *beat) {
    const LaneCell own = lanes_cell(beat->cells[beat->lane + 1]);
    pause_between_moves(line);
    if (change_to(line, beat->lane) && own.move != MOVE_NONE)
        run_for(line, DOUBLE_PRESS + line->pause / 2);
    const double lead = own.move == MOVE_JUMP    ? tuning_of(line)->jump_rise_time
                        : own.move == MOVE_SLIDE ? SLIDE_LEAD
                                                 : lead_of_change(line);
    const double x = floor(2 * x_in(line, lead) - 0.5) / 2, end = add_row(line, beat->cells, x);
    if (own.move != MOVE_NONE)
        step(line, own.move == MOVE_JUMP ? PRESS_TAP : PRESS_SLIDE);
    if (own.part == PART_SPRING) {
        run_until(line, EVENT_BIT(EVENT_SPRING));
        return;
    }
    run_to(line, end + tuning_of(line)->body_width);
    run_until(line, 0);
}

static void play_under(LanesLine *line, const LaneBeat *beat) {
    const bool is_long = lanes_cell(beat->cells[0]).part == PART_WALL;
    const double x = line->footing ? x_in(line, 0) : look_ahead(line, INFINITY).x;
    add_row(line, beat->cells,
            floor(x - (is_long ? obstacle_kind_of(PART_WALL)->length / 2 : 0.5)));
}

static void play_ground(LanesLine *line, const LaneBeat *beat) {
    const double y = last_span(line)->to_y;
    if (line->footing) {
        begin_span(line, x_in(line, 0), beat->cells, y, y);
    } else if (!runner_of(line)->grounded) {
        // A leap comes down on it.
        const double landing = look_ahead(line, y).x;
        const double lead =
            min_of(metres_in(line, line->slack / 2), 0.35 * (landing - last_span(line)->from));
        begin_span(line, landing - lead, beat->cells, y, y);
    } else {
        const bool is_plain =
            beat->cells[0] == '.' && beat->cells[1] == '.' && beat->cells[2] == '.';
        if (!is_plain)
            pause_between_moves(line);
        const bool changes = change_to(line, beat->lane);
        begin_span(line, x_in(line, changes || !is_plain ? lead_of_change(line) : 0.1), beat->cells,
                   y, y);
    }
    update_world(line);
    if (!line->footing) {
        run_to(line, last_span(line)->from + 1);
        run_until(line, 0);
    }
    run_for(line, beat->seconds);
}

// Coyote time is part of the slack.
static double edge_for_take_off(const LanesLine *line) {
    return x_in(line, max_of(line->slack / 2 - tuning_of(line)->coyote_time, 0));
}

static void take_off(LanesLine *line) {
    step(line, PRESS_TAP);
    line->has_failed |= runner_of(line)->grounded;
}

static void play_leap(LanesLine *line, const LaneBeat *beat) {
    const double y = last_span(line)->to_y;
    if (runner_of(line)->parts.surface == SURFACE_CRUMBLE)
        run_for(line, tuning_of(line)->crumble_time / 2);
    else
        pause_between_moves(line);
    if (change_to(line, beat->lane))
        run_for(line, DOUBLE_PRESS + line->pause / 2);
    begin_span(line, edge_for_take_off(line), beat->cells, y, y);
    update_world(line);
    take_off(line);
}

static void play_slope(LanesLine *line, const LaneBeat *beat) {
    const double y = last_span(line)->to_y, x = x_in(line, 0.1);
    // No steeper than one in five, however slow the runner.
    const double length =
        beat->seconds > 0 ? max_of(metres_in(line, beat->seconds), 5 * fabs(beat->height - y)) : 0;
    if (length > 0)
        begin_span(line, x, "...", y, beat->height);
    begin_span(line, x + length, "...", beat->height, beat->height);
    update_world(line);
    run_to(line, last_span(line)->from + 1);
    run_until(line, 0);
}

// Beats above the ground

static double height_of(const LanesLine *line, const LaneBeat *beat) {
    return beat->part == PART_WAGON ? beat->height : to_millimetre(beat->height * line->scale);
}

static void end_footing(LanesLine *line, Part *footing, double x) {
    const double end = max_of(ceil(x), footing->box.min.x + 2);
    footing->box.max.x = end;
    line->has_failed |=
        end - footing->box.min.x > OBSTACLE_MOST_METRES && footing->kind != PART_ROPE;
    if (footing->kind == PART_WAGON)
        line->taken_to[obstacle_lane(footing) + 1] = end;
}

static void leave_footing(LanesLine *line, double x) {
    if (!line->footing)
        return;
    line->leavings[line->leaving_count++] = *runner_of(line);
    end_footing(line, line->footing, x);
    line->footing = NULL;
    update_world(line);
}

// A wagon's deck begins at `x`, or as soon after it as its ramp has room for.
static Part *add_footing(LanesLine *line, const LaneBeat *beat, double x) {
    const int32_t lane = beat->lane * line->mirror;
    const double y = height_of(line, beat), z = lane * LANE_WIDTH, far = floor(x) + OPEN_METRES;
    if (beat->part == PART_ROPE)
        return lanes_line_add(line, part_rope((Vec3){floor(x), y, z}, (Vec3){far, y, z}));
    if (beat->part != PART_WAGON)
        return lanes_line_add(line, part_in(beat->part, lane_box(lane, BRANCH_HALF_WIDTH, floor(x),
                                                                 far, y - BRANCH_DEPTH, y)));
    const double foot = max_of(floor(x) - WAGON_RAMP_METRES, ceil(line->taken_to[lane + 1]) + 1);
    return lanes_line_add(
        line, part_in(PART_WAGON, lane_box(lane, OBSTACLE_HALF_WIDTH, foot, far, 0, y)));
}

static void run_up_wagon(LanesLine *line, const LaneBeat *beat) {
    pause_between_moves(line);
    change_to(line, beat->lane);
    line->footing = add_footing(line, beat, x_in(line, lead_of_change(line)) + WAGON_RAMP_METRES);
    update_world(line);
    run_to(line, line->footing->box.min.x + WAGON_RAMP_METRES);
}

static void hop_across(LanesLine *line, const LaneBeat *beat) {
    const double overlap = HOP_OVERLAP + line->room / 2;
    Part *next = add_footing(line, beat, x_in(line, -overlap));
    leave_footing(line, x_in(line, overlap));
    change_to(line, beat->lane);
    line->footing = next;
    run_for(line, tuning_of(line)->lane_change_time);
    run_until(line, 0);
}

static void land_on(LanesLine *line, const LaneBeat *beat) {
    if (runner_of(line)->lane != beat->lane * line->mirror) {
        run_for(line, PRESS_GAP_TICKS * TICK_SECONDS);
        change_to(line, beat->lane);
    }
    const double here = runner_of(line)->position.x, x = look_ahead(line, height_of(line, beat)).x;
    line->footing =
        add_footing(line, beat, x - min_of(metres_in(line, line->slack / 2), 0.4 * (x - here)));
    update_world(line);
    run_until(line, 0);
}

static void play_footing(LanesLine *line, const LaneBeat *beat) {
    (line->footing ? hop_across : runner_of(line)->grounded ? run_up_wagon : land_on)(line, beat);
    run_for(line, beat->part == PART_CRUMBLE ? tuning_of(line)->crumble_time / 2
                                             : beat->seconds + line->pause / 4 + line->room);
    // A wagon is too short to stay a wagon if its deck is shorter than its ramp.
    if (beat->part == PART_WAGON && !line->has_failed)
        run_to(line, line->footing->box.min.x + 2 * WAGON_RAMP_METRES);
}

static void play_jump(LanesLine *line, const LaneBeat *beat) {
    (void)beat;
    if (!line->footing)
        pause_between_moves(line);
    leave_footing(line, edge_for_take_off(line));
    take_off(line);
}

static void play_boost(LanesLine *line, const LaneBeat *beat) {
    (void)beat;
    run_for(line, BOOST_TICKS * TICK_SECONDS);
    step(line, PRESS_TAP);
}

static void play_drop(LanesLine *line, const LaneBeat *beat) {
    (void)beat;
    const double x = x_in(line, 0);
    const bool is_aloft = line->footing != NULL;
    leave_footing(line, x);
    if (is_aloft)
        run_to(line, x + 2);
    run_until(line, 0);
}

// Crows come in rows, so that the faster runner has as long to hit one.
static void play_crow(LanesLine *line, const LaneBeat *beat) {
    const double y = height_of(line, beat);
    const double seconds = max_of(0.8 * line->slack, line->request->window * TICK_SECONDS);
    const int32_t count =
        (int32_t)clamp(ceil((metres_in(line, seconds) - 1) / CROW_PITCH), 1, MOST_IN_A_ROW);
    const double first = floor(look_ahead(line, y).x - (count - 1) * CROW_PITCH / 2);
    for (int32_t i = 0; i < count; i++) {
        const double x = first + i * CROW_PITCH;
        lanes_line_add(
            line, part_in(PART_CROW, lane_box(runner_of(line)->lane, 0.5, x, x + 1, y - 0.8, y)));
    }
    update_world(line);
    run_until(line, EVENT_BIT(EVENT_BOUNCE));
}

static void play_ring(LanesLine *line, const LaneBeat *beat) {
    const Runner *runner = runner_of(line);
    const Vec3 at = runner->grounded ? vec_add(runner->position, (Vec3){2, 0, 0})
                                     : vec_sub(look_ahead(line, INFINITY), (Vec3){-1, 0.5, 0});
    lanes_line_add(line, part_for(line, beat->part, runner->lane, floor(at.x), at.y));
    update_world(line);
    run_until(line, EVENT_BIT(EVENT_RING));
}

static void play_glide(LanesLine *line, const LaneBeat *beat) {
    const double top = height_of(line, beat);
    pause_between_moves(line);
    change_to(line, beat->lane);
    const double from = floor(x_in(line, lead_of_change(line)));
    Part *updraft = lanes_line_add(
        line, part_in(PART_UPDRAFT, lane_box(runner_of(line)->lane, 0.9, from, from + OPEN_METRES,
                                             0, PARTS[PART_UPDRAFT].least_height)));
    update_world(line);
    run_to(line, from + 1);
    step(line, PRESS_KEEP);
    for (int32_t tick = 0; runner_of(line)->position.y < top && !line->has_failed; tick++) {
        step(line, PRESS_NONE);
        line->has_failed |= tick == MOST_BEAT_TICKS;
    }
    updraft->box.max.x = ceil(x_in(line, 0));
    update_world(line);
    for (int32_t tick = 0; runner_of(line)->state == STATE_GLIDE && !line->has_failed; tick++) {
        step(line, PRESS_NONE);
        line->has_failed |= tick == MOST_BEAT_TICKS;
    }
    line->state.held = line->state.keeps = false;
}

static void play_run(LanesLine *line, const LaneBeat *beat) {
    run_for(line, beat->seconds);
}

// The whole phrase

static bool is_buried(const LanesLine *line, Vec3 coin) {
    const CollisionQueries *geometry = &line->move_context.geometry;
    const Box body = box_around(coin, (Vec3){0.3, 0.29, 0.3});
    for (const Part *part = line->parts; part < line->parts + line->part_count; part++)
        if ((part->kind == PART_BRAMBLE || part->kind == PART_BRANCH) &&
            box_overlaps(&part->box, &body))
            return true;
    return geometry->overlaps(geometry, &body) || geometry->hazard(geometry, &body, &(Vec3){0});
}

static bool share_out(const LanesLine *line, Proposal *proposal) {
    for (const Part *part = line->parts; part < line->parts + line->part_count; part++) {
        Piece *piece = proposal_piece_at(proposal, part->box.min.x);
        if (piece->part_count == PIECE_MAX_PARTS || part->box.min.x < piece->from)
            return false;
        piece->parts[piece->part_count++] = *part;
    }
    for (const Vec3 *coin = line->coins; coin < line->coins + line->coin_count; coin++) {
        Piece *piece = proposal_piece_at(proposal, coin->x);
        if (piece->coin_count < PIECE_MAX_COINS && !is_buried(line, *coin))
            piece->coins[piece->coin_count++] = *coin;
    }
    return true;
}

// With the first row's own lead, it is enough to cross the path: two presses, each in its window.
static double run_up_of(const GenRequest *request) {
    return 2 * request->window * TICK_SECONDS;
}

static bool finish(LanesLine *line, PickupKind prize, Proposal *proposal) {
    const Runner *runner = runner_of(line);
    const bool is_fork = line->phrase->role == LANES_FORK;
    const Box road = is_fork ? lanes_fork_lay_roads(line) : (Box){0};
    update_world(line);
    const double settling = max_of(runner->parts.momentum / tuning_of(line)->momentum_fade,
                                   runner->slide * TICK_SECONDS);
    double to = x_in(line, RUN_OUT + line->room + max_of(settling, is_fork ? FORK_RUN_OUT : 0));
    for (int32_t lane = 0; lane < 3; lane++) // a cart may wait in the next section's run-up
        to = max_of(to, line->taken_to[lane] - metres_in(line, run_up_of(line->request)));
    double clear_from = last_span(line)->from;
    for (const Part *part = line->parts; part < line->parts + line->part_count; part++)
        clear_from = max_of(clear_from, part->box.max.x);
    if (line->has_failed || !lanes_ground_cut(line, max_of(to, clear_from + 3), proposal) ||
        !share_out(line, proposal))
        return false;
    Piece *last = &proposal->pieces[proposal->piece_count - 1];
    last->rests = true;
    last->rest_from = max_of(ceil(clear_from + 1), last->from);
    if (is_fork) {
        proposal_place_prize(proposal, &road, prize);
        lanes_fork_lay_safe_coins(line, &road, proposal);
    }
    return true;
}

// The pauses shorten quickly over the first 3 km, and slowly from there on.
static double pause_of(const GenRequest *request) {
    return lerp(0.34, 0.17, request->difficulty) - 0.17 * request->mastery;
}

bool lanes_phrase_lay(size_t index, const GenRequest *request, PickupKind prize,
                      Proposal *proposal) {
    static void (*const PLAY[])(LanesLine *, const LaneBeat *) = {
        [LANE_ROW] = play_row,     [LANE_UNDER] = play_under, [LANE_GROUND] = play_ground,
        [LANE_LEAP] = play_leap,   [LANE_SLOPE] = play_slope, [LANE_JUMP] = play_jump,
        [LANE_BOOST] = play_boost, [LANE_DROP] = play_drop,   [LANE_FOOTING] = play_footing,
        [LANE_CROW] = play_crow,   [LANE_RING] = play_ring,   [LANE_GLIDE] = play_glide,
        [LANE_RUN] = play_run};
    const LanesPhrase *phrase = &LANES_PHRASES[index];
    const ViewTuning *tuning = &request->move_context->views[VIEW_LANES].tuning;
    const double room = request_room(request, VIEW_LANES), x = request->cursor.x;
    Rng rng = request->choice;
    LanesLine line = {.request = request,
                      .phrase = phrase,
                      .move_context = *request->move_context,
                      .mirror = rng_next(&rng) >> 40 & 1 ? 1 : -1,
                      .scale = min_of(tuning->jump_height / STANDARD_JUMP,
                                      tuning->spring_height / STANDARD_SPRING),
                      .pause = pause_of(request) + room,
                      .slack = lerp(0.4, 0.16, request->mastery) + room,
                      .room = room,
                      .spans = {{x, .cells = {'.', '.', '.'}}},
                      .span_count = 1,
                      .taken_to = {x, x, x},
                      .road = {{INFINITY, INFINITY, INFINITY}, {-INFINITY, -INFINITY, -INFINITY}}};
    line.move_context.geometry = world_geometry(request->scratch);
    line.state.runner.position.x = x;
    update_world(&line);
    line.state.runner =
        controller_spawn(&line.move_context, VIEW_LANES,
                         (Vec3){x, 0, lanes_phrase_first_lane(phrase) * line.mirror * LANE_WIDTH});
    run_for(&line, run_up_of(request) + room);
    for (const LaneBeat *beat = phrase->beats; beat->kind != LANE_END && !line.has_failed; beat++)
        PLAY[beat->kind](&line, beat);
    if (line.has_failed || !finish(&line, prize, proposal)) {
        proposal->piece_count = 0;
        return false;
    }
    proposal->coins_are_reached = proposal->merges_near = true;
    for (int32_t lane = -1; lane <= 1; lane++)
        proposal_add_passage(proposal, (Vec3){x, 0, lane * LANE_WIDTH}, request->window);
    return true;
}
