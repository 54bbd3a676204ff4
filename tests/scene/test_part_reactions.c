// How the fox, the eye, the paws and the particles answer springs, ropes and the other parts.
#include <stdio.h>

#include "scene/effects/part_particles.h"
#include "views/walls/head_camera.h"
#include "views/walls/walls_view_internal.h"
#include "watch.h"

#define FLOOR "box -20 -1 -5 400 0 5\n"
#define SPRING FLOOR "part spring 10 0 -1 11 0.5 1\n"
#define LEDGE "box -20 -1 -5 6 0 5\n"
#define ROPES LEDGE "part rope 6 0 0 20 -5 0\npart rope 20 -5 0 40 0 0\nbox 40 -1 -5 400 0 5\n"
#define BRAMBLE FLOOR "part bramble 10 0 -1 11 2 1\n"
#define CROW LEDGE "box 6 -4 -5 400 -3 5\npart crow 7 -2 -1 12 -1 1 0 0 0\n"
#define UPDRAFT FLOOR "part updraft 10 0 -2 20 8 2\n"
#define RING LEDGE "box 6 -4 -5 400 -3 5\npart ring 8 -2 -1 9 2 1\n"
#define ICE LEDGE "part ice 6 -1 -5 30 0 5\nbox 30 -1 -5 400 0 5\n"
#define CRUMBLE LEDGE "part crumble 6 -1 -5 30 0 5\nbox 6 -5 -5 400 -4 5\n"
#define LIFT "part lift 0 -1 -5 30 0 5 0 4 0 20 0\nbox -20 -9 -5 400 -8 5\n"

enum {
    TICKS = 480
};

typedef struct {
    Runner runner;
    Events events;
    FoxFrame fox;
    bool stepped;
    HeadPose head, bare; // the second without bob, roll or smoothing
} Still;

typedef struct {
    Still at[TICKS + 1];
    double most_weights[STANCE_COUNT], most_gestures[GESTURE_COUNT];
    bool had_speck[SPECK_KIND_COUNT];
    FoxAnimation fox; // at the end
} Film;

static void note_peaks(Film *film, const FoxAnimation *fox, const PawAnimation *paws,
                       const PartParticles *particles) {
    for (Stance stance = 0; stance < STANCE_COUNT; stance++)
        film->most_weights[stance] = max_of(film->most_weights[stance], fox->weights[stance]);
    for (PawGesture gesture = 0; gesture < GESTURE_COUNT; gesture++)
        film->most_gestures[gesture] =
            max_of(film->most_gestures[gesture], paws->gestures[gesture].value);
    for (size_t i = 0; i < PARTICLES_MAX; i++)
        film->had_speck[particles->pool.all[i].kind] |= particle_is_alive(&particles->pool.all[i]);
}

// Plays statements from the origin at 12 m/s. The film lasts until the next call.
static const Film *film_of(const char *view, const char *statements, const char *tuning,
                           const char *inputs) {
    static Film film;
    char level[512];
    (void)snprintf(level, sizeof level, "view = %s\nspeed = 12\nstart 0 0 0\nfinish 400\n%s", view,
                   statements);
    Watch *watch = watch_play(play_level(level, tuning));
    const Run *run = watch->run;
    Script *script = read_script(inputs);
    HeadCamera head;
    PawAnimation paws;
    PartParticles particles;
    head_camera_reset(&head, run);
    paw_reset(&paws, run);
    part_particles_reset(&particles, 1);
    film = (Film){0};
    for (uint32_t tick = 0; tick <= TICKS; tick++) {
        if (tick) {
            watch_step(watch, script_input(script, tick, &run->runner));
            head_camera_tick(&head, run);
            paw_tick(&paws, run);
            part_particles_tick(&particles, run);
        }
        note_peaks(&film, &watch->fox, &paws, &particles);
        film.at[tick] = (Still){run->runner,
                                run->events,
                                watch->fox.current,
                                watch->fox.stepped,
                                head_camera_pose(&head, 1, SCENE_OPTIONS_DEFAULT),
                                head_camera_pose(&head, 1, (SceneOptions){.rigid = true})};
    }
    film.fox = watch->fox;
    script_free(script);
    watch_free(watch);
    return &film;
}

