// Random input on random terrain with random tunings. SUREFOOT_RANDOM_CASES asks for more cases.
#include "core/base/hash.h"
#include "core/base/memory.h"
#include "core/base/rng.h"
#include "support/check.h"
#include "support/scenario.h"
#include "support/sweep.h"

enum {
    USUAL_CASES = 1500,
    COLUMNS = 60,
    TICKS = 600
};

// Round numbers make things touch exactly, which is where collision code goes wrong.
static double measure(Rng *rng, double low, double high) {
    const double value = rng_between(rng, low, high);
    return rng_chance(rng, 0.5) ? clamp(floor(value * 10) / 10, low, high) : value;
}

static Tuning random_tuning(Rng *rng) {
    Tuning tuning = tuning_default();
    const double shares[] = {0, 0, 0.15, 1}, share = shares[rng_int(rng, 0, 3)];
    for (size_t i = 0; i < tuning_key_count(); i++) {
        const TuningKey *key = tuning_key(i);
        const double choices[] = {key->low, key->high, measure(rng, key->low, key->high)};
        const double value = choices[rng_int(rng, 0, 2)];
        Error error;
        if (rng_chance(rng, share))
            assert_true(
                tuning_set(&tuning, text_of(key->name), key->whole ? floor(value) : value, &error));
    }
    return tuning;
}

static void add_tiles(World *world, Rng *rng, double origin) {
    double top = 0;
    for (int column = -2; column < COLUMNS; column++) {
        const double x = origin + column;
        const int choice = column < 2 ? 0 : rng_int(rng, 0, 15);
        top += (choice == 1) - (choice == 2 || choice == 3 || choice == 4);
        if (choice != 5)
            thing_add(world, (Thing)GROUND(x, x + 1, top));
        if (choice == 3 || choice == 4)
            thing_add(world, (Thing)ACROSS(THING_RAMP_DOWN, x, top, x + 1, top + 1));
        if (choice == 6 || choice == 7) {
            thing_add(world, (Thing)ACROSS(THING_RAMP_UP, x, top, x + 1, top + 1));
            top++;
        }
        const double roof = top + rng_int(rng, 1, 5);
        if (column >= 2 && rng_chance(rng, 0.1))
            thing_add(world, (Thing)BLOCK(x, roof, x + 2, roof + 1));
    }
}

static Thing random_thing(Rng *rng, double origin) {
    const ThingKind kinds[] = {THING_BLOCK,  THING_BLOCK,   THING_BLOCK,
                               THING_BLOCK,  THING_RAMP_UP, THING_RAMP_DOWN,
                               THING_THORNS, THING_ANIMAL,  THING_ONE_WAY};
    Thing thing = {.kind = kinds[rng_int(rng, 0, COUNT_OF(kinds) - 1)]};
    Box *box = &thing.box;
    box->min.x = origin + measure(rng, 5, COLUMNS);
    box->min.y = measure(rng, -3, 4);
    box->min.z = measure(rng, -4, 3);
    box->max.x = box->min.x + measure(rng, 0.01, 5);
    box->max.y = box->min.y + measure(rng, 0.01, 3);
    box->max.z = box->min.z + measure(rng, 0.01, 3);
    if (rng_chance(rng, 0.5))
        thing.amount = thing.kind == THING_ANIMAL ? measure(rng, -1, 1) : measure(rng, -180, 180);
    return thing;
}

static World random_world(Rng *rng, double origin) {
    World world = {0};
    if (rng_chance(rng, 0.6))
        add_tiles(&world, rng, origin);
    else
        thing_add(&world, (Thing)GROUND(origin - 2, origin + COLUMNS, 0));
    for (int left = rng_int(rng, 0, 50); left > 0; left--)
        thing_add(&world, random_thing(rng, origin));
    world_index(&world);
    return world;
}

static Input random_input(Rng *rng, Input before, double haste) {
    Input input = {.held = before.held, .strafe = before.strafe};
    if (rng_chance(rng, 0.03))
        input.strafe = (int8_t)clamp(rng_int(rng, -150, 400), -LEVER_FULL, LEVER_FULL);
    for (Action action = 0; action < ACTION_COUNT; action++) {
        if (rng_chance(rng, haste))
            input.pressed |= ACTION_BIT(action);
        input.held |= input.pressed & ACTION_BIT(action);
        if (rng_chance(rng, 0.05))
            input.held &= (uint8_t)~ACTION_BIT(action);
    }
    return input;
}

