// Parses and checks the command line. FLAGS declares each flag once, with the commands that take
// it.
#include <getopt.h>
#include <string.h>
#include <time.h>

#include "app/seed.h"
#include "app/settings/settings_file.h"
#include "core/base/memory.h"
#include "core/base/number.h"
#include "engine/io/file.h"
#include "main/cli/cli.h"
#include "main/cli/level_files.h"

typedef struct Flag Flag;
typedef bool (*FlagReader)(Options *options, const Flag *flag, Text value, Error *error);

struct Flag {
    const char *name;
    const char *value; // its name in the help; NULL for a switch
    uint32_t commands;
    FlagReader read;
    size_t offset; // in Options, for the readers that serve many flags
    double low, high;
    const char *help;
};

static void *field_of(Options *options, const Flag *flag) {
    return (char *)options + flag->offset;
}

static bool read_switch(Options *options, const Flag *flag, Text value, Error *error) {
    (void)value;
    (void)error;
    *(bool *)field_of(options, flag) = true;
    return true;
}

static bool read_path(Options *options, const Flag *flag, Text value, Error *error) {
    *(const char **)field_of(options, flag) = value.at;
    return value.size || error_set(error, 0, "the file's name is empty");
}

static bool add_name(const char **names, size_t *count, Text value, Error *error) {
    if (*count == TILED_MAX_NAMES)
        return error_set(error, 0, "it may be given at most %d times", TILED_MAX_NAMES);
    names[(*count)++] = value.at;
    return value.size || error_set(error, 0, "the name is empty");
}

static bool read_solid_layer(Options *options, const Flag *flag, Text value, Error *error) {
    (void)flag;
    TiledHints *hints = &options->source.hints;
    return add_name(hints->solid_layers, &hints->solid_layer_count, value, error);
}

static bool read_class(Options *options, const Flag *flag, Text value, Error *error) {
    (void)flag;
    TiledHints *hints = &options->source.hints;
    return add_name(hints->classes, &hints->class_count, value, error);
}

static bool read_count(Options *options, const Flag *flag, Text value, Error *error) {
    int64_t count = 0;
    const bool ok = number_read_whole(value, "it", flag->low, flag->high, &count, error);
    *(uint32_t *)field_of(options, flag) = (uint32_t)count;
    return ok;
}

static bool read_number(Options *options, const Flag *flag, Text value, Error *error) {
    return number_read(value, "it", flag->low, flag->high, field_of(options, flag), error);
}

static bool read_seed(Options *options, const Flag *flag, Text value, Error *error) {
    (void)flag;
    options->has_link = link_is_meant(value);
    return options->has_link ? link_read(value, &options->link, error)
                             : seed_spell(value, options->course.seed, error);
}

static bool read_exact_seed(Options *options, const Flag *flag, Text value, Error *error) {
    (void)flag;
    return seed_copy(value, options->course.seed, error);
}

static bool read_seeds(Options *options, const Flag *flag, Text value, Error *error) {
    Text first, last;
    if (!text_split(value, "..", &first, &last))
        return error_set(error, 0, "expected a range like 1..100, not '%s'",
                         text_quote(value).string);
    return number_read_whole(first, "the first seed", flag->low, flag->high, &options->first_seed,
                             error) &&
           number_read_whole(last, "the last seed", (double)options->first_seed, flag->high,
                             &options->last_seed, error);
}

static bool read_size(Options *options, const Flag *flag, Text value, Error *error) {
    Text across, down;
    if (!text_split(value, "x", &across, &down) && !text_split(value, "X", &across, &down))
        return error_set(error, 0, "expected a size like 1280x720, not '%s'",
                         text_quote(value).string);
    int64_t width = 0, height = 0;
    const bool ok = number_read_whole(across, "the width", flag->low, flag->high, &width, error) &&
                    number_read_whole(down, "the height", flag->low, flag->high, &height, error);
    options->width = (int32_t)width;
    options->height = (int32_t)height;
    return ok;
}

// As a flag's `value`, this stands for the name of each view, and then "all".
static const char VIEW_CHOICES[] = "VIEW";

