#include "core/course/course.h"

#include <assert.h>
#include <string.h>

#include "core/base/hash.h"
#include "core/base/memory.h"
#include "core/controller/controller.h"
#include "core/generator/generator.h"
#include "core/level/level.h"

enum {
    // The shortest pieces are first-person terraces of 1.39 m, at 1 m/s. The ring holds enough of
    // them for what must be covered behind and ahead, though not for the whole lead.
    RING_PIECES = 192,
    // The generator works in slices until it is this far ahead. It is made to hurry only if it
    // falls back to COURSE_AHEAD_METRES, which takes a tuning with which almost every proposal
    // fails.
    LEAD_METRES = 400,
    SLICE_TICKS = 1500,
};

struct Course {
    CourseSpec spec;
    uint64_t seed;
    double finish;
    bool is_walked;
    World world;
    MoveContext move_context;
    Pieces pieces;
    // Seeded courses only. A piece's parts and coins are in stores[index % RING_PIECES].
    Generator *generator;
    Piece *ring;
    PieceStore *stores;
    TuningFit fit;
};

uint64_t course_spec_seed(const CourseSpec *spec) {
    return spec->level ? spec->level->seed : hash_bytes(HASH_START, spec->seed, strlen(spec->seed));
}

Twist course_spec_twist(const CourseSpec *spec) {
    if (spec->level)
        return spec->level->twist;
    return spec->mode == MODE_DAILY ? daily_twist(spec->seed) : TWIST_NONE;
}

Character course_spec_character(const CourseSpec *spec) {
    const Twist twist = course_spec_twist(spec);
    if (spec->level && spec->level->has_character)
        return spec->level->character;
    return twist ? TWISTS[twist].character : spec->character;
}

// A generated course's finish is at the start of a piece that says so.
static double finish_among(Pieces pieces, double otherwise) {
    for (const Piece *piece = pieces.at; piece < pieces.at + pieces.count; piece++)
        if (piece_number(piece, "finish"))
            return min_of(piece->from, otherwise);
    return otherwise;
}

static View view_of(const CourseSpec *spec) {
    if (spec->level)
        return spec->level->view;
    return spec->all_views ? view_schedule_view(course_spec_seed(spec), 0) : spec->view;
}

static Vec3 start_of(const CourseSpec *spec) {
    return spec->level ? spec->level->start : generator_start(view_of(spec));
}

static Generator *generator_for(const CourseSpec *spec, const MoveContext *move_context) {
    return generator_create(&(GeneratorSpec){course_spec_seed(spec), spec->view, spec->all_views,
                                             spec->mode, spec->from,
                                             .wide_windows = spec->assists.wide_windows,
                                             .twist = course_spec_twist(spec), .own = spec->own},
                            move_context);
}

MoveContext course_spec_move_context(const CourseSpec *spec, const World *world) {
    Tuning tuning = spec->tuning;
    tuning_scale(&tuning, CHARACTERS[course_spec_character(spec)].factors);
    tuning_scale(&tuning, TWISTS[course_spec_twist(spec)].factors);
    for (View view = 0; view < VIEW_COUNT && spec->level && spec->level->speed > 0; view++)
        tuning.views[view].start_speed = tuning.views[view].top_speed = spec->level->speed;
    return move_context_make(&tuning, world_geometry(world), start_of(spec).x,
                             spec->level ? spec->level->kill_y : -KILL_DEPTH);
}

bool course_spec_is_walked(const CourseSpec *spec) {
    const Level *level = spec->level;
    return level && isfinite(level->finish) && VIEWS[level->view].can_walk &&
           spec->tuning.views[level->view].auto_run == 0 && !level_has_gate(level);
}

static bool has_assists(const CourseSpec *spec) {
    const Assists *assists = &spec->assists;
    return assists->slowdown || assists->wide_windows || assists->steering || assists->zen;
}

bool course_is_standard(const CourseSpec *spec) {
    return tuning_is_standard(&spec->tuning) && !has_assists(spec) && !spec->own_key;
}

bool course_is_as_made(const CourseSpec *spec) {
    const Tuning own = level_tuned(spec->level, tuning_default());
    return tuning_is_like(&spec->tuning, &own) && !has_assists(spec) && !spec->own_key;
}

