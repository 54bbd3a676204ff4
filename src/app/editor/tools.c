// Placing: what becomes of a draft when a stroke's things are put into it.
#include "app/editor/tools.h"

#include "core/base/memory.h"
#include "core/course/course.h"
#include "core/generator/generator.h"
#include "core/world/gate.h"
#include "core/world/obstacle.h"
#include "core/world/tiles.h"

#define RUN_OUT 3.0        // metres of ground that a finish which follows it leaves beyond itself
#define LANES_RUN_OUT 20.0 // of path on either side of such a finish
#define LANDING 50.0       // of ground that comes with a gate
#define SLAB 3.0           // the thickness of a causeway or a terrace
#define HALF_WIDTH 4.0     // of those

// Tiles

// A cell holds one of these at a time.
static bool takes_up_cells(const LevelThing *thing) {
    const PartKind kind = thing->part.kind;
    return thing->kind == THING_PART && part_is_tile(kind) &&
           (!part_is_zone(kind) || kind == PART_SPRING || kind == PART_BRAMBLE);
}

static void clear_cells(Draft *draft, const LevelThing *thing) {
    for (size_t i = 0, count = draft->thing_count; i < count; i++) {
        const DraftThing *old = &draft->things[i];
        const Box bounds =
            old->is.kind == THING_COIN ? box_grown(old->is.part.box, 0.01) : old->is.part.box;
        if (old->is_removed || !box_overlaps(&bounds, &thing->part.box))
            continue;
        if (old->is.kind == THING_COIN)
            draft->things[i].is_removed = PARTS[thing->part.kind].collider == COLLIDER_BLOCK;
        else if (takes_up_cells(&old->is))
            draft_carve(draft, i, thing->part.box);
    }
}

static bool joins(const Part *a, const Part *b) {
    const Box *p = &a->box, *q = &b->box;
    const bool is_beside = p->min.y == q->min.y && p->max.y == q->max.y &&
                           (p->max.x == q->min.x || q->max.x == p->min.x);
    const bool is_stacked = p->min.x == q->min.x && p->max.x == q->max.x &&
                            (p->max.y == q->min.y || q->max.y == p->min.y);
    return a->kind == b->kind && a->yaw == 0 && p->min.z == q->min.z && p->max.z == q->max.z &&
           ((is_beside && PARTS[a->kind].joins_along) || (is_stacked && PARTS[a->kind].joins_up));
}

// Tiles that make one box become one statement.
static void add_tiles(Draft *draft, LevelThing thing) {
    clear_cells(draft, &thing);
    for (size_t i = 0; i < draft->thing_count;) {
        DraftThing *old = &draft->things[i++];
        if (old->is_removed || !joins(&old->is.part, &thing.part))
            continue;
        thing.part.box = box_joined(thing.part.box, old->is.part.box);
        old->is_removed = true;
        i = 0;
    }
    draft_add(draft, thing);
}

// The finish, and the path that leads to it

static void move_marker(Draft *draft, LevelThing thing) {
    DraftThing *old = draft_find(draft, thing.kind);
    old->is.part.box = thing.part.box;
    old->is_changed = true;
}

static void lay_path_to(Draft *draft, double x) {
    DraftThing *last = NULL;
    for (DraftThing *each = draft->things; each < draft->things + draft->thing_count; each++)
        if (each->is.part.kind == PART_FLOOR &&
            (!last || each->is.part.box.max.x > last->is.part.box.max.x))
            last = each;
    if (!last || last->is.part.box.max.x >= x)
        return;
    last->is.part.box.max.x = x;
    last->is_changed = true;
}

// Whether the maker has put the finish some way before the end of the ground.
static bool is_finish_early(const Draft *draft, View view) {
    const double last = draft_ground_near(draft, (Vec3){LEVEL_MAX_METRES, 0, 0}).x;
    return view != VIEW_LANES && draft->level.finish < last - 2 * RUN_OUT;
}