TEST(each_part_has_its_stance_its_gesture_and_its_particles_and_then_lets_go) {
    static const struct {
        const char *level, *inputs;
        Stance stance;
        PawGesture gesture;
        SpeckKind speck;
    } parts[] = {
        {SPRING, "", STANCE_LAUNCH, GESTURE_FLUNG, SPECK_SPORE},
        {ROPES, "", STANCE_GRIND, GESTURE_BALANCE, SPECK_SPARK},
        {BRAMBLE, "9m dash", STANCE_BURST, GESTURE_GUARD, SPECK_LEAF},
        {BRAMBLE, "", STANCE_STUMBLE, GESTURE_GUARD, SPECK_LEAF},
        {CROW, "", STANCE_STOMP, GESTURE_FLUNG, SPECK_RIPPLE},
        {CROW, "", STANCE_BOUNCE, GESTURE_FLUNG, SPECK_FEATHER},
        {UPDRAFT, "9m +jump", STANCE_GLIDE, GESTURE_SAIL, SPECK_WIND},
        {RING, "", STANCE_STREAK, GESTURE_REACH, SPECK_GLEAM},
        {ICE, "", STANCE_SKATE, GESTURE_SKATE, SPECK_FROST},
        {ICE, "", STANCE_SKATE, GESTURE_SKATE, SPECK_STREAK},
        {CRUMBLE, "", STANCE_SCRAMBLE, GESTURE_SCRAMBLE, SPECK_GRIT},
        {FLOOR "part lightning 10 0 -1 12 2 1\n", "", STANCE_SCRAMBLE, GESTURE_SCRAMBLE,
         SPECK_SPARK},
    };
    for (size_t i = 0; i < COUNT_OF(parts); i++) {
        const Film *film = film_of("side", parts[i].level, "", parts[i].inputs);
        assert_between(film->most_weights[parts[i].stance], 0.8, 1);
        assert_between(film->most_gestures[parts[i].gesture], 0.8, 1.01);
        assert_true(film->had_speck[parts[i].speck]);
        assert_near(film->fox.weights[STANCE_RUN], 1, 0.01);
        assert_near(film->fox.current.sail + fabs(film->fox.current.tilt), 0, 0.01);
    }
}

TEST(plain_ground_has_none_of_them) {
    const Film *film = film_of("side", FLOOR, "", "5m +jump\n7m -jump\n8m +jump\n12m dash");
    for (Stance stance = STANCE_LAUNCH; stance < STANCE_COUNT; stance++)
        assert_true(film->most_weights[stance] == 0);
    for (SpeckKind kind = 0; kind < SPECK_KIND_COUNT; kind++)
        assert_false(film->had_speck[kind]);
}

static double most_twirl(const Film *film) {
    double most = 0;
    for (int tick = 0; tick <= TICKS; tick++)
        most = max_of(most, film->at[tick].fox.twirl);
    return most;
}

TEST(only_the_higher_launch_twirls) {
    assert_true(most_twirl(film_of("side", SPRING, "", "")) == 0);
    assert_true(most_twirl(film_of("side", SPRING, "", "10.5m +jump")) == 360);
}

TEST(on_a_rope_the_feet_take_its_slope_and_no_steps_though_the_ground_is_near) {
    const Film *film = film_of("side", FLOOR "part rope 5 -0.1 0 30 4.9 0\n", "", "");
    int ridden = 0;
    for (const Still *still = film->at; still <= film->at + TICKS; still++) {
        if (!runner_is_on_rope(&still->runner))
            continue;
        assert_false(still->stepped);
        assert_near(still->fox.feet.y, still->runner.position.y, 0.04);
        if (++ridden > 20)
            assert_near(still->fox.tilt, atan(0.2) / DEGREE, 0.2);
    }
    assert_true(ridden > 100);
}

TEST(a_catch_from_under_a_rope_is_eased_for_the_fox_and_the_eye) {
    const Film *film =
        film_of("walls", LEDGE "part rope 7.5 0.5 0 90 0.5 0\n", "rope_catch = 0.8", "");
    double most_snap = 0;
    for (const Still *still = film->at + 1; still <= film->at + TICKS / 2; still++) {
        most_snap = max_of(most_snap, still->runner.position.y - still[-1].runner.position.y);
        assert_true(still->fox.feet.y - still[-1].fox.feet.y < 0.1);
        assert_true(still->head.eye.y - still[-1].head.eye.y < 0.04);
    }
    assert_true(most_snap > 0.3);
}

TEST(a_fox_that_waits_on_a_lift_stands_on_its_top_and_takes_no_step) {
    const Film *film = film_of("side", "part lift 0 -1 -1 4 0 1 6 3 0 40 0\n", "auto_run = 0", "");
    double furthest = 0;
    for (const Still *still = film->at + 2; still <= film->at + TICKS; still++) {
        assert_false(still->stepped);
        assert_near(still->fox.feet.y, still->runner.position.y, 0.003);
        furthest = max_of(furthest, still->fox.feet.x);
    }
    assert_true(furthest > 5.9 && film->had_speck[SPECK_PUFF]);
    assert_near(film->fox.weights[STANCE_RIDE], 1, 0.01);
}

TEST(a_crushed_fox_is_pressed_flat_or_thin_where_it_stood_and_then_sits_up) {
    static const struct {
        const char *level;
        double stretch;
    } crushes[] = {{FLOOR "part lift -2 4 -1 2 5 1 0 -4 0 30 0\n", -0.66},
                   {FLOOR "box 0.4 0 -1 2 4 1\npart lift -6 0 -1 -4 3 1 4.2 0 0 40 0\n", 0.7}};
    for (size_t i = 0; i < COUNT_OF(crushes); i++) {
        const Film *film = film_of("side", crushes[i].level, "auto_run = 0", "");
        const Still *death = film->at;
        while (death < film->at + TICKS - 30 && !(death->events & EVENT_BIT(EVENT_DEATH)))
            death++;
        assert_int_equal(death->runner.death, DEATH_CRUSH);
        assert_near(death[30].fox.stretch, crushes[i].stretch, 0.01);
        assert_near(vec_length(vec_sub(film->fox.current.feet, death->runner.position)), 0, 0.02);
        assert_near(film->fox.current.stretch, 0, 0.01);
        assert_near(film->fox.weights[STANCE_DOWN], 1, 0.01);
    }
}

