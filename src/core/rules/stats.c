#include "core/rules/stats.h"

#include "core/world/obstacle.h"

#define NEAR_MISS_METRES 0.25
#define LEAP_METRES 1.1 // to either side of a thing's middle

static const struct {
    const char *name;
    Events events; // each of these events adds one
} STATS[STAT_COUNT] = {
    [STAT_METRES] = {"metres", 0},
    [STAT_COINS] = {"coins", 0},
    [STAT_SIDE_COINS] = {"side_coins", 0},
    [STAT_LANES_COINS] = {"lanes_coins", 0},
    [STAT_WALLS_COINS] = {"walls_coins", 0},
    [STAT_JUMPS] = {"jumps",
                    EVENT_BIT(EVENT_JUMP) | EVENT_BIT(EVENT_AIR_JUMP) | EVENT_BIT(EVENT_WALL_JUMP)},
    [STAT_AIR_JUMPS] = {"air_jumps", EVENT_BIT(EVENT_AIR_JUMP)},
    [STAT_DASHES] = {"dashes", EVENT_BIT(EVENT_DASH)},
    [STAT_SPIKES] = {"spikes", 0},
    [STAT_LOGS] = {"logs", 0},
    [STAT_DEER] = {"deer", 0},
    [STAT_ARCHES] = {"arches", 0},
    [STAT_LANE_CHANGES] = {"lane_changes", EVENT_BIT(EVENT_LANE_CHANGE)},
    [STAT_WALL_METRES] = {"wall_metres", 0},
    [STAT_WALL_JUMPS] = {"wall_jumps", EVENT_BIT(EVENT_WALL_JUMP)},
    [STAT_NEAR_MISSES] = {"near_misses", EVENT_BIT(EVENT_NEAR_MISS)},
    [STAT_BUMPS] = {"bumps", EVENT_BIT(EVENT_BUMP)},
    [STAT_GATES] = {"gates", EVENT_BIT(EVENT_GATE)},
    [STAT_PLAZAS] = {"plazas", 0},
    [STAT_SPRINGS] = {"springs", EVENT_BIT(EVENT_SPRING)},
    [STAT_ROPES] = {"ropes", EVENT_BIT(EVENT_ROPE_START)},
    [STAT_SMASHES] = {"smashes", EVENT_BIT(EVENT_SMASH)},
    [STAT_BOUNCES] = {"bounces", EVENT_BIT(EVENT_BOUNCE)},
    [STAT_CRUMBLES] = {"crumbles", 0},
    [STAT_UPDRAFTS] = {"updrafts", EVENT_BIT(EVENT_GLIDE)},
    [STAT_RINGS] = {"rings", EVENT_BIT(EVENT_RING)},
    [STAT_ICE_METRES] = {"ice_metres", 0},
    [STAT_LIFTS] = {"lifts", 0},
    [STAT_KITES] = {"kites", 0},
    [STAT_PARCELS] = {"parcels", 0},
    [STAT_HARD_ROADS] = {"hard_roads", 0},
    [STAT_SIDE_ROADS] = {"side_roads", 0},
    [STAT_LANES_ROADS] = {"lanes_roads", 0},
    [STAT_WALLS_ROADS] = {"walls_roads", 0},
    [STAT_SURGES] = {"surges", 0},
    [STAT_COIN_LINES] = {"coin_lines", 0},
    [STAT_CHAINS] = {"chains", 0},
    [STAT_FLOW_METRES] = {"flow_metres", 0},
};

const char *stat_name(Stat stat) {
    return STATS[stat].name;
}

// The stat that passing the middle of this part adds to, or STAT_COUNT.
static Stat stat_of_passing(const Part *part, const Runner *runner) {
    if (fabs(runner->position.z - box_centre(part->box).z) > LEAP_METRES)
        return STAT_COUNT;
    const bool over = runner->position.y > part->box.min.y + 0.3;
    switch (part->kind) {
    case PART_SPIKES_UP:
        return over ? STAT_SPIKES : STAT_COUNT;
    case PART_LOG:
    case PART_HEDGE:
        return over ? STAT_LOGS : STAT_COUNT;
    case PART_DEER:
        return over ? STAT_DEER : STAT_COUNT;
    case PART_ARCH:
    case PART_RAIL:
        return !over && runner->state == STATE_SLIDE ? STAT_ARCHES : STAT_COUNT;
    default:
        return STAT_COUNT;
    }
}

static Surface footing_of(const Runner *runner) {
    return runner->grounded ? (Surface)runner->parts.surface : SURFACE_PLAIN;
}

static void count_footing(Stats *stats, const Runner *before, const Runner *after) {
    const Surface footing = footing_of(after);
    const bool is_new = footing != footing_of(before);
    stats->of[STAT_CRUMBLES] += is_new && footing == SURFACE_CRUMBLE;
    stats->of[STAT_LIFTS] += is_new && footing == SURFACE_LIFT;
    if (footing == SURFACE_ICE)
        stats->of[STAT_ICE_METRES] += max_of(after->position.x - before->position.x, 0);
}

void stats_step(Stats *stats, Pieces pieces, const Runner *before, const Runner *after,
                Events events) {
    for (Stat stat = 0; stat < STAT_COUNT && events; stat++)
        stats->of[stat] += (events & STATS[stat].events) != 0;
    if (after->state == STATE_WALL_RUN)
        stats->of[STAT_WALL_METRES] += xz_length(xz_of(vec_sub(after->position, before->position)));
    if (after->state == STATE_DEAD || after->state == STATE_CARRIED)
        return;
    count_footing(stats, before, after);
    for (const Piece *piece = pieces.at; piece < pieces.at + pieces.count; piece++) {
        for (const Part *part = piece->parts; part < piece->parts + piece->part_count; part++) {
            const double middle = (part->box.min.x + part->box.max.x) / 2;
            const bool passed = before->position.x < middle && middle <= after->position.x;
            const Stat stat = passed ? stat_of_passing(part, after) : STAT_COUNT;
            if (stat != STAT_COUNT)
                stats->of[stat]++;
        }
    }
}

// Arches and wagons are meant to be brushed.
static bool is_danger(PartKind kind) {
    const ObstacleKind *obstacle = obstacle_kind_of(kind);
    return obstacle ? obstacle->passing == PASS_JUMP || obstacle->passing == PASS_ROUND
                    : part_is_deadly(kind) || kind == PART_LIGHTNING;
}

bool stats_is_near_danger(Pieces pieces, const MoveContext *move_context, const Runner *runner) {
    const Box reach = box_grown(move_context_body(move_context, runner), NEAR_MISS_METRES);
    for (const Piece *piece = pieces.at; piece < pieces.at + pieces.count; piece++)
        for (const Part *part = piece->parts; part < piece->parts + piece->part_count; part++)
            if (box_overlaps(&part->box, &reach) && is_danger(part->kind))
                return true;
    return false;
}
