// The picture of the parts that move, bounce and break.
#include <stdio.h>
#include <string.h>

#include "support/check.h"

#include "core/base/memory.h"
#include "scene/art/biome_def.h"
#include "scene/parts/course_parts.h"
#include "support/part_levels.h"
#include "support/play.h"
#include "views/lanes/art/lanes_art.h"
#include "views/scene.h"

#define FLOOR "box -20 -1 -3 200 0 3\n"

// A run, and its parts drawn alone.
typedef struct {
    Play *play;
    Run *run;
    View view;
    Script *script;
    PartMotion motion;
    Model model;
    uint32_t ticks;
} Shown;

static Shown *show(View view, const char *statements, const char *tuning, const char *script) {
    char level[1024];
    (void)snprintf(level, sizeof level, "view = %s\nspeed = 12\nstart 0 0 0\n%s\n", view_name(view),
                   statements);
    Shown *shown = memory_zeroed(1, sizeof *shown);
    shown->play = play_level(level, tuning);
    shown->run = shown->play->run;
    shown->view = view;
    shown->script = read_script(script);
    return shown;
}

static void shown_free(Shown *shown) {
    model_free(&shown->model);
    script_free(shown->script);
    play_free(shown->play);
    free(shown);
}

static void step(Shown *shown, int ticks) {
    for (int tick = 0; tick < ticks; tick++, shown->ticks++) {
        run_step(shown->run, script_input(shown->script, shown->run->tick, &shown->run->runner));
        part_motion_tick(&shown->motion, shown->run);
    }
}

static void step_until(Shown *shown, Event event) {
    do
        step(shown, 1);
    while (!(shown->run->events & EVENT_BIT(event)) && shown->ticks < 2000);
    assert_true(shown->run->events & EVENT_BIT(event));
}

// The eye stays by the start, so that nothing is ever behind it. The model's origin is the world's.
static const Model *draw(Shown *shown, double blend) {
    const Run *run = shown->run;
    const bool is_side_on = VIEWS[shown->view].camera == CAMERA_SIDE_ON;
    const ArtContext art = {biome_palette(BIOME_FIRST, shown->view), .detail = 1};
    const FrameContext frame = {
        .run = run,
        .art = &art,
        .part_motion = &shown->motion,
        .fox = {.feet = vec_lerp(run->previous.position, run->runner.position, blend)},
        .blend = blend,
        .seconds = (shown->ticks + blend) * TICK_SECONDS,
        .camera = {.eye = is_side_on ? xyz(20, 8, 40) : xyz(-2, 5, 0.8),
                   .forward = is_side_on ? xyz(0, 0, -1) : xyz(1, 0, 0),
                   .up = {0, 1, 0},
                   .spread = is_side_on ? 0.21 : 0.5}};
    model_clear(&shown->model);
    const Pen pen = pen_for(&shown->model);
    course_parts_draw(&pen, xyz(0, 0, 0), &frame, shown->view,
                      (Box){{-10, -30, -30}, {90, 30, 30}});
    return &shown->model;
}

// The bounds of the corners that are in `within`, in the layers up to `last`. Inside out if none.
static Box bounds_in(const Model *model, Layer last, Box within) {
    Box bounds = {{INFINITY, INFINITY, INFINITY}, {-INFINITY, -INFINITY, -INFINITY}};
    for (const Mesh *mesh = model->layers; mesh <= model->layers + last; mesh++)
        for (size_t i = 0; i < mesh->count; i++) {
            const float *p = mesh->vertices[i].position;
            const Vec3 at = {p[0], p[1], p[2]};
            assert_true(isfinite(vec_length(at)));
            if (box_overlaps(&within, &(Box){at, at}))
                bounds = (Box){
                    {fmin(bounds.min.x, at.x), fmin(bounds.min.y, at.y), fmin(bounds.min.z, at.z)},
                    {fmax(bounds.max.x, at.x), fmax(bounds.max.y, at.y), fmax(bounds.max.z, at.z)}};
        }
    return bounds;
}

static Box between(double from, double to) {
    return (Box){{from, -1e4, -1e4}, {to, 1e4, 1e4}};
}

static Box opaque(Shown *shown, double from, double to) {
    return bounds_in(draw(shown, 1), LAYER_SHEET, between(from, to));
}

