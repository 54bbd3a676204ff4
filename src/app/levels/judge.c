#include "app/levels/judge.h"

#include <string.h>

#include "core/base/memory.h"
#include "core/course/check_walk.h"
#include "core/replay/level_medals.h"
#include "core/world/difficulty.h"
#include "engine/ui/theme.h"
#include "formats/level_text.h"

#define ICON_ROOM 34.0f

// The task. It runs this same program, so structs are sent as their bytes.

typedef struct {
    size_t path_count, take_off_count;
    bool complete;
} RouteHead;

static void answer_with(Task *task, const Text *parts, size_t count) {
    Buffer answer = {0};
    for (size_t i = 0; i < count; i++)
        if (parts[i].size)
            buffer_add(&answer, parts[i].at, parts[i].size);
    task_answer(task, &answer);
    buffer_free(&answer);
}

#define BYTES_OF(pointer, count) ((Text){(const char *)(pointer), (count) * sizeof *(pointer)})

static void answer_with_route(Task *task, Route route) {
    const RouteHead head = {route.path_count, route.take_off_count, route.complete};
    const Text parts[] = {BYTES_OF(&head, 1), BYTES_OF(route.path, route.path_count),
                          BYTES_OF(route.take_offs, route.take_off_count)};
    answer_with(task, parts, COUNT_OF(parts));
    route_free(&route);
}

static void judge_course(Task *task, const CourseSpec *spec, bool wants_medals) {
    const CheckRequest request = {.metres = INFINITY,
                                  .progress = {.context = task, .is_abandoned = task_is_dropped}};
    const bool is_walked = course_spec_is_walked(spec);
    WalkResult walk = is_walked ? check_walk(spec, &request) : (WalkResult){0};
    const LevelVerdict verdict = {
        is_walked ? check_of_walk(spec, &request, &walk) : check_course(spec, &request),
        .missed_coins = walk.missed_count, .dead_ends = walk.dead_end_count};
    answer_with(task, &BYTES_OF(&verdict, 1), 1);
    answer_with_route(
        task, is_walked ? route_of_walk(spec, &walk)
                        : route_find_until(spec, window_ticks(LEAST_WINDOW_MS), &request.progress));
    walk_result_free(&walk);
    MedalScores medals;
    Buffer ghost = {0};
    if (wants_medals && !is_walked && level_medals_find(spec, &request.progress, &medals, &ghost))
        answer_with(task, (Text[]){BYTES_OF(&medals, 1), {ghost.data, ghost.size}}, 2);
    buffer_free(&ghost);
}

// The request's first byte says whether medals are wanted.
static void work(Task *task, Text request) {
    Level level;
    CourseSpec spec;
    LevelVerdict refusal = {0};
    if (level_text_open((Text){request.at + 1, request.size - 1}, &level, &spec,
                        &refusal.why_unchecked) &&
        check_covers(&spec, &refusal.why_unchecked))
        judge_course(task, &spec, request.at[0]);
    else
        answer_with(task, &BYTES_OF(&refusal, 1), 1);
    level_free(&level);
}

typedef struct {
    CourseSpec spec;
    Level level;
} CourseCopy;

// The request is a CourseCopy, whose level this frees.
static void work_on_copy(Task *task, Text request) {
    CourseCopy copy;
    memcpy(&copy, request.at, sizeof copy);
    copy.spec.level = &copy.level;
    LevelVerdict refusal = {0};
    if (check_covers(&copy.spec, &refusal.why_unchecked))
        judge_course(task, &copy.spec, false);
    else
        answer_with(task, &BYTES_OF(&refusal, 1), 1);
    level_free(&copy.level);
}

// Asking

static void start(Judge *judge, TaskWork what, Text request) {
    task_drop(judge->task);
    judge->task = task_start(what, request);
    judge->has_verdict = judge->has_route = judge->has_medals = false;
}

void judge_ask(Judge *judge, Text text, bool wants_medals) {
    Buffer request = {0};
    buffer_add(&request, &(char){wants_medals}, 1);
    buffer_add(&request, text.at, text.size);
    start(judge, work, (Text){request.data, request.size});
    buffer_free(&request);
}

void judge_ask_of_course(Judge *judge, const CourseSpec *spec) {
    const CourseCopy copy = {*spec, level_copy(spec->level)};
    start(judge, work_on_copy, BYTES_OF(&copy, 1));
}

