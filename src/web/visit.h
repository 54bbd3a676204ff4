// One visit to the page: the whole game as a screen, whose wishes for links, downloads and leaving
// go to the page.
#pragma once

#include "app/shell.h"
#include "web/address.h"

typedef struct {
    Console *console;
    bool is_for_touch;
    Address address;
    Shell *shell;              // NULL once the page is closing
    const char *screen, *view; // that the page was last told of
    bool has_sheet;
} Visit;

// Loads the settings and the saves, and goes where the address says.
void visit_begin(Visit *visit, Console *console);

Screen visit_screen(Visit *visit);

// Of the shelf, from 0.
bool visit_download_replay(Visit *visit, uint32_t index, Error *error);
void visit_export(Visit *visit);

// If these work, they end any run that is under way.
bool visit_watch(Visit *visit, Text replay, Error *error);

// This ends it either way, and goes to the title.
bool visit_import(Visit *visit, const Bundle *bundle, Error *error);