TEST(each_part_is_drawn_over_its_box_in_every_view_and_a_hard_road_never) {
    for (View view = 0; view < VIEW_COUNT; view++)
        for (PartKind kind = PART_SPRING; kind <= PART_HARD_ROAD; kind++) {
            char statements[200];
            (void)snprintf(statements, sizeof statements, FLOOR "part %s 20 2 -1 22 4 1%s",
                           part_name(kind), part_moves(kind) ? " 0 0 0" : "");
            Shown *shown = show(view, statements, "", "\n");
            const Box drawn =
                bounds_in(draw(shown, 1), LAYER_BLENDED, (Box){{0, 1, -9}, {90, 30, 9}});
            if (kind == PART_HARD_ROAD) {
                assert_int_equal(model_triangles(&shown->model), 0);
            } else {
                assert_near(box_centre(drawn).x, 21, 1.4);
                assert_between(drawn.min.y, 1, 2.7);
                // An updraft is at least 6 m tall, an arrow floats over a spring, and a balloon
                // over a rope.
                assert_between(drawn.max.y, kind == PART_UPDRAFT ? 7.99 : 3.6,
                               kind == PART_UPDRAFT ? 8.3 : 6.2);
            }
            shown_free(shown);
        }
}

// The corners of a whole frame that are within a box of the world, with no bend.
static size_t corners_in(const DrawList *list, Box box) {
    size_t count = 0;
    for (const DrawItem *item = list->items; item < list->items + list->count; item++)
        for (const Mesh *mesh = item->model->layers; mesh < item->model->layers + LAYER_COUNT;
             mesh++)
            for (size_t i = 0; i < mesh->count && item->place.w == 1; i++) {
                const float *p = mesh->vertices[i].position;
                const Vec3 at = vec_add(list->eye, xyz(p[0] + item->place.x, p[1] + item->place.y,
                                                       p[2] + item->place.z));
                count += box_overlaps(&box, &(Box){at, at});
            }
    return count;
}

TEST(nothing_that_holds_or_kills_is_unseen_in_any_view) {
    for (View view = 0; view < VIEW_COUNT; view++)
        for (PartKind kind = PART_SOLID; kind < PART_KIND_COUNT; kind++) {
            char text[200];
            Level level;
            Error error;
            (void)snprintf(text, sizeof text,
                           "view = %s\nstart 0 0 0\n" FLOOR "part %s 12 3 -1 14 5 1\n",
                           view_name(view), part_name(kind));
            if (!(part_is_solid(kind) || part_is_deadly(kind)) ||
                !level_read(&level, text_of(text), &error))
                continue;
            level_free(&level);
            Play *play = play_level(text, "");
            Scene *scene = scene_create(QUALITY_HIGH);
            scene_reset(scene, play->run);
            const DrawList *list = scene_frame(scene, play->run, 1, 16.0F / 9);
            if (corners_in(list, (Box){{11.5, 2.9, -3.3}, {14.5, 5.5, 3.3}}) < 12)
                fail_msg("a %s is unseen in %s", part_name(kind), view_name(view));
            scene_destroy(scene);
            play_free(play);
        }
}

TEST(a_survey_shows_parts_in_full_wherever_its_eye_is) {
    for (View view = VIEW_LANES; view <= VIEW_WALLS; view++) {
        Shown *shown =
            show(view, FLOOR "part bramble 20 0 -1 21 1 1\npart bramble 60 0 -1 61 1 1", "", "\n");
        Scene *scene = scene_create(QUALITY_HIGH);
        scene_reset(scene, shown->run);
        size_t corners[2][2];
        for (int far = 0; far < 2; far++) {
            const Survey survey = {view,
                                   {{0, -5, -10}, {80, 10, 10}},
                                   {{40, far ? 120 : 15, far ? 120 : 15},
                                    {0, -0.7071, -0.7071},
                                    {0, 1, 0},
                                    .spread = 0.5,
                                    .aspect = 4,
                                    .near_depth = 1,
                                    .far_depth = 900}};
            const DrawList *list = scene_survey(scene, shown->run, &survey, 0);
            corners[far][0] = corners_in(list, (Box){{18, 0.4, -2}, {23, 3, 2}});
            corners[far][1] = corners_in(list, (Box){{58, 0.4, -2}, {63, 3, 2}});
        }
        for (int i = 0; i < 4; i++)
            assert_in_range(corners[i / 2][i % 2], corners[0][1] * 2 / 3, 100000);
        assert_true(corners[0][1] > 300);
        scene_destroy(scene);
        shown_free(shown);
    }
}

