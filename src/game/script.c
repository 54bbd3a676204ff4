#include "game/script.h"

#include "base/memory.h"
#include "base/number.h"

typedef enum {
    EFFECT_DOWN,
    EFFECT_UP,
    EFFECT_TAP,
    EFFECT_NONE
} Effect;

typedef struct {
    const char *name;
    double low, high;
} Argument;

// Looking, strafing and braking belong to the first-person view, and the others ignore them.
static const struct {
    const char *word;
    Effect effect;
    Action action;
    Argument arguments[2];
} VERBS[] = {
    {"+jump", EFFECT_DOWN, ACTION_JUMP, {{0}}},
    {"-jump", EFFECT_UP, ACTION_JUMP, {{0}}},
    {"+slide", EFFECT_DOWN, ACTION_SLIDE, {{0}}},
    {"-slide", EFFECT_UP, ACTION_SLIDE, {{0}}},
    {"dash", EFFECT_TAP, ACTION_DASH, {{0}}},
    {"left", EFFECT_TAP, ACTION_LEFT, {{0}}},
    {"right", EFFECT_TAP, ACTION_RIGHT, {{0}}},
    {"look", EFFECT_NONE, ACTION_COUNT, {{"the yaw", -360, 360}, {"the pitch", -90, 90}}},
    {"strafe", EFFECT_NONE, ACTION_COUNT, {{"strafe", -1, 1}}},
    {"brake", EFFECT_NONE, ACTION_COUNT, {{"brake", 0, 1}}},
};

typedef struct {
    double when; // a tick or an x
    uint32_t line;
    uint8_t verb;
} Cue;

// In order of `when`.
typedef struct {
    Cue *at;
    size_t count, capacity, next;
} Cues;

struct Script {
    Cues by_tick, by_x;
    uint8_t held;
};

// Returns the list that the cue belongs in, or NULL on an error.
static Cues *read_when(Script *script, Text *rest, Cue *cue, Error *error) {
    Text word = text_take_word(rest), after = *rest;
    bool metres = text_is((Text){word.at + word.size - 1, 1}, "m");
    word.size -= metres;
    if (!metres && text_is(text_take_word(&after), "m")) {
        metres = true;
        *rest = after;
    }
    if (metres)
        return number_read(word, "the x", -1e9, 1e9, &cue->when, error) ? &script->by_x : NULL;
    int64_t tick = 0;
    Error cause;
    if (!number_read_whole(word, "the tick", 1, UINT32_MAX, &tick, &cause)) {
        error_set(error, 0, "%s: a line starts with a tick, like 60, or an x, like 41.5m",
                  cause.message);
        return NULL;
    }
    cue->when = (double)tick;
    return &script->by_tick;
}

static bool read_verb(Text rest, Cue *cue, Error *error) {
    const Text word = text_take_word(&rest);
    while (cue->verb < COUNT_OF(VERBS) && !text_is(word, VERBS[cue->verb].word))
        cue->verb++;
    if (cue->verb == COUNT_OF(VERBS))
        return error_set(
            error, 0,
            "%s '%s': use +jump, -jump, +slide, -slide, dash, left, right, look, strafe or brake",
            word.size ? "unknown input" : "no input after the time", text_quote(word).string);
    const Argument *arguments = VERBS[cue->verb].arguments;
    double value;
    for (size_t i = 0; i < COUNT_OF(VERBS[0].arguments) && arguments[i].name; i++)
        if (!number_read(text_take_word(&rest), arguments[i].name, arguments[i].low,
                         arguments[i].high, &value, error))
            return false;
    return !rest.size ||
           error_set(error, 0, "unexpected '%s' after the input: write one input a line",
                     text_quote(rest).string);
}

