// The browser's top screen. It wraps the screen manager, and passes what that asks for, such as a
// download or a link, to the page.
#pragma once

#include "app/screens/play_screen.h"
#include "app/screens/screen_manager.h"

// What the page's address asks for, such as `?seed=acorn&view=lanes`. The parameters are those of
// `surefoot play`.
typedef struct {
    PlayOptions plan;
    bool skips_title;
    Quality quality;
    Buffer level; // from `#level=` on, until it has been opened; else empty
} UrlOptions;

typedef struct {
    AppContext *context;
    bool is_for_touch;
    UrlOptions url;
    ScreenManager *screens;    // NULL once the page is closing
    const char *screen, *view; // that the page was last told of
    bool has_full_page;
    Settings stored;                    // as they were when last read from storage
    double since_settings_read;         // seconds
    bool has_asked_to_last, has_warned; // of the browser's storage
} WebScreen;

// Loads the settings and the saves, and goes where the address says.
void web_screen_begin(WebScreen *web, AppContext *context);

Screen web_screen(WebScreen *web);

// `name` is the replay's in the ReplayIndex.
bool web_screen_download_replay(WebScreen *web, const char *name, Error *error);
void web_screen_export(WebScreen *web);

// Plays a level, or opens a replay over whatever is showing. A run under way is paused.
bool web_screen_open(WebScreen *web, Text file, Error *error);

// Success ends any run, and goes to the title.
bool web_screen_import(WebScreen *web, const SaveArchive *archive, Error *error);
