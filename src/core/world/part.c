#include "core/world/part.h"

#include "core/base/number.h"

#define THORNS .death_headline = "Caught on the thorns"
#define JUMP_IT .death_advice = "Thorns that point up: jump"
#define SLIDE_IT .death_advice = "Thorns that hang down: slide"
#define AVOID_IT .death_advice = "Crossed thorns: change lane"

// clang-format off
const PartDef PARTS[PART_KIND_COUNT] = {
    [PART_NONE]          = {.name = "none", .cell = '.'},
    [PART_SOLID]         = {"solid", COLLIDER_BLOCK, '#', .joins_along = true, .joins_up = true},
    [PART_RAMP_UP]       = {"ramp_up", COLLIDER_RAMP, '/', .faces_right = -1, .faces_up = 1},
    [PART_RAMP_DOWN]     = {"ramp_down", COLLIDER_RAMP, '\\', .faces_right = 1, .faces_up = 1},
    [PART_SPIKES_UP]     = {"spike", COLLIDER_SPIKES, '^', .faces_up = 1, .joins_along = true, THORNS,
                            .death_advice = "Hold jump to go higher and further"},
    [PART_SPIKES_DOWN]   = {"spike_roof", COLLIDER_SPIKES, 'v', .faces_up = -1, .joins_along = true, THORNS,
                            .death_advice = "A quick tap jumps low, and stays under them"},
    [PART_SPIKES_FACING] = {"spike_wall", COLLIDER_SPIKES, '<', .faces_right = -1, .joins_up = true, THORNS,
                            .death_advice = "Jump early, and hold it to go higher"},
    [PART_ONE_WAY]       = {"one_way", COLLIDER_ONE_WAY, '=', .faces_up = 1, .joins_along = true,
                            .footstep = FOOTSTEP_WOOD},
    [PART_BOX]           = {"box", .collider = COLLIDER_BLOCK},

    [PART_FLOOR]   = {"floor", .collider = COLLIDER_BLOCK},
    [PART_LOG]     = {"log", COLLIDER_BLOCK, .footstep = FOOTSTEP_WOOD, "Tripped on a log", JUMP_IT},
    [PART_HEDGE]   = {"hedge", COLLIDER_BLOCK, .footstep = FOOTSTEP_LEAVES, "Ran into a hedge", JUMP_IT},
    [PART_ARCH]    = {"arch", COLLIDER_SPAN, .footstep = FOOTSTEP_GROUND, "Ran into an arch", SLIDE_IT,
                      .clearance = ARCH_CLEARANCE},
    [PART_RAIL]    = {"rail", COLLIDER_SPAN, .footstep = FOOTSTEP_WOOD, "Ran into a rail", SLIDE_IT,
                      .clearance = RAIL_CLEARANCE},
    [PART_BOULDER] = {"boulder", COLLIDER_BLOCK, .footstep = FOOTSTEP_STONE, "Ran into a boulder", AVOID_IT},
    [PART_PILLAR]  = {"pillar", COLLIDER_BLOCK, .footstep = FOOTSTEP_GROUND, "Ran into a pillar", AVOID_IT},
    [PART_WALL]    = {"wall", COLLIDER_BLOCK, .footstep = FOOTSTEP_STONE, "Ran into a wall", AVOID_IT},
    [PART_WAGON]   = {"wagon", COLLIDER_WAGON, .footstep = FOOTSTEP_WOOD, "Ran into a wagon",
                      "Take its ramp from the foot, or go round"},
    [PART_DEER]    = {"deer", COLLIDER_ANIMAL, .footstep = FOOTSTEP_GROUND, "Ran into a deer",
                      "Jump it, or pass behind it"},

    [PART_GATE_SIDE]     = {"gate_side", COLLIDER_GATE, .gate_to = VIEW_SIDE},
    [PART_GATE_LANES]    = {"gate_lanes", COLLIDER_GATE, .gate_to = VIEW_LANES},
    [PART_GATE_WALLS]    = {"gate_walls", COLLIDER_GATE, .gate_to = VIEW_WALLS},
    [PART_CAUSEWAY]      = {"causeway", COLLIDER_BLOCK, .footstep = FOOTSTEP_STONE},
    [PART_CAUSEWAY_UP]   = {"causeway_up", COLLIDER_RAMP, .faces_right = -1, .faces_up = 1, .footstep = FOOTSTEP_STONE},
    [PART_CAUSEWAY_DOWN] = {"causeway_down", COLLIDER_RAMP, .faces_right = 1, .faces_up = 1, .footstep = FOOTSTEP_STONE},
    [PART_PLAZA]         = {"plaza", COLLIDER_PLAZA, .footstep = FOOTSTEP_STONE},

    [PART_SPRING]    = {"spring", COLLIDER_ZONE, '*', .zone = ZONE_SPRING},
    [PART_ROPE]      = {"rope", COLLIDER_ZONE, '~', .joins_along = true, .zone = ZONE_ROPE},
    [PART_BRAMBLE]   = {"bramble", COLLIDER_ZONE, '%', .joins_along = true, .joins_up = true, .zone = ZONE_BRAMBLE},
    [PART_CROW]      = {"crow", COLLIDER_ZONE, 'w', .zone = ZONE_CROW, .path = {{3, 0.6, 0}, 32, 0}},
    [PART_CRUMBLE]   = {"crumble", COLLIDER_BLOCK, ':', .joins_along = true, .joins_up = true,
                        .surface = SURFACE_CRUMBLE, .death_headline = "Ran into crumbling rock"},
    [PART_UPDRAFT]   = {"updraft", COLLIDER_ZONE, '|', .joins_along = true, .joins_up = true, .zone = ZONE_UPDRAFT,
                        .least_height = 6},
    [PART_RING]      = {"ring", COLLIDER_ZONE, '@', .zone = ZONE_RING, .least_height = 2},
    [PART_ICE]       = {"ice", COLLIDER_BLOCK, '_', .joins_along = true, .joins_up = true,
                        .surface = SURFACE_ICE, .death_headline = "Ran into a block of ice"},
    [PART_LIFT]      = {"lift", COLLIDER_ZONE, .zone = ZONE_LIFT, .path = {{0, 3, 0}, 32, 0},
                        .death_headline = "Ran into a lift"},
    [PART_HARD_ROAD] = {"hard_road", .collider = COLLIDER_HARD_ROAD},
    [PART_LIGHTNING] = {"lightning", COLLIDER_ZONE, .zone = ZONE_LIGHTNING},
    [PART_SURGE]     = {"surge", .collider = COLLIDER_SURGE},

    [PART_CART]      = {"cart", COLLIDER_BLOCK, .footstep = FOOTSTEP_WOOD, "Hit by a runaway cart",
                        "A cart keeps to its lane: change yours"},
    [PART_TREE]      = {"tree", COLLIDER_BLOCK, .footstep = FOOTSTEP_WOOD, "Ran into a fallen tree", JUMP_IT},
    [PART_BRANCH]    = {"branch", COLLIDER_ONE_WAY, .footstep = FOOTSTEP_WOOD},
    [PART_RIVER]     = {"river", .collider = COLLIDER_WATER},
    [PART_BRIDGE]    = {"bridge", COLLIDER_BLOCK, .footstep = FOOTSTEP_WOOD},
    [PART_HILL]      = {"hill", .collider = COLLIDER_BLOCK},
    [PART_HILL_UP]   = {"hill_up", COLLIDER_RAMP, .faces_right = -1, .faces_up = 1},
    [PART_HILL_DOWN] = {"hill_down", COLLIDER_RAMP, .faces_right = 1, .faces_up = 1},

    [PART_EARTH]  = {"earth", .collider = COLLIDER_BLOCK},
    [PART_PLANK]  = {"plank", COLLIDER_ONE_WAY, .faces_up = 1, .footstep = FOOTSTEP_WOOD},
    [PART_HAZARD] = {"hazard", COLLIDER_SPIKES, THORNS, .death_advice = "Keep clear of them on every side"},
    [PART_EXIT]   = {"exit", .collider = COLLIDER_EXIT},
};
// clang-format on