static bool read_cue(Script *script, Text statement, uint32_t line, Error *error) {
    if (script->by_tick.count + script->by_x.count == SCRIPT_MAX_INPUTS)
        return error_set(error, 0, "the script has more than the limit of %d inputs",
                         SCRIPT_MAX_INPUTS);
    Cue cue = {.line = line};
    Cues *cues = read_when(script, &statement, &cue, error);
    if (!cues || !read_verb(statement, &cue, error))
        return false;
    cues->at = memory_reserve(cues->at, &cues->capacity, cues->count + 1, sizeof cue);
    cues->at[cues->count++] = cue;
    return true;
}

static int by_line(const void *left, const void *right) {
    const Cue *a = left, *b = right;
    return (a->line > b->line) - (a->line < b->line);
}

static int by_time(const void *left, const void *right) {
    const Cue *a = left, *b = right;
    return a->when == b->when ? by_line(a, b) : (a->when > b->when) - (a->when < b->when);
}

Script *script_read(Text file, Error *error) {
    Script *script = memory_zeroed(1, sizeof *script);
    script->by_tick.at = memory_reserve(NULL, &script->by_tick.capacity, 1, sizeof(Cue));
    script->by_x.at = memory_reserve(NULL, &script->by_x.capacity, 1, sizeof(Cue));
    Lines lines;
    bool ok = lines_open(&lines, file, error);
    for (Text line; ok && lines_next(&lines, &line);) {
        const Text statement = text_statement(line);
        ok = !statement.size || read_cue(script, statement, lines.number, error);
        if (!ok)
            error->line = lines.number;
    }
    lines_close(&lines);
    if (!ok) {
        script_free(script);
        return NULL;
    }
    qsort(script->by_tick.at, script->by_tick.count, sizeof(Cue), by_time);
    qsort(script->by_x.at, script->by_x.count, sizeof(Cue), by_time);
    return script;
}

void script_free(Script *script) {
    if (!script)
        return;
    free(script->by_tick.at);
    free(script->by_x.at);
    free(script);
}

// Takes the cues that are due, in file order.
static Cues take_due(Cues *cues, double now) {
    Cues due = {.at = cues->at + cues->next};
    while (cues->next + due.count < cues->count && due.at[due.count].when <= now)
        due.count++;
    cues->next += due.count;
    if (due.count > 1)
        qsort(due.at, due.count, sizeof(Cue), by_line);
    return due;
}

Input script_input(Script *script, uint32_t tick, double x) {
    Cues timed = take_due(&script->by_tick, tick), placed = take_due(&script->by_x, x);
    Input input = {.held = script->held};
    while (timed.next < timed.count || placed.next < placed.count) {
        const bool timed_first =
            placed.next == placed.count ||
            (timed.next < timed.count && timed.at[timed.next].line < placed.at[placed.next].line);
        Cues *cues = timed_first ? &timed : &placed;
        const uint8_t verb = cues->at[cues->next++].verb, bit = ACTION_BIT(VERBS[verb].action);
        if (VERBS[verb].effect == EFFECT_DOWN || VERBS[verb].effect == EFFECT_TAP)
            input.pressed |= bit;
        if (VERBS[verb].effect == EFFECT_DOWN)
            input.held |= bit;
        if (VERBS[verb].effect == EFFECT_UP)
            input.held &= (uint8_t)~bit;
    }
    script->held = input.held;
    return input;
}

void script_write(Buffer *out, uint32_t tick, Input before, Input input) {
    for (size_t verb = 0; verb < COUNT_OF(VERBS); verb++) {
        const uint8_t bit = ACTION_BIT(VERBS[verb].action);
        const bool released = (before.held | input.pressed) & ~input.held & bit;
        // A held button has to come up before it can be pressed again.
        if (VERBS[verb].effect == EFFECT_DOWN && input.pressed & before.held & bit)
            buffer_print(out, "%u %s\n", tick, VERBS[verb + 1].word);
        if (VERBS[verb].effect == EFFECT_UP ? released : input.pressed & bit)
            buffer_print(out, "%u %s\n", tick, VERBS[verb].word);
    }
}
