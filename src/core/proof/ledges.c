#include "core/proof/ledges.h"

#include "core/base/memory.h"

enum {
    SUMS_A_TICK = 8 // of a runner's x, which take about as long as a controller tick
};

// Whether a zone could act on a body in `box`, wherever on its path the zone is.
static bool is_near_zone(const LedgeFinder *finder, const Box *box) {
    const ViewTuning *tuning = &finder->move_context->views[finder->view].tuning;
    const double reach = max_of(tuning->crow_reach, tuning->rope_reach);
    const Box wide = {vec_sub(box->min, (Vec3){reach, 2 * SKIN, reach}),
                      vec_add(box->max, (Vec3){reach, 0, reach})};
    return world_has_zone_in(finder->world, &wide);
}

static bool is_clear(const LedgeFinder *finder, Vec3 feet, double stride) {
    const CollisionQueries *geometry = &finder->move_context->geometry;
    const Box body = derived_tuning_body(&finder->move_context->views[finder->view], feet, false);
    const Vec3 onward = {stride, 0, 0};
    const Box swept = box_swept(body, onward);
    return !is_near_zone(finder, &swept) && !geometry->overlaps(geometry, &swept) &&
           geometry->hazard(geometry, &body, &onward) == HAZARD_NONE;
}

static void add_ledge(Ledges *ledges, Vec3 from, double to) {
    if (to <= from.x)
        return;
    ledges->at = memory_reserve(ledges->at, &ledges->capacity, ledges->count + 1, sizeof(Ledge));
    ledges->at[ledges->count++] = (Ledge){.path = {from, {to, from.y, from.z}}};
    ledges->lowest = min_of(ledges->lowest, from.y);
    ledges->highest = max_of(ledges->highest, from.y);
}

// Returns whether it has come to the top's end. A stride counts as a tick.
static bool walk_top(LedgeFinder *finder, const Box *solid, double z, int64_t *ticks_left) {
    const double stride = 0.25, end = min_of(solid->max.x, finder->to);
    Vec3 *from = &finder->ledge_from, *feet = &finder->feet;
    if (!finder->is_on_top)
        *from = *feet = (Vec3){max_of(solid->min.x, finder->from), solid->max.y, z};
    for (; *ticks_left > 0 && feet->x < end; --*ticks_left) {
        const double next = min_of(feet->x + stride, end);
        const bool clear = is_clear(finder, *feet, next - feet->x);
        if (!clear || feet->x - from->x >
                          LEDGE_LONGEST_SECONDS *
                              move_context_speed(finder->move_context, finder->view, feet->x)) {
            add_ledge(finder->ledges, *from, feet->x);
            from->x = clear ? feet->x : next;
        }
        feet->x = next;
    }
    finder->is_on_top = feet->x < end;
    if (!finder->is_on_top)
        add_ledge(finder->ledges, *from, end);
    return !finder->is_on_top;
}

static int compare_ledges(const void *left, const void *right) {
    const Box *a = left, *b = right;
    const double keys[][2] = {
        {a->min.x, b->min.x}, {a->min.y, b->min.y}, {a->min.z, b->min.z}, {a->max.x, b->max.x}};
    for (size_t i = 0; i < COUNT_OF(keys); i++)
        if (keys[i][0] != keys[i][1])
            return keys[i][0] < keys[i][1] ? -1 : 1;
    return 0;
}

static void walk_tops(LedgeFinder *finder, int64_t *ticks_left) {
    const size_t lanes = VIEWS[finder->view].steering == STEERING_LANES ? 3 : 1;
    for (; finder->item < finder->world->solid_count * lanes; finder->item++) {
        const Solid *solid = &finder->world->solids[finder->item / lanes];
        const double z = lanes > 1 ? ((double)(finder->item % lanes) - 1) * LANE_WIDTH : finder->z;
        const bool is_walked = solid_has_level_top(solid) && solid->surface == SURFACE_PLAIN &&
                               solid->bounds.min.z <= z && z <= solid->bounds.max.z;
        if (is_walked && !walk_top(finder, &solid->bounds, z, ticks_left))
            return;
    }
    Ledges *ledges = finder->ledges;
    if (ledges->count)
        qsort(ledges->at, ledges->count, sizeof(Ledge), compare_ledges);
    finder->stage = FINDER_ALIGNING;
    finder->item = 0;
    finder->tick_x = on_grid(finder->from);
}

// Starts each ledge where a runner from the start would stand on some tick. What is proved from
// there is then exact for the real run, up to the first ramp that changes its pace.
static void align_to_ticks(LedgeFinder *finder, int64_t *ticks_left) {
    Ledges *ledges = finder->ledges;
    for (; finder->item < ledges->count; finder->item++) {
        if (*ticks_left <= 0)
            return;
        Ledge *ledge = &ledges->at[finder->item];
        double x = finder->tick_x;
        int64_t sums = 0;
        for (; x < ledge->path.min.x; sums++)
            x += on_grid(move_context_speed(finder->move_context, finder->view, x) * TICK_SECONDS);
        *ticks_left -= 1 + sums / SUMS_A_TICK;
        ledge->path.min.x = finder->tick_x = x;
        if (x < ledge->path.max.x)
            ledges->at[finder->kept++] = *ledge;
    }
    ledges->count = finder->kept;
    spatial_index_build(&ledges->index, ledges->at, ledges->count, sizeof(Ledge));
    finder->stage = FINDER_DONE;
}

LedgeFinder ledges_begin(Ledges *ledges, const World *world, const MoveContext *move_context,
                         View view, Vec3 start, double finish) {
    *ledges = (Ledges){.lowest = start.y, .highest = start.y};
    return (LedgeFinder){ledges, world, move_context, view, start.x, finish, .z = start.z};
}

bool ledges_find(LedgeFinder *finder, int64_t *ticks_left) {
    while (finder->stage != FINDER_DONE && *ticks_left > 0)
        (finder->stage == FINDER_WALKING ? walk_tops : align_to_ticks)(finder, ticks_left);
    return finder->stage == FINDER_DONE;
}

void ledges_free(Ledges *ledges) {
    free(ledges->at);
    spatial_index_free(&ledges->index);
    *ledges = (Ledges){0};
}

const Ledge *ledges_under(const Ledges *ledges, Vec3 feet, double depth) {
    for (Nearby near = spatial_index_near(&ledges->index, feet.x, feet.x); near.at < near.end;
         near.at++) {
        const Ledge *ledge = &ledges->at[*near.at];
        if (ledge->path.min.x <= feet.x && feet.x < ledge->path.max.x &&
            fabs(feet.y - depth / 2 - ledge->path.min.y) < depth / 2 + 2 * SKIN &&
            fabs(feet.z - ledge->path.min.z) < SKIN)
            return ledge;
    }
    return NULL;
}