PartKind part_from_name(Text name) {
    for (PartKind kind = PART_NONE + 1; kind < PART_KIND_COUNT; kind++)
        if (text_is(name, PARTS[kind].name))
            return kind;
    return PART_NONE;
}

PartKind part_from_cell(char cell) {
    for (PartKind kind = PART_NONE + 1; kind < PART_KIND_COUNT && cell; kind++)
        if (PARTS[kind].cell == cell)
            return kind;
    return PART_NONE;
}

bool part_is_solid(PartKind kind) {
    return part_is_zone(kind) ? PARTS[kind].zone == ZONE_LIFT
                              : !part_is_deadly(kind) && !part_is_gate(kind) &&
                                    !part_is_marker(kind) && PARTS[kind].collider != COLLIDER_WATER;
}

// Ropes and movers

// A rope's box reaches this far below and beside it.
#define ROPE_PAD 0.25

// The steepest rope rises this much in a metre.
#define ROPE_STEEPEST 2.0

// A mover's top speed is three times its travel for each period. The runner's x is the clock, so
// along x it has to be slower than the runner, or a rider would carry itself on without end.
#define PERIODS_A_TRAVEL_X 4.0
#define LEAST_PERIOD 4.0
#define MOST_PERIOD 10000.0

Part part_rope(Vec3 from, Vec3 to) {
    if (to.x < from.x)
        return part_rope(to, from);
    return (Part){
        .kind = PART_ROPE,
        .box = {{from.x, min_of(from.y, to.y) - ROPE_PAD, min_of(from.z, to.z) - ROPE_PAD},
                {to.x, max_of(from.y, to.y), max_of(from.z, to.z) + ROPE_PAD}},
        .path.travel = {0, to.y - from.y, to.z - from.z}};
}

