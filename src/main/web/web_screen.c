#include "main/web/web_screen.h"

#include <emscripten/emscripten.h>
#include <string.h>

#include "app/course_link.h"
#include "app/lab/tuning_file.h"
#include "app/screens/play_screen.h"
#include "app/settings/settings_file.h"
#include "core/base/memory.h"
#include "engine/io/file.h"
#include "formats/level_code.h"
#include "formats/level_text.h"
#include "main/web/page.h"
#include "main/web/status.h"

// The page's address

static bool read_quality(Text link, Quality *quality, Error *error) {
    int index;
    const bool ok =
        link_read_choice(link, "quality", QUALITY_WORDS, COUNT_OF(QUALITY_WORDS), &index, error);
    *quality = index < 0 ? QUALITY_AUTO : (Quality)index;
    return ok;
}

static bool read_query(Text query, UrlOptions *url, Error *error) {
    Link link;
    if (!link_read(query, &link, error) || !read_quality(query, &url->quality, error))
        return false;
    PlayOptions *plan = &url->plan;
    Buffer unused = {0};
    plan->autoplay = link_parameter(query, "autoplay", &unused);
    buffer_free(&unused);
    plan->course = link.course;
    plan->lab = link.is_lab;
    plan->fresh_seeds = !link.course.seed[0];
    plan->continues = link.course.mode == MODE_ADVENTURE && plan->fresh_seeds;
    url->skips_title = !plan->fresh_seeds || link.has_view || link.has_mode || link.has_tuning ||
                       plan->autoplay || link.course.character != CHARACTER_FOX;
    return true;
}

// On failure the address asks for nothing but the title.
static bool url_options_read(UrlOptions *url, Error *error) {
    *url = (UrlOptions){.plan.course = {.all_views = true, .tuning = tuning_default()}};
    const size_t capacity = page_query(NULL, 0) + 1;
    char *query = memory_zeroed(capacity, 1);
    page_query(query, capacity);
    char *fragment = query + strcspn(query, "#");
    if (strncmp(fragment, LEVEL_LINK_MARK, strlen(LEVEL_LINK_MARK)) == 0)
        buffer_print(&url->level, "%s", fragment);
    *fragment = '\0';
    const bool ok = read_query(text_of(query), url, error);
    free(query);
    return ok;
}

// Opening

#define TOUCH_INTERFACE_SCALE 1.3
#define FINGER_CSS_PIXELS 44
#define SETTINGS_READ_SECONDS 1.0
#define WARNED_PATH "/surefoot/warned-of-storage"

static void open_screens(WebScreen *web, bool at_title) {
    PlayOptions plan = web->url.plan;
    plan.entropy = platform_entropy();
    settings_tune(&web->context->settings, &plan.course.tuning);
    // A link's tuning is for its own course, and not for what is picked at the title.
    Tuning tuning = plan.lab ? plan.course.tuning : tuning_default();
    settings_tune(&web->context->settings, &tuning);
    web->screens = screens_create(web->context, &plan, &tuning, at_title);
}

static void tell_of_problems(AppContext *context, const SettingsProblems *problems) {
    if (problems->count)
        notices_add(&context->notices, "Some settings are at their defaults: %s.",
                    problems->at[0].message);
}

// Where storage is denied, the saves' notice speaks for the settings too.
static void load_settings(WebScreen *web) {
    AppContext *context = web->context;
    Settings settings = settings_default();
    SettingsProblems problems = {0};
    Error ignored;
    const bool has_file = settings_file_path(&context->settings_path, &ignored);
    const bool is_first = !has_file || file_is_absent(context->settings_path.data);
    if (has_file)
        settings = settings_file_load(context->settings_path.data, &problems);
    tell_of_problems(context, &problems);
    web->stored = settings;
    if (web->url.quality != QUALITY_AUTO)
        settings.quality = web->url.quality;
    settings.fullscreen = false; // which a browser grants only to a gesture
    context_set_settings(context, &settings);
    if (is_first && page_is_for_touch()) {
        context->settings.interface_scale = TOUCH_INTERFACE_SCALE;
        context_apply_settings(context);
        context_save_settings(context);
    }
}

