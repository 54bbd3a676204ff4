// Courts, the broad ground under a first-person meeting or fork, and the two roads of a fork.
//
// A fork's roads part on a wall. The safe one comes down from that onto the court's walk, and takes
// a wall beside it. The hard one goes across to holds that hang over the court's other side.
#include <string.h>

#include "core/generator/walls_line.h"
#include "core/world/difficulty.h"

// Metres.
#define WALK_WIDTH 8.0
#define LAWN_MARGIN 4.0 // beside all that hangs over it
#define LEAST_LAWN 2.0
#define COURT_DROP 2.7     // from where the roads part
#define SAFE_CLEARANCE 0.4 // by which a hard wall on that side keeps further from the safe one
#define WALK_ASIDE 2.2     // as far as a jump from there goes out

// Degrees. The wall at which the roads part is turned less towards the hard one than a wall
// usually is, or it would throw every runner onto that.
#define BRANCH_TURN 7.0
#define ROAD_BEARING 6.0

// Seconds.
#define LAWN_SHORT 0.45   // by which the lawns end before the walk
#define ROAD_REACH 0.14   // by which a hard road's first wall is further to the side
#define SAFE_PAUSE 0.24   // on the walk, between the landing and the next press
#define SAFE_FLIGHTS 1.15 // onto the safe wall and off it
#define LEAST_SAFE_WALL 0.8
#define MOST_SAFE_WALL 1.35

// Courts

void walls_court_begin(WallsLine *line, Vec3 from) {
    line->ground = from.y = to_millimetre(from.y);
    line->court = walls_add_across(line, PART_BOX, vec_sub(from, (Vec3){0, TERRACE_DEPTH, 0}),
                                   2 * OPEN_METRES, TERRACE_DEPTH, WALK_WIDTH);
}

static bool is_hurdle(const WallsLine *line, const Part *part) {
    return (part->kind == PART_BRAMBLE || part->kind == PART_LIGHTNING) &&
           part->box.min.y == line->ground;
}

// A runner may fall off it to either side. A fork's safe wall is the edge of its court.
static bool needs_lawn(const WallsLine *line, const Part *part) {
    return line->has_forked ? part->box.min.y > line->ground + 1 && part->kind != PART_HARD_ROAD
                            : !is_hurdle(line, part);
}

static void add_lawn(WallsLine *line, double left, double right) {
    const Box walk = line->court->box;
    if (right > left)
        walls_add_box(
            line, PART_BOX, (Vec3){walk.min.x + 1, walk.min.y, left},
            (Vec3){floor(walk.max.x - LAWN_SHORT * line->request->speed), walk.max.y, right});
}

// The lawns are boxes of their own, since steering keeps to the middle of a narrow floor only.
void walls_court_end(WallsLine *line, double x) {
    const Box *walk = &line->court->box;
    Piece *piece = line->piece;
    Part *const end = piece->parts + piece->part_count;
    double left = walk->min.z, right = walk->max.z;
    for (const Part *part = line->court + 1; part < end; part++)
        if (needs_lawn(line, part)) {
            left = min_of(left, part->box.min.z - LAWN_MARGIN);
            right = max_of(right, part->box.max.z + LAWN_MARGIN);
        }
    left = walk->min.z - left < LEAST_LAWN ? walk->min.z : floor(left);
    right = right - walk->max.z < LEAST_LAWN ? walk->max.z : ceil(right);
    for (Part *part = line->court + 1; part < end; part++)
        if (is_hurdle(line, part)) {
            part->box.min.z = left;
            part->box.max.z = right;
        }
    line->ahead.runner.position.x = x;
    walls_end_terrace(line, line->court, 0);
    piece->rest_from = ceil(x);
    add_lawn(line, left, walk->min.z);
    add_lawn(line, walk->max.z, right);
}

// Forks

bool walls_fork_is_sheltered(const GenRequest *request) {
    return !request->cursor.history.views[VIEW_WALLS].phrase_count ||
           request->cursor.x - request->move_context->start_x < GENTLE_METRES;
}

// Leaves the line mirrored so that the hard road is to its right.
static void lead_to_branch(WallsLine *line, const WallsPhrase *lead_in) {
    const Hold *last = walls_phrase_last_wall(lead_in);
    for (const Hold *hold = lead_in->holds; hold < last; hold++)
        walls_play_hold(line, hold);
    Hold branch[] = {*last, {.kind = HOLD_END}};
    branch->turn = BRANCH_TURN * last->aside;
    walls_play_hold(line, branch);
    line->mirror = -line->stone.side;
}