static void *take_items(const char **from, size_t count, size_t size) {
    void *items = memcpy(memory_zeroed(count + 1, size), *from, count * size);
    *from += count * size;
    return items;
}

static void take_route(Judge *judge, const char *from) {
    RouteHead head;
    memcpy(&head, from, sizeof head);
    from += sizeof head;
    route_free(&judge->route);
    judge->route = (Route){head.complete, .path_count = head.path_count,
                           .take_off_count = head.take_off_count};
    judge->route.path = take_items(&from, head.path_count, sizeof(Vec3));
    judge->route.take_offs = take_items(&from, head.take_off_count, sizeof(TakeOff));
    judge->has_route = true;
}

void judge_poll(Judge *judge) {
    Buffer answer = {0};
    while (judge->task && task_take(judge->task, &answer)) {
        if (!judge->has_verdict) {
            memcpy(&judge->verdict, answer.data, sizeof judge->verdict);
            judge->has_verdict = true;
        } else if (!judge->has_route) {
            take_route(judge, answer.data);
        } else {
            memcpy(&judge->medals, answer.data, sizeof judge->medals);
            judge->ghost.size = 0;
            buffer_add(&judge->ghost, answer.data + sizeof judge->medals,
                       answer.size - sizeof judge->medals);
            judge->has_medals = true;
        }
    }
    buffer_free(&answer);
    if (!judge->task || !task_is_over(judge->task))
        return;
    task_drop(judge->task);
    judge->task = NULL;
    if (!judge->has_verdict)
        error_set(&judge->verdict.why_unchecked, 0, "the checker could not run here");
    if (!judge->has_route)
        route_free(&judge->route);
    judge->has_verdict = true;
}

void judge_free(Judge *judge) {
    task_drop(judge->task);
    route_free(&judge->route);
    buffer_free(&judge->ghost);
    *judge = (Judge){0};
}

// Telling

bool judge_has_trouble(const Judge *judge) {
    return judge_has_checked(judge) && judge->verdict.check.failure.reason != REASON_NONE;
}

VerdictWords judge_words(const Judge *judge) {
    const LevelVerdict *verdict = &judge->verdict;
    const ProofFailure *failure = &verdict->check.failure;
    if (!judge->has_verdict)
        return (VerdictWords){ICON_DIAMOND, COLOUR_QUIET, .heading = "Checking..."};
    if (verdict->why_unchecked.message[0])
        return (VerdictWords){ICON_DIAMOND, COLOUR_QUIET, "Not checked",
                              label_format("%s", verdict->why_unchecked.message)};
    if (failure->reason != REASON_NONE)
        return (VerdictWords){ICON_CROSS, COLOUR_WARNING,
                              failure_is_undecided(failure) ? "Not proved" : "Not fair",
                              label_format("%s", failure->words)};
    VerdictWords words = {ICON_TICK, COLOUR_GOOD, "Fair",
                          label_format("every press has %d ms or more", LEAST_WINDOW_MS)};
    if (verdict->missed_coins || verdict->dead_ends)
        words.detail = label_format("%zu coin%s out of reach, %zu dead end%s",
                                    verdict->missed_coins, text_plural(verdict->missed_coins),
                                    verdict->dead_ends, text_plural(verdict->dead_ends));
    else if (verdict->check.void_metres > 0)
        words.detail = label_format("but there is no ground at the finish");
    return words;
}

void judge_draw(const Judge *judge, Canvas *canvas, Rect rect) {
    const VerdictWords words = judge_words(judge);
    const float middle = rect_centre(rect).y;
    canvas_rounded(canvas, rect, 12, COLOUR_CARD);
    icon_draw(canvas, words.icon, (Point){rect.x + ICON_ROOM / 2 + 2, middle}, 8, words.colour);
    const float left = rect.x + ICON_ROOM + 10 +
                       label_draw(canvas, (Point){rect.x + ICON_ROOM, middle}, words.heading,
                                  (LabelStyle){.size = 19, .colour = words.colour});
    LabelStyle style = {
        .size = 17, .colour = COLOUR_TEXT, .max_width = rect.x + rect.width - left - 8};
    const float least = 11;
    while (style.size > least &&
           label_wrapped_height(canvas, words.detail.string, style) > rect.height - 4)
        style.size--;
    const float more = label_wrapped_height(canvas, words.detail.string, style) -
                       label_wrapped_height(canvas, "A", style);
    if (words.detail.string[0])
        label_draw_wrapped(canvas, (Point){left, middle - more / 2}, words.detail.string, style);
}
