// Lays a phrase of the first-person view by playing it: the runner, and the parts that are put in
// its way.
#include "core/generator/walls_line.h"

#include "core/base/memory.h"

// The standard runner, for whom holds are written.
#define STANDARD_JUMP 1.2 // m
#define STANDARD_JUMP_SECONDS 0.8

// Metres.
#define WALL_THICKNESS 1.0
#define COIN_HEIGHT 0.8
#define STRAY_METRES 7.0 // from the middle, by which the course is sure to be led back

// Seconds.
#define LATE_LANDING 0.14 // more of a floor, which a runner may come down on far along
#define MOST_OVERLAP 0.55
#define COURT_RUN_UP 0.45
#define FORK_COIN_GAP 0.09

// Placing parts

static Vec3 rounded(Vec3 point) {
    return (Vec3){to_millimetre(point.x), to_millimetre(point.y), to_millimetre(point.z)};
}

static Part *walls_add_part(WallsLine *line, Part part) {
    Piece *piece = line->piece;
    piece->parts[piece->part_count] = part;
    return &piece->parts[piece->part_count++];
}

Part *walls_add_box(WallsLine *line, PartKind kind, Vec3 low, Vec3 high) {
    return walls_add_part(line, part_in(kind, (Box){rounded(low), rounded(high)}));
}

Part *walls_add_across(WallsLine *line, PartKind kind, Vec3 from, double length, double height,
                       double width) {
    return walls_add_box(line, kind, (Vec3){from.x, from.y, from.z - width / 2},
                         (Vec3){from.x + length, from.y + height, from.z + width / 2});
}

Part *walls_add_rope(WallsLine *line, Vec3 from, Vec3 to) {
    return walls_add_part(line, part_rope(rounded(from), rounded(to)));
}

void walls_update_world(WallsLine *line) {
    const Piece *piece = line->piece;
    for (const Part *part = piece->parts; part < piece->parts + piece->part_count; part++) {
        const Vec3 size = vec_sub(part->box.max, part->box.min);
        line->has_failed |= !(size.x > 0 && size.y > 0 && size.z > 0) ||
                            part->box.min.x < piece->from || !part_check(part, &(Error){0});
    }
    const Piece pieces[] = {{.parts = &line->behind, .part_count = 1},
                            {.parts = piece->parts, .part_count = piece->part_count}};
    if (!line->has_failed)
        pieces_to_world((Pieces){pieces, COUNT_OF(pieces)}, line->request->scratch);
}

// Stones meet at the edge of the face that is run on, so that face has no step in it.
static void shape_stone(const Stone *stone, double length, Part *part) {
    const VecXZ way = heading_xz(stone->heading);
    const VecXZ centre = xz_along(xz_along(stone->from, way, length / 2), xz_right(way),
                                  stone->side * WALL_THICKNESS / 2);
    const Box box = box_around(xz_at(centre, stone->top - stone->height / 2),
                               (Vec3){length / 2, stone->height / 2, WALL_THICKNESS / 2});
    part->box = (Box){rounded(box.min), rounded(box.max)};
    part->yaw = to_millimetre(stone->heading);
}

void walls_begin_stone(WallsLine *line, PartKind kind) {
    line->hold = walls_add_part(line, part_in(kind, (Box){0}));
    shape_stone(&line->stone, MOVER_MOST_METRES - 1, line->hold);
    // Turning moves a box's near end along x, and it has to begin within the piece.
    line->hold->box.min.x = max_of(line->hold->box.min.x, line->piece->from);
}

VecXZ walls_end_stone(WallsLine *line, double metres) {
    const VecXZ way = heading_xz(line->stone.heading);
    const double run = xz_dot(xz_sub(xz_of(feet_of(line)), line->stone.from), way);
    const double length = max_of(run + metres, 2 * WALL_THICKNESS);
    shape_stone(&line->stone, length, line->hold);
    return xz_along(line->stone.from, way, length);
}

// Playing