// The change in a height's m/s, from one tick to the next.
static double jolt(double before, double now, double after) {
    return fabs(after - 2 * now + before) * TICKS_PER_SECOND;
}

TEST(the_eye_is_jolted_far_less_than_the_body_and_stays_in_it) {
    static const struct {
        const char *level;
        int ticks; // before a landing on plain ground
    } rides[] = {{SPRING, 150}, {CROW, 150}, {ROPES, 220}};
    for (size_t i = 0; i < COUNT_OF(rides); i++) {
        const Film *film = film_of("walls", rides[i].level, "", "");
        double body = 0, eye = 0;
        for (const Still *at = film->at + 2; at < film->at + rides[i].ticks; at++) {
            body = max_of(body, jolt(at[-1].runner.position.y, at->runner.position.y,
                                     at[1].runner.position.y));
            eye = max_of(eye, jolt(at[-1].head.eye.y, at->head.eye.y, at[1].head.eye.y));
            assert_near(at->head.eye.y, at->bare.eye.y, 0.4);
        }
        assert_true(body > 5);
        assert_between(eye / body, 0, 0.4);
    }
}

TEST(the_eye_keeps_up_with_a_lift) {
    const Film *film = film_of("walls", LIFT, "", "");
    double swiftest = 0;
    for (const Still *at = film->at + 2; at < film->at + 280; at++) {
        swiftest = max_of(swiftest, at->runner.parts.carry.y);
        assert_near(at->head.eye.y, at->bare.eye.y, 0.14);
        assert_between(jolt(at[-1].head.eye.y, at->head.eye.y, at[1].head.eye.y), 0, 0.5);
    }
    assert_true(swiftest > 7);
}

TEST(momentum_widens_the_lens_and_less_without_the_bob) {
    const Film *film = film_of("walls", ROPES, "", "");
    const Still *before = &film->at[50], *riding = &film->at[200];
    assert_true(runner_is_on_rope(&riding->runner));
    assert_between(riding->head.fov - before->head.fov, 10, 16);
    assert_between(riding->head.fov - riding->bare.fov, 4, 8);
    assert_near(riding->bare.eye.y - riding->runner.position.y,
                before->bare.eye.y - before->runner.position.y, 1e-9);
}

static size_t corners_drawn(const char *level, SceneOptions options) {
    Play *play = play_level(level, "");
    Run *run = play->run;
    PartParticles particles;
    part_particles_reset(&particles, 1);
    while (run->runner.position.x < 33) {
        run_step(run, (Input){0});
        part_particles_tick(&particles, run);
    }
    Model model = {0};
    const HeadPose head = {.eye = vec_add(run->runner.position, xyz(0, 1.3, 0)), .fov = HEAD_FOV};
    const Camera camera = head_pose_camera(&head, 1);
    const Billboard billboard = billboard_of(&model, &camera, run->runner.position);
    part_particles_draw(&particles, &billboard, &(FrameContext){.options = options, .blend = 1});
    size_t corners = 0;
    for (Layer layer = 0; layer < LAYER_COUNT; layer++)
        corners += model.layers[layer].count;
    model_free(&model);
    play_free(play);
    return corners;
}

TEST(streaks_rush_past_the_eye_only_with_the_bob) {
    const char *level = "view = walls\nspeed = 12\nstart 0 0 0\n" ICE;
    assert_true(corners_drawn(level, SCENE_OPTIONS_DEFAULT) >
                corners_drawn(level, (SceneOptions){0}));
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(each_part_has_its_stance_its_gesture_and_its_particles_and_then_lets_go),
        cmocka_unit_test(plain_ground_has_none_of_them),
        cmocka_unit_test(only_the_higher_launch_twirls),
        cmocka_unit_test(on_a_rope_the_feet_take_its_slope_and_no_steps_though_the_ground_is_near),
        cmocka_unit_test(a_catch_from_under_a_rope_is_eased_for_the_fox_and_the_eye),
        cmocka_unit_test(a_fox_that_waits_on_a_lift_stands_on_its_top_and_takes_no_step),
        cmocka_unit_test(a_crushed_fox_is_pressed_flat_or_thin_where_it_stood_and_then_sits_up),
        cmocka_unit_test(the_eye_is_jolted_far_less_than_the_body_and_stays_in_it),
        cmocka_unit_test(the_eye_keeps_up_with_a_lift),
        cmocka_unit_test(momentum_widens_the_lens_and_less_without_the_bob),
        cmocka_unit_test(streaks_rush_past_the_eye_only_with_the_bob),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