bool course_start_fits(const CourseSpec *spec, Error *error) {
    if (!spec->level)
        return true;
    World world = {0};
    pieces_to_world(level_pieces(spec->level), &world);
    const MoveContext move_context = course_spec_move_context(spec, &world);
    const Runner runner = controller_spawn(&move_context, view_of(spec), start_of(spec));
    const Box body = move_context_body(&move_context, &runner);
    const bool inside = move_context.geometry.overlaps(&move_context.geometry, &body);
    world_free(&world);
    return !inside ||
           error_set(error, spec->level->start_line,
                     "the start is inside a solid, or has no room above it for the runner's body");
}

Course *course_create_unprepared(const CourseSpec *spec) {
    Course *course = memory_zeroed(1, sizeof *course);
    course->spec = *spec;
    course->seed = course_spec_seed(spec);
    course->move_context = course_spec_move_context(spec, &course->world);
    course->finish = INFINITY;
    if (spec->level) {
        course->pieces = level_pieces(spec->level);
        course->finish = finish_among(course->pieces, spec->level->finish);
        pieces_to_world(course->pieces, &course->world);
        course->is_walked = course_spec_is_walked(spec);
        if (course->is_walked && course->world.exit_count)
            course->finish = INFINITY;
        return course;
    }
    course->generator = generator_for(spec, &course->move_context);
    course->ring = memory_zeroed(RING_PIECES, sizeof(Piece));
    course->stores = memory_zeroed(RING_PIECES, sizeof(PieceStore));
    course->pieces.at = course->ring;
    world_reserve(&course->world, 1024, 1024);
    return course;
}

Course *course_create(const CourseSpec *spec) {
    Course *course = course_create_unprepared(spec);
    course_prepare(course, &(int64_t){INT64_MAX});
    return course;
}

void course_destroy(Course *course) {
    generator_destroy(course->generator);
    world_free(&course->world);
    free(course->ring);
    free(course->stores);
    free(course);
}

// A hard road may go on through several pieces after its own.
static bool is_behind(const Piece *piece, double x) {
    for (const Part *part = piece->parts; part < piece->parts + piece->part_count; part++)
        if (part->kind == PART_HARD_ROAD && part->box.max.x > x - COURSE_BEHIND_METRES)
            return false;
    return piece->to < x - COURSE_BEHIND_METRES;
}

static void forget_behind(Course *course, double x) {
    size_t gone = 0;
    while (gone < course->pieces.count && is_behind(&course->ring[gone], x))
        gone++;
    course->pieces.count -= gone;
    memmove(course->ring, course->ring + gone, course->pieces.count * sizeof(Piece));
}

static void store_piece(Course *course, const Piece *piece) {
    assert(course->pieces.count < RING_PIECES);
    PieceStore *store = &course->stores[piece->index % RING_PIECES];
    Piece *kept = &course->ring[course->pieces.count++];
    *kept = *piece;
    tuning_fit_add(&course->fit, piece);
    kept->parts = memcpy(store->parts, piece->parts, piece->part_count * sizeof(Part));
    kept->coins = memcpy(store->coins, piece->coins, piece->coin_count * sizeof(Vec3));
}

static double generated_to(const Course *course) {
    return course->pieces.count ? course->ring[course->pieces.count - 1].to : -INFINITY;
}

static bool wants_more(const Course *course, double x) {
    const double end = generated_to(course);
    if (end >= x + LEAD_METRES ||
        (generator_awaits_road(course->generator) && end >= x + COURSE_AHEAD_METRES))
        return false;
    const size_t kept = pieces_within(course->pieces, x - COURSE_BEHIND_METRES, end).count;
    return kept + PROPOSAL_MAX_PIECES <= RING_PIECES;
}

// Whoever needs the course beyond a plaza, and has chosen no road, gets the spec's.
static Pieces work_on(Generator *generator, const CourseSpec *spec, int64_t ticks) {
    if (generator_awaits_road(generator))
        generator_take_road(generator, 0, spec->road);
    return generator_work(generator, ticks);
}