// Coins trace a hard road.
static void note_step(WallsLine *line, const Runner *runner) {
    const Vec3 feet = runner->position;
    HardRoad *road = &line->road;
    Piece *piece = line->piece;
    if (!road->is_on || feet.x < road->coins_from || feet.x > road->coins_to)
        return;
    const double last = piece->coin_count ? piece->coins[piece->coin_count - 1].x : -INFINITY;
    if (feet.x - last >= FORK_COIN_GAP * runner->velocity.x && piece->coin_count < PIECE_MAX_COINS)
        piece->coins[piece->coin_count++] = rounded(vec_add(feet, (Vec3){0, COIN_HEIGHT, 0}));
    Box *around = &road->around;
    if (feet.x < around->min.x)
        return;
    around->min.z = min_of(around->min.z, feet.z);
    around->max =
        (Vec3){around->max.x, max_of(around->max.y, feet.y), max_of(around->max.z, feet.z)};
}

void walls_step(WallsLine *line, HopState *state, bool jumps) {
    const uint8_t jump = ACTION_BIT(ACTION_JUMP);
    if (state->runner.state != STATE_WALL_RUN)
        state->runner.look = (Look){0};
    const Events events = controller_step(
        &state->runner, (Input){.pressed = jumps ? jump : 0, .held = state->held ? jump : 0},
        &line->move_context);
    line->has_failed |= (events & MISHAPS) != 0;
}

void walls_ride(WallsLine *line, double seconds) {
    for (int32_t tick = 0; tick < seconds * TICKS_PER_SECOND && !line->has_failed; tick++)
        walls_step(line, &line->ahead, false);
}

Vec3 walls_flight_end(WallsLine *line, bool jumps, double drop, double lowest) {
    HopState state = line->ahead;
    const Runner *runner = &state.runner;
    state.held &= !jumps;
    walls_step(line, &state, jumps);
    double top = runner->position.y;
    for (int32_t tick = 0;
         !line->has_failed && !runner->grounded &&
         (runner->velocity.y > 0 || runner->position.y > max_of(top - drop, lowest));
         tick++) {
        walls_step(line, &state, false);
        top = max_of(top, runner->position.y);
        line->has_failed |= tick == MOST_HOLD_TICKS;
    }
    line->has_failed |= top < lowest + 0.3;
    return (Vec3){runner->position.x,
                  runner->grounded ? runner->position.y : max_of(top - drop, lowest),
                  feet_of(line).z};
}

bool walls_leave_hold(WallsLine *line) {
    Part *hold = line->hold;
    if (!hold)
        return false;
    const double late =
        metres_in(line, max_of(line->slack / 2 - tuning_of(line)->coyote_time / 2, 0));
    const Vec3 feet = feet_of(line);
    line->edge = feet.x + late;
    if (is_on_wall(line)) {
        line->edge = walls_end_stone(line, late + line->overlap).x - line->overlap;
    } else if (hold->kind == PART_ROPE) {
        Vec3 from, to;
        part_rope_ends(hold, &from, &to);
        *hold =
            part_rope(from, rounded(vec_lerp(from, to, (line->edge - from.x) / (to.x - from.x))));
    } else if (hold == &line->behind && line->overlap >= 0.5) {
        const Vec3 from = {line->piece->from, hold->box.min.y, box_centre(hold->box).z};
        walls_add_across(line, PART_BOX, from, line->overlap, TERRACE_DEPTH, 2 * WALL_FROM_FLOOR);
    } else if (hold != line->court && hold != &line->behind) {
        line->edge += metres_in(line, LATE_LANDING);
        hold->box.max.x = to_millimetre(line->edge + line->overlap);
    }
    line->edge = max_of(line->edge, line->piece->from);
    if (hold != line->court)
        line->road.around.max.x = feet.x;
    line->hold = NULL;
    walls_update_world(line);
    return true;
}

void walls_hop_to(WallsLine *line, const Part *part, HopPress press) {
    walls_update_world(line);
    if (line->has_failed)
        return;
    HopState state = hop_state_restart(&line->arrival);
    const Outlook outlook = hop_outlook(&state, &line->move_context);
    const HopTargets targets = hop_targets_from(line->request->scratch, &outlook);
    Hop hop = {.beyond = part == line->court ? feet_of(line).x : -INFINITY,
               .press = press,
               .take_off = xz_of(feet_of(line)),
               .direction = {1, 0}};
    double least = INFINITY;
    for (const HopTarget *target = targets.at; target < targets.at + targets.count; target++) {
        const double apart = vec_length(vec_sub(box_centre(target->bounds), box_centre(part->box)));
        hop.target = apart < least ? *target : hop.target;
        least = min_of(least, apart);
    }
    HopSim sim = {.move_context = &line->move_context, .finish = INFINITY};
    HopStatus status = least < SLIDER_TRAVEL ? HOP_UNDER_WAY : HOP_FAILED;
    while (status == HOP_UNDER_WAY) {
        const bool presses =
            press != HOP_NO_PRESS && !state.flight && hop_is_at_take_off(&hop, &state.runner);
        status = hop_sim_step(&sim, &hop, &state, presses, 0);
        note_step(line, &state.runner);
    }
    line->has_failed |= status == HOP_FAILED || fabs(state.runner.position.z) > MOST_STRAY;
    line->arrival = line->ahead = state;
    line->hops = state.runner.grounded ? 0 : line->hops + 1;
}