TEST(a_spring_squashes_when_it_is_hit_and_then_stands_again) {
    Shown *shown = show(VIEW_SIDE, FLOOR "part spring 10 0 -1 11 1 1", "", "\n");
    const double standing = opaque(shown, 0, 90).max.y;
    step_until(shown, EVENT_SPRING);
    step(shown, 3);
    assert_true(opaque(shown, 0, 90).max.y < 0.6 * standing);
    step(shown, TICKS_PER_SECOND);
    assert_near(opaque(shown, 0, 90).max.y, standing, 0.1);
    shown_free(shown);
}

TEST(a_rope_has_poles_at_its_true_ends_and_none_where_the_level_cut_it) {
    for (View view = 0; view < VIEW_COUNT; view++) {
        Shown *shown = show(view, FLOOR "part rope 10 1.5 0 80 1.5 0", "", "\n");
        assert_true(course_world(shown->run->course)->zone_count > 1);
        assert_near(opaque(shown, 9, 11).min.y, 0, 0.05);
        assert_near(opaque(shown, 79, 81).min.y, 0, 0.05);
        assert_between(opaque(shown, 11, 79).min.y, 0.5, 1.5);
        shown_free(shown);
    }
}

TEST(nothing_stands_on_a_road_that_runs_beneath_a_rope) {
    for (View view = 0; view < VIEW_COUNT; view++) {
        Shown *shown = show(view, FLOOR "part rope 10 2.3 0 80 2.3 0", "", "\n");
        assert_between(opaque(shown, 9, 81).min.y, 1.5, 2.3);
        assert_true(opaque(shown, 9, 11).max.y > 3);
        shown_free(shown);
    }
}

// The eye is 2 m behind the start, so the rings are 1 m and 22 m from it.
TEST(a_rings_rim_thins_as_a_first_person_eye_nears) {
    Shown *shown =
        show(VIEW_WALLS, FLOOR "part ring -1 3 -1 -0.5 6 2\npart ring 20 3 -1 20.5 6 2", "", "\n");
    const Box near = opaque(shown, -2, 1), far = opaque(shown, 19, 22);
    assert_between(near.max.y, 6, 6.55);
    assert_true(far.max.y > near.max.y + 0.2);
    shown_free(shown);
}

TEST(a_rope_dips_under_the_fox_which_sinks_with_it) {
    Shown *shown = show(
        VIEW_LANES, "box -20 -1 -3 5 0 3\npart rope 5 0 0 45 0 0\nbox 45 -1 -3 200 0 3", "", "\n");
    const double level = opaque(shown, 19.6, 20.4).max.y;
    while (shown->run->runner.position.x < 20)
        step(shown, 1);
    const double sink = part_motion_sink(&shown->motion, 1);
    assert_between(sink, 0.15, 0.3);
    assert_near(opaque(shown, 19.6, 20.4).max.y, level - sink, 0.04);
    step(shown, 5 * TICKS_PER_SECOND);
    assert_true(part_motion_sink(&shown->motion, 1) == 0);
    assert_near(opaque(shown, 19.6, 20.4).max.y, level, 1e-4);
    shown_free(shown);
}

// The run ends just after each of these, and the picture still has to play out.
TEST(a_bramble_stays_burst_and_a_scattered_crow_flies_off) {
    static const char *const parts[] = {FLOOR "finish 11\npart bramble 10 0 -1 11 2 1",
                                        FLOOR "finish 11\npart crow 10 0.3 -1 11 1.3 1 0 0 0"};
    for (size_t i = 0; i < COUNT_OF(parts); i++) {
        Shown *shown = show(VIEW_SIDE, parts[i], "", "8m dash");
        assert_true(opaque(shown, 0, 90).max.y > 1);
        step_until(shown, EVENT_SMASH);
        step(shown, 2 * TICKS_PER_SECOND);
        assert_int_equal(shown->run->result, RESULT_FINISHED);
        assert_true(opaque(shown, 0, 90).max.y < 0.5);
        shown_free(shown);
    }
}

TEST(a_bounce_knocks_a_crow_down_for_a_moment) {
    Shown *shown =
        show(VIEW_SIDE,
             "box -20 -1 -1 5 0 1\npart crow 7.5 -2.5 -1 8.5 -1.5 1 0 0 0\nbox 10 -5 -1 90 -4 1",
             "", "\n");
    step_until(shown, EVENT_BOUNCE);
    step(shown, 10);
    const Box beak = opaque(shown, 0, 7.3);
    assert_true(beak.max.y < -2.3);
    step(shown, TICKS_PER_SECOND);
    assert_near(box_centre(opaque(shown, 0, 7.2)).y, -1.9, 0.25);
    shown_free(shown);
}