// Returns whether the slice has added pieces.
static bool generate_slice(Course *course, double x) {
    const Pieces section = work_on(course->generator, &course->spec, SLICE_TICKS);
    if (section.count)
        forget_behind(course, x);
    for (size_t i = 0; i < section.count; i++)
        store_piece(course, &section.at[i]);
    course->finish = finish_among(section, course->finish);
    return section.count > 0;
}

bool course_prepare_at(Course *course, double x, int64_t *ticks_left) {
    if (!course->generator || generated_to(course) >= x + COURSE_AHEAD_METRES)
        return true;
    while (generated_to(course) < x + COURSE_AHEAD_METRES) {
        if (*ticks_left <= 0)
            return false;
        generate_slice(course, x);
        *ticks_left -= SLICE_TICKS;
    }
    pieces_to_world(course->pieces, &course->world);
    return true;
}

bool course_prepare(Course *course, int64_t *ticks_left) {
    const CourseSpec *spec = &course->spec;
    return course_prepare_at(course, spec->from.plaza ? spec->from.x : start_of(spec).x,
                             ticks_left);
}

int64_t course_advance(Course *course, double x) {
    if (!course->generator || !wants_more(course, x))
        return 0;
    bool changed = false;
    int64_t spent = 0;
    do {
        changed |= generate_slice(course, x);
        spent += SLICE_TICKS;
    } while (generated_to(course) < x + COURSE_AHEAD_METRES);
    if (changed)
        pieces_to_world(course->pieces, &course->world);
    return spent;
}

void course_take_road(Course *course, PlazaCheckpoint plaza) {
    if (course->generator)
        generator_take_road(course->generator, plaza.plaza, plaza.road);
}

const CourseSpec *course_spec(const Course *course) {
    return &course->spec;
}

const TuningFit *course_fit(const Course *course) {
    return &course->fit;
}

uint64_t course_seed(const Course *course) {
    return course->seed;
}

Vec3 course_start(const Course *course) {
    return start_of(&course->spec);
}

Runner course_spawn(const Course *course) {
    Runner runner =
        controller_spawn(&course->move_context, view_of(&course->spec), start_of(&course->spec));
    controller_face(&runner, course->spec.level ? course->spec.level->heading : 0);
    return runner;
}

View course_start_view(const Course *course) {
    return view_of(&course->spec);
}

double course_finish(const Course *course) {
    return course->finish;
}

bool course_is_walked(const Course *course) {
    return course->is_walked;
}

bool course_is_finished(const Course *course, const Runner *runner) {
    if (!course->is_walked || !course->world.exit_count)
        return runner->position.x >= course->finish;
    const Box body = move_context_body(&course->move_context, runner);
    return world_has_exit_in(&course->world, &body);
}

bool course_is_generated(const Course *course) {
    return !course->spec.level || isinf(course->spec.level->finish);
}

double course_kill_y(const Course *course) {
    return course->move_context.kill_y;
}

Pieces course_pieces(const Course *course, double from, double to) {
    return pieces_within(course->pieces, from, to);
}

const World *course_world(const Course *course) {
    return &course->world;
}

const MoveContext *course_move_context(const Course *course) {
    return &course->move_context;
}

void course_unroll(const CourseSpec *spec, double metres, Level *level) {
    assert(!spec->level);
    const MoveContext move_context = course_spec_move_context(spec, NULL);
    *level = (Level){.view = view_of(spec),
                     .start = start_of(spec),
                     .kill_y = move_context.kill_y,
                     .seed = course_spec_seed(spec),
                     .twist = course_spec_twist(spec)};
    Generator *generator = generator_for(spec, &move_context);
    Error error;
    bool has_room = true;
    while (has_room && (level->finish <= level->start.x + metres ||
                        !level->pieces[level->piece_count - 1].rests)) {
        const Pieces section = work_on(generator, spec, INT64_MAX);
        for (size_t i = 0; i < section.count && has_room; i++)
            has_room = level_add_piece(level, &section.at[i], &error);
        level->finish = finish_among(section, level->pieces[level->piece_count - 1].to);
        if (level->finish < level->pieces[level->piece_count - 1].to)
            break;
    }
    generator_destroy(generator);
}
