#include "app/editor/selection.h"

#include "core/base/memory.h"
#include "core/world/obstacle.h"

#define LINE_SIZE 6.0 // cubic metres that the finish or a gate counts as, among things pointed at

// Pointing

static bool narrow_span(double from, double way, double low, double high, double span[2]) {
    if (way == 0)
        return from >= low && from <= high;
    span[0] = max_of(span[0], min_of((low - from) / way, (high - from) / way));
    span[1] = min_of(span[1], max_of((low - from) / way, (high - from) / way));
    return span[0] <= span[1];
}

static bool is_in_sight(SightLine sight, Box box) {
    double span[2] = {-INFINITY, INFINITY};
    return narrow_span(sight.from.x, sight.way.x, box.min.x, box.max.x, span) &&
           narrow_span(sight.from.y, sight.way.y, box.min.y, box.max.y, span) &&
           narrow_span(sight.from.z, sight.way.z, box.min.z, box.max.z, span);
}

static bool is_pointed_at(const LevelThing *thing, SightLine sight, double slop) {
    // A line of sight from above crosses the finish's plane somewhere, unless that is bounded.
    if (thing_is_line(thing))
        return fabs(sight.from.x - thing->part.box.min.x) < 0.5 + slop;
    return is_in_sight(sight, box_grown(thing_bounds(thing), thing_is_ground(thing) ? 0 : slop));
}

DraftThing *selection_pick(const Draft *draft, SightLine sight, double slop) {
    DraftThing *picked = NULL;
    double least = INFINITY;
    for (DraftThing *thing = draft->things; thing < draft->things + draft->thing_count; thing++) {
        const Vec3 half = box_half(thing_bounds(&thing->is));
        const double size = thing_is_line(&thing->is) ? LINE_SIZE : 8 * half.x * half.y * half.z;
        if (size < least && is_pointed_at(&thing->is, sight, slop)) {
            least = size;
            picked = thing;
        }
    }
    return picked;
}

bool selection_covers(const Stroke *stroke, Vec3 way, const LevelThing *thing) {
    const Box area = box_joined((Box){stroke->from, stroke->from}, (Box){stroke->to, stroke->to});
    const Box box = thing_bounds(thing);
    const bool is_along = thing_is_ground(thing)
                              ? area.min.x <= box.min.x + 0.5 && box.max.x - 0.5 <= area.max.x
                              : area.min.x < box.max.x && box.min.x < area.max.x;
    if (stroke->view == VIEW_SIDE || thing_is_line(thing))
        return is_along &&
               (thing_is_line(thing) || (area.min.y < box.max.y && box.min.y < area.max.y));
    // What is above the work plane is seen further off.
    const double lean = way.z / way.y;
    return is_along && area.min.z < box.max.z + (area.min.y - box.min.y) * lean &&
           box.min.z + (area.min.y - box.max.y) * lean < area.max.z;
}

size_t selection_count(const Draft *draft) {
    size_t count = 0;
    for (size_t i = 0; i < draft->thing_count; i++)
        count += draft->things[i].is_selected;
    return count;
}

void selection_clear(Draft *draft) {
    for (size_t i = 0; i < draft->thing_count; i++)
        draft->things[i].is_selected = false;
}

DraftThing *selection_only(const Draft *draft) {
    for (size_t i = 0; i < draft->thing_count; i++)
        if (draft->things[i].is_selected)
            return selection_count(draft) == 1 ? &draft->things[i] : NULL;
    return NULL;
}

// Moving and erasing

Vec3 selection_step(const Stroke *stroke) {
    const Vec3 by = vec_sub(stroke->to, stroke->from);
    const double across = stroke->view == VIEW_LANES ? LANE_WIDTH : 0.5;
    return (Vec3){floor(by.x + 0.5), floor(by.y + 0.5), across * floor(by.z / across + 0.5)};
}

static void move_thing(DraftThing *thing, Vec3 by) {
    thing->is = thing_moved(thing->is, by);
    thing->is_changed = true;
}

void selection_move(Draft *draft, Vec3 by) {
    for (size_t i = 0; i < draft->thing_count && vec_length(by) > 0; i++)
        if (draft->things[i].is_selected)
            move_thing(&draft->things[i], by);
}

static bool can_be_removed(const LevelThing *thing) {
    return thing->kind != THING_START && thing->kind != THING_FINISH;
}