static bool stands_at(Shown *shown, double x) {
    return bounds_in(draw(shown, 1), LAYER_SHEET, (Box){{x - 0.3, -0.2, -0.5}, {x + 0.3, 0.3, 2}})
               .max.y > -1;
}

TEST(crumbling_ground_falls_behind_the_runner_and_never_ahead) {
    Shown *shown =
        show(VIEW_SIDE, "box -20 -1 -1 10 0 1\npart crumble 10 -1 -1 13 0 1\nbox 13 -1 -1 90 0 1",
             "", "\n");
    while (shown->run->runner.position.x < 12.5) {
        assert_true(stands_at(shown, 13));
        step(shown, 1);
    }
    step(shown, 2 * TICKS_PER_SECOND);
    assert_int_equal(model_triangles(draw(shown, 1)), 0);
    shown_free(shown);
}

TEST(crumbling_ground_forms_again_for_a_runner_who_can_come_back) {
    Shown *shown =
        show(VIEW_SIDE, "part crumble -5 -1 -1 5 0 1\nbox -20 -9 -1 90 -4 1", "auto_run = 0", "\n");
    assert_true(stands_at(shown, 0));
    step_until(shown, EVENT_CRUMBLE);
    step(shown, 24);
    assert_false(stands_at(shown, 0));
    assert_true(stands_at(shown, 4));
    // It is whole before a jump from below could reach it.
    step_until(shown, EVENT_LAND);
    step(shown, 30);
    assert_true(stands_at(shown, 0));
    shown_free(shown);
}

TEST(a_lift_keeps_under_its_rider_between_ticks) {
    static const char *const tunings[] = {"", "auto_run = 0"};
    for (size_t i = 0; i < COUNT_OF(tunings); i++) {
        Shown *shown = show(VIEW_SIDE, "part lift -1 -0.5 -1 30 0 1 0 8 0 32 0.97\nfinish 90",
                            tunings[i], "\n");
        step(shown, 20);
        double highest = 0;
        for (int tick = 0; tick < 200; tick++) {
            step(shown, 1);
            const double blend = tick % 4 / 4.0;
            const double feet =
                lerp(shown->run->previous.position.y, shown->run->runner.position.y, blend);
            assert_near(bounds_in(draw(shown, blend), LAYER_SHEET, between(0, 5)).max.y,
                        feet + 0.025, 0.003);
            highest = max_of(highest, feet);
        }
        assert_true(highest > 7);
        shown_free(shown);
    }
}

TEST(a_mover_is_drawn_when_it_is_far_from_its_piece) {
    Shown *shown = show(VIEW_SIDE, FLOOR "part crow 110 5 -1 111 6 1 -30 0 0 220 0", "", "\n");
    assert_near(box_centre(opaque(shown, -10, 200)).x, 80.5, 0.5);
    shown_free(shown);
}

static uint8_t open_lanes_at(const Course *course, double x) {
    LanesChunk chunk = {.from = floor(x / 12) * 12, .to = floor(x / 12) * 12 + 12};
    lanes_chunk_find_pits(&chunk, course);
    const PathSpan *span = chunk.spans;
    while (span->to <= x)
        span++;
    return span->open;
}

TEST(the_path_has_a_pit_wherever_a_lane_has_no_floor) {
    Play *play =
        play_level("view = lanes\ngap 20 25\ngap 30 40 1\npart crumble 50 -1 -3.2 55 0 3.2\n"
                   "obstacle log 35 1\nfinish 90\n",
                   "");
    const Course *course = play->run->course;
    assert_int_equal(open_lanes_at(course, 19.9), 0);
    assert_int_equal(open_lanes_at(course, 20.1), ALL_LANES);
    assert_int_equal(open_lanes_at(course, 24.9), ALL_LANES);
    assert_int_equal(open_lanes_at(course, 25.1), 0);
    assert_int_equal(open_lanes_at(course, 35.2), LANE_BIT(1));
    assert_int_equal(open_lanes_at(course, 52), ALL_LANES);
    assert_int_equal(open_lanes_at(course, -100), 0);
    assert_int_equal(open_lanes_at(course, 300), 0);
    play_free(play);
}

