// The monkey soak: random events and window sizes, sent to every screen.
#include "app/levels/templates.h"
#include "app/rig.h"
#include "soak/soak.h"

#define FRAME_SECONDS 0.1

enum {
    PLAY_SECONDS = 20,      // after which the game is launched anew
    PLACE_RUN = PAGE_COUNT, // the pages come first
    PLACE_READY,
    PLACE_LESSONS,
    PLACE_LAB,
    PLACE_VIEWER,
    PLACE_EDITOR,
    PLACE_EDITOR_PAGES,
    PLACE_COUNT
};

#define NAME_PAGE(name) #name,
static const char *const PLACE_NAMES[PLACE_COUNT] = {
    FOR_EACH_PAGE(NAME_PAGE) "run", "ready", "lessons", "lab", "viewer", "editor", "editor_pages"};

static size_t place_of(const ScreenManager *screens) {
    const OpenPage *page = screens_page(screens);
    if (page)
        return page_index(page->def);
    if (screens->viewer || screens->lab)
        return screens->lab ? PLACE_LAB : PLACE_VIEWER;
    if (!screens->play)
        return screens->editor->page == EDITOR_LEVEL_VIEW ? PLACE_EDITOR : PLACE_EDITOR_PAGES;
    if (screens->play->options.is_tutorial)
        return PLACE_LESSONS;
    return screens->play->phase == PHASE_READY ? PLACE_READY : PLACE_RUN;
}

// Mostly a button that works the menus, and otherwise any that a platform may report.
static Button random_button(Rng *rng) {
    static const Button USEFUL[] = {BUTTON_KEY_ENTER, BUTTON_KEY_SPACE,  BUTTON_KEY_DOWN,
                                    BUTTON_KEY_UP,    BUTTON_KEY_LEFT,   BUTTON_KEY_RIGHT,
                                    BUTTON_PAD_DOWN,  BUTTON_MOUSE_LEFT, BUTTON_MOUSE_LEFT};
    if (rng_chance(rng, 0.04))
        return BUTTON_KEY_ESCAPE;
    if (rng_chance(rng, 0.7))
        return USEFUL[rng_int(rng, 0, COUNT_OF(USEFUL) - 1)];
    if (rng_chance(rng, 0.3))
        return (Button)rng_int(rng, BUTTON_PAD_A, BUTTON_PAD_RIGHT);
    return (Button)(rng_chance(rng, 0.8) ? rng_int(rng, 1, BUTTON_KEY_UP)
                                         : rng_int(rng, 1, BUTTON_MOUSE_5));
}

static PlatformEvent random_event(Rng *rng, const Rig *rig) {
    static const char *const TEXTS[] = {
        "a",    "7",
        " ",    "\xc3\xa9",
        "\xff", "%s%n",
        "\n",   "a paste that is rather long, and has \t a tab and \r\n a new line in it"};
    PlatformEvent event = {.kind = PLATFORM_PRESS};
    if (rng_chance(rng, 0.5))
        event.kind = (PlatformEventKind)rng_int(
            rng, 0, rng_chance(rng, 0.02) ? PLATFORM_CONTEXT_RESTORED : PLATFORM_LOOK_STICK);
    if (event.kind <= PLATFORM_REPEAT)
        event.button = random_button(rng);
    event.text = TEXTS[rng_int(rng, 0, COUNT_OF(TEXTS) - 1)];
    event.finger = rng_int(rng, 0, 12);
    const bool is_small = event.kind == PLATFORM_STICK || event.kind == PLATFORM_LOOK_STICK ||
                          event.kind == PLATFORM_WHEEL;
    event.x = (float)(is_small ? rng_between(rng, -1, 1) : rng_between(rng, -9, rig->width + 9));
    event.y = (float)(is_small ? rng_between(rng, -1, 1) : rng_between(rng, -9, rig->height + 9));
    return event;
}