static void erase_cells(Draft *draft, const Stroke *stroke) {
    const Box cells = stroke_cells(stroke);
    for (size_t i = 0, count = draft->thing_count; i < count; i++) {
        const LevelThing *thing = &draft->things[i].is;
        Box box = thing_bounds(thing);
        box.min.z = cells.min.z;
        // A marker takes up much room and no cells, so it goes only with one of its ends.
        const bool is_spared =
            part_is_marker(thing->part.kind) && box.min.x < cells.min.x && cells.max.x < box.max.x;
        if (can_be_removed(thing) && !part_is_gate(thing->part.kind) && !is_spared &&
            box_overlaps(&box, &cells))
            draft_carve(draft, i, cells);
    }
}

// In first person a block is cut where the stroke crosses it. The lanes' path has gaps for that.
void selection_erase(Draft *draft, const Stroke *stroke, Vec3 way) {
    if (stroke->view == VIEW_SIDE) {
        erase_cells(draft, stroke);
        return;
    }
    const Box strip = {{floor(min_of(stroke->from.x, stroke->to.x) + 0.5), -INFINITY,
                        min_of(stroke->from.z, stroke->to.z)},
                       {floor(max_of(stroke->from.x, stroke->to.x) + 0.5), INFINITY,
                        max_of(stroke->from.z, stroke->to.z)}};
    for (size_t i = 0, count = draft->thing_count; i < count; i++) {
        const LevelThing *thing = &draft->things[i].is;
        if (thing->part.kind == PART_BOX && thing_is_ground(thing)) {
            if (strip.min.x < strip.max.x && box_overlaps(&thing->part.box, &strip))
                draft_carve(draft, i, strip);
        } else if (can_be_removed(thing) && !thing_is_line(thing) && !thing_is_ground(thing)) {
            draft->things[i].is_removed = selection_covers(stroke, way, thing);
        }
    }
}

// Paths

bool selection_handle(const LevelThing *thing, Vec3 *at) {
    const Part *part = &thing->part;
    if (part->kind == PART_ROPE)
        part_rope_ends(part, &(Vec3){0}, at);
    else
        *at = vec_add(box_centre(part->box), part->path.travel);
    return part->kind == PART_ROPE || part_moves(part->kind);
}

void selection_move_handle(DraftThing *thing, Vec3 by) {
    Part *part = &thing->is.part;
    thing->is_changed = true;
    if (part->kind == PART_ROPE) {
        Vec3 from, to;
        part_rope_ends(part, &from, &to);
        to = vec_add(to, by);
        to.x = max_of(to.x, from.x + 1);
        *part = part_rope(from, to);
        return;
    }
    const Vec3 travel = vec_add(part->path.travel, by);
    const double most = MOVER_MOST_METRES;
    part->path.travel = (Vec3){clamp(travel.x, -most, most), clamp(travel.y, -most, most),
                               clamp(travel.z, -most, most)};
    part->path.period = max_of(part->path.period, ceil(part_least_period(part->path.travel)));
}

// Actions

static bool is_on_plan(const LevelThing *thing, View view) {
    return view != VIEW_SIDE && !thing_is_line(thing) && thing->kind != THING_GAP &&
           thing->part.kind != PART_DEER;
}

static bool has_handle_on_plan(const LevelThing *thing, View view) {
    return view != VIEW_SIDE && selection_handle(thing, &(Vec3){0});
}

static bool is_mover(const LevelThing *thing, View view) {
    (void)view;
    return part_moves(thing->part.kind);
}

static bool can_turn(const LevelThing *thing, View view) {
    return thing->part.kind == PART_DEER ||
           (view == VIEW_WALLS && (thing->kind == THING_START || part_is_run_wall(&thing->part)) &&
            thing->part.kind != PART_LIFT);
}

static bool has_height(const LevelThing *thing, View view) {
    const PartKind kind = thing->part.kind;
    return view != VIEW_SIDE && (kind == PART_BOX || kind == PART_BRAMBLE || kind == PART_UPDRAFT ||
                                 kind == PART_HARD_ROAD);
}

// `amount` is how far along the copies go.
static void copy_thing(Draft *draft, size_t index, double amount) {
    draft->things[index].is_selected = false;
    draft_add(draft, thing_moved(draft->things[index].is, (Vec3){amount, 0, 0}))->is_selected =
        true;
}