// Asks every solid, so that a fault in the index cannot hide one. Touching is not inside, and
// positions are rounded to the grid.
static bool is_inside(const World *world, Box body) {
    const Vec3 rounding = {GRID, GRID, GRID};
    body = (Box){vec_add(body.min, rounding), vec_sub(body.max, rounding)};
    for (size_t i = 0; i < world->solid_count; i++)
        if (solid_overlaps(&world->solids[i], &body))
            return true;
    return false;
}

static const char *fault_in(const MoveContext *move_context, const Runner *before,
                            const Runner *after) {
    if (!isfinite(vec_length(after->position) + vec_length(after->velocity) + after->slope +
                  after->pace + after->brake))
        return "not finite";
    // The state of the dead does not say whether they were sliding.
    const bool low = after->state == STATE_SLIDE || after->state == STATE_DEAD;
    if (is_inside(move_context->geometry.context,
                  derived_tuning_body(&move_context->views[after->view], after->position, low)))
        return "inside a solid";
    if (move_context->views[after->view].walks)
        return after->blocked ? "bumped while walking" : NULL;
    if (after->position.x < before->position.x)
        return "pushed backwards";
    if (after->position.x == before->position.x && !after->blocked && after->state != STATE_DEAD)
        return "stalled where the storm would never come";
    return NULL;
}

// Returns a hash of every tick.
static uint64_t play_case(uint32_t number) {
    Rng rng = rng_stream(1, "random play", number);
    const double origin = number % 3 ? 0 : 1e6, haste = number % 5 ? 0.02 : 0.3;
    const View view = number % 2 ? VIEW_LANES : VIEW_SIDE;
    const Tuning tuning = random_tuning(&rng);
    World world = random_world(&rng, origin);
    const MoveContext move_context =
        move_context_make(&tuning, world_geometry(&world), origin, -30);
    Runner runner = controller_spawn(&move_context, view, (Vec3){origin, 0, 0});
    Runner twin = runner;
    FreeSpaceCache free_space = {0};
    Input input = {0};
    uint64_t hash = HASH_START;
    for (int tick = 1; tick <= TICKS && runner.state != STATE_DEAD; tick++) {
        const Runner before = runner;
        input = random_input(&rng, input, haste);
        const Events events = controller_step(&runner, input, &move_context);
        if (controller_step_in(&twin, &input, &move_context, &free_space) != events ||
            !runners_match(&twin, &runner))
            fail_msg("case %u, tick %d: the free-space cache changed the step", number, tick);
        const char *fault = fault_in(&move_context, &before, &runner);
        if (fault)
            fail_msg("case %u, tick %d: %s", number, tick, fault);
        hash = hash_word(runner_hash(hash, &runner), events);
    }
    world_free(&world);
    return hash;
}

TEST(random_play_stays_sound_and_repeats_to_the_bit) {
    const uint32_t cases = random_cases(USUAL_CASES);
    for (uint32_t number = 0; number < cases; number++) {
        const uint64_t hash = play_case(number);
        if (number % 7 == 0)
            assert_int_equal(play_case(number), hash);
    }
}

// A wall beside the line, which may be hardly turned at all, or be two stones that meet.
static void add_wall(World *world, Rng *rng, double origin) {
    const double most_yaws[] = {0.001, 12, 12, 60}, most = most_yaws[rng_int(rng, 0, 3)];
    double yaw = measure(rng, -most, most);
    Vec3 half = {measure(rng, 0.5, 6), 0, 0};
    half.y = measure(rng, 1, 4);
    half.z = measure(rng, 0.01, 0.6);
    Vec3 end = {origin + measure(rng, 2, COLUMNS), 0, 0};
    end.y = measure(rng, 0, 4);
    end.z = measure(rng, -4, 4);
    do {
        const Vec3 along = vec_scale(heading_vector(yaw), half.x);
        Solid stone = solid_turned(box_around(vec_add(end, along), half), yaw);
        stone.surface = rng_chance(rng, 0.2) ? SURFACE_CRUMBLE : SURFACE_PLAIN;
        world_add_solid(world, stone);
        end = vec_add(end, vec_scale(along, 2));
        yaw += rng_int(rng, -1, 1) * 8;
    } while (rng_chance(rng, 0.4));
}