TEST(a_seeded_course_has_no_pit_in_its_plain_floors_even_by_its_gates) {
    const CourseSpec spec = {.seed = "pits", .all_views = true, .tuning = read_tuning("")};
    Level level;
    course_unroll(&spec, 2500, &level);
    assert_true(level_has_gate(&level));
    Course *courses[] = {course_create(&spec),
                         course_create(&(CourseSpec){.level = &level, .tuning = spec.tuning})};
    for (int x = 0; x < 2500; x++) {
        for (size_t i = 0; i < COUNT_OF(courses); i++) {
            course_advance(courses[i], x);
            const Piece *piece = course_pieces(courses[0], x + 0.5, x + 0.5).at;
            if (piece->view != VIEW_LANES || !strcmp(piece->kind, "floor") ||
                !strcmp(piece->kind, "gate"))
                assert_int_equal(open_lanes_at(courses[i], x + 0.5), 0);
        }
    }
    course_destroy(courses[0]);
    course_destroy(courses[1]);
    level_free(&level);
}

TEST(parts_of_any_size_keep_to_a_budget) {
    for (View view = 0; view < VIEW_COUNT; view++)
        for (PartKind kind = PART_SPRING; kind <= PART_LIGHTNING; kind++) {
            static const char *const boxes[] = {"20 1 -900 52 900 900",
                                                "20 1 0 20.001 1.001 0.001"};
            for (size_t i = 0; i < COUNT_OF(boxes) && !part_is_marker(kind); i++) {
                const bool is_limited = i == 0 && (kind == PART_ROPE || part_moves(kind));
                char statements[200];
                (void)snprintf(statements, sizeof statements, FLOOR "part %s %s", part_name(kind),
                               is_limited ? "20 1 -16 52 33 16" : boxes[i]);
                Shown *shown = show(view, statements, "", "\n");
                opaque(shown, 0, 90);
                assert_in_range(model_triangles(&shown->model), 1, 26000);
                shown_free(shown);
            }
        }
}

TEST(random_levels_are_drawn_without_a_stray_corner) {
    for (View view = 0; view < VIEW_COUNT; view++) {
        Rng rng = rng_stream(1, "parts", view);
        Buffer text = {0};
        part_level_write(&text, view, &rng);
        Play *play = play_level(text.data, "");
        Scene *scene = scene_create(view == VIEW_LANES ? QUALITY_LOW : QUALITY_HIGH);
        scene_reset(scene, play->run);
        Input input = {0};
        for (int tick = 0; tick < 1200; tick++) {
            input = part_level_input(&rng, input);
            run_step(play->run, input);
            scene_tick(scene, play->run);
            const DrawList *list =
                tick % 20 ? NULL : scene_frame(scene, play->run, 0.5F, 16.0F / 9);
            for (size_t i = 0; list && i < list->count; i++)
                if (!list->items[i].model->key)
                    bounds_in(list->items[i].model, LAYER_BLENDED, between(0, 0));
        }
        scene_destroy(scene);
        play_free(play);
        buffer_free(&text);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(each_part_is_drawn_over_its_box_in_every_view_and_a_hard_road_never),
        cmocka_unit_test(nothing_that_holds_or_kills_is_unseen_in_any_view),
        cmocka_unit_test(a_survey_shows_parts_in_full_wherever_its_eye_is),
        cmocka_unit_test(a_spring_squashes_when_it_is_hit_and_then_stands_again),
        cmocka_unit_test(a_rope_has_poles_at_its_true_ends_and_none_where_the_level_cut_it),
        cmocka_unit_test(a_rope_dips_under_the_fox_which_sinks_with_it),
        cmocka_unit_test(a_bramble_stays_burst_and_a_scattered_crow_flies_off),
        cmocka_unit_test(a_bounce_knocks_a_crow_down_for_a_moment),
        cmocka_unit_test(crumbling_ground_falls_behind_the_runner_and_never_ahead),
        cmocka_unit_test(crumbling_ground_forms_again_for_a_runner_who_can_come_back),
        cmocka_unit_test(a_lift_keeps_under_its_rider_between_ticks),
        cmocka_unit_test(a_mover_is_drawn_when_it_is_far_from_its_piece),
        cmocka_unit_test(the_path_has_a_pit_wherever_a_lane_has_no_floor),
        cmocka_unit_test(a_seeded_course_has_no_pit_in_its_plain_floors_even_by_its_gates),
        cmocka_unit_test(parts_of_any_size_keep_to_a_budget),
        cmocka_unit_test(random_levels_are_drawn_without_a_stray_corner),
        cmocka_unit_test(nothing_stands_on_a_road_that_runs_beneath_a_rope),
        cmocka_unit_test(a_rings_rim_thins_as_a_first_person_eye_nears),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