typedef struct {
    char string[128];
} ValueName;

// The flag's value as its help spells it, which is empty for a switch.
static ValueName value_name(const Flag *flag) {
    Buffer views = {0};
    for (View view = 0; view < VIEW_COUNT; view++)
        buffer_print(&views, "%s|", view_name(view));
    buffer_print(&views, "all");
    const char *text = flag->value == VIEW_CHOICES ? views.data : flag->value;
    ValueName name;
    (void)snprintf(name.string, sizeof name.string, "%s", text ? text : "");
    buffer_free(&views);
    return name;
}

// Finds `value` among the flag's choices, which its help spells "a|b|c" in the order of their enum.
static bool find_choice(const Flag *flag, Text value, int *index, Error *error) {
    const ValueName choices = value_name(flag);
    const char *choice = choices.string;
    for (*index = 0; *choice; ++*index) {
        char word[16] = "";
        const size_t size = strcspn(choice, "|");
        if (text_is(value, memcpy(word, choice, size)))
            return true;
        choice += size + (choice[size] == '|');
    }
    return error_set(error, 0, "expected %s, not '%s'", choices.string, text_quote(value).string);
}

static bool read_view(Options *options, const Flag *flag, Text value, Error *error) {
    int index;
    const bool ok = find_choice(flag, value, &index, error);
    options->course.all_views = index == VIEW_COUNT;
    options->course.view = options->course.all_views ? VIEW_SIDE : (View)index;
    return ok;
}

static bool read_quality(Options *options, const Flag *flag, Text value, Error *error) {
    int index;
    const bool ok = find_choice(flag, value, &index, error);
    options->quality = (Quality)index;
    return ok;
}

static bool read_format(Options *options, const Flag *flag, Text value, Error *error) {
    int index;
    const bool ok = find_choice(flag, value, &index, error);
    options->format = (Format)index;
    return ok;
}

static bool read_mode(Options *options, const Flag *flag, Text value, Error *error) {
    int index;
    const bool ok = find_choice(flag, value, &index, error);
    options->lab = index == MODE_COUNT; // the lab is not a Mode: it has no course of its own
    options->course.mode = options->lab ? MODE_ENDLESS : (Mode)index;
    return ok;
}

static bool read_runner(Options *options, const Flag *flag, Text value, Error *error) {
    int index;
    const bool ok = find_choice(flag, value, &index, error);
    options->course.character = ok ? (Character)index : CHARACTER_FOX;
    return ok;
}

static bool read_medal(Options *options, const Flag *flag, Text value, Error *error) {
    int index;
    options->autoplay = find_choice(flag, value, &index, error);
    options->medal = (Medal)(MEDAL_BRONZE + index);
    return options->autoplay;
}

static bool read_road(Options *options, const Flag *flag, Text value, Error *error) {
    int index;
    const bool ok = find_choice(flag, value, &index, error);
    options->course.road = index == 1 ? ROAD_WILD : ROAD_CALM;
    return ok;
}

#define IN(name) (1u << SUBCOMMAND_##name)
#define COURSE (IN(PLAY) | IN(SIM) | IN(GEN) | IN(CHECK) | IN(SHOT))
#define MAPS (COURSE | IN(EDIT) | IN(LINK))
#define AT(field) offsetof(Options, field)

enum {
    MAX_METRES = 1000000,
    MAX_TICKS = 1000000000
};