static void add_zone(World *world, Rng *rng, double origin) {
    Zone zone = {.kind = (ZoneKind)rng_int(rng, 0, ZONE_KIND_COUNT - 1)};
    zone.bounds = random_thing(rng, origin).box;
    MoverPath path = {0};
    if (zone.kind == ZONE_ROPE) {
        zone.bounds.max.x += 8;
        zone.from = zone.bounds.min;
        zone.to = zone.bounds.max;
    } else if (zone.kind == ZONE_LIFT || zone.kind == ZONE_CROW) {
        path.travel.x = rng_int(rng, -2, 2);
        path.travel.y = rng_int(rng, -2, 2);
        path.travel.z = rng_int(rng, -2, 2);
        path.period = 20;
    }
    world_add_zone(world, zone, path);
}

static World random_ruin(Rng *rng, double origin) {
    World world = {0};
    for (int x = -10; x < COLUMNS; x += 10) {
        Solid floor = solid_box((Box){{origin + x, -1, -30}, {origin + x + 10, 0, 30}});
        floor.surface = x > 0 && rng_chance(rng, 0.2) ? (uint8_t)rng_int(rng, 1, 2) : 0;
        world_add_solid(&world, floor);
    }
    for (int left = rng_int(rng, 0, 10); left > 0; left--)
        add_wall(&world, rng, origin);
    for (int left = rng_int(rng, 0, 12); left > 0; left--)
        add_zone(&world, rng, origin);
    for (int left = rng_int(rng, 0, 3); left > 0; left--)
        thing_add(&world, random_thing(rng, origin));
    world_index(&world);
    return world;
}

// Returns all that happened.
static Events play_among_walls_and_parts(uint32_t number) {
    Rng rng = rng_stream(1, "random ruin", number);
    const double origin = number % 3 ? 0 : 1e6;
    const View view = number % 4 < 2 ? (View)(number % 4) : VIEW_WALLS;
    const Tuning tuning = random_tuning(&rng);
    World world = random_ruin(&rng, origin);
    MoveContext move_context = move_context_make(&tuning, world_geometry(&world), origin, -30);
    Runner runner = controller_spawn(&move_context, view, (Vec3){origin, 0, 0});
    Runner twin = runner;
    FreeSpaceCache free_space = {0};
    Input input = {0};
    Events all = 0;
    int32_t aim = 0;
    for (uint32_t tick = 1; tick <= 2 * TICKS && runner.state != STATE_DEAD; tick++) {
        input = random_input(&rng, input, 0.02);
        aim = tick % 40 ? aim : look_units(rng_int(&rng, -30, 30));
        input.turn = (int16_t)((aim - runner.look.yaw) / 10);
        input.wide_aim = number % 5;
        move_context_set_clock(&move_context, &runner, tick);
        const Events events = controller_step(&runner, input, &move_context);
        if (controller_step_in(&twin, &input, &move_context, &free_space) != events ||
            !runners_match(&twin, &runner))
            fail_msg("case %u, tick %u: the free-space cache changed the step", number, tick);
        all |= events;
    }
    world_free(&world);
    return all;
}

TEST(the_free_space_cache_changes_no_step_among_walls_and_parts) {
    const uint32_t cases = random_cases(USUAL_CASES);
    Events all = 0;
    for (uint32_t number = 0; number < cases; number++)
        all |= play_among_walls_and_parts(number);
    const Event wanted[] = {EVENT_WALL_JUMP, EVENT_ROPE_START, EVENT_BOUNCE, EVENT_GLIDE,
                            EVENT_CRUMBLE};
    for (size_t i = 0; i < COUNT_OF(wanted); i++)
        assert_true(all & EVENT_BIT(wanted[i]));
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(random_play_stays_sound_and_repeats_to_the_bit),
        cmocka_unit_test(the_free_space_cache_changes_no_step_among_walls_and_parts),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
