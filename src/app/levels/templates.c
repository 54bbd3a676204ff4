#include "app/levels/templates.h"

#include <string.h>

#include "core/course/course.h"
#include "core/level/level.h"
#include "core/level/level_keys.h"
#include "engine/ui/label.h"

#define LEAST_SPEED_DISTANCE 100.0
#define LONGEST_SECTION 400.0 // metres between two rests

Text template_text(View view) {
    static const char *const TEXTS[VIEW_COUNT] = {
        [VIEW_SIDE] = "view = side\nstart 2.5 3 0\nfinish 57\npart solid 0 0 -1 60 3 1\n",
        [VIEW_LANES] = "view = lanes\nstart 0 0 0\nfinish 100\n",
        [VIEW_WALLS] = "view = walls\nstart 0 10 0\nfinish 47\nbox -4 7 -4 50 10 4\n"};
    return text_of(TEXTS[view]);
}

// The task runs this same program, so the struct is sent as its bytes.
typedef struct {
    CourseSpec spec;
    double from;
} StretchRequest;

static bool is_own_rest(const Piece *piece, double x) {
    return piece->rests && piece->rest_from >= x && !piece_is_between_views(piece);
}

static void cut(const Level *course, double from, Level *stretch) {
    const Piece *piece = course->pieces, *const last = piece + course->piece_count - 1;
    *stretch = (Level){.view = course->view, .start = course->start, .kill_y = course->kill_y};
    while (from > 0 && piece < last && !is_own_rest(piece, course->start.x + from))
        piece++;
    if (from > 0) {
        stretch->view = piece->view;
        stretch->start = (Vec3){piece->rest_from + 0.5, piece->rest_y, piece->rest_z};
    }
    for (; piece <= last && level_add_piece(stretch, piece, &(Error){0}); piece++) {
        stretch->finish = piece->to - 1;
        if (is_own_rest(piece, stretch->start.x + STRETCH_METRES))
            break;
    }
}

// The speeds that the course has from `metres` on.
static TuningChanges speeds_from(double metres) {
    const Tuning usual = tuning_default();
    Tuning later = tuning_unset();
    for (View view = 0; view < VIEW_COUNT && metres > 0; view++) {
        const ViewTuning *own = &usual.views[view];
        later.views[view].start_speed = to_millimetre(
            lerp(own->start_speed, own->top_speed, min_of(metres / own->speed_distance, 1)));
        later.views[view].speed_distance =
            max_of(ceil(own->speed_distance - metres), LEAST_SPEED_DISTANCE);
    }
    return tuning_changes_of(&later);
}

static void work(Task *task, Text bytes) {
    StretchRequest request;
    memcpy(&request, bytes.at, sizeof request);
    Level course, stretch;
    course_unroll(&request.spec, request.from + STRETCH_METRES + LONGEST_SECTION, &course);
    cut(&course, request.from, &stretch);
    stretch.tuning = speeds_from(stretch.start.x - course.start.x);
    stretch.character = request.spec.character;
    stretch.has_character = stretch.character != CHARACTER_FOX;
    if (!level_set_name(&stretch,
                        text_of(label_format("%s, %.0f m", request.spec.seed, request.from).string),
                        &(Error){0}))
        stretch.name[0] = '\0';
    const Biome biome = biome_dominant(biome_at(request.from + STRETCH_METRES / 2.0));
    Buffer plain = {0}, text = {0};
    level_write(&stretch, &plain);
    level_text_with_key((Text){plain.data, plain.size}, "biome", biome ? biome_name(biome) : NULL,
                        &text);
    task_answer(task, &text);
    buffer_free(&plain);
    buffer_free(&text);
    level_free(&course);
    level_free(&stretch);
}

Task *template_of_seed(const CourseSpec *spec, double from) {
    const StretchRequest request = {*spec, from};
    return task_start(work, (Text){(const char *)&request, sizeof request});
}