// clang-format off
static const Flag FLAGS[] = {
    {"seed", "TEXT", COURSE, read_seed, 0, 0, 0, "the generated course with this seed, or of this link"},
    {"exact-seed", "TEXT", COURSE, read_exact_seed, 0, 0, 0, "a seed whose capitals, spaces and accents all count"},
    {"seeds", "A..B", IN(CHECK), read_seeds, 0, 0, 1e12, "the courses with each of these numbers as seed"},
    {"view", VIEW_CHOICES, COURSE | IN(EDIT), read_view, 0, 0, 0, "of a generated course (all), or of a new level"},
    {"level", "FILE", COURSE, read_path, AT(level_path), 0, 0, "the course in a level file, a Tiled map or a file with a code"},
    {"pieces", "FOLDER", COURSE, read_path, AT(pieces_path), 0, 0, "mix the levels in it into a generated course"},
    {"page", "ADDRESS", IN(LINK), read_path, AT(page), 0, 0, "print a link to the game at this address"},
    {"solid-layer", "NAME", MAPS, read_solid_layer, 0, 0, 0, "a layer of a Tiled map that is ground; may be repeated"},
    {"class", "NAME=KIND", MAPS, read_class, 0, 0, 0, "what a class, layer or object of a Tiled map is; may be repeated"},
    {"hero", "PIXELS", MAPS, read_number, AT(source.hints.hero), 1, 10000, "scale a Tiled map so that the runner is this tall"},
    {"jump", "PIXELS", MAPS, read_number, AT(source.hints.jump), 1, 100000, "give it one jump this high there, and no dash"},
    {"tuning", "FILE", COURSE | IN(TUNING) | IN(FEEL), read_path, AT(tuning_path), 0, 0, "read KEY = VALUE lines"},
    {"set", "KEY=VALUE", COURSE | IN(TUNING) | IN(FEEL), NULL, 0, 0, 0, "change a tuning value, after --tuning"},
    {"mode", "endless|daily|adventure|lab", COURSE, read_mode, 0, 0, 0, "the game mode (endless)"},
    {"runner", "fox|hare|badger", COURSE, read_runner, 0, 0, 0, "who runs, and whom the course is laid for (fox)"},
    {"road", "calm|wild", COURSE & ~IN(PLAY), read_road, 0, 0, 0, "from each plaza of an Adventure (calm)"},
    {"inputs", "FILE", IN(SIM), read_path, AT(inputs), 0, 0, "play an input script"},
    {"autoplay", NULL, IN(PLAY) | IN(SIM), read_switch, AT(autoplay), 0, 0, "let the autopilot play"},
    {"bold", NULL, IN(PLAY) | IN(SIM), read_switch, AT(bold), 0, 0, "have it take the hard road of each fork"},
    {"medal", "bronze|silver|gold", IN(SIM), read_medal, 0, 0, 0, "have it make the run that sets this medal of a Daily"},
    {"jitter-ms", "N", IN(PLAY) | IN(SIM), read_count, AT(jitter_ms), 0, 1000, "put its presses up to N ms early or late"},
    {"zen", NULL, IN(SIM), read_switch, AT(course.assists.zen), 0, 0, "fly on after each death, as the Zen assist does"},
    {"aim-error", "DEGREES", IN(PLAY) | IN(SIM), read_number, AT(aim_error), 0, 45, "put its aim in first person up to that far off"},
    {"ticks", "N", IN(SIM), read_count, AT(ticks), 0, MAX_TICKS, "stop after N ticks (72000 without any limit)"},
    {"metres", "N", IN(SIM) | IN(GEN) | IN(CHECK), read_number, AT(metres), 0, MAX_METRES, "how far from the start to go"},
    {"trace", NULL, IN(SIM), read_switch, AT(trace), 0, 0, "print a line for every tick"},
    {"record", "FILE", IN(PLAY) | IN(SIM), read_path, AT(record), 0, 0, "write a replay"},
    {"audio", "FILE", IN(SIM), read_path, AT(audio), 0, 0, "write the run's sound as a WAV file"},
    {"replay", "FILE", IN(PLAY), read_path, AT(replay), 0, 0, "watch a replay"},
    {"ghost", "FILE", IN(PLAY), read_path, AT(ghost), 0, 0, "race a replay, on its course"},
    {"format", "json|level|png|tmj", IN(GEN), read_format, 0, 0, 0, "what to write (as the name after -o ends, or else json)"},
    {"window-ms", "N", IN(CHECK), read_count, AT(window_ms), 0, 10000, "the window to prove at; 0 asks for any route"},
    {"measure", NULL, IN(CHECK), read_switch, AT(measure), 0, 0, "also find the widest fair window"},
    {"route", "FILE", IN(CHECK), read_path, AT(route), 0, 0, "write the route as an input script"},
    {"budget", "TICKS", IN(CHECK), read_count, AT(budget), 1, MAX_TICKS, "the most search from any one ledge (80000000)"},
    {"jobs", "N", IN(CHECK), read_count, AT(jobs), 1, 256, "check N seeds at once"},
    {"json", NULL, IN(CHECK) | IN(VERIFY) | IN(FEEL) | IN(BENCH), read_switch, AT(json), 0, 0, "answer in JSON"},
    {"at", "METRES", IN(SHOT), read_number, AT(at), 0, MAX_METRES, "how far from the start"},
    {"size", "WxH", IN(PLAY) | IN(EDIT) | IN(SHOT), read_size, 0, 16, 8192, "in pixels (1280x720)"},
    {"quality", "auto|low|high", IN(PLAY) | IN(EDIT) | IN(SHOT), read_quality, 0, 0, 0, "how much picture to draw"},
    {"output", "FILE", IN(GEN) | IN(SHOT), read_path, AT(output), 0, 0, "where to write; -o for short"},
    {"help", NULL, ~0u, read_switch, AT(help), 0, 0, "show this"},
};
// clang-format on