// Rounding gives back the very numbers that the rope was made from, if they were short.
static double to_micrometre(double metres) {
    return floor(metres * 1e6 + 0.5) / 1e6;
}

void part_rope_ends(const Part *rope, Vec3 *from, Vec3 *to) {
    const Box box = rope->box;
    const Vec3 travel = rope->path.travel;
    const double z = box_centre(box).z;
    *from = (Vec3){box.min.x, to_micrometre(box.max.y - max_of(travel.y, 0)),
                   to_micrometre(z - travel.z / 2)};
    *to = (Vec3){box.max.x, to_micrometre(box.max.y + min_of(travel.y, 0)),
                 to_micrometre(z + travel.z / 2)};
}

Trapezoid part_trapezoid(const Part *part) {
    const Box box = part->box;
    const double ramp = (box.min.y - box.max.y) * PARTS[part->kind].faces_right;
    const double top = part_is_ramp(part->kind) ? ramp : part->slant.top, under = part->slant.under;
    return (Trapezoid){{box.min.x, box.max.x},
                       {box.min.y - min_of(under, 0), box.min.y + max_of(under, 0)},
                       {box.max.y - max_of(top, 0), box.max.y + min_of(top, 0)}};
}

Part part_with_trapezoid(Part part, Trapezoid outline) {
    for (int end = 0; end < 2; end++) {
        outline.low[end] = to_micrometre(outline.low[end]);
        outline.high[end] = to_micrometre(outline.high[end]);
    }
    part.box.min = (Vec3){outline.x[0], min_of(outline.low[0], outline.low[1]), part.box.min.z};
    part.box.max = (Vec3){outline.x[1], max_of(outline.high[0], outline.high[1]), part.box.max.z};
    part.slant = (Slant){to_micrometre(outline.high[1] - outline.high[0]),
                         to_micrometre(outline.low[1] - outline.low[0])};
    return part;
}