static void send_random_events(Rng *rng, Rig *rig) {
    for (int32_t left = rng_int(rng, 0, 3); left > 0; left--) {
        PlatformEvent event = random_event(rng, rig);
        rig_send(rig, event);
        if (event.kind == PLATFORM_PRESS && rng_chance(rng, 0.9)) {
            event.kind = PLATFORM_RELEASE;
            rig_send(rig, event);
        }
    }
    if (rng_chance(rng, 0.01)) {
        rig->width = rng_chance(rng, 0.1) ? 1 : rng_int(rng, 1, 2600);
        rig->height = rng_int(rng, 1, 1500);
    }
}

// Starts on a random screen, since random events would seldom reach a plaza, the editor or the end
// of the main menu.
static void begin_somewhere(Rng *rng, Rig *rig) {
    const Tuning tuning = tuning_default();
    PlayOptions options = {.course = {.all_views = true, .tuning = tuning},
                           .fresh_seeds = true,
                           .entropy = rng_next(rng),
                           .on_run_over = rig_note_report};
    options.continues = rng_chance(rng, 0.15);
    if (options.continues)
        rig_save_adventure(rig, rng_chance(rng, 0.4) ? LAST_PLAZA : 2, 900);
    const bool at_title = !options.continues && rng_chance(rng, 0.9);
    rig->screens = screens_create(&rig->context, &options, &tuning, at_title);
    rig->screen = screens_screen(rig->screens);
    if (options.continues && rng_chance(rng, 0.4))
        rig->screens->play->run->adventure.progress.at.road = ROAD_UNCHOSEN;
    rig_draw(rig);
    if (!at_title)
        return;
    if (rng_chance(rng, 0.25)) {
        LevelPick pick = {.edits = true};
        const Text plain = template_text((View)rng_int(rng, 0, VIEW_COUNT - 1));
        buffer_add(&pick.text, plain.at, plain.size);
        screens_open_level(rig->screens, pick, NULL);
        return;
    }
    if (rng_chance(rng, 0.15)) {
        page_open(rig->screens->title->page,
                  rng_chance(rng, 0.5) ? &OPENING_PAGE : &ADVENTURES_PAGE);
        return;
    }
    Menu *main_menu = &rig->screens->title->page->menu;
    main_menu->focus = (uint32_t)rng_int(rng, 0, (int32_t)main_menu->count - 1);
    rig_tap(rig, BUTTON_KEY_ENTER);
}

static void launch_and_play(Rng *rng, uint32_t frames, uint32_t visits[PLACE_COUNT]) {
    Rig rig;
    rig_open(&rig);
    context_set_saves(&rig.context, saves_open_default());
    begin_somewhere(rng, &rig);
    for (uint32_t frame = 0; frame < frames; frame++) {
        send_random_events(rng, &rig);
        context_advance(&rig.context, rig.screen, FRAME_SECONDS);
        rig_draw(&rig);
        visits[place_of(rig.screens)]++;
    }
    rig_close(&rig);
}

bool soak_monkey(uint32_t seconds, uint32_t seed) {
    if (!getenv("XDG_DATA_HOME") || !getenv("XDG_CONFIG_HOME")) {
        puts("set XDG_DATA_HOME and XDG_CONFIG_HOME to folders whose saves may be ruined");
        return false;
    }
    Rng rng = rng_stream(seed, "monkey", 0);
    uint32_t visits[PLACE_COUNT] = {0};
    for (uint32_t played = 0; played < seconds; played += PLAY_SECONDS)
        launch_and_play(&rng, (uint32_t)lround(PLAY_SECONDS / FRAME_SECONDS), visits);
    printf("seconds at each screen:");
    for (int place = 0; place < PLACE_COUNT; place++)
        if (place >= PAGE_COUNT || PAGES[place]->run)
            printf(" %s %.1f", PLACE_NAMES[place], visits[place] * FRAME_SECONDS);
    puts("");
    return true;
}