void options_print_help(Subcommand command, FILE *out) {
    for (const Flag *flag = FLAGS; flag < FLAGS + COUNT_OF(FLAGS); flag++)
        if (flag->commands & 1u << command)
            (void)fprintf(out, "  --%s %-*s %s\n", flag->name, 23 - (int)strlen(flag->name),
                          value_name(flag).string, flag->help);
}

typedef struct {
    Subcommand command;
    const char *name; // of the command
    bool given[COUNT_OF(FLAGS)];
    size_t set_count;
    Buffer unnamed_inputs; // for outputs_check()
} Parser;

static size_t flag_index(const char *name) {
    size_t index = 0;
    while (strcmp(FLAGS[index].name, name) != 0)
        index++;
    return index;
}

static bool was_given(const Parser *parser, const char *name) {
    return parser->given[flag_index(name)];
}

static bool read_flag(Parser *parser, Options *options, size_t index, const char *value,
                      Error *error) {
    const Flag *flag = &FLAGS[index];
    if (!(flag->commands & 1u << parser->command))
        return error_set(error, 0, "`%s` does not take --%s", parser->name, flag->name);
    parser->given[index] = true;
    if (!flag->read)
        options->sets[parser->set_count++] = value;
    Error cause;
    return !flag->read || flag->read(options, flag, text_of(value ? value : ""), &cause) ||
           error_set(error, 0, "--%s: %s", flag->name, cause.message);
}

static bool read_flags(Parser *parser, Options *options, int argc, char **argv, Error *error) {
    enum {
        FIRST_CODE = 256
    };
    struct option table[COUNT_OF(FLAGS) + 1] = {{0}};
    for (size_t i = 0; i < COUNT_OF(FLAGS); i++)
        table[i] = (struct option){FLAGS[i].name, FLAGS[i].value ? required_argument : no_argument,
                                   NULL, FIRST_CODE + (int)i};
    for (int code; (code = getopt_long(argc, argv, ":o:h", table, NULL)) != -1;) {
        if (code == ':')
            return error_set(error, 0, "%s needs a value", argv[optind - 1]);
        if (code == '?' && optopt && optopt < FIRST_CODE)
            return error_set(error, 0, "unknown option '-%c'", optopt);
        if (code == '?')
            return error_set(error, 0, "unknown option '%s'",
                             text_quote(text_of(argv[optind - 1])).string);
        const size_t index = code >= FIRST_CODE ? (size_t)(code - FIRST_CODE)
                                                : flag_index(code == 'o' ? "output" : "help");
        if (!read_flag(parser, options, index, optarg, error))
            return false;
    }
    if (parser->command == SUBCOMMAND_VERIFY && optind < argc)
        options->replay = argv[optind++];
    if ((parser->command == SUBCOMMAND_EDIT || parser->command == SUBCOMMAND_LINK) && optind < argc)
        options->operand = argv[optind++];
    return optind == argc || error_set(error, 0, "unexpected argument '%s'",
                                       text_quote(text_of(argv[optind])).string);
}