void web_screen_begin(WebScreen *web, AppContext *context) {
    *web = (WebScreen){.context = context, .is_for_touch = page_is_for_touch()};
    context->in_browser = true;
    if (web->is_for_touch)
        context->controls.device = DEVICE_TOUCH;
    Error error;
    if (!url_options_read(&web->url, &error))
        notices_add(&context->notices, "This link leads to no course: %s.", error.message);
    load_settings(web);
    context_set_saves(context, saves_open_default());
    Buffer *level = &web->url.level;
    open_screens(web, !web->url.skips_title || level->size);
    if (level->size)
        screens_receive(web->screens, (Text){level->data, level->size});
    buffer_free(level);
}

// Files

bool web_screen_download_replay(WebScreen *web, const char *name, Error *error) {
    const Saves *saves = web->context->saves;
    const KeptReplay *replay = replay_index_find(&saves_profile(saves)->replays, name);
    if (!replay)
        return error_set(error, 0, "it is no longer kept");
    Buffer file;
    const bool ok = saves_read_replay(saves, replay, &file, error);
    if (ok)
        page_download(name, file.data, file.size);
    buffer_free(&file);
    return ok;
}

// Exports the stored settings, with any changes that could not be stored, and without the
// address's.
static void export_settings(const AppContext *context, Buffer *file) {
    const char *path = context->settings_path.size ? context->settings_path.data : "";
    Error ignored;
    (void)settings_file_text(path, &context->saved, &context->settings, file, &ignored);
}

void web_screen_export(WebScreen *web) {
    Buffer settings = {0}, tuning = {0}, path = {0}, file = {0};
    Error ignored;
    export_settings(web->context, &settings);
    if (tuning_file_usual_path(&path, &ignored))
        (void)file_read(path.data, TUNING_MAX_BYTES, &tuning, &ignored);
    saves_export(web->context->saves, (Text){settings.data, settings.size},
                 (Text){tuning.data, tuning.size}, &file);
    page_download("surefoot.saves", file.data, file.size);
    buffer_free(&settings);
    buffer_free(&tuning);
    buffer_free(&path);
    buffer_free(&file);
}

static bool open_level(WebScreen *web, Text file, Error *error) {
    Buffer text = {0};
    Error cause;
    const bool ok = level_text_read(file, &text, &cause);
    if (ok)
        screens_receive(web->screens, (Text){text.data, text.size});
    buffer_free(&text);
    if (ok || level_code_is_meant(file))
        return ok || error_set(error, 0, "%s", cause.message);
    return error_set(error, 0, "it is not a Surefoot replay or saves, nor a level (%s)",
                     error_text(&cause).string);
}

bool web_screen_open(WebScreen *web, Text file, Error *error) {
    if (file.size && !replay_is_meant(file))
        return open_level(web, file, error);
    Playback *playback = playback_open_unchecked(file, error);
    if (playback)
        screens_watch(web->screens, playback, true);
    return playback != NULL;
}

static void import_settings(AppContext *context, Text file) {
    Settings settings = settings_default();
    SettingsProblems problems = {0};
    settings_read(&settings, file, &problems);
    tell_of_problems(context, &problems);
    settings.fullscreen = context->settings.fullscreen;
    context->settings = settings;
    context_apply_settings(context);
    context_save_settings(context);
}

static void import_tuning(AppContext *context, Text file) {
    Buffer path = {0};
    Error error;
    if (!tuning_file_usual_path(&path, &error) ||
        !file_write(path.data, file.at, file.size, &error))
        notices_add(&context->notices, "The lab's tuning could not be saved: %s.", error.message);
    buffer_free(&path);
}

bool web_screen_import(WebScreen *web, const SaveArchive *archive, Error *error) {
    if (!saves_import(web->context->saves, archive, error))
        return false;
    screens_destroy(web->screens);
    if (archive->settings.size)
        import_settings(web->context, archive->settings);
    if (archive->tuning.size)
        import_tuning(web->context, archive->tuning);
    open_screens(web, true);
    return true;
}

// Each frame

static void copy_link(const char *preface, const CourseSpec *spec) {
    Buffer query = {0};
    link_write(spec, &query);
    page_copy_link(preface, query.data);
    buffer_free(&query);
}