static void delete_thing(Draft *draft, size_t index, double amount) {
    (void)amount;
    draft->things[index].is_removed = true;
}

static void raise_thing(Draft *draft, size_t index, double metres) {
    move_thing(&draft->things[index], (Vec3){0, metres, 0});
}

static void raise_end(Draft *draft, size_t index, double metres) {
    selection_move_handle(&draft->things[index], (Vec3){0, metres, 0});
}

static Part *changed_part(Draft *draft, size_t index) {
    draft->things[index].is_changed = true;
    return &draft->things[index].is.part;
}

static void raise_top(Draft *draft, size_t index, double metres) {
    Box *box = &changed_part(draft, index)->box;
    box->max.y += box->max.y + metres > box->min.y ? metres : 0;
}

static void slow_down(Draft *draft, size_t index, double metres) {
    MoverPath *path = &changed_part(draft, index)->path;
    path->period = max_of(path->period + metres, ceil(part_least_period(path->travel)));
}

static void shift_phase(Draft *draft, size_t index, double share) {
    MoverPath *path = &changed_part(draft, index)->path;
    path->phase = fmod(path->phase + share, 1);
}

// A deer turns to cross the other way.
static void turn_thing(Draft *draft, size_t index, double degrees) {
    Part *part = changed_part(draft, index);
    if (part->kind == PART_DEER)
        part->drift = -part->drift;
    else
        part->yaw = fmod(part->yaw + degrees, 360);
}

static void change_gait(Draft *draft, size_t index, double amount) {
    (void)amount;
    Part *deer = changed_part(draft, index);
    deer->drift = copysign(fabs(deer->drift) > DEER_WALK ? DEER_WALK : DEER_BOUND, deer->drift);
}

static bool is_deer(const LevelThing *thing, View view) {
    (void)view;
    return thing->part.kind == PART_DEER;
}

static bool can_turn_back(const LevelThing *thing, View view) {
    return can_turn(thing, view) && !is_deer(thing, view);
}

const SelectionAction SELECTION_ACTIONS[] = {
    [ACTION_COPY] = {"Copy", NULL, copy_thing, 0},
    [ACTION_DELETE] = {"Delete", NULL, delete_thing, 0},
    [ACTION_RAISE] = {"Raise", is_on_plan, raise_thing, 0.5},
    [ACTION_LOWER] = {"Lower", is_on_plan, raise_thing, -0.5},
    {"Taller", has_height, raise_top, 1},
    {"Shorter", has_height, raise_top, -1},
    {"Turn", can_turn, turn_thing, 5},
    {"Turn back", can_turn_back, turn_thing, -5},
    {"Gait", is_deer, change_gait, 0},
    {"End up", has_handle_on_plan, raise_end, 0.5},
    {"End down", has_handle_on_plan, raise_end, -0.5},
    {"Slower", is_mover, slow_down, 4},
    {"Faster", is_mover, slow_down, -4},
    {"Timing", is_mover, shift_phase, 0.125},
};
const size_t SELECTION_ACTION_COUNT = COUNT_OF(SELECTION_ACTIONS);

static bool suits(const SelectionAction *action, const DraftThing *thing, View view) {
    return thing->is_selected &&
           (action->suits ? action->suits(&thing->is, view) : can_be_removed(&thing->is));
}

bool selection_offers(const Draft *draft, const SelectionAction *action, View view) {
    for (size_t i = 0; i < draft->thing_count; i++)
        if (suits(action, &draft->things[i], view))
            return true;
    return false;
}

// Copies go just beyond what they are of, and are selected in its place.
void selection_apply(Draft *draft, const SelectionAction *action, View view) {
    double from = INFINITY, to = -INFINITY;
    for (const DraftThing *thing = draft->things; thing < draft->things + draft->thing_count;
         thing++)
        if (suits(action, thing, view)) {
            from = min_of(from, thing_bounds(&thing->is).min.x);
            to = max_of(to, thing_bounds(&thing->is).max.x);
        }
    const bool copies = action == &SELECTION_ACTIONS[ACTION_COPY];
    for (size_t i = 0, count = draft->thing_count; i < count; i++)
        if (suits(action, &draft->things[i], view))
            action->apply(draft, i, copies ? ceil(to - from) : action->amount);
        else if (copies)
            draft->things[i].is_selected = false;
}