static const char *const CLASHES[][2] = {
    {"level", "seed"},       {"level", "seeds"},       {"seed", "seeds"},
    {"seeds", "route"},      {"inputs", "autoplay"},   {"replay", "seed"},
    {"replay", "level"},     {"replay", "view"},       {"replay", "tuning"},
    {"replay", "set"},       {"replay", "autoplay"},   {"replay", "record"},
    {"replay", "ghost"},     {"exact-seed", "seed"},   {"exact-seed", "seeds"},
    {"exact-seed", "level"}, {"exact-seed", "replay"}, {"replay", "runner"},
    {"medal", "inputs"},     {"medal", "bold"},        {"medal", "jitter-ms"},
    {"medal", "aim-error"},  {"pieces", "level"},      {"pieces", "replay"},
    {"pieces", "ghost"},
};

static bool has_ending(const char *path, const char *ending) {
    const char *dot = path ? strrchr(path, '.') : NULL;
    return dot && text_is(text_of(dot), ending);
}

static bool check_format(const Parser *parser, Options *options, Error *error) {
    if (has_ending(options->output, ".tmx"))
        return error_set(error, 0, "maps are written as Tiled's JSON: end the name in .tmj");
    static const char *const ENDINGS[] = {[FORMAT_JSON] = ".json",
                                          [FORMAT_LEVEL] = ".level",
                                          [FORMAT_PNG] = ".png",
                                          [FORMAT_TMJ] = ".tmj"};
    for (Format format = 0; format < COUNT_OF(ENDINGS); format++)
        if (!was_given(parser, "format") && has_ending(options->output, ENDINGS[format]))
            options->format = format;
    if (options->format != FORMAT_TMJ || options->level_path)
        return true;
    CourseSpec *course = &options->course;
    if (course->mode != MODE_ENDLESS ||
        (options->has_view && (course->all_views || !VIEWS[course->view].has_tiles)))
        return error_set(error, 0, "a Tiled map holds the side view only: use --view side%s",
                         course->mode == MODE_ENDLESS ? "" : ", and no --mode");
    course->all_views = false;
    course->view = VIEW_SIDE;
    return true;
}

// The other flags overrule what a link says.
static void follow_link(Options *options) {
    const Link *link = &options->link;
    CourseSpec course = link->course;
    if (options->has_view) {
        course.view = options->course.view;
        course.all_views = options->course.all_views;
    }
    if (options->has_mode || (!link->has_mode && !course.all_views))
        course.mode = options->course.mode;
    if (options->has_runner)
        course.character = options->course.character;
    course.road = options->course.road;
    course.assists.zen = options->course.assists.zen;
    options->lab |= link->is_lab && !options->has_mode;
    options->course = course;
    options->has_view = options->has_mode = options->has_runner = true;
}

static bool check_mode(const Parser *parser, Options *options, Error *error) {
    CourseSpec *course = &options->course;
    options->has_mode = was_given(parser, "mode");
    options->has_view = was_given(parser, "view");
    options->has_runner = was_given(parser, "runner");
    if (options->has_link)
        follow_link(options);
    const bool is_daily = seed_is_daily(course->seed, time(NULL));
    if (is_daily && parser->command == SUBCOMMAND_PLAY && !options->has_mode && course->all_views)
        course->mode = MODE_DAILY;
    if (options->lab && parser->command != SUBCOMMAND_PLAY)
        return error_set(error, 0, "--mode lab needs a window: use `surefoot play --mode lab`");
    if (course->mode != MODE_ENDLESS && (options->level_path || !course->all_views))
        return error_set(
            error, 0, "--mode %s runs a generated course through all the views, so it takes no %s",
            mode_name(course->mode), options->level_path ? "--level" : "single --view");
    if (course->mode == MODE_DAILY &&
        ((course->seed[0] && !is_daily) || was_given(parser, "seeds")))
        return error_set(
            error, 0,
            "--mode daily has the date as its seed; for another day, use --seed daily-2026-01-31");
    if (course->mode == MODE_DAILY && was_given(parser, "runner"))
        return error_set(error, 0, "the Daily is the same for everyone, so it takes no --runner");
    if (course->mode == MODE_DAILY && !is_daily)
        seed_of_day(time(NULL), course->seed);
    return true;
}