// A level grows as it is drawn.
static void keep_finish_ahead(Draft *draft, View view, const LevelThing *thing) {
    const double end = ceil(thing->part.box.max.x),
                 now = draft_find(draft, THING_FINISH)->is.part.box.min.x;
    const bool is_ground =
        thing_is_ground(thing) || PARTS[thing->part.kind].surface != SURFACE_PLAIN;
    const double finish = view == VIEW_LANES && !is_ground ? end + LANES_RUN_OUT : end - RUN_OUT;
    if ((view != VIEW_LANES && !is_ground) || finish <= now || end < now - RUN_OUT ||
        is_finish_early(draft, view) || level_view_at(&draft->level, INFINITY) != view)
        return;
    move_marker(draft, level_thing_at(THING_FINISH, (Vec3){finish, 0, 0}));
    if (view == VIEW_LANES && !is_ground)
        lay_path_to(draft, finish + LANES_RUN_OUT);
}

// Gates

static bool has_things_beyond(const Draft *draft, double x) {
    for (const DraftThing *thing = draft->things; thing < draft->things + draft->thing_count;
         thing++)
        if (thing->is.kind != THING_FINISH && thing->is.part.box.min.x >= x)
            return true;
    return false;
}

// One that has been deleted can be put back on its causeway.
static bool has_room_for_gate(const Draft *draft, double x) {
    for (const DraftThing *thing = draft->things; thing < draft->things + draft->thing_count;
         thing++)
        if (thing->is.part.kind == PART_CAUSEWAY && fabs(thing->is.part.box.min.x - x) <= RUN_OUT)
            return true;
    return !has_things_beyond(draft, x);
}

static LevelThing ground_of(View view, double from, double to, double y) {
    if (view == VIEW_LANES)
        return (LevelThing){THING_PART, obstacle_make_floor(from, to)};
    return view == VIEW_SIDE
               ? thing_of_part(PART_SOLID,
                               (Box){{from, 0, -TILE_HALF_DEPTH}, {to, y, TILE_HALF_DEPTH}})
               : thing_of_part(PART_BOX, (Box){{from, y - SLAB, -HALF_WIDTH}, {to, y, HALF_WIDTH}});
}

// At the end of a level, a gate comes with its causeway and some ground of the next view.
static void add_way_on(Draft *draft, const Stroke *stroke, const Part *gate) {
    const View to = PARTS[gate->kind].gate_to;
    const MoveContext move_context = course_spec_move_context(&draft->spec, NULL);
    const double x = gate->box.min.x, end = x + gate_length(&move_context, x, stroke->view, to);
    const double before = draft_ground_near(draft, (Vec3){x - 1, stroke->to.y, 0}).y;
    const double after = to == VIEW_LANES ? 0 : max_of(floor(before), VIEWS[to].gate_height),
                 low = min_of(before, after);
    for (size_t i = 0, count = draft->thing_count; i < count; i++)
        if (thing_is_ground(&draft->things[i].is) && draft->things[i].is.part.box.max.x > x)
            draft_carve(draft, i, (Box){{x, -INFINITY, 0}, {INFINITY, INFINITY, 0}});
    draft_add(draft, thing_of_part(PART_CAUSEWAY,
                                   (Box){{x, low - SLAB, -HALF_WIDTH}, {end, low, HALF_WIDTH}}));
    if (before != after)
        draft_add(draft, thing_of_part(after > before ? PART_CAUSEWAY_UP : PART_CAUSEWAY_DOWN,
                                       (Box){{x, low, -HALF_WIDTH},
                                             {end, max_of(before, after), HALF_WIDTH}}));
    draft_add(draft, ground_of(to, end, end + LANDING, after));
    move_marker(draft, level_thing_at(THING_FINISH, (Vec3){end + LANDING - RUN_OUT, 0, 0}));
}

// Stamps

static void add_phrase(Draft *draft, const Level *phrase, Vec3 by) {
    for (const Piece *piece = phrase->pieces; piece < phrase->pieces + phrase->piece_count;
         piece++) {
        for (const Part *part = piece->parts; part < piece->parts + piece->part_count; part++) {
            LevelThing thing = thing_moved((LevelThing){THING_PART, *part}, by);
            if (part->kind == PART_SOLID && part->box.min.y == 0)
                thing.part.box.min.y = min_of(0, thing.part.box.max.y - 1);
            draft_add(draft, thing);
        }
        for (uint32_t i = 0; i < piece->coin_count; i++)
            draft_add(draft, thing_moved(level_thing_at(THING_COIN, piece->coins[i]), by));
    }
}

