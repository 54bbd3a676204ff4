// Random first-person levels made of the parts that move, bounce and break, and the showcase level
// under random jitter. SUREFOOT_RANDOM_CASES sets how many of each.
#include <stdio.h>

#include "core/autopilot/autopilot.h"
#include "core/autopilot/proved_route.h"
#include "core/base/memory.h"
#include "core/base/rng.h"
#include "core/course/check.h"
#include "core/proof/prove_fork.h"
#include "support/check.h"
#include "support/play.h"
#include "support/sweep.h"

typedef struct {
    Rng rng;
    Buffer text;
    double boldness; // the factor on its longest gaps
    Vec3 at;         // where the last thing ends
} Builder;

static double roll(Builder *builder, double low, double high) {
    return floor(rng_between(&builder->rng, low, high) * 4) / 4;
}

// Leaves a gap of up to about `most` metres, and moves to one side and up or down.
static void leave_gap(Builder *builder, double most, double lowest, double highest) {
    builder->at.x += roll(builder, most / 3, most * builder->boldness);
    builder->at.y += roll(builder, lowest, highest);
    builder->at.z += roll(builder, -1.5, 1.75);
}

// A box from `at` on, whose top is `above` metres over it.
static void add(Builder *builder, const char *statement, double length, double width, double below,
                double above) {
    const Vec3 at = builder->at;
    buffer_print(&builder->text, "\n%s %g %g %g %g %g %g", statement, at.x, at.y - below,
                 at.z - width / 2, at.x + length, at.y + above, at.z + width / 2);
    builder->at.x += length;
}

static void add_floor(Builder *builder, const char *statement, double shortest, double longest) {
    const double length = roll(builder, shortest, longest);
    add(builder, statement, length, roll(builder, 4, 9), 2, 0);
}

static void add_path(Builder *builder) {
    const double x = roll(builder, 0, 2), y = roll(builder, -1, 2), z = roll(builder, -2, 2);
    buffer_print(&builder->text, " %g %g %g 40 %g", x, y, z, roll(builder, 0, 1));
}

static void add_spring(Builder *builder) {
    leave_gap(builder, 5, -1, 0);
    add(builder, "part spring", 2, 2, 0.5, 0);
    leave_gap(builder, 6, 0, 2.5);
}

static void add_rope(Builder *builder) {
    leave_gap(builder, 4, -1, 0.5);
    const Vec3 from = builder->at;
    leave_gap(builder, 30, -4, 2);
    buffer_print(&builder->text, "\npart rope %g %g %g %g %g %g", from.x, from.y, from.z,
                 builder->at.x, builder->at.y, builder->at.z);
}

static void add_bramble(Builder *builder) {
    leave_gap(builder, 3, -1, 0);
    Builder over = *builder;
    add_floor(builder, "box", 16, 24);
    over.at.x += roll(builder, 7, 11);
    over.at.z += roll(builder, -2, 2);
    const bool is_low = rng_chance(&builder->rng, 0.5);
    over.text = builder->text;
    add(&over, "part bramble", 1, is_low ? 12 : 3, 0, is_low ? 0.75 : 3);
    builder->text = over.text;
}

static void add_crow(Builder *builder) {
    leave_gap(builder, 5, -1.5, -0.5);
    add(builder, "part crow", 1, 1, 0.75, 0);
    add_path(builder);
    leave_gap(builder, 4, -1, 0);
}

static void add_crumble(Builder *builder) {
    leave_gap(builder, 4, -1, 0.5);
    add_floor(builder, "part crumble", 3, 8);
}

static void add_updraft(Builder *builder) {
    leave_gap(builder, 3, 0, 0.25);
    const double length = roll(builder, 5, 12), height = roll(builder, 3, 8);
    add(builder, "part updraft", length, 4, 4, height);
    leave_gap(builder, 4, 0, height);
}

static void add_ring(Builder *builder) {
    leave_gap(builder, 5, 0, 0.25);
    add(builder, "part ring", 0.5, 3, 0, 3);
    leave_gap(builder, 5, -1, 0);
}

static void add_ice(Builder *builder) {
    leave_gap(builder, 4, -1, 0.5);
    add_floor(builder, "part ice", 6, 16);
    leave_gap(builder, 3, 0, 0.25);
}

static void add_lift(Builder *builder) {
    leave_gap(builder, 3, -1.5, -0.5);
    add(builder, "part lift", roll(builder, 6, 14), 4, 0.5, 0);
    add_path(builder);
}