static bool check_autopilot(const Parser *parser, const Options *options, Error *error) {
    if (was_given(parser, "jitter-ms") && !options->autoplay)
        return error_set(error, 0, "--jitter-ms needs --autoplay");
    if (was_given(parser, "aim-error") && !options->autoplay)
        return error_set(error, 0, "--aim-error needs --autoplay");
    if (options->bold && !options->autoplay)
        return error_set(error, 0, "--bold needs --autoplay");
    if (options->course.road && (options->course.mode != MODE_ADVENTURE || options->inputs))
        return error_set(error, 0, "--road needs --mode adventure, and a script chooses its own");
    if (options->medal && options->course.mode != MODE_DAILY)
        return error_set(error, 0, "--medal needs --mode daily");
    return true;
}

static bool check_flags(const Parser *parser, Options *options, Error *error) {
    for (size_t i = 0; i < COUNT_OF(CLASHES); i++)
        if (was_given(parser, CLASHES[i][0]) && was_given(parser, CLASHES[i][1]))
            return error_set(error, 0, "--%s and --%s cannot be used together", CLASHES[i][0],
                             CLASHES[i][1]);
    if (!check_mode(parser, options, error))
        return false;
    options->has_seeds = was_given(parser, "seeds");
    options->has_tuning =
        options->tuning_path || was_given(parser, "set") || options->link.has_tuning;
    options->has_ticks = was_given(parser, "ticks");
    options->has_metres = was_given(parser, "metres");
    options->has_window = was_given(parser, "window-ms");
    options->has_course = options->level_path || options->course.seed[0] || options->has_seeds;
    const Subcommand command = parser->command;
    if (!check_autopilot(parser, options, error))
        return false;
    const char *map_flag = tiled_hints_flag(&options->source.hints);
    if (command == SUBCOMMAND_LINK && !options->operand)
        return error_set(error, 0, "`link` needs a level file");
    if (options->pieces_path && (options->course.mode != MODE_ENDLESS || options->lab))
        return error_set(error, 0, "--pieces is for Endless only");
    if (map_flag && !options->level_path && !options->operand)
        return error_set(error, 0, "%s needs a Tiled map: --level FILE", map_flag);
    if (COURSE & ~IN(PLAY) & 1u << command && !options->has_course)
        return error_set(error, 0, "`%s` needs a course: --seed TEXT or --level FILE",
                         parser->name);
    if (command == SUBCOMMAND_GEN && !check_format(parser, options, error))
        return false;
    if (command == SUBCOMMAND_SHOT)
        options->format = FORMAT_PNG;
    if (options->format == FORMAT_PNG && !options->output)
        return error_set(error, 0, "a picture needs a file to go to: -o FILE.png");
    return command != SUBCOMMAND_VERIFY || options->replay ||
           error_set(error, 0, "`verify` needs a replay file");
}

// Nothing that is wrong with the settings stops the game.
static void load_settings(Parser *parser, Options *options) {
    Buffer path = {0};
    SettingsProblems problems = {0};
    options->settings = settings_default();
    if (settings_file_path(&path, &problems.at[0]))
        options->settings = settings_file_load(path.data, &problems);
    else
        problems.count = 1;
    for (size_t i = 0; i < problems.count; i++)
        report(EXIT_DONE, path.data, &problems.at[i]);
    if (problems.count)
        (void)fputs("surefoot: using the default for each setting that could not be read\n",
                    stderr);
    options->settings_problems = problems;
    if (path.size)
        buffer_add(&parser->unnamed_inputs, path.data, path.size + 1);
    buffer_free(&path);
    settings_tune(&options->settings, &options->course.tuning);
}

