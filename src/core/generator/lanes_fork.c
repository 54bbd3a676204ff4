// What a fork of the three-lane view has besides the line that was played: the space of its hard
// road, and the hurdles and coins of its safe road.
#include "core/generator/lanes_line.h"
#include "core/world/difficulty.h"

// Seconds.
#define HURDLE_BEFORE_MISS 0.14 // none stands so near before where a miss comes down,
#define HURDLE_AFTER_MISS 0.35  // or after it
#define HURDLE_BEFORE_WAGON 0.3
#define SOFT_SECONDS 1.6 // a jump over the first hurdle may be a way up, and be missed
#define SAFE_COIN_GAP 0.9

#define ROAD_FLOOR 1.0 // under the lowest footing, since a jump may end on a wagon's ramp
#define ROAD_HEIGHT 9.0
#define HURDLE_HEIGHT 1.0

enum {
    MOST_FALL_TICKS = 3 * TICKS_PER_SECOND
};

// Where the runner comes down who runs off the footing that `leaving` is on.
static Vec3 landing_of_miss(const LanesLine *line, const Runner *leaving) {
    Runner runner = *leaving;
    for (int32_t tick = 0; runner.position.y > 0.5 && tick < MOST_FALL_TICKS; tick++)
        controller_step(&runner, (Input){0}, &line->move_context);
    return runner.position;
}

static bool has_room_for_hurdle(const LanesLine *line, const Vec3 *landings, int32_t lane,
                                double x) {
    const double speed = line->request->speed;
    for (uint32_t i = 0; i < line->leaving_count; i++)
        if (fabs(landings[i].z - lane * LANE_WIDTH) < LANE_WIDTH / 2 &&
            x + 1 > landings[i].x - HURDLE_BEFORE_MISS * speed &&
            x < landings[i].x + HURDLE_AFTER_MISS * speed)
            return false;
    const Box room =
        lane_box(lane, 0.1, x - 2, x + HURDLE_BEFORE_WAGON * speed, 0, 2 * line->scale);
    for (const Part *part = line->parts; part < line->parts + line->part_count; part++)
        if (part->kind != PART_HARD_ROAD && box_overlaps(&part->box, &room))
            return false;
    return true;
}

static bool is_under(const Box *road, int32_t lane) {
    return road->min.z < lane * LANE_WIDTH && lane * LANE_WIDTH < road->max.z;
}

// Where a miss may come down, or end up on its way onto the road, a hurdle only bumps.
static void add_hurdle(LanesLine *line, const Box *road, Rng *rng, int32_t lane, double x) {
    static const PartKind KINDS[] = {PART_LOG, PART_RAIL, PART_ARCH};
    if (!is_under(road, lane) && x > road->min.x + SOFT_SECONDS * line->request->speed)
        lanes_line_add(line, obstacle_make(obstacle_kind_of(KINDS[rng_int(rng, 0, 2)]), x, lane));
    else if (line->request->cursor.history.met & PART_BIT(PART_BRAMBLE))
        lanes_line_add(line, part_in(PART_BRAMBLE, lane_box(lane, OBSTACLE_HALF_WIDTH, x, x + 1, 0,
                                                            HURDLE_HEIGHT)));
}

static void lay_hurdles(LanesLine *line, const Box *road) {
    const GenRequest *request = line->request;
    const ViewTuning *tuning = &line->move_context.views[VIEW_LANES].tuning;
    const double stride =
        (tuning->jump_rise_time + tuning->jump_fall_time + line->pause) * request->speed;
    Vec3 landings[LANES_MAX_BEATS] = {0};
    for (uint32_t i = 0; i < line->leaving_count; i++)
        landings[i] = landing_of_miss(line, &line->leavings[i]);
    Rng rng = request->choice;
    for (double x = ceil(road->min.x - 0.1 * request->speed);
         x < road->max.x + 0.1 * request->speed;) {
        for (int32_t lane = -1; lane <= 1; lane++)
            if (has_room_for_hurdle(line, landings, lane, x))
                add_hurdle(line, road, &rng, lane, x);
        x += ceil(stride * rng_between(&rng, 1, 1.15));
    }
}

Box lanes_fork_lay_roads(LanesLine *line) {
    const double margin = 0.1 * line->request->speed, floor_y = line->road.min.y - ROAD_FLOOR;
    const Box road = {{ceil(line->road.min.x + margin), to_millimetre(floor_y),
                       to_millimetre(line->road.min.z - LANE_WIDTH / 2)},
                      {floor(line->road.max.x - margin),
                       to_millimetre(floor_y + ROAD_HEIGHT * line->scale),
                       to_millimetre(line->road.max.z + LANE_WIDTH / 2)}};
    line->has_failed |= !(road.min.x + 1 <= road.max.x);
    if (line->has_failed)
        return road;
    lanes_line_add(line, part_in(PART_HARD_ROAD, road));
    if (road.min.x - line->move_context.start_x >= GENTLE_METRES / 2)
        lay_hurdles(line, &road);
    return road;
}

// A few, in the lane that is furthest from the hard road.
void lanes_fork_lay_safe_coins(const LanesLine *line, const Box *road, Proposal *proposal) {
    const int32_t lane = box_centre(*road).z > 0 ? -1 : 1;
    const double gap = ceil(SAFE_COIN_GAP * line->request->speed);
    for (int32_t i = 0; road->min.x + i * gap < road->max.x; i++) {
        const Vec3 coin = {road->min.x + i * gap, LANE_COIN_HEIGHT, lane * LANE_WIDTH};
        const Box room = box_around(coin, (Vec3){1, 0.3, 0.3});
        bool is_clear = true;
        for (const Part *part = line->parts; part < line->parts + line->part_count; part++)
            is_clear &= !box_overlaps(&part->box, &room);
        Piece *piece = proposal_piece_at(proposal, coin.x);
        if (is_clear && piece->coin_count < PIECE_MAX_COINS)
            piece->coins[piece->coin_count++] = coin;
    }
}