static void apply_page_requests(WebScreen *web) {
    AppContext *context = web->context;
    const Run *run = status_run(web->screens);
    if (context->wants_link && run)
        copy_link(context->link_preface.string, course_spec(run->course));
    if (context->level_link.size)
        page_copy_link("", context->level_link.data);
    context->level_link.size = 0;
    Error error;
    const PlayScreen *play = web->screens->play;
    if (context->wants_replay && play &&
        !web_screen_download_replay(web, play->report.replay, &error))
        notices_add(&context->notices, "The replay cannot be saved: %s.", error.message);
    if (context->download_name)
        page_download(context->download_name, context->download.data, context->download.size);
    if (context->wants_to_quit)
        page_open_menu();
    context->download_name = NULL;
    context->wants_link = context->wants_replay = context->wants_to_quit = false;
}

static void handle(void *self, const PlatformEvent *event, Commands commands) {
    WebScreen *web = self;
    if (!web->screens)
        return;
    if (event->kind == PLATFORM_QUIT) {
        screens_destroy(web->screens);
        web->screens = NULL;
        context_save_all(web->context);
        return;
    }
    const Screen screen = screens_screen(web->screens);
    screen.handle(screen.self, event, commands);
    apply_page_requests(web);
}

// Takes in what another tab has changed, and leaves the rest as it is here.
static void reload_settings(WebScreen *web, double seconds) {
    AppContext *context = web->context;
    web->since_settings_read += seconds;
    if (web->since_settings_read < SETTINGS_READ_SECONDS || !context->settings_path.size)
        return;
    web->since_settings_read = 0;
    context_save_settings(context);
    SettingsProblems problems = {0};
    const Settings stored = settings_file_load(context->settings_path.data, &problems);
    if (problems.count || context->settings_save_failed || !settings_differ(&stored, &web->stored))
        return;
    Buffer text = {0};
    Settings merged = settings_default();
    settings_write(&context->settings, &text);
    if (settings_amend(&text, &web->stored, &stored, &problems.at[0])) {
        settings_read(&merged, (Text){text.data, text.size}, &problems);
        merged.fullscreen = context->settings.fullscreen;
        context->settings_override_tuning |= merged.auto_turn != context->settings.auto_turn;
        context_set_settings(context, &merged);
    }
    web->stored = stored;
    buffer_free(&text);
}

// Asks once there is something to keep. If the browser declines, the player is told once, and from
// then on in the Files menu. That notice waits for the title, or until there is much to lose.
static void request_lasting_storage(WebScreen *web) {
    const Saves *saves = web->context->saves;
    const bool has_any = saves_profile(saves)->totals.runs ||
                         (web->screens->title && shelf_at(saves_shelf(web->context->saves), 0));
    if (web->has_warned || !has_any || !saves_is_saved(saves))
        return;
    if (!web->has_asked_to_last)
        page_ask_for_lasting_storage();
    web->has_asked_to_last = true;
    web->has_warned = (web->screens->title || profile_has_much_to_lose(saves_profile(saves))) &&
                      page_storage_may_be_cleared();
    Error ignored;
    if (web->has_warned && file_is_absent(WARNED_PATH) && file_write(WARNED_PATH, "", 0, &ignored))
        notices_add(&web->context->notices, "This browser may clear your saves if you stay away. "
                                            "Export them from Files, on the title.");
}

static void advance(void *self, double seconds) {
    WebScreen *web = self;
    const Screen screen = screens_screen(web->screens);
    screen.advance(screen.self, seconds);
    if (web->context->is_mid_run)
        return;
    reload_settings(web, seconds);
    request_lasting_storage(web);
}

static const DrawList *draw(void *self) {
    WebScreen *web = self;
    const Screen screen = screens_screen(web->screens);
    if (web->is_for_touch)
        web->context->canvas->finger =
            (float)(FINGER_CSS_PIXELS * emscripten_get_device_pixel_ratio());
    const DrawList *world = screen.draw(screen.self);
    const Run *run = status_run(web->screens);
    const char *name = status_screen(web->screens), *view = run ? view_name(run->runner.view) : "";
    const bool has_full_page = status_has_full_page(web->screens);
    if (name != web->screen || view != web->view || has_full_page != web->has_full_page)
        page_show(name, view, has_full_page);
    web->has_full_page = has_full_page;
    web->screen = name;
    web->view = view;
    return world;
}

Screen web_screen(WebScreen *web) {
    return (Screen){web, handle, advance, draw};
}