static ExitStatus load_tuning(const Parser *parser, Options *options) {
    Error error;
    Tuning given = tuning_unset();
    if (options->tuning_path) {
        Buffer file;
        const bool ok = file_read(options->tuning_path, TUNING_MAX_BYTES, &file, &error) &&
                        tuning_read(&given, (Text){file.data, file.size}, &error);
        buffer_free(&file);
        if (!ok)
            return report(EXIT_BAD_INPUT, options->tuning_path, &error);
    }
    for (size_t i = 0; i < parser->set_count; i++)
        if (!tuning_assign(&given, text_of(options->sets[i]), &error))
            return report(EXIT_BAD_INPUT, "--set", &error);
    options->source.base = options->course.tuning;
    options->source.changes = tuning_changes_of(&given);
    options->course.tuning = level_source_tuning(&options->source, NULL);
    return EXIT_DONE;
}

static ExitStatus load_level(Parser *parser, Options *options) {
    Error error;
    options->course.level = &options->level;
    options->source.path = options->level_path;
    bool ok =
        level_load(&options->level, &options->source, &options->linked, &options->import, &error);
    report_import(options->level_path, &options->import);
    options->level.has_character &= !options->has_runner;
    options->course.tuning = level_source_tuning(&options->source, &options->level);
    ok = ok && course_start_fits(&options->course, &error);
    buffer_add(&parser->unnamed_inputs, options->linked.data, options->linked.size);
    const bool one_view = !options->course.all_views;
    options->course.all_views = false;
    if (ok && one_view && options->course.view != options->level.view)
        ok = error_set(&error, 0, "it is a %s level, and --view says %s",
                       view_name(options->level.view), view_name(options->course.view));
    return ok ? EXIT_DONE : report(EXIT_BAD_INPUT, options->level_path, &error);
}

static ExitStatus load_pieces(Options *options) {
    const ExitStatus status = own_pieces_load(&options->pieces, options->pieces_path);
    own_pieces_mix(&options->pieces, &options->course);
    if (status == EXIT_DONE && !options->course.own)
        return report(EXIT_BAD_INPUT, options->pieces_path,
                      &(Error){.message = "none of its levels is in the view that --view names"});
    return status;
}

static ExitStatus refuse_usage(const Parser *parser, const Error *error) {
    report(EXIT_BAD_INPUT, NULL, error);
    (void)fprintf(stderr, "See `surefoot %s --help`.\n", parser->name);
    return EXIT_BAD_INPUT;
}

static ExitStatus open_files(Parser *parser, Options *options) {
    if (parser->command == SUBCOMMAND_PLAY || parser->command == SUBCOMMAND_EDIT)
        load_settings(parser, options);
    ExitStatus status = load_tuning(parser, options);
    if (status == EXIT_DONE && options->level_path)
        status = load_level(parser, options);
    if (status == EXIT_DONE && options->pieces_path)
        status = load_pieces(options);
    if (status != EXIT_DONE)
        return status;
    Error error;
    if (!outputs_check(options, &parser->unnamed_inputs, &error))
        return refuse_usage(parser, &error);
    outputs_prepare(options);
    return EXIT_DONE;
}

ExitStatus options_parse(Options *options, Subcommand command, int argc, char **argv) {
    *options = (Options){.course = {.all_views = true, .tuning = tuning_default()},
                         .width = 1280,
                         .height = 720,
                         .jobs = 1,
                         .sets = memory_zeroed((size_t)argc, sizeof(char *))};
    Parser parser = {.command = command, .name = argv[0]};
    Error error;
    ExitStatus status = EXIT_DONE;
    if (!read_flags(&parser, options, argc, argv, &error) ||
        (!options->help && !check_flags(&parser, options, &error)))
        status = refuse_usage(&parser, &error);
    else if (!options->help)
        status = open_files(&parser, options);
    buffer_free(&parser.unnamed_inputs);
    return status;
}

void options_free(Options *options) {
    free((void *)options->sets);
    level_free(&options->level);
    own_pieces_free(&options->pieces);
    tiled_report_free(&options->import);
    buffer_free(&options->linked);
}

double options_metres(const Options *options) {
    const double usual = options->course.level ? INFINITY : 1000;
    return options->has_metres ? options->metres : usual;
}