Trapezoid trapezoid_between(const Trapezoid *whole, double from, double to) {
    Trapezoid cut = {.x = {from, to}};
    for (int end = 0; end < 2; end++) {
        const double share = (cut.x[end] - whole->x[0]) / (whole->x[1] - whole->x[0]);
        cut.low[end] = lerp(whole->low[0], whole->low[1], share);
        cut.high[end] = lerp(whole->high[0], whole->high[1], share);
    }
    return cut;
}

static bool check_slant(const Part *part, Error *error) {
    const Trapezoid outline = part_trapezoid(part);
    return (outline.low[0] < outline.high[0] + 1e-5 && outline.low[1] < outline.high[1] + 1e-5) ||
           error_set(error, 0, "its top would cross its underside: make the box taller");
}

bool part_check(const Part *part, Error *error) {
    if (part_can_slant(part->kind))
        return check_slant(part, error);
    const char *name = part_name(part->kind);
    const Vec3 travel = part->path.travel;
    const double length = part->box.max.x - part->box.min.x, period = part->path.period;
    if (part->kind == PART_ROPE)
        return (length > 0 && fabs(travel.y) <= ROPE_STEEPEST * length + 1e-6) ||
               error_set(error, 0,
                         "a rope must go along x, and rise or fall by at most 2 m in each metre");
    // A tick could step over a shorter marker.
    if (part_is_marker(part->kind) && part->kind != PART_EXIT)
        return length >= 1 || error_set(error, 0, "a %s is at least 1 m long",
                                        part->kind == PART_SURGE ? "surge" : "hard road");
    if (!part_moves(part->kind))
        return true;
    if (max_of(max_of(length, fabs(travel.x)), max_of(fabs(travel.y), fabs(travel.z))) >
        MOVER_MOST_METRES)
        return error_set(error, 0, "a %s is at most 32 m long, and travels at most 32 m each way",
                         name);
    const double least = part_least_period(travel);
    return (period >= least && period <= MOST_PERIOD) ||
           error_set(error, 0, "the period of a %s with this path must be from %s to 10000 m", name,
                     number_text(least).string);
}

double part_least_period(Vec3 travel) {
    return max_of(max_of(LEAST_PERIOD, PERIODS_A_TRAVEL_X * fabs(travel.x)),
                  2 * max_of(fabs(travel.y), fabs(travel.z)));
}

static Box home_of(const Part *part) {
    Box box = part->box;
    box.max.y = max_of(box.max.y, box.min.y + PARTS[part->kind].least_height);
    return box;
}

Box part_bounds_at(const Part *part, double clock) {
    return box_moved(home_of(part), mover_path_offset(&part->path, part->box.min.x, clock));
}

// Collision

// A plaza belongs to a gate that is at most this many metres before it.
#define PLAZA_MOST_LEAD 64

static void add_block(World *world, const Part *part) {
    Solid solid = part->yaw == 0 ? solid_slanted(part->box, part->slant.top, part->slant.under)
                                 : solid_turned(part->box, part->yaw);
    solid.surface = (uint8_t)PARTS[part->kind].surface;
    world_add_solid(world, solid);
}

static void add_zone(World *world, const Part *part) {
    Zone zone = {.kind = PARTS[part->kind].zone, .bounds = home_of(part)};
    if (zone.kind == ZONE_ROPE)
        part_rope_ends(part, &zone.from, &zone.to);
    world_add_zone(world, zone, part_moves(part->kind) ? part->path : (MoverPath){0});
}

static void add_hard_road(World *world, const Part *part) {
    world_add_hard_road(world, part->box);
}

static void add_surge(World *world, const Part *part) {
    world_add_surge(world, part->box);
}

static void add_one_way(World *world, const Part *part) {
    Solid solid = solid_slanted(part->box, part->slant.top, 0);
    solid.one_way = true;
    world_add_solid(world, solid);
}

static void add_exit(World *world, const Part *part) {
    world_add_exit(world, part->box);
}

static void add_ramp(World *world, const Part *part) {
    world_add_solid(world, solid_ramp(part->box, PARTS[part->kind].faces_right < 0));
}

