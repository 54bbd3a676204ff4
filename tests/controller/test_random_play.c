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

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(random_play_stays_sound_and_repeats_to_the_bit),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