// What lies beyond makes room for it.
static bool stamp(Draft *draft, const Stroke *stroke, Error *error) {
    const Vec3 ground = draft_ground_near(draft, stroke->to);
    const Vec3 at = {max_of(floor(ground.x + 0.5), ceil(draft->level.start.x + 1)), ground.y,
                     ground.z};
    const MoveContext move_context = course_spec_move_context(&draft->spec, NULL);
    Level phrase;
    const bool ok = generator_lay_phrase(stroke->view, &move_context, stroke->phrase, at, &phrase);
    if (ok) {
        const Piece *last = &phrase.pieces[phrase.piece_count - 1];
        const Vec3 end = {last->to, last->rest_y, stroke->view == VIEW_WALLS ? last->rest_z : 0};
        const double finish = draft->level.finish;
        draft_open_gap(draft, at.x, vec_sub(end, phrase.start));
        add_phrase(draft, &phrase, vec_sub(at, phrase.start));
        if (finish < at.x)
            move_marker(draft, level_thing_at(THING_FINISH,
                                              (Vec3){at.x + end.x - phrase.start.x - 1, 0, 0}));
    }
    level_free(&phrase);
    return ok ? draft_commit(draft, error)
              : error_set(error, 0, "this runner cannot play that phrase at this speed");
}

// Any tool

static bool is_there(const Draft *draft, const LevelThing *thing) {
    for (const DraftThing *old = draft->things; old < draft->things + draft->thing_count; old++)
        if (old->is.kind == thing->kind && old->is.part.kind == thing->part.kind &&
            !old->is_removed &&
            vec_length(vec_sub(old->is.part.box.min, thing->part.box.min)) < 1e-3 &&
            vec_length(vec_sub(old->is.part.box.max, thing->part.box.max)) < 1e-3)
            return true;
    return false;
}

// New path mends the gaps that it covers.
static void fill_gaps(Draft *draft, const Box *path) {
    for (DraftThing *old = draft->things; old < draft->things + draft->thing_count; old++)
        old->is_removed |= old->is.kind == THING_GAP && box_overlaps(&old->is.part.box, path);
}

static void place(Draft *draft, const Stroke *stroke, LevelThing thing) {
    if (thing.kind == THING_START || thing.kind == THING_FINISH) {
        move_marker(draft, thing);
        if (thing.kind == THING_FINISH && stroke->view == VIEW_LANES)
            lay_path_to(draft, thing.part.box.min.x + LANES_RUN_OUT);
        return;
    }
    if (is_there(draft, &thing))
        return;
    if (part_is_gate(thing.part.kind) && !has_things_beyond(draft, thing.part.box.min.x))
        add_way_on(draft, stroke, &thing.part);
    else if (!part_is_gate(thing.part.kind))
        keep_finish_ahead(draft, stroke->view, &thing);
    if (thing.part.kind == PART_FLOOR)
        fill_gaps(draft, &thing.part.box);
    if (stroke->view == VIEW_SIDE && takes_up_cells(&thing))
        add_tiles(draft, thing);
    else
        draft_add(draft, thing)->is_selected = part_moves(thing.part.kind);
}

bool tool_place(const Tool *tool, const Stroke *stroke, Draft *draft, Error *error) {
    for (size_t i = 0; i < draft->thing_count; i++)
        draft->things[i].is_selected = false;
    if (tool->stroke == STROKE_STAMP)
        return stamp(draft, stroke, error);
    if (tool->stroke == STROKE_GATE && !has_room_for_gate(draft, floor(stroke->to.x + 0.5)))
        return error_set(error, 0,
                         "a gate comes after the last thing of its view, so put it further on");
    ThingList things = {0};
    tool_sketch(tool, stroke, &things);
    for (size_t i = 0; i < things.count; i++)
        place(draft, stroke, things.at[i]);
    free(things.at);
    return draft_commit(draft, error);
}