static void add_wall(Builder *builder) {
    const double side = rng_chance(&builder->rng, 0.5) ? 2.5 : -2.5;
    builder->at.x += 2;
    builder->at.z += side;
    add(builder, "box", roll(builder, 11, 16), 1, 2, 6);
    builder->at.z -= side;
}

static Buffer random_level(uint32_t seed) {
    static void (*const ADD[])(Builder * builder) = {
        add_spring,  add_rope, add_bramble, add_crow, add_crumble,
        add_updraft, add_ring, add_ice,     add_lift, add_wall};
    Builder builder = {.rng = rng_stream(seed, "wall parts", 0), .at.x = -4};
    builder.boldness = roll(&builder, 1, 3.5);
    buffer_print(&builder.text, "view = walls\nstart 0 0 0\nspeed = %g", roll(&builder, 8, 12));
    add_floor(&builder, "box", 16, 24);
    for (int phrase = 0; phrase < 2; phrase++) {
        for (int parts = rng_int(&builder.rng, 1, 3); parts; parts--)
            ADD[rng_int(&builder.rng, 0, COUNT_OF(ADD) - 1)](&builder);
        leave_gap(&builder, 4, -1.5, 0);
        add_floor(&builder, "box", 14, 28);
    }
    buffer_print(&builder.text, "\nfinish %g\n", builder.at.x - 2);
    return builder.text;
}

TEST(every_route_replays_to_the_finish_and_no_level_is_called_impossible) {
    const uint32_t count = random_cases(sweep_size(4, 12));
    uint32_t fair = 0;
    for (uint32_t seed = 1; seed <= count; seed++) {
        Buffer text = random_level(seed);
        Play *play = play_level(text.data, "");
        const ProofFailure failure =
            check_course(&play->spec, &(CheckRequest){.metres = INFINITY}).failure;
        if (failure.reason == REASON_IMPOSSIBLE)
            fail_msg("level %u: %s\n%s", seed, failure.words, text.data);
        if (failure.reason == REASON_NONE) {
            Route route = route_find(&play->spec, window_ticks(200));
            play_script(play, route.script.data, 100000);
            if (play->run->result != RESULT_FINISHED || play->run->bumps)
                fail_msg("the route of level %u ends at %g m\n%s", seed,
                         play->run->runner.position.x, text.data);
            route_free(&route);
            fair++;
        }
        play_free(play);
        buffer_free(&text);
    }
    print_message("%u of %u levels are fair\n", fair, count);
    assert_true(3 * fair >= count);
}

// Returns how many hard roads the autopilot follows to their ends. It must finish with no bump.
static uint32_t roads_taken(const CourseSpec *spec, bool bold) {
    Run *run = run_create(spec);
    Autopilot *autopilot = autopilot_create(run, 90);
    autopilot_set_bold(autopilot, bold);
    uint32_t taken = 0;
    while (run->result == RESULT_RUNNING) {
        const Box *road = fork_road_under(course_world(run->course), &run->runner);
        run_step(run, autopilot_input(autopilot));
        taken += road && run->runner.position.x > road->max.x;
    }
    if (run->result != RESULT_FINISHED || run->bumps)
        fail_msg("stream %u, bold %d: ended at %g m with %u bumps", (unsigned)spec->level->seed,
                 bold, run->runner.position.x, run->bumps);
    autopilot_destroy(autopilot);
    run_destroy(run);
    return taken;
}

TEST(the_showcase_is_finished_by_both_roads_whatever_the_jitter) {
    static char text[1 << 16];
    FILE *file = fopen("levels/showcase-walls.level", "rb");
    assert_non_null(file);
    assert_in_range(fread(text, 1, sizeof text, file), 1, sizeof text - 1);
    (void)fclose(file);
    Play *play = play_level(text, "");
    const uint32_t count = random_cases(sweep_size(1, 3));
    for (uint32_t stream = 1; stream <= count; stream++) {
        play->level.seed = stream;
        assert_int_equal(roads_taken(&play->spec, false), 0);
        assert_int_equal(roads_taken(&play->spec, true), 2);
    }
    play_free(play);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_route_replays_to_the_finish_and_no_level_is_called_impossible),
        cmocka_unit_test(the_showcase_is_finished_by_both_roads_whatever_the_jitter),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