// It bears away from the safe wall where it is nearest to that, and ends over the walk.
static void play_hard_holds(WallsLine *line, const Hold *holds) {
    line->road = (HardRoad){true,
                            {{INFINITY, 0, INFINITY}, {-INFINITY, -INFINITY, -INFINITY}},
                            ROAD_BEARING,
                            feet_of(line).x,
                            INFINITY};
    Hold sized[WALLS_MAX_HOLDS];
    memcpy(sized, holds, sizeof sized);
    sized->wide = ROAD_REACH * line->request->speed * (1 - line->haste);
    sized->drop = max_of(sized->drop, 0.3 * (1 - line->haste));
    walls_play_hold(line, sized);
    line->road.around.min.x =
        min_of(line->arrival.runner.position.x, feet_of(line).x - metres_in(line, 0.3));
    for (Hold *hold = sized + 1; hold->kind != HOLD_END; hold++) {
        hold->wide = hold->aside < 0 ? -SAFE_CLEARANCE * (1 - line->haste) : 0;
        line->road.bearing = hold->aside < 0 ? ROAD_BEARING : -ROAD_BEARING / 3;
        walls_play_hold(line, hold);
    }
}

// Returns the x from which its runner rests, who may run off its end or jump off it.
static double lay_hard_road(WallsLine *line, const Hold *holds, PickupKind prize,
                            Proposal *proposal) {
    play_hard_holds(line, holds);
    if (line->has_failed)
        return 0;
    walls_leave_hold(line);
    const double jumped = walls_flight_end(line, true, INFINITY, line->ground).x;
    line->road.coins_to = feet_of(line).x + metres_in(line, 0.45);
    walls_hop_to(line, line->court, HOP_NO_PRESS);
    const Box around = line->road.around;
    line->has_failed |= !(around.min.x + metres_in(line, 0.5) < around.max.x);
    if (line->has_failed)
        return 0;
    const double outwards = 0.5 * line->mirror;
    const Part *road = walls_add_box(
        line, PART_HARD_ROAD,
        (Vec3){around.min.x, line->ground + HEADROOM * 0.6, around.min.z - 1.5 + outwards},
        (Vec3){around.max.x + metres_in(line, 0.2), around.max.y + 4,
               around.max.z + 1.5 + outwards});
    proposal_place_prize(proposal, &road->box, prize);
    const double settling = line->ahead.runner.parts.momentum / tuning_of(line)->momentum_fade;
    return max_of(jumped - metres_in(line, 0.15), feet_of(line).x + metres_in(line, settling));
}

// Its wall is as long as will bring the runner down at `x`. A quick faller's hard road hangs too
// low for a wall under it, so that runner has only the walk.
static void lay_safe_road(WallsLine *line, double x) {
    walls_hop_to(line, line->court, HOP_TAP);
    line->hold = line->court;
    walls_ride(line, SAFE_PAUSE + line->slack / 2 + line->overlap / line->request->speed);
    const double seconds = clamp((x - feet_of(line).x) / metres_in(line, 1.12) - SAFE_FLIGHTS,
                                 LEAST_SAFE_WALL, MOST_SAFE_WALL);
    const double drift = (feet_of(line).z - box_centre(line->court->box).z) * line->mirror;
    const Hold holds[] = {{HOLD_WALL, PART_BOX, seconds / line->ease, -1, 0.1, .turn = -3,
                           .wide = max_of(drift + 0.2, 0)},
                          {.kind = HOLD_GROUND}};
    if (!is_hasty(line))
        walls_play_hold(line, holds);
    walls_play_hold(line, holds + 1);
}

void walls_fork_lay(WallsLine *line, const WallsPhrase *lead_in, const WallsPhrase *fork,
                    PickupKind prize, Proposal *proposal) {
    lead_to_branch(line, lead_in);
    const Vec3 branch = feet_of(line);
    if (!line->court && !line->has_failed)
        walls_court_begin(line,
                          (Vec3){floor(branch.x), max_of(branch.y - COURT_DROP, TERRACE_LOWEST),
                                 branch.z + WALK_ASIDE * line->mirror});
    line->has_forked = true;
    line->has_failed |= branch.y < line->ground + ROAD_HEIGHT;
    if (line->has_failed || !line->court)
        return;
    // Until it has its lawns, the walk stands in for them.
    const Box walk = line->court->box;
    line->court->box.min.z -= MOST_STRAY;
    line->court->box.max.z += MOST_STRAY;
    WallsLine hard = *line;
    const double x = lay_hard_road(&hard, fork->holds, prize, proposal);
    line->court->box = walk;
    line->has_failed = hard.has_failed;
    if (!line->has_failed)
        lay_safe_road(line, x);
    line->ahead.runner.parts.momentum = 0;
    if (!line->has_failed)
        walls_court_end(line, ceil(max_of(x, feet_of(line).x)));
}