// The whole phrase

static void start_from_terrace(WallsLine *line) {
    const GenCursor *cursor = &line->request->cursor;
    const double lead = line->court ? 0 : line->slack / 2 - tuning_of(line)->coyote_time / 2;
    const double seconds = 0.8, x = cursor->x - (seconds + max_of(lead, 0)) * line->request->speed;
    walls_update_world(line);
    line->arrival = line->ahead =
        (HopState){.runner = controller_spawn(&line->move_context, VIEW_WALLS,
                                              (Vec3){x, cursor->y, cursor->z})};
    line->hold = line->court ? line->court : &line->behind;
    walls_ride(line, seconds + (line->court ? COURT_RUN_UP : 0));
}

static void play_phrase(WallsLine *line, const WallsPhrase *phrase) {
    for (size_t i = 0; phrase && phrase->holds[i].kind != HOLD_END; i++)
        walls_play_hold(line, &phrase->holds[i]);
}

static double jump_shortfall(const GenRequest *request) {
    const ViewTuning *tuning = &request->move_context->views[VIEW_WALLS].tuning;
    return max_of(STANDARD_JUMP_SECONDS - (tuning->jump_rise_time + tuning->jump_fall_time), 0);
}

double walls_haste(const GenRequest *request) {
    return min_of(jump_shortfall(request) / 0.25, 1);
}

bool walls_line_lay(const WallsPhrase *lead_in, const WallsPhrase *phrase,
                    const GenRequest *request, PickupKind prize, Proposal *proposal) {
    const GenCursor *cursor = &request->cursor;
    const double room = request_room(request, VIEW_WALLS), mastery = request->mastery;
    const ViewTuning *tuning = &request->move_context->views[VIEW_WALLS].tuning;
    const Vec3 corner = {cursor->x, cursor->y, cursor->z};
    Rng rng = request->choice;
    WallsLine line = {
        .request = request,
        .piece = proposal_add_piece(proposal, request, phrase->name, VIEW_WALLS),
        .move_context = *request->move_context,
        .behind = part_in(PART_BOX, (Box){vec_sub(corner, (Vec3){OPEN_METRES, TERRACE_DEPTH, 3}),
                                          vec_add(corner, (Vec3){0, 0, 3})}),
        .mirror = rng_chance(&rng, 0.5 - cursor->z / (2 * STRAY_METRES)) ? 1 : -1,
        .scale = min_of(tuning->jump_height / STANDARD_JUMP, 1),
        .slack = lerp(0.44, 0.22, mastery) + room,
        .haste = walls_haste(request),
        .overlap = request->speed * min_of(1.5 * room + jump_shortfall(request), MOST_OVERLAP),
        .ease = 1 - 0.15 * mastery + room,
        .width = lerp(5, 3.6, mastery) + 4 * room,
        .edge = cursor->x};
    line.rng = rng;
    line.move_context.geometry = world_geometry(request->scratch);
    const bool is_fork = phrase->role == WALLS_FORK;
    if (phrase->role == WALLS_MEETING || (is_fork && walls_fork_is_sheltered(request)))
        walls_court_begin(&line, corner);
    start_from_terrace(&line);
    if (is_fork) {
        walls_fork_lay(&line, lead_in, phrase, prize, proposal);
    } else {
        play_phrase(&line, lead_in);
        play_phrase(&line, phrase);
        if (line.court && !line.has_failed)
            walls_court_end(&line, feet_of(&line).x);
    }
    walls_update_world(&line);
    proposal->piece_count = !line.has_failed;
    return !line.has_failed;
}