// Spikes hurt only where they are thick: not at their tips, or at the ends of a row.
static void add_spikes(World *world, const Part *part) {
    Box box = part->box;
    const Vec3 size = vec_sub(box.max, box.min);
    const bool is_on_wall = PARTS[part->kind].faces_right;
    const double tip = 0.4 * min_of(is_on_wall ? size.x : size.y, 1),
                 end = 0.2 * min_of(is_on_wall ? size.y : size.x, 1);
    if (is_on_wall) {
        box = (Box){vec_add(box.min, (Vec3){tip, end, 0}), vec_sub(box.max, (Vec3){0, end, 0})};
    } else if (PARTS[part->kind].faces_up) {
        const bool hanging = PARTS[part->kind].faces_up < 0;
        box = (Box){vec_add(box.min, (Vec3){end, hanging ? tip : 0, 0}),
                    vec_sub(box.max, (Vec3){end, hanging ? 0 : tip, 0})};
    }
    world_add_hazard(world, (Hazard){.bounds = box, .kind = HAZARD_THORNS});
}

static void add_span(World *world, const Part *part) {
    const Box box = part->box;
    Box beam = box, left = box, right = box;
    beam.min.y += PARTS[part->kind].clearance;
    left.max.z = box.min.z + ARCH_POST_WIDTH;
    right.min.z = box.max.z - ARCH_POST_WIDTH;
    world_add_solid(world, solid_box(beam));
    world_add_solid(world, solid_box(left));
    world_add_solid(world, solid_box(right));
}

static void add_wagon(World *world, const Part *part) {
    Box ramp = part->box, deck = part->box;
    ramp.max.x = deck.min.x = min_of(part->box.min.x + WAGON_RAMP_METRES, box_centre(part->box).x);
    world_add_solid(world, solid_ramp(ramp, true));
    world_add_solid(world, solid_box(deck));
}

static void add_deer(World *world, const Part *part) {
    world_add_hazard(world, (Hazard){part->box, HAZARD_ANIMAL, part->drift});
    const Vec3 over = {box_centre(part->box).x, part->box.max.y + 1.3, box_centre(part->box).z};
    for (uint32_t id = FIRST_LURE_ID; id < UINT32_MAX; id++)
        world_add_pickup(world, (Pickup){box_around(over, (Vec3){0.3, 0.3, 0.3}), id});
}

static void add_gate(World *world, const Part *part) {
    world_add_gate(world, (Gate){.x = part->box.min.x, .view = PARTS[part->kind].gate_to});
}

static void add_plaza(World *world, const Part *part) {
    add_block(world, part);
    Gate *gate = world->gate_count ? &world->gates[world->gate_count - 1] : NULL;
    if (gate && part->box.min.x - gate->x < PLAZA_MOST_LEAD) {
        gate->plaza_from = part->box.min.x;
        gate->plaza_to = part->box.max.x;
    }
}

void part_add_to_world(const Part *part, World *world) {
    static void (*const add[COLLIDER_COUNT])(World * world, const Part *part) = {
        [COLLIDER_BLOCK] = add_block,
        [COLLIDER_RAMP] = add_ramp,
        [COLLIDER_ONE_WAY] = add_one_way,
        [COLLIDER_SPIKES] = add_spikes,
        [COLLIDER_SPAN] = add_span,
        [COLLIDER_WAGON] = add_wagon,
        [COLLIDER_ANIMAL] = add_deer,
        [COLLIDER_GATE] = add_gate,
        [COLLIDER_PLAZA] = add_plaza,
        [COLLIDER_ZONE] = add_zone,
        [COLLIDER_HARD_ROAD] = add_hard_road,
        [COLLIDER_SURGE] = add_surge,
        [COLLIDER_EXIT] = add_exit};
    if (add[PARTS[part->kind].collider])
        add[PARTS[part->kind].collider](world, part);
}

bool part_is_run_wall(const Part *part) {
    const Vec3 size = vec_sub(part->box.max, part->box.min);
    return (part_can_turn(part->kind) || part->kind == PART_LIFT) &&
           min_of(size.x, size.z) <= 1.5 && size.y >= 3;
}
