// Watching a replay, with pause, speed and seek.
#pragma once

#include "app/console.h"
#include "game/playback.h"

typedef struct Viewer Viewer;

// It borrows the playback, and starts playing at once.
Viewer *viewer_create(Console *console, Playback *playback);
void viewer_destroy(Viewer *viewer);

// Has it offer to go back instead of quitting. Its owner heeds the request.
void viewer_offer_way_back(Viewer *viewer);

Screen viewer_screen(Viewer *viewer);
